"""Tunes Top Frog's bots by self-play, and writes `weights.json`. Run it with the compiled engine.

    PYTHONPATH=build/compiled .venv/bin/python scripts/tune_top_frog.py normal --players 2

`normal` climbs by an evolution strategy: weights are nudged both ways, and each nudge plays the same deals against
earlier versions of the bot. `win_model` then fits the winning chances to games between such bots. After compiling
again, `check` tries those chances on other games. The seeds come from no stream that the ladder uses.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final, cast

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

import pondside
from pondside.core.chance import SeededChance
from pondside.core.dice import Dice
from pondside.core.state import NOBODY
from pondside.games.top_frog.bot.card_value import rounds_left
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.weights import Weights
from pondside.games.top_frog.bot.win_chance import FEATURES, features
from pondside.games.top_frog.game import TopFrog
from pondside.games.top_frog.rules.score import score
from pondside.games.top_frog.rules.state import TopFrogState

Vector = NDArray[np.float64]

FILE: Final = Path(__file__).parents[1] / "src/pondside/games/top_frog/bot/weights.json"
NUDGES: Final = 40
DEALS: Final = 6
"""Each nudge plays so many deals, once each way."""
STALLING: Final = 0.5
"""The penalty for a game that reaches the round limit, where a wide win counts 1."""
SHARES: Final = (
    *("room", "_offers", "_hope", "_hat", "power", "holding"),
    *("again", "denial", "rival_", "after_", "crowd", "for_leap"),
)
"""Weights whose names hold one of these are shares or chances: they take smaller nudges, and are never negative."""
MIN_NOISE: Final = 0.6
WATCHED: Final = 0.25
"""The share of a game's rounds that the win model is fitted to."""


def rounds(game: TopFrog, policies: Sequence[Policy], seed: int) -> Iterator[TopFrogState]:
    """Plays a game, giving its one state at the start of each round and at the end."""
    state, chance, dice, begun = game.new_state(), SeededChance(seed), Dice(seed), 0
    while (actor := chance.next_actor(state)) != NOBODY:
        if state.round > begun:
            begun = state.round
            yield state
        state.apply_unchecked(actor, chance.pick(state) if actor < 0 else policies[actor].choose(state, actor, dice))
    yield state


def success(game: TopFrog, own: Policy, rival: Policy, seed: int) -> float:
    """The lead over the best rival, squashed so that it is mostly about winning."""
    seat = seed % game.players
    *_, state = rounds(game, [own if n == seat else rival for n in range(game.players)], seed)
    totals = [score(game.config.cards, state.players, n)["total"] for n in range(game.players)]
    lead = totals.pop(seat) - max(totals)
    return float(np.tanh(lead / 10)) - STALLING * (state.ending == "round_limit")


