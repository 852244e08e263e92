import pytest

from pondside.games import GAMES
from tests.support.room import play_out


@pytest.mark.parametrize("game", GAMES)
def test_people_and_a_bot_play_to_the_end_and_a_rematch_keeps_seats_and_link(room, game):
    ann, ben = room.table(game, bots=1)
    play_out(room, [ann, ben])
    table, wins = ben.table, ben.game["ending"]["wins"]
    assert (ann.game["ending"] == ben.game["ending"], ben.send("start")) == (True, "not_allowed")
    ann.must("start")
    seats = [seat | {"wins": won} for seat, won in zip(table["seats"], wins, strict=True)]
    assert (ben.table, ben.game["number"], ben.game["ending"]) == (table | {"seats": seats}, 2, None)
    assert ann.send("start") == "not_now"


def test_another_game_keeps_the_seats_and_the_list_shows_both(room):
    ann, ben = room.table("toad", lives=1)
    play_out(room, [ann, ben])
    ann.must("to_lobby")
    ann.must("choose_game", game="top_frog")
    ann.must("start")
    ben.must("list")
    listed = [(game["game"], game["names"], bool(game["record"])) for game in ben.last["games"]["games"]]
    assert listed == [("top_frog", ["Ann", "Ben"], False), ("toad", ["Ann", "Ben"], True)]
    stranger = room.device().join(ann.code)
    stranger.must("list")
    assert stranger.last["games"]["games"] == []


def test_a_code_may_be_typed_loosely(room):
    (ann,) = room.table("toad", people=1, start=False)
    assert room.device().join(f" {ann.code[:3].lower()}-{ann.code[3:]}").code == ann.code


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("to_lobby", {}),
        ("add_bot", {"level": "normal"}),
        ("choose_game", {"game": "toad"}),
        ("set_rules", {"reflexes": False}),
        ("head_start", {"key": 2, "ms": 500}),
        ("remove", {"key": 1}),
        ("rename", {"key": 1, "name": "Rude"}),
        ("give_to_bot", {"key": 1, "level": "normal"}),
        ("answer", {"request": 1, "grant": True}),
        ("reclaim", {"key": 1}),
    ],
)
def test_a_guest_cannot_do_the_hosts_work(room, kind, fields):
    _, ben = room.table("king_toad", start=False)
    assert ben.send(kind, **fields) == "not_allowed"


@pytest.mark.parametrize(
    ("name", "kept"),
    [("  Zoë \n B ", "Zoë B"), ("\u202eevil", "evil"), ("<b>x</b>", "<b>x</b>"), ("小蛙 🐸", "小蛙 🐸")],
)
def test_names_are_tidied_and_stay_text(room, name, kept):
    (ann,) = room.table("toad", people=1, start=False)
    room.device().join(ann.code).must("sit", name=name)
    assert ann.seats("name") == ["Ann", kept]


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 21, "a\x00", "ANN"])
def test_an_empty_long_or_taken_name_is_refused(room, name):
    (ann,) = room.table("toad", people=1, start=False)
    assert room.device().join(ann.code).send("sit", name=name) in ("malformed", "not_now")
    assert ann.seats("name") == ["Ann"]


def test_a_person_takes_a_bots_place_name_and_frog_and_sitting_twice_is_harmless(room):
    (ann,) = room.table("toad", people=1, bots=5, start=False)
    guest = room.device().join(ann.code)
    for _ in range(2):
        guest.must("sit", name="Lily", frog="blue")
    assert (ann.seats("name")[-1], ann.seats("frog")[-1], ann.seats("bot").count("normal")) == ("Lily", "blue", 4)
    assert len(set(ann.seats("name"))) == len(set(ann.seats("frog"))) == 6


def test_a_seventh_person_can_only_watch(room):
    ann, *_ = room.table("toad", people=6, start=False)
    assert (room.device().join(ann.code).send("sit", name="Gus"), ann.table["watchers"]) == ("not_now", 1)


def test_the_named_starter_follows_its_player_when_a_seat_goes(room):
    ann, *_ = room.table("king_toad", people=3, start=False)
    ann.must("choose_game", game="king_toad", options={"starter": 2})
    ann.must("remove", key=ann.key(1))
    assert ann.table["options"]["starter"] == 1
    ann.must("remove", key=ann.key(1))
    assert (ann.table["options"]["starter"], ann.send("start")) == (None, "not_now")


def test_null_cards_among_the_options_mean_none(room):
    (ann,) = room.table("toad", people=1, start=False)
    ann.must("choose_game", game="top_frog", options={"cards": None, "round_limit": 9})
    assert ann.table["options"]["round_limit"] == 9


def test_a_bad_option_is_refused_and_changes_nothing(room):
    (ann,) = room.table("toad", people=1, start=False, lives=2)
    assert ann.send("choose_game", game="toad", options={"lives": 99}) == "malformed"
    assert ann.again().table["options"]["lives"] == 2


def test_choosing_a_game_loads_none_and_a_game_that_cannot_be_loaded_says_why_at_the_start(room, monkeypatch):
    monkeypatch.setitem(GAMES["top_frog"].about, "max_players", 2)
    ann, _ = room.table("top_frog", bots=1, start=False)
    assert (ann.send("choose_game", game="top_frog"), ann.send("start")) == ("ok", "not_now")
    assert ann.last["refused"]["reason"] == "Players must be a whole number from 2 to 2, not 3."


def test_reactions_are_canned_rationed_and_for_players(room):
    ann, ben = room.table("toad")
    assert [ben.send("react", reaction="Ribbit!") for _ in range(4)] == ["ok", "ok", "ok", "limit"]
    assert ann.last["reaction"] == {"type": "reaction", "seat": 1, "reaction": "Ribbit!"}
    assert ann.send("react", reaction="free chat") == "malformed"
    assert ann.send("react", reaction="Ribbit!", seat=1) == "not_allowed"
    assert room.device().join(ann.code).send("react", reaction="Ribbit!") == "not_allowed"
