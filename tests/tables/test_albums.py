"""How a table keeps its card set's pictures."""

import json
from functools import cache

import pytest

import pondside
from pondside.protocol import files, site
from pondside.tables.card_sets import album_key
from pondside.tables.registry import DAY
from tests.support.card_files import as_csv, as_picture, marsh, parts, with_column, zipped
from tests.support.room import play_out


@cache
def uploaded(colour):
    sheet = as_csv(with_column(marsh(), "image", Mudlark="a", Scales="b"))
    return files.cards_in(zipped({"cards.csv": sheet, "a.png": as_picture(colour), "b.png": as_picture()}), "set.zip")


def choose(room, host, colour):
    return host.send("choose_cards", ticket=room.site.check_in(uploaded(colour)))


def table(room, colour):
    devices = room.table("top_frog", start=False, round_limit=1)
    assert choose(room, devices[0], colour) == "ok"
    return devices


def kept(room):
    return [colour for colour in ("red", "green", "blue") if room.store.album(album_key(uploaded(colour)))]


def test_pictures_outlast_a_restart_and_no_message_holds_them(rooms, path):
    ann, ben = table(rooms(path), "red")
    room = rooms(path)
    ann, ben = ann.again(room), ben.again(room)
    ann.must("start")
    album = parts(room.store.album(album_key({"summary": ben.table["cards"]})))
    named = [face.get("image") for kind in ("frogs", "pads") for face in ben.again().game["catalogue"][kind]]
    assert list(album) == list(filter(None, named)) == ["a.png", "b.png"]
    assert {picture[8:12] for picture in album.values()} == {b"WEBP"}
    assert "WEBP" not in json.dumps(ben.last) + room.store.setup(ann.code).to_json()


def test_a_game_keeps_its_pictures_for_its_replay_and_its_record_replays_without_them(room):
    ann, ben = table(room, "red")
    ann.must("start")
    game = room.store.setup(ann.code).playing
    play_out(room, [ann, ben])
    ann.must("to_lobby")
    for colour in ("green", "blue"):
        choose(room, ann, colour)
    assert (kept(room), room.store.album(game)) == (["red", "blue"], uploaded("red")["album"].data)
    ann.must("choose_cards")
    assert (kept(room), room.store.album("")) == (["red"], None)
    record = room.site.registry.record(game).to_json().encode()
    assert pondside.restore(pondside.Record.from_json(record)).state.is_over()
    assert files.replay_of(record)["has_pictures"]


def test_tables_share_one_copy_which_goes_with_the_last_of_them(room):
    first, second = table(room, "red"), table(room, "red")
    second[0].must("start")
    room.store.remove_untouched(room.clock.date() + 1, [second[0].code])
    assert (room.store.setup(first[0].code), kept(room)) == (None, ["red"])
    room.store.remove_untouched(room.clock.date() + 1, [])
    assert kept(room) == []


def test_when_there_is_no_room_only_pictures_unused_for_a_day_make_way(room):
    room.store.room_for_pictures = 2.5 * len(uploaded("red")["album"].data)
    old, _ = table(room, "red")
    room.clock.run(1)
    table(room, "green")
    host, _ = room.table("top_frog", start=False)
    assert (choose(room, host, "blue"), host.table["cards"], kept(room)) == ("limit", None, ["red", "green"])
    room.clock.run(DAY + 1)
    assert (choose(room, host, "blue"), kept(room)) == ("ok", ["green", "blue"])
    assert (choose(room, old, "red"), kept(room)) == ("ok", ["red", "blue"])


def test_only_the_host_stores_pictures(room):
    _, ben = room.table("top_frog", start=False)
    assert (choose(room, ben, "red"), kept(room)) == ("not_allowed", [])


def test_uploads_that_wait_to_be_chosen_are_bounded_in_bytes(room, monkeypatch):
    monkeypatch.setattr(site, "KEPT_PICTURES", 1.5 * len(uploaded("red")["album"].data))
    ann, _ = room.table("top_frog", start=False)
    tickets = [room.site.check_in(uploaded(colour)) for colour in ("red", "green")]
    assert [ann.send("choose_cards", ticket=ticket) for ticket in tickets] == ["stale", "ok"]


@pytest.mark.parametrize("is_from_own_page", [False, True])
def test_an_emptied_picture_is_a_fault(is_from_own_page):
    archive = zipped({"cards.csv": as_csv(with_column(marsh(), "image", Mudlark="a")), "a.png": b""})
    (fault,) = files.cards_in(archive, "", is_from_own_page)["faults"]
    assert fault["message"] == "'a.png' can't be read as a picture"
