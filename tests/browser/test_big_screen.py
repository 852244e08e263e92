"""The big screen, and the phones beside it."""

from playwright.sync_api import expect

from harness.chromium import LAN_NAME
from tests.support.browser import PHONE, RESULT, play_out
from tests.support.room import play_out as finish

TV = {"viewport": {"width": 1920, "height": 1080}}

WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


def test_a_tv_is_given_the_code_and_shows_the_lobby_the_game_and_the_result(visit, server):
    home = f"http://{LAN_NAME}:{server.port}/"
    me = visit(home, PHONE)
    code = me.set_up("Top Frog", 1, **{"Round limit": 1})[-6:]
    me.press("Show on a big screen")
    me.sees(f"{LAN_NAME}:{server.port}/tv")
    me.audit()

    tv = visit(f"{home}tv", TV)
    tv.sees("Show a table on this screen")
    tv.page.keyboard.type("bbbbbb")
    tv.sees("No table has that code")
    tv.audit()
    tv.page.get_by_role("textbox").fill(code.lower())
    tv.sees("Waiting for Hopper to start")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    tv.audit()
    tv.page.wait_for_function("() => document.querySelector('video').currentTime > 0")  # which keeps the screen on
    me.sees("A screen is showing this table")

    me.press("Close")
    me.press("Start the game")
    tv.at_table()
    tv.sees(code)
    play_out("Top Frog", [me])
    expect(tv.page.locator(RESULT)).to_be_in_viewport(ratio=1)
    for part in ("tbody tr", ".wins .unseen"):
        shown = [person.page.locator(RESULT).locator(part).all_text_contents() for person in (tv, me)]
        assert shown[0] == shown[1] != []
    tv.audit()
    me.press("Play again")
    expect(tv.page.locator(RESULT)).to_have_count(0)


def test_a_screen_in_a_players_own_browser_shows_the_same_whatever_they_hold(arranged, visit, server):
    def screen_when_dealt(*hands):
        (ann,) = arranged(lambda room: room.king_toad(*hands)[:1])
        token, code = ann.page.evaluate("localStorage['pondside.token']"), ann.page.url[-6:]
        screen = visit(f"{server.url}#/screen/{code}", TV, token=token)
        screen.at_table()
        return screen.page.evaluate("document.body.innerHTML").replace(code, "")

    assert screen_when_dealt("K11122", "233444") == screen_when_dealt("233444", "K11122")


def test_six_long_names_that_share_a_win_fit_a_screen_that_nobody_can_scroll(arranged, visit, server):
    def arrange(room):
        devices = room.table("top_frog", 6, start=False, round_limit=1)
        for seat, device in enumerate(devices):
            device.must("rename", key=device.key(seat), name=f"Grandma Wilhelmina {seat}")
        devices[0].must("start")
        finish(room, devices)
        return devices[:1]

    (host,) = arranged(arrange)
    tv = visit(host.page.url.replace("#", "#/screen/"), TV)

    def fits():
        for width, height in ((1920, 1080), (1024, 768), (820, 1180)):
            tv.page.set_viewport_size({"width": width, "height": height})
            assert tv.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [width, height]

    tv.sees("players share the win")
    fits()
    host.press("Change game or seats")
    tv.sees("1 win")
    fits()


def test_a_screen_stays_awake_while_it_shows_a_table(visit, server):
    code = visit().set_up("Toad")[-6:]
    screen = visit(f"{server.url}#/screen/{code}", TV, prepare=lambda it: it.add_init_script(WAKE_LOCK))
    screen.page.wait_for_function("() => locks === 1")
    screen.page.get_by_role("link", name="Stop showing this table").click()
    screen.page.wait_for_function("() => locks === 0")
