"""The tables on a device: what is stored when, and who waits for the second worker."""

import json
import pickle
import time

import pytest

from pondside.device import thinker
from pondside.device.bots import LONGEST_WAIT
from pondside.games import GAMES
from pondside.tables.play.pace import SEARCH_PAUSE, STAGGER, THINKING


@pytest.mark.parametrize("game", GAMES)
def test_whatever_has_been_shown_is_in_the_blocks_that_came_with_it(phones, phone, game):
    code = phone.begin(game, "normal", "easy")
    for _ in range(12):
        phone.play(1)
        assert phones(phone.image).join(code).sight["view"] == phone.sight["view"]


def test_a_move_writes_a_few_blocks_however_many_games_there_are(phone):
    for _ in range(40):
        phone.begin("top_frog", "easy")
    phone.opened, phone.blocks = phone.image, {}
    phone.must("ping")
    assert not phone.blocks
    phone.play(1)
    assert 0 < len(phone.blocks) <= 4 < len(phone.image) / 16_384 / 4


def test_after_hanging_up_the_bots_wait(phones, phone):
    code = phone.begin("king_toad", "normal", starter=1)
    view = phone.sight["view"]
    phone.handle(type="hang_up")
    phone.run(60)
    assert (phone.send("list"), phones(phone.image).join(code).sight["view"]) == ("not_now", view)


def test_the_bots_wait_while_a_panel_is_open(phone):
    phone.begin("king_toad", "expert", starter=1)
    phone.must("pause", on=True)
    phone.run(60)
    assert steps_of(phone, 1) == []
    phone.must("pause", on=False)
    phone.run(10)
    assert steps_of(phone, 1) != []


def test_the_page_can_have_the_list_of_games_without_a_message(phone):
    phone.begin("toad", "easy")
    outcome = phone.host.handle({"type": "listing"})
    assert (json.loads(outcome["listing"])["games"], outcome["messages"]) == (phone.games(), [])


def test_a_device_has_no_limits_and_keeps_its_games_for_ever(phone):
    assert {phone.send("list") for _ in range(1000)} == {"ok"}
    assert phone.last["welcome"]["keep_days"] == 0


def seconds_given(phone):
    return pickle.loads(phone.order["job"]).args[2] - time.time()


def answer(phone, choice):
    """As the second worker would, with this one of the legal moves."""
    seen, phone.order = pickle.loads(phone.order["job"]).args[1], None
    phone.handle(type="done", answer=pickle.dumps(seen.legal_actions[choice]))
    return seen.game.action_name(seen.seat, seen.legal_actions[choice])


def steps_of(phone, seat):
    (table,) = phone.host._site.registry.tables.values()
    return [action for actor, action in phone.host._store.game(table.setup.playing).record.actions if actor == seat]


@pytest.fixture
def still(monkeypatch):
    """The date stands still, so a search's time can be read exactly."""
    monkeypatch.setattr(time, "time", lambda: 1.8e9)


def test_experts_that_are_due_together_share_their_pause_and_play_what_they_find(phone, still):
    phone.begin("top_frog", "expert", "expert", "expert")
    assert seconds_given(phone) == pytest.approx(THINKING / 3, abs=0.01)
    phone.run(0.1)
    found = [answer(phone, -1)]
    assert seconds_given(phone) == pytest.approx((THINKING - 0.1) / 2, abs=0.02)
    found += [answer(phone, 0), answer(phone, -1)]
    phone.run(SEARCH_PAUSE)
    assert [steps_of(phone, seat) for seat in (1, 2, 3)] == [[action] for action in found]


def test_a_slower_pace_gives_a_search_longer(phone, still):
    phone.must("create", game="top_frog", name="Ann", bots=["expert"])
    phone.must("set_rules", pace="slow")
    phone.must("start")
    assert 2 * THINKING < seconds_given(phone) < LONGEST_WAIT


def test_a_search_stops_before_a_world_that_would_overrun(phone, monkeypatch):
    phone.begin("top_frog", "expert")
    phone.act()
    phone.run(SEARCH_PAUSE + STAGGER)
    answer(phone, 0)
    level, seen, _ = pickle.loads(phone.order["job"]).args
    times = iter([0, 0.25, 0.5, 0.75])
    monkeypatch.setattr(time, "time", lambda: next(times))
    assert thinker.search(level, seen, 0.6) in seen.legal_actions
    assert list(times) == [0.75]


@pytest.mark.parametrize("game", GAMES)
def test_a_stuck_second_worker_holds_up_no_tap_race_or_expert(phone, game):
    short = {"king_toad": {"tokens_to_win": 1}, "toad": {"lives": 1}, "top_frog": {"round_limit": 2}}
    phone.handle(type="fetch", id=0, address="reviews?seat=0", body=b"")
    phone.begin(game, "expert", "expert", **short[game])
    phone.play()
    assert (bool(phone.game["ending"]), 0 in phone.responses) == (True, False)
    assert game != "king_toad" or "slap" in steps_of(phone, 1) + steps_of(phone, 2)


@pytest.mark.parametrize("fails", [False, True], ids=["late", "failed"])
@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_bot_without_its_search_moves_once_and_on_time(phone, level, fails):
    phone.begin("top_frog", level)
    if fails:
        phone.order = None
        phone.handle(type="done")
    phone.run(SEARCH_PAUSE - 0.01)
    assert steps_of(phone, 1) == []
    phone.run(0.01 + STAGGER)
    moved = steps_of(phone, 1)
    if not fails:
        answer(phone, 0)
    phone.run(5)
    assert (len(moved), steps_of(phone, 1)) == (1, moved)


def test_moves_come_before_hints_and_hints_before_files(phone):
    phone.begin("top_frog", "expert", "expert")
    phone.handle(type="fetch", id=0, address="card-sets/pondside.csv")
    phone.send("hint", decision=phone.sight["decision"])
    done = []
    while phone.order:
        done.append((pickle.loads(phone.order["job"]).func.__name__, phone.order["spreadsheets"]))
        phone.order = None
        phone.handle(type="done")
    assert done == [("search", False), ("search", False), ("advise", False), ("our_cards", True)]
    assert phone.replies[phone.sent] == "fault"
    assert (phone.responses[0]["status"], json.loads(phone.responses[0]["body"])) == (
        500,
        {"detail": "That file couldn't be read."},
    )
