"""The PettingZoo environments in TorchRL's own wrapper. `scripts/with_torch.py` runs this."""

import pytest
import torch
from torchrl.envs import PettingZooWrapper
from torchrl.envs.utils import check_env_specs

from pondside.adapters.pettingzoo import env, parallel_env
from tests.support.probes import PROBES

pytestmark = pytest.mark.filterwarnings("ignore:PettingZoo in TorchRL is tested using version")


def wrapped(kind, name, **options):
    torch.manual_seed(0)
    table = kind(name, 3, on_illegal="raise", **{**PROBES[name].short, **options})
    return table, PettingZooWrapper(table, use_mask=True, return_state=True, seed=0)


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize("name", PROBES)
@pytest.mark.parametrize("kind", [env, parallel_env])
def test_three_players_play_to_the_end(kind, name, encoding):
    table, wrapper = wrapped(kind, name, encoding=encoding, keep_eliminated=True)
    check_env_specs(wrapper)
    steps = wrapper.rollout(5000)["next"]
    assert steps["terminated"][-1]
    rewards = torch.cat([steps[group, "reward"].sum(dim=0) for group in wrapper.group_map]).flatten()
    assert rewards.tolist() == pytest.approx(table.match.state.returns())
    assert table.match.state.is_over()


def test_without_keep_eliminated_the_turn_based_wrapper_stops_at_an_elimination():
    table, wrapper = wrapped(env, "toad", preset="totton")
    with pytest.raises((RuntimeError, ValueError)):
        wrapper.rollout(5000)
    assert len(table.game.eliminated(table.match.state)) == 1
