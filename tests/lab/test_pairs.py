"""The search for strong pairs, on made-up games whose truth is known."""

import numpy as np
import pytest

from pondside.core.analysis import Card, Trial
from pondside.lab.balance.effects import lots_of, trial_sums
from pondside.lab.balance.pairs import PairTally

CARDS = [Card("frog", name, "") for name in "ABCDEFGH"]


def made_up(rng, games, bonus=0.0, alone=0.0):
    """Two players each meet a lot among A to D, and then one among E to H.

    A and E together give `bonus`, to whoever has both. F gives `alone`, and comes up more often after B.
    """
    tally, sums = PairTally(len(CARDS)), 0
    for _ in range(games):
        early, late = [], []
        for seat in (0, 1):
            first = rng.integers(4)
            odds = [0.1, 0.7, 0.1, 0.1] if first == 1 else [0.25] * 4
            second = rng.choice(4, p=odds)
            lead = rng.normal(0, 2) + bonus * (first == second == 0) + alone * (second == 1)
            early.append(Trial(0, [0.25] * 4, [first], 0, lead, seat))
            late.append(Trial(4, odds, [second], 0, lead, seat))
        lots = lots_of(early + late, len(CARDS))
        tally.add(lots)
        sums += trial_sums(lots)
    return tally.figures(CARDS, sums)


def test_a_planted_pair_is_found_and_measured():
    found = made_up(np.random.default_rng(1), 1500, bonus=3)
    best = found.best[0]
    assert (found.tested, best.cards, best.strong) == (16, ["A", "E"], True)
    assert best.lead.value == pytest.approx(3, abs=0.6)


def test_a_strong_card_makes_no_strong_pair_with_one_that_it_often_follows():
    assert not any(pair.strong for pair in made_up(np.random.default_rng(2), 1500, alone=5).best)


def test_the_luckiest_pair_is_listed_but_seldom_called_strong():
    rng = np.random.default_rng(3)
    reports = [made_up(rng, 300) for _ in range(20)]
    assert all(report.best for report in reports)
    assert sum(any(pair.strong for pair in report.best) for report in reports) <= 2


def test_pairs_that_seldom_met_are_not_judged():
    found = made_up(np.random.default_rng(4), 20, bonus=50)
    assert (found.tested, found.best) == (0, [])
