"""What an agent is given holds no secret. The playthroughs in tests/contract pin what its numbers mean."""

import copy
from random import Random

import pytest
from gymnasium.utils.env_checker import data_equivalence

from pondside.adapters.openspiel import load_game
from pondside.adapters.pettingzoo import env, parallel_env
from tests.support.probes import PROBES, insides


def test_seats_are_counted_from_the_observer():
    table = env("king_toad", 3, starter=1)
    table.reset(seed=0)
    turn = next(part for part in table.encoding.parts if part.name == "turn")
    seen = [table.observe(agent)["observation"][turn.start : turn.end].tolist() for agent in table.agents]
    assert seen == [[0, 1, 0], [1, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize("kind", [env, parallel_env])
def test_pettingzoo_twins_that_differ_in_secrets_look_alike(kind, name, short):
    def sight(table, agent):
        seen = table.observe(agent) if kind is env else table._observations()[agent]
        turn = (table.agent_selection, table.infos, table.rewards) if kind is env else None
        return seen, turn, table.render()

    table, rng, changed = kind(name, 3, render_mode="ansi", on_illegal="random", **short), Random(0), 0
    table.reset(seed=0)
    while not table.game.eliminated(table.match.state) and not table.match.state.is_over() and changed < 40:
        seat = rng.randrange(3)
        twin = copy.deepcopy(table)
        PROBES[name].change_secrets(twin.match.state, seat, rng)
        changed += insides(twin.match.state) != insides(table.match.state)
        assert data_equivalence(sight(twin, f"player_{seat}"), sight(table, f"player_{seat}"))
        table.step(0 if kind is env else {})
    assert changed > 5


@pytest.mark.parametrize("encoding", [1, 2])
def test_the_critics_state_tells_twins_apart_as_well_as_all_observations_together(name, short, encoding):
    table, rng, changed = parallel_env(name, 3, encoding=encoding, keep_eliminated=True, **short), Random(0), 0
    table.reset(seed=0)
    while table.agents and changed < 15:
        twin = copy.deepcopy(table)
        PROBES[name].change_secrets(twin.match.state, 0, rng)
        ours, theirs = ([each._observe(seat)["observation"] for seat in range(3)] for each in (table, twin))
        differing = sum((one != other).sum() for one, other in zip(ours, theirs, strict=True))
        assert (table.state() != twin.state()).sum() == differing
        assert table.state_space.contains(table.state())
        changed += differing > 0
        table.step({})
    assert changed > 3


TWINS = {
    "king_toad": (
        {"starter": 0},
        "card K, card {}, card 1, " + "card 1, card 3, card 4, " * 5 + "king 3, {}",
        [("2", "slap"), ("K", "pass")],
    ),
    "toad": (
        {"open_cards": "shared"},
        "seat 0, card {}, card 2H, card 3H, card 4H, card 5H, card 6H, card 7H, card 8H, card 9H, card 10H, "
        "draw, card {}, keep, end",
        [("AS", "2S"), ("KC", "QD")],
    ),
}


def dictated_twins(name):
    """Two OpenSpiel states of three players, whose whole histories differ only in the secrets of seat 1."""
    if name != "top_frog":
        options, script, secrets = TWINS[name]
        game = load_game(name, 3, **options)
        twins = [game.new_initial_state() for _ in secrets]
        for state, secret in zip(twins, secrets, strict=True):
            for step in script.format(*secret).split(", "):
                state.apply_action(state.string_to_action(step))
        return twins
    twins = [load_game(name, 3).new_initial_state() for _ in range(2)]
    for state, end in zip(twins, (0, -1), strict=True):
        while state.current_player() != 2 or not state.engine.view(None)["round"]:
            state.apply_action(state.legal_actions()[end if state.current_player() == 1 else 0])
    return twins


def test_openspiel_twins_that_differ_in_secrets_look_alike(name):
    def sight(state, player):
        texts = state.information_state_string(player), state.observation_string(player)
        return *texts, state.observation_tensor(player), state.legal_actions_mask(player), state.current_player()

    one, other = dictated_twins(name)
    assert one.current_player() == 2
    assert [sight(one, player) == sight(other, player) for player in range(3)] == [True, False, True]
