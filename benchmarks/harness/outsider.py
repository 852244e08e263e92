"""OpenSpiel's own information-set MCTS as an opponent, with a number of simulations."""

import time
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import pondside
from pondside.adapters.openspiel import load_game
from pondside.core.chance import SeededChance
from pondside.core.dice import Dice

EXPLORATION = 0.7
"""UCT's usual constant, for returns from 0 to 1."""


class QuickRollouts(RandomRolloutEvaluator):  # type: ignore[misc]
    """The same random rollouts, played by our engine. OpenSpiel's own loop is many times slower."""

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self._dice = dice

    def evaluate(self, state: Any) -> list[float]:
        world: pondside.State = state.engine.clone()
        world.play_out(self._dice, state.steps_left)
        return world.returns() if world.is_over() else [1 / state.num_players()] * state.num_players()


@dataclass
class Thought:
    """The CPU time that one side has spent on its real choices."""

    seconds: float = 0.0
    choices: int = 0

    def mean(self) -> float:
        return self.seconds / max(1, self.choices)


class Duel:
    """Two-player games, in which the outsider gets so many simulations for each choice."""

    def __init__(self, name: str, level: str, seed: int, simulations: int, **options: Any) -> None:
        self._game, self._level, self._seed = load_game(name, 2, **options), level, seed
        self._simulations = simulations
        self.ours, self.theirs = Thought(), Thought()

    def play(self, deal: int, seat: int) -> float:
        """Our bot's share of the win."""
        seed = f"{self._seed}/{deal}"
        bot, rng = pondside.make_bot(self._level, self._game.engine, seed), Random(seed)
        state, chance = self._game.new_initial_state(), SeededChance(seed)
        while not state.is_terminal():
            legal = state.legal_actions()
            if state.is_chance_node() or len(legal) == 1:
                state.apply_action(chance.pick(state.engine) if state.is_chance_node() else legal[0])
                continue
            ours, start = state.current_player() == seat, time.process_time()
            action = bot.choose(state.engine.perspective(seat)) if ours else self._search(state, rng)
            side = self.ours if ours else self.theirs
            side.seconds += time.process_time() - start
            side.choices += 1
            state.apply_action(action)
        if state.is_truncated():
            raise RuntimeError(f"deal {deal} reached the step cap")
        return float(state.returns()[seat])

    def __str__(self) -> str:
        times = f"{self._level} {1000 * self.ours.mean():.1f} ms, ISMCTS {1000 * self.theirs.mean():.1f} ms"
        return f"A choice took: {times}, for {self._simulations:,} simulations."

    def _search(self, state: Any, rng: Random) -> int:
        luck = np.random.RandomState(rng.getrandbits(32))
        bot = ISMCTSBot(
            self._game, QuickRollouts(Dice(rng.getrandbits(32))), EXPLORATION, self._simulations, random_state=luck
        )
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
        return int(bot.step(state))
