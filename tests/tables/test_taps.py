"""Every tap counts once."""

import pytest


def test_a_repeat_is_acknowledged_and_changes_nothing_even_when_it_would_be_legal_again(room):
    ann, ben = room.king_toad("113333", "222444")
    first = ann.sight["decision"]
    for device, number in ((ann, 1), (ben, 2), (ann, 3), (ben, 4)):
        device.act(f"play {number}")
    heard = len(ben.wire)
    assert (ann.moves, ann.act("play 1", first), len(ben.wire)) == (["play 1"], "ok", heard)
    assert ann.act("play 3", first) == "stale"


@pytest.mark.parametrize(
    ("action", "decision", "why"),
    [
        ("play 2", None, "illegal"),
        ("jump", None, "illegal"),
        ("play 1", "7.0.0.1", "stale"),
        ("play 1", "1.9.0.1", "stale"),
        ("play 2", "1.1.0.1", "not_allowed"),
        ("play 1", "soon", "malformed"),
    ],
)
def test_a_refusal_reaches_only_its_sender_with_a_reason(room, action, decision, why):
    ann, ben = room.king_toad("112233", "223344")
    heard = len(ben.wire)
    assert (ann.act(action, decision), len(ben.wire)) == (why, heard)
    assert len(ann.last["refused"]["reason"]) > 10


def test_six_sealed_choices_sent_at_once_all_land(room):
    devices = room.table("top_frog", people=6)
    for _ in ("the lily pads", "round 1"):
        taps = [(device, device.moves[0], device.sight["decision"]) for device in devices]
        assert [device.act(action, decision) for device, action, decision in taps] == ["ok"] * 6
    assert devices[0].view["round"] == 2


def test_a_choice_that_crosses_a_gnat_spend_is_asked_again(room):
    ann, ben, _ = devices = room.table("top_frog", people=3)
    for _ in ("the lily pads", "all rest together"):
        for device in devices:
            device.act(device.moves[0])
    before = ben.sight["decision"]
    assert ann.act("spend rest") == "ok"
    assert (ben.act("leap east", before), ben.act("leap east")) == ("stale", "ok")
