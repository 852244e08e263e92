"""docs/protocol.md describes every request, every message and each of their fields."""

import re
from dataclasses import MISSING, fields
from pathlib import Path
from typing import get_args

import pytest

from pondside.protocol.replies import Message
from pondside.protocol.requests import KINDS
from pondside.tables.refusal import Why
from pondside.tables.setup import FROGS, Pace
from tests.support.public_names import nested_fields

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
MESSAGES = {get_args(message.__annotations__["type"])[0]: message for message in get_args(Message)}


def section(heading):
    found = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)
    return found[1] if found else ""


def row(heading, kind):
    (found,) = re.findall(rf"^\| `{kind}` \|(.*)", section(heading), re.MULTILINE)
    return found


def code_words(text):
    return set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", text))))


@pytest.mark.parametrize("kind", KINDS)
def test_a_request_is_listed_with_exactly_its_fields(kind):
    expected = {
        field.name + ("" if field.default is field.default_factory is MISSING else "?")
        for field in fields(KINDS[kind])
        if field.name not in ("id", "type")
    }
    assert set(re.findall("`(.*?)`", row("Requests", kind).split("|")[0])) == expected


@pytest.mark.parametrize("kind", MESSAGES)
def test_each_field_of_a_message_is_described_beside_the_field_that_holds_it(kind):
    lines = [code_words(line) for line in [row("Messages", kind), *section(f"`{kind}`").splitlines()]]
    paths = [path for path in nested_fields(MESSAGES[kind]) if path != "type"]
    assert [path for path in paths if not any(set(path.split(".")[-2:]) <= line for line in lines)] == []


def test_the_values_of_frog_pace_and_why_are_listed():
    for values, heading in ((FROGS, "Requests"), (get_args(Pace), "Pace"), (get_args(Why), "Refusals")):
        assert set(values) <= code_words(section(heading))
