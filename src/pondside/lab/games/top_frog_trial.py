"""A game of Top Frog in which lots decide which cards a player is offered. The player still chooses freely."""

from collections.abc import Sequence
from math import comb, exp
from random import Random
from typing import Final, NamedTuple

from pondside.core.bot import Bot
from pondside.core.chance import SeededChance
from pondside.core.match import MAX_STEPS
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.state import NOBODY
from pondside.games.top_frog.box import PADS_OFFERED
from pondside.games.top_frog.game import TopFrog
from pondside.games.top_frog.view import TopFrogView
from pondside.lab.effects import Trial
from pondside.lab.games.top_frog_cards import places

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
    given: list[int]


class TrialGame:
    def __init__(self, game: TopFrog, bots: Sequence[Bot], seed: str) -> None:
        self._game = game
        self._bots = bots
        self._chance = SeededChance(seed)
        self._rng = Random(f"{seed}/lots")
        self._state = game.new_state()
        self._hats, self._pads, _ = places(game)
        self._catches = {n for n, card in enumerate(game.box.cards.actions) if card.kind == "catch" and not card.bonus}
        self._lots: list[_Lot] = []

    def play(self) -> list[Trial]:
        """Empty if the game doesn't end."""
        state, acts, round_ = self._state, self._game.box.actions.acts, 0
        for _ in range(MAX_STEPS):
            actor = state.first_due()
            if actor == NOBODY:
                return self._trials()
            if state.round != round_:
                round_ = state.round
                self._redeal_frogs()
            if actor == CHANCE:
                action = self._chance.pick(state)
            else:
                action = self._bots[actor].choose(state.perspective(actor))
                if 0 <= action < len(acts) and acts[action].verb == "hat":
                    action = self._choose_from_fewer_hats(actor)
            state.apply(actor, action)
        return []

    def _redeal_frogs(self) -> None:
        """A player alone on a frog with a Catch in hand has first refusal. That frog may be swapped for the deck's."""
        view: TopFrogView = self._state.view(None)
        deck, scores = view["deck"][: self._hats], _scores(view)
        spaces = [seat["space"] for seat in view["seats"]]
        for seat, space in enumerate(spaces):
            frog = view["pond"][space]["card"]
            if frog is None or frog >= self._hats or spaces.count(space) > 1 or not any(deck):
                continue
            if self._catches.intersection(view["seats"][seat]["hand"]) and self._rng.random() < REDEALS:
                total, given = sum(deck), self._rng.choices(range(len(deck)), deck)
                self._lots.append(_Lot(seat, scores, 0, [copies / total for copies in deck], given))
                self._state.redeal(space, given[0])
                deck[given[0]] -= 1
                deck[frog] += 1

    def _choose_from_fewer_hats(self, seat: int) -> int:
        """A coupon buys one of two hats that are drawn from the display."""
        seen, acts = self._state.perspective(seat), self._game.box.actions.acts
        display = sorted(set(seen.view["hats"]))
        if len(display) > HATS_OFFERED:
            given = self._rng.sample(display, HATS_OFFERED)
            odds = [HATS_OFFERED / len(display) * (hat in display) for hat in range(self._pads - self._hats)]
            self._lots.append(_Lot(seat, _scores(self._state.view(None)), self._hats, odds, given))
            legal = [action for action in seen.legal_actions if acts[action].card in given]
            offers = [seen.view["hat_offers"][seen.view["hats"].index(hat)] for hat in given]
            seen = Perspective(self._game, seat, {**seen.view, "hats": given, "hat_offers": offers}, legal)
        return self._bots[seat].choose(seen)

    def _dealt_pads(self) -> list[_Lot]:
        """The rules deal these by lot already."""
        copies, players = [pad.copies for pad in self._game.box.cards.pads], self._game.players
        odds = [1 - comb(sum(copies) - own, PADS_OFFERED) / comb(sum(copies), PADS_OFFERED) for own in copies]
        return [
            _Lot(seat, [0] * players, self._pads, odds, self._state.view(seat)["offered"]) for seat in range(players)
        ]

    def _trials(self) -> list[Trial]:
        shares, final = self._state.returns(), _scores(self._state.view(None))
        return [
            Trial(first, odds, given, shares[seat] - _hope(scores, seat), _lead(final, seat) - _lead(scores, seat))
            for seat, scores, first, odds, given in (*self._lots, *self._dealt_pads())
        ]


def _scores(view: TopFrogView) -> list[int]:
    return [seat["score"]["total"] for seat in view["seats"]]


def _lead(scores: list[int], seat: int) -> float:
    """Over the average of the others."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _hope(scores: list[int], seat: int) -> float:
    best = max(scores)
    odds = [exp((score - best) / SURPRISE) for score in scores]
    return odds[seat] / sum(odds)
