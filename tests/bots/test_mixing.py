"""Regret matching, on small games whose solutions are known."""

from random import Random

import pytest

import pondside
from pondside.bots import mixing
from pondside.core.dice import Dice
from pondside.core.perspective import Perspective
from pondside.core.sealed import SealedProblem

WORLD = pondside.load("top_frog").new_state()
"""Never looked at."""


class Table(SealedProblem):
    """Seat 0 picks a row and wins with the chance in the cell. Seat 1 picks a column, and usually the first."""

    def __init__(self, rows, trust=0.0, noise=0.0):
        super().__init__(Perspective(WORLD.game, 0, None, list(range(len(rows)))), 0)
        self.rows, self._trust, self.noise, self.worlds = rows, trust, noise, 0

    def rivals(self):
        return [1]

    def options(self, rival):
        return list(range(len(self.rows[0])))

    def trust(self):
        return self._trust

    def world(self, rng):
        self.worlds += 1
        return WORLD

    def outcome(self, world, choices, luck):
        row, column = choices[0], choices.get(1, 0)
        chance = self.rows[row][column] + self.noise * (Dice(luck + row).fraction() - 0.5)
        return [chance, 1 - chance]


def guaranteed(rows, shares):
    """What a mix wins against a rival who knows it."""
    return min(sum(share * column[row] for row, share in shares.items()) for column in zip(*rows, strict=True))


def overall(problem, tries=20, worlds=400):
    mixes = [mixing.mix(problem, Random(seed), worlds) for seed in range(tries)]
    return {row: sum(mix.get(row, 0) for mix in mixes) / tries for row in range(len(problem.rows))}


@pytest.mark.parametrize(
    ("rows", "value"),
    [
        ([[0.5, 0.0, 1.0], [1.0, 0.5, 0.0], [0.0, 1.0, 0.5]], 0.5),  # rock, paper, scissors
        ([[0.9, 0.3], [0.2, 0.6]], 0.48),
    ],
)
def test_a_rival_who_knows_the_mix_gains_next_to_nothing(rows, value):
    assert max(map(min, rows)) < value - 0.15, "any one move can be punished"
    assert guaranteed(rows, overall(Table(rows))) == pytest.approx(value, abs=0.04)


def test_a_move_that_is_always_worse_is_never_made_despite_noise():
    rows = [[0.3, 0.1], [0.9, 0.3], [0.2, 0.6]]
    assert overall(Table(rows, noise=0.3), tries=5)[0] == 0


def test_a_trusted_habit_is_punished():
    assert mixing.mix(Table([[0.2, 0.6], [0.9, 0.3]], trust=1.0), Random(0), 50) == {1: 1.0}


def test_moves_are_drawn_from_the_mix():
    problem = Table([[1.0, 0.0], [0.0, 1.0]])
    assert 12 <= sum(mixing.draw(problem, Random(seed), 60) for seed in range(40)) <= 28


def test_the_budget_counts_worlds_and_a_hurry_cuts_it_short():
    calm, hurried = Table([[1.0, 0.0], [0.0, 1.0]]), Table([[1.0, 0.0], [0.0, 1.0]])
    mixing.mix(calm, Random(0), 30)
    assert sum(mixing.mix(hurried, Random(0), 30, hurry=lambda: True).values()) == pytest.approx(1)
    assert (calm.worlds, hurried.worlds) == (30, 1)
