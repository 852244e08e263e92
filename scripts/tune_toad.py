"""Tunes Toad's bots by self-play, and prints the numbers for weights.py and search.py in games/toad/bot.

Run it on the compiled engine: PYTHONPATH=build/compiled .venv/bin/python scripts/tune_toad.py
"""

import argparse
from collections.abc import Iterator
from itertools import product
from typing import Final, cast

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

import pondside
from pondside.core.dice import Dice
from pondside.games.toad.bot.hand_value import HandEvaluator
from pondside.games.toad.bot.policy import finish_hand
from pondside.games.toad.bot.search import FIRST_TURN, STEEPNESS, game_chance
from pondside.games.toad.bot.weights import TUNED, Weights
from pondside.games.toad.notation import PACK
from pondside.games.toad.rules import ToadState

Vector = NDArray[np.float64]

TELLINGS: Final = ("default", "totton")
STEPS: Final = {
    "toad_now": 0.15,
    "maximus": 0.25,
    "row_stays": 0.1,
    "turned_up": 0.25,
    "spot_short": 0.004,
    "spot_over": 0.005,
    "card_held": 0.02,
    "colour_done": 0.07,
    "pair_open": 0.1,
    "colour_near": 0.05,
    "both_near": 0.1,
    "draw_gain": 0.25,
    "drawing": 0.06,
}
"""How far each weight is nudged."""


def evaluator_with(values: Vector) -> HandEvaluator:
    weights = Weights()
    for name, value in zip(STEPS, values, strict=True):
        setattr(weights, name, float(value))
    return HandEvaluator(weights, list(range(PACK)))


def deal(state: ToadState, dice: Dice) -> ToadState:
    while state.first_due() == pondside.CHANCE:
        state.apply_unchecked(pondside.CHANCE, state.random_outcome(dice))
    return state


def hands(count: int, dice: Dice) -> Iterator[tuple[ToadState, int]]:
    """Dealt hands of two players who could each take a life back, with the luck for playing them."""
    games = [pondside.load("toad", 2, preset=telling, lives=4) for telling in TELLINGS]
    for number in range(count):
        state = deal(cast(ToadState, games[number % 2].new_state()), dice)
        state.lives = [2, 2]
        yield state, dice.below(1 << 30)


def lead(dealt: list[tuple[ToadState, int]], one: HandEvaluator, other: HandEvaluator) -> float:
    """By how many lives a hand one beats the other, when each plays both sides of every deal."""
    total = 0
    for (start, luck), seat in product(dealt, (0, 1)):
        state = start.clone()
        finish_hand(state, 1, [other, one] if seat else [one, other], luck)
        total += state.lives[seat] - state.lives[1 - seat]
    return total / len(dealt) / 2


def tune_weights(rounds: int, dice: Dice, rng: np.random.Generator) -> Vector:
    """Simultaneous perturbation: two opposite nudges play each other, and the weights follow the winner."""
    values, steps = np.array([getattr(TUNED, name) for name in STEPS]), np.array(list(STEPS.values()))
    path, dealt = [], list(hands(10_000, dice))
    for _ in range(rounds):
        nudge = steps * rng.choice([-1, 1], len(steps))
        some = [(dealt[n][0], dice.below(1 << 30)) for n in rng.integers(len(dealt), size=500)]
        values = values + 2 * lead(some, evaluator_with(values + nudge), evaluator_with(values - nudge)) * nudge
        path.append(values)
    return cast(Vector, np.mean(path[rounds // 2 :], axis=0))


def fit_game_chance(games: int, player: HandEvaluator, dice: Dice) -> Vector:
    """The numbers that best foretell the winner from between two hands, by log loss."""
    seen: dict[tuple[tuple[int, ...], int, int], int] = {}
    for telling, players, lives in product(TELLINGS, (2, 2, 3, 4), (3, 3, 5)):
        game = pondside.load("toad", players, preset=telling, lives=lives)
        for _ in range(games):
            state, positions = cast(ToadState, game.new_state()), []
            while not state.is_over():
                deal(state, dice)
                positions.append((tuple(state.lives), state.turn))
                finish_hand(state, state.hand_number, [player] * players, dice.below(1 << 30))
            for position in positions:
                seen[*position, state.turn] = seen.get((*position, state.turn), 0) + 1

    def loss(numbers: Vector) -> float:
        chances = [game_chance(list(lives), first, winner, *map(float, numbers)) for lives, first, winner in seen]
        return float(-np.log(chances) @ list(seen.values()))

    return cast(Vector, minimize(loss, [STEEPNESS, FIRST_TURN], method="Nelder-Mead", options={"xatol": 0.005}).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="of 1,000 hands each")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dice = Dice(arguments.seed)
    values = tune_weights(max(arguments.rounds, 1), dice, np.random.default_rng(arguments.seed))
    for name, value in zip(STEPS, values, strict=True):
        print(f"{name} = {value:.3f}")
    gain = lead(list(hands(10_000, dice)), evaluator_with(values), HandEvaluator(TUNED, list(range(PACK))))
    print(f"They lead the present weights by {gain:.3f} lives a hand, in 20,000 fresh hands.")
    print("STEEPNESS = {:.2f}, FIRST_TURN = {:.2f}".format(*fit_game_chance(200, evaluator_with(values), dice)))


if __name__ == "__main__":
    main()
