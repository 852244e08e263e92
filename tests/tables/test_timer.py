"""The turn timer, and games that wait for their players."""

import pytest

from tests.support.room import Room

TOLD = "time ran out"


def timed(room, game, seconds=15, **settings):
    devices = room.table(game, start=False, **settings)
    devices[0].must("set_rules", turn_seconds=seconds)
    devices[0].must("start")
    return devices


def log(device):
    return [item["text"] for item in device.again().sight["news"]]


def test_a_whole_idle_toad_turn_takes_one_period(room):
    devices = timed(room, "toad")
    (first,) = devices[0].game["waiting"]
    room.clock.run(14.9)
    assert (devices[0].game["waiting"], devices[0].view["phase"]) == ([first], "take")
    room.clock.run(1.1)
    assert devices[0].game["waiting"] == [1 - first]
    assert 14_000 < devices[0].again().game["timer_ms"] <= 15_000


def test_a_move_within_a_turn_buys_no_time(room):
    devices = timed(room, "toad")
    player = devices[devices[0].game["waiting"][0]]
    room.clock.run(10)
    assert player.act("draw") == "ok"
    assert (player.game["timer_ms"], player.sight["timer_ms"]) == (5000, 5000)


def test_the_log_says_once_a_turn_that_time_ran_out_and_still_does_after_a_restart(path):
    room = Room(path)
    devices = timed(room, "toad")
    (first,) = devices[0].game["waiting"]
    idle, other = devices[first], devices[1 - first]
    before = len(log(other))
    room.clock.run(16)
    lines, name = log(other), other.seats("name")[first]
    assert lines[before] == f"{name}'s time ran out, so a bot finishes the turn."
    assert [TOLD in line for line in lines[before:]] == [True] + [False] * (len(lines) - before - 1)
    assert "Your time ran out, so a bot finishes the turn." in log(idle)
    assert sum(TOLD in text for text in other.wire[:-1]) == 1
    room.store.close()
    restarted = Room(path)
    assert [item["text"] for item in other.again(restarted).sight["news"]] == lines
    restarted.store.close()


def test_a_sealed_choice_that_runs_out_is_told_to_all_and_the_next_choice_has_fresh_time(room):
    ann, ben = timed(room, "top_frog")
    ann.act(ann.moves[0])
    room.clock.run(15.1)
    assert [line for line in log(ann) if TOLD in line] == ["Ben's time ran out, so a bot finishes the turn."]
    assert (ann.view["phase"], ann.game["timer_ms"], ann.game["timed_out"]) == ("select", 15_000, [1])
    ben.act(ben.moves[0])
    assert ann.game["timed_out"] == []


def test_players_who_share_a_device_each_get_their_own_time(room):
    ann, ben = room.table("top_frog", start=False)
    ann.must("sit", name="Cal")
    ann.must("set_rules", turn_seconds=15)
    ann.must("start")
    assert [sight["timer_ms"] for sight in ann.game["sights"]] == [None, 15_000, None]
    room.clock.run(12)
    own = ann.game["sights"][1]
    assert ann.act(own["moves"][0]["action"], own["decision"]) == "ok"
    assert ([sight["timer_ms"] for sight in ann.game["sights"]], ben.sight["timer_ms"]) == ([None, None, 15_000], 3000)
    room.clock.run(14)
    assert (ben.game["waiting"], ben.view["phase"]) == ([2], "keep_pad")
    room.clock.run(2)
    assert ben.view["phase"] == "select"


@pytest.mark.parametrize("game", ["king_toad", "toad", "top_frog"])
def test_a_watcher_does_not_keep_a_game_going(room, game):
    (ann,) = timed(room, game, people=1, bots=2)
    watcher = room.device().join(ann.code)
    ann.drop()
    seen = watcher.view
    room.clock.run(600)
    assert (watcher.view, watcher.game["timer_ms"]) == (seen, None)
    ann.again()
    room.clock.run(30)
    assert watcher.view != seen


def test_a_table_of_bots_plays_for_whoever_watches(room):
    (ann,) = room.table("toad", people=1, bots=2, start=False)
    ann.must("remove", key=ann.key(0))
    ann.must("start")
    watcher = room.device().join(ann.code)
    ann.drop()
    seen = watcher.view
    room.clock.run(10)
    assert watcher.view != seen
