"""Games that differ only in secrets put the same bytes on the wire, at the same times."""

from functools import partial

import pytest

from pondside.server.encoding import CompactFrames
from tests.support.dictation import one_at_a_time


@pytest.fixture(params=[False, True], ids=["english", "keys"])
def rooms(rooms, request):
    """A phrase's arguments could give away what its English doesn't."""
    return partial(rooms, keys=request.param)


def overheard(room, *devices):
    """Two lists that fill with what a seat and a spectator are sent, and when."""
    heard = []
    for device in (*devices, room.device().join(devices[0].code)):
        heard.append(lines := [(0, text) for text in device.wire if '"welcome"' not in text])
        device.session._write = lambda text, d=device, lines=lines: (
            lines.append((room.clock.now(), text)),
            d.hear(text),
        )
    return heard


def compact(heard):
    return [list(map(CompactFrames(), (text for _, text in lines))) for lines in heard]


def assert_twins(first, second):
    (heard, secret), (twin_heard, twin_secret) = first, second
    assert secret != twin_secret
    assert heard == twin_heard
    assert compact(heard) == compact(twin_heard)
    assert all(sum('"type":"game"' in text for _, text in lines) >= 3 for lines in heard)


@pytest.mark.parametrize("bots", [0, 1])
def test_a_forced_keep_and_a_race_that_nobody_enters(rooms, bots):
    def play(hidden, drawn):
        room = rooms()
        ann, *others = room.king_toad("1K3334", hidden, people=2 - bots, bots=bots)
        heard = overheard(room, ann)
        room.dictated.append(f"card {drawn}")
        ann.act("play 1")
        for ben in others:
            ben.act("draw")
            ben.act("keep")
        room.clock.run(5)
        ann.act("king 2")
        for ben in others:
            ben.act("pass")
        room.clock.run(8)
        assert ann.view["extra_turn"]
        return heard, hidden

    # A person keeps a 2 that they could have played, and sits the race out. A bot wouldn't.
    assert_twins(play("111444", "4"), play("333344", "1" if bots else "2"))


def test_waiting_for_a_race_to_close_is_the_same_whoever_holds_the_number(rooms):
    def play(hidden):
        room = rooms()
        ann, ben, _ = room.king_toad("K11122", "333444", hidden)
        heard = overheard(room, ann)
        ann.act("king 3")
        room.clock.run(ann.game["race"]["go_in_ms"] / 1000 + 1)
        ben.act("slap", reaction_ms=1000)
        room.clock.run(5)
        return heard, hidden

    assert_twins(play("333111"), play("224411"))


def test_toad_hands_and_cards_from_the_reserve(rooms):
    def play(hidden, drawn):
        room = rooms()
        deal = one_at_a_time(["AH AS 2H 3H 4H 5H", f"{hidden} 2C 3C 4C 5C"], 0)
        room.dictated = ["seat 1", *(f"card {card}" for card in f"{deal} {drawn}".split())]
        ann, ben = room.table("toad")
        heard = overheard(room, ann)
        for device, actions in ((ann, "skip keep end"), (ben, "draw keep end")):
            assert [device.act(action) for action in actions.split()] == ["ok"] * 3
        heard[0] += [(0, text) for text in ann.again().wire[1:]]
        return heard, ben.view["hand"]

    assert_twins(play("10D 10S", "KD"), play("6D 7D", "9S"))


def test_top_frog_lily_pads_and_sealed_choices(rooms):
    def play(choice):
        room = rooms()
        ann, ben, cal = room.table("top_frog", people=3)
        heard = overheard(room, ann)
        for device, move in ((ann, 0), (ben, choice), (cal, choice), (ben, choice), (cal, choice)):
            assert device.act(device.moves[move]) == "ok"
        return heard, ben.view["seats"][1]

    assert_twins(play(0), play(-1))


def test_a_changed_sealed_choice(rooms):
    def play(first, second):
        room = rooms()
        ann, ben, _ = devices = room.table("top_frog", people=3)
        for device in devices:
            device.act(device.moves[0])
        heard = overheard(room, ann)
        assert (ben.act(first), ann.act("rest"), ben.take_back(), ben.act(second)) == ("ok",) * 4
        heard[0] += [(0, text) for text in ann.again().wire[1:]]
        return heard, (first, second)

    assert_twins(play("rest", "rest"), play("leap east", "leap west"))


def test_an_offer_to_take_back_and_its_end_whatever_the_bot_holds(rooms):
    def play(hidden):
        room = rooms()
        (ann,) = room.king_toad("K11122", hidden, people=1, bots=1)
        heard = overheard(room, ann)
        for action in ("play 1", "king 3"):
            ann.act(action)
            room.clock.run(ann.sight["take_back"]["ms"] / 1000 - 0.01)
            assert ann.take_back() == "ok"
        return heard, hidden

    assert_twins(play("K22333"), play("111444"))


def test_the_bots_wait_does_not_tell_a_spectator_that_a_keep_was_forced(rooms):
    def play(drawn):
        room = rooms()
        (ann,) = room.king_toad("222333", "134444", people=1, bots=1)
        heard = overheard(room, ann)[1:]
        room.dictated.append(f"card {drawn}")
        ann.act("draw")
        ann.act("keep")
        room.clock.run(5)
        return heard, drawn

    assert_twins(play("1"), play("4"))


def test_a_hint_and_that_another_seat_asked_for_one(rooms):
    def play(hidden, asks):
        room = rooms()
        ann, ben = room.king_toad("K11122", hidden)
        heard = overheard(room, ann)
        for device, action in ((ann, "play 1"), (ben, "play 2"), (ann, "king 1")):
            if device is ann or asks:
                device.hint()
            room.clock.run(2)
            assert bool(device.sight["hint"]) == (device is ann or asks)
            device.act(action)
        return heard, hidden

    assert_twins(play("2KK333", True), play("211444", False))


def test_no_record_is_released_before_the_end(room):
    ann, _ = room.table("toad")
    registry = room.site.registry
    game_id = registry.tables[ann.code].setup.playing
    ann.must("list")
    assert (registry.record(game_id), game_id in "".join(ann.wire)) == (None, False)
    ann.must("to_lobby")
    assert registry.record(game_id).names == ["Ann", "Ben"]
