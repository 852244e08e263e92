"""The round that Top Frog's master plays through before it selects."""

import pytest

from pondside.games.top_frog.bot.master.rehearsal import Rehearsal
from tests.support.pond import Pond


def rehearsed(pond):
    """Seat 0's rehearsal, and a way to name its moves."""
    game = pond.state.game
    problem = game.strategy().learning_problem()
    return Rehearsal(problem.survey(pond.state, 0), problem.policy), lambda name: game.parse_action(0, name)


def test_it_sees_the_gnats_that_the_next_card_brings():
    gnats = []
    for card in ("Honeypot", "Atlas"):
        pond = Pond("A1", "C2")
        pond.give(0, "Catch")
        pond.river(card, "Atlas", "Atlas")
        rehearsal, move = rehearsed(pond)
        gnats.append(rehearsal.likeliest(move("catch")).after.board.gnats[0])
    assert gnats == [2, 0]


def test_a_rival_who_is_likely_to_catch_spoils_a_catch_and_pays_for_a_rest():
    pond = Pond("A1", "A1")
    pond.put("A1", "Acrobat", gnats=1)
    pond.give(0, "Catch")
    pond.give(1, "Catch")
    rehearsal, move = rehearsed(pond)
    assert [rehearsal.likeliest(move(name)).gains[0] for name in ("catch", "rest")] == [0, 2]


def test_a_rival_in_doubt_is_also_rehearsed_doing_the_opposite():
    pond = Pond("A1", "A1")
    pond.give(0, "Catch")
    pond.give(1, "Catch")
    rehearsal, move = rehearsed(pond)
    caught = [outcome(move("catch")).gains[0] > 0 for outcome in (rehearsal.likeliest, rehearsal.otherwise)]
    assert (sorted(caught), 0.1 < rehearsal.doubt < 0.9) == ([False, True], True)


def test_a_spend_is_paid_and_its_card_played():
    pond = Pond("A1", "C2")
    pond.put("A1", gnats=3)
    pond.players[0].gnats = 1
    bought, move = rehearsed(pond)
    gain = bought.likeliest(move("spend catch")).gains[0]
    pond.give(0, "Catch")
    assert gain == pytest.approx(rehearsed(pond)[0].likeliest(move("catch")).gains[0] - 1)
