"""A device that plays alone against bots can make the game wait."""

import pytest

HANDS = ("K12334", "223344")


def alone(room, hands=HANDS):
    (ann,) = room.king_toad(*hands, people=1, bots=len(hands) - 1)
    return ann


def until_it_is_my_turn(room, device):
    """Say how many tenths of a second that took."""
    for tenths in range(100):
        if device.moves:
            return tenths
        room.clock.run(0.1)
    raise AssertionError("the bots didn't go on")


def test_a_bot_waits_and_then_takes_the_rest_of_its_time(rooms):
    waits = []
    for pausing in (False, True):
        ann = alone(room := rooms())
        ann.act("play 1")
        room.clock.run(0.45)
        if pausing:
            ann.must("pause", on=True)
            room.clock.run(600)
            assert (ann.view["top"], ann.game["waiting"]) == ("1", [1])
            ann.must("pause", on=False)
        waits.append(until_it_is_my_turn(room, ann))
    assert waits[0] == waits[1] > 10


def test_a_move_can_still_be_taken_back_after_a_pause(room):
    ann = alone(room)
    ann.act("play 1")
    room.clock.run(0.5)
    ann.must("pause", on=True)
    room.clock.run(60)
    ann.must("pause", on=False)
    assert ann.sight["take_back"]["ms"] == 1500
    assert ann.take_back() == "ok"


def test_the_turn_timer_keeps_the_time_that_it_had_left(room):
    ann = alone(room)
    ann.must("set_rules", turn_seconds=15)
    room.clock.run(10)
    ann.must("pause", on=True)
    assert ann.game["timer_ms"] is ann.sight["timer_ms"] is None
    room.clock.run(600)
    ann.must("pause", on=False)
    assert (ann.view["top"], ann.game["timer_ms"]) == (None, 5000)
    room.clock.run(6)
    assert ann.view["top"] is not None


def bot_calls(room):
    """The bot's only card that fits is a King Toad, and Ann holds every number."""
    ann = alone(room, ("112344", "K11133"))
    ann.act("play 1")
    until_it_is_my_turn(room, ann)
    assert ann.game["race"]
    return ann


def test_a_race_is_run_again_from_its_start_and_cannot_be_won_meanwhile(room):
    ann = bot_calls(room)
    first, decision = ann.game["race"], ann.sight["decision"]
    room.clock.run(first["go_in_ms"] / 1000 + 0.2)
    ann.must("pause", on=True)
    room.clock.run(600)
    assert (ann.view["phase"], ann.game["race"], ann.sight["decision"], ann.moves) == ("race", None, None, [])
    assert [ann.act("slap", tried) for tried in (decision, decision.rpartition(".")[0])] == ["stale", "stale"]
    ann.must("pause", on=False)
    again = ann.game["race"]
    assert (again["id"] != first["id"], again["go_in_ms"]) == (True, again["lead_ms"])
    room.clock.run(again["go_in_ms"] / 1000 + 0.2)
    ann.act("slap")
    room.clock.run(1)
    assert [time["seat"] for time in ann.game["times"]] == [0]


def test_a_tap_that_is_already_in_still_wins_its_race(room):
    ann = bot_calls(room)
    room.clock.run(ann.game["race"]["go_in_ms"] / 1000 + 0.2)
    ann.act("slap")
    ann.must("pause", on=True)
    room.clock.run(600)
    assert [time["seat"] for time in ann.game["times"]] == [0]


def test_a_call_that_arrives_during_a_pause_is_raced_after_it(room):
    ann = alone(room)
    ann.must("pause", on=True)
    assert ann.act("king 2") == "ok"
    room.clock.run(600)
    assert (ann.view["phase"], ann.game["race"]) == ("race", None)
    ann.must("pause", on=False)
    assert ann.game["race"]["beats"] == 2


@pytest.mark.parametrize("old_link_lingers", [False, True])
def test_it_ends_when_its_connection_goes_or_a_new_one_says_so(room, old_link_lingers):
    ann = alone(room)
    ann.act("play 1")
    ann.must("pause", on=True)
    back = ann.again()
    if old_link_lingers:
        back.must("pause", on=False)
    else:
        ann.drop()
    until_it_is_my_turn(room, back)


def test_nobody_can_pause_another_persons_game(room):
    ann, ben = room.king_toad(*HANDS)
    watcher = room.device().join(ann.code)
    ben.drop()
    assert ann.send("pause", on=True) == "not_allowed"
    ann.must("give_to_bot", key=ann.key(1), level="easy")
    assert [device.send("pause", on=True) for device in (ann, watcher)] == ["not_allowed"] * 2
    assert not ann.table["may_pause"]


def test_a_spectator_can_neither_begin_nor_end_it(room):
    ann = alone(room)
    watcher = room.device().join(ann.code)
    assert (ann.table["may_pause"], watcher.table["may_pause"]) == (True, False)
    assert [watcher.send("pause", on=on) for on in (True, False)] == ["not_allowed"] * 2


def test_it_ends_when_a_person_takes_a_bots_seat(room):
    ann = alone(room)
    ann.act("king 2")
    ann.must("pause", on=True)
    ben = room.device().join(ann.code)
    ben.must("ask_for", key=ben.key(1), name="Ben")
    ann.must("answer", request=ann.table["requests"][0]["request"], grant=True)
    assert (bool(ben.game["race"]), bool(ann.game["race"]), ann.table["may_pause"]) == (True, True, False)
