"""The Gymnasium environment in Stable-Baselines3, by way of the example. `scripts/with_torch.py` runs this."""

import pytest
from stable_baselines3.common.env_checker import check_env

import pondside
from examples import learner
from pondside.adapters.gymnasium import make
from pondside.games import GAMES


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_stable_baselines_own_checker(name, encoding):
    check_env(make(name, 3, encoding=encoding))


def test_a_little_training_beats_random_play():
    model = learner.untrained("king_toad").learn(12_000)
    assert learner.wins(model, "king_toad", "random", 300) > 195


def test_a_saved_policy_plays_as_a_bot_with_another_card_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner.untrained("top_frog").save(learner.policy_file("top_frog"))
    game = pondside.load("top_frog", cards="masquerade", round_limit=15)
    assert pondside.play(game, [learner.Learner(game), pondside.make_bot("random", game, 0)]).state.is_over()
