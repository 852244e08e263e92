"""The static site loses no game: closed tabs, a second tab, storage that is full or refused, and exports."""

import json
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.support.device import Phone
from tests.support.static_site import OFFLINE, STARTING_MS, write_newer_site

EXPORT = Path(__file__).parents[1] / "fixtures" / "device-1" / "pondside-games.sqlite3"
PAD = ".pad"
"""A Top Frog game begins with a sealed choice, which waits for as long as a test likes."""

STORE = """async (bytes) => {
    const opening = indexedDB.open("pondside /games/pond/", 1);
    opening.onupgradeneeded = () => ["blocks", "owner"].forEach((name) => opening.result.createObjectStore(name));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("blocks", "readwrite");
    for (let at = 0; at < bytes.length; at += 16384)
        transaction.objectStore("blocks").put(new Uint8Array(bytes.slice(at, at + 16384)), at / 16384);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""
"""The first layout of a browser's storage, which later versions must go on reading."""

HOLD_STORAGE = """async () => {
    const opening = indexedDB.open("pondside /games/pond/");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const blocks = opening.result.transaction("blocks", "readwrite").objectStore("blocks");
    const keepBusy = () => window.released || (blocks.count().onsuccess = keepBusy);
    keepBusy();
    window.unshown = [];
    workers[0].addEventListener("message", ({ data }) => unshown.push(...data.outcome.messages));
}"""


def begin(me):
    me.set_up("Top Frog", 1)
    me.press("Start the game")
    return me.is_due()


def move(me):
    me.page.evaluate("""async () => {
        const [{ decision, moves }] = heard.findLast(({ type }) => type === "game").sights;
        (await theTransport()).send({ type: "act", id: -1, decision, action: moves[0].action });
    }""")


def was_answered(me):
    return me.page.evaluate("heard.some(({ id }) => id === -1)")


def phase(me):
    return me.is_due()["view"]["phase"]


def test_a_move_is_shown_only_once_it_is_stored_and_then_outlasts_the_tab(visit_site):
    me = visit_site()
    first = begin(me)["view"]["phase"]
    me.page.evaluate(HOLD_STORAGE)
    move(me)
    me.page.wait_for_function("""() => unshown.some((text) => text.includes('"id":-1'))""", polling=50)
    assert not was_answered(me)
    me.page.evaluate("released = true")
    me.page.wait_for_function("() => heard.some(({ id }) => id === -1)", polling=10)

    address = me.page.url
    me.page.close()
    me.page = me.context.new_page()
    me.page.goto(address)
    assert phase(me) != first


def test_a_second_tab_takes_over_and_the_first_can_overwrite_nothing(visit_site):
    me = visit_site(script="if (!location.hash) BroadcastChannel = class { postMessage() {} };")  # as if frozen
    before, frozen = begin(me), me.page
    second = me.context.new_page()
    second.goto(frozen.url)
    second.locator(PAD).first.wait_for()
    move(me)
    me.sees("Pondside is open in another tab")
    assert not was_answered(me)

    me.press("Play here")
    assert me.is_due()["moves"] == before["moves"]
    me.page = second
    me.sees("Pondside is open in another tab")
    me.audit()


def test_with_storage_full_play_waits_and_then_goes_on(visit_site):
    me = visit_site()
    first = begin(me)["view"]["phase"]
    me.page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            const request = put.apply(this, given);
            if (!window.room) request.onsuccess = () => this.transaction.abort(); // as a full disk ends it
            return request;
        };
    }""")
    move(me)
    me.sees("That couldn't be saved")
    assert (was_answered(me), me.game["sights"][0]["view"]["phase"]) == (False, first)
    me.audit()
    me.press("Try again")
    me.sees("That couldn't be saved")

    me.page.evaluate("room = true")
    me.press("Try again")
    me.page.locator(PAD).first.wait_for(state="detached")
    me.page.reload()
    assert phase(me) != first


def test_where_storage_is_refused_games_can_be_played_and_exported(visit_site):
    me = visit_site(script="indexedDB.open = () => { throw new DOMException('Blocked', 'SecurityError'); };")
    me.sees("This browser won't store games")
    me.press("Play without saving")
    before = begin(me)
    me.sees("Games aren't being saved")
    me.go_home()
    expect(me.page.get_by_role("region", name="Not saved")).to_be_in_viewport(ratio=1)
    me.audit()
    assert not me.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    name, image = me.download(me.button("Export them"))
    assert (name.startswith("pondside-games-20"), name.endswith(".sqlite3")) == (True, True)
    with closing((other := Phone(image)).host):
        assert other.join(other.games()[0]["code"]).sight["moves"] == before["moves"]


def test_games_in_the_first_layout_open_and_others_are_imported_beside_them(visit_site, host):
    expected = json.loads(EXPORT.with_suffix(".json").read_text())
    me = visit_site(f"{host.url}manifest.json", script="navigator.storage.persist = async () => (window.asked = true);")
    me.page.evaluate(STORE, list(EXPORT.read_bytes()))
    code, moves = next(iter(expected["unfinished"].items()))
    me.page.goto(f"{host.url}#{code}")
    assert [move["action"] for move in me.is_due()["moves"]] == moves
    assert me.page.evaluate("asked")

    with closing((other := Phone()).host):
        other.begin("toad", "easy", lives=1)
        other.play()
    me.go_home()
    finished = me.page.get_by_role("region", name="Your games").get_by_role("listitem")
    expect(finished).to_have_count(len(expected["finished"]))
    me.upload("Import games", "games.sqlite3", b"not games")
    me.sees("That file can't be imported: it isn't a file of games")
    me.upload("Import games", "games.sqlite3", other.image)
    me.sees("Imported 1 game.")
    expect(finished).to_have_count(len(expected["finished"]) + 1)


def test_games_from_a_newer_version_are_left_alone_until_that_version_arrives(visit_site, host):
    with closing((other := Phone(EXPORT.read_bytes())).host):
        newer = bytearray(other.image)
    newer[63] += 1  # the format's number
    me = visit_site(f"{host.url}manifest.json")
    me.page.evaluate(STORE, list(newer))
    me.page.goto(host.url)
    me.sees(f"it has format {newer[63]}")
    me.press("Play without saving")
    me.set_up("Toad")
    me.go_home()
    me.sees(OFFLINE)
    me.page.reload()
    me.sees("Your saved games can't be opened")
    assert me.download(me.button("Export my games"))[1] == newer

    write_newer_site(host.folder)
    me.page.evaluate("dispatchEvent(new Event('online'))")
    expect(me.page.get_by_role("region", name="Your games")).to_be_visible(timeout=STARTING_MS)
