"""A move can be taken back against bots until something new shows, and a sealed choice changed until the last is in."""

from random import Random

import pytest

import pondside
from pondside.games import GAMES
from tests.support.dictation import one_at_a_time
from tests.support.room import locked

HANDS = ("K11122", "233444")


def alone(room, hands=HANDS):
    return room.king_toad(*hands, people=1, bots=len(hands) - 1)[0]


def toad(room, **options):
    deal = one_at_a_time(["AH AS 2H 3H 4H 5H", "9D 9S 2C 3C 4C 5C"], 0)
    room.dictated = ["seat 1", *(f"card {card}" for card in deal.split())]
    return room.table("toad", people=1, bots=1, **options)[0]


def selecting(room, people, bots=0):
    devices = room.table("top_frog", people=people, bots=bots)
    for device in devices:
        device.act(device.moves[0])
    room.clock.run(10)
    return devices


def test_a_move_against_bots_is_taken_back_with_its_line_in_the_log(room):
    ann = alone(room)
    before, watcher = ann.sight, room.device().join(ann.code)
    ann.act("play 1")
    assert ann.sight["take_back"] == {"decision": before["decision"], "action": "play 1", "sealed": False, "ms": 2000}
    room.clock.run(1.9)
    assert ann.take_back() == "ok"
    assert {**ann.sight, "decision": None} == {**before, "decision": None}
    assert (watcher.game["taken_back"], watcher.game["whole"], watcher.view["top"]) == (0, True, None)
    room.clock.run(60)
    assert (ann.game["waiting"], ann.act("king 4")) == ([0], "ok")


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 5), ("normal", 2), ("quick", 0.8)])
def test_bots_wait_out_the_offer_and_then_the_move_stands(room, pace, seconds):
    ann = alone(room)
    ann.must("set_rules", pace=pace)
    ann.act("play 1")
    offer = ann.sight["take_back"]
    room.clock.run(seconds - 0.01)
    assert (offer["ms"], ann.view["top"]) == (seconds * 1000, "1")
    room.clock.run(0.02)
    assert (ann.view["top"], ann.sight["take_back"], ann.take_back(offer)) == ("2", None, "stale")


def test_an_open_move_is_never_taken_back_from_another_person(room):
    ann, ben = room.king_toad(*HANDS, "333444", people=2, bots=1)
    offer = {"decision": ann.sight["decision"]}
    ann.act("play 1")
    assert (ann.sight["take_back"], ann.take_back(offer), ben.take_back(offer)) == (None, "stale", "not_allowed")


def test_repeats_of_a_move_and_of_its_take_back_change_nothing_even_after_a_restart(rooms, path):
    ann = alone(rooms(path))
    ann.act("play 1")
    offer = ann.sight["take_back"]
    ann.take_back()
    for device in (ann, ann.again(rooms(path))):
        assert (device.act("play 1", offer["decision"]), device.view["top"]) == ("ok", None)
        assert device.sight["decision"] == ann.sight["decision"] != offer["decision"]
    assert (device.act("play 1"), device.take_back(offer), device.view["top"]) == ("ok", "ok", "1")


def test_an_offer_survives_a_restart(rooms, path):
    ann = alone(rooms(path))
    ann.act("play 1")
    back = ann.again(rooms(path))
    assert (back.sight["take_back"], back.take_back(), back.view["top"]) == (ann.sight["take_back"], "ok", None)


def test_a_king_is_taken_back_until_the_second_ribbit(room):
    ann = alone(room)
    ann.act("king 3")
    assert ann.sight["take_back"]["ms"] == ann.game["race"]["go_in_ms"]
    room.clock.run(ann.game["race"]["go_in_ms"] / 1000 - 0.01)
    assert (ann.take_back(), ann.game["race"]) == ("ok", None)
    room.clock.run(60)
    assert (ann.view["top"], len(ann.view["hand"])) == (None, 6)


def test_a_race_that_goes_on_shows_that_no_bot_has_the_number_so_not_even_a_restart_reopens_it(rooms, path):
    room = rooms(path)
    ann = alone(room)
    ann.act("king 1")
    offer = ann.sight["take_back"]
    room.clock.run(offer["ms"] / 1000 + 2)
    assert (bool(ann.game["race"]), ann.take_back(offer)) == (True, "stale")
    ann.drop()
    assert (ann.again().take_back(offer), ann.again(rooms(path)).take_back(offer)) == ("stale", "stale")


