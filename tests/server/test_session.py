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
    assert [room.device().send("join", code="BBBBBB") for _ in range(101)] == ["no_table"] * 100 + ["limit"]
    assert room.device().send("join", code=ann.code) == "limit"
    assert room.device(address="elsewhere").send("join", code=ann.code) == "ok"
    assert ann.again().view == ann.view
    room.clock.run(60)
    assert room.device().send("join", code=ann.code) == "ok"


def test_guessing_all_day_is_limited_too(room):
    guesser, outcomes = room.device(), []
    for _ in range(3600):
        outcomes.append(guesser.send("join", code="BBBBBB"))
        room.clock.run(1)
    assert outcomes.count("no_table") == 2000 + 2000 // 24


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


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('"type": ["ping"]', "type: should be one of hello, ping"),
        ('"type": "echo"', "probe: is required"),
        ('"type": "echo", "probe": true', "probe: should be a whole number"),
        ('"type": "echo", "probe": 1.0', "probe: should be a whole number"),
        ('"type": "echo", "probe": "1"', "probe: should be a whole number"),
        ('"type": "ping", "\\ud800": 1', "?: there is no such field"),
        ('"type": "sit", "name": "\\udc00"', "name: should be valid Unicode"),
        ('"type": "sit", "name": "Ann", "frog": "plaid"', "frog: should be one of"),
        ('"type": "set_rules", "hints": 1', "hints: should be true or false or null"),
        ('"type": "set_rules", "turn_seconds": 3601', "turn_seconds: should be from 0 to 3600"),
        ('"type": "hint", "decision": "1.0.0.1\\n"', "decision: should match"),
        ('"type": "act", "decision": "1.0.0.1", "action": "", "reaction_ms": NaN', "reaction_ms: should be from"),
        ('"type": "choose_game", "game": "toad", "options": {"lives": 1.5}', "options.lives: should be a whole"),
        ('"type": "create", "game": "toad", "name": "Ann", "bots": ["easy", 2]', "bots.1: should be a string"),
        ('"type": "create", "game": "toad", "name": "Ann", "bots": ["", "", "", "", "", ""]', "bots: should have"),
    ],
)
def test_a_refusal_names_the_field_that_does_not_fit_and_keeps_the_id(room, text, reason):
    device = room.device()
    device.session.receive(f'{{"id": 77, {text}}}')
    assert (device.replies[77]["why"], device.replies[77]["reason"][: len(reason)]) == ("malformed", reason)
