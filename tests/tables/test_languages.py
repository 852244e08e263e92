"""Each device at a table is told in English or by keys, as it has asked."""

import ast
import json
from pathlib import Path

import pytest

import pondside
from pondside.i18n import in_language
from pondside.protocol.files import cards_in, replay_of
from pondside.protocol.replay import MAX_ACTIONS
from tests.support.catalogues import as_phrase
from tests.support.pond import MARSH
from tests.support.room import play_out

TOAD = json.loads((Path(__file__).parents[1] / "fixtures/format-1/toad.json").read_text())


def test_keys_worded_in_english_are_what_a_device_that_asks_for_none_is_sent(room):
    ann, ben = room.table("toad", lives=1)
    plain, keyed = (room.device(keys=keys).join(ann.code) for keys in (False, True))
    ann.must("set_rules", turn_seconds=5, pace="instant")
    room.clock.run(12)
    ann.must("set_rules", turn_seconds=0)
    ben.drop()
    ann.must("give_to_bot", key=ann.key(1), level="easy")
    for watcher in (plain, keyed):
        assert watcher.send("start") == "not_allowed"
    play_out(room, [ann])

    def told(device, **reading):
        messages = [json.loads(text, **reading) for text in device.wire]
        return [message | {"token": ""} for message in messages if message["type"] not in ("table", "probe")]

    assert told(keyed, object_hook=as_phrase) == told(plain)
    for key in ("table-bot-easy", "table-time-up", "seating-bot-plays-for", "table-only-host"):
        assert (key in "".join(keyed.wire), key in "".join(plain.wire)) == (True, False)


def test_a_refusal_that_is_passed_on_keeps_its_key(room):
    ann, ben = room.table("toad")
    ben.drop()
    cal = room.device(keys=True).join(ann.code)
    cal.must("ask_for", key=ann.key(1), name="Cal")
    ben.again()
    assert in_language(cal.last["answer"]["text"], "de") == "Ben ist da und spielt auf diesem Platz."


def test_an_illegal_move_has_a_sentence_before_its_english_detail(rooms):
    ann, _ = rooms(keys=True).king_toad("111222", "333444")
    assert ann.act("play 4") == "illegal"
    reason = ann.last["refused"]["reason"]
    assert reason.startswith("'play 4' isn't legal")
    assert in_language(reason, "de") == f"Dieser Zug geht gerade nicht. ({reason})"


def test_the_name_of_a_set_that_came_without_one_keeps_its_key_in_storage(rooms, path):
    room = rooms(path)
    (ann,) = room.table("top_frog", people=1, start=False)
    ann.must("choose_cards", ticket=room.site.check_in(cards_in(MARSH.read_bytes(), "")))
    name = rooms(path).device(keys=True).join(ann.code).table["cards"]["name"]
    assert (ann.table["cards"]["name"], in_language(name, "de")) == ("Your card set", "Dein Kartenset")


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"format": 99}, "upload-record-newer"),
        ({"rules_version": 99}, "upload-record-other-rules"),
        ({"actions": [[0, "draw"]] * (MAX_ACTIONS + 1)}, "upload-record-too-long"),
        ({"actions": [], "winners": None}, "upload-record-no-deal"),
        ({"actions": [[0, "hop"]]}, "upload-record-unfit"),
        ({"game": None}, "upload-record-unfit"),
    ],
)
def test_why_a_record_cannot_be_replayed_is_a_phrase(changes, key):
    (fault,) = replay_of(json.dumps(TOAD | changes).encode())["faults"]
    assert fault["message"].key == key


def test_only_the_refusals_of_a_faulty_program_are_written_in_english():
    package = Path(pondside.__file__).parent
    paths = [path for part in ("tables", "protocol", "server", "device") for path in (package / part).rglob("*.py")]
    english = [
        ast.unparse(call.args[1]).lstrip("f'\"")[:20]
        for path in paths
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Refusal", "HTTPException", "_failure")
        if isinstance(call.args[1], ast.Constant | ast.JoinedStr) or ast.unparse(call.args[1]).startswith("str(")
    ]
    assert sorted(english) == [
        "A game that starts a",
        "Give a ticket or a n",
        "The first request mu",
        "There are lessons fo",
        "There is nothing at ",
        "This connection has ",
        "str(misfit)[:400]",
    ]
