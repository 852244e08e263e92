"""Seats changing hands, the host's powers and names, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, RESULT
from tests.support.room import play_out
from tests.support.wired import Wired

HANDS = ("112233", "223344")
HEBREW = ["\u05d0\u05d1\u05d9", "\u05d3\u05e0\u05d9", "\u05e8\u05d5\u05df"]

# Where on the line each of these words begins.
PLACES = """(line, words) => words.map((word) => {
    const text = [...line.childNodes].find((node) => node.textContent.includes(word));
    const range = new Range(), start = text.textContent.indexOf(word);
    range.setStart(text, start);
    range.setEnd(text, start + word.length);
    return range.getBoundingClientRect().left;
})"""


def lobby(visit):
    host = visit(device=PHONE)
    guest = visit(host.set_up("Toad"), PHONE)
    guest.sit("Ben")
    return host, guest


def ask(person, name, button="Ask for this seat"):
    person.page.get_by_label("Your name").fill(name)
    person.press(button)


def test_a_game_continues_on_another_device_and_can_be_taken_back(visit, arranged):
    (ann,) = arranged(lambda room: room.king_toad(*HANDS, people=1, bots=1), PHONE)
    table = ann.page.url
    ann.press("Table")
    ann.press("Continue on another device")
    link = ann.page.get_by_label("The one-time link").input_value()
    ann.audit()
    tablet = visit(link, PHONE)
    tablet.at_table()
    expect(tablet.page).to_have_url(table)
    assert "".join(tablet.game["sights"][0]["view"]["hand"]) == HANDS[0]
    ann.hears("Ann has moved to another device.")
    expect(ann.page.get_by_label("The one-time link")).to_have_count(0)
    late = visit(link, PHONE)
    late.sees("That link has been used")
    ann.press("Close")
    ann.press("Take my seat back")
    tablet.sees("You are watching")


def test_a_newcomer_asks_from_the_lobby_and_hears_each_answer(visit):
    host, guest = lobby(visit)
    link = guest.page.url
    guest.page.close()
    tablet = visit(link, PHONE)
    tablet.press("I already have a seat here")
    expect(tablet.page.get_by_label("Your name")).to_have_value("Ben")
    tablet.audit()
    ask(tablet, "Gran")
    host.sees("Gran asks for Ben's seat.")
    host.audit()
    host.press("Refuse")
    tablet.sees("The host said no.")
    tablet.press("Play here as Ben")
    tablet.press("Ask for this seat")
    host.press("Allow")
    tablet.sees("The seat is yours.")
    host.sees("played by Gran")


def test_a_newcomer_asks_from_the_result_for_a_seat_that_a_bot_is_minding(visit, server, room):
    ann, ben = room.table("toad", lives=1)
    play_out(room, [ann, ben])
    ben.drop()
    ann.must("give_to_bot", key=ann.key(1), level="easy")
    me = Wired(visit, server.url, room.device().join(ann.code), PHONE).me
    me.page.locator(RESULT).wait_for()
    me.press("Play here")
    ask(me, "Gran")
    me.sees("The host has been asked")
    ann.must("answer", request=1, grant=True)
    me.hears("The seat is yours.")


@pytest.mark.parametrize("away", [30, 61])
def test_a_deserted_seat_is_taken_at_once_or_when_the_minute_is_up(visit, server, room, away):
    (ann,) = room.king_toad(*HANDS, people=1, bots=1)
    ann.drop()
    room.clock.run(away)
    me = Wired(visit, server.url, room.device().join(ann.code), PHONE).me
    me.press("Play here")
    if away < 60:
        me.press("Ask for this seat")
        me.sees("Ann's seat is yours within a minute.")
        room.clock.run(31)
    else:
        me.press("Take this seat")
    me.hears("The seat is yours. You are playing as Ann.")
    expect(me.page.get_by_role("group", name="Your hand")).to_be_visible()


def test_the_host_removes_locks_and_makes_a_new_link(visit):
    host, guest = lobby(visit)
    old = host.page.url
    host.press("Remove Ben")
    guest.sees("The host has removed you.")
    expect(guest.button("Sit down")).to_have_count(0)
    host.page.get_by_role("switch", name="Lock the table").tap()
    host.press("Let back in: Ben")
    guest.sees("The host has locked this table")
    host.press("Make a new link")
    host.press("Yes, and send any watchers away")
    guest.sees("This table has a new link.")
    expect(host.page.get_by_label("The table's link")).not_to_have_value(old)
    new = host.page.get_by_label("The table's link").input_value()
    expect(host.page).to_have_url(new)
    host.page.goto("about:blank")
    host.page.goto(old)
    expect(host.page).to_have_url(new)
    expect(host.button("Change Hopper")).to_be_visible()


def test_the_host_is_offered_a_bot_for_an_idle_player_and_removes_a_guest_in_a_game(visit, server, room):
    ann, ben = room.king_toad(*HANDS)
    ann.act("play 1")
    table = Wired(visit, server.url, ann, PHONE)
    me = table.me
    expect(me.button("Let a bot play")).to_have_count(0)
    table.page.clock.fast_forward(45_000)
    me.press("Let a bot play")
    me.hears("A bot is playing for Ben.")
    me.press("Table")
    me.press("Remove Ben")
    me.press("Yes, remove Ben")
    me.hears("Ben has been removed")
    assert ben.table["you_removed"]


def test_the_page_says_that_time_ran_out(visit, server, room):
    ann, _ = room.king_toad(*HANDS)
    ann.must("set_rules", turn_seconds=15)
    me = Wired(visit, server.url, ann, PHONE).me
    room.clock.run(16)
    me.hears("Your time ran out, so a bot finishes the turn.")


def test_a_name_that_would_be_refused_is_not_saved_and_one_saved_earlier_is_asked_for_again(visit):
    me = visit(device=PHONE)
    me.page.evaluate("localStorage['pondside.name'] = 'You'")
    me.page.reload()
    me.page.get_by_text("Set up a table").first.click()
    me.sees("please pick another name")
    me.page.get_by_label("Name", exact=True).fill("   ")
    me.press("Save")
    me.sees("A name is 1 to 20 characters")
    me.page.get_by_label("Name", exact=True).fill("\U0001f9d1\u200d\U0001f680" * 5)
    me.press("Save")
    expect(me.page.get_by_role("dialog")).to_have_count(0)
    me.set_up("Toad")
    me.sees("\U0001f9d1\u200d\U0001f680" * 5)


def test_hebrew_names_stay_in_their_order_on_the_start_page(visit, server, arranged):
    def seat(room):
        (host,) = room.table("toad", people=1, start=False)
        host.must("rename", key=host.key(0), name=HEBREW[0])
        for name in HEBREW[1:]:
            host.must("sit", name=name)
        host.must("start")
        return [host]

    (me,) = arranged(seat)
    me.page.goto(server.url)
    places = me.page.get_by_text(HEBREW[1]).first.evaluate(PLACES, HEBREW)
    assert places == sorted(places)
