"""What the contract suite must know of each game's insides. A new game adds a class here.

`short` has options that end a game soon, and `sealed_from` is the fewest players at which seats are due together.
`stalling` and `hoarding` are the moves that such players prefer.
"""

import pickle
from collections import Counter
from enum import Enum
from types import MappingProxyType

from pondside.core.bits import members
from pondside.games.king_toad import piles
from pondside.games.toad.position import KNOWN
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION, spread

SHARED = ("game", "config", "lookups")
"""What all states of a game have in common."""


def insides(thing):
    """All that a state holds, as plain data that compares by value."""
    if isinstance(thing, Enum):
        return thing.value
    if isinstance(thing, list | tuple):
        return [insides(item) for item in thing]
    if hasattr(thing, "__dict__") or hasattr(thing, "__mypyc_attrs__"):
        return {name: insides(value) for name, value in sorted(thing.__getstate__().items()) if name not in SHARED}
    return thing


def snapshot(state):
    return pickle.dumps(insides(state))


class KingToad:
    def is_whole(self, state):
        everywhere = [state.draw_pile, state.play_pile, *(player.hand for player in state.seats)]
        return [sum(kind) for kind in zip(*map(piles.counts, everywhere), strict=True)] == [12] * 5

    def change_secrets(self, state, seat, rng):
        """Swap a card of another hand with one of the pile."""
        for other, player in enumerate(state.seats):
            if other != seat and player.hand and state.draw_pile:
                out, into = (piles.card_at(p, rng.randrange(piles.size(p))) for p in (player.hand, state.draw_pile))
                player.hand += piles.one(into) - piles.one(out)
                state.draw_pile += piles.one(out) - piles.one(into)
                if state.turn == other and state.drawn == out:
                    state.drawn = into

    short = MappingProxyType({"tokens_to_win": 1})
    sealed_from = 3
    stalling = ("keep", "pass")
    hoarding = ("draw", "keep", "pass")


class Toad:
    def is_whole(self, state):
        held = [card for pile in (*state.hands, *state.rows, members(state.reserve), state.discards) for card in pile]
        return sorted(card for card in held if card >= 0) == list(range(52))

    def change_secrets(self, state, seat, rng):
        for other, hand in enumerate(state.hands):
            for place, card in enumerate(hand):
                shuffles = state.last_shuffled
                alike = [c for c in members(state.reserve) if shuffles[c] == shuffles[card] != KNOWN]
                if other != seat and alike:
                    hand[place] = rng.choice(alike)
                    state.reserve ^= 1 << card | 1 << hand[place]

    short = MappingProxyType({"lives": 1, "turn_limit": 3})
    sealed_from = None
    stalling = ("skip", "keep", "end")
    hoarding = ("draw", "take", "keep", "end")


class TopFrog:
    def is_whole(self, state):
        board, players, cards = state.board, state.players, state.config.cards
        found = Counter([*spread(board.deck), *board.pond, *board.river, *board.under])
        actions = Counter(spread(board.supply))
        found.update(task.waiting for task in state.pending)
        for seat, player in enumerate(players):
            found.update(
                [player.held, player.also_held, player.deciding, *(frog for stack in player.stacks for frog in stack)]
            )
            actions.update(spread(player.hand) + spread(player.discards))
            if state.is_revealed() and player.choice != NO_ACTION and state.played(seat).verb == "select":
                actions.update([state.played(seat).card, *state.played(seat).bonuses])
        hats_dealt = state.phase not in (Phase.PAWNS, Phase.POND, Phase.HATS)
        coupons = len(board.hats) if hats_dealt else 0
        hats = len(board.hats) + sum(player.hat_count() for player in players)
        return (
            [found[card] for card in range(cards.coupon + 1)] == [*state.config.frog_copies, coupons]
            and [actions[n] for n in range(len(cards.actions))] == [c.copies or len(players) for c in cards.actions]
            and min(board.below_top()) >= 0
            and (not hats_dealt or hats == state.config.layout.hats)
        )

    def change_secrets(self, state, seat, rng):
        board = state.board
        for place, seen_by in enumerate(board.top_seen_by):
            if seat not in seen_by and (unseen := spread(board.below_top())):
                board.top = (*board.top[:place], rng.choice(unseen), *board.top[place + 1 :])
        pads = spread([pad.copies for pad in state.config.cards.pads])
        for other, player in enumerate(state.players):
            if other == seat or state.is_over():
                continue
            player.offered = tuple(rng.sample(pads, len(player.offered)))
            if player.pad >= 0:
                player.pad = player.offered[0]
            if state.phase is Phase.SELECT and player.choice != NO_ACTION:
                choices = [a for a in state.seat_actions(other) if state.config.actions.acts[a].verb != "spend"]
                player.choice = rng.choice(choices)

    short = MappingProxyType({"round_limit": 6})
    sealed_from = 2
    stalling = ("rest", "leap")
    hoarding = ("hold", "catch", "leap")


PROBES = {"king_toad": KingToad(), "toad": Toad(), "top_frog": TopFrog()}
