"""The benchmark that measures the bots."""

import pytest

from harness.outsider import QuickRollouts
from ladder import OUTSIDERS, Row, interval, play
from pondside.adapters.openspiel import load_game
from pondside.core.dice import Dice
from pondside.lab.intervals import wilson
from pondside.lab.runner import Runner


def test_a_bot_against_itself_wins_half_when_each_deal_is_played_from_both_seats():
    with Runner(jobs=1) as runner:
        line = play(Row("totton", "harness.greedy:Swapper", "swapper", 4), runner)
        assert line.endswith("| 50.0% | 15.0% to 85.0% | 8 |")
        with pytest.raises(SystemExit, match=r"deal 0: .*no class 'Nobody'"):
            play(Row("toad", "harness.greedy:Nobody", "normal", 4), runner)


@pytest.mark.parametrize(
    "row",
    [Row("toad", "peeker", "random", 2), Row("invented", "rester", "random", 2), Row("marsh", "normal", "random", 2)],
)
def test_the_yardsticks_and_the_unseen_sets_are_played_and_timed(row):
    deal = row.outcome(0)
    assert (deal.share, deal.seconds > 0, deal.rival_seconds > 0) == (1, True, True)


def test_the_interval_narrows_only_as_far_as_the_deals_agree():
    assert interval([0.0, 1.0] * 200) == pytest.approx(wilson(200, 400), abs=1e-3)
    assert interval([0.0, 0.5, 0.5, 1.0] * 100) == pytest.approx(wilson(400, 800), abs=1e-3)
    assert interval([1.0] * 400) == wilson(400, 400)


def test_a_duel_with_the_outsider_is_played_from_both_seats(capsys, monkeypatch):
    monkeypatch.setitem(OUTSIDERS, "ismcts", 2)
    line = play(Row("king_toad", "normal", "ismcts", 2), None)
    assert line.startswith("| king_toad | 2 | `normal` | `ismcts` |")
    assert line.endswith("| 4 |")
    assert "for 2 simulations" in capsys.readouterr().err


def test_the_outsiders_rollouts_play_to_the_end_and_leave_the_state_alone():
    state = load_game("king_toad", tokens_to_win=1).new_initial_state()
    rollouts, before = QuickRollouts(Dice(0)), str(state)
    assert {tuple(rollouts.evaluate(state)) for _ in range(20)} == {(0, 1), (1, 0)}
    assert str(state) == before
    assert rollouts.evaluate(load_game("king_toad", max_steps=5).new_initial_state()) == [0.5, 0.5]
