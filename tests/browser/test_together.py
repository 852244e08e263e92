"""Several people at one table."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.chromium import LAN_NAME
from harness.proxy import Proxy
from harness.server import Server
from tests.support.browser import PHONE, play_out, reload
from tests.support.dictation import one_at_a_time

HANDS = ("K12234", "133344", "11222K")


def gather(visit, title, url=None, bots=0, **options):
    host = visit(url) if url else visit()
    guest = visit(host.set_up(title, bots, **options), PHONE)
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
        ("Toad", {"Lives": 1, "Turns each per hand": 5}, {"take", "discard", "over"}),
        ("Top Frog", {"Round limit": 12}, {"keep_pad", "select", "decide", "over"}),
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


def test_a_race_with_an_early_tap(arranged):
    ann, ben, cal = arranged(lambda room: room.king_toad(*HANDS))
    ann.press("King Toad, you hold 1")
    ann.press("Call 3")
    cal.sees("You have no 3")
    ben.press("3, you hold 3")
    ben.sees("Too early!")
    ben.page.locator(".race.go").wait_for()
    ben.page.wait_for_timeout(150)
    ben.press("3, you hold 3")
    cal.sees("Ben wins the race with a 3")
    cal.sees("with a penalty")


def test_a_reload_in_a_race_returns_to_it(arranged):
    def arrange(room):
        ann, ben, _ = room.king_toad(*HANDS)
        ann.must("head_start", key=ann.key(1), ms=3000)
        ann.act("king 4")
        return [ben]

    (ben,) = arranged(arrange)
    reload(ben)
    ben.page.locator(".race.go").wait_for()
    ben.page.wait_for_timeout(150)
    ben.press("4, you hold 2")
    ben.sees("You win the race with a 4")


def draws_a_card_that_fits(room):
    ann, _ = room.king_toad("223344", "223344")
    room.dictated.append("card 1")
    ann.act("draw")
    return [ann]


def test_a_reload_with_a_drawn_card_returns_to_the_choice(arranged):
    (ann,) = arranged(draws_a_card_that_fits)
    reload(ann)
    ann.sees("You drew a 1!")
    ann.press("Keep it")
    ann.sees("You keep it.")


def test_a_reload_before_a_claim_which_without_the_counter_may_be_false(arranged):
    def arrange(room):
        deal = one_at_a_time(["9H 10S 2H 3H 4H 5H", "6D 7D 2C 3C 4C 5C"], 0)
        room.dictated = ["seat 1", *(f"card {card}" for card in deal.split())]
        devices = room.table("toad")
        devices[0].must("set_rules", spot_counter=False)
        return devices

    ann, ben = arranged(arrange)
    ann.press("Take none")
    ann.press("Keep all")
    ann.sees("Ten red and ten black?")
    reload(ann)
    ann.press("Ribbit!")
    ben.sees("no toad, but 9 red and 10 black")


def test_a_reload_with_a_sealed_choice_and_while_choosing_a_card_to_take_back(arranged):
    def arrange(room):
        pond = ["snapper (blue 3)", *(f"groom ({colour} 5)" for colour in ("pink", "blue", "green", "purple"))]
        room.dictated = [f"card {frog}" for frog in [*pond, "atlas (pink 1)"]]
        room.dictated += ["hat fairy", "hat party", "hat sprout", "card baker (pink 8)", "card coupon", "card coupon"]
        ann, ben = devices = room.table("top_frog")
        for device in devices:
            device.act(device.moves[0])
        for own, other in [
            ("leap west", "leap east"),
            ("catch", "leap west"),
            ("place 1", None),
            ("snap", "leap north"),
        ]:
            assert [ann.act(own), ben.act(other) if other else "ok"] == ["ok", "ok"]
        assert ann.act("hold") == "ok"
        return devices

    ann, ben = arranged(arrange)
    ann.press("Leap east")
    ann.press("Play it")
    ann.sees("Waiting for Ben")
    reload(ann)
    expect(ann.button("Leap east")).to_have_attribute("aria-pressed", "true")
    ben.press("Rest")
    ben.press("Play it")
    ann.sees("Which card do you take back?")
    reload(ann)
    ann.press("Snap, discarded")
    ben.sees("Ann takes back Snap")


def test_a_shared_device_guards_each_hand(visit):
    both = visit(device=PHONE)
    both.set_up("Toad", **{"Lives": 1, "Turns each per hand": 2})
    both.press("Add a player on this device")
    both.sit("<b>Ben</b>")
    both.press("Start the game")
    both.sees("Pass to")
    hand = both.page.get_by_role("group", name="Your hand")
    for _ in range(2):
        expect(both.page.get_by_text("Pass to")).to_be_visible()
        expect(hand).to_have_count(0)
        both.step("Toad")
        expect(hand.get_by_role("button")).to_have_count(2)
        both.press("Take none")
        both.press("Keep all")
        if both.page.get_by_text("A toad! Say it").count():
            both.press("End turn")
    play_out("Toad", [both])
    both.sees("<b>Ben</b>")


def test_a_spectator_reactions_and_a_seat_that_changes_hands(visit):
    host, guest = gather(visit, "Top Frog")
    link, stored = guest.page.url, guest.context.storage_state()
    watcher = visit(link)
    watcher.sees("You are watching")
    guest.press("Say")
    guest.press("Well hopped!")
    watcher.sees("Well hopped!")
    guest.page.close()
    watcher.press("Ask for this seat")
    host.press("Allow")
    watcher.sees("Keep one lily pad")
    watcher.page.close()
    host.press("Let a bot play")
    back = visit(link, storage_state=stored)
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
        expect(guest.page.get_by_text("The server can't be reached")).to_have_count(0)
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
        expect(me.page.get_by_text("The server can't be reached")).to_have_count(0, timeout=20_000)
        me.page.locator(".pad").first.click()
        me.sees("Round 1.")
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
    me.page.get_by_label("Name", exact=True).evaluate("field => field.removeAttribute('maxlength')")
    me.page.get_by_label("Name", exact=True).press("ControlOrMeta+V")
    expect(me.page.get_by_label("Name", exact=True)).to_have_value(link)


def test_a_card_kept_by_choice_leaves_no_sooner_than_one_that_had_to_be_kept(arranged):
    (ann,) = arranged(draws_a_card_that_fits)
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1000)
    sent = []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ann.page.reload()
    ann.page.clock.run_for(50)
    ann.press("Keep it")
    ann.page.clock.run_for(1200)
    ann.page.wait_for_timeout(300)
    assert not any('"keep"' in text for text in sent)
    ann.page.clock.run_for(1000)
    ann.sees("You keep it.")
