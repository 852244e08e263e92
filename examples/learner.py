"""Trains a masked policy for two-player King Toad, on one core.

python3 -m venv ../pondside-env && . ../pondside-env/bin/activate
pip install ".[rl]" sb3-contrib
cd examples
python learner.py
pondside simulate king_toad --bots learner:Learner,random
"""

from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import pondside
from pondside.adapters.episode import observation
from pondside.adapters.pettingzoo import env

POLICY = Path("king_toad_policy.zip")
STEPS = 150_000

torch.set_num_threads(1)


class OneRound(gymnasium.Env[Any, Any]):
    """One seat's side of a round against `normal`. Forced moves are made for it, as they teach nothing."""

    def __init__(self) -> None:
        self.table = env("king_toad", tokens_to_win=1)
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self.seat = int(self.np_random.integers(2))
        self.rival = pondside.make_bot("normal", self.table.game, int(self.np_random.integers(2**31)))
        self.table.reset(seed=seed)
        return self.reset() if any(self._play_on()) else (self.seen["observation"], {})

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self.table.step(action)
        terminated, truncated = self._play_on()
        return self.seen["observation"], self.table.rewards[f"player_{self.seat}"], terminated, truncated, {}

    def action_masks(self) -> Any:
        return self.seen["action_mask"]

    def _play_on(self) -> tuple[bool, bool]:
        """To the learner's next real choice, or the end."""
        table, state, own = self.table, self.table.match.state, f"player_{self.seat}"
        while not (table.terminations[own] or table.truncations[own]):
            seat = state.to_act()[0]
            if seat == self.seat and len(state.legal_actions(seat)) > 1:
                break
            table.step(self.rival.choose(state.perspective(seat)))
        self.seen = table.observe(own)
        return table.terminations[own], table.truncations[own]


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(POLICY, device="cpu")


class Learner(pondside.Bot):
    def __init__(self, game: pondside.Game) -> None:
        self.encoding, self.actions, self.policy = game.encoding(), game.num_actions, trained()

    def choose(self, seen: pondside.Perspective) -> int:
        if len(seen.legal_actions) == 1:
            return seen.legal_actions[0]
        given = observation(self.encoding, seen.view, seen.legal_actions, self.actions)
        return int(self.policy.predict(given["observation"], action_masks=given["action_mask"], deterministic=True)[0])


if __name__ == "__main__":
    tables = make_vec_env(OneRound, n_envs=32, seed=0)
    model = MaskablePPO("MlpPolicy", tables, n_steps=128, batch_size=512, learning_rate=1e-3, seed=0, device="cpu")
    model.learn(STEPS).save(POLICY)
    print(f"The policy is in {POLICY}")
