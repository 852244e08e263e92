"""The `Runner`'s jobs for a data set: games that bots play, or that records hold."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pondside.core.encoding import Encoding
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.lab.dataset.episodes import Episode, episodes
from pondside.lab.dataset.folder import fault_of
from pondside.lab.records import read_record
from pondside.lab.runner import DIED
from pondside.lab.simulate import Simulation, cause
from pondside.names import comparable


class Converted(NamedTuple):
    source: str
    """The game's number, or the record's file."""
    episodes: Sequence[Episode] = ()
    fault: str = ""


class Wanted(NamedTuple):
    """What to take from each game."""

    encoding: int = 1
    player: str | None = None
    """With None, every seat."""

    def of(self, match: Match, names: Sequence[str]) -> list[Episode]:
        only = None if self.player is None else comparable(self.player)
        players = {seat: name for seat, name in enumerate(names) if only in (None, comparable(name))}
        return episodes(match, _encoding(match.game, self.encoding), players)


@lru_cache(maxsize=1)
def _encoding(game: Game, version: int) -> Encoding:
    return game.encoding(version)


class Played(NamedTuple):
    simulation: Simulation
    wanted: Wanted

    def outcome(self, number: int) -> Converted:
        bots, (match, error, blamed) = self.simulation.bots, self.simulation.attempt(number)
        if error is not None:
            who = "" if blamed is None else f"{bots[blamed]} failed: "
            return Converted(f"game {number}", fault=who + cause(error))
        return Converted(f"game {number}", self.wanted.of(match, [bots[bot] for bot in self.simulation.seated(number)]))

    def lost(self, number: int) -> Converted:
        return Converted(f"game {number}", fault=DIED)


class Recorded(NamedTuple):
    game: Game
    folder: Path
    files: Sequence[str]
    """Records that are known to have this game's set-up."""
    wanted: Wanted

    def outcome(self, number: int) -> Converted:
        try:
            record = read_record(self.folder / self.files[number])
            match = Match(self.game, record.names)
            match.follow(record)
        except (ValueError, OSError) as error:
            return Converted(self.files[number], fault=fault_of(error))
        return Converted(self.files[number], self.wanted.of(match, match.names))

    def lost(self, number: int) -> Converted:
        return Converted(self.files[number], fault=DIED)
