"""`pondside train`."""

import csv
import json
import sys
from pathlib import Path

import pytest
import torch

import pondside
from pondside.bots.master import direct_player
from pondside.core.layers import ONE
from pondside.core.tensors import unpacked
from pondside.lab.runner import Runner
from pondside.lab.simulate import Simulation
from pondside.lab.training import ppo
from pondside.lab.training.model import Model
from pondside.lab.training.self_play import Course, SelfPlay, Track
from pondside.lab.training.trainer import Plan, Trainer
from tests.support.decisions import decisions

MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"
TINY = "train king_toad --games 24 --batch 4 --out"


def wins(weights, games):
    game = pondside.load("king_toad", tokens_to_win=1)
    return sum(shares[0] for shares in Simulation(game, [f"master:0@{weights}", "normal"]).shares(games)) / games


@pytest.mark.parametrize(
    "way", ["--worlds 0 --games 1500 --batch 20 --entropy 0.03", "--worlds 4 --games 300 --batch 4"]
)
def test_a_tiny_training_learns_to_undo_bad_weights(command, tmp_path, way):
    """It starts from a policy that dislikes whatever the heuristic likes, so there is much to learn in few games."""
    trainer = Trainer(Plan(Course("king_toad"), 1, 1, 0.002, 0.0))
    trainer._model.liking.weight.data.fill_(-1.0)
    (tmp_path / "bad").write_bytes(trainer.weights())
    done = command(
        f"train king_toad --players 2 --option tokens_to_win=1 --against normal --start bad {way} --rate 0.004"
        " --jobs 1 --out good"
    )
    assert done.exit_code == 0
    assert wins("bad", 200) < 0.25 < 0.35 < wins("good", 200)
    curve = list(csv.DictReader((tmp_path / "good.csv").read_text().splitlines()))
    won = [float(point["two_player_wins"]) for point in curve]
    assert (len(won), won[0] < sum(won[10:]) / 10) == (20, True)
    assert done.stdout.count("%") == 20


def test_a_gain_in_the_lead_is_credited_to_the_decisions_before_it():
    """The lead rises by 1 after the second of three decisions, and the value expects nothing of it."""
    track = Track(bytes(3), bytes(3), [1] * 3, [0] * 3, [1.0] * 3, [], [2.0, 2.0, 3.0], 1.0, 3.0, 0.0)
    surprises = ppo._Batch([track, track]).surprises(torch.tensor([[0.5, 0.0]] * 6), 0.5)
    assert surprises[:, 0].tolist() == [0.125, 0.25, 0.5] * 2
    assert surprises[:, 1].tolist() == pytest.approx([0.5 * ppo.PATIENCE, 1, 0] * 2)


def test_the_result_depends_on_the_seed_and_not_on_the_workers_or_on_a_stop(command, tmp_path, monkeypatch):
    for line in ("one --jobs 1", "two --jobs 2", "other --jobs 1 --seed 1"):
        assert command(f"{TINY} {line}").exit_code == 0
    outcomes = Runner.outcomes

    def interrupted(runner, job, games):
        if job.update == 3:
            runner.interrupt()
        return outcomes(runner, job, games)

    with monkeypatch.context() as patch:
        patch.setattr(Runner, "outcomes", interrupted)
        stopped = command(f"{TINY} stopped --jobs 1")
    assert (stopped.exit_code, "after 12 of 24 games. Add --resume" in stopped.stderr) == (130, True)
    assert "other arguments" in command(f"{TINY} stopped --seed 1 --resume").stderr
    assert command(f"{TINY} stopped --jobs 1 --resume").exit_code == 0
    for ending in ("", ".csv"):
        one, two, resumed, other = (
            (tmp_path / f"{name}{ending}").read_bytes() for name in ("one", "two", "stopped", "other")
        )
        assert one == two == resumed != other


def test_dask_gives_the_same_weights(command, python, awaited, tmp_path):
    loopback = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    python(f"-m distributed.cli.dask_scheduler {loopback} --port 0 --scheduler-file scheduler.json")
    address = json.loads(awaited("scheduler.json"))["address"]
    python(f"-m distributed.cli.dask_worker {address} {loopback} --no-nanny --nthreads 1 --local-directory .")
    assert (command(f"{TINY} far --scheduler {address}").exit_code, command(f"{TINY} near --jobs 1").exit_code) == (
        0,
        0,
    )
    assert (tmp_path / "far").read_bytes() == (tmp_path / "near").read_bytes()


