"""Finds the records in a folder that can share a data set: those of one game, player count, options and card set."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pondside.core.game import Game
from pondside.games import restore
from pondside.lab.records import read_record


class Survey(NamedTuple):
    game: Game | None
    """None if no record suits."""
    files: list[str]
    faults: dict[str, str]
    """Why each of the other files can't go with them."""


def survey(folder: Path, kind: type[Game], players: int | None) -> Survey:
    """Takes the commonest set-up of this game and player count. No record's actions are checked yet."""
    written: dict[str, Game] = {}
    games: dict[str, Game] = {}
    files: dict[Game, list[str]] = {}
    faults = {}
    for name in _record_files(folder):
        try:
            record = read_record(folder / name)
            key = json.dumps([record.game, record.rules_version, record.players, record.options, record.cards])
            if key not in written:  # equal set-ups can be written differently, as when an option is left out
                game = restore(replace(record, names=[], actions=[], winners=None)).game
                written[key] = games.setdefault(json.dumps([game.name, game.players, game.settings()]), game)
        except (ValueError, OSError) as error:
            faults[name] = fault_of(error)
        else:
            files.setdefault(written[key], []).append(name)
    suitable = [game for game in files if isinstance(game, kind) and players in (None, game.players)]
    chosen = max(suitable, key=lambda game: len(files[game]), default=None)
    for game in files.keys() - {chosen}:
        faults |= dict.fromkeys(files[game], _difference(game, kind, chosen.players if chosen else players, chosen))
    return Survey(chosen, files[chosen] if chosen else [], dict(sorted(faults.items())))


def _record_files(folder: Path) -> list[str]:
    """Hidden files are passed over, such as the ._ files that macOS leaves beside real ones."""
    found = (path.relative_to(folder) for path in folder.rglob("*.[jJ][sS][oO][nN]") if path.is_file())
    return sorted(path.as_posix() for path in found if not any(part.startswith(".") for part in path.parts))


def _difference(game: Game, kind: type[Game], players: int | None, usual: Game | None) -> str:
    if not isinstance(game, kind):
        return f"it is a game of {game.about['title']}, not {kind.about['title']}"
    if usual is None or game.players != players:
        return f"it has {game.players} players, not {players}"
    for option, value in game.options.items():
        if value != usual.options[option]:
            return f"it has {option}={value}, not {option}={usual.options[option]}"
    return "it has another card set"


def fault_of(error: ValueError | OSError) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
