"""The card set of a table, as it is stored and as the lobby describes it."""

import hashlib
import io
import json
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, NotRequired, TypedDict
from zipfile import ZipFile, ZipInfo

from pondside.core.errors import not_one_of
from pondside.core.game import Rows
from pondside.games import find, load
from pondside.i18n import Words, say
from pondside.tables.refusal import Refusal


class CardSummary(TypedDict):
    name: Words
    counts: dict[str, int]
    """The cards of each type of row."""
    players: list[int]
    """The player counts that it is big enough for."""
    warnings: list[str]
    shipped: NotRequired[str]
    """For a set that comes with the game, the name that `choose_cards` takes."""
    pictures: NotRequired[str]
    """The address of a zip archive of the set's pictures, which have the names that the catalogue gives as `image`."""


class OwnCards(TypedDict):
    rows: str
    """As JSON, which costs nothing to copy with each change of the set-up."""
    summary: CardSummary


class Album(NamedTuple):
    """A set's pictures as one zip archive. A page fetches them all at once, so no request tells of a secret card."""

    key: str
    """A digest of the data."""
    data: bytes


class UploadedCards(OwnCards):
    album: NotRequired[Album]


def album_of(pictures: Mapping[str, bytes]) -> Album:
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, picture in sorted(pictures.items()):
            archive.writestr(ZipInfo(name), picture)
    return Album(hashlib.sha256(file.getvalue()).hexdigest()[:32], file.getvalue())


def album_address(key: str) -> str:
    return f"pictures/{key}.zip"


def album_key(cards: OwnCards | None) -> str | None:
    address = cards and cards["summary"].get("pictures")
    return address.removeprefix("pictures/").removesuffix(".zip") if address else None


def as_shown(summary: CardSummary) -> CardSummary:
    """A summary is stored as JSON, so the name that we give to a set without one has lost its key."""
    unnamed = say("upload-unnamed-set")
    return {**summary, "name": unnamed} if summary["name"] == unnamed else summary


def own_cards(rows: Rows, name: str, players: list[int], warnings: list[str]) -> OwnCards:
    counts = Counter[str]()
    for row in rows:
        counts[row["type"]] += int(row.get("copies", 1))
    summary = CardSummary(name=name, counts=dict(counts), players=players, warnings=warnings)
    return OwnCards(rows=json.dumps(rows), summary=summary)


@cache
def shipped_cards(game: str, name: str) -> OwnCards | None:
    """None for the default set. Another is stored whole, so that a later release can't change a table's cards."""
    kind = find(game)
    titles = {about["name"]: about["title"] for about in kind.card_sets}
    if name not in titles:
        raise Refusal("malformed", not_one_of("card set", name, list(titles)))
    if name == kind.card_sets[0]["name"]:
        return None
    players = list(range(kind.about["min_players"], kind.about["max_players"] + 1))
    cards = own_cards(load(game, cards=name).card_rows() or [], titles[name], players, [])
    cards["summary"]["shipped"] = name
    return cards
