"""Bots move at a pace that can be followed."""

import pytest

from pondside.tables.play.pace import THINKING


def time_until(room, happened):
    begun = room.clock.now()
    while not happened():
        room.clock.run(0.01)
        assert room.clock.now() < begun + 60
    return room.clock.now() - begun


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 1.8), ("normal", 0.9), ("quick", 0.2), ("instant", 0.02)])
def test_a_bot_waits_a_beat_after_a_plain_move(room, pace, seconds):
    ann, ben = room.king_toad("111222", "222333", "333444", people=2, bots=1)
    ann.must("set_rules", pace=pace)
    ann.act("play 1")
    ben.act("play 2")
    assert time_until(room, lambda: ann.view["top"] == "3") == pytest.approx(seconds, abs=0.02)


def test_bots_leave_time_for_a_top_frog_round_to_play_out(room):
    ann, ben = room.table("top_frog", people=2, bots=1)
    for move in (lambda device: device.moves[0], lambda _: "leap north"):
        room.clock.run(10)
        for device in (ann, ben):
            device.act(move(device))
    assert ann.view["round"] == 2
    assert 2 < time_until(room, lambda: 2 not in ann.game["waiting"]) < 5.5


def test_bots_that_are_due_together_go_in_no_fixed_order(room):
    first = set()
    for _ in range(8):
        ann, _ = room.table("top_frog", people=2, bots=2)
        time_until(room, lambda ann=ann: len(ann.game["waiting"]) < 4)
        first |= {2, 3} - set(ann.game["waiting"]) if len(ann.game["waiting"]) == 3 else set()
    assert first == {2, 3}


def test_an_experts_pause_outlasts_its_thinking_at_any_pace_and_is_under_a_second(room):
    ann, ben = room.king_toad("111222", "222333", "344444", people=2, bots=1)
    ann.must("set_rules", pace="instant")
    ann.must("give_to_bot", key=ann.key(2), level="expert")
    ann.act("play 1")
    ben.act("play 2")
    assert THINKING < time_until(room, lambda: ann.view["top"] == "3") < 1


@pytest.mark.parametrize("level", ["os:getcwd", "expert:1000000"])
def test_a_table_takes_only_the_plain_levels(room, level):
    ann, _ = room.table("toad", bots=1, start=False)
    assert ann.send("add_bot", level=level) == ann.send("give_to_bot", key=ann.key(2), level=level) == "malformed"
    assert ann.send("create", game="toad", name="Ann", bots=[level]) == "malformed"
