"""The published JSON Schema is up to date, and true of what a server sends and takes."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import fastjsonschema
import pytest

from pondside.games import GAMES
from tests.support.room import play_out

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT / "docs" / "protocol.schema.json"
SHORT = {"king_toad": {"tokens_to_win": 1}, "toad": {"lives": 1}, "top_frog": {"round_limit": 3}}


@cache
def validator():
    return fastjsonschema.compile(json.loads(PUBLISHED.read_text(encoding="utf-8")) | {"required": []})


def fits(part, value):
    try:
        validator()({part: value})
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True


def test_the_published_schema_is_up_to_date(tmp_path):
    source = {**os.environ, "PYTHONPATH": str(ROOT / "src")}
    subprocess.run([sys.executable, ROOT / "scripts" / "schema.py", tmp_path / "now.json"], env=source, check=True)
    is_current = (tmp_path / "now.json").read_text(encoding="utf-8") == PUBLISHED.read_text(encoding="utf-8")
    assert is_current, "run scripts/schema.py, and commit what it writes"


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_player_is_sent_in_a_game_fits_it(room, game):
    ann, _ = devices = room.table(game, **SHORT.get(game, {}))
    play_out(room, devices)
    ann.must("list")
    for message in map(json.loads, ann.wire):
        assert fits("message", message), message
        for sight in message.get("sights", []):
            assert fits(f"{game}_view", sight["view"]), sight["view"]
            assert all(fits(f"{game}_event", item["event"]) for item in sight["news"]), sight["news"]
            assert all(fits("move", move) for move in sight["moves"])
    assert not fits(f"{game}_view", {})


@pytest.mark.parametrize(
    ("kind", "fields", "well_formed"),
    [
        ("head_start", {"key": 1, "ms": 3000}, True),
        ("head_start", {"key": 1, "ms": 3001}, False),
        ("head_start", {"key": 1}, False),
        ("act", {"decision": "1.0.0.3", "action": "draw"}, True),
        ("act", {"decision": "1.0.0.3x", "action": "draw"}, False),
        ("create", {"game": "toad", "name": "Ann", "bots": ["easy"] * 6}, False),
        ("ping", {"extra": 1}, False),
    ],
)
def test_it_allows_the_requests_that_the_server_allows(room, kind, fields, well_formed):
    accepted = room.device().send(kind, **fields) != "malformed"
    assert (fits("request", {"type": kind, **fields}), accepted) == (well_formed, well_formed)
