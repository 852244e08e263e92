"""The coach at a table."""

import pytest

from pondside.protocol.settings import Limits

HANDS = ("K11122", "233444")


def test_a_hint_reaches_only_its_seat_and_lasts_until_the_move(room):
    ann, ben = room.king_toad(*HANDS)
    heard = len(ben.wire)
    assert ann.hint() is None
    room.clock.run(1)
    advice = ann.sight["hint"]
    assert (ann.outcome(), len(advice), len(ben.wire)) == ("ok", 3, heard)
    assert all(move["action"] in ann.moves and 0 <= move["chance"] <= 1 and move["reason"] for move in advice)
    assert (ann.sight["suggested"], ann.again().sight["hint"]) == (advice[0]["action"], advice)
    ann.act("play 1")
    assert (ann.sight["hint"], ann.sight["suggested"]) == (None, None)


def test_a_decision_is_thought_about_once_however_often_it_is_asked(room, monkeypatch):
    ann, _ = room.king_toad(*HANDS)
    ann.hint()
    monkeypatch.delattr(type(room), "advise")
    ann.hint()
    room.clock.run(1)
    assert [ann.replies[ann.sent - back]["type"] for back in (0, 1)] == ["ok", "ok"]
    assert ann.hint() == "ok"


def test_the_host_can_forbid_hints_even_one_on_its_way(room):
    ann, ben = room.king_toad(*HANDS)
    assert ben.send("set_rules", hints=False) == "not_allowed"
    ann.hint()
    ann.must("set_rules", hints=False)
    room.clock.run(1)
    assert (ann.sight["hint"], ann.hint()) == (None, "not_allowed")


def test_there_is_no_hint_for_another_seat_a_past_decision_or_a_race(room):
    ann, ben = room.king_toad(*HANDS)
    decision = ann.sight["decision"]
    assert ben.send("hint", decision=decision) == "not_allowed"
    ann.act("play 1")
    assert ann.send("hint", decision=decision) == "stale"
    ben.act("play 2")
    ann.act("king 3")
    assert ben.hint() == "not_now"


@pytest.mark.parametrize("meanwhile", ["move", "to_lobby"])
def test_a_hint_that_comes_too_late_is_not_shown(room, meanwhile):
    ann, _ = room.king_toad(*HANDS)
    ann.hint()
    asked = ann.sent
    ann.act("play 1") if meanwhile == "move" else ann.must("to_lobby")
    room.clock.run(1)
    assert (ann.replies[asked]["why"], ann.sight["hint"]) == ("stale", None)


def test_a_hint_that_fails_says_so_and_can_be_asked_for_again(room):
    ann, _ = room.king_toad(*HANDS)
    room.advise = lambda seen, answer, table: room.clock.later(1, lambda: answer([]))
    for outcome in ("fault", "ok"):
        ann.hint()
        room.clock.run(1)
        assert ann.outcome() == outcome
        vars(room).pop("advise", None)


def test_hints_are_limited_by_address(rooms):
    ann, _ = rooms(limits=Limits(hints=2)).king_toad(*HANDS)
    assert [ann.hint() for _ in range(3)] == [None, None, "limit"]
