import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import pondside
from pondside.games import GAMES

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def saved(output):
    path = Path(output.rpartition("The record is in ")[2].strip())
    return pondside.restore(pondside.Record.from_json(path.read_bytes()))


@pytest.mark.parametrize("game", GAMES)
def test_a_piped_game_plays_to_its_end_in_plain_ascii(run, game):
    done = run("play", game, "--players", 3, "--seed", 1, typed="1\n" * 3000)
    assert (done.returncode, done.stderr, done.stdout.isascii(), "\x1b" in done.stdout) == (0, "", True, False)
    assert saved(done.stdout).state.is_over()


def test_typos_are_asked_again_names_work_and_end_of_input_leaves_cleanly(run):
    done = run("play", "toad", "--seed", 1, typed="drw\n99\nkeep\n DRAW \n")
    for said in ("did you mean 'draw'", "Choose a number from 1 to", "isn't legal now", "unfinished"):
        assert said in done.stdout
    assert (done.returncode, (0, "draw") in saved(done.stdout).record().actions) == (0, True)


@pytest.mark.parametrize(
    ("game", "words"), [("king_toad", "wins the game"), ("toad", "Ribbit!"), ("top_frog", "leaps")]
)
def test_replay_tells_a_game_in_plain_words(run, game, words):
    done = run("replay", FIXTURES / f"{game}.json")
    assert (done.returncode, words in done.stdout) == (0, True)


def test_replay_refuses_a_damaged_record_with_the_step(run, tmp_path):
    data = json.loads((FIXTURES / "toad.json").read_text())
    data["actions"][2] = data["actions"][1]
    (tmp_path / "bad.json").write_text(json.dumps(data))
    done = run("replay", tmp_path / "bad.json")
    assert (done.returncode, done.stdout, "step 3:" in done.stderr) == (2, "", True)


def test_equal_simulations_print_equal_bytes(run):
    arguments = (
        "simulate",
        "king_toad",
        "--bots",
        "random,normal,normal",
        "--games",
        30,
        "--jobs",
        1,
        "--json",
        "--seed",
    )
    first, second, other = (run(*arguments, seed).stdout for seed in (1, 1, 2))
    assert first == second != other
    summary = json.loads(first)
    assert (summary["games"], [bot["name"] for bot in summary["bots"]]) == (30, ["random", "normal", "normal"])
    assert all(bot["low"] <= bot["win_rate"] <= bot["high"] for bot in summary["bots"])
    assert sum(bot["win_rate"] for bot in summary["bots"]) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paly toad", "No such command 'paly'"),
        ("play", "Missing argument 'GAME'. See `pondside play --help`"),
        ("play toad --players three", "'--players'"),
        ("cards check a.csv --jason", "--jason"),
        ("play chess", "unknown game"),
        ("play toad --players 9", "players must be"),
        ("play toad --name \u3164", "a name is"),
        ("play toad --name Ann --name ANN", "must be different"),
        ("play toad --name A --name B --name C --players 2", "there are 2 players"),
        ("play toad --option lives", "name=value"),
        ("simulate toad --bots normal,clever", "unknown bot"),
        ("simulate toad --games 0", "--games"),
        ("replay missing.json", "No such file"),
        ("serve --lan --host 127.0.0.1", "not both"),
        ("serve --public-url example.org", "--public-url"),
        ("serve --limit table=3", "did you mean 'tables'"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(run, arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("group", [[], ["cards"]])
def test_the_commands_are_listed_with_whole_sentences(run, group):
    asked, unasked = run(*group, "--help"), run(*group)
    assert (asked.returncode, unasked.stdout + unasked.stderr) == (0, asked.stdout)
    assert not [line for line in asked.stdout.partition("Commands:\n")[2].splitlines() if not re.search(r"\w\.$", line)]


def test_serve_says_when_its_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (done.returncode, "already in use" in done.stderr) == (2, True)


def test_serve_leaves_alone_a_file_that_is_no_database(tmp_path):
    (tmp_path / "pondside.sqlite3").write_text("my notes " * 100)
    command = [sys.executable, "-m", "pondside", "serve", "--no-browser", "--port", "0", "--data-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "not a database" in done.stderr) == (2, True)
    assert (tmp_path / "pondside.sqlite3").read_text() == "my notes " * 100


@pytest.mark.parametrize(("flags", "names"), [([], "Zoë, 小蛙 and Reed"), (["--ascii"], "Zoe, ?? and Reed")])
def test_piped_names_keep_their_letters_unless_ascii_is_asked_for(run, tmp_path, flags, names):
    data = json.loads((FIXTURES / "toad.json").read_text()) | {"names": ["Zoe\u0308", "小蛙", "Reed"]}
    (tmp_path / "named.json").write_text(json.dumps(data))
    assert names in run("replay", tmp_path / "named.json", *flags).stdout


def test_hint_gives_chances_and_reasons_and_asks_again(run):
    done = run("play", "king_toad", "--seed", 1, "--option", "starter=0", typed="hint\n")
    assert re.search(r"Your move: hint\n  \w+ \d: \d+% to win \(best\)\. [A-Z0-9].+\.\n", done.stdout)
    assert done.stdout.count("Your move") == 2


def test_a_piped_two_in_king_toad_is_a_card_and_spends_no_king(run):
    done = run("play", "king_toad", "--seed", 4, typed="2\n")
    assert "The pile needs a 1." in done.stdout
    assert [action for actor, action in saved(done.stdout).record().actions if actor == 0] == []


@pytest.mark.parametrize(("game", "option"), [("king_toad", "tokens_to_win=1"), ("toad", "lives=1")])
def test_a_script_of_notation_plays_two_peoples_game(run, game, option):
    arguments = ("play", game, "--seed", 2, "--name", "Ann", "--name", "Ben", "--option", option)
    match = saved(run(*arguments, typed="1\n" * 500).stdout)
    state, script = match.game.new_state(), ""
    for actor, action in match.actions:
        if actor != pondside.CHANCE and len(state.legal_actions(actor)) > 1:
            script += f"{match.game.action_name(actor, action)}\n"
        state.apply(actor, action)
    again = saved(run(*arguments, typed=script).stdout)
    assert (again.names, again.state.is_over(), again.actions) == (["Ann", "Ben"], True, match.actions)
