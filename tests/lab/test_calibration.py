"""The check on the coach's chances, on made-up forecasts whose truth is known."""

import numpy as np

import pondside
from harness.forecasts import Forecasts, bands, brier_scores, slope


def made_up(rng, games, boldness=1.0):
    """A game's five forecasts are alike, so they are worth no more than one."""
    chances = rng.random(games)
    said = np.clip(0.5 + boldness * (chances - 0.5), 0, 1)
    return [[(chance, float(won))] * 5 for chance, won in zip(said, rng.random(games) < chances, strict=True)]


def test_true_chances_are_seldom_called_off():
    rng = np.random.default_rng(1)
    assert sum(any(band.is_off() for band in bands(made_up(rng, 300))) for _ in range(40)) <= 4
    line = slope(made_up(rng, 2000))
    assert 0.85 < line.low < 1 < line.high < 1.15


def test_a_coach_that_is_too_sure_is_found_at_both_ends():
    games = made_up(np.random.default_rng(2), 1000, boldness=2)
    found = bands(games)
    assert (found[0].gap.low > 0, found[-1].gap.high < 0) == (True, True)
    assert sum(band.forecasts for band in found) == 5000
    assert slope(games).high < 0.8
    coach, even = brier_scores(games, 2)
    assert 1 / 6 < coach < even == 0.25


def test_real_games_give_forecasts_that_repeat():
    job = Forecasts(pondside.load("king_toad", 2, tokens_to_win=1), "normal", 0).judging(1)
    games = [job.outcome(number) for number in range(6)]
    assert any(games)
    assert games[0] == job.outcome(0)
    assert all(0 <= said <= 1 and won in (0, 1) for game in games for said, won in game)
