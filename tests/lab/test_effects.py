"""The statistics, on made-up games whose truth is known."""

import numpy as np
import pytest

from pondside.core.analysis import USAGE_COLUMNS, Card, Trial
from pondside.lab.balance.compare import judged, more_games, verdict_of
from pondside.lab.balance.effects import card_figures, lots_of, trial_sums
from pondside.lab.balance.families import Families, family_figures

CARDS = [Card("frog", name, "") for name in "ABCDEFGH"]
USAGE = np.full((len(CARDS), USAGE_COLUMNS), 100.0)


def made_up(rng, games, boost=0.0):
    """Leaders are offered A six times as often as others are. Only B does anything: it adds `boost` to the chances."""
    sums = 0
    for leading in rng.random(games) < 0.5:
        odds = np.array([6.0 if leading else 1.0] + [1.0] * 7)
        odds /= odds.sum()
        given = rng.choice(len(CARDS), 2, p=odds)
        won = float(rng.random() < (0.5 if leading else 0.1) + boost * sum(given == 1))
        sums += trial_sums(lots_of([Trial(0, odds, [card], won - 0.3, won - 0.3) for card in given], len(CARDS)))
    return card_figures(CARDS, USAGE, sums)


def test_a_card_gets_no_credit_for_going_to_leaders_and_a_real_effect_is_measured():
    flattered, boosted, *_ = made_up(np.random.default_rng(1), 4000, boost=0.2)
    assert flattered.win.low < -0.2 / 7 < flattered.win.high  # the other card would sometimes have been B
    assert (boosted.win.value, boosted.verdict) == (pytest.approx(0.2, abs=0.04), "overpowered")


def test_the_intervals_hold_for_all_cards_at_once():
    rng = np.random.default_rng(2)
    reports = [made_up(rng, 200) for _ in range(40)]
    assert sum(any(card.win and not card.win.low < 0 < card.win.high for card in cards) for cards in reports) <= 4
    assert {card.verdict for cards in reports for card in cards} == {"too few games to say"}


def test_a_family_is_measured_against_the_other_cards_and_more_closely_than_its_members():
    rng, families = (
        np.random.default_rng(4),
        Families([card._replace(family="Twins") for card in CARDS[:3]] + CARDS[3:]),
    )
    given = rng.integers(len(CARDS), size=3000)
    won = rng.random(len(given)) < 0.3 + 0.2 * (given < 3)
    trials = [Trial(0, [1 / 8] * 8, [card], result - 0.4, 0) for card, result in zip(given, won, strict=True)]
    games = [lots_of([trial], len(CARDS)) for trial in trials]
    cards = card_figures(CARDS, USAGE, sum(map(trial_sums, games)))
    sums = sum(trial_sums(families.lots(lots)) for lots in games)
    (twins,) = family_figures(families, families.usage(USAGE), sums, cards)
    assert (twins.name, twins.cards, twins.offered) == ("Twins", ["A", "B", "C"], 300)
    assert (twins.win.value, twins.verdict) == (pytest.approx(0.2, abs=0.04), "overpowered")
    assert twins.win.high - twins.win.low < 0.75 * min(card.win.high - card.win.low for card in cards[:3])


@pytest.mark.parametrize(
    ("differences", "verdict"),
    [((-5, 0), "better"), ((5, 0), "worse"), ((-5, 5), "mixed"), ((0.5, 0), "same"), ((0.9, 0), "worse")],
)
def test_a_verdict_needs_a_change_that_is_sure_and_may_matter(differences, verdict):
    assert verdict_of([judged("flaw", 10, 10 + difference, 0.1, 1, 2) for difference in differences]) == verdict


def test_the_games_asked_for_usually_settle_a_comparison_and_far_fewer_often_dont():
    rng, games, settled = np.random.default_rng(3), 100, {1: [], 0.4: []}

    def seen(differences, played):
        return [judged("flaw", 0, difference, 15 / played**0.5, 1, 7) for difference in differences]

    for _ in range(100):
        truth = rng.normal(0, 1, 7)
        so_far = rng.normal(truth, 15 / games**0.5)
        if verdict_of(seen(so_far, games)) == "open":
            asked = more_games(seen(so_far, games), games)
            for part, results in settled.items():
                more = asked * part
                then = (games * so_far + more * rng.normal(truth, 15 / more**0.5)) / (games + more)
                results.append(verdict_of(seen(then, games + more)) != "open")
    assert 0.7 < np.mean(settled[1]) < 0.92
    assert np.mean(settled[0.4]) < 0.6
