"""Nobody is locked out of a seat."""

import json

import pytest

from pondside.tables.handover import TICKET_SECONDS
from pondside.tables.registry import IDLE, SWEEP
from pondside.tables.seat_requests import DESERTED_AFTER
from tests.support.room import Room, locked, play_out

HANDS = ("112233", "223344")


def hand(device):
    return "".join(device.view["hand"])


def changes(device):
    return [message["text"] for message in map(json.loads, device.wire) if message["type"] == "seat_changed"]


def ticket_from(device):
    device.must("hand_over")
    return device.last["handover"]["ticket"]


def moved(room, device):
    new = room.device()
    new.must("join", code=device.code, ticket=ticket_from(device))
    return new


def allow(host, grant=True):
    host.must("answer", request=host.table["requests"][0]["request"], grant=grant)


def test_a_ticket_moves_a_devices_seats_and_its_role_and_everyone_is_told(room):
    ann, ben = room.king_toad(*HANDS)
    decision = ann.sight["decision"]
    tablet = moved(room, ann)
    assert (hand(tablet), tablet.table["you_host"], hand(ann), ann.table["you_host"]) == (HANDS[0], True, "", False)
    assert changes(ben) == changes(ann) == ["Ann has moved to another device."]
    assert (ann.act("play 1", decision), tablet.act("play 1")) == ("not_allowed", "ok")
    tablet.must("list")
    assert len(tablet.last["games"]["games"]) == 1


def test_a_ticket_moves_every_seat_of_a_shared_device(room):
    ann, _ = room.table("toad", start=False)
    ann.must("sit", name="Cal")
    assert moved(room, ann).seats("yours") == [True, False, True]


def test_a_ticket_works_once_and_for_a_while_and_is_not_stored_or_shown(room):
    ann, ben = room.king_toad(*HANDS)
    replaced, ticket = ticket_from(ben), ticket_from(ben)
    tablet, late = room.device(), room.device()
    assert ticket not in room.store.setup(ann.code).to_json() + "".join(ann.wire)
    assert late.send("join", code=ann.code, ticket=replaced) == "stale"
    ben.must("join", code=ann.code, ticket=ticket)  # opening one's own link doesn't use it up
    for _ in range(2):
        tablet.must("join", code=ann.code, ticket=ticket)
    assert (hand(tablet), late.send("join", code=ann.code, ticket=ticket)) == (HANDS[1], "stale")
    ticket = ticket_from(ann)
    room.clock.run(TICKET_SECONDS + 1)
    assert late.send("join", code=ann.code, ticket=ticket) == "stale"
    assert late.join(ann.code).send("hand_over") == "not_allowed"


def test_a_ticket_outlasts_a_restart_a_lock_and_a_new_link(path):
    room = Room(path)
    ann, ben = room.king_toad(*HANDS)
    code, ticket = ben.code, ticket_from(ben)
    ann.must("lock", locked=True)
    ann.must("new_link")
    room.store.close()
    restarted = Room(path)
    tablet = restarted.device()
    tablet.must("join", code=code, ticket=ticket)
    assert (hand(tablet), tablet.code) == (HANDS[1], ann.code)
    restarted.store.close()


def test_the_first_device_takes_back_a_seat_and_a_table_however_far_they_have_gone(room):
    ann, _ = room.king_toad(*HANDS)
    thief = moved(room, ann)
    fence = moved(room, thief)
    assert ann.seats("reclaimable") == [True, False]
    ann.must("reclaim", key=ann.key(0))
    assert (hand(ann), ann.table["you_host"], hand(fence)) == (HANDS[0], True, "")
    assert [device.send("reclaim", key=ann.key(0)) for device in (thief, fence)] == ["not_allowed"] * 2


def test_a_request_is_granted_once_no_player_has_been_there_for_a_minute_and_the_owner_can_undo_it(room):
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    room.clock.run(600)
    ann.drop()
    tablet = room.device().join(ann.code)
    tablet.must("ask_for", key=ann.key(0), name="Ann")
    room.clock.run(DESERTED_AFTER - 1)
    assert (hand(tablet), tablet.table["host_present"], tablet.table["deserted"]) == ("", False, False)
    room.clock.run(2)
    assert (hand(tablet), tablet.last["answer"]["granted"], tablet.table["you_host"]) == (HANDS[0], True, True)
    assert changes(tablet) == ["Ann is now playing on another device."]
    ann = ann.again()
    assert (ann.seats("stand_in"), ann.table["you_host"]) == (["Ann", None], True)
    ann.must("reclaim", key=ann.key(0))
    assert (hand(ann), hand(tablet), changes(tablet)[-1]) == (HANDS[0], "", "The seat has gone back to Ann.")


def test_a_player_who_looks_in_starts_the_minute_again(room):
    ann, ben = room.king_toad(*HANDS)
    ann.drop()
    ben.drop()
    tablet = room.device().join(ann.code)
    room.clock.run(50)
    ben.again().drop()
    room.clock.run(DESERTED_AFTER - 1)
    assert not tablet.table["deserted"]
    room.clock.run(2)
    assert tablet.table["deserted"]


