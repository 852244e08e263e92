"""The lab on real games, with cards whose worth is known."""

import json
import re
from pathlib import Path

import pytest

import pondside
from harness.planted import GIANT, TWIN, planted
from pondside import cardsets
from pondside.lab.balance.compare import compare
from pondside.lab.balance.figures import contrasted, figures
from pondside.lab.balance.findings import findings
from pondside.lab.balance.job import BalanceJob, TwoJobs
from pondside.lab.balance.page import page as report
from pondside.lab.runner import Runner

FROG = {"type": "frog", "points": "2", "power": "placed", "effect": "nothing", "copies": "3"}
PLAIN = [
    *(FROG | {"name": "Plain", "colour": "green", "weight": str(weight)} for weight in (3, 4, 6, 7)),
    *({"type": "hat", "name": f"Cap {n}", "effect": "2 per frog"} for n in range(3)),
    *({"type": "lily pad", "name": f"Pad {n}", "points": "3", "effect": "at least 2 frogs"} for n in range(4)),
]
"""Few kinds of card and short games, so that a few hundred games tell."""
GAMES = 400


def played(rows, games=GAMES, seed=0):
    job = BalanceJob([pondside.load("top_frog", cards=rows)], seed=seed)
    return job, [job.outcome(number) for number in range(games)]


@pytest.fixture(scope="module")
def rigged():
    return played(planted(PLAIN, copies=2))


@pytest.fixture(scope="module")
def plain():
    return played(PLAIN)


def cards_of(job, samples):
    return {card.name.partition(" (")[0]: card for card in figures(job, samples).cards}


def compared(first, second):
    return compare(TwoJobs(first[0], second[0]), zip(first[1], second[1], strict=True))


def test_the_planted_frog_and_hat_are_found_and_named_first(rigged):
    told = findings(figures(*rigged), rigged[0].games[0].analysis())
    problems = [finding.headline for finding in told if finding.tone == "problem"]
    assert {"Giant (pink 5) is overpowered.", "Dunce is useless."} <= set(problems)
    assert problems == [finding.headline for finding in told[: len(problems)]]
    assert [name for name, card in cards_of(*rigged).items() if card.verdict in ("overpowered", "useless")] == [
        "Giant",
        "Dunce",
    ]


def test_twin_frogs_arent_told_apart_though_the_planted_one_is(rigged):
    castor, pollux, giant = (cards_of(*rigged)[name] for name in ("Castor", "Pollux", "Giant"))
    for one, other in ((castor.win, pollux.win), (castor.lead, pollux.lead)):
        assert max(one.low, other.low) < min(one.high, other.high)
    assert giant.lead.low > max(castor.lead.high, pollux.lead.high)


def test_frogs_of_one_name_are_pooled_and_keep_their_own_rows(rigged):
    found = figures(*rigged)
    (family,) = found.families
    members = [card for card in found.cards if card.name in family.cards]
    assert (family.name, len(members), family.taken) == ("Plain", 4, sum(card.taken for card in members))


def test_one_overpowered_colour_is_named_and_shown_though_its_family_is_pooled():
    job, samples = played(
        [*PLAIN, GIANT | {"name": "Plain", "copies": "2", "points": "12"}, TWIN | {"name": "Castor"}], 250
    )
    found = figures(job, samples)
    assert findings(found, job.games[0].analysis())[0].headline == "Plain (pink 5) is overpowered."
    assert re.search(r'<tr class="member shown">\s*<th scope="row">Plain \(pink 5\)', report(job.games[0], found))


