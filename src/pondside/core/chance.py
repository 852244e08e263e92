"""Picks chance outcomes on behalf of whoever drives a game."""

from random import Random

from pondside.core.native import mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import State, outcome_at, ways


def pick(state: State, rng: Random) -> int:
    """One of the due chance outcomes, each with its true probability."""
    weights = state.chance_weights()
    total = ways(weights)
    if not total:
        raise ValueError("chance has no outcome here")
    bits = total.bit_length()
    ticket = rng.getrandbits(bits)
    while ticket >= total:  # not `randrange`, whose method may change with Python, and seeded games with it
        ticket = rng.getrandbits(bits)
    return outcome_at(weights, ticket)


@mypyc_attr(allow_interpreted_subclasses=True)
class SeededChance:
    """Repeatable luck for one game.

    Each shuffle, and the races, have a stream of their own. So two games with one seed get the same deals,
    however differently they are played.
    """

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._streams: dict[str, Random] = {}
        self._order: list[int] = []

    def next_actor(self, state: State) -> int:
        """Whom to ask next, or `NOBODY`. Seats that are due together are asked in an order drawn once for the game.

        In seat order the low seats would always be first to a public step, such as Top Frog's gnat spend.
        """
        first = state.first_due()
        if first < 0:
            return first
        for seat in self._order or self.order(state.game.players):
            if state.is_due(seat):
                return seat
        return first

    def order(self, players: int) -> list[int]:
        if not self._order:
            self._order = Random(f"{self._seed}/order").sample(range(players), players)
        return self._order

    def pick(self, state: State) -> int:
        purpose = state.chance_purpose()
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._seed}/{purpose}")
        return pick(state, self._streams[purpose])

    def play(self, state: State, actions: list[tuple[int, int]]) -> int:
        """Act for as long as chance is due, adding to `actions`. Gives the first seat that is then due, or `NOBODY`."""
        while (actor := state.first_due()) == CHANCE:
            outcome = self.pick(state)
            state.apply_unchecked(CHANCE, outcome, None)
            actions.append((CHANCE, outcome))
        return actor
