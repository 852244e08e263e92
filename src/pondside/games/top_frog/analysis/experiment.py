"""An experiment for the balance report: lots decide which cards a player is offered, and the player chooses freely."""

from collections.abc import Sequence
from math import comb, exp
from random import Random
from typing import Final, NamedTuple

from pondside.core.analysis import Chooser, Trial
from pondside.games.top_frog.analysis.usage import places
from pondside.games.top_frog.rules import perform
from pondside.games.top_frog.rules.config import PADS_OFFERED, Config
from pondside.games.top_frog.rules.score import score, shown_score
from pondside.games.top_frog.rules.state import TopFrogState

REDEALS: Final = 0.5
"""How often a frog that could be redealt is. The other half of the time, going after a good frog still pays."""
HATS_OFFERED: Final = 2
SURPRISE: Final = 5.0
"""A lead of this many points is taken to multiply the odds of winning by e. A poor guess only widens the intervals."""


class _Lot(NamedTuple):
    seat: int
    scores: list[int]
    """As everyone could see them before the lot."""
    first: int
    odds: list[float]
    given: Sequence[int]


class CardLots:
    """Stands between one game and its players, drawing lots as their decisions come up."""

    def __init__(self, config: Config, players: Sequence[Chooser], seed: str) -> None:
        self._config = config
        self._players = players
        self._rng = Random(f"{seed}/lots")
        self._hats, self._pads, _ = places(config.cards)
        self._round = 0
        self._lots: list[_Lot] = []

    def choose(self, state: TopFrogState, seat: int) -> int:
        """The `Chooser` for every seat."""
        if state.round != self._round:
            self._round = state.round
            self._redeal_frogs(state)
        action, acts = self._players[seat](state, seat), self._config.actions.acts
        takes_hat = action in range(len(acts)) and acts[action].verb == "hat"
        return self._from_fewer_hats(state, seat) if takes_hat and len(set(state.board.hats)) > HATS_OFFERED else action

    def _redeal_frogs(self, state: TopFrogState) -> None:
        """A player alone on a frog with a Catch in hand has first refusal. That frog may be swapped for the deck's."""
        spaces, scores = [player.space for player in state.players], None
        for seat, space in enumerate(spaces):
            if spaces.count(space) > 1 or state.board.pond[space] == self._config.cards.coupon:
                continue
            deck, hand = state.board.below_top()[: self._hats], state.players[seat].hand
            if (
                any(hand[card] for card in state.lookups.catches)
                and (total := sum(deck))
                and self._rng.random() < REDEALS
            ):
                given, scores = self._rng.choices(range(len(deck)), deck), scores or self._shown_scores(state)
                self._lots.append(_Lot(seat, scores, 0, [copies / total for copies in deck], given))
                redeal(state, space, given[0])

    def _from_fewer_hats(self, state: TopFrogState, seat: int) -> int:
        """A coupon buys one of two hats that are drawn from the display."""
        display, twin = sorted(set(state.board.hats)), state.clone()
        twin.board.hats = given = self._rng.sample(display, HATS_OFFERED)
        odds = [HATS_OFFERED / len(display) * (hat in display) for hat in range(self._pads - self._hats)]
        self._lots.append(_Lot(seat, self._shown_scores(state), self._hats, odds, given))
        return self._players[seat](twin, seat)

    def _shown_scores(self, state: TopFrogState) -> list[int]:
        return [shown_score(self._config.cards, state.players, seat) for seat in range(len(state.players))]

    def _dealt_pads(self, state: TopFrogState) -> list[_Lot]:
        """The rules deal these by lot already."""
        copies, level = [pad.copies for pad in self._config.cards.pads], [0] * len(state.players)
        odds = [1 - comb(sum(copies) - own, PADS_OFFERED) / comb(sum(copies), PADS_OFFERED) for own in copies]
        return [_Lot(seat, level, self._pads, odds, player.offered) for seat, player in enumerate(state.players)]

    def trials(self, state: TopFrogState) -> list[Trial]:
        """Once the game is over."""
        shares, players = state.returns(), state.players
        final = [score(self._config.cards, players, seat)["total"] for seat in range(len(players))]
        return [
            Trial(
                first,
                odds,
                given,
                shares[seat] - _win_chance(scores, seat),
                _lead(final, seat) - _lead(scores, seat),
                seat,
            )
            for seat, scores, first, odds, given in (*self._dealt_pads(state), *self._lots)
        ]


def redeal(state: TopFrogState, space: int, frog: int) -> None:
    """At the start of a round, swap a pond card with a frog from the shuffled deck."""
    board = state.board
    if not board.below_top()[frog]:
        raise ValueError(f"the deck holds no {state.config.cards.label(frog)}")
    board.deck[board.pond[space]] += 1
    board.deck[frog] -= 1
    board.pond[space] = frog
    perform.arrival(state, space, None)


def _lead(scores: list[int], seat: int) -> float:
    """Over the average of the others."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _win_chance(scores: list[int], seat: int) -> float:
    best = max(scores)
    odds = [exp((score - best) / SURPRISE) for score in scores]
    return odds[seat] / sum(odds)
