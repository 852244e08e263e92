"""A host's own card set, once it has been checked."""

from functools import cache

import pytest

import pondside
from pondside import cardsets
from pondside.protocol import files
from pondside.protocol.site import KEPT_SETS
from tests.support.room import play_out


@cache
def few_hats():
    """Our set with three hats, which is enough for two players."""
    rows = [row for row in pondside.load("top_frog").card_rows() if row["type"] != "hat"]
    rows.append({"type": "hat", "name": "Bowler", "copies": "3", "effect": "3 per blue"})
    return files.cards_in(cardsets.export(rows, ".csv"), "few.csv")


def ticket(room):
    return room.site.check_in(few_hats())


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
    assert reason.startswith("few.csv is too small for 3 players. The card set has too few hats for 3 players: 3 of 5")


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


def test_the_host_chooses_a_shipped_set_by_name(rooms, path):
    room = rooms(path)
    ann, ben = room.table("top_frog", start=False, round_limit=2)
    assert [about["name"] for about in ann.last["welcome"]["card_sets"]["top_frog"]] == ["pondside", "masquerade"]
    for wrong in ({"name": "../pondside"}, {"name": "masquerade", "ticket": ticket(room)}):
        assert ann.send("choose_cards", **wrong) == "malformed"
    ann.must("choose_cards", name="masquerade")
    assert (ben.table["cards"]["name"], ben.table["cards"]["shipped"]) == ("Masquerade", "masquerade")
    room = rooms(path)
    ann, ben = ann.again(room), ben.again(room)
    ann.must("start")
    assert "Domino" in hats(ann)
    play_out(room, [ann, ben])
    ann.must("to_lobby")
    ann.must("choose_cards", name="pondside")
    assert ben.table["cards"] is None
