"""Nobody gets stuck."""

from pondside.tables.presence import HOST_GRACE

HANDS = ("112233", "223344")


def test_a_new_connection_gets_the_same_seat_hand_and_choice_while_the_old_looks_open(room):
    ann, _ = room.king_toad(*HANDS)
    back = ann.again()
    assert (back.view, back.moves, back.sight["decision"]) == (ann.view, ["play 1"], ann.sight["decision"])
    assert back.act("play 1") == "ok"
    ann.drop()
    assert back.seats("present") == [True, True]


def test_the_host_role_outlasts_a_reload_then_passes_on_and_comes_back(room):
    ann, ben = room.king_toad(*HANDS)
    spectator = room.device().join(ann.code)
    room.clock.run(60)
    ann.drop()
    room.clock.run(HOST_GRACE - 1)
    assert not ben.table["you_host"]
    room.clock.run(2)
    assert (ben.table["you_host"], ben.send("set_rules", pace="slow")) == (True, "ok")
    ben.drop()
    room.clock.run(60)
    assert (spectator.table["you_host"], ann.again().table["you_host"]) == (False, True)


def test_an_absent_seat_goes_to_a_bot_and_its_owner_takes_it_back(room):
    ann, ben = room.king_toad(*HANDS)
    assert ann.send("give_to_bot", key=ann.key(1), level="normal") == "not_now"
    ben.drop()
    ann.must("give_to_bot", key=ann.key(1), level="normal")
    ann.act("play 1")
    room.clock.run(2)
    assert ann.moves == ["play 3"]
    ben = ben.again()
    assert (ben.view["hand"], ben.seats("reclaimable")) == ([], [False, True])
    ann.act("play 3")
    ben.must("reclaim", key=ben.key(1))
    room.clock.run(60)
    assert (ben.view["hand"], ben.moves) == (list("23344"), ["play 4"])


def test_an_absent_seat_goes_to_a_new_device_only_with_the_hosts_consent(room):
    ann, ben = room.king_toad(*HANDS)
    tablet = room.device().join(ann.code)
    assert tablet.send("ask_for", key=ann.key(1), name="Ben") == "not_now"
    ben.drop()
    for grant, hand in ((False, ""), (True, "223344")):
        tablet.must("ask_for", key=ann.key(1), name="Ben")
        ann.must("answer", request=ann.table["requests"][0]["request"], grant=grant)
        assert (tablet.view["hand"], tablet.table["requests"]) == (list(hand), [])
    ann.act("play 1")
    decision = tablet.sight["decision"]
    ben.again().must("reclaim", key=ben.key(1))
    assert (tablet.view["hand"], tablet.act("play 2", decision)) == ([], "not_allowed")


def test_the_turn_timer_is_off_until_the_host_sets_it(room):
    ann, ben = room.king_toad(*HANDS)
    room.clock.run(3600)
    assert (ben.game["waiting"], ben.game["timer_ms"]) == ([0], None)
    ann.must("set_rules", turn_seconds=30)
    room.clock.run(29)
    assert (ben.game["waiting"], ann.again().game["timer_ms"]) == ([0], 1000)
    room.clock.run(2)
    assert (ben.game["waiting"], ben.game["timer_ms"]) == ([1], 30_000)


def test_a_table_with_nobody_there_waits(room):
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    ann.act("play 1")
    ann.drop()
    room.clock.run(60)
    ann = ann.again()
    assert ann.game["waiting"] == [1]
    room.clock.run(2)
    assert ann.game["waiting"] == [0]


def test_a_shared_device_gets_a_bystanders_sight_and_one_for_each_seat(room):
    (ann,) = room.king_toad(*HANDS, people=1, start=False)
    ann.must("sit", name="Ben")
    ann.must("start")
    hands = [(sight["seat"], "".join(sight["view"]["hand"])) for sight in ann.game["sights"]]
    assert hands == [(None, ""), (0, HANDS[0]), (1, HANDS[1])]
    assert ann.act("play 1", ann.game["sights"][1]["decision"]) == "ok"
