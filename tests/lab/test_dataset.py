import json
import signal
import sys
from dataclasses import replace
from pathlib import Path

import minari
import numpy as np
import pytest

import pondside
from pondside.adapters.gymnasium import make
from pondside.games import GAMES
from pondside.lab.simulate import Simulation

QUICK = "dataset king_toad --jobs 1 --out set"
SHORT = {"king_toad": {"tokens_to_win": 1}, "toad": {"lives": 1}, "top_frog": {"round_limit": 5}}


def loaded(folder="set"):
    """Each episode with its metadata."""
    data = minari.MinariDataset(Path(folder, "data"))
    return list(zip(data, data.storage.get_episode_metadata(range(len(data))), strict=True))


def save(name, record):
    path = Path("records", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(record if isinstance(record, str) else record.to_json())


def played(name="king_toad", players=2, number=0, **options):
    return Simulation(pondside.load(name, players, **SHORT[name] | options), ["random"] * players).play(number)


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_an_episode_is_just_what_the_gymnasium_adapter_gave_its_learner(command, name, encoding):
    env, rng, runs = make(name, 3, "random", encoding=encoding, **SHORT[name]), np.random.default_rng(0), []
    for number in range(4):
        observation, info = env.reset(seed=number)
        observations, masks, steps = [observation], [info["action_mask"]], []
        while not (steps and steps[-1][2]):
            observation, *results, info = env.step(action := rng.choice(np.flatnonzero(masks[-1])))
            observations.append(observation)
            masks.append(info["action_mask"])
            steps.append((action, *results))
        match = env.match
        match.names[env.seat] = "Learner"
        match.play_on([pondside.make_bot("random", env.game, 0)] * 3)  # the others may not have finished
        save(f"{number}.json", match.record())
        runs.append((observations, masks, steps, env.seat))
    done = command(f"dataset {name} --records records --only learner --encoding {encoding} --out set --jobs 1")
    assert (done.exit_code, done.stderr) == (0, "")
    for (episode, about), (observations, masks, steps, seat) in zip(loaded(), runs, strict=True):
        np.testing.assert_array_equal(episode.observations, np.array(observations), strict=True)
        np.testing.assert_array_equal(episode.infos["action_mask"], np.array(masks), strict=True)
        assert (
            list(zip(episode.actions, episode.rewards, episode.terminations, episode.truncations, strict=True)) == steps
        )
        assert (about["seat"], set(episode.infos["seat"])) == (seat, {seat})
    again = (data := minari.MinariDataset("set/data")).recover_environment()
    assert (data.observation_space, data.action_space) == (env.observation_space, env.action_space)
    assert (again.observation_space, again.unwrapped.game.settings()) == (env.observation_space, env.game.settings())


def test_bots_games_are_those_of_simulate_whatever_the_jobs_and_minari_finds_them_by_name(command, monkeypatch):
    flags = "king_toad --option tokens_to_win=1 --games 12 --seed 3"
    for jobs in (1, 2):
        done = command(f"dataset {flags} --bots normal,unruly:Own --players 3 --jobs {jobs} --out sets/toads-v{jobs}")
    one, two = (Path(f"sets/toads-v{jobs}/data/main_data.hdf5").read_bytes() for jobs in (1, 2))
    assert one == two
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(Path("sets").absolute()))
    data, episodes = minari.load_dataset("toads-v2"), loaded("sets/toads-v2")
    assert list(minari.list_local_datasets()) == ["toads-v1", "toads-v2"]
    assert data.total_steps == data.spec.total_steps == sum(len(episode) for episode, _ in episodes)
    assert f"{data.total_steps} steps in {len(episodes)} episodes, from 12 games" in done.stdout
    own = json.loads(command(f"simulate {flags} --bots normal,unruly:Own,normal --jobs 1 --json").stdout)["bots"][1]
    assert sum(about["rewards_sum"] for _, about in episodes if about["player"] == "unruly:Own") == own["wins"] > 0
    both = minari.combine_datasets([data, minari.load_dataset("toads-v1")], "both-v0")
    assert both.total_steps == 2 * data.total_steps


