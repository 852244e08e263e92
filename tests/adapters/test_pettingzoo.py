import copy
import pickle
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as suite

import pondside
from pondside import cardsets
from pondside.adapters.pettingzoo import env, parallel_env
from tests.support.encodings import asking_set, questions_answered

MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"

# The suite says these of every masked environment but those on its own list.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably should be"
)


def any_legal(seen, rng):
    return rng.choice(np.flatnonzero(seen["action_mask"]))


def play(table, rng, steps=10**6):
    """What each agent was last told: its total reward, terminated and truncated."""
    ends = {}
    for agent in table.agent_iter(steps):
        seen, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        ends[agent] = (ends.get(agent, (0,))[0] + reward, terminated, truncated)
        table.step(None if terminated or truncated else any_legal(seen, rng))
    return ends


def play_parallel(table, seen, rng, steps=10**6):
    ends = {}
    while table.agents and (steps := steps - 1):
        seen, rewards, terminated, truncated, infos = table.step({a: any_legal(seen[a], rng) for a in table.agents})
        assert not any(infos.values())
        for agent, reward in rewards.items():
            assert table.observation_space(agent).contains(seen[agent])
            ends[agent] = (ends.get(agent, (0,))[0] + reward, terminated[agent], truncated[agent])
    return ends


def played_out(kind, seed, *arguments, **options):
    table = kind(*arguments, **options)
    first = table.reset(seed=seed)
    return table, play(table, Random(seed)) if kind is env else play_parallel(table, first[0], Random(seed))


def test_pettingzoos_own_suite(name, players, short):
    for options in ({}, short):
        suite.api_test(env(name, players, **options), num_cycles=60)
        suite.parallel_api_test(parallel_env(name, players, **options), num_cycles=60)
    suite.seed_test(partial(env, name, players), num_cycles=20)
    suite.parallel_seed_test(partial(parallel_env, name, players), num_cycles=20)


def test_encoding_2_and_the_other_settings_pass_the_suite_too(name, short):
    settings = {"encoding": 2, "keep_eliminated": True, "fair_order": True, **short}
    suite.api_test(env(name, 3, **settings), num_cycles=60)
    suite.parallel_api_test(parallel_env(name, 3, **settings), num_cycles=60)
    suite.parallel_seed_test(partial(parallel_env, name, 3, **settings), num_cycles=20)
    suite.state_test(env(name, 3, on_illegal="random", **settings), parallel_env(name, 3, **settings), 10)
    assert env(name, **settings).metadata["name"] == f"{name}_v2"


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize("kind", [env, parallel_env])
def test_a_set_whose_effects_ask_plays_to_the_end(kind, encoding):
    table, ends = played_out(kind, 1, "top_frog", 4, cards=asking_set(), encoding=encoding, round_limit=50)
    assert questions_answered(table.match) > 3
    assert sum(reward for reward, _, _ in ends.values()) == pytest.approx(1)


def test_presets_and_card_sets_pass_the_suite_too():
    for name, options in (("toad", {"preset": "totton"}), ("top_frog", {"cards": cardsets.read(MARSH)})):
        suite.api_test(env(name, 3, **options), num_cycles=100)
        suite.parallel_api_test(parallel_env(name, 3, **options), num_cycles=100)


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_rewards_sum_to_the_engines_result(kind, name, players, short):
    table, ends = played_out(kind, 1, name, players, **short)
    returns = pondside.restore(table.match.record()).state.returns()
    assert [ends[agent] for agent in table.possible_agents] == [(share, True, False) for share in returns]
    assert sum(returns) == pytest.approx(1)


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_a_shared_win_is_split(kind):
    rewards = [sorted(r for r, _, _ in played_out(kind, n, "top_frog", round_limit=1)[1].values()) for n in range(8)]
    assert [0.5, 0.5] in rewards


