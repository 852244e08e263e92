"""What a seat may choose, each list in ascending order."""

from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.position import Position


def in_selection(state: Position, player: Player, act: Act) -> bool:
    """Whether the player may do this while everyone selects."""
    if act.cards:
        return player.holds(act.cards)
    if act.verb == "spend":
        return player.may_spend() and player.discards[act.card] > 0
    return act.verb == "frog" and player.held != NO_CARD and player.has_room(state.config.cards, player.held)


def selections(state: Position, player: Player) -> list[int]:
    """What the player may lay face down."""
    actions, legal = state.config.actions, []
    for card, count in enumerate(player.hand):
        if count:
            for action in actions.selections[card]:
                if player.holds(actions.acts[action].cards):
                    legal.append(action)
    if in_selection(state, player, actions.acts[actions.frog]):
        legal.append(actions.frog)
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


def regains(state: Position, player: Player, kind: str) -> list[int]:
    return [state.config.actions.regain + card for card in state.lookups.of_kind(kind) if player.discards[card]]


def uses_of_card(state: Position, player: Player) -> list[int]:
    """What the player may do with a caught card or a played frog. For a coupon there may be nothing."""
    actions = state.config.actions
    if player.deciding == state.config.cards.coupon:
        stacks = player.open_stacks()
        return [actions.hat + hat * STACKS + stack for hat in sorted(set(state.board.hats)) for stack in stacks]
    legal = player.places(state.config, player.deciding)
    if player.choice != actions.frog:
        legal.append(actions.hold)
        legal.append(actions.release)
    return legal
