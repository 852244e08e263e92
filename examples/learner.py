"""Trains MaskablePPO for a two-player game on one core, and measures it before and after.

python3 -m venv ../pondside-env && . ../pondside-env/bin/activate
pip install ".[rl]" sb3-contrib
cd examples
python learner.py king_toad
pondside simulate king_toad --bots learner:Learner,random
"""

import argparse
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest
from stable_baselines3.common.env_util import make_vec_env

import pondside
from pondside.adapters.episode import observation
from pondside.adapters.gymnasium import make, make_vec

ENCODING = 2
TRAINING: dict[str, dict[str, Any]] = {
    "king_toad": {"opponents": "normal", "tokens_to_win": 1},
    "toad": {"opponents": "random", "lives": 1, "turn_limit": 10},
    "top_frog": {"opponents": "random", "reward": "score", "round_limit": 30},
}
"""Short games bring their rewards sooner. The policy is measured on whole games. Toad needs more than this."""
TEST_SEED = 9001

torch.set_num_threads(1)


def policy_file(name: str) -> Path:
    return Path(f"{name}_policy.zip")


@cache
def trained(name: str) -> MaskablePPO:
    return MaskablePPO.load(policy_file(name), device="cpu")


class Learner(pondside.Bot):
    def __init__(self, game: pondside.Game) -> None:
        self.encoding, self.policy = game.encoding(ENCODING), trained(game.name)

    def choose(self, seen: pondside.Perspective) -> int:
        legal = seen.legal_actions
        if len(legal) == 1:
            return legal[0]
        given = observation(self.encoding, seen.view, legal, self.encoding.num_actions)
        number, _ = self.policy.predict(given["observation"], action_masks=given["action_mask"], deterministic=True)
        return legal[self.encoding.numbers(seen.view, legal).index(number)]


def untrained(name: str) -> MaskablePPO:
    tables = make_vec_env(partial(make, name, encoding=ENCODING, **TRAINING[name]), n_envs=32, seed=0)
    settings: dict[str, Any] = {"n_steps": 64, "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3}
    return MaskablePPO("MlpPolicy", tables, **settings, seed=0, device="cpu")


def wins(model: MaskablePPO, name: str, opponents: str, games: int, **options: Any) -> int:
    """How many games it wins outright. Each environment plays one, so that short games don't count more often."""
    tables = make_vec(name, games, opponents=opponents, encoding=ENCODING, **options)
    observations, _ = tables.reset(seed=TEST_SEED)
    playing, actions, won = np.ones(games, bool), np.zeros(games, int), 0
    while playing.any():
        masks = tables.action_masks()[playing]
        actions[playing], _ = model.predict(observations[playing], action_masks=masks, deterministic=True)
        observations, rewards, terminated, truncated, _ = tables.step(actions)
        won += int((rewards[playing] == 1).sum())
        playing &= ~(terminated | truncated)
    return won


def report(when: str, model: MaskablePPO, name: str, opponents: str, games: int, **options: Any) -> None:
    won = wins(model, name, opponents, games, **options)
    low, high = binomtest(won, games).proportion_ci(method="wilson")
    print(f"{when}, it wins {won / games:.1%} against {opponents} (95% interval {low:.1%} to {high:.1%}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="?", choices=TRAINING, default="king_toad")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=400, help="for each measurement")
    given = parser.parse_args()
    model = untrained(given.game)
    report("Untrained", model, given.game, "random", given.games)
    model.learn(given.steps).save(policy_file(given.game))
    for opponents in ("random", "normal"):
        report("Trained", model, given.game, opponents, given.games)
    if given.game == "top_frog":
        report("With Masquerade, which it has never seen", model, given.game, "random", given.games, cards="masquerade")
    print(f"The policy is in {policy_file(given.game)}")


if __name__ == "__main__":
    main()
