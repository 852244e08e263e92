"""The registry of games."""

from typing import Final

from pondside.core.errors import BadRecord, not_one_of
from pondside.core.events import Log
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.record import Record
from pondside.games.king_toad.game import KingToad
from pondside.games.toad.game import Toad
from pondside.games.top_frog.game import TopFrog
from pondside.i18n import reason_of, say

GAMES: Final[dict[str, type[Game]]] = {game.about["name"]: game for game in (KingToad, Toad, TopFrog)}


def find(name: str) -> type[Game]:
    """The class of the game with this name, or a ValueError that lists the games."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(not_one_of("game", name, GAMES))
    return GAMES[name]


def load(name: str, players: int = 2, **options: object) -> Game:
    """A game by name. A ValueError names a bad game, player count or option."""
    return find(name)(players, options)


def restore(record: Record, log: Log = None) -> Match:
    """Replay a record, adding its events to `log`. Raises `BadRecord` with the step and the cause."""
    try:
        kind = find(record.game)
        if record.rules_version != kind.rules_version:
            title, version = say(f"{record.game}-title"), str(record.rules_version)
            raise ValueError(say("upload-record-other-rules", game=title, version=version, ours=kind.rules_version))
        cards = {} if record.cards is None else {"cards": record.cards}
        match = Match(kind(record.players, {**record.options, **cards}), record.names)
    except ValueError as error:
        raise BadRecord(reason_of(error)) from None
    match.follow(record, log)
    return match