def test_an_eliminated_player_leaves_at_once_with_nothing():
    table, rng = parallel_env("toad", 4, lives=1, turn_limit=1, preset="totton"), Random(0)
    seen, _ = table.reset(seed=0)
    while len(table.agents) == 4:
        seen, rewards, terminated, truncated, _ = table.step({a: any_legal(seen[a], rng) for a in table.agents})
    (gone,) = set(table.possible_agents) - set(table.agents)
    assert (rewards[gone], terminated[gone], truncated[gone], sum(terminated.values())) == (0, True, False, 1)
    assert table.match.state.view(None)["seats"][table.possible_agents.index(gone)]["lives"] == 0


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_the_step_cap_truncates(kind, name):
    table, ends = played_out(kind, 1, name, 3, max_steps=7)
    assert list(ends.values()) == [(0, False, True)] * 3
    assert not table.match.state.is_over()
    with pytest.raises(RuntimeError, match="reset"):
        table.step({} if kind is parallel_env else None)


@pytest.mark.parametrize(("kind", "action"), [(env, 0), (parallel_env, {})])
def test_a_step_before_the_first_reset_is_refused(kind, action):
    table = kind("toad", 2)
    with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
        table.step(action)
    table.reset(seed=1)
    assert not table.match.state.is_over()


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_keeps_the_game_in_progress_and_its_luck(copier, name, short):
    table = env(name, 3, **short)
    table.reset(seed=5)
    play(table, Random(0), steps=9)
    twin = copier(table)
    assert play(twin, Random(1)) == play(table, Random(1))
    assert twin.match.record() == table.match.record()

    table = parallel_env(name, 3, **short)
    table.reset(seed=5)
    seen, *_ = table.step({})
    twin = copier(table)
    assert play_parallel(twin, seen, Random(1)) == play_parallel(table, seen, Random(1))
    assert twin.match.record() == table.match.record()


def test_a_seed_fixes_the_games_that_follow_and_they_differ():
    def deals(seed):
        table = env("toad")
        return [table.reset(seed=given, options={"new": 1}) or table.match.actions for given in (seed, None)]

    assert deals(3) == deals(np.int64(3)) != deals(4)
    assert deals(3)[0] != deals(3)[1]


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_copies_of_an_unseeded_environment_finish_its_game_alike_and_then_differ(kind):
    table = kind("toad", on_illegal="random")
    fresh = [pickle.loads(pickle.dumps(table)) for _ in range(2)]
    table.reset()
    begun = [copy.deepcopy(table) for _ in range(2)]
    for twin in begun:
        for _ in range(12):
            twin.step(0 if kind is env else {})
    assert begun[0].match.actions == begun[1].match.actions
    for twin in fresh + begun:
        twin.reset()
    assert len({tuple(twin.match.actions) for twin in fresh + begun}) == 4


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_a_kept_player_ends_with_the_others(kind):
    table, rng = kind("toad", 4, lives=1, turn_limit=1, keep_eliminated=True, on_illegal="random"), Random(0)
    table.reset(seed=0)
    while len(table.game.eliminated(table.match.state)) < 2:
        told = table.step(0 if kind is env else {})
        assert table.agents == table.possible_agents
        assert not any((table.terminations if kind is env else told[2]).values())
    ends = play(table, rng) if kind is env else play_parallel(table, told[0], rng)
    assert [ends[agent] for agent in table.possible_agents] == [(n, True, False) for n in table.match.state.returns()]


def test_a_fair_order_gives_every_seat_its_turn_to_be_first():
    def first_asked(**options):
        table = env("top_frog", 3, **options)
        return Counter(table.reset(seed=seed) or table.agent_selection for seed in range(60))

    assert first_asked() == {"player_0": 60}
    assert sorted(first_asked(fair_order=True).values())[-3] >= 10


def test_a_fair_order_holds_for_spends_in_one_parallel_step():
    def first_spender(seed, **options):
        table = parallel_env("top_frog", **options)
        table.reset(seed=seed)
        table.step({})
        for player in table.match.state.players:
            player.gnats = 1
        table.step(dict.fromkeys(table.agents, table.game.parse_action(0, "spend catch")))
        return table.match.actions[-2][0]

    assert {first_spender(seed) for seed in range(8)} == {0}
    assert {first_spender(seed, fair_order=True) for seed in range(8)} == {0, 1}


