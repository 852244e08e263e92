"""Solves small variants of King Toad and Toad with OpenSpiel's CFR, and prints their exact exploitability as it falls.

It needs the openspiel extra. Name the variants to solve, or none for all of them: python examples/cfr.py king_toad_5
"""

import sys
import time
from collections.abc import Iterator
from typing import Any

import pyspiel

import pondside.adapters.openspiel  # noqa: F401 (this registers the games)

VARIANTS = {
    "king_toad_5": "pondside_king_toad(copies=1,hand_size=2,tokens_to_win=1,starter=0,max_steps=14)",
    "king_toad_10": "pondside_king_toad(copies=2,hand_size=2,tokens_to_win=1,starter=0,max_steps=12)",
    "toad_4": "pondside_toad(pack_size=4,hand_size=1,row_size=0,lives=1,turn_limit=1)",
    "toad_6": "pondside_toad(pack_size=6,hand_size=1,row_size=0,lives=1,turn_limit=1)",
}
CHECKS = (1, 3, 10, 30, 100)


def cached(variant: str) -> Any:
    """`cached_tree` asks the Python game about each position only once, so that later passes stay in C++."""
    return pyspiel.load_game(f"cached_tree(game={VARIANTS[variant]})")


def curve(game: Any, checks: tuple[int, ...] = CHECKS) -> Iterator[tuple[int, float]]:
    """The exploitability of the average policy after each of these numbers of iterations."""
    solver = pyspiel.CFRSolver(game)
    for iteration in range(1, checks[-1] + 1):
        solver.evaluate_and_update_policy()
        if iteration in checks:
            yield iteration, pyspiel.exploitability(game, solver.average_policy())


def main(variants: list[str]) -> None:
    for variant in variants:
        if variant not in VARIANTS:
            sys.exit(f"unknown variant {variant!r}; choose from {', '.join(VARIANTS)}")
        print(variant)
        began = time.process_time()
        for iteration, exploitability in curve(cached(variant)):
            print(f"{iteration:>6} iterations  {exploitability:.5f}  {time.process_time() - began:5.1f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(VARIANTS))
