"""What an effect asks its player, and which answers are allowed.

An effect lists every complete way of carrying it out, as a tuple of actions. The player gives them one at a time, so
each question offers only answers that lead somewhere.
"""

from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.pieces import Player, total
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.tasks import Task

Ways = list[tuple[int, ...]]


def answers(state: Position, task: Task) -> list[int]:
    """The legal answers to the next question, ascending. There are none when all has been answered."""
    given = len(task.answers)
    return sorted({way[given] for way in ways(state, task) if len(way) > given and way[:given] == task.answers})


def ways(state: Position, task: Task) -> Ways:
    """There are none for an effect that can't be carried out."""
    found, actions = _ways(state, task, task.effect), state.config.actions
    if task.effect.optional and found:
        return [*[way or (actions.yes,) for way in found], (actions.no,)]
    return found


def _ways(state: Position, task: Task, effect: Effect) -> Ways:
    form, actions, board, player = effect.form, state.config.actions, state.board, state.players[task.seat]
    if form == effects.CHOOSE:
        return [(actions.option + n,) for n, part in enumerate(effect.parts) if _ways(state, task, part)]
    if form == effects.PAY:
        return [()] if player.gnats >= effect.amount and _ways(state, task, effect.parts[0]) else []
    if form == effects.TAKE_BACK_ANY:
        return [(actions.regain + card,) for card, count in enumerate(player.discards) if count]
    if form == effects.HOP:
        return [(actions.space + to,) for to in powers.spaces(state, effect, player.space) if to != player.space]
    if form == effects.CATCH:
        return [(actions.space + at,) for at in powers.spaces(state, effect, player.space) if board.pond[at] != NO_CARD]
    if form == effects.FISH:
        return [(actions.river + place,) for place, card in enumerate(board.river) if _is_wanted(state, effect, card)]
    if form == effects.DRAW:
        return [(actions.top + place,) for place in range(min(effect.amount, total(board.deck)))]
    if form == effects.MOVE:
        return _moves(state, player)
    if form not in effects.QUESTIONS:
        return [()]
    return [
        (actions.seat + rival, *way)
        for rival in _rivals(state, task, effect)
        for way in _against(state, effect, player, state.players[rival])
    ]


def _is_wanted(state: Position, effect: Effect, card: int) -> bool:
    cards = state.config.cards
    return card != cards.coupon and effect.frogs.matches(cards.frogs[card])


def _moves(state: Position, player: Player) -> Ways:
    first, cards = state.config.actions.stack, state.config.cards
    return [
        (first + start, first + end)
        for start in player.open_stacks()
        for end in range(STACKS)
        if end != start and player.may_place(cards, player.showing(start), end)
    ]


def _rivals(state: Position, task: Task, effect: Effect) -> list[int]:
    if effect.what == effects.THAT_RIVAL:
        return [task.rival]
    if effect.what == effects.RIVAL_HERE:
        return state.company(task.seat)
    return [seat for seat in range(len(state.players)) if seat != task.seat]


def _against(state: Position, effect: Effect, player: Player, rival: Player) -> Ways:
    """What is left to choose once the rival is chosen."""
    actions = state.config.actions
    if effect.form == effects.STEAL_FROM:
        return [()] if rival.gnats else []
    if effect.form == effects.PUSH:
        return [(actions.space + to,) for to in state.lookups.beside[rival.space]]
    if effect.form == effects.TAKE_FROG:
        return [(actions.their_stack + n,) for n in rival.open_stacks() if _is_wanted(state, effect, rival.showing(n))]
    if effect.form == effects.SWAP:
        return [
            (actions.their_stack + theirs, actions.stack + own)
            for theirs in rival.open_stacks()
            for own in player.open_stacks()
            if _can_replace(state, player.stacks[own], rival.showing(theirs))
            and _can_replace(state, rival.stacks[theirs], player.showing(own))
        ]
    raise NotImplementedError(f"the rules have no question for {effect.form!r}")


def _can_replace(state: Position, stack: list[int], card: int) -> bool:
    """Whether a frog could take the place of this stack's top frog."""
    frogs = state.config.cards.frogs
    return len(stack) == 1 or frogs[card].fits_on(frogs[stack[-2]])
