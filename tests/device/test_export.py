"""Games that are exported from one device, and imported on another."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import pondside
from pondside.device.merging import OF_A_GAME
from pondside.tables.storage.migrations import MIGRATIONS
from tests.support.card_files import lanterns, parts

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = FIXTURES / "device-1" / "pondside-games.sqlite3"


def changed(image, script):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(image)
        database.executescript(script)
        return database.serialize()


@pytest.mark.parametrize("way", ["stored", "imported"])
def test_the_released_format_opens_whole(phones, way):
    expected = json.loads(EXPORT.with_suffix(".json").read_text())
    phone = phones(EXPORT.read_bytes()) if way == "stored" else phones()
    if way == "imported":
        assert phone.take_in(EXPORT.read_bytes()) == {"games": len(expected["finished"]) + len(expected["unfinished"])}
    listed = phone.games()
    records = [
        pondside.Record.from_json(phone.ask(address=game["record"])["body"]) for game in listed if game["record"]
    ]
    assert {record.game: len(pondside.restore(record).actions) for record in records} == expected["finished"]
    assert {game["code"] for game in listed if not game["record"]} == expected["unfinished"].keys()
    for code, moves in expected["unfinished"].items():
        assert [move["action"] for move in phone.join(code).sight["moves"]] == moves
        phone.play(2)


def test_an_import_adds_to_the_games_that_are_here_and_only_once(phones):
    old, new = phones(), phones()
    old.begin("toad", "easy", lives=1)
    old.play()
    code = old.begin("king_toad", "easy")
    old.play(2)
    new.begin("top_frog", "easy")
    assert [new.take_in(old.image), new.take_in(old.image)] == [{"games": 2}, {"games": 0}]
    stored = phones(new.image)
    assert sorted(game["game"] for game in stored.games()) == ["king_toad", "toad", "top_frog"]
    assert stored.join(code).sight["view"] == old.sight["view"]


def test_of_two_copies_of_a_game_the_one_that_is_further_along_is_kept(phones, phone):
    code = phone.begin("toad", "easy")
    phone.play(1)
    behind = phones(early := phone.image).join(code)
    phone.play(3)
    view = phone.sight["view"]
    assert [behind.take_in(phone.image), phone.take_in(early)] == [{"games": 1}, {"games": 0}]
    assert [behind.join(code).sight["view"], phone.join(code).sight["view"]] == [view, view]


def test_a_game_that_went_on_differently_on_two_devices_is_kept_twice(phones, phone):
    code = phone.begin("top_frog", "easy")
    other = phones(phone.image).join(code)
    assert [phone.act(0), other.act(-1)] == ["ok", "ok"]
    ours, theirs = phone.sight["view"], other.sight["view"]
    assert [phone.take_in(other.image), phone.take_in(other.image)] == [{"games": 1}, {"games": 0}]
    (copy,) = {game["code"] for game in phone.games()} - {code}
    assert phone.join(code).sight["view"] == ours != theirs == phone.join(copy).sight["view"]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda image: b"", "isn't a file of games"),
        (lambda image: (FIXTURES / "format-1" / "toad.json").read_bytes(), "isn't a file of games"),
        (lambda image: (FIXTURES / "format-1" / "pondside.sqlite3").read_bytes(), "isn't a file of games"),
        (lambda image: image[: len(image) // 2], "it is damaged"),
        (lambda image: changed(image, "ALTER TABLE steps DROP COLUMN action"), "it is damaged"),
        (lambda image: changed(image, "PRAGMA user_version = 99"), f"reads up to format {len(MIGRATIONS)}"),
    ],
    ids=["empty", "a_record", "a_servers", "cut_off", "other_columns", "newer"],
)
def test_a_file_that_cannot_be_imported_says_why_and_changes_nothing(phones, phone, spoil, reason):
    phone.begin("toad", "easy")
    before = phone.games()
    assert reason in phone.take_in(spoil(EXPORT.read_bytes()))["detail"]
    assert phones(phone.image).games() == phone.games() == before


def test_an_import_copies_every_sql_table_that_a_device_fills(phone):
    names = phone.host._store._database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
    of_pictures = {"albums", "album_uses"}
    only_on_servers = {"removed", "new_codes"}
    assert {name for (name,) in names} == {"tables", "games", "visits", *OF_A_GAME} | of_pictures | only_on_servers


def test_a_sets_pictures_are_exported_with_each_copy_of_its_table(phones, phone):
    phone.must("create", game="top_frog", name="Ann", bots=["easy"])
    phone.must("choose_cards", ticket=json.loads(phone.ask(address="card-sets", body=lanterns())["body"])["ticket"])
    phone.must("start")
    table = phone.last["table"]
    album = phone.ask(address=table["cards"]["pictures"])["body"]
    other, new = phones(phone.image).join(table["code"]), phones()
    assert (len(parts(album)), phone.act(0), other.act(-1)) == (13, "ok", "ok")
    assert new.ask(address=table["cards"]["pictures"])["status"] == 404
    assert [new.take_in(phone.image), new.take_in(other.image)] == [{"games": 1}] * 2
    games = [game for (game,) in new.host._store._database.execute("SELECT id FROM games")]
    assert [new.ask(address=f"pictures/{game}.zip")["body"] for game in games] == [album] * 2
