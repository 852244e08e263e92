"""Which of the host's own bots a table will seat."""

import json
import sqlite3
from contextlib import closing

import pytest

from pondside.tables.levels import Levels, OwnLevel
from tests.support.room import Room, play_out

SLY = OwnLevel("Sly", "bides its time", {"king_toad": [2, 3], "toad": [2]})


class Hosted(Room):
    """Notes the levels that it is asked to run, and plays them all as `normal`."""

    def __init__(self, path=":memory:", *own):
        super().__init__(path)
        self.site.registry.services.levels, self.asked = Levels(own), set()

    def think(self, level, *job, **how):
        self.asked.add(level)
        return super().think("normal", *job, **how)


@pytest.fixture
def room():
    room = Hosted(":memory:", SLY)
    with closing(room.store):
        yield room


def bots(device):
    return [seat["bot"] for seat in device.last["table"]["seats"][1:]]


def reason(device):
    return device.replies[device.sent]["reason"]


def test_it_is_offered_after_the_levels_and_plays_a_game_with_its_races(room):
    ann = room.device()
    offered = {"name": "Sly", "summary": "bides its time", "games": ["king_toad", "toad"], "own": True}
    assert ann.last["welcome"]["bots"][-1] == offered
    ann.must("create", game="king_toad", name="Ann", bots=["Sly", "easy"], options={"tokens_to_win": 1}, start=True)
    play_out(room, [ann])
    assert room.asked == {"Sly", "easy"}


def test_it_is_refused_for_a_game_that_it_cant_play_and_replaced_when_the_game_changes(room):
    (ann,) = room.table("toad", people=1, start=False)
    ann.must("add_bot", level="Sly")
    ann.must("choose_game", game="king_toad")
    assert bots(ann) == ["Sly"]
    ann.must("choose_game", game="top_frog")
    assert bots(ann) == ["normal"]
    assert (ann.send("add_bot", level="Sly"), reason(ann)) == ("not_now", "The Sly bot can't play Top Frog.")
    assert ann.send("give_to_bot", key=2, level="Sly") == "not_now"
    assert ann.send("create", game="top_frog", name="Ann", bots=["Sly"]) == "not_now"


def test_its_player_counts_matter_only_once_the_game_starts(room):
    (ann,) = room.table("toad", people=1, bots=1, start=False)
    ann.must("add_bot", level="Sly")
    assert (ann.send("start"), reason(ann)) == ("not_now", "The Sly bot can't play Toad with 3 players.")
    ann.must("give_to_bot", key=3, level="easy")
    ann.must("start")
    assert ann.send("give_to_bot", key=3, level="Sly") == "not_now"
    assert ann.send("create", game="toad", name="Ann", bots=["Sly", "Sly"], start=True) == "not_now"
    assert len(room.site.registry.tables) == 1


@pytest.mark.parametrize("level", ["thrifty:Thrifty", "Sly=thrifty:Thrifty", "expert:999999", "sly", ""])
def test_no_request_takes_any_other_name(room, level):
    (ann,) = room.table("toad", people=1, bots=1, start=False)
    assert ann.send("add_bot", level=level) == "malformed"
    assert ann.send("give_to_bot", key=2, level=level) == "malformed"
    assert ann.send("create", game="toad", name="Ann", bots=[level], start=True) == "malformed"
    assert (bots(ann), room.asked) == (["normal"], set())


@pytest.mark.parametrize(
    ("stored", "own", "plays"),
    [
        ("Sly", [SLY], "Sly"),
        ("Sly", [], "normal"),
        ("Sly", [SLY._replace(players={"king_toad": [3]})], "normal"),
        ("thrifty:Thrifty", [SLY], "normal"),
    ],
)
def test_a_stored_game_goes_on_with_whatever_the_server_now_offers(tmp_path, stored, own, plays):
    before = Hosted(path := tmp_path / "games", SLY)
    ann = before.device()
    ann.must("create", game="king_toad", name="Ann", bots=["Sly"], options={"tokens_to_win": 1}, start=True)
    before.store.close()
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute("UPDATE tables SET setup = replace(setup, '\"Sly\"', ?)", [json.dumps(stored)]).rowcount
    after = Hosted(path, *own)
    with closing(after.store):
        ann = after.device(ann.token).join(ann.code)
        play_out(after, [ann])
    assert (bots(ann), after.asked) == ([plays], {plays})
