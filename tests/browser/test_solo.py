"""One person against bots."""

import pytest
from playwright.sync_api import expect

import pondside
from harness.proxy import Proxy
from tests.support.browser import DESKTOP, PHONE, play_out


@pytest.mark.parametrize(
    ("title", "device", "bots", "options"),
    [
        ("King Toad", PHONE, 1, {"Toad-kens to win": 1}),
        ("Toad", PHONE, 2, {"Lives": 2, "Turns each per hand": 3}),
        ("Top Frog", DESKTOP, 2, {"Round limit": 2}),
    ],
    ids=["king_toad", "toad", "top_frog"],
)
def test_a_whole_game_its_result_its_record_and_a_rematch(visit, server, title, device, bots, options):
    me = visit(device=device)
    me.set_up(title, bots, **options)
    me.press("Start the game")
    assert play_out(title, [me]) > 0

    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Save the record").click()
    match = pondside.restore(pondside.Record.from_json(download.value.path().read_bytes()))
    rows = me.page.get_by_role("region", name="Result").locator("tbody tr").all_inner_texts()
    standings = match.game.result(match.state)["standings"]
    assert [row.split() for row in rows] == [[match.names[s["seat"]], *map(str, s["figures"])] for s in standings]

    me.press("Play again")
    expect(me.page.get_by_role("region", name="Result")).to_have_count(0)
    me.page.get_by_label("Pondside's start page").click()
    expect(me.page.get_by_role("link", name="Save the record")).to_have_count(1)
    me.page.get_by_role("link", name="Carry on").click()
    me.at_table()
    assert all(url.startswith(server.url) for url in me.requests)


def test_top_frog_by_touch_on_a_phone(visit):
    me = visit(device=PHONE)
    me.set_up("Top Frog", 5, **{"Round limit": 2})
    me.press("Start the game")
    me.sees("Keep one lily pad")
    me.audit()
    me.page.locator(".pad").first.tap()
    me.sees("Round 1.")
    me.audit_on_its_side()
    assert play_out("Top Frog", [me]) >= 4


def test_top_frog_by_keyboard_alone(visit):
    me = visit(keyboard=True, color_scheme="dark")
    me.set_up("Top Frog", 1, **{"Round limit": 4})
    me.press("Start the game")
    me.sees("Keep one lily pad")

    def the_focus_is_never_lost():
        assert me.page.evaluate("document.activeElement !== document.body")

    assert play_out("Top Frog", [me], the_focus_is_never_lost) > 8
    rounds = [line for line in me.announced() if line.startswith("Round ")]
    assert rounds[-3:] == ["Round 2.", "Round 3.", "Round 4, the last."]


@pytest.mark.parametrize("title", ["King Toad", "Toad", "Top Frog"])
def test_one_tap_starts_a_game_that_fits_a_narrow_phone(visit, title):
    me = visit(device={**PHONE, "viewport": {"width": 320, "height": 568}})
    me.page.get_by_role("region", name=title, exact=True).get_by_text("Play now").tap()
    me.at_table()
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_code_is_taken_however_it_is_typed_and_a_wrong_one_says_so(visit, server):
    me = visit()
    code = me.set_up("Toad")[-6:].lower()
    answers = {
        "???": "six letters and digits",
        "bbb-bbb": "No table has that code",
        f"{code[:3]} {code[3:]}": "Players",
    }
    for typed, answer in answers.items():
        me.page.goto(f"{server.url}#")
        me.page.get_by_label("Have a table's code?").fill(typed)
        me.press("Join")
        me.sees(answer)
    assert me.page.url == f"{server.url}#{code.upper()}"


def test_a_very_slow_link_still_gets_through(visit, server):
    with Proxy(server.port, round_trip_ms=1800) as proxy:
        me = visit(proxy.url)
        me.page.get_by_role("region", name="Top Frog").get_by_text("Play now").click()
        me.sees("Keep one lily pad")
        me.page.close()
