"""The host is in charge."""

import pytest

from pondside.tables.admission import MAX_WATCHERS, SPARE_PLACES
from pondside.tables.guest import FOUNDER_GRACE
from pondside.tables.presence import HOST_GRACE
from pondside.tables.registry import DAY, SWEEP
from tests.support.room import Room

HANDS = ("112233", "223344")


def stand_in_host(room, **settings):
    ann, ben = room.table("toad", **settings)
    ann.drop()
    room.clock.run(HOST_GRACE + 1)
    assert ben.table["you_host"]
    return ann, ben


def test_a_removed_guest_can_only_watch_even_after_a_restart_until_the_host_lets_them_back(path):
    room = Room(path)
    ann, ben = room.table("toad", bots=1, start=False)
    ann.must("remove", key=ann.key(1))
    room.store.close()
    room = Room(path)
    ann, ben = ann.again(room), ben.again(room)
    assert (ben.send("sit", name="Other"), ben.send("ask_for", key=ann.key(1), name="Ben")) == ("not_allowed",) * 2
    assert (ben.table["you_removed"], ben.table["removed"], ann.table["removed"][0]["name"]) == (True, [], "Ben")
    assert ben.send("readmit", key=ann.table["removed"][0]["key"]) == "not_allowed"
    ann.must("readmit", key=ann.table["removed"][0]["key"])
    assert (ben.send("sit", name="Ben"), ann.table["removed"]) == ("ok", [])
    room.store.close()


def test_a_guest_who_gets_up_may_sit_down_again(room):
    _, ben = room.table("toad", start=False)
    ben.must("remove", key=ben.key(1))
    assert ben.send("sit", name="Ben") == "ok"


def test_an_owner_who_gives_up_a_seat_does_not_bar_its_stand_in(room):
    ann, ben = room.table("toad", start=False)
    ben.drop()
    gus = room.device().join(ann.code)
    gus.must("ask_for", key=ann.key(1), name="Gus")
    ann.must("answer", request=1, grant=True)
    ben.again().must("remove", key=ann.key(1))
    assert (ann.seats("name"), gus.send("sit", name="Gus")) == (["Ann"], "ok")


def test_a_guest_seats_three_at_most_and_keeps_the_others_when_one_is_removed(room):
    ann, ben = room.table("toad", start=False)
    assert [ben.send("sit", name=name) for name in ("Cal", "Dee", "Eve")] == ["ok", "ok", "limit"]
    ann.must("remove", key=ann.key(3))
    assert (ben.seats("yours"), ben.send("sit", name="Dee")) == ([False, True, True], "not_allowed")
    assert [ann.send("sit", name=name) for name in ("Flo", "Gus", "Hal")] == ["ok"] * 3


def test_handing_over_does_not_shake_off_a_removal(room):
    ann, ben = room.table("toad", start=False)
    ben.must("sit", name="Cal")
    devices = [ben]
    for _ in range(2):
        devices[-1].must("hand_over")
        devices.append(room.device())
        devices[-1].must("join", code=ann.code, ticket=devices[-2].last["handover"]["ticket"])
        ann.must("remove", key=ann.key(1))
    assert [device.send("sit", name="Dee") for device in devices] == ["not_allowed"] * 3


def test_a_guest_removed_in_a_game_loses_the_hand_to_a_bot_which_is_renamed_afterwards(room):
    ann, ben = room.king_toad(*HANDS)
    ann.must("remove", key=ann.key(1))
    assert (ben.view["hand"], ben.last["seat_changed"]["text"]) == ([], "Ben has been removed, and a bot has the seat.")
    assert (ben.send("reclaim", key=ann.key(1)), ben.send("react", reaction="Ha ha!")) == ("not_allowed",) * 2
    ann.act("play 1")
    room.clock.run(5)
    assert ann.moves == ["play 3"]
    ann.drop()
    room.clock.run(600)
    assert (ben.table["you_host"], ben.send("ask_for", key=ann.key(0), name="Ann")) == (False, "not_allowed")
    ann = ann.again()
    ann.must("to_lobby")
    assert ann.seats("name") == ["Ann", "Lily"]


def test_a_removal_in_a_game_can_be_undone(room):
    ann, ben = room.king_toad(*HANDS)
    ann.must("remove", key=ann.key(1))
    ann.must("readmit", key=ann.table["removed"][0]["key"])
    assert (ben.view["hand"], ann.send("remove", key=ann.key(0))) == (list(HANDS[1]), "not_now")


def test_removing_a_stand_in_leaves_the_seat_to_its_owner(room):
    ann, ben = room.king_toad(*HANDS)
    ben.drop()
    gus = room.device().join(ann.code)
    gus.must("ask_for", key=ann.key(1), name="Gus")
    ann.must("answer", request=1, grant=True)
    ann.must("remove", key=ann.key(1))
    assert (gus.view["hand"], ann.table["removed"][0]["name"], ben.again().view["hand"]) == ([], "Gus", list(HANDS[1]))


