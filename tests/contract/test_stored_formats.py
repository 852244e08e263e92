"""What a release stored still opens. The release itself wrote these fixtures, so never rewrite them."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from pondside import cardsets
from tests.support.room import play_out

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fields_of(old, new):
    """`new` without the fields, at any depth, that have been added since `old`."""
    if isinstance(old, dict):
        return {key: fields_of(old[key], new[key]) for key in old}
    return [fields_of(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


@pytest.fixture
def opened(rooms, tmp_path):
    """Opens a copy of a stored database. Gives the room, and each saved table with its devices."""

    def open_format(folder):
        room = rooms(shutil.copy(FIXTURES / folder / "pondside.sqlite3", tmp_path), keep_days=0)
        tables = json.loads((FIXTURES / folder / "pondside.sqlite3.json").read_text())
        return room, ((saved, [room.device(t).join(saved["code"]) for t in saved["tokens"]]) for saved in tables)

    return open_format


def test_a_database_of_format_1_opens_whole_and_its_games_can_be_finished(opened):
    room, tables = opened("format-1")
    for saved, devices in tables:
        assert fields_of(saved["view"], devices[0].view) == saved["view"]
        play_out(room, devices)
        devices[0].must("list")
        assert [bool(game["winners"]) for game in devices[0].last["games"]["games"]] == [True, True]


def test_a_database_of_format_2_keeps_its_card_set_take_back_lesson_and_odd_names(opened):
    room, tables = opened("format-2")
    for saved, devices in tables:
        host = devices[0]
        assert fields_of(saved["table"], host.table) == saved["table"]
        assert fields_of(saved["sight"], host.sight) == saved["sight"]
        if saved["lesson"]:
            assert host.act(host.sight["suggested"]) == "ok"
        else:
            play_out(room, devices)
            assert host.send("start") == "ok"


def test_a_database_of_format_4_keeps_its_pictures_its_new_link_and_a_question_that_is_open(opened):
    room, tables = opened("format-4")
    for saved, devices in tables:
        first = devices[0]
        assert fields_of(saved["table"], first.table) == saved["table"]
        assert (fields_of(saved["sight"], first.sight), first.moves) == (saved["sight"], saved["moves"])
        play_out(room, devices)
        assert {key: sha256(room.store.album(key)).hexdigest() for key in saved["albums"]} == saved["albums"]


@pytest.mark.parametrize("name", ["marsh.csv", "marsh.xlsx"])
def test_an_exported_card_set_gives_the_same_rows(name):
    rows = json.loads((FIXTURES / "card-sets" / "marsh.json").read_text())
    assert cardsets.read(FIXTURES / "card-sets" / name) == rows
