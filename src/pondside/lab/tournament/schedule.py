"""Who plays whom in a tournament, and on which deal."""

from collections.abc import Sequence
from itertools import count
from math import comb, gcd, isqrt
from random import Random
from typing import NamedTuple

from pondside.core.game import Game
from pondside.core.match import MAX_STEPS
from pondside.lab.simulate import Outcome, Simulation


class Paired(Simulation):
    """Each deal is played once for each seat, so that every bot gets every seat's luck."""

    def deal(self, number: int) -> int:
        return number // len(self.bots)


class Tournament(NamedTuple):
    """A job for the `Runner`. Each deal has a line-up of its own, and the line-ups take turns."""

    game: Game
    bots: Sequence[str]
    seed: int = 0
    max_steps: int = MAX_STEPS

    def lineup(self, deal: int) -> list[int]:
        """The bots that play a deal, in their order round the table. With too few, some get several seats."""
        bots = len(self.bots)
        each, spare = divmod(self.game.players, bots)
        choices = comb(bots, spare)
        seated = [*range(bots)] * each + _combination(bots, spare, deal * _stride(choices) % choices)
        Random(f"{self.seed}/{deal}/line-up").shuffle(seated)
        return seated

    def table(self, number: int) -> Simulation:
        """What plays the game of this number."""
        names = [self.bots[bot] for bot in self.lineup(number // self.game.players)]
        return Paired(self.game, names, self.seed, self.max_steps)

    def outcome(self, number: int) -> Outcome:
        """Its lists are in the order of the line-up."""
        return self.table(number).outcome(number)

    def lost(self, number: int) -> Outcome:
        return self.table(number).lost(number)


def _stride(choices: int) -> int:
    """A step that visits every choice once before it repeats. By the golden ratio, a short run is well spread too."""
    return next(step for step in count((isqrt(5 * choices**2) - choices) // 2) if gcd(step, choices) == 1)


def _combination(items: int, size: int, place: int) -> list[int]:
    """The one at this place in `itertools.combinations`, which may be too long to list.

    >>> [_combination(4, 2, place) for place in range(6)]
    [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]
    """
    chosen: list[int] = []
    for item in range(items):
        if len(chosen) == size:
            break
        with_it = comb(items - item - 1, size - len(chosen) - 1)
        if place < with_it:
            chosen.append(item)
        else:
            place -= with_it
    return chosen
