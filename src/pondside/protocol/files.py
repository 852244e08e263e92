"""Answers a player's file: a record to replay or review, or a card set to check.

This is slow work, so it is done away from the tables. The card-set code is loaded only when a card set comes.
"""

from collections.abc import Callable
from dataclasses import asdict
from typing import Final, cast

from pondside.bots.coach import TABLE_LEVEL, Review, review
from pondside.core.record import Record
from pondside.core.words import first_unprintable
from pondside.games import GAMES, load, restore
from pondside.i18n import Phrase, Words, reason_of, say
from pondside.names import cleaned
from pondside.protocol.limits import MAX_CARD_SET
from pondside.protocol.replay import Replay, checked_record, replay
from pondside.protocol.replies import Faults, FileFault
from pondside.tables.card_sets import UploadedCards, album_address, album_of, own_cards

REVIEWING: Final = 10.0
"""The seconds of CPU time after which a review stops searching."""
MOST_WARNINGS: Final = 20
MAX_FILE_NAME: Final = 60


def faults(*messages: Words) -> Faults:
    """Those of a whole file."""
    return Faults(faults=[FileFault(row=None, column="", message=message, suggestion="") for message in messages])


def _faults_of_record(error: ValueError) -> Faults:
    """What has no phrase of its own is technical, and follows a sentence that says that the record is unfit."""
    reason = reason_of(error)
    if isinstance(reason, Phrase):
        return faults(reason)
    first, *others = reason.splitlines()
    return faults(say("upload-record-unfit", detail=first), *others)


def record_name(record: Record, game_id: str) -> str:
    """What a game's record is called as a download."""
    return f"{record.game}-{''.join(filter(str.isalnum, game_id))[:6]}.json"


def replay_of(record: bytes) -> Replay | Faults:
    try:
        return replay(checked_record(record))
    except ValueError as error:
        return _faults_of_record(error)


def review_of(record: bytes, seat: int, budget: Callable[[float], Callable[[], float]]) -> Review | Faults:
    """`budget(seconds)` starts a clock, and gives a function that says what share of those seconds is spent."""
    try:
        return review(restore(checked_record(record)), seat, spent=budget(REVIEWING), level=TABLE_LEVEL)
    except ValueError as error:
        return _faults_of_record(error)


def cards_in(file: bytes, name: str, is_from_own_page: bool = False) -> UploadedCards | Faults:
    """A page that runs the tables itself has encoded the pictures already."""
    from pondside import cardsets
    from pondside.cardsets import reading

    try:
        (rows, players, warnings), pictures = reading.examine(
            file, reading.as_they_are if is_from_own_page else reading.for_screens
        )
    except cardsets.BadCardSet as error:
        return Faults(faults=[cast(FileFault, asdict(fault)) for fault in error.faults])
    except ValueError as error:
        return faults(*str(error).splitlines())
    notes = [str(warning) for warning in warnings[:MOST_WARNINGS]]
    if len(warnings) > MOST_WARNINGS:
        notes.append(f"and {len(warnings) - MOST_WARNINGS} more, which `pondside cards check` lists")
    shown = "".join(letter for letter in cleaned(name) if not first_unprintable(letter))[:MAX_FILE_NAME]
    cards = cast(UploadedCards, own_cards(rows, shown or say("upload-unnamed-set"), players, notes))
    if pictures:
        cards["album"] = album = album_of({name: picture.data for name, picture in pictures.items()})
        cards["summary"]["pictures"] = album_address(album.key)
        if len(album.data) > MAX_CARD_SET:
            return faults(say("upload-shrunk-over-bytes", most=MAX_CARD_SET))
    return cards


def our_cards(ending: str) -> bytes:
    """The set that ships, as a ".csv" or ".xlsx" file to edit."""
    from pondside import cardsets

    (name,) = (name for name, game in GAMES.items() if game.takes_card_sets)
    return cardsets.export(load(name).card_rows() or [], ending)
