"""Several games at one table: the tally of wins, and a device's list of them."""

import json
from dataclasses import replace

import pytest

from pondside.protocol.files import replay_of
from pondside.tables.messages import game_id_in
from tests.support.room import locked, play_out
from tests.tables.test_lessons import follow, learner


def won(room, devices):
    """Play the game out, and give 1 for each seat that won it."""
    play_out(room, devices)
    standings = devices[0].game["ending"]["result"]["standings"]
    return [int(row["won"]) for row in sorted(standings, key=lambda row: row["seat"])]


def listed(device, kind="games"):
    device.must("list")
    return device.last["games"][kind]


def test_wins_add_up_across_rematches_games_and_restarts(rooms, path):
    room = rooms(path)
    ann, ben = people = room.table("toad", bots=1, lives=1)
    games = [won(room, people)]
    with locked(path):
        assert ann.send("start") == "not_saved"
    ann.must("start")
    games.append(won(room, people))
    ann.must("to_lobby")
    ann.must("choose_game", game="top_frog", options={"round_limit": 2})
    ann.must("start")
    games.append(won(room, people))
    tally = [sum(wins) for wins in zip(*games, strict=True)]
    assert ben.game["ending"]["wins"] == tally
    back = ann.again(rooms(path))
    assert back.game["ending"]["wins"] == tally
    back.must("start")
    back.must("to_lobby")  # a game that is ended early has no winner
    assert back.seats("wins") == tally


def test_wins_stay_with_their_player_until_the_host_clears_them(room):
    ann, ben, _ = people = room.table("toad", people=3, lives=1)
    wins = won(room, people)
    assert ann.send("clear_wins") == "not_now"
    ann.must("to_lobby")
    loser = wins.index(0)
    ann.must("remove", key=ann.key(loser))
    del wins[loser]
    ann.must("rename", key=ann.key(wins.index(1)), name="Champion")
    ann.must("add_bot", level="easy")
    assert (ann.seats("wins"), ben.send("clear_wins")) == ([*wins, 0], "not_allowed")
    ann.must("clear_wins")
    assert ann.seats("wins") == [0, 0, 0]


def test_a_lesson_is_labelled_in_the_list_and_counts_as_no_win(room):
    ann = learner(room, "toad")
    follow(room, ann)
    ann.must("start")
    assert ann.seats("wins") == [0, 0]
    assert [(game["lesson"], bool(game["record"])) for game in listed(ann)] == [(False, False), (True, True)]


def test_a_lobby_is_listed_between_games_for_those_who_sit_there(room):
    ann, ben = room.table("toad", start=False)
    assert [(lobby["code"], lobby["names"]) for lobby in listed(ben, "lobbies")] == [(ann.code, ["Ann", "Ben"])]
    ann.must("start")
    assert listed(ben, "lobbies") == []
    ann.must("to_lobby")
    ann.must("choose_game", game="top_frog")
    assert [lobby["game"] for lobby in listed(ben, "lobbies")] == ["top_frog"]
    ann.must("remove", key=ann.key(1))
    assert (len(listed(ann, "lobbies")), listed(ben, "lobbies")) == (1, [])


def test_a_dismissed_game_leaves_only_that_devices_list_and_can_be_put_back(rooms, path):
    ann, ben = rooms(path).table("toad")
    ann.must("to_lobby")
    ann.must("start")
    unfinished, ended = listed(ann)
    ann.must("dismiss", code=ann.code, record=ended["record"])
    assert listed(ann) == [unfinished]
    ann.must("dismiss", code=ann.code)
    later = ann.again(rooms(path))
    assert (listed(later), listed(ben), later.view) == ([], [unfinished, ended], ann.view)
    later.must("dismiss", code=ann.code, record=ended["record"], undo=True)
    assert listed(later) == [ended]
    later.must("to_lobby")
    later.must("dismiss", code=ann.code)
    assert listed(later, "lobbies") == []


def test_the_list_is_one_query_however_many_games_it_holds(room):
    ann, _ = room.table("toad")
    for _ in range(3):
        ann.must("to_lobby")
        ann.must("start")
    queries = []
    room.store._database.set_trace_callback(queries.append)
    assert (len(listed(ann)), len(queries)) == (4, 1)


@pytest.mark.parametrize("frogs", [None, ["red"], ["red", "tartan"]])
def test_a_tables_record_gives_its_replay_the_frogs_and_one_without_them_still_opens(room, frogs):
    ann, ben = room.table("toad", start=False)
    ben.must("rename", key=ben.key(1), name="Ben", frog="teal")
    ann.must("start")
    ann.must("to_lobby")
    record = room.site.registry.record(game_id_in(listed(ann)[0]["record"]))
    assert json.loads(record.to_json())["frogs"] == replay_of(record.to_json().encode())["frogs"] == ["green", "teal"]
    assert replay_of(replace(record, frogs=frogs).to_json().encode())["frogs"] is None
