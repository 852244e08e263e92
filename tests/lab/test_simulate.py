import csv
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import pondside
from pondside.lab.runner import MAX_BATCH, QUEUED, Runner
from pondside.lab.simulate import Outcome, Simulation


def rows(path):
    with Path(path).open(newline="") as file:
        return list(csv.DictReader(file))


def test_the_bytes_are_the_same_whatever_the_jobs_and_agree_with_play_in_this_process(command):
    line = "simulate king_toad --bots normal,random,easy --games 45 --seed 3 --json"
    one, three = (command(f"{line} --jobs {jobs} --csv {jobs}.csv").stdout for jobs in (1, 3))
    assert (one, Path("1.csv").read_bytes()) == (three, Path("3.csv").read_bytes())
    simulation = Simulation(pondside.load("king_toad", 3), ["normal", "random", "easy"], 3)
    assert json.loads(one) == simulation.summary(simulation.shares(45))
    assert [row["bot1_seat"] for row in rows("1.csv")] == ["0", "1", "2"] * 15
    assert sum(float(row["bot1_win"]) for row in rows("1.csv")) == json.loads(one)["bots"][0]["wins"]


def test_every_game_has_its_own_deal():
    simulation = Simulation(pondside.load("toad"), ["normal", "normal"], max_steps=12)
    assert len({tuple(simulation.play(number).actions) for number in range(30)}) == 30


def test_a_game_is_replayed_by_its_number(command):
    line = "simulate top_frog --bots normal,random --seed 5 --option round_limit=8"
    command(f"{line} --games 4 --jobs 1 --csv games.csv")
    assert "top_frog-5-3.json" in command(f"{line} --replay 3").stdout
    match, row = (
        pondside.restore(pondside.Record.from_json(Path("top_frog-5-3.json").read_text())),
        rows("games.csv")[3],
    )
    assert (len(match.actions), match.names[int(row["bot1_seat"])]) == (int(row["steps"]), "normal (bot 1)")
    assert match.state.view(None)["seats"][int(row["bot1_seat"])]["score"]["total"] == int(row["bot1_score"])
    assert "normal (bot 1)" in command("replay top_frog-5-3.json").stdout


def test_games_that_hit_a_limit_are_counted_apart(command):
    line = "simulate top_frog --games 3 --jobs 1 --option round_limit=2"
    scored = json.loads(command(f"{line} --json").stdout)
    assert (scored["round_limit"], scored["unfinished"], sum(bot["wins"] for bot in scored["bots"])) == (3, 0, 3)
    stopped = command(f"{line} --max-steps 5").stdout
    assert ("Left out: 3 games stopped at 5 steps" in stopped, "%" in stopped) == (True, False)


@pytest.mark.parametrize(("players", "options"), [(2, {"turn_limit": 3}), (3, {"turn_limit": 2, "preset": "totton"})])
def test_stalemates_are_counted_as_a_balance_report_counts_them(players, options):
    simulation = Simulation(pondside.load("toad", players, lives=2, **options), ["normal"] * players)
    told = [simulation.game.analysis().summary(simulation.play(number).actions)[0] for number in range(25)]
    summary = simulation.summary(map(simulation.outcome, range(25)))
    assert summary["stalemates"] == sum(game.sources["the turn limit"] for game in told)
    assert 0 < summary["turn_limit"] == sum(game.ending == "the turn limit" for game in told) < 25
    assert (summary["round_limit"], sum(bot["wins"] for bot in summary["bots"])) == (0, 25)


def test_an_outcome_unpacks_into_six_and_keeps_its_stalemates_between_processes():
    outcome = Outcome(0, "finished", 9, [1.0, 0.0], [1, 0])
    outcome.stalemates = outcome.stalemates._replace(hands=2)
    copy = pickle.loads(pickle.dumps(outcome))
    assert (len(copy), copy.stalemates.hands) == (6, 2)


def test_stalemates_are_told(command):
    done = command("simulate toad --bots easy,easy --games 2 --jobs 1 --option turn_limit=1 --option lives=1")
    assert "Included: 2 stalemates at the turn limit, which ended 2 games." in done.stdout


def test_a_long_run_plays_only_a_little_ahead_of_its_reader(monkeypatch):
    with Runner(jobs=1) as runner:
        given, start = [], runner._workers.start
        monkeypatch.setattr(runner._workers, "start", lambda job, numbers: given.append(numbers) or start(job, numbers))
        outcomes = runner.outcomes(Simulation(pondside.load("king_toad"), ["random"] * 2, max_steps=1), 10**9)
        for _, outcome in zip(range(3000), outcomes, strict=False):
            assert given[-1].stop - outcome.number <= QUEUED * MAX_BATCH


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--jobs 0", "--jobs must be"),
        ("--jobs 2 --scheduler tcp://127.0.0.1:1", "not both"),
        ("--csv missing/games.csv", "can't write missing/games.csv"),
        ("--replay -1", "--replay must be"),
        ("--replay 1 --csv games.csv", "without --csv"),
        ("--record game.json", "needs --replay"),
    ],
)
def test_a_mistake_is_named(command, flags, cause):
    done = command(f"simulate toad {flags}")
    assert (done.exit_code, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


def test_simulating_loads_no_heavy_library():
    code = "import sys, pondside.cli.main, pondside.lab.execution.batch; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "pondside.lab.simulate" in loaded
    assert not {"numpy", "scipy", "jinja2", "distributed", "torch"} & set(loaded)
