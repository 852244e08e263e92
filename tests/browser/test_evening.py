"""An evening at one table: the tally, being called to play, the replay, Back, and carrying on."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pondside.protocol.files import replay_of
from tests.support.browser import DESKTOP, PHONE, RESULT
from tests.support.room import play_out

RECORD = Path(__file__).parents[1] / "fixtures" / "format-1" / "toad.json"

# A headless browser has no motor, allows no notification and is never hidden. Its service worker is real.
DEVICE = """window.felt = [];
window.notified = [];
navigator.vibrate = (pulses) => felt.push(pulses);
Object.defineProperty(Notification, "permission", { value: "default", writable: true });
Notification.requestPermission = async () => (Notification.permission = window.answer);
ServiceWorkerRegistration.prototype.showNotification = async function (title, { body }) {
    if (this.active) notified.push({ text: `${title}: ${body}`, close: () => notified.pop() });
};
ServiceWorkerRegistration.prototype.getNotifications = async () => [...notified];
window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
};
{ const now = performance.now.bind(performance); window.waited = 0; performance.now = () => now() + waited; }"""


def finished(room, people=2, game="toad", **options):
    devices = room.table(game, people, start=False, **(options or {"lives": 1}))
    devices[1].must("rename", key=devices[1].key(1), name="Ben", frog="teal")
    devices[0].must("start")
    play_out(room, devices)
    return devices[:2]


def tally(person):
    return person.page.get_by_role("group", name="Wins at this table").locator(".unseen")


def test_back_closes_a_panel_and_leaves_the_table_only_when_none_is_open(visit):
    me = visit(device=PHONE)
    link = me.set_up("Toad", 1)
    me.press("Start the game")
    panels = me.page.get_by_role("dialog")
    me.press("Table")
    me.press("Show on a big screen")
    for still_open in (1, 0):
        me.page.go_back()
        expect(panels).to_have_count(still_open)
        assert me.page.url == link
    for _ in range(2):
        me.press("Rules")
        me.press("Close")
    me.press("Rules")
    me.page.reload()
    me.at_table()
    me.page.evaluate("history.back()")
    me.sees("Play now")


def test_the_result_of_six_fits_a_phone_with_its_tally_which_the_host_can_clear(arranged):
    def arrange(room):
        devices = room.table("top_frog", 6, round_limit=2)
        play_out(room, devices)
        devices[0].must("start")
        play_out(room, devices)
        return devices[:1]

    (ann,) = arranged(arrange, PHONE)
    wins = ann.game["ending"]["wins"]
    names = ["Ann", "Ben", "Cal", "Dee", "Eve", "Flo"]
    lines = [
        re.compile(f"{name}: {won} win")
        for won, name in sorted(zip(wins, names, strict=True), key=lambda pair: -pair[0])
    ]
    assert sum(wins) >= 2
    expect(tally(ann)).to_have_text(lines)
    expect(ann.page.locator(RESULT)).to_be_in_viewport(ratio=1)
    ann.audit()
    ann.press("Change game or seats")
    ann.press("Start a new tally")
    expect(tally(ann)).to_have_text(lines)
    ann.press("Clear the wins")
    expect(tally(ann)).to_have_count(0)


def play(person, number):
    person.page.keyboard.press(number)
    expect(person.page).not_to_have_title(re.compile("Your turn"))


def test_a_waiting_player_feels_their_turn_and_is_notified_if_they_allow_it_and_are_elsewhere(arranged):
    hands = ("111333", "222444")
    ann, ben = arranged(lambda room: room.king_toad(*hands), PHONE, prepare=lambda it: it.add_init_script(DEVICE))
    ben.press("Table")
    ben.page.evaluate("answer = 'denied'")
    switch = ben.page.get_by_role("switch", name="Notify me on my turn")
    switch.tap()
    ben.hears("blocks Pondside's notifications")
    expect(switch).not_to_be_checked()
    ben.page.evaluate("answer = 'granted'")
    switch.tap()
    expect(switch).to_be_checked()
    ben.press("Close")
    ann.press("Table")
    ann.page.get_by_role("switch", name="Vibrate on my turn").tap()
    ann.press("Close")

    def pass_turn(player, number, waiter):
        waiter.page.evaluate("waited += 5000")
        play(player, number)
        expect(waiter.page).to_have_title(re.compile("Your turn"))

    for person in (ann, ben):
        person.page.evaluate("hide(true)")
    pass_turn(ann, "1", ben)
    ben.page.wait_for_function("() => notified.length")
    assert ben.page.evaluate("[felt.length, notified[0].text]") == [1, "Your turn: King Toad is waiting for you."]
    ben.page.evaluate("hide(false)")
    ben.page.wait_for_function("() => !notified.length")
    pass_turn(ben, "2", ann)
    pass_turn(ann, "3", ben)
    counts = "[felt.length, notified.length]"
    assert (ann.page.evaluate(counts), ben.page.evaluate(counts)) == ([0, 0], [2, 0])


def test_a_replay_leads_back_to_its_table_and_tells_of_a_rematch(arranged):
    ann, ben = arranged(finished, PHONE)
    table = ben.page.url
    for way in ("Back to the table", "Join"):
        ben.page.get_by_role("link", name="Replay and review").tap()
        ben.button("Step forward").wait_for()
        if way == "Join":
            ben.page.reload()
            ben.button("Step forward").wait_for()
            expect(ben.page.get_by_role("link", name="Join")).to_have_count(0)
            ann.press("Change game or seats")
            ben.sees("Your table is choosing its next game.")
            ann.press("Start the game")
            ben.sees("A new game has begun at your table.")
            ben.audit()
        ben.page.get_by_role("link", name=way).tap()
        ben.button("Table").wait_for()
        assert ben.page.url == table
    assert (ben.game["number"], ben.game["sights"][0]["seat"]) == (2, 1)


def test_a_replay_shows_the_frogs_that_played(arranged):
    ann, _ = arranged(finished)
    frog = ann.page.get_by_role("region", name="Ben", exact=True).locator(".frog [fill]").first
    colours = ann.page.locator('section[aria-label="Ben"] .frog [fill]')
    fills = "parts => parts.map((part) => part.getAttribute('fill'))"
    at_the_table = colours.evaluate_all(fills)
    ann.page.get_by_role("link", name="Replay and review").click()
    ann.button("Step forward").wait_for()
    frog.wait_for(state="attached")
    assert colours.evaluate_all(fills) == at_the_table


@pytest.mark.parametrize("source", ["table", "file"])
def test_a_replay_keeps_its_place_on_reload_and_its_whole_log(arranged, visit, server, source):
    if source == "table":
        me, _ = arranged(lambda room: finished(room, 6, "top_frog", round_limit=20), DESKTOP)
        record = me.page.request.get(server.url + me.game["ending"]["record"]).body()
        me.page.get_by_role("link", name="Replay and review").click()
    else:
        record = RECORD.read_text().encode("utf-16")
        me = visit(f"{server.url}#/replay")
        me.page.locator("input[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": record}
        )
    told = [line["text"] for frame in replay_of(record)["frames"] for line in frame["news"][1]]
    assert len(told) > (200 if source == "table" else 30)
    slider, log = me.page.get_by_role("slider"), me.page.locator('[aria-label="What happened"] li')
    me.page.get_by_label("Seen by").select_option(index=1)
    slider.fill(place := str(int(slider.get_attribute("max")) - 1))
    me.page.reload()
    expect(slider).to_have_value(place)
    me.press("Step forward")
    expect(log).to_have_count(len(told))
    assert [line.strip() for line in log.all_text_contents()] == told[::-1]


def test_carry_on_is_on_the_first_screen_with_labels_and_any_game_can_be_dismissed(visit):
    me = visit(device=PHONE)

    def go_home():
        me.page.get_by_label("Pondside's start page").tap()

    lobby = me.set_up("Toad", 1)
    me.press("Start the game")
    me.press("Table")
    me.press("End this game")
    me.press("Yes, end it for everyone")
    me.sees("Invite friends")
    go_home()
    me.page.get_by_role("region", name="King Toad", exact=True).get_by_text("Learn to play").tap()
    me.at_table()
    go_home()
    rows = me.page.get_by_role("region", name="Carry on").get_by_role("listitem")
    expect(rows).to_have_text([re.compile(r"King Toad\s+Lesson"), re.compile(r"Toad\s+Lobby")])
    for part in (rows.last, me.button("Play now").first):
        expect(part).to_be_in_viewport(ratio=1)
    me.audit()

    for button in ("Dismiss Toad Lobby", "Undo", "Dismiss King Toad Lesson", "Dismiss Toad"):
        me.press(button)
    expect(me.page.get_by_role("link", name="Replay")).to_have_count(0)
    me.page.reload()
    expect(rows).to_have_text([re.compile("Lobby")])
    expect(me.page.get_by_role("region", name="Your games")).to_have_count(0)
    rows.first.tap()
    me.sees("Invite friends")
    assert me.page.url == lobby
