import json
import pickle
import re
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.generate_playthrough import playthrough
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.observation import make_observation
from open_spiel.python.rl_environment import Environment

import pondside
from pondside import cardsets
from pondside.adapters.openspiel import load_game
from pondside.bots import LEVELS
from tests.support.probes import PROBES

MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"


def walk(game, seed):
    """Each state of a random game."""
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


def test_openspiels_own_suite(name, players, short):
    """Once to a true end, and once with the usual options to the cap."""
    for game in (load_game(name, players, **short), load_game(name, players, max_steps=90)):
        pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_options_and_card_sets_survive_the_games_string():
    rows = cardsets.read(MARSH)
    for name, options in (("toad", {"preset": "totton"}), ("king_toad", {"starter": 2}), ("top_frog", {"cards": rows})):
        game = load_game(name, 3, max_steps=80, **options)
        for again in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
            assert again.engine.settings() == pondside.load(name, 3, **options).settings()
            assert (again.num_players(), again.max_game_length()) == (3, 80)
        pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_games_are_registered_by_name(name):
    assert pyspiel.load_game(f"pondside_{name}").engine.settings() == pondside.load(name).settings()
    assert pyspiel.load_game("pondside_toad(players=4,open_cards=shared)").engine.options["open_cards"] == "shared"


def test_a_state_comes_back_from_its_serialisation(name, short):
    game = load_game(name, 3, **short)
    *_, state = (state.clone() for state, _ in zip(walk(game, 0), range(45), strict=False))
    for again in (game.deserialize_state(state.serialize()), pickle.loads(pickle.dumps(state))):
        assert again.information_state_string(1) == state.information_state_string(1)
        assert (again.history(), again.legal_actions()) == (state.history(), state.legal_actions())


def test_returns_are_the_engines_and_the_cap_is_a_shared_win(name, short):
    *_, ended = walk(load_game(name, 4, **short), 0)
    assert (ended.returns(), ended.is_truncated()) == (ended.engine.returns(), False)
    *_, capped = walk(load_game(name, 4, max_steps=30), 0)
    assert (capped.returns(), capped.is_truncated(), len(capped.history())) == ([0.25] * 4, True, 30)


def test_an_illegal_action_is_refused():
    state = load_game("king_toad", starter=0).new_initial_state()
    with pytest.raises(pondside.IllegalAction):
        state.apply_action(6)
    assert state.history() == []


def test_an_information_state_remembers_all_that_the_player_saw_and_did(name, short):
    remembered = ""
    for state in walk(load_game(name, 3, **short), 1):
        text = state.information_state_string(1)
        assert text.startswith(remembered)
        remembered = text.removesuffix(state.observation_string(1))
    own = [state.action_to_string(1, step.action) for step in state.full_history() if step.player == 1]
    assert [line[8:-2] for line in remembered.splitlines() if line.startswith('{"did"')] == own != []


def test_the_tensor_has_named_parts():
    game = load_game("king_toad", starter=0)
    state, seen = next(state for state in walk(game, 0) if state.current_player() == 0), make_observation(game)
    seen.set_from(state, 0)
    assert seen.dict["hand"].tolist() == [state.engine.view(0)["hand"].count(face) for face in "1234K"]
    assert seen.tensor.tolist() == state.observation_tensor(0)


def test_a_resampled_state_is_the_same_to_the_player_and_holds_no_true_secret(name, short):
    changed = 0
    for number, state in enumerate(walk(load_game(name, 3, **short), 2)):
        for player in {state.current_player(), number % 3} & {0, 1, 2}:
            world = state.resample_from_infostate(player, Random(number).random)
            assert world.information_state_string(player) == state.information_state_string(player)
            assert world.current_player() == state.current_player()
            assert state.is_chance_node() or world.legal_actions(player) == state.legal_actions(player)
            assert PROBES[name].is_whole(world.engine)
            other = (player + 1) % 3
            assert world.information_state_string(other) == state.recall.text(None) + world.observation_string(other)
            changed += str(world) != str(state)
    assert changed > 10


def test_openspiels_ismcts_plays_a_whole_game(name, short):
    game, luck = load_game(name, 2, **short), np.random.RandomState(0)
    searcher = ISMCTSBot(game, RandomRolloutEvaluator(1, luck), 1.0, 5, random_state=luck)
    ours, state = pondside.make_bot("normal", game.engine, 0), game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(luck.choice(outcomes, p=chances))
        else:
            state.apply_action(
                searcher.step(state) if state.current_player() else ours.choose(state.engine.perspective(0))
            )
    assert state.engine.is_over()


