"""The saved game: everything needed to replay it, as versioned JSON."""

import json
from dataclasses import dataclass, field
from typing import Any, Final, Self

from pondside.core.errors import BadRecord, shown
from pondside.core.game import Rows
from pondside.core.notation import CHANCE
from pondside.core.options import Value
from pondside.i18n import say

FORMAT: Final = 1
MAX_NAME_LENGTH: Final = 40


@dataclass
class Record:
    """A game's set-up and every action by name, chance included. It holds every secret."""

    game: str
    rules_version: int
    players: int
    options: dict[str, Value]
    names: list[str]
    actions: list[tuple[int, str]] = field(default_factory=list)
    cards: Rows | None = None
    winners: list[int] | None = None
    """None for an unfinished game. It lets a replay notice a record that has lost its last actions."""
    frogs: list[str] | None = field(default=None, compare=False)
    """The colour of each player's frog, for a game that was played at a table."""

    def to_json(self) -> str:
        """JSON with one card or action a line, so that it reads and compares well."""
        header: dict[str, object] = {
            "format": FORMAT,
            "game": self.game,
            "rules_version": self.rules_version,
            "players": self.players,
            "options": self.options,
            "names": self.names,
            "winners": self.winners,
        }
        if self.frogs is not None:
            header["frogs"] = self.frogs
        parts = [f'"{key}": {json.dumps(value)}' for key, value in header.items()]
        actions = [["chance" if actor == CHANCE else actor, name] for actor, name in self.actions]
        for key, items in (("cards", self.cards), ("actions", actions)):
            if items is not None:
                parts.append(f'"{key}": [' + ",".join(f"\n    {json.dumps(item)}" for item in items) + "\n  ]")
        return "{\n  " + ",\n  ".join(parts) + "\n}\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Check a record's shape; `pondside.restore` checks its play. Raises `BadRecord`."""
        data = _parse(text)
        version = _field(data, "format", int)
        if version > FORMAT:
            raise BadRecord(say("upload-record-newer", format=str(version), ours=FORMAT))
        if version != FORMAT:
            raise BadRecord(f"the record has format {version}, and this Pondside reads format {FORMAT}")
        return cls(
            game=_field(data, "game", str),
            rules_version=_field(data, "rules_version", int),
            players=_field(data, "players", int),
            options=_field(data, "options", dict),
            names=_list_of(data, "names", str) or [],
            actions=[_action(entry, step) for step, entry in enumerate(_field(data, "actions", list), 1)],
            cards=_list_of(data, "cards", dict),
            winners=_list_of(data, "winners", int),
            frogs=_list_of(data, "frogs", str),
        )


_KINDS: Final = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


def _parse(text: str | bytes) -> dict[str, Any]:
    if not text.strip():
        raise BadRecord("the record is empty")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise BadRecord(f"the record isn't valid JSON: {cause}") from None
    except UnicodeDecodeError:
        raise BadRecord("the record isn't UTF-8 or UTF-16 text") from None
    except (RecursionError, ValueError):
        raise BadRecord("the record's JSON is nested too deeply or has an enormous number") from None
    if not isinstance(data, dict):
        raise BadRecord("a record is a JSON object")
    return data


def _field(data: dict[str, Any], key: str, kind: type) -> Any:
    if key not in data:
        raise BadRecord(f"the record has no {key!r}")
    if type(data[key]) is not kind:
        raise BadRecord(f"{key!r} must be {_KINDS[kind]}, not {shown(data[key])}")
    return data[key]


def _list_of(data: dict[str, Any], key: str, kind: type) -> list[Any] | None:
    """An optional list."""
    if data.get(key) is None:
        return None
    items: list[Any] = _field(data, key, list)
    for item in items:
        if type(item) is not kind:
            raise BadRecord(f"each entry of {key!r} must be {_KINDS[kind]}, not {shown(item)}")
    return items


def _action(entry: object, step: int) -> tuple[int, str]:
    match entry:
        case ["chance", str(name)]:
            return CHANCE, name
        case [int(seat), str(name)] if seat >= 0 and not isinstance(seat, bool):
            return seat, name
    raise BadRecord(f'an action is [seat or "chance", name], not {shown(entry)}', step)
