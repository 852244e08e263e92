"""Several people at one table."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.chromium import LAN_NAME
from harness.proxy import Proxy
from harness.server import Server
from tests.support.browser import PHONE, RESULT, play_out, reload


def gather(visit, title, url=None, **options):
    host = visit(url) if url else visit()
    guest = visit(host.set_up(title, **options), PHONE)
    guest.sit("Ben")
    guest.page.reload()
    expect(guest.button("Change Ben")).to_be_visible()
    host.press("Start the game")
    for person in (host, guest):
        person.at_table()
    return host, guest


@pytest.mark.parametrize(
    ("title", "options", "phases"),
    [
        ("King Toad", {"Toad-kens to win": 1}, {"turn", "over"}),
        ("Toad", {"Lives": 1, "Turns each per hand": 2}, {"take", "discard", "over"}),
        ("Top Frog", {"Round limit": 2}, {"keep_pad", "select", "decide", "over"}),
    ],
    ids=["king_toad", "toad", "top_frog"],
)
def test_two_people_play_to_the_end_with_a_reload_in_each_phase_that_comes_up(visit, title, options, phases):
    people, reloaded = gather(visit, title, **options), set()

    def reload_in_a_new_phase():
        for person in people:
            phase = person.game["sights"][0]["view"]["phase"]
            if (person, phase) not in reloaded:
                reloaded.add((person, phase))
                reload(person)

    play_out(title, people, reload_in_a_new_phase)
    reload_in_a_new_phase()
    assert phases <= {phase for _, phase in reloaded}
    people[0].press("Change game or seats")
    people[1].sees("Waiting for Hopper to start")


def test_a_shared_device_guards_each_hand(visit):
    both = visit(device=PHONE)
    both.set_up("Toad", **{"Lives": 1, "Turns each per hand": 2})
    both.press("Add a player on this device")
    both.page.get_by_label("Name", exact=True).fill("Hopper")
    both.press("Sit down")
    both.sees("Someone here is already called Hopper.")
    both.sit("<b>Ben</b>")
    assert not both.on_screen("already called").count()
    both.press("Start the game")
    hand = both.page.get_by_role("group", name="Your hand")
    for _ in range(2):
        expect(both.page.get_by_role("heading", name="Pass to")).to_be_visible()
        expect(hand).to_have_count(0)
        both.page.get_by_role("button", name="show my cards").tap()
        expect(hand.get_by_role("button")).to_have_count(2)
        both.press("Take none")
        both.press("Keep all")
        if both.button("End turn").count():
            both.press("End turn")
    play_out("Toad", [both])
    expect(both.page.locator(RESULT)).to_contain_text("<b>Ben</b>")


def test_a_spectator_reactions_and_a_seat_that_changes_hands(visit):
    host, guest = gather(visit, "Top Frog")
    link, token = guest.page.url, guest.page.evaluate("localStorage['pondside.token']")
    watcher = visit(link)
    watcher.sees("You are watching")
    guest.press("Say")
    guest.press("Well hopped!")
    watcher.sees("Well hopped!")
    watcher.hears("Ben says “Well hopped!”")
    guest.page.close()
    watcher.press("Play here")
    watcher.press("Ask for this seat")
    host.press("Allow")
    watcher.sees("Keep one lily pad")
    watcher.page.close()
    host.press("Let a bot play")
    back = visit(link, token=token)
    back.press("Take my seat back")
    expect(back.button("Say")).to_be_visible()


def test_a_dead_socket_is_noticed_and_a_tap_made_meanwhile_counts_once(visit, server):
    with Proxy(server.port) as proxy:
        host, guest = gather(visit, "Top Frog", proxy.url)
        proxy.cut()
        guest.page.locator(".pad").first.tap()
        guest.sees("The server can't be reached")
        proxy.mend()
        guest.sees("You keep the lily pad")
        expect(guest.on_screen("The server can't be reached")).to_have_count(0)
        host.page.locator(".pad").first.click()
        guest.sees("Round 1.")
        for person in (host, guest):
            person.page.close()


def test_a_page_carries_on_after_the_server_is_killed(visit, tmp_path):
    with Server(tmp_path) as server:
        me = visit(server.url)
        me.set_up("Top Frog", 2)
        me.press("Start the game")
        me.sees("Keep one lily pad")
        server.kill()
        me.sees("The server can't be reached")
        server.start()
        expect(me.on_screen("The server can't be reached")).to_have_count(0)
        me.page.locator(".pad").first.click()
        me.sees("Round 1.")
        me.page.close()
        me.errors = [error for error in me.errors if "ERR_CONNECTION_REFUSED" not in error]  # while it was dead
    with closing(sqlite3.connect(tmp_path / "pondside.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM steps WHERE actor >= 0").fetchone()[0] >= 3


def test_the_lobby_says_when_its_link_cannot_work_for_others(visit):
    me = visit()
    me.set_up("Toad")
    me.sees("This link works only on this computer")


def test_over_plain_http_the_link_has_a_qr_code_and_no_token_and_copies(visit, server):
    me = visit(f"http://{LAN_NAME}:{server.port}/")
    link = me.set_up("Toad")
    assert (me.page.evaluate("isSecureContext"), link) == (False, f"http://{LAN_NAME}:{server.port}/#{link[-6:]}")
    expect(me.page.get_by_label("QR code of the link")).to_be_visible()
    me.press("Copy link")
    me.press("Add a player on this device")
    me.page.get_by_label("Name", exact=True).press("ControlOrMeta+V")
    expect(me.page.get_by_label("Name", exact=True)).to_have_value(link)
