import pytest

from pondside.protocol.lag import CAP_MS, MARGIN_MS
from pondside.tables.play.race import PENALTY

HANDS = ("K11122", "333444", "334112")


def call(room, king, until=0.0):
    """The King calls 3. Time runs on to this long after the signal."""
    assert king.act("king 3") == "ok"
    room.clock.run(king.game["race"]["go_in_ms"] / 1000 + until)


def times(room, device):
    room.clock.run(6)
    return [(time["seat"], time["reaction_ms"]) for time in device.game["times"]]


def raced(device):
    return next(told["event"] for told in device.sight["news"] if told["event"]["type"] == "raced")


def test_the_quickest_reaction_wins_though_it_arrives_last(room):
    ann, ben, cal = room.king_toad(*HANDS)
    cal.lag = 0.4
    call(room, ann, 0.4)
    assert ben.act("slap", reaction_ms=400) is None
    room.clock.run(0.3)
    cal.act("slap", reaction_ms=300)
    assert (times(room, ann), raced(ann)["winner"]) == ([(2, 300), (1, 400)], 2)
    assert (ben.outcome(), cal.outcome()) == ("ok", "ok")


@pytest.mark.parametrize(("lag", "allowed"), [(0, MARGIN_MS), (0.2, 200 + MARGIN_MS), (1.5, CAP_MS)])
def test_lag_is_allowed_only_as_measured_and_up_to_the_cap(room, lag, allowed):
    ann, ben, _ = room.king_toad(*HANDS)
    ben.lag = lag
    call(room, ann, 2)
    ben.act("slap", reaction_ms=100)
    assert times(room, ann) == [(1, 2000 - allowed)]


@pytest.mark.parametrize("claimed", [0, 79, 900])
def test_an_impossible_time_is_refused(room, claimed):
    ann, ben, _ = room.king_toad(*HANDS)
    call(room, ann, 0.3)
    assert (ben.act("slap", reaction_ms=claimed), times(room, ann)) == ("impossible_time", [])


@pytest.mark.parametrize(
    ("when", "action", "claimed"), [(-0.5, "slap", -500), (-0.5, "slap", 200), (0.2, "play 4", 200)]
)
def test_tapping_early_or_on_a_wrong_card_costs_a_moment_once(room, when, action, claimed):
    ann, ben, cal = room.king_toad(*HANDS)
    call(room, ann, when)
    assert [ben.act(action, reaction_ms=claimed) for _ in range(2)] == ["fumble"] * 2
    room.clock.run(0.5 - when)
    ben.act("slap", reaction_ms=450)
    cal.act("slap", reaction_ms=500)
    assert (times(room, ann), ann.game["times"][1]["penalty_ms"]) == ([(2, 500), (1, 450)], PENALTY)


def test_a_head_start_keeps_the_race_open_and_can_win_it(room):
    ann, ben, cal = room.king_toad(*HANDS)
    ann.must("head_start", key=ann.key(2), ms=2000)
    call(room, ann, 0.3)
    ben.act("slap", reaction_ms=300)
    room.clock.run(1.9)
    cal.act("slap", reaction_ms=2200)
    assert times(room, ann) == [(2, 2200), (1, 300)]


def test_a_late_tap_never_becomes_a_play(room):
    ann, ben, cal = room.king_toad(*HANDS)
    call(room, ann, 0.3)
    decision = cal.sight["decision"]
    ben.act("slap", reaction_ms=300)
    room.clock.run(6)
    assert cal.moves == ["play 4"]
    assert [cal.act(action, decision, reaction_ms=500) for action in ("slap", "play 4")] == ["stale"] * 2


def test_a_bot_takes_a_human_time(rooms):
    reactions = []
    for seed in range(40):
        room = rooms(seed=seed)
        (ann,) = room.king_toad(*HANDS[:2], people=1, bots=1)
        call(room, ann, 0.25)
        assert ann.game["race"]
        reactions += [reaction for _, reaction in times(room, ann)]
    assert (len(reactions), len(set(reactions)) > 30, 550 < sorted(reactions)[20] < 850) == (40, True, True)


def test_with_reflexes_off_the_lot_picks_among_all_who_hold_the_number(rooms):
    winners = []
    for seed in range(40):
        room = rooms(seed=seed)
        ann, ben, _ = room.king_toad(*HANDS)
        ann.must("set_rules", reflexes=False)
        call(room, ann, 0.1)
        ben.act("slap", reaction_ms=100)
        assert (times(room, ann), raced(ann)["racers"]) == ([], [1, 2])
        winners.append(raced(ann)["winner"])
    assert 10 < winners.count(1) < 30


def test_one_may_sit_out_a_race_by_lot(room):
    ann, ben, _ = room.king_toad(*HANDS)
    ann.must("set_rules", reflexes=False)
    call(room, ann, -1)
    ben.act("pass")
    room.clock.run(6)
    assert raced(ann)["racers"] == [2]


def test_a_race_with_a_shared_device_in_it_is_by_lot(room):
    ann, ben = room.king_toad(*HANDS, people=2, start=False)
    ben.must("sit", name="Cal")
    ann.must("start")
    call(room, ann)
    assert (ann.game["race"]["by_lot"], times(room, ann), raced(ann)["racers"]) == (True, [], [1, 2])