def test_openspiel_writes_a_playthrough_and_replays_it(name):
    text = playthrough(f"pondside_{name}(max_steps=45)", None, seed=1)
    actions = [int(number) for number in re.findall(r"^action: (\d+)$", text, re.MULTILINE)]
    assert playthrough(f"pondside_{name}(max_steps=45)", actions) == text
    assert all(f"\n{label}" in text for label in ("PublicObservationString", "PrivateObservationString(1)"))


def test_public_and_private_observers_split_a_view_and_another_kind_is_none():
    game, whose = load_game("king_toad", starter=0), pyspiel.PrivateInfoType
    state = next(state for state in walk(game, 0) if state.current_player() == 0)

    def observer(public, recall, private):
        kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=private)
        return make_observation(game, kind)

    assert json.loads(observer(True, False, whose.NONE).string_from(state, 0)) == state.engine.view(None)
    assert observer(True, True, whose.NONE).string_from(state, 0).count('"type"') == 1  # the round, and neither hand
    secrets = json.loads(observer(False, False, whose.SINGLE_PLAYER).string_from(state, 0))
    assert secrets == {key: state.engine.view(0)[key] for key in ("seat", "hand", "kept")}
    assert observer(True, False, whose.ALL_PLAYERS) is None


@pytest.mark.parametrize("level", [*LEVELS, "expert:5"])
def test_a_bot_that_is_given_a_state_asks_for_a_perspective(level):
    state = next(state for state in walk(load_game("toad"), 0) if state.current_player() == 0)
    for wrong in (state, state.engine, state.engine.view(0)):
        with pytest.raises(TypeError, match=r"wants a Perspective, .*state\.perspective\(seat\)"):
            pondside.make_bot(level, state.engine.game).choose(wrong)


def test_a_set_whose_effects_ask_passes_openspiels_suite():
    """Every frog asks as soon as it is placed, so that random play meets the questions."""
    asking = [
        "take one of the top 2 cards",
        "you may move a frog between stacks",
        "choose one: gain 1 gnat or hop everywhere",
        "push a rival",
        "swap a frog with a rival",
        "look at the top 3 cards; take a frog from the river",
    ]
    rows = [
        {**row, "power": "placed", "when": "", "effect": asking[n % len(asking)]} if row["type"] == "frog" else row
        for n, row in enumerate(pondside.load("top_frog").card_rows())
    ]
    game, phases = load_game("top_frog", 3, cards=rows, round_limit=14), set()

    def note(state):
        phases.add(state.engine.view(None)["phase"])

    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False, state_checker_fn=note)
    assert {"ask", "peek", "over"} <= phases
    pyspiel.random_sim_test(load_game("top_frog", 4, cards="masquerade", round_limit=4), 1, True, False)


def test_encoding_2_passes_the_suite_and_a_bot_plays_by_its_numbers(name, short):
    game = load_game(name, 3, encoding=2, **short)
    pyspiel.random_sim_test(load_game(name, 2, encoding=2, max_steps=50, **short), 1, True, False)
    encoding, bot = game.engine.encoding(2), pondside.make_bot("normal", game.engine, 0)
    assert pyspiel.load_game(str(game)).num_distinct_actions() == encoding.num_actions
    for state, _ in zip(walk(game, 0), range(70), strict=False):
        if (player := state.current_player()) >= 0:
            seen = state.engine.perspective(player)
            assert state.legal_actions() == sorted(encoding.numbers(seen.view, seen.legal_actions))
            action = bot.choose(seen)
            assert state.action_to_string(state.action_number(action)) == game.engine.action_name(player, action)
            last = state.clone(), seen
    assert last[0].observation_tensor() == encoding.encode(last[1].view).tolist()
    with pytest.raises(pondside.IllegalAction):
        last[0].apply_action(min(set(range(game.num_distinct_actions())) - set(last[0].legal_actions())))


def test_an_information_state_tensor_is_offered_with_encoding_2_where_the_history_is_bounded():
    settings = [{"lives": 1}, {"encoding": 2}, {"lives": 1, "encoding": 2}]
    games = [load_game("toad", turn_limit=3, **options) for options in settings]
    assert [game.get_type().provides_information_state_tensor for game in games] == [False, False, True]
    game, engine, log = games[-1], games[-1].engine.new_state(), []
    *_, state = (state.clone() for state, _ in zip(walk(game, 0), range(26), strict=False))
    for step in state.full_history():
        engine.apply(step.player, step.action, log)
    told = [event.seen_by(0) for event in log if event.seen_by(0)]
    expected = game.engine.information_state().encode(engine.view(0), told).tolist()
    world = state.resample_from_infostate(0, Random(0).random)
    assert state.information_state_tensor(0) == world.information_state_tensor(0) == expected
    assert world.recall.events(1) == [event.public for event in log if event.public]
    assert Environment(game).observation_spec()["info_state"] == (len(expected),)
