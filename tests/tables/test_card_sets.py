"""A host's own card set, once it has been checked."""

import pytest

import pondside
from pondside.server.site import KEPT_SETS
from pondside.tables.setup import CardSummary, OwnCards
from tests.support.room import play_out


def ticket(room):
    """Our set with three hats, which is enough for two players."""
    rows = pondside.load("top_frog").card_rows()
    rows = [row for row in rows if row["type"] != "hat"]
    rows.append({"type": "hat", "name": "Bowler", "copies": "3", "effect": "3 per blue"})
    return room.site.check_in(
        OwnCards(rows=rows, summary=CardSummary(name="few.csv", counts={}, players=[2], warnings=[]))
    )


def hats(device):
    return [hat["name"] for hat in device.again().game["catalogue"]["hats"]]


def test_a_set_stays_through_a_restart_a_rematch_and_another_game_until_the_host_goes_back_to_ours(rooms, path):
    room = rooms(path)
    ann, ben = room.table("top_frog", start=False, round_limit=1)
    ann.must("choose_cards", ticket=ticket(room))
    assert ben.table["cards"]["name"] == "few.csv"
    room = rooms(path)
    ann, ben = ann.again(room), ben.again(room)
    for _ in ("the game", "a rematch"):
        ann.must("start")
        assert hats(ann) == ["Bowler"]
        play_out(room, [ann, ben])
    ann.must("to_lobby")
    for game, shown in (("toad", False), ("top_frog", True)):
        ann.must("choose_game", game=game)
        assert bool(ben.table["cards"]) == shown
    ann.must("choose_cards")
    ann.must("start")
    assert (ben.table["cards"], "Fairy" in hats(ann)) == (None, True)


@pytest.mark.parametrize("bot_comes_first", [True, False])
def test_a_set_too_small_for_the_table_is_refused_by_name(rooms, path, bot_comes_first):
    room = rooms(path)
    ann, _ = room.table("top_frog", bots=int(bot_comes_first), start=False)
    outcome = ann.send("choose_cards", ticket=ticket(room))
    if not bot_comes_first:
        ann.must("add_bot", level="normal")
        ann = ann.again(rooms(path))
        outcome = ann.send("start")
    reason = ann.last["refused"]["reason"]
    assert (outcome, ann.table["in_lobby"]) == ("not_now", True)
    assert reason.startswith("few.csv can't be played here: ")
    assert "too few hats for 3 players" in reason


def test_only_the_host_chooses_a_set_in_the_lobby_of_a_game_that_has_sets(room):
    ann, ben = room.table("top_frog", start=False)
    assert ben.send("choose_cards", ticket=ticket(room)) == "not_allowed"
    ann.must("start")
    assert ann.send("choose_cards", ticket=ticket(room)) == "not_now"
    assert room.table("toad", start=False)[0].send("choose_cards", ticket=ticket(room)) == "not_now"


def test_only_the_latest_uploads_are_held(room):
    ann, _ = room.table("top_frog", start=False)
    first, second = ticket(room), ticket(room)
    for _ in range(KEPT_SETS - 1):
        room.site.check_in({})
    assert [ann.send("choose_cards", ticket=shown) for shown in (first, second)] == ["stale", "ok"]
