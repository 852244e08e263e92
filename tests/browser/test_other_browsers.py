"""Each game, from the start page to its result, in WebKit and in Firefox at a phone's size."""

import pytest

from tests.support.other_browsers import ENGINES, visitor

SHORT = {
    "King Toad": {"Toad-kens to win": 1},
    "Toad": {"Lives": 1, "Turns each per hand": 3},
    "Top Frog": {"Round limit": 2},
}


@pytest.mark.parametrize("engine", ENGINES)
def test_each_game_is_played_to_its_end(engine, server, tmp_path):
    """One test has all the games, as starting the browser is much of the cost."""
    with visitor(engine, tmp_path) as me:
        for title, options in SHORT.items():
            me.open(server.url)
            me.set_up(title, 1, **options)
            me.press("Start the game")
            assert me.play_out(title) > 0
            me.press("Replay and review")
            me.wait_for(".play-area .board")
            assert me.faults() == []
