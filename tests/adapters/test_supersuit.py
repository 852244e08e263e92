"""The parallel environments in SuperSuit's own vector environments."""

import numpy as np
import pytest
from supersuit import concat_vec_envs_v1, pettingzoo_env_to_vec_env_v1

from pondside.adapters.pettingzoo import parallel_env


def batch(copies, *arguments, **options):
    return concat_vec_envs_v1(pettingzoo_env_to_vec_env_v1(parallel_env(*arguments, **options)), copies)


def test_unseeded_copies_deal_different_games():
    seen, _ = batch(6, "toad").reset()
    assert len(np.unique(seen["observation"][::2], axis=0)) == 6


def test_a_seed_repeats_the_batch():
    one, other = (batch(3, "toad").reset(seed=1)[0]["observation"] for _ in range(2))
    assert np.array_equal(one, other)


@pytest.mark.parametrize("encoding", [1, 2])
def test_three_players_play_game_after_game(name, short, encoding):
    tables = batch(2, name, 3, encoding=encoding, keep_eliminated=True, on_illegal="raise", **short)
    seen, _ = tables.reset(seed=0)
    rng, games, won = np.random.default_rng(0), 0, 0
    while games < 3:
        masks = seen["action_mask"]
        seen, rewards, terminated, truncated, _ = tables.step((rng.random(masks.shape) * masks).argmax(axis=1))
        by_game = terminated.reshape(2, 3)
        assert np.array_equal(by_game.any(axis=1), by_game.all(axis=1))
        assert not truncated.any()
        games, won = games + by_game.all(axis=1).sum(), won + rewards.sum()
    assert won == pytest.approx(games)
