"""Writes `docs/protocol.schema.json`: the JSON Schema of requests, messages, views, events and moves.

It is made from their Python types, which must be the source's: a compiled module keeps only part of its annotations.
"""

import json
import sys
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typing_extensions
from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from freshness import ROOT

PUBLISHED = ROOT / "docs" / "protocol.schema.json"
DESCRIPTION = (
    "Pondside's protocol. Each property is one kind of JSON value: `request` is what a client sends on the socket,"
    " `message` is what it receives, and the properties named after a game describe that game's part of a message."
)


class Untitled(GenerateJsonSchema):
    """A title on a field would make it a named type."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _describe(limit: Any, keywords: Callable[[Any, Any], dict[str, object]]) -> None:
    """Tell pydantic what one of the protocol's own limits is called in JSON Schema."""
    limit.__get_pydantic_json_schema__ = lambda self, core, handler: handler(core) | keywords(self, core)


def schema() -> dict[str, Any]:
    # Before Python 3.12 pydantic reads only this TypedDict, which the engine can't import.
    vars(typing)["TypedDict"] = typing_extensions.TypedDict
    from pondside.core.game import Move
    from pondside.games import GAMES
    from pondside.i18n.phrase import Keyed, MayBeKeyed
    from pondside.protocol.checking import Between, Longest, Matching
    from pondside.protocol.replies import FileAnswer, Message
    from pondside.protocol.requests import KINDS, Request

    _describe(Between, lambda limit, _: {"minimum": limit.low, "maximum": limit.high})
    _describe(Longest, lambda limit, core: {"maxItems" if core["type"] == "list" else "maxLength": limit.length})
    _describe(Matching, lambda limit, _: {"pattern": f"^(?:{limit.pattern})$"})
    words = vars(typing_extensions)["TypeAliasType"]("Words", str | Keyed)
    setattr(MayBeKeyed, "__get_pydantic_core_schema__", lambda _, __, handler: handler.generate_schema(words))  # noqa: B010
    roots = {"message": Message, "request": Request, "move": Move, "file_answer": FileAnswer}
    for name, game in GAMES.items():
        roots |= {f"{name}_{part.lower()}": kind for part, kind in game.wire_types.items()}
    protocol = vars(typing)["TypedDict"]("Protocol", roots)
    protocol.__pydantic_config__ = ConfigDict(use_attribute_docstrings=True)
    for request in KINDS.values():  # a client ignores fields that it doesn't know, but the server refuses them
        setattr(request, "__pydantic_config__", ConfigDict(use_attribute_docstrings=True, extra="forbid"))  # noqa: B010
    made = TypeAdapter(protocol).json_schema(schema_generator=Untitled)
    return {"$schema": Untitled.schema_dialect, "description": DESCRIPTION, **made}


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else PUBLISHED
    path.write_text(json.dumps(schema(), indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
