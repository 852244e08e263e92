"""Users' bots that never move."""

import json
import time
from mmap import mmap
from pathlib import Path
from types import SimpleNamespace

import pondside
from pondside.bots import ExpertBot
from pondside.lab import watch
from pondside.processes import pool

QUICK = "simulate king_toad --option tokens_to_win=1 --move-seconds 0.3"


def test_a_bot_that_hangs_fails_its_game_alike_however_it_hangs(command):
    one, two = (
        command(f"{QUICK} --bots random,unruly:Hangs --games 8 --json --jobs {n} --csv {n}.csv") for n in (1, 2)
    )
    assert (one.stdout, Path("1.csv").read_text()) == (two.stdout, Path("2.csv").read_text())
    summary = json.loads(one.stdout)
    assert (one.exit_code, summary["games"], summary["failed"], summary["bots"][1]["failures"]) == (0, 8, 4, 4)
    assert Path("1.csv").read_text().count("it hung, and made no move within 0.3 s") == 4
    assert one.stderr.count("A bot hung or crashed in game 0.") == 1


def test_a_run_halts_when_five_games_in_a_row_hang(command):
    done = command(f"{QUICK} --bots unruly:Sleeps,random --move-seconds 0.1 --jobs 1")
    assert (done.exit_code, "Stopped after 5 of 200 games: 5 games in a row hung" in done.stderr) == (1, True)
    assert "game 0, by unruly:Sleeps: it hung" in done.stdout


def test_a_replay_shows_where_the_bot_hung_and_saves_the_game_so_far(command, monkeypatch):
    monkeypatch.setattr(pool, "STOP_SECONDS", 60)
    done = command(f"{QUICK} --bots random,unruly:Hangs --replay 2 --record game.json")
    assert "time.sleep(120)" in done.stderr
    assert "unfinished" in command("replay game.json").stdout


def test_a_bot_that_hangs_as_it_loads_is_a_mistake(command):
    done = command(f"{QUICK} --bots random,unruly:NeverLoads --move-seconds 0.1")
    assert (done.exit_code, "unruly:NeverLoads hung, and didn't load within 0.4 s" in done.stderr) == (2, True)


def test_a_study_reports_a_bot_that_hangs(command):
    done = command("balance --game toad --bot unruly:Sleeps --move-seconds 0.1 --players 2 --games 1 --jobs 1")
    assert (done.exit_code, "no game came to an end: it hung" in done.stderr) == (2, True)


def test_a_bot_that_is_stuck_in_compiled_code_is_named_in_a_run_and_in_a_replay(command, monkeypatch):
    monkeypatch.setattr(pool, "STOP_SECONDS", 0.1)
    line = f"{QUICK} --bots random,unruly:HoldsTheGil"
    assert "game 0, by unruly:HoldsTheGil: it hung" in command(f"{line} --games 1").stdout
    done = command(f"{line} --replay 0 --record game.json")
    assert (done.exit_code, "Bot 2, unruly:HoldsTheGil, failed: it hung" in done.stderr) == (0, True)
    assert "unfinished" in command("replay game.json").stdout


def test_a_hang_counts_though_the_bot_plays_differently_the_next_time(command):
    summary = json.loads(
        command(f"{QUICK} --option tokens_to_win=3 --bots random,unruly:HangsOnce --games 1 --json").stdout
    )
    assert (summary["first_failure"]["bot"], summary["first_failure"]["cause"][:7]) == (1, "it hung")


def test_a_limit_changes_no_result(command):
    line = "simulate toad --bots unruly:Own,normal --games 6 --jobs 1 --json"
    assert command(f"{line} --move-seconds 600").stdout == command(line).stdout


def test_a_crash_in_a_timed_replay_is_reported(command):
    done = command(f"{QUICK} --bots random,unruly:Crashes --replay 0")
    assert (done.exit_code, done.stderr) == (2, "Error: game 0 crashed the process that ran it\n")


def test_without_a_limit_a_slow_bot_is_mentioned_once_and_waited_for(monkeypatch, capsys):
    monkeypatch.setattr(watch, "NOTICE_SECONDS", 0.01)
    said = ""

    def slowly():
        nonlocal said
        while not said:
            time.sleep(0.01)
            said += capsys.readouterr().err
        time.sleep(0.05)
        return "a move"

    with watch.without_limit() as patient:
        assert patient.timed(watch.Call(0, 1, 1), "it hung", slowly) == "a move"
    assert ((said + capsys.readouterr().err).count("--move-seconds"), patient.hung) == (1, False)


def test_only_a_users_bot_is_timed():
    game = pondside.load("king_toad")
    with watch.without_limit():
        assert isinstance(watch.watched_bot("expert:9", game), ExpertBot)


def test_a_stopwatch_times_each_call_afresh_and_leaves_out_a_suspension(monkeypatch):
    now = 0
    monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: now))
    with mmap(-1, watch.NOTE.size) as note:
        stopwatch = watch.Stopwatch(note, 1)

        def looks_until_overdue(call, step):
            nonlocal now
            watch.NOTE.pack_into(note, 0, *call)
            for look in range(100):
                now += step
                if stopwatch.is_overdue():
                    return look
            return None

        assert looks_until_overdue((0, 0, 0), 0.25) is None
        assert [looks_until_overdue((0, 1, move), 0.25) for move in (0, 1, 2)] == [17, 5, 5]
        assert looks_until_overdue((0, 1, 3), 3600) == 3
