"""Picks chance outcomes on behalf of whoever drives a game."""

from random import Random

from pondside.core.native import mypyc_attr
from pondside.core.state import State, outcome_at, ways


def pick(state: State, rng: Random) -> int:
    """One of the due chance outcomes, each with its true probability."""
    weights = state.chance_weights()
    return outcome_at(weights, rng.randrange(ways(weights)))


@mypyc_attr(allow_interpreted_subclasses=True)
class SeededChance:
    """Repeatable luck for one game.

    Each shuffle, and the races, have a stream of their own. So two games with one seed get the same deals,
    however differently they are played.
    """

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._streams: dict[str, Random] = {}

    def pick(self, state: State) -> int:
        purpose = state.chance_purpose()
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._seed}/{purpose}")
        return pick(state, self._streams[purpose])
