"""What a seat may choose, each list in ascending order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.pieces import Player

if TYPE_CHECKING:
    from pondside.games.top_frog.rules.state import TopFrogState


def in_selection(state: TopFrogState, player: Player, act: Act) -> bool:
    """Whether the player may do this while everyone selects."""
    if act.cards:
        return player.holds(act.cards)
    if act.verb == "spend":
        return player.may_spend() and player.discards[act.card] > 0
    return act.verb == "frog" and player.held != NO_CARD and player.has_room(state.box.cards, player.held)


def selections(state: TopFrogState, player: Player) -> list[int]:
    """What the player may lay face down."""
    actions, legal = state.box.actions, []
    for card, count in enumerate(player.hand):
        if count:
            for action in actions.selections[card]:
                if player.holds(actions.acts[action].cards):
                    legal.append(action)
    if in_selection(state, player, actions.acts[actions.frog]):
        legal.append(actions.frog)
    return legal


def can_select(state: TopFrogState, player: Player) -> bool:
    return any(player.hand[card] > 0 for card in state.index.leaps) or len(selections(state, player)) > 0


def selections_and_spends(state: TopFrogState, player: Player) -> list[int]:
    legal = selections(state, player)
    if player.may_spend():
        for card, count in enumerate(player.discards):
            if count:
                legal.append(state.box.actions.spend + card)
    return legal


def regains(state: TopFrogState, player: Player, kind: str) -> list[int]:
    return [state.box.actions.regain + card for card in state.index.of_kind(kind) if player.discards[card]]


def fates(state: TopFrogState, player: Player) -> list[int]:
    """What may become of a caught card or a played frog. A coupon may have no use."""
    actions = state.box.actions
    if player.deciding == state.box.cards.coupon:
        stacks = player.open_stacks()
        return [actions.hat + hat * STACKS + stack for hat in sorted(set(state.board.hats)) for stack in stacks]
    legal = player.places(state.box, player.deciding)
    if player.choice != actions.frog:
        legal.append(actions.hold)
        legal.append(actions.release)
    return legal