def test_two_bots_disagree_on_the_length_and_a_bot_agrees_with_itself(plain):
    job, samples = plain
    weak = job._replace(bot="random", rivals=())
    found = contrasted(TwoJobs(job, weak), ((samples[number], weak.outcome(number)) for number in range(50)))
    (length,) = [line for line in found.contrast.disagreements if line.topic == "length"]
    assert (length.own, length.difference.high < 0) == (pytest.approx(found.counts[0].length.mean), True)
    assert found.cards == figures(job, samples[:50]).cards
    assert "The normal and random bots disagree on" in report(job.games[0], found)
    same = contrasted(TwoJobs(job, job), zip(samples[::2], samples[1::2], strict=True)).contrast
    assert (same.disagreements, same.compared["win"] > 0) == ([], True)


def test_the_contrast_flag_works_for_a_game_without_cards_and_says_when_games_are_too_few(command):
    line = "balance --game king_toad --option tokens_to_win=1 --players 2 --contrast random --jobs 1"
    assert "Too few games to contrast normal with random." in command(f"{line} --games 3").stdout
    contrast = json.loads(command(f"{line} --games 40 --json").stdout)["contrast"]
    assert (contrast["bot"], contrast["games"], list(contrast["compared"])) == (
        "random",
        40,
        ["length", "score", "comebacks", "seat"],
    )
    assert '<section id="contrast"' in Path("report.html").read_text()


def test_a_designer_is_led_to_the_master_until_it_plays(command):
    assert command("cards export mine.csv").exit_code == 0
    few = "--players 2 --games 2 --option round_limit=4 --jobs 1"
    for line, flags in (
        ("balance", "--bot master:0 --contrast normal"),
        ("compare mine.csv mine.csv", "--bot master:0"),
    ):
        assert flags in " ".join(command(f"{line} {few}").stdout.split())
        done = command(f"{line} {few} {flags}")
        assert (done.exit_code, "--bot" in done.stdout, "failed" in done.stdout) == (0, False, False)


def test_the_masters_policy_plays_the_labs_games_without_views(monkeypatch):
    monkeypatch.setattr("pondside.lab.balance.job.watched_bot", None)
    job = BalanceJob([pondside.load("top_frog", round_limit=6)], "master:0")
    first, again = job.outcome(0), job.outcome(0)
    assert (first.failure, first.summary is None, first.summary) == (None, False, again.summary)


def test_with_few_games_nothing_is_called_useless_or_sound(rigged):
    assert {card.verdict for card in figures(rigged[0], rigged[1][:20]).cards} == {"too few games to say"}


def test_the_cards_points_add_up_to_the_scores(plain):
    found = figures(*plain)
    scored = found.counts[0].scores["mean"] * 2 * GAMES
    for kind in ("frog", "hat", "lily pad"):
        points = sum(card.points * card.taken for card in found.cards if card.kind == kind and card.taken)
        assert points == pytest.approx(found.counts[0].sources[f"{kind}s"] * scored)
    assert [sum(card.offered for card in found.cards if card.kind == kind) for kind in ("hat", "lily pad")] == [
        3 * GAMES,
        4 * GAMES,
    ]


def test_compare_finds_the_rigged_set_worse_and_mending_it_better(plain, rigged):
    assert (compared(plain, rigged).verdict, compared(rigged, plain).verdict) == ("worse", "better")


def test_compare_finds_nothing_between_a_set_and_itself(plain):
    paired = compared(plain, plain)
    assert {line.difference.value for line in (*paired.flaws, *paired.traits)} == {0}
    assert paired.verdict in ("same", "open")
    halves = compared((plain[0], plain[1][::2]), (plain[0], plain[1][1::2]))
    assert (halves.verdict, halves.more_games > halves.games) == ("open", True)


def test_the_compare_command_says_how_many_more_games(command):
    Path("a.csv").write_bytes(cardsets.export(PLAIN, ".csv"))
    Path("b.xlsx").write_bytes(cardsets.export(planted(PLAIN)[:-3], ".xlsx"))
    done = command("compare a.csv a.csv --games 40 --jobs 1")
    assert re.match(r"Can't tell yet: about [\d,]+ more games", done.stdout)
    assert "3 players are left out" in done.stderr
    assert json.loads(command("compare a.csv b.xlsx --games 2 --jobs 1 --json").stdout)["verdict"] == "open"