def tune_normal(game: TopFrog, start: dict[str, float], steps: int, rng: Random) -> dict[str, float]:
    names, noise = list(start), np.random.default_rng(rng.getrandbits(32))
    shares = np.array([any(part in name for part in SHARES) for name in names])
    sizes = np.where(shares, 0.1, 0.4)
    sizes[names.index("finishing")] = 1.0
    lowest = np.where(shares, 0.0, -np.inf)
    lowest[names.index("noise")] = MIN_NOISE

    def policy(values: Vector) -> Policy:
        return Policy(game.config, Weights(**dict(zip(names, np.maximum(values, lowest).tolist(), strict=True))))

    path: list[Vector] = [np.array(list(start.values()))]
    for step in range(steps):
        slope = np.zeros(len(names))
        for _ in range(NUDGES):
            nudge, rival = noise.standard_normal(len(names)), policy(rng.choice(path[len(path) // 2 :]))
            up, down = policy(path[-1] + sizes * nudge), policy(path[-1] - sizes * nudge)
            for seed in [rng.getrandbits(32) for _ in range(DEALS)]:
                slope += nudge * (success(game, up, rival, seed) - success(game, down, rival, seed))
        rate = 3 * (1 - 0.7 * step / steps)
        path.append(np.maximum(path[-1] + rate * sizes * slope / (NUDGES * DEALS), lowest))
    return dict(zip(names, np.mean(path[-steps // 4 :], axis=0).round(3).tolist(), strict=True))


def watch(game: TopFrog, policy: Policy, games: int, rng: Random) -> tuple[Vector, Vector, Vector, Vector]:
    """For some rounds of many games: each seat's signs, the rounds left, and the scores and wins that came of it."""
    seen, left, wins = [], [], []
    scores: list[list[int]] = []
    for _ in range(games):
        for state in rounds(game, [policy] * game.players, rng.getrandbits(32)):
            if not state.is_over() and rng.random() < WATCHED:
                seen.append([features(policy, state, seat) for seat in range(game.players)])
                left.append(rounds_left(state))
        new = len(seen) - len(scores)
        scores += [[score(game.config.cards, state.players, n)["total"] for n in range(game.players)]] * new
        wins += [state.returns()] * new
    return np.array(seen), np.array(left), np.array(scores, dtype=float), np.array(wins)


def fit_win_model(game: TopFrog, policy: Policy, games: int, rng: Random) -> dict[str, float]:
    """Least squares for the final scores, and then the variance of them that best explains the wins."""
    seen, left, scores, wins = watch(game, policy, games, rng)
    seen, scores = seen - seen.mean(axis=1, keepdims=True), scores - scores.mean(axis=1, keepdims=True)
    trust = 1 / np.sqrt(3 + left)[:, None]
    rows, wanted = (seen * trust[..., None]).reshape(-1, len(FEATURES)), (scores * trust).ravel()
    values = np.linalg.lstsq(rows, wanted, rcond=None)[0]
    expected = seen @ values

    def surprise(variances: Vector) -> float:
        spread = np.sqrt(variances[0] + variances[1] * left)[:, None]
        return float(-(wins * log_softmax(expected / spread, axis=1)).sum(axis=1).mean())

    variances = minimize(surprise, np.array([3.0, 1.0]), bounds=[(0.1, None)] * 2).x
    return dict(
        zip([*FEATURES, "variance", "variance_per_round"], np.round([*values, *variances], 3).tolist(), strict=True)
    )


def check(game: TopFrog, policy: Policy, games: int, rng: Random) -> None:
    """Prints the coach's chance for the move that `normal` would make, against how often that seat then won."""
    told: list[float] = []
    won: list[float] = []
    for number in range(games):
        seat, strategy = number % game.players, game.strategy()
        for state in rounds(game, [policy] * game.players, rng.getrandbits(32)):
            if not state.is_over() and rng.random() < WATCHED / 2:
                problem = strategy.search_problem(state.perspective(seat), rng)
                tries = [
                    problem.playout(problem.world(rng), problem.default_action, rng.getrandbits(32)) for _ in range(12)
                ]
                told.append(fmean(tries))
        won += [state.returns()[seat]] * (len(told) - len(won))
    bands = np.minimum(4, (np.array(told) * 5).astype(int))
    for band in np.unique(bands):
        inside = bands == band
        print(f"told {np.array(told)[inside].mean():.1%}, won {np.array(won)[inside].mean():.1%} of {inside.sum()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["normal", "win_model", "check"])
    parser.add_argument("--players", type=int, choices=range(2, 7), default=2, help="3 to 6 share their weights")
    parser.add_argument("--steps", type=int, default=50, help="for normal: each plays 480 games")
    parser.add_argument("--games", type=int, default=5000, help="for win_model and check")
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    game = cast(TopFrog, pondside.load("top_frog", arguments.players))
    count, rng = "two" if game.players == 2 else "more", Random(f"{arguments.what}/{arguments.seed}")
    everything = json.loads(FILE.read_text())
    normal = everything[count]["normal"]
    policy = Policy(game.config, Weights(**normal))
    if arguments.what == "check":
        check(game, policy, arguments.games, rng)
        return
    if arguments.what == "normal":
        everything[count]["normal"] = tune_normal(game, normal, arguments.steps, rng)
    else:
        everything[count]["win_model"] = fit_win_model(game, policy, arguments.games, rng)
    FILE.write_text(json.dumps(everything, indent=2) + "\n")


if __name__ == "__main__":
    main()
