import json
from collections import Counter
from itertools import combinations
from math import log10
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pondside
from harness.made_up import coverage
from pondside.games import GAMES
from pondside.lab.tournament.ratings import Deal, Ratings
from pondside.lab.tournament.schedule import Tournament

QUICK = "tournament king_toad --option tokens_to_win=1 --jobs 1"


def lineups(bots, players, deals):
    tournament = Tournament(pondside.load("toad", players), ["random"] * bots)
    return [tuple(sorted(tournament.lineup(deal))) for deal in range(deals)]


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (5, 2), (6, 3), (7, 6), (4, 4)])
def test_every_line_up_plays_before_any_plays_again(bots, players):
    every = list(combinations(range(bots), players))
    assert sorted(lineups(bots, players, len(every))) == every


def test_fewer_bots_than_seats_share_the_seats_evenly():
    assert sorted(lineups(3, 5, 3)) == [(0, 0, 1, 1, 2), (0, 0, 1, 2, 2), (0, 1, 1, 2, 2)]


def test_a_short_run_spreads_its_games_over_a_large_field():
    seated = Counter(bot for lineup in lineups(40, 6, 800) for bot in lineup)
    assert (len(seated), min(seated.values()) > 80) == (40, True)


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_is_played_with_each_bot_in_each_seat(name):
    tournament = Tournament(pondside.load(name, 3), ["random"] * 4, max_steps=150)

    def dealt(number):
        actions = tournament.table(number).play(number).actions
        return actions[: next(step for step, (actor, _) in enumerate(actions) if actor != pondside.CHANCE)]

    assert dealt(3) == dealt(4) == dealt(5) != dealt(6)
    assert len({place for number in (3, 4, 5) for place in enumerate(tournament.table(number).seated(number))}) == 9


def test_three_wins_in_four_are_191_points_at_any_table():
    for deals in ({Deal((0, 1), (1.5, 0.5)): 10**5}, {Deal((0, 1, 1, 1), (2, 1, 1, 0)): 10**5}):
        assert Ratings(2, deals).lead(0, 1).value == pytest.approx(400 * log10(3), abs=0.1)


def test_a_bot_that_never_loses_has_a_finite_rating_that_is_open_upwards():
    few, many = (Ratings(2, {Deal((0, 1), (2, 0)): deals}).lead(0, 1) for deals in (20, 2000))
    assert 0 < few.low < few.value < many.low < many.value < many.high < 4000
    assert few.high - few.value > 2 * (few.value - few.low)


def test_games_that_go_alike_on_a_deal_count_as_one():
    alike = Ratings(2, {Deal((0, 1), (2, 0)): 200, Deal((0, 1), (0, 2)): 200}).lead(0, 1)
    apart = Ratings(2, {Deal((0, 1), (2, 0)): 100, Deal((0, 1), (1, 1)): 200, Deal((0, 1), (0, 2)): 100}).lead(0, 1)
    assert (alike.high - alike.low) / (apart.high - apart.low) == pytest.approx(2**0.5, abs=0.1)


def test_the_intervals_hold_the_truth_though_games_share_their_luck():
    held, leads, _ = coverage([0, 150, 400], 4, 160, "bot", runs=80)
    assert (0.9 < held < 0.99, 0.9 < leads < 0.99) == (True, True)


def test_bots_are_ranked_best_first_whatever_the_jobs(command):
    line = f"{QUICK} --bots random,normal,unruly:Own,normal --players 3 --games 240 --json"
    one, two = (command(f"{line} --jobs {jobs}").stdout for jobs in (1, 2))
    standings = json.loads(one)
    first, second, *rest = bots = standings["bots"]
    assert (one, standings["games"], standings["deals"]) == (two, 240, 80)
    assert {first["name"], second["name"]} == {"normal", "normal (2)"}
    assert all(bot["low"] < bot["rating"] < bot["high"] and bot["games"] == 180 for bot in bots)
    assert sum(bot["wins"] for bot in bots) == 240
    assert first["against"]["random"] > 0.5
    assert first["against"][rest[0]["name"]] + rest[0]["against"][first["name"]] == pytest.approx(1)


def test_a_bot_that_fails_loses_and_its_game_replays(command):
    line = f"{QUICK} --bots random,easy,unruly:Cheats --games 30"
    standings = json.loads(command(f"{line} --json").stdout)
    last, first = standings["bots"][-1], standings["first_failure"]
    assert (last["name"], last["wins"], last["forfeits"], first["bot"]) == ("unruly:Cheats", 0, 20, 2)
    assert "unruly:Cheats lost 20 games by failing." in command(line).stdout
    assert "unruly:Cheats, failed" in command(f"{line} --replay {first['game']}").stderr


def test_the_plot_and_the_text_show_every_bot_that_played(command):
    said = command(f"{QUICK} --bots random,easy,normal --games 2 --plot plot.svg").stdout
    texts = [text.text for text in ElementTree.parse("plot.svg").iter("{http://www.w3.org/2000/svg}text")]
    assert [texts.count(name) for name in ("random", "easy", "normal")] == [2, 2, 0]
    assert ("Not rated, for want of games: normal." in said, said.count("-o-")) == (True, 2)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--bots normal", "two or more"),
        ("--bots normal,exprt", "did you mean 'expert'"),
        ("--players 7", "players"),
        ("--games 0", "--games"),
        ("--max-steps 0", "--max-steps"),
        ("--max-steps 3 --games 2", "no game came to an end"),
        ("--plot notes.txt", ".svg"),
        ("--plot nowhere/plot.svg", "can't write"),
        ("--replay 1 --json", "goes without"),
    ],
)
def test_a_mistake_gets_one_line(command, flags, said):
    done = command(f"{QUICK} {flags}")
    assert (done.exit_code, done.stderr.count("\n"), said in done.stderr) == (2, 1, True)
    assert not list(Path().iterdir())