def test_a_table_left_long_ago_gives_a_seat_at_once_and_its_taker_lets_the_others_in(room):
    ann, ben = room.king_toad(*HANDS)
    ann.drop()
    ben.drop()
    room.clock.run(IDLE + SWEEP + 1)
    assert room.site.registry.tables == {}
    new_ann, new_ben = room.device().join(ann.code), room.device().join(ann.code)
    new_ben.must("ask_for", key=ann.key(1), name="Ben")
    new_ann.must("ask_for", key=ann.key(0), name="Ann")
    assert (hand(new_ben), hand(new_ann)) == (HANDS[1], "")
    allow(new_ben)
    assert hand(new_ann) == HANDS[0]


def test_after_a_restart_the_players_have_a_minute_to_return(path):
    room = Room(path)
    ann, _ = room.king_toad(*HANDS)
    room.store.close()
    restarted = Room(path)
    stranger = restarted.device().join(ann.code)
    stranger.must("ask_for", key=ann.key(0), name="Gus")
    restarted.clock.run(DESERTED_AFTER - 1)
    ann.again(restarted)
    restarted.clock.run(60)
    assert (hand(stranger), stranger.table["requests"]) == ("", [])
    assert stranger.last["answer"]["text"] == "Ann is here, and is playing that seat."
    restarted.store.close()


@pytest.mark.parametrize(("is_locked", "seat"), [(True, 0), (False, 1)], ids=["a locked table", "a bot's own seat"])
def test_some_seats_always_need_the_host(room, is_locked, seat):
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    ann.must("lock", locked=is_locked)
    ann.drop()
    tablet = room.device().join(ann.code)
    tablet.must("ask_for", key=ann.key(seat), name="Gus")
    room.clock.run(3600)
    assert (tablet.seats("yours"), len(tablet.table["requests"])) == ([False, False], 1)


@pytest.mark.parametrize("moment", ["lobby", "game", "result"])
@pytest.mark.parametrize("is_minded", [False, True])
def test_asking_works_at_any_moment_and_for_a_seat_that_a_bot_is_minding(room, moment, is_minded):
    ann, ben = room.table("toad", start=moment != "lobby", lives=1)
    if moment == "result":
        play_out(room, [ann, ben])
    ben.drop()
    if is_minded:
        ann.must("give_to_bot", key=ann.key(1), level="easy")
    tablet = room.device().join(ann.code)
    tablet.must("ask_for", key=ann.key(1), name="Gran")
    assert ann.table["requests"][0]["name"] == "Gran"
    allow(ann)
    assert (tablet.seats("yours"), tablet.last["answer"]["granted"]) == ([False, True], True)
    assert changes(ann) == ["A bot is playing for Ben."] * is_minded + ["Gran is playing for Ben."]


def test_a_request_outlasts_the_start_of_a_game_and_can_be_withdrawn(room):
    ann, ben = room.table("toad", start=False)
    ben.drop()
    tablet = room.device().join(ann.code)
    tablet.must("ask_for", key=ann.key(1), name="Ben")
    ann.must("start")
    assert len(ann.table["requests"]) == 1
    tablet.must("withdraw")
    assert ann.table["requests"] == []


def test_the_asker_hears_a_no_and_cannot_pester_the_host(room):
    ann, ben = room.table("toad")
    ben.drop()
    tablet = room.device().join(ann.code)
    for _ in range(3):
        tablet.must("ask_for", key=ann.key(1), name="Gus")
        allow(ann, False)
    assert tablet.last["answer"] == {"type": "answer", "key": ann.key(1), "granted": False, "text": "The host said no."}
    assert tablet.send("ask_for", key=ann.key(1), name="Gus") == "not_allowed"


def test_the_asker_hears_when_the_seat_has_gone_or_gone_to_another(room):
    ann, ben, cal = room.table("toad", people=3, start=False)
    ben.drop()
    cal.drop()
    first, second, third = (room.device().join(ann.code) for _ in range(3))
    for device, seat in ((first, 1), (second, 1), (third, 2)):
        device.must("ask_for", key=ann.key(seat), name="Gus")
    allow(ann)
    ann.must("remove", key=ann.key(2))
    assert [device.last["answer"]["granted"] for device in (first, second, third)] == [True, False, False]
    assert ann.table["requests"] == []


def test_whoever_takes_over_a_bots_own_seat_plays_the_next_game_under_their_own_name(room):
    (ann,) = room.table("toad", people=1, bots=1)
    gus = room.device().join(ann.code)
    gus.must("ask_for", key=ann.key(1), name="Gus")
    allow(ann)
    assert (ann.seats("name"), changes(ann)) == (["Ann", "Lily"], ["Gus has taken over from a bot."])
    ann.must("to_lobby")
    assert ann.seats("name") == ["Ann", "Gus"]


def test_a_grant_that_cannot_be_saved_can_be_tried_again(path):
    room = Room(path)
    ann, ben = room.king_toad(*HANDS)
    ben.drop()
    tablet = room.device().join(ann.code)
    tablet.must("ask_for", key=ann.key(1), name="Ben")
    with locked(path):
        assert ann.send("answer", request=1, grant=True) == "not_saved"
    allow(ann)
    assert hand(tablet) == HANDS[1]
    room.store.close()


def test_a_pause_by_the_old_device_does_not_hold_up_the_new_one(room):
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    ann.must("pause", on=True)  # as its page does while it shows the link
    tablet = moved(room, ann)
    tablet.act("play 1")
    room.clock.run(5)
    assert tablet.moves == ["play 3"]
