"""Whole seeded games, as text. They pin the rules, the bots' play, the words, the views and the encodings."""

from random import Random

import pytest

import pondside
from pondside.core.dice import Dice
from pondside.games import GAMES
from tests.support.playthrough import FOLDER, SETTINGS, playthrough
from tests.support.probes import PROBES


@pytest.mark.parametrize("title", SETTINGS)
def test_a_seeded_game_goes_as_it_is_written(title):
    """A changed move, action number or tensor breaks a promise to users."""
    assert playthrough(title).splitlines() == (FOLDER / f"{title}.txt").read_text(encoding="utf-8").splitlines()


def test_every_game_has_a_playthrough():
    assert {name for name, _ in SETTINGS.values()} == set(GAMES)


def test_a_state_prints_its_position_and_no_secret(game, some_positions):
    for state in [game.new_state(), *some_positions[:20]]:
        twin = state.clone()
        PROBES[game.name].change_secrets(twin, None, Random(0))
        assert str(state) == str(twin)
        assert all(text in str(state) for text in (game.about["title"], f"Seat {game.players - 1}"))


def test_a_printed_state_follows_the_play():
    state = pondside.load("king_toad", 2, starter=0).new_state()
    state.play_out(Dice(0), 12)
    assert "Draw pile: 48" in str(state)
    assert "Needed: 1" in str(state)
