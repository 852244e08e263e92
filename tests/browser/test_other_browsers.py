"""Each game in WebKit and in Firefox at a phone's size, and what a browser that is too old is told."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from pondside.device.static_site import CLIENT
from tests.support.browser import PHONE
from tests.support.other_browsers import ENGINES, PATIENCE, visitor

ROOT = Path(__file__).parents[2]

SHORT = {
    "King Toad": {"Toad-kens to win": 1},
    "Toad": {"Lives": 1, "Turns each per hand": 3},
    "Top Frog": {"Round limit": 2},
}


@pytest.mark.timeout(1500)  # three games, each with a deadline of its own
@pytest.mark.parametrize("engine", ENGINES)
def test_each_game_is_played_to_its_end(engine, server, tmp_path):
    """One test has all the games, as starting the browser is much of the cost."""
    with visitor(engine, tmp_path) as me:
        for title, options in SHORT.items():
            me.open(server.url)
            me.set_up(title, 1, **options)
            me.press("Start the game")
            assert me.play_out(title) > 0
            me.press("Replay and review")
            me.wait_for(".play-area .board")
            assert me.faults() == []
        me.driver.execute_script("document.body.append(Object.assign(document.createElement('script'), {text: '0'}))")
        WebDriverWait(me.driver, PATIENCE).until(lambda _: me.faults(), "a script that the policy forbids is no fault")


def test_the_build_the_message_and_the_manual_name_the_same_oldest_browsers():
    target = re.search(r"target: (\[.*?\])", (ROOT / "web" / "vite.config.ts").read_text())[1]
    versions = dict(re.findall(r'"([a-z]+)([\d.]+)"', target))
    needs = "needs at least Safari {safari}, Chrome {chrome} or Firefox {firefox}.".format(**versions)
    assert versions["ios"] == versions["safari"]
    assert needs in (CLIENT / "browser-check.js").read_text(encoding="utf-8")
    assert needs in (ROOT / "docs" / "access.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "age",
    [
        lambda context: context.add_init_script("delete CSS.registerProperty"),
        lambda context: context.add_init_script("CSS.supports = () => false"),
        lambda context: (
            context.add_init_script("delete window.CSS"),
            context.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript", body="")),
        ),
    ],
    ids=["safari_15", "chrome_110", "cannot_run_the_client"],
)
def test_an_older_browser_is_told_so_and_shown_nothing_else(visit, age):
    me = visit(device=PHONE, prepare=age)
    me.sees("This browser is too old")
    expect(me.page.locator("main")).to_have_count(1)
    expect(me.page.locator(".backdrop")).to_have_count(0)
