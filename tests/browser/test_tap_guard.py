"""Which taps count, on a page whose clock stands still."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.dictation import one_at_a_time
from tests.support.wired import Wired

HANDS = ("K12234", "133344", "11222K")


def tap_at(table, spot):
    (table.page.touchscreen.tap if table.me.touch else table.page.mouse.click)(*spot)


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def toad(room):
    deal = one_at_a_time(["10H 10S 2H 3H 4H 5H", "6D 7D 2C 3C 4C 5C"], 0)
    room.dictated = ["seat 1", *(f"card {card}" for card in deal.split())]
    return room.table("toad")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_double_tap_does_not_pass_a_confirmation_and_a_later_tap_does(visit, server, room, screen):
    ann, _ = toad(room)
    table = Wired(visit, server.url, ann, screen, guarded=True)
    table.me.button("Table").click()
    table.page.clock.run_for(500)
    end = table.me.button("End this game")
    end.scroll_into_view_if_needed()
    spot = middle(end)
    for gap in (120, 130, 200):
        tap_at(table, spot)
        table.me.sees("Yes, end it for everyone")
        table.wait(gap)
    assert not ann.table["in_lobby"]
    tap_at(table, spot)
    table.me.button("Start the game").wait_for()


@pytest.mark.parametrize("counter", [True, False])
def test_a_double_tap_neither_ends_a_winning_turn_nor_arms_a_claim(visit, server, room, counter):
    ann, _ = toad(room)
    ann.must("set_rules", spot_counter=counter)
    table = Wired(visit, server.url, ann, guarded=True)
    for name in ("Take none", "Keep all"):
        box = table.me.button(name).bounding_box()
        table.me.button(name).tap()
        for edge in (4, box["width"] - 4):
            table.wait(120)
            tap_at(table, (box["x"] + edge, box["y"] + box["height"] / 2))
        table.wait(300)
    assert table.actions == ["skip", "keep"]
    expect(table.me.button("Ribbit!")).to_be_visible()


def test_a_double_tap_neither_closes_the_panel_that_it_opens_nor_uses_it(visit, server, room):
    table = Wired(visit, server.url, toad(room)[0], guarded=True)
    for name in ("Rules", "Say", "Table"):
        spot = middle(table.me.button(name))
        tap_at(table, spot)
        table.page.clock.run_for(200)
        tap_at(table, spot)
        table.page.clock.run_for(500)
        table.me.button("Close").tap()
        expect(table.page.get_by_role("dialog")).to_have_count(0)
        table.page.clock.run_for(500)


def test_a_button_that_comes_unbidden_under_a_finger_waits_to_be_read(visit, server, room):
    ann, ben = toad(room)
    table = Wired(visit, server.url, ann, guarded=True)
    table.me.button("Sound").tap()
    table.run(600)
    ben.drop()
    room.device().join(ann.code).must("ask_for", key=ann.key(1), name="Cal")
    spot = middle(table.me.button("Allow"))
    for wait, answers in [(250, 0), (100, 1)]:
        table.wait(wait)
        tap_at(table, spot)
        table.settle()
        assert [request["type"] for request in table.sent].count("answer") == answers


def test_quick_taps_on_different_controls_all_count(visit, server, room):
    table = Wired(visit, server.url, toad(room)[0], guarded=True)
    table.me.button("2 of hearts").tap()
    table.me.button("Keep all").tap()
    table.me.sees("You discard nothing.")


def test_a_stepper_counts_every_tap(visit):
    me = visit(device=PHONE, guarded=True)
    me.page.get_by_role("region", name="Toad", exact=True).get_by_text("Set up a table").tap()
    me.press("Lower Lives")
    lives = me.page.get_by_role("spinbutton", name="Lives")
    expect(lives).to_have_value("2")
    me.button("Raise Lives").click(click_count=3)
    expect(lives).to_have_value("5")


def test_keys_and_a_screen_readers_clicks_are_never_held_up(visit, server, room):
    table = Wired(visit, server.url, toad(room)[0], guarded=True)
    table.me.button("Take none").tap()
    table.me.button("Keep all").press("Enter")
    table.me.button("Ribbit!").evaluate("button => button.click()")
    table.me.hears("a toad")
    assert table.actions == ["skip", "keep", "toad"]


def test_in_a_race_a_wrong_card_tapped_twice_costs_one_penalty_and_the_next_card_counts_at_once(visit, server, room):
    ann, ben, _ = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ben, guarded=True)
    ann.act("king 3")
    table.run_until(".race.go")
    for card in ("4, you hold 2", "4, you hold 2", "3, you hold 3"):
        table.wait(160)
        table.me.button(card).tap()
    table.settle()
    assert table.actions == ["play 4", "slap"]


def test_a_race_is_not_slowed_and_an_early_double_tap_costs_one_penalty(visit, server, room):
    ann, ben, _ = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ben, guarded=True)
    ann.act("king 3")
    table.run_until(".race .bubble")
    table.run(ben.game["race"]["go_in_ms"] - 300)
    spot = middle(table.me.button("3, you hold 3"))
    for _ in range(2):
        tap_at(table, spot)
        table.me.sees("Too early!")
    assert table.run_until(".race.go") <= 300
    table.page.clock.run_for(90)
    room.clock.run(0.09)
    tap_at(table, spot)
    table.run_until('[aria-label="Race times"]')
    assert [(time["seat"], time["penalty_ms"]) for time in ben.game["times"]] == [(1, 400)]
