"""What a seat may choose, each list in ascending order."""

from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.tasks import Step, Task


def in_selection(state: Position, player: Player, act: Act) -> bool:
    """Whether the player may do this while everyone selects."""
    if act.cards:
        return player.holds(act.cards)
    if act.verb == "spend":
        return player.may_spend() and player.discards[act.card] > 0
    frog = player.in_hand(act.card) if act.verb == "frog" else NO_CARD
    return frog != NO_CARD and player.has_room(state.config.cards, frog)


def selections(state: Position, player: Player) -> list[int]:
    """What the player may lay face down."""
    actions, hand, legal = state.config.actions, player.hand, []
    has_bonus = any(hand[card] > 0 for card in state.lookups.bonuses)
    ways = actions.selections if has_bonus else state.lookups.lone_selections
    for card, count in enumerate(hand):
        if count:
            for action in ways[card]:
                if not has_bonus or player.holds(actions.acts[action].cards):
                    legal.append(action)
    if player.held != NO_CARD:
        for action in range(actions.frog, actions.spend):
            if in_selection(state, player, actions.acts[action]):
                legal.append(action)
    return legal


def can_select(state: Position, player: Player) -> bool:
    return any(player.hand[card] > 0 for card in state.lookups.leaps) or len(selections(state, player)) > 0


def selections_and_spends(state: Position, player: Player) -> list[int]:
    legal = selections(state, player)
    if player.may_spend():
        for card, count in enumerate(player.discards):
            if count:
                legal.append(state.config.actions.spend + card)
    return legal


def regains(state: Position, task: Task) -> list[int]:
    player, kind = state.players[task.seat], "rest" if task.step is Step.REGAIN_REST else "catch"
    return [state.config.actions.regain + card for card in state.lookups.of_kind(kind) if player.discards[card]]


def has_use(state: Position, player: Player) -> bool:
    """A frog always has. A coupon needs a hat on display, and a stack for it."""
    return player.deciding != state.config.cards.coupon or bool(state.board.hats and player.open_stacks())


def uses_of_card(state: Position, task: Task) -> list[int]:
    """What the player may do with a caught card or a played frog. For a coupon there may be nothing."""
    actions, player = state.config.actions, state.players[task.seat]
    if player.deciding == state.config.cards.coupon:
        stacks = player.open_stacks()
        return [actions.hat + hat * STACKS + stack for hat in sorted(set(state.board.hats)) for stack in stacks]
    legal = player.places(state.config, player.deciding)
    if task.step is Step.SETTLE or not legal:  # a power may have spoilt a played frog's place
        legal.append(actions.hold)
        legal.append(actions.release)
    return legal
