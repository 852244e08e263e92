"""Reads the master's weights: those that come with a game, or a file from `pondside train`."""

from functools import lru_cache
from pathlib import Path
from typing import Final

from pondside.core.bot import Strategy
from pondside.core.game import Game
from pondside.core.learning import LearnedPolicy, LearningProblem
from pondside.core.network import Network
from pondside.core.tensors import Tensor, unpacked

MAX_BYTES: Final = 2_000_000

_shipped: dict[str, Network] = {}


def learned_policy(game: Game, strategy: Strategy, path: str | None = None) -> LearnedPolicy | None:
    """None for a game that describes nothing to learn from. Raises ValueError for a file that doesn't fit the game."""
    problem = strategy.learning_problem()
    if problem is None:
        if path is not None:
            raise ValueError(f"{game.about['title']} has no features to learn from, so it takes no weights")
        return None
    if path is None:
        if game.name not in _shipped:
            _shipped[game.name] = network(problem.shipped(), game, problem)
        return LearnedPolicy(problem, _shipped[game.name])
    try:
        return LearnedPolicy(problem, network(read(path), game, problem))
    except ValueError as error:
        raise ValueError(f"can't use the weights in {path}: {error}") from None


def read(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(error.strerror or str(error)) from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES:,} bytes")
    return data


def network(data: bytes, game: Game, problem: LearningProblem) -> Network:
    return _network(data, game.name, problem.version, problem.position_size, problem.move_size)


@lru_cache(maxsize=32)
def _network(data: bytes, game: str, version: int, position_size: int, move_size: int) -> Network:
    return Network(tensors_for(data, game, version), position_size, move_size)


def tensors_for(data: bytes, game: str, version: int) -> dict[str, Tensor]:
    tensors, notes = unpacked(data)
    if notes.get("game") != game:
        raise ValueError(f"they were trained for {notes.get('game', 'no game')}, not {game}")
    if notes.get("features") != str(version):
        raise ValueError("they were trained with another version of Pondside, whose features differ")
    return tensors
