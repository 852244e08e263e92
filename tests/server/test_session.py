import json

import pytest

from pondside.protocol.limits import MAX_MESSAGE
from pondside.protocol.session import Session
from pondside.protocol.settings import Limits


@pytest.mark.parametrize(
    "text",
    ["", "nonsense", "[]", "{}", '{"type": "dance"}', '{"type": "join"}', "[" * 5000, b"\xff", '{"type":"ping","x":1}'],
)
def test_a_malformed_message_is_refused_and_the_connection_goes_on(room, text):
    device = room.device()
    device.session.receive(text)
    assert (device.last["refused"]["why"], device.send("ping")) == ("malformed", "ok")


def test_hello_comes_first_and_once(room):
    heard = []
    Session(room.site, "home", heard.append).receive('{"type": "list"}')
    assert (json.loads(heard[0])["why"], room.device().send("hello")) == ("not_now", "not_now")


def test_a_long_message_is_refused(room):
    device = room.device()
    device.send("join", code="é" * (MAX_MESSAGE // 2))
    assert str(MAX_MESSAGE) in device.last["refused"]["reason"]


def test_a_flood_is_refused_until_it_eases(room):
    device = room.device()
    outcomes = [device.send("ping") for _ in range(100)]
    assert outcomes == ["ok"] * 39 + ["limit"] * 61
    room.clock.run(1)
    assert device.send("ping") == "ok"


def test_guessing_codes_is_limited_by_address_but_not_for_a_tables_players(room):
    ann, _ = room.table("toad")
    assert [room.device().send("join", code="BBBBBB") for _ in range(11)] == ["no_table"] * 10 + ["limit"]
    assert room.device().send("join", code=ann.code) == "limit"
    assert room.device(address="elsewhere").send("join", code=ann.code) == "ok"
    assert ann.again().view == ann.view
    room.clock.run(60)
    assert room.device().send("join", code=ann.code) == "ok"


def test_new_tables_are_limited_by_address(rooms):
    room = rooms(limits=Limits(new_tables=2))
    outcomes = [room.device(address=address).send("create", game="toad", name="Ann") for address in "aaab"]
    assert outcomes == ["ok", "ok", "limit", "ok"]


def test_new_games_and_costly_reads_are_limited_by_address(rooms):
    room = rooms(limits=Limits(new_games=1, requests=3))
    ann, _ = room.table("toad")
    ann.must("to_lobby")
    assert ann.send("start") == "limit"
    assert [room.device().send("list") for _ in range(3)] == ["ok", "ok", "limit"]


def test_spectators_are_limited_but_a_player_always_gets_in(room):
    ann, _ = room.table("toad")
    assert [room.device().send("join", code=ann.code) for _ in range(51)] == ["ok"] * 50 + ["limit"]
    assert ann.again().view == ann.view
