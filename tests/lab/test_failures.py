"""Bots that go wrong, workers that die and people who lose patience."""

import json
import os
import signal
import socket
import sys
import threading
from pathlib import Path

import pytest

from pondside.lab.execution import cluster
from pondside.lab.runner import DIED
from pondside.lab.watch import CRASHED

QUICK = "simulate king_toad --option tokens_to_win=1 --json"
STALLING = f"{QUICK} --bots unruly:Stalls,random --games 12"


def test_a_users_bot_repeats_whatever_the_jobs_and_its_prints_stay_out_of_the_report(command):
    one, two = (command(f"{QUICK} --bots unruly:Own,random --games 20 --jobs {jobs}").stdout for jobs in (1, 2))
    assert (one, json.loads(one)["failed"]) == (two, 0)


@pytest.mark.parametrize(
    ("bot", "failed", "first", "blamed", "cause"),
    [
        ("Raises", 2, 0, 1, "ZeroDivisionError"),
        ("Cheats", 4, 0, 1, "illegal move: action 999"),
        ("Crashes", 2, 0, 1, CRASHED),
        ("CrashesLater", 4, 0, None, DIED),
    ],
)
def test_failed_games_are_counted_apart_with_the_first_cause(command, bot, failed, first, blamed, cause):
    summary = json.loads(command(f"{QUICK} --bots random,unruly:{bot} --games 4 --jobs 1").stdout)
    assert (summary["games"], summary["failed"], summary["unfinished"]) == (4, failed, 0)
    assert sum(line["wins"] for line in summary["bots"]) == 4 - failed
    failure = summary["first_failure"]
    assert (failure["game"], failure["bot"], cause in failure["cause"]) == (first, blamed, True)


def test_a_failed_game_replays_up_to_its_failure(command):
    done = command("simulate toad --bots unruly:Raises,random --replay 1 --record game.json")
    assert "1 // 0" in done.stderr
    assert "unfinished" in command("replay game.json").stdout


def test_ctrl_c_reports_the_games_so_far_and_leaves_no_worker(command, python, awaited):
    process = python(f"-m pondside {STALLING} --jobs 1 --csv games.csv")
    worker = int(awaited("stalled").split()[0])
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[0] == command(f"{STALLING} --games 1").stdout
    assert (process.returncode, awaited("errors-0")) == (130, "Interrupted after 1 of 12 games.\n")
    assert len(Path("games.csv").read_text().splitlines()) == 2
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_killed_worker_changes_nothing(command, awaited):
    threading.Thread(target=lambda: os.kill(int(awaited("stalled").split()[0]), signal.SIGKILL)).start()
    troubled, calm = command(f"{STALLING} --jobs 1"), command(f"{STALLING} --jobs 1")
    assert (troubled.exit_code, troubled.stdout, json.loads(calm.stdout)["failed"]) == (0, calm.stdout, 0)


def test_dask_gives_the_same_bytes_though_a_worker_is_killed_and_outlives_bad_bots(command, python, awaited):
    loopback = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    python(f"-m distributed.cli.dask_scheduler {loopback} --port 0 --scheduler-file scheduler.json")
    address = json.loads(awaited("scheduler.json"))["address"]
    worker = f"-m distributed.cli.dask_worker {address} {loopback} --no-nanny --nthreads 2 --local-directory ."
    workers = {process.pid: process for process in (python(worker), python(worker))}
    process = python(f"-m pondside {STALLING} --scheduler {address}")
    player, its_worker = map(int, awaited("stalled").split())
    workers[its_worker].kill()
    os.kill(player, signal.SIGKILL)
    assert process.communicate(timeout=100)[0] == command(f"{STALLING} --jobs 1").stdout
    assert process.returncode == 0
    for bot, cause in (("Sleeps --move-seconds 0.2", "it hung"), ("Crashes", CRASHED)):
        done = command(f"{QUICK} --games 1 --bots random,unruly:{bot} --scheduler {address}")
        assert json.loads(done.stdout)["first_failure"]["cause"].startswith(cause)


def test_a_scheduler_that_doesnt_answer_is_named(command, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = command(f"simulate toad --scheduler tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (done.exit_code, "no Dask scheduler answers at 'tcp://127.0.0.1:" in done.stderr) == (2, True)


def test_without_dask_the_extra_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    done = command("simulate toad --scheduler tcp://127.0.0.1:1")
    assert (done.exit_code, ".[cluster]" in done.stderr) == (2, True)
