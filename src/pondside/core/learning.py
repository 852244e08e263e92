"""What a game supplies so that `master` can learn it, and the player that a trained network makes of that."""

from __future__ import annotations

from abc import ABC, abstractmethod
from math import exp, log
from typing import Final, final

from pondside.core.dice import Dice
from pondside.core.layers import ONE
from pondside.core.native import i64, mypyc_attr
from pondside.core.network import Network
from pondside.core.state import State

SCORE: Final = 0.01
"""The winning chance that a score of 1 stands for in an even game."""
LARGEST: Final = 3.96
"""A feature is cut off at about this size, so that it fits a byte."""


@final
class Sheet:
    """Features, written one after another as signed bytes. They begin as zeros.

    >>> sheet = Sheet(6)
    >>> sheet.put(-0.5), sheet.flag(True), sheet.one_of(2, 3), sheet.put(1000)
    (None, None, None, None)
    >>> memoryview(sheet.data).cast("b").tolist()
    [-16, 32, 0, 0, 32, 127]
    """

    def __init__(self, size: i64) -> None:
        self.data = bytearray(size)
        self.at: i64 = 0

    def put(self, value: float) -> None:
        """A number that is mostly between -2 and 2."""
        kept = LARGEST if value > LARGEST else -LARGEST if value < -LARGEST else value
        self.data[self.at] = int(kept * ONE + 256.5) & 255
        self.at += 1

    def flag(self, holds: bool) -> None:
        self.data[self.at] = ONE if holds else 0
        self.at += 1

    def one_of(self, which: i64, among: i64) -> None:
        """So many flags, of which one is set, or none if `which` isn't among them."""
        if 0 <= which < among:
            self.data[self.at + which] = ONE
        self.at += among

    def liking(self, behind: float) -> None:
        """A move's first feature: how far the heuristic puts it behind the best, where 1 is a clear difference."""
        self.put(-log(1 + behind))

    def go_to(self, place: i64) -> None:
        """Leave zeros up to here."""
        assert place >= self.at, "the features before this place have overrun it"
        self.at = place


def feature(data: bytes, place: int) -> float:
    """What a `Sheet` has at this place.

    >>> feature(bytes([0, 240]), 1)
    -0.5
    """
    return ((data[place] ^ 128) - 128) / ONE


@mypyc_attr(allow_interpreted_subclasses=True)
class LearningProblem(ABC):
    """One game as numbers. It takes true states, for speed, but reads only what the given seat may know."""

    def __init__(self, version: int, position_size: int, move_size: int) -> None:
        self.version = version
        """Raised whenever a feature changes, since weights fit only the features that they were trained on."""
        self.position_size: i64 = position_size
        self.move_size: i64 = move_size
        self.worlds = 0
        """How many worlds `master` searches."""
        self.reach = 7.0
        """A move whose score is this far below the best isn't searched."""
        self.trust = 0.0
        """What a winning chance of 1 adds to a move's score, after a very long search."""
        self.half_trust = 1
        """After so many worlds it gains half of that."""
        self.temperature = 1.0
        """In play, a sealed choice is drawn from the scores divided by this."""

    @abstractmethod
    def shipped(self) -> bytes:
        """The file of weights that comes with the game."""

    def moves(self, state: State, seat: int) -> list[int]:
        """The legal moves that are worth a thought: one at least."""
        return state.seat_actions(seat)

    @abstractmethod
    def describe(self, state: State, seat: int, moves: list[int], position: Sheet, rows: Sheet) -> None:
        """Write the position's features, and a row for each of the moves. Each row begins with its `liking`."""

    @abstractmethod
    def usual(self, state: State, seat: int, dice: Dice) -> int:
        """The move that `normal` would make."""

    def habit(self, state: State, seat: int, dice: Dice) -> int:
        """The move of a simple rule that a person might hit on, and that training should teach an answer to."""
        return self.usual(state, seat, dice)

    def is_sealed(self, state: State) -> bool:
        """Whether rivals would gain by foreseeing the due choice, so that it must be mixed."""
        return False

    def lead(self, position: bytes) -> float:
        """How far ahead a position's features put the seat. Each change in it is a reward, which teaches at once."""
        return 0.0

    def leads(self, state: State) -> list[float]:
        """How far ahead each seat has ended a game, on the same scale. A clear win is about 1."""
        return [2 * share - 1 for share in state.returns()]


@final
class LearnedPolicy:
    """Plays any seat by a network alone, straight on a state."""

    def __init__(self, problem: LearningProblem, network: Network) -> None:
        self.problem = problem
        self.network = network

    def features(self, state: State, seat: int, moves: list[int]) -> tuple[bytes, bytes]:
        """Of the position, and of the moves."""
        problem = self.problem
        position, rows = Sheet(problem.position_size), Sheet(len(moves) * problem.move_size)
        problem.describe(state, seat, moves, position, rows)
        return bytes(position.data), bytes(rows.data)

    def scores(self, state: State, seat: int, moves: list[int]) -> list[float]:
        position, rows = self.features(state, seat, moves)
        return self.network.scores(position, rows)

    def choose(self, state: State, seat: int, dice: Dice) -> int:
        """A move for a seat that is due."""
        return self.choose_at(state, seat, dice.fraction())

    def choose_at(self, state: State, seat: int, fraction: float) -> int:
        """`choose`, where a mixed choice is settled by a number from 0 to 1."""
        moves = self.problem.moves(state, seat)
        if len(moves) == 1:
            return moves[0]
        return moves[self.pick(state, self.scores(state, seat, moves), fraction)]

    def pick(self, state: State, scores: list[float], fraction: float) -> int:
        """The place of the best score, or for a sealed choice one drawn by the scores."""
        if self.problem.is_sealed(state):
            return drawn(shares(scores, self.problem.temperature), fraction)
        return scores.index(max(scores))

    def chance(self, state: State, seat: int) -> float:
        """Of winning the whole game, as far as the seat knows."""
        return self.network.chance(self.features(state, seat, [])[0])

    def chances(self, state: State) -> list[float]:
        """Each seat's, made to add up to 1. Together they rest on every seat's secrets."""
        if state.is_over():
            return state.returns()
        return scaled([self.chance(state, seat) for seat in range(state.game.players)])


def shares(scores: list[float], temperature: float) -> list[float]:
    """How often to make each move.

    >>> shares([0.0, log(3)], 1.0)
    [0.25, 0.75]
    """
    best = scores[0]
    for score in scores:
        best = score if score > best else best
    return scaled([exp((score - best) / temperature) for score in scores])


def scaled(weights: list[float]) -> list[float]:
    """The weights made to add up to 1; none if they are all 0."""
    whole = 0.0
    for weight in weights:
        whole += weight
    return [weight / whole for weight in weights] if whole > 0 else []


def drawn(odds: list[float], fraction: float) -> int:
    """The place whose share holds a number from 0 to 1."""
    for place, share in enumerate(odds):
        fraction -= share
        if fraction < 0:
            return place
    return odds.index(max(odds))