def test_spaces_belong_to_the_instance_and_masks_are_int8():
    one, other = env("toad"), env("toad")
    one.reset(seed=0)
    assert one.action_space("player_0") is one.action_space("player_0") is not other.action_space("player_0")
    assert one.action_space("player_0") is not one.action_space("player_1")
    assert one.last()[0]["action_mask"].dtype == np.int8


def test_an_illegal_action_raises_and_changes_nothing():
    table = env("king_toad")
    table.reset(seed=0)
    before = table.last()
    for action in (np.argmin(before[0]["action_mask"]), -1, 12, 1.0, None, True, "draw"):
        with pytest.raises(pondside.IllegalAction):
            table.step(action)
    assert data_equivalence(table.last(), before)

    strict = parallel_env("top_frog", on_illegal="raise")
    seen, _ = strict.reset(seed=0)
    steps = len(strict.match.actions)
    with pytest.raises(pondside.IllegalAction, match="player_1"):
        strict.step({"player_0": any_legal(seen["player_0"], Random(0)), "player_1": strict.no_op})
    assert len(strict.match.actions) == steps


def test_the_lenient_policy_plays_a_legal_move_and_tells_only_the_offender():
    table = parallel_env("king_toad", starter=0)
    seen, _ = table.reset(seed=0)
    assert np.flatnonzero(seen["player_1"]["action_mask"]).tolist() == [table.no_op]
    steps = len(table.match.actions)
    *_, infos = table.step({"player_0": table.no_op, "player_1": table.no_op})
    assert infos == {"player_0": {"illegal": True}, "player_1": {}}
    assert seen["player_0"]["action_mask"][table.match.actions[steps][1]]


def test_after_a_gnat_spend_the_others_choose_again():
    table, rng = parallel_env("top_frog", 3), Random(0)
    seen, _ = table.reset(seed=0)
    names = table.game.notation(0).names

    def offered(agent, spends):
        return [a for a in np.flatnonzero(seen[agent]["action_mask"][:-1]) if names[a].startswith("spend") == spends]

    while not offered("player_1", True):
        seen, *_ = table.step({agent: rng.choice(offered(agent, False) or [table.no_op]) for agent in table.agents})
    steps, spend = len(table.match.actions), offered("player_1", True)[0]
    table.step({agent: offered(agent, agent == "player_1")[0] for agent in table.agents})
    assert (table.match.actions[steps:], table.match.state.to_act()) == ([(1, spend)], (0, 1, 2))


def test_a_spend_whose_gnat_was_stolen_by_an_earlier_one_is_dropped():
    rows = [row | {"when": "spend"} if row["name"] == "Dandy" else row for row in cardsets.read(MARSH)]
    table = parallel_env("top_frog", cards=rows, on_illegal="raise")
    seen, _ = table.reset(seed=0)
    state = table.match.state
    while not state.view(None)["round"]:
        seen, *_ = table.step({agent: any_legal(seen[agent], Random(0)) for agent in table.agents})
    table.step(dict.fromkeys(table.agents, table.game.parse_action(0, "leap north")))
    for player in state.players:
        player.gnats = 1
    state.players[0].put_on(0, [frog.name for frog in state.config.cards.frogs].index("Dandy"))
    steps, spend = len(table.match.actions), table.game.parse_action(0, "spend leap north")
    table.step(dict.fromkeys(table.agents, spend))
    assert (table.match.actions[steps:], [player.gnats for player in state.players]) == ([(0, spend)], [1, 0])


def test_rendering_is_text(name, capsys):
    table = env(name, render_mode="ansi")
    table.reset(seed=0)
    env(name, render_mode="human").reset(seed=0)
    assert "player_1" in table.render()
    assert capsys.readouterr().out.strip() == table.render().strip()


@pytest.mark.parametrize(
    "given",
    [{"render_mode": "rgb"}, {"on_illegal": "x"}, {"max_steps": 0}, {"live": 1}, {"encoding": 3}, {"fair_order": "no"}],
)
def test_a_bad_argument_is_named(given):
    with pytest.raises(ValueError, match=next(iter(given))):
        env("toad", **given)
