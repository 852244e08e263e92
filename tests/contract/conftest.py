from functools import cache
from random import Random

import pytest

import pondside
from pondside.core.chance import pick
from pondside.games import GAMES

SETTINGS = [
    (name, players, preset)
    for name, kind in GAMES.items()
    for players in range(kind.about["min_players"], kind.about["max_players"] + 1)
    for preset in [preset["name"] for preset in kind.about["presets"]] or [None]
]


@cache
def _load(name, players, preset):
    return pondside.load(name, players, **({"preset": preset} if preset else {}))


@cache
def _positions(game):
    """Every position of three games: sensible, careless, and with wild moves mixed in."""
    found = []
    for seed, wildness in enumerate((0, 0.25, 0.8)):
        rng, state, bot = Random(seed), game.new_state(), pondside.make_bot("normal", game, seed)
        for _ in range(1500):
            found.append(state.clone())
            if state.is_over():
                break
            actor = rng.choice(state.to_act())
            if actor == pondside.CHANCE:
                state.apply(actor, pick(state, rng))
            elif rng.random() < wildness:
                state.apply(actor, rng.choice(state.legal_actions(actor)))
            else:
                state.apply(actor, bot.choose(state.perspective(actor)))
    return found


@pytest.fixture(params=SETTINGS, ids=lambda setting: "-".join(str(part) for part in setting if part))
def game(request):
    return _load(*request.param)


@pytest.fixture
def positions(game):
    return _positions(game)


@pytest.fixture
def some_positions(positions):
    return Random(0).sample(positions, min(len(positions), 80))
