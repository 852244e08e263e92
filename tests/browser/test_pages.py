"""The screens round the boards."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, play_out
from tests.support.room import play_out as finish

FIRST_LOAD = 250_000


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone_day", "desktop_night"]
)
def test_every_screen_from_the_start_page_to_the_result_is_open_to_all(visit, device, scheme):
    me = visit(device=device, color_scheme=scheme)

    def audit_dialog(button):
        me.press(button)
        me.audit()
        me.page.keyboard.press("Escape")
        expect(me.button(button)).to_be_focused()

    audit_dialog("Hopper: change name and frog")
    me.set_up("Top Frog", 5, **{"Round limit": 1})
    me.audit()
    audit_dialog("Settings")
    me.press("Start the game")
    audit_dialog("Table")
    me.use(me.page.get_by_role("button", name="What happened"))
    me.audit()
    me.press("Close")
    play_out("Top Frog", [me])
    me.audit()
    me.page.get_by_label("Pondside's start page").click()
    me.sees("Your games")
    me.audit()


def test_the_screens_of_a_guest_and_of_a_shared_device_are_open_to_all(visit):
    host = visit(device=PHONE)
    link = host.set_up("King Toad")
    guest = visit(link, PHONE, color_scheme="dark")
    guest.sees("Take a seat")
    guest.audit()
    host.press("Add a player on this device")
    host.sit("W" * 20)
    host.press("Start the game")
    host.sees("Pass to")
    host.hears("Pass to")
    host.audit()
    guest.sees("You are watching")
    guest.audit()
    guest.page.goto(link[:-6] + "BBBBBB")
    guest.sees("No way in")
    guest.audit()


def test_the_first_load_is_small_and_asks_no_other_host_for_anything(visit, server):
    me = visit(device=PHONE)
    me.page.get_by_role("region", name="King Toad").get_by_text("Play now").tap()
    me.at_table()
    me.page.evaluate("document.fonts.ready.then(() => {})")
    sizes = me.page.evaluate("performance.getEntries().map(({ name, transferSize }) => [name, transferSize ?? 0])")
    assert {".js", ".css", ".woff2"} <= {name[name.rfind(".") :] for name, size in sizes if size}
    assert sum(size for _, size in sizes) < FIRST_LOAD
    assert all(url.startswith(server.url) for url in me.requests)


def test_a_page_that_fails_to_arrive_can_be_tried_again(visit):
    me = visit(device=PHONE)
    me.context.route("**/assets/Lobby-*.js", lambda route: route.abort())
    me.page.get_by_text("Set up a table").first.tap()
    me.sees("This page didn't load")
    me.errors.clear()
    me.context.unroute_all()
    me.press("Try again")
    me.sees("Invite friends")


def test_the_start_page_describes_each_game_and_its_picture_starts_it_against_the_chosen_bots(visit):
    me = visit(device=PHONE)
    for title in ("King Toad", "Toad", "Top Frog"):
        expect(me.page.get_by_role("region", name=title, exact=True)).to_contain_text(re.compile(r"\d minutes"))
    me.choose("Bots to play", "Normal")
    me.page.reload()
    me.page.evaluate("scrollTo(0, 0)")
    cover = me.page.get_by_role("region", name="King Toad").locator(".cover").bounding_box()
    me.page.touchscreen.tap(cover["x"] + cover["width"] / 2, cover["y"] + cover["height"] / 2)
    me.press("Table")
    expect(me.page.get_by_role("dialog").get_by_text("normal bot")).to_have_count(2)


def test_a_theme_is_remembered_and_outranks_the_system(visit):
    me = visit(color_scheme="dark")
    expect(me.page.locator("html")).to_have_css("color-scheme", "dark")
    me.press("Settings")
    me.choose("Theme", "Day")
    me.page.reload()
    me.sees("Play now")
    expect(me.page.locator("html")).to_have_css("color-scheme", "light")


def test_the_final_score_counts_up_one_source_at_a_time(arranged):
    def arrange(room):
        finish(room, devices := room.table("top_frog", people=1, bots=2))
        return devices

    watch = """window.counted = [];
    new MutationObserver(() => {
        const source = document.querySelector("th.counting")?.textContent;
        const blanks = [...document.querySelectorAll("tbody tr:first-child td")].filter((td) => !td.textContent).length;
        if (source && counted.at(-1)?.[0] !== source) counted.push([source, blanks]);
    }).observe(document, { childList: true, subtree: true, attributes: true });"""
    (me,) = arranged(arrange, reduced_motion="no-preference", prepare=lambda context: context.add_init_script(watch))
    result = me.page.get_by_role("region", name="Result")
    expect(result.get_by_role("heading")).to_have_text(re.compile("win"))
    assert me.page.evaluate("counted")[:4] == [["Frogs", 3], ["Hats", 2], ["Lily pad", 1], ["Gnats", 0]]
    figures = [str(figure) for seat in me.game["ending"]["result"]["standings"] for figure in seat["figures"]]
    assert result.get_by_role("cell").all_inner_texts() == figures
    assert sum("win" in line for line in me.announced()) == 1
    me.press("See the table")
    expect(result).to_have_count(0)
    me.press("Show the result")
    expect(result).to_be_focused()
