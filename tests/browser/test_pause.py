"""Alone against bots, the page and the table wait while a panel is open."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.dictation import one_at_a_time
from tests.support.wired import Wired


def opened(table, name):
    table.page.get_by_role("button", name=name).first.click()
    table.page.get_by_role("dialog").wait_for()


def closed(table):
    table.me.press("Close")
    expect(table.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("bots", [1, 0], ids=["alone", "with_a_friend"])
def test_the_only_card_that_fits_waits_for_any_panel_unless_a_friend_would_wait_too(visit, server, room, bots):
    ann, *_ = room.king_toad("133344", "223344", people=2 - bots, bots=bots)
    table = Wired(visit, server.url, ann)
    for panel in ("Rules", "Table", "What happened"):
        opened(table, panel)
        table.page.clock.run_for(6000)
        closed(table)
    table.run(3000)
    assert table.actions == ([] if bots else ["play 1"])
    table.run(2700)
    assert table.actions == ["play 1"]


def test_a_race_waits_for_the_rules_and_the_number_keys_work_after_them(visit, server, room):
    (ann,) = room.king_toad("112344", "K11133", people=1, bots=1)
    table = Wired(visit, server.url, ann, DESKTOP)
    ann.act("play 1")
    table.run_until(".race .bubble")
    opened(table, "Rules")
    table.run(6000)
    table.page.keyboard.press("1")
    assert (ann.view["phase"], table.actions) == ("race", [])
    closed(table)
    assert table.run_until(".race.go") > 1000
    table.run(300)
    table.page.keyboard.press(str(ann.view["needed"]))
    table.run_until('[aria-label="Race times"]')
    table.me.sees("You win the race")


def test_the_letter_and_number_keys_can_be_switched_off(visit, server, room):
    ann, _ = room.king_toad("K12234", "133344")
    table = Wired(visit, server.url, ann, DESKTOP)
    for played in ([], ["play 1"]):
        opened(table, "Table")
        table.page.get_by_role("switch", name="Letter and number keys").click()
        closed(table)
        table.page.keyboard.press("1")
        table.run(150)
        assert table.actions == played


def test_the_time_to_claim_a_toad_starts_again_after_a_panel(visit, server, room):
    deals = one_at_a_time(["8H 9S 2D AC 3C 5D", "6D 7D 2C KS 4C 5C"], 0)
    room.dictated = ["seat 1", *(f"card {card}" for card in deals.split())]
    (ann,) = room.table("toad", 1, 1)
    ann.must("set_rules", spot_counter=False)
    table = Wired(visit, server.url, ann)
    table.me.press("3 of clubs")
    table.me.sees("Discard one?")
    table.me.press("9 of spades")
    table.me.sees("Ten red and ten black?")
    table.run(2000)
    opened(table, "Rules")
    table.run(4500)
    closed(table)
    table.run(3000)
    assert table.actions[2:] == []
    table.run(750)
    assert table.actions[2:] == ["end"]