def test_a_designer_tunes_the_shipped_weights_on_a_set_and_seats_them(command, tmp_path):
    cards = f"--cards {MARSH} --option round_limit=8"
    assert command(f"train top_frog {cards} --start shipped --games 6 --batch 3 --jobs 1 --out Mine").exit_code == 0
    shipped = unpacked(pondside.load("top_frog").strategy().learning_problem().shipped())[0]["mix.weight"].values
    tuned = unpacked((tmp_path / "Mine").read_bytes())[0]["mix.weight"].values
    assert 0 < max(abs(one - other) for one, other in zip(shipped, tuned, strict=True)) < 100
    done = command(f"simulate top_frog {cards} --bots master:0@Mine,master:2@Mine --games 2 --jobs 1 --json")
    assert (json.loads(done.stdout)["games"], json.loads(done.stdout)["failed"]) == (2, 0)


@pytest.mark.parametrize("name", ["king_toad", "toad", "top_frog"])
def test_pytorch_and_the_players_network_agree(name):
    found = decisions(name, 3, games=1)
    player = direct_player("master:0", found[0][0].game)
    model = Model(player.problem.position_size, player.problem.move_size)
    model.adopt(unpacked(player.problem.shipped())[0])
    assert model.whole_numbers() == unpacked(player.problem.shipped())[0]
    for state, seat in found[:30]:
        features = player.features(state, seat, moves := player.problem.moves(state, seat))
        position, rows = (torch.frombuffer(bytearray(part), dtype=torch.int8) / ONE for part in features)
        scores = model.scores(position[None], rows.reshape(len(moves), -1), torch.zeros(len(moves), dtype=torch.int64))
        assert scores.tolist() == pytest.approx(player.network.scores(*features), abs=0.3)
        odds = model.values(position[None], torch.zeros(1))[0]
        assert odds.sigmoid().item() == pytest.approx(player.network.chance(features[0]), abs=0.02)


def test_the_league_has_every_player_count_and_some_games_against_normal():
    weights = pondside.load("toad").strategy().learning_problem().shipped()
    episodes = [SelfPlay(Course("toad"), 0, weights, weights).outcome(number) for number in range(28)]
    assert {episode.players for episode in episodes} == {2, 3, 4, 5, 6}
    assert {episode.test is None for episode in episodes} == {True, False}
    assert any(len(episode.tracks) == episode.players for episode in episodes)


def test_a_failing_opponent_stops_the_training(command):
    done = command(f"{TINY} out --jobs 1 --against unruly:Raises")
    assert (done.exit_code, "unruly:Raises failed" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--games 0", "--games must be"),
        ("--worlds -1", "--worlds must be"),
        ("--rate nan", "--rate is above 0"),
        ("--players two", "as in 2,4"),
        ("--players 2,7", "from 2 to 6, not 7"),
        ("--against nobody", "bot"),
        ("--against easy,normal", "one bot"),
        ("--start missing", "can't start from missing: No such file"),
        (f"--start {MARSH}", "isn't a file of weights"),
        ("--resume", "can't resume from out.checkpoint"),
        ("--out missing/out", "can't write missing/out"),
        ("--cards masquerade", "takes no --cards"),
    ],
)
def test_a_mistake_gets_one_line(command, flags, said):
    done = command(f"{TINY} out {flags}")
    assert (done.exit_code, said in done.stderr, done.stderr.count("\n")) == (2, True, 1)


def test_a_damaged_checkpoint_is_refused(command, tmp_path):
    (tmp_path / "out.checkpoint").write_bytes(b"PK\3\4 and no more")
    assert "isn't a checkpoint" in command(f"{TINY} out --resume").stderr


def test_without_pytorch_the_extra_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "pondside.lab.training.trainer")
    done = command(f"{TINY} out")
    assert (done.exit_code, ".[train]" in done.stderr) == (2, True)
