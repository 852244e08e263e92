"""`serve --bot`: loading the host's bots, and running them in workers."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

import pondside
from harness.server import Server
from pondside.core.chance import SeededChance
from pondside.server.workers import bot_pool, own_bots
from pondside.server.workers.bot_pool import BotPool
from pondside.server.workers.own_bots import OwnBot
from pondside.tables.levels import OwnLevel

BOTS = '''
import os, time

class Last:
    """Plays its last move.

    And nothing else."""
    def choose(self, seen):
        return seen.legal_actions[-1]
class Fussy(Last):
    def __init__(self, game):
        assert game.name == "toad" and game.players < 4
class Hopeless(Last):
    def __init__(self):
        open("weights.bin")
class Raises:
    def choose(self, seen):
        return 1 / 0
class Cheats:
    def choose(self, seen):
        return 999
class Crashes:
    def choose(self, seen):
        os._exit(1)
class Hangs:
    def choose(self, seen):
        time.sleep(120)
'''


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "hosts.py").write_text(BOTS)
    (tmp_path / "fatal.py").write_text("import os; os._exit(1)")
    (tmp_path / "endless.py").write_text("import time; time.sleep(120)")
    monkeypatch.chdir(tmp_path)


def answers(levels, most=None):
    """The levels are asked at once. Gives the position, and each level with its move in the order of answering."""
    state = pondside.load("toad").new_state()
    seen = state.perspective(SeededChance(0).play(state, []))

    async def ask():
        names = ("Last", "Raises", "Cheats", "Crashes", "Hangs")
        pool, queue = BotPool([OwnBot(OwnLevel(name, "", {}), f"hosts:{name}") for name in names]), asyncio.Queue()
        for table, level in enumerate(levels):
            pool.think(level, seen, lambda action, level=level: queue.put_nowait((level, action)), str(table), False)
        found = [await queue.get() for _ in levels[:most]]
        await pool.close()
        return found

    return seen, asyncio.run(ask())


def test_a_bot_is_offered_wherever_its_constructor_agrees_and_the_server_never_imports_it():
    last, fussy = own_bots.own_bots(["Last=hosts:Last", " Señor  Toad = hosts:Fussy "])
    assert (last.level.summary, len(last.level.players)) == ("Plays its last move.", 3)
    assert fussy.level == ("Señor Toad", "the host's own bot", {"toad": [2, 3]})
    assert "hosts" not in sys.modules


def test_a_trained_master_is_offered_for_its_own_game_and_moves(tmp_path):
    game = pondside.load("toad")
    (tmp_path / "mine.safetensors").write_bytes(game.strategy().learning_problem().shipped())
    (mine,) = own_bots.own_bots(["Mine=master:2@mine.safetensors"])
    assert mine.level.players == {"toad": [2, 3, 4, 5, 6]}
    state = game.new_state()
    seen = state.perspective(SeededChance(0).play(state, []))
    assert own_bots.move(mine.code, seen) in seen.legal_actions


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["hosts:Last"], "NAME=module:Class"),
        (["=hosts:Last"], "can't be called ''"),
        (["hosts:Last=hosts:Last"], "no colon"),
        (["Expert=hosts:Last"], "already a bot called 'Expert'"),
        (["A=hosts:Last", "a=hosts:Fussy"], "already a bot called 'a'"),
        (["A=master@missing"], "can't use the weights in missing"),
        (["A=hosts:Lost"], "did you mean 'Last'"),
        (["A=hosts:Hopeless"], r"weights.bin' \(hosts.py, line 15\)"),
        (["A=fatal:Bot"], "can't load fatal:Bot: its process crashed"),
    ],
)
def test_a_bot_that_cant_be_offered_is_explained(flags, said):
    with pytest.raises(ValueError, match=said):
        own_bots.own_bots(flags)


def test_a_bot_that_never_loads_is_given_up(monkeypatch):
    monkeypatch.setattr(own_bots, "START_UP", 0.1)
    with pytest.raises(ValueError, match="can't load endless:Bot: it ran out of time"):
        own_bots.own_bots(["A=endless:Bot"])


@pytest.mark.parametrize(
    ("level", "logged"),
    [
        ("Raises", "division by zero (hosts.py, line 18)"),
        ("Cheats", "it chose 999"),
        ("Crashes", "crashed"),
        ("Hangs", "out of time"),
        ("hosts:Last", "no such level"),
    ],
)
def test_a_failure_is_logged_and_gets_a_legal_move(level, logged, caplog, monkeypatch):
    monkeypatch.setattr(bot_pool, "DEADLINE", 0.1 if level == "Hangs" else 300)
    seen, ((_, action),) = answers([level])
    assert action in seen.legal_actions
    assert (f"The {level} bot failed" in caplog.text, logged in caplog.text) == (True, True)


def test_a_bot_that_hangs_at_many_tables_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(bot_pool, "DEADLINE", 300)
    monkeypatch.setattr(bot_pool, "cores", lambda: 2)
    seen, found = answers(["Hangs"] * 20 + ["Last", "normal"], most=2)
    assert (sorted(dict(found)), dict(found)["Last"]) == (["Last", "normal"], seen.legal_actions[-1])


def test_a_real_server_seats_the_bot_and_tells_its_host_of_a_failure():
    with Server(Path.cwd(), "--bot", "Sly=hosts:Raises", "--bot", "Fussy=hosts:Fussy") as server:
        with connect(server.socket_url, proxy=None) as socket:
            create = {"game": "king_toad", "name": "Ann", "bots": ["Sly"], "options": {"starter": 1}, "start": True}
            socket.send(json.dumps({"type": "hello"}))
            socket.send(json.dumps({"type": "create", **create}))
            heard = []
            while not heard or json.loads(heard[-1]).get("whole") is not False:
                heard.append(socket.recv(120))
                assert json.loads(heard[-1])["type"] != "refused", heard[-1]
        assert "hosts" not in "".join(heard)
        assert "offers Fussy for Toad (2 or 3 players)." in server.log
        assert "The Sly bot failed in king_toad" in server.log