def test_nobody_but_the_host_sits_at_a_locked_table(room):
    ann, ben = room.table("toad", start=False)
    assert ben.send("lock", locked=True) == "not_allowed"
    ann.must("lock", locked=True)
    cal = room.device().join(ann.code)
    assert [device.send("sit", name="Cal") for device in (cal, ben, ann)] == ["not_allowed", "not_allowed", "ok"]
    ann.must("lock", locked=False)
    assert cal.send("sit", name="Dee") == "ok"


def test_a_new_link_sends_watchers_away_untold_and_keeps_the_players(path):
    room = Room(path)
    ann, ben, cal = room.table("toad", people=3)
    first, watcher, screen, replay = ann.code, room.device().join(ann.code), room.device(), room.device(ben.token)
    screen.must("follow", code=first, screen=True)
    replay.must("follow", code=first)
    cal.drop()
    assert ben.send("new_link") == "not_allowed"
    ann.must("new_link")
    second = ann.code
    assert ben.last["new_code"] == replay.last["new_code"] == {"type": "new_code", "old": first, "code": second}
    for device in (watcher, screen):
        assert ("new link" in device.last["dismissed"]["reason"], second in "".join(device.wire)) == (True, False)
    assert watcher.send("ask_for", key=ann.key(2), name="Gus") == "not_now"
    ann.must("new_link")
    room.store.close()
    room = Room(path, seed=1)
    stranger = room.device()
    for code in (first, second):
        assert (stranger.send("join", code=code), stranger.send("follow", code=code)) == ("not_allowed",) * 2
    assert stranger.join(ann.code).code == cal.again(room).code == ann.code not in (first, second)
    room.store.close()


def test_a_new_code_is_never_used_again(room):
    (ann,) = room.table("toad", people=1, start=False)
    ann.must("new_link")
    assert room.store.is_used(ann.code)
    ann.drop()
    room.clock.run(600)
    room.clock.epoch += 100 * DAY
    room.clock.run(SWEEP)
    assert room.device().send("join", code=ann.code) == "removed"


@pytest.mark.parametrize("start", [False, True])
def test_a_stand_in_host_cannot_remove_the_founder(room, start):
    ann, ben = stand_in_host(room, start=start)
    assert ben.send("remove", key=ben.key(0)) == "not_allowed"
    assert ben.send("rename", key=ben.key(0), name="Rude") in ("not_allowed", "not_now")
    ben.must("ask_for", key=ben.key(0), name="Ben")
    assert ben.seats("yours") == [True, True]
    ben.must("remove", key=ben.key(0))  # this only gives the seat back
    assert (ann.again().seats("yours"), ben.seats("name")) == ([True, False], ["Ann", "Ben"])


def test_a_stand_in_host_cannot_shut_the_founder_out(room):
    ann, ben = stand_in_host(room, start=False)
    ben.must("lock", locked=True)
    ben.must("new_link")
    ben.must("give_to_bot", key=ben.key(0), level="easy")
    ann = ann.again()
    ann.must("reclaim", key=ann.key(0))
    assert (ann.code, ann.table["you_host"], ann.send("sit", name="Cal")) == (ben.code, True, "ok")


def test_a_stand_in_host_cannot_end_the_founders_game_for_two_minutes(room):
    _, ben = stand_in_host(room)
    assert ben.send("to_lobby") == "not_allowed"
    ben.must("give_to_bot", key=ben.key(0), level="easy")
    assert ben.send("to_lobby") == "not_allowed"
    room.clock.run(FOUNDER_GRACE - HOST_GRACE)
    assert ben.send("to_lobby") == "ok"


def test_the_host_gives_an_idle_but_connected_players_seat_to_a_bot_and_they_take_it_back(room):
    ann, ben = room.king_toad(*HANDS)
    ann.act("play 1")
    ann.must("give_to_bot", key=ann.key(1), level="normal")
    room.clock.run(2)
    assert (ann.moves, ben.last["seat_changed"]["text"]) == (["play 3"], "A bot is playing for Ben.")
    ben.must("reclaim", key=ben.key(1))
    assert ben.view["hand"] == list("23344")


def test_a_player_whose_time_ran_out_counts_as_idle_until_they_move(room):
    ann, _ = room.king_toad(*HANDS)
    ann.must("set_rules", turn_seconds=15)
    ann.act("play 1")
    room.clock.run(16)
    assert (ann.game["waiting"], ann.send("give_to_bot", key=ann.key(1), level="normal")) == ([0], "ok")


def test_a_crowd_cannot_keep_a_friend_from_a_free_seat(room):
    (ann,) = room.table("toad", people=1, start=False)
    crowd = [room.device(address=f"place {n}").join(ann.code) for n in range(MAX_WATCHERS + SPARE_PLACES)]
    assert room.device().join(ann.code).send("sit", name="Ben") == "ok"
    assert [n for n, watcher in enumerate(crowd) if "dismissed" in watcher.last] == [MAX_WATCHERS]
    ann.must("start")
    assert room.device().send("join", code=ann.code) == "limit"