@pytest.mark.parametrize("actions", [["draw"], ["take 2H"], ["skip", "keep", "toad"]])
def test_a_card_turned_or_a_verdict_given_makes_a_move_stand(room, actions):
    ann = toad(room)
    for action in actions:
        offer = {"decision": ann.sight["decision"]}
        ann.act(action)
    assert (ann.sight["take_back"], ann.take_back(offer)) == (None, "stale")


def test_toads_turn_is_taken_back_step_by_step_and_its_end_goes_with_the_discard(room):
    ann = toad(room)
    for action in ("skip", "discard AH"):
        ann.act(action)
    room.clock.run(600)
    assert ann.sight["take_back"]["ms"] is None
    ann.act("end")
    assert (ann.sight["take_back"]["action"], ann.take_back(), ann.view["phase"]) == ("discard AH", "ok", "discard")
    assert (ann.take_back(), ann.view["phase"], ann.sight["take_back"]) == ("ok", "take", None)


def test_a_forced_move_is_not_offered(room):
    ann = alone(room, ("233444", "233444"))
    room.dictated.append("card 4")
    assert (ann.act("draw"), ann.act("keep"), ann.sight["take_back"]) == ("ok", "ok", None)


def test_a_sealed_choice_is_changed_until_the_last_is_in_and_the_others_stand(rooms, path):
    ann, ben, cal = selecting(rooms(path), 3)
    ann.act("leap east")
    ben.act("leap west")
    later = rooms(path)
    ann, ben, cal = (device.again(later) for device in (ann, ben, cal))
    waited = cal.sight["decision"]
    assert (ann.sight["take_back"]["sealed"], ann.take_back(), cal.game["waiting"]) == (True, "ok", [0, 2])
    assert (cal.game["whole"], cal.sight["news"], cal.act("rest", waited)) == (False, [], "ok")
    later = rooms(path)
    ann, ben, cal = (device.again(later) for device in (ann, ben, cal))
    offer = ben.sight["take_back"]
    ann.act("leap north")
    (revealed,) = (told["event"] for told in cal.sight["news"] if told["event"]["type"] == "revealed")
    assert [play["action"] for play in revealed["plays"]] == ["leap north", "leap west", "rest"]
    assert (ben.sight["take_back"], ben.take_back(offer), ann.sight["take_back"]) == (None, "stale", None)


def test_against_bots_the_last_bot_waits_so_that_a_choice_can_be_changed(room):
    (ann,) = selecting(room, 1, bots=3)
    assert len(ann.game["waiting"]) == 2
    for action in ("leap east", "leap west"):
        ann.act(action)
        room.clock.run(1.9)
        assert ann.take_back() == "ok"
        room.clock.run(7)
    ann.act("leap north")
    room.clock.run(2.1)
    assert (ann.view["round"], ann.view["seats"][0]["space"]) == (2, 1)


def test_changing_a_sealed_choice_buys_no_time(room):
    ann, ben, cal = selecting(room, 3)
    ann.must("set_rules", turn_seconds=30)
    ann.act("rest")
    room.clock.run(29)
    ann.take_back()
    ben.act("rest")
    cal.act("rest")
    assert ann.game["timer_ms"] == 1000


def test_a_take_back_that_cannot_be_saved_changes_nothing(rooms, path):
    ann = alone(rooms(path))
    ann.act("play 1")
    with locked(path):
        assert ann.take_back() == "not_saved"
    assert (ann.again().view["top"], ann.take_back(), ann.view["top"]) == ("1", "ok", None)


@pytest.mark.parametrize("game", [name for name, kind in GAMES.items() if kind.revealing_events is not None])
def test_through_a_whole_game_a_move_that_is_offered_back_has_shown_nothing_and_the_record_is_sound(room, game):
    options = {"king_toad": {"tokens_to_win": 2}, "toad": {"lives": 3}, "top_frog": {"round_limit": 15}}[game]
    (ann,) = room.table(game, people=1, bots=2, **options)
    live, rng, taken_back = room.site.registry.tables[ann.code].controller.live, Random(1), 0
    while not ann.game["ending"]:
        if not ann.moves or ann.game["race"]:
            room.clock.run(0.5)
            continue
        seen, action = live.match.state.perspective(0), rng.choice(ann.moves)
        ann.act(action)
        if (offer := ann.sight["take_back"]) and offer["action"] == action:
            world = seen.sample(rng)
            world.apply(0, world.game.parse_action(0, action))
            assert world.view(0) == ann.view
            if rng.random() < 0.5:
                assert (ann.take_back(), ann.view) == ("ok", seen.view)
                taken_back += 1
    assert taken_back
    assert pondside.restore(room.site.registry.record(live.id)).state.view(0) == ann.view
