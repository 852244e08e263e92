"""A big screen, or a replay, follows a table without being at it."""

import pytest

from pondside.games import GAMES
from pondside.tables.onlooker import MAX_ONLOOKERS
from pondside.tables.presence import HOST_GRACE
from pondside.tables.registry import IDLE, SWEEP
from tests.support.room import play_out

SHORT = {"king_toad": {}, "toad": {"lives": 1}, "top_frog": {"round_limit": 3}}


def screen_for(room, player):
    """It is opened in that player's own browser."""
    screen = room.device(player.token)
    screen.must("follow", code=player.code, screen=True)
    return screen


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_in_the_hosts_browser_is_sent_exactly_what_a_spectator_is(room, game):
    ann, ben = room.table(game, bots=1, start=False, **SHORT[game])
    screen, spectator = screen_for(room, ann), room.device().join(ann.code)
    screen.wire.clear()
    spectator.wire.clear()
    ann.must("start")
    ann.must("react", reaction="Ribbit!")
    play_out(room, [ann, ben])
    assert screen.wire == [text for text in spectator.wire if '"probe"' not in text]
    assert (screen.game["ending"], screen.last["reaction"]["seat"]) == (ann.game["ending"], 0)
    assert (screen.table["you_host"], any(screen.seats("yours")), screen.sight["seat"]) == (False, False, None)


def test_a_screen_can_do_nothing_at_the_table(room):
    ann, _ = room.king_toad("K11122", "233444")
    screen = screen_for(room, ann)
    tries = [screen.act("play 1", ann.sight["decision"]), screen.send("to_lobby"), screen.send("sit", name="Telly")]
    assert tries == ["not_now"] * 3


def test_a_screen_keeps_nobody_present_and_is_counted_apart_from_spectators(room):
    ann, ben = room.table("toad")
    screen, replay = screen_for(room, ann), room.device(ann.token)
    replay.must("follow", code=ann.code)
    ann.drop()
    room.clock.run(HOST_GRACE + 1)
    assert (ben.seats("present"), ben.table["you_host"]) == ([False, True], True)
    assert (ben.table["screens"], ben.table["watchers"]) == (1, 0)
    screen.drop()
    assert ben.table["screens"] == 0


def test_with_only_a_screen_there_the_game_waits_and_the_screen_sees_it_go_on_later(room):
    (ann,) = room.king_toad("K11122", "233444", people=1, bots=1)
    screen = screen_for(room, ann)
    ann.act("play 1")
    ann.drop()
    room.clock.run(IDLE + SWEEP)
    assert screen.game["waiting"] == [1]
    ann.again()
    room.clock.run(10)
    assert screen.game["waiting"] == [0]


def test_following_needs_a_real_code_and_has_a_limit(room):
    ann, _ = room.table("toad")
    assert room.device().send("follow", code="BBBBBB") == "no_table"
    outcomes = [room.device(address=f"{n}").send("follow", code=ann.code) for n in range(MAX_ONLOOKERS + 1)]
    assert outcomes == ["ok"] * MAX_ONLOOKERS + ["limit"]
