"""The static site from a plain file server: playing offline, the first download, and new versions."""

import re

import pytest
from playwright.sync_api import expect

import pondside
from harness.chromium import LAN_NAME
from pondside import cardsets
from pondside.i18n import in_language, say
from tests.support.browser import PASS_ON, play_out
from tests.support.card_files import lanterns
from tests.support.other_browsers import ENGINES, visitor
from tests.support.static_site import OFFLINE, STARTING_MS, write_newer_site, write_reworded_site

REPLAY = '[aria-label="Replay controls"]'
NEEDS_A_SERVER = re.compile(r"invite|another device|big screen|\block|\blink", re.IGNORECASE)
VERSION = "JSON.parse(document.getElementById('site').textContent).version"


def go_offline(me, host):
    me.sees(OFFLINE)
    host.online = False
    me.context.set_offline(True)


def finish(me, title):
    """Play to the end, and replay the record here in CPython."""
    assert play_out(title, [me]) > 0
    name, text = me.download(me.page.get_by_role("link", name="Save the record"))
    match = pondside.restore(pondside.Record.from_json(text))
    assert (name.startswith(match.game.name), match.state.is_over()) == (True, True)
    return match


def test_after_one_visit_everything_works_with_the_network_off(visit_site, host):
    """One test has it all, since starting Python is most of the cost."""
    me = visit_site(thinks=True)
    me.sees("need a Pondside server, and this site has none")
    go_offline(me, host)
    sent = [name for name, _ in host.sent if name.startswith("engine/")]
    assert len(sent) == len(set(sent))
    me.audit()

    # Top Frog, with a hint and a reload, and with a spreadsheet and pictures that are first wanted now.
    me.set_up("Top Frog", 1, **{"Round limit": 2})
    expect(me.page.get_by_text(NEEDS_A_SERVER)).to_have_count(0)
    name, sheet = me.download(me.page.get_by_role("link", name="Save ours to edit"))
    assert (name, cardsets.check(sheet)[0]) == (
        "pondside.xlsx",
        cardsets.check(cardsets.export(pondside.load("top_frog").card_rows(), ".csv"))[0],
    )
    me.upload("Upload a CSV or xlsx set", "mine.xlsx", sheet)
    me.sees("mine.xlsx")
    me.upload("Upload a CSV or xlsx set", "lanterns.zip", lanterns())
    me.sees("lanterns.zip")
    me.press("Start the game")
    before = me.is_due()
    me.page.reload()
    assert me.is_due()["moves"] == before["moves"]
    me.page.wait_for_function("() => document.querySelector('.play-area img[src^=blob]')?.naturalWidth", polling=100)
    me.press("Table")
    me.sees("End this game")
    expect(me.page.get_by_text(NEEDS_A_SERVER)).to_have_count(0)
    me.press("Close")
    me.press("Hint")
    expect(me.page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("to win", timeout=STARTING_MS)
    me.press("Close")
    finish(me, "Top Frog")

    # King Toad against an expert, and then its replay and review.
    me.go_home()
    me.set_up("King Toad", 1, **{"Toad-kens to win": 1})
    me.page.evaluate("""async () => {
        const { key } = heard.findLast(({ type }) => type === "table").seats[1];
        const transport = await theTransport();
        transport.send({ type: "remove", key });
        transport.send({ type: "add_bot", level: "expert" });
        transport.send({ type: "set_rules", reflexes: false });
    }""")
    me.press("Start the game")
    finish(me, "King Toad")
    me.page.get_by_role("link", name="Replay and review").click()
    me.page.locator(REPLAY).wait_for()
    me.page.get_by_role("button", name="Review").first.click()
    me.hears("The review is ready.")

    # Toad, between two who share the phone.
    me.go_home()
    me.set_up("Toad", 0, **{"Lives": 1, "Turns each per hand": 2})
    me.press("Add a player on this device")
    me.sit("Ben")
    me.press("Start the game")
    me.page.locator(PASS_ON).wait_for()
    assert finish(me, "Toad").names == ["Hopper", "Ben"]

    me.go_home()
    expect(me.page.get_by_role("region", name="Your games").get_by_role("listitem")).to_have_count(3)
    me.page.get_by_role("region", name="Toad", exact=True).get_by_role("button", name="Learn to play").click()
    me.page.locator("[data-suggested]").wait_for()
    expect(me.page.get_by_role("region", name="Guide")).to_contain_text(me.game["lesson"]["says"])


def test_the_start_page_does_not_wait_and_a_download_that_is_cut_off_goes_on(visit_site, host):
    host.cut = "wasm"
    me = visit_site()
    me.sees("The download was cut off")
    assert me.page.locator('section[aria-label="Top Frog"]').count() == 1
    assert me.page.evaluate("navigator.serviceWorker.getRegistration()") is None
    me.audit()
    me.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        while ((await cache.keys()).length < 5) await new Promise((wake) => setTimeout(wake, 50)); // the other files
    }""")

    host.cut, host.sent = "spreadsheets", []
    me.context.new_cdp_session(me.page).send("Network.clearBrowserCache")
    me.press("Try again")
    me.page.get_by_role("region", name="King Toad").get_by_role("button", name="Play now").click()
    me.page.locator(".play-area").wait_for()
    assert [name.split("-")[0] for name, _ in host.sent if name.startswith("engine/")] == ["engine/pyodide.asm.wasm"]
    me.go_home()
    me.sees("couldn't keep Pondside for playing offline")

    host.cut = ""
    me.page.evaluate("dispatchEvent(new Event('online'))")
    me.sees(OFFLINE)


def test_a_new_version_arrives_whole_and_between_games_and_opens_the_old_games(visit_site, host):
    me = visit_site()
    me.sees(OFFLINE)
    old = me.page.evaluate(VERSION)
    table = me.set_up("Top Frog", 1)
    me.press("Start the game")
    before = me.is_due()

    write_newer_site(host.folder, "https://example.org/pond/")
    host.cut = "pondside.zip"
    assert not me.look_for_update(), "half a version was installed"
    host.cut, host.sent = "", []
    assert me.look_for_update()
    assert not [name for name, _ in host.sent if "wasm" in name]

    me.page.reload()
    assert (me.is_due()["moves"], me.page.evaluate(VERSION)) == (before["moves"], old)
    host.online = False
    me.page.evaluate("location.hash = '#/'")
    expect(me.page.get_by_role("link", name="Play with friends")).to_have_attribute(
        "href", "https://example.org/pond/", timeout=STARTING_MS
    )
    me.page.goto(table)
    assert me.is_due()["moves"] == before["moves"]
    assert me.page.evaluate("caches.keys()") == [f"pondside /games/pond/ {me.page.evaluate(VERSION)}"]
    assert b"CREATE TABLE newer" in bytes(
        me.page.evaluate("async () => [...await (await theTransport()).export().bytes()]")
    )


def test_only_the_languages_in_use_are_downloaded_and_they_are_kept_offline_and_by_a_new_version(visit_site, host):
    def choose(code):
        me.page.locator("select:has([lang=ja])").select_option(code)

    def is_in(code):
        expect(me.page.locator("html")).to_have_attribute("lang", code, timeout=STARTING_MS)
        me.sees(in_language(say("device-offline-ready"), code))

    def downloaded():
        return [name.split("-")[1] for name, _ in host.sent if name.startswith("assets/language-")]

    me = visit_site(locale="de-DE")  # its catalogue comes before there is a service worker
    is_in("de")
    assert downloaded() == ["de"]

    # A newer version is stored, and waits for the start page. Only then is Japanese chosen.
    me.page.evaluate("location.hash = '#/replay'")
    write_reworded_site(host.folder)
    assert me.look_for_update()
    assert downloaded() == ["de", "de"]
    choose("ja")
    me.page.evaluate("""async () => {
        const has = async (name) => (await (await caches.open(name)).keys()).some(({ url }) => url.includes("-ja-"));
        while (!(await has((await caches.keys())[1]))) await new Promise((wake) => setTimeout(wake, 50));
    }""")

    host.online = False
    me.context.set_offline(True)
    with me.page.expect_event("load"):
        me.page.evaluate("location.hash = '#/'")
    is_in("ja")
    assert len(me.page.evaluate("caches.keys()")) == 1
    choose("fr")
    me.sees(in_language(say("language-not-loaded"), "ja"))
    choose("de")
    is_in("de")
    assert downloaded() == ["de", "de", "ja", "ja"]


def test_on_plain_http_it_plays_and_says_what_needs_more(visit_site, host):
    me = visit_site(host.url.replace("127.0.0.1", LAN_NAME))
    me.sees("Playing offline needs an https address")
    for address, reason in (
        ("#/screen", "The big screen needs a Pondside server"),
        ("#BBBBBB", "isn't on this device"),
    ):
        me.page.evaluate("(hash) => (location.hash = hash)", address)
        me.sees(reason)
        me.page.get_by_role("link", name="Back to the pond").click()
    me.page.get_by_role("region", name="King Toad").get_by_role("button", name="Play now").click()
    me.page.locator(".play-area").wait_for()


def test_a_return_visit_can_carry_on_before_python_has_started(visit_site, host):
    me = visit_site()
    me.set_up("Toad")
    me.page.wait_for_function("() => localStorage['pondside /games/pond/']?.includes('toad')", polling=50)
    me.context.add_init_script("Worker.prototype.postMessage = ({ begin }) => (window.files ??= begin.files);")
    me.page.goto(host.url)
    me.page.get_by_role("link", name="Carry on: Toad").click()
    me.sees("We'll begin as soon as this is done.")
    me.page.wait_for_function("() => window.files?.['bytecode.zip']", polling=50)


def test_both_the_site_and_the_served_page_can_be_added_to_the_home_screen(visit, visit_site, host, server):
    host.cut = "engine/"  # Python isn't needed for this
    for me, url in ((visit(), server.url), (visit_site(), host.url)):
        found = me.context.new_cdp_session(me.page).send("Page.getAppManifest")
        manifest = found["manifest"]
        assert (found["errors"], manifest["startUrl"], manifest["display"]) == ([], url, "kStandalone")
        icons = [
            me.page.locator("[rel=apple-touch-icon]").get_attribute("href"),
            *(icon["url"] for icon in manifest["icons"]),
        ]
        width = "(src) => new Promise((give) => Object.assign(new Image(), { src, onload() { give(this.width) } }))"
        assert {me.page.evaluate(width, icon) for icon in icons} == {180, 192, 512}


@pytest.mark.parametrize("engine", ENGINES)
def test_a_game_is_finished_offline_in_the_other_engines(engine, host, tmp_path):
    with visitor(engine, tmp_path) as me:
        me.open(host.url)
        me.wait_for('[data-offline="ready"]')
        me.set_up("Toad", 1, **{"Lives": 1, "Turns each per hand": 2})
        host.online = False
        me.open(me.driver.current_url)
        me.wait_for('[aria-label="Players"] li:nth-child(2):not(.free)')  # the table was stored
        me.press("Start the game")
        assert me.play_out("Toad") > 0
        me.press("Replay and review")
        me.wait_for(REPLAY)
        assert me.faults() == []
