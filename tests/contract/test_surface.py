import subprocess
import sys

import pytest

import pondside
from pondside.games import GAMES
from pondside.lab.simulate import Simulation


@pytest.mark.parametrize(
    ("name", "given", "named"),
    [
        ("kingtoad", {}, "did you mean 'king_toad'"),
        ("toad", {"players": 7}, "players"),
        ("toad", {"players": True}, "players"),
        ("toad", {"lives": 0}, "lives"),
        ("toad", {"live": 2}, "did you mean 'lives'"),
        ("toad", {"preset": "eton"}, "preset"),
        ("king_toad", {"players": 2, "starter": 2}, "starter"),
        ("top_frog", {"round_limit": "9"}, "round_limit"),
    ],
)
def test_load_names_a_bad_game_count_or_option(name, given, named):
    with pytest.raises(ValueError, match=named):
        pondside.load(name, **given)


def test_importing_pondside_loads_no_outside_library():
    code = "import sys; old = set(sys.modules); import pondside; print(*set(sys.modules) - old)"
    loaded = {
        name.partition(".")[0] for name in subprocess.check_output([sys.executable, "-c", code], text=True).split()
    }
    assert loaded - sys.stdlib_module_names == {"pondside"}


@pytest.mark.parametrize("name", GAMES)
def test_normal_plays_better_than_random(name):
    simulation = Simulation(pondside.load(name), ["normal", "random"], 0)
    assert simulation.summary(simulation.shares(40))["bots"][0]["low"] > 0.5


@pytest.mark.parametrize("name", ["king_toad", "toad"])
def test_with_one_seed_a_different_bot_gets_the_same_later_deals(name):
    def deals(level):
        game, log = pondside.load(name), []
        match = pondside.play(game, [pondside.make_bot(bot, game, 1) for bot in ("normal", level)], seed=3)
        pondside.restore(match.record(), log)
        return [event.secret for event in log if event.secret and event.secret["type"] == "dealt"][:6]

    assert deals("normal") == deals("random")
