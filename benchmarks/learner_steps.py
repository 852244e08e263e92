"""A learner's steps a second against random opponents, as ratios to the same in RLCard's UNO.

All contenders take turns in short slices of one run, and are timed by CPU time. A step is one choice of the learner's,
with the opponents' moves that follow, and the next observation and mask. The learner picks a random legal action, and
that is timed too. Ours is `make_vec`, whose steps that only reset don't count. RLCard has no batches, so its
environments are stepped one by one.
"""

import argparse
import random
from functools import partial
from typing import Any

import numpy as np
import rlcard

from pondside.adapters.gymnasium import make_vec
from pondside.core.native import is_compiled
from pondside.games import GAMES
from speed import Work, rates, report

YARDSTICK = "RLCard's UNO"


class Ours:
    def __init__(self, name: str, envs: int, players: int, encoding: int) -> None:
        self._tables = make_vec(name, envs, players, "random", encoding=encoding, on_illegal="raise")
        self._rng = np.random.default_rng(0)
        self._masks = self._tables.reset(seed=0)[1]["action_mask"]
        self._live = envs

    def __call__(self) -> int:
        legal, counts = np.flatnonzero(self._masks), self._masks.sum(axis=1)
        actions = legal[counts.cumsum() - counts + self._rng.integers(counts)] % self._masks.shape[1]
        _, _, terminated, truncated, info = self._tables.step(actions)
        steps, self._live = self._live, int((~(terminated | truncated)).sum())
        self._masks = info["action_mask"]
        return steps


def uno_game(table: Any) -> int:
    """The learner has seat 0. Its forced moves count as steps, though ours don't."""
    (seen, player), steps = table.reset(), 0
    while not table.is_over():
        steps += player == 0
        legal = list(seen["legal_actions"])
        seen, player = table.step(legal[int(random.random() * len(legal))])
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), help="default: all")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--slice", type=float, default=0.1, metavar="SECONDS")
    given = parser.parse_args()
    random.seed(0)
    print(f"The engine is {'compiled' if is_compiled() else 'INTERPRETED'}. Medians of {given.rounds} rounds.")
    for players in given.players:
        uno = rlcard.make("uno", {"seed": 0})
        uno.game.configure({"game_num_players": players})  # which `make` doesn't pass on
        contenders: dict[str, Work] = {YARDSTICK: partial(uno_game, uno)}
        for name in given.games:
            contenders |= {f"{name}, encoding {n}": Ours(name, given.envs, players, n) for n in (1, 2)}
        report(f"{players} players", rates(contenders, given.rounds, given.slice), [YARDSTICK])


if __name__ == "__main__":
    main()
