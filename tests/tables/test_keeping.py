"""Nothing is lost."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pondside.protocol.settings import Limits
from pondside.tables.registry import DAY, IDLE, SWEEP
from pondside.tables.storage.migrations import MIGRATIONS
from pondside.tables.storage.store import Store
from tests.support.room import locked

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
HANDS = ("K11122", "233444")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def test_an_action_is_in_the_database_before_anyone_is_told(rooms, path):
    ann, ben = rooms(path).king_toad(*HANDS)
    stored = []
    for device in (ann, ben):
        device.session._write = lambda _: stored.extend(sql(path, "SELECT action FROM steps WHERE actor = 0"))
    ann.act("play 1")
    assert stored == [("play 1",)] * 3


def test_a_restart_keeps_a_sealed_choice_and_knows_a_repeat(rooms, path):
    ann, ben = rooms(path).table("top_frog")
    tap = (ann.moves[1], ann.sight["decision"])
    ann.act(*tap)
    later = rooms(path)
    assert (ann.again(later).view, ann.again(later).act(*tap)) == (ann.view, "ok")
    assert ben.again(later).sight["decision"] == ben.sight["decision"]


def test_a_restart_reruns_an_open_race_whose_taps_were_not_yet_acknowledged(rooms, path):
    room = rooms(path)
    ann, ben = room.king_toad(*HANDS)
    ann.act("king 3")
    room.clock.run(ann.game["race"]["go_in_ms"] / 1000 + 0.3)
    assert ben.act("slap", reaction_ms=300) is None
    back = ben.again(rooms(path, seed=1))
    assert (back.game["race"]["go_in_ms"] > 2000, back.moves) == (True, ["slap", "pass"])
    assert back.act("slap", ben.sight["decision"], reaction_ms=300) == "stale"


def test_a_failed_write_refuses_the_action_and_keeps_the_table_sound(rooms, path):
    ann, ben = rooms(path).king_toad(*HANDS)
    heard = len(ben.wire)
    with locked(path):
        assert [ann.act("play 1"), ann.send("set_rules", pace="slow"), ann.send("to_lobby")] == ["not_saved"] * 3
    assert len(ben.wire) == heard
    assert (ann.act("play 1"), ben.act("play 2"), ann.again(rooms(path)).view) == ("ok", "ok", ann.view)


def test_a_bot_and_a_race_try_again_after_a_failed_write(rooms, path):
    room = rooms(path)
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    for action, cards in (("play 1", 5), ("king 3", 4)):
        ann.act(action)
        with locked(path):
            room.clock.run(7)
        assert ann.view["seats"][1]["cards"] == cards + 1
        room.clock.run(7)
        assert ann.view["seats"][1]["cards"] == cards


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET setup = '{' WHERE rowid = 1",
        "UPDATE tables SET setup = '[]' WHERE rowid = 1",
        "UPDATE tables SET setup = json_set(setup, '$.game', 'chess') WHERE rowid = 1",
        "UPDATE games SET header = 'x' WHERE number = 1",
        "UPDATE steps SET action = 'card ZZ' WHERE game = 1 AND step = 3",
        "DELETE FROM steps WHERE game = 1 AND step > 3",
        "DELETE FROM games WHERE number = 1",
    ],
)
def test_one_damaged_table_says_so_and_does_not_stop_the_others(rooms, path, damage):
    room = rooms(path)
    (ann, _), (other, _) = room.table("toad"), room.table("toad")
    sql(path, damage)
    later = rooms(path)
    device = later.device(ann.token)
    assert (device.send("join", code=ann.code), device.send("list")) == ("damaged", "ok")
    assert other.again(later).view == other.view


def test_an_idle_table_leaves_memory_and_wakes_on_demand(room):
    ann, ben = room.table("toad")
    ann.drop()
    room.clock.run(IDLE + SWEEP)
    assert len(room.site.registry.tables) == 1
    ben.drop()
    room.clock.run(IDLE + SWEEP)
    assert (len(room.site.registry.tables), ann.again().view) == (0, ann.view)


def test_a_full_server_makes_room_by_putting_empty_tables_away(rooms):
    room = rooms(limits=Limits(tables=1))
    (ann,) = room.table("toad", people=1, start=False)
    assert room.device().send("create", game="toad", name="Ben") == "limit"
    ann.drop()
    assert room.device().send("create", game="toad", name="Ben") == "ok"


@pytest.mark.parametrize(("days", "keep_days", "outcome"), [(89, 90, "ok"), (91, 90, "removed"), (9000, 0, "ok")])
def test_retention_removes_an_unused_table_and_its_link_says_so(rooms, path, days, keep_days, outcome):
    room = rooms(path)
    ann, _ = room.table("toad")
    later = rooms(path, date=room.clock.date() + days * DAY, keep_days=keep_days)
    assert later.device().send("join", code=ann.code) == outcome
    assert bool(sql(path, "SELECT * FROM steps")) == (outcome == "ok")


def test_play_counts_as_use(rooms, path):
    room = rooms(path)
    ann, _ = room.king_toad(*HANDS)
    room.clock.epoch += 80 * DAY
    ann.act("play 1")
    assert rooms(path, date=room.clock.date() + 80 * DAY).device().send("join", code=ann.code) == "ok"


def test_no_token_is_stored(rooms, path):
    ann, _ = rooms(path).table("toad")
    with closing(sqlite3.connect(path)) as database:
        dump = "".join(database.iterdump())
    assert (ann.session.device in dump, ann.token in dump) == (True, False)


def test_migrating_format_1_keeps_every_row_and_its_tables_gain_the_new_rules(rooms, path):
    shutil.copy(FIXTURES / "pondside.sqlite3", path)
    reads = [f"SELECT * FROM {name}" for name in ("tables", "steps", "removed")]
    reads.append("SELECT device, code, game FROM visits")
    reads.append("SELECT number, id, code, begun, ended, winners, header FROM games")
    before = [sql(path, read) for read in reads]
    room = rooms(path, keep_days=0)
    assert (sql(path, "PRAGMA user_version"), [sql(path, read) for read in reads]) == ([(len(MIGRATIONS),)], before)
    saved = json.loads((FIXTURES / "pondside.sqlite3.json").read_text())[-1]
    devices = [room.device(token).join(saved["code"]) for token in saved["tokens"]]
    chooser = next(device for device in devices if device.moves)
    assert (chooser.table["game"], chooser.table["rules"]["hints"], chooser.table["cards"]) == ("top_frog", True, None)
    assert (chooser.act(chooser.moves[0]), chooser.take_back()) == ("ok", "ok")


def test_a_newer_database_is_refused_untouched(path):
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(ValueError, match="format 99"):
        Store(path)
    assert path.read_bytes() == before