def test_games_that_differ_only_in_anothers_hand_give_a_seat_the_same_episode(command):
    game, hands = pondside.load("king_toad", starter=0), []
    for number in (0, 1):  # seat 0 is dealt a King Toad, and seat 1 a card that differs
        match = pondside.Match(game)
        while match.state.to_act() == (pondside.CHANCE,):
            cards = match.state.legal_actions(pondside.CHANCE)
            match.apply(pondside.CHANCE, cards[{0: -1, 1: 3 + number}.get(len(match.actions), len(match.actions) % 3)])
        match.apply(0, match.state.legal_actions(0)[-1])
        save(f"{number}.json", match.record())
        hands.append([match.state.view(seat)["hand"] for seat in (0, 1)])
    assert [one == other for one, other in zip(*hands, strict=True)] == [True, False]
    command(f"{QUICK} --records records --encoding 2")
    (one, _), (other, _) = loaded()
    np.testing.assert_array_equal(one.observations, other.observations)
    assert (list(one.truncations), list(one.terminations), list(one.rewards)) == ([True], [False], [0])


@pytest.fixture
def mixed(command):
    save("a.json", played().record())
    save("old/b.JSON", "\ufeff" + played(number=1).record().to_json())
    save("._a.json", "not a record")
    save("notes.txt", "not a record")
    save("three.json", played(players=3).record())
    save("longer.json", played(tokens_to_win=2).record())
    save("toad.json", played("toad").record())
    save("torn.json", played().record().to_json()[:200])


def test_bad_and_mixed_records_are_named_and_nothing_is_written_unless_they_may_be_skipped(command, mixed):
    faults = [
        "longer.json: it has tokens_to_win=2, not tokens_to_win=1",
        "three.json: it has 3 players, not 2",
        "toad.json: it is a game of Toad, not King Toad",
        "torn.json: the record isn't valid JSON",
    ]
    for flag, status in (("", 2), ("--skip-bad", 0)):
        done = command(f"{QUICK} --records records {flag}")
        assert (done.exit_code, Path("set").exists()) == (status, not status)
        assert all(fault in line for fault, line in zip(faults, done.stderr.splitlines()[-4:], strict=True))
    assert {about["source"] for _, about in loaded()} == {"a.json", "old/b.JSON"}
    command("dataset king_toad --records records --skip-bad --players 3 --out three --jobs 1")
    assert {about["source"] for _, about in loaded("three")} == {"three.json"}


def test_a_record_with_an_illegal_move_leaves_the_folder_as_it_was(command):
    save("a.json", record := played().record())
    save("b.json", replace(record, actions=record.actions[1:]))
    Path("set").mkdir()
    done = command(f"{QUICK} --records records")
    assert (done.exit_code, "b.json: step" in done.stderr, list(Path("set").iterdir())) == (2, True, [])


def test_a_game_in_which_a_bot_fails_is_named_and_left_out(command):
    done = command(f"{QUICK} --bots random,unruly:Raises --games 2 --option tokens_to_win=1")
    assert "left out game 0: unruly:Raises failed: ZeroDivisionError" in done.stderr
    assert {about["source"] for _, about in loaded()} == {"game 1"}


def test_ctrl_c_keeps_the_games_so_far(command, python, awaited):
    process = python(f"-m pondside {QUICK} --bots unruly:Stalls,random --option tokens_to_win=1")
    awaited("stalled")
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), {about["source"] for _, about in loaded()}) == (130, {"game 0"})


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("", "either --bots"),
        ("--bots normal --records .", "either --bots"),
        ("--bots normal --encoding 3", "encoding"),
        ("--bots normal,easy,easy --players 2", "too many"),
        ("--bots normal --players 1", "players"),
        ("--bots normal,easy --only expert", "choose from normal, easy"),
        ("--bots normal --max-steps 1 --games 1", "nothing was written"),
        ("--records mine.txt", "takes a folder"),
        ("--records .", "no record of King Toad"),
        ("--records . --games 5", "goes without"),
        ("--bots normal --out .", "isn't empty"),
        ("--bots normal --out mine.txt", "Not a directory"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_no_file(command, flags, said):
    Path("mine.txt").write_text("mine")
    done = command(f"{QUICK} {flags}")
    assert (done.exit_code, done.stderr.count("\n"), said in done.stderr) == (2, 1, True)
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


@pytest.mark.parametrize("missing", ["minari", "h5py"])
def test_without_its_libraries_the_extra_is_named(command, monkeypatch, missing):
    monkeypatch.delitem(sys.modules, "pondside.lab.dataset.store", raising=False)
    monkeypatch.setitem(sys.modules, missing, None)
    done = command(f"{QUICK} --bots normal")
    assert (done.exit_code, done.stderr.count("\n"), ".[dataset]" in done.stderr) == (2, 1, True)
