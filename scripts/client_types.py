"""Writes `web/src/protocol.d.ts` from the Python types of messages, views, events and moves."""

import json
import typing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from client import WEB, npm


class Untitled(GenerateJsonSchema):
    """A title on a field would make it a named type."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema() -> dict[str, Any]:
    # Before Python 3.12 pydantic reads only this TypedDict, which the engine can't import.
    vars(typing)["TypedDict"] = typing_extensions.TypedDict
    from pondside.core.game import Move
    from pondside.games import GAMES
    from pondside.protocol.replies import FileAnswer, Message
    from pondside.protocol.requests import Request

    roots = {"message": Message, "request": Request, "move": Move, "file_answer": FileAnswer}
    for name, game in GAMES.items():
        roots |= {f"{name}_{part.lower()}": kind for part, kind in game.wire_types.items()}
    protocol = vars(typing)["TypedDict"]("Protocol", roots)
    return TypeAdapter(protocol).json_schema(schema_generator=Untitled)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder) / "protocol.json"
        path.write_text(json.dumps(schema()))
        output = WEB / "src" / "protocol.d.ts"
        npm("exec", "--no", "--", "json2ts", str(path), str(output), "--no-additionalProperties", "--maxItems=-1")
