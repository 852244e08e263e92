"""A table sends only what has changed, and builds a message once for all who share it."""

import json


def heard_during(change, *devices):
    """For each device, the types of the messages that describe the table. A whole game is "whole"."""
    marks = [len(device.wire) for device in devices]
    change()
    heard = [map(json.loads, device.wire[mark:]) for device, mark in zip(devices, marks, strict=True)]
    return [
        ["whole" if each.get("whole") else each["type"] for each in messages if each["type"] in ("table", "game")]
        for messages in heard
    ]


def watched(room, game="toad"):
    ann, ben = room.table(game)
    return ann, ben, room.device().join(ann.code)


def test_a_head_start_sends_the_table_and_not_the_game(room):
    ann, *_ = devices = watched(room)
    assert heard_during(lambda: ann.must("head_start", key=ann.key(1), ms=200), *devices) == [["table"]] * 3


def test_a_rule_that_shows_in_the_game_sends_it_without_its_history(room):
    ann, *_ = devices = watched(room)
    assert heard_during(lambda: ann.must("set_rules", turn_seconds=30), *devices) == [["table", "game"]] * 3
    assert all(device.game["timer_ms"] for device in devices)


def test_only_a_device_whose_seats_change_is_sent_the_whole_game(room):
    ann, ben, watcher = watched(room)
    ben.drop()
    ann.must("give_to_bot", key=ann.key(1), level="normal")
    ben = ben.again()
    heard = heard_during(lambda: ben.must("reclaim", key=ben.key(1)), ann, ben, watcher)
    assert (heard, ben.sight["seat"]) == ([["table"], ["table", "whole"], ["table"]], 1)


def test_a_second_tab_is_told_everything_and_the_others_nothing(room):
    ann, *_ = devices = watched(room)
    tab = room.device(ann.token)
    assert heard_during(lambda: tab.join(ann.code), tab, *devices) == [["table", "whole"], [], [], []]
    assert heard_during(lambda: tab.join(ann.code), tab, *devices) == [["table", "whole"], [], [], []]


def test_fifty_spectators_share_one_message(room):
    ann, _ = room.table("top_frog")
    for _ in range(50):
        room.device().join(ann.code)
    sent, encode = [], room.site.encode
    room.site.encode = lambda message: sent.append(message) or encode(message)
    ann.act(ann.moves[0])
    ann.must("head_start", key=ann.key(1), ms=200)
    for kind in ("game", "table"):
        messages = [message for message in sent if message["type"] == kind]
        assert (len(messages), len(set(map(id, messages)))) == (52, 3)
