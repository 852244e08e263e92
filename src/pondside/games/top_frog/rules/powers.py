"""Which powers are in force, which are set off, and what they refer to.

Each `fire_` function adds the effects that are set off to a list, which the caller then makes pending.
"""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.conditions import all_hold
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD, Frog
from pondside.games.top_frog.layout import Landing
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.pieces import Player, spread
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.score import scene
from pondside.games.top_frog.rules.tasks import NO_RIVAL, NO_STACK, Step, Task


def landing(state: Position, player: Player, act: Act) -> Landing:
    """Where a selected leap ends, given its cards and the player's visible powers."""
    return state.lookups.landings[act.number].start_at(player.space, wraps(state, player))


def _shows_any(player: Player, frogs: list[bool]) -> bool:
    """Whether one of the marked frogs is on top of one of the player's stacks."""
    for stack in range(STACKS):
        top = player.showing(stack)
        if top != NO_CARD and frogs[top]:
            return True
    return False


def wraps(state: Position, player: Player) -> bool:
    """Whether a visible power makes every edge a whirlpool."""
    return _shows_any(player, state.lookups.wraps)


def wins_squanders(state: Position, seat: int) -> bool:
    played = [effect.form for card in state.played(seat).cards for effect in state.config.cards.actions[card].effects]
    return effects.WIN in played or _shows_any(state.players[seat], state.lookups.wins)


def displaced_by_holding(state: Position, player: Player) -> int:
    """The frog that would go under the deck if the player held another, or `NO_CARD`."""
    has_room = player.also_held == NO_CARD and _shows_any(player, state.lookups.holds_two)
    return NO_CARD if has_room else player.held


def allows(frog: Frog, other: Frog | None) -> bool:
    """Whether the other frog involved is one that this frog's power asks for."""
    wanted = frog.power.other
    return wanted is None or (other is not None and wanted.matches(other))


def _set_off(fired: list[Task], seat: int, frog: Frog, stack: int, rival: int = NO_RIVAL) -> None:
    for effect in frog.power.effects:
        fired.append(Task(Step.EFFECT, seat, effect, stack, rival))


def fire_visible(
    state: Position, seat: int, moment: str, fired: list[Task], caught: Frog | None = None, rival: int = NO_RIVAL
) -> None:
    player = state.players[seat]
    for stack in range(STACKS):
        top = player.showing(stack)
        if top != NO_CARD and state.lookups.moments[top] == moment:
            frog = state.config.cards.frogs[top]
            if allows(frog, caught):
                _set_off(fired, seat, frog, stack, rival)


def fire_played(state: Position, seat: int, fired: list[Task], aiming: bool = False) -> None:
    """The purple cards of a selection whose action has succeeded.

    On a Catch, `catch PLACE` says where the Catch goes. It alone is fired beforehand, with `aiming`.
    """
    act = state.played(seat)
    for number in act.cards:
        if number >= len(BASIC_CARDS):
            for effect in state.config.cards.actions[number].effects:
                if aiming == (act.kind == "catch" and effect.form == effects.CATCH):
                    fired.append(Task(Step.EFFECT, seat, effect))


def fire_caught(state: Position, seat: int, card: int, fired: list[Task]) -> None:
    """The catcher's visible powers, and then the rivals'."""
    cards = state.config.cards
    frog = None if card == cards.coupon else cards.frogs[card]
    fire_visible(state, seat, "catch", fired, frog)
    if frog is None:
        fire_visible(state, seat, "catch coupon", fired)
    if state.lookups.rival_catches:
        for rival in range(len(state.players)):
            if rival != seat:
                fire_visible(state, rival, "rival catch", fired, frog, seat)


def fire_stacked(state: Position, seat: int, stack: int, fired: list[Task]) -> None:
    """A frog has gone on top of a stack: the covered power below it, then its own placed power."""
    frogs, cards = state.config.cards.frogs, state.players[seat].stacks[stack]
    top, below = frogs[cards[-1]], frogs[cards[-2]] if len(cards) > 1 else None
    if below is not None and below.power.is_set_off_by_a_frog() and allows(below, top):
        _set_off(fired, seat, below, stack)
    if top.power.kind == "placed" and allows(top, below):
        _set_off(fired, seat, top, stack)


def fire_hat(state: Position, seat: int, stack: int, fired: list[Task]) -> None:
    """A hat is about to go on a stack: the covered power below it, then the visible powers, that frog's included."""
    top = state.config.cards.frogs[state.players[seat].showing(stack)]
    if top.power.kind == "covered" and top.power.moment == "hat":
        _set_off(fired, seat, top, stack)
    fire_visible(state, seat, "hat", fired)


def _own_stack(state: Position, task: Task) -> list[Frog]:
    return [] if task.stack == NO_STACK else state.config.cards.stack(state.players[task.seat].stacks[task.stack])


def conditions_hold(state: Position, task: Task) -> bool:
    seen = scene(state.config.cards, state.players, task.seat, task.stack)
    return all_hold(task.effect.conditions, _own_stack(state, task), seen)


def gnats(state: Position, task: Task) -> int:
    """How many gnats an effect is about, counted as it happens."""
    if task.effect.per is None:
        return task.effect.amount
    return task.effect.gnats(_own_stack(state, task), scene(state.config.cards, state.players, task.seat, task.stack))


def take_back(state: Position, seat: int, cards: list[int], source: str | None, log: Log) -> None:
    player = state.players[seat]
    for card in cards:
        player.take_back(card)
    if cards and log is not None:
        log.append(Event(events.TookBack(type="took_back", seat=seat, cards=cards, source=source)))


def spaces(state: Position, effect: Effect, here: int) -> list[int]:
    """The spaces that an effect's place means."""
    fixed = state.lookups.around.get(effect.what)
    if fixed is not None:
        return fixed[here]
    cards, pond = state.config.cards, state.board.pond
    if effect.what == "on coupons":
        return [space for space, card in enumerate(pond) if card == cards.coupon]
    return [
        space
        for space, card in enumerate(pond)
        if card not in (NO_CARD, cards.coupon) and effect.frogs.matches(cards.frogs[card])
    ]


def taken_back(state: Position, player: Player, effect: Effect) -> list[int]:
    """The discards that an effect would bring back."""
    discards = spread(player.discards)
    if effect.form == effects.TAKE_BACK_ONE:
        return [card for card in discards if card == state.config.cards.action_named[effect.what]]
    if effect.what == "all":
        return discards
    return [card for card in discards if card in state.lookups.of_kind(effect.what)]
