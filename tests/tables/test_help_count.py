"""The house rule that shows a race's number."""

import json

import pytest

from pondside.tables.setup import Setup


@pytest.mark.parametrize(
    ("how", "helped"),
    [
        ({"bots": ["easy", "easy"], "start": True}, True),
        ({"lesson": True}, True),
        ({"bots": ["easy", "normal"], "start": True}, False),
        ({"bots": ["easy"]}, False),
        ({}, False),
    ],
)
def test_it_starts_on_only_for_a_game_at_once_against_easy_bots(room, how, helped):
    ann = room.device()
    ann.must("create", game="king_toad", name="Ann", **how)
    assert ann.table["rules"]["help_count"] is helped
    ann.must("set_rules", help_count=not helped)
    assert ann.table["rules"]["help_count"] is not helped


def test_a_table_that_was_stored_without_it_has_it_off():
    stored = json.loads(Setup(founder="Ann").to_json())
    del stored["rules"]["help_count"]
    assert Setup.from_json(json.dumps(stored)).rules["help_count"] is False