def test_the_page_stands_alone_repeats_and_keeps_card_text_as_text(command):
    rows = [*PLAIN, {"type": "hat", "name": "<img src=x>{{7*7}}", "effect": "1 per frog", "copies": "9"}]
    Path("<b>.csv").write_bytes(cardsets.export(rows, ".csv"))
    for jobs in (1, 2):
        command(f"balance --cards <b>.csv --games 12 --players 2 --jobs {jobs} --out {jobs}.html")
    page = Path("1.html").read_text()
    assert page == Path("2.html").read_text()
    assert ("&lt;img src=x&gt;{{7*7}}" in page, "&lt;b&gt;.csv" in page) == (True, True)
    assert not re.search(r'<(img|script|link)|href="[^#]|url\(|@import|\bnan\b', page)
    assert page.index("Findings") < page.index("<svg")
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'<section id="(\w+)"', page))


@pytest.mark.parametrize(("game", "option"), [("king_toad", "tokens_to_win=2"), ("toad", "lives=2")])
def test_the_other_games_get_a_report_whose_seats_count_from_the_first_player(command, game, option):
    done = command(f"balance --game {game} --option {option} --games 6 --players 2-3 --jobs 1 --json")
    counts = json.loads(done.stdout)["counts"]
    assert [sum(seat["value"] for seat in count["seats"]) for count in counts] == pytest.approx([1, 1], abs=1e-5)
    assert [sum(count["sources"].values()) for count in counts] == pytest.approx([1, 1], abs=1e-5)
    assert all(part in Path("report.html").read_text() for part in ("<span>First</span>", "Comebacks", "Score sources"))


def test_a_game_with_no_analysis_is_studied_at_its_own_counts_and_gets_no_made_up_figures(command, monkeypatch):
    monkeypatch.delattr(type(pondside.load("king_toad")), "analysis")
    monkeypatch.setitem(pondside.load("king_toad").about, "max_players", 3)
    monkeypatch.setattr(Runner, "outcomes", lambda _, job, games: map(job.outcome, range(games)))
    done = command("balance --game king_toad --option tokens_to_win=1 --games 2")
    page = Path("report.html").read_text()
    assert (done.exit_code, done.stderr, "3 players" in page) == (0, "", True)
    assert not re.search("comeback|sources", done.stdout + page, re.IGNORECASE)


def test_the_first_player_is_the_one_that_the_lot_picked():
    game = pondside.load("king_toad", 3, starter=2, tokens_to_win=1)
    job = BalanceJob([game])
    samples = [job.outcome(number) for number in range(12)]
    won = sum(sample.summary.shares[2] for sample in samples) / 12
    assert figures(job, samples).counts[0].seats[0].value == pytest.approx(won)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("balance --game chess", "unknown game"),
        ("balance --players 7", "players must be"),
        ("balance --players few", "--players is written"),
        ("balance --bot clever", "unknown bot"),
        ("balance --contrast clever", "unknown bot"),
        ("balance --contrast normal", "another bot"),
        ("balance --contrast easy,random", "--contrast names one bot"),
        ("balance --games 0", "--games must be"),
        ("balance --out missing/report.html", "can't write"),
        ("balance --out .", "can't write"),
        ("balance --cards a.csv --players 2 --out a.csv", "it is the card set"),
        ("balance --cards a.csv --players 4", "too few"),
        ("balance --game toad --cards a.csv", "no card sets"),
        ("balance --game toad --bot unruly:Cheats --games 1 --jobs 1", "illegal move"),
        ("compare a.csv missing.csv", "missing.csv"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(command, line, cause):
    Path("a.csv").write_bytes(saved := cardsets.export(PLAIN, ".csv"))
    done = command(line)
    assert (done.exit_code, cause in done.stderr) == (2, True)
    assert [path.read_bytes() for path in Path().iterdir()] == [saved]
