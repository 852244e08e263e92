import shutil
import time
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import launch
from harness.file_host import FileHost
from pondside.device.static_site import write_site
from tests.support.browser import DESKTOP, PATIENCE_MS, Person
from tests.support.room import Room
from tests.support.static_site import SitePerson

THRIFT = [
    "--force-gpu-mem-available-mb=0",  # pages are laid out and hit-tested, but no pixel is drawn: screenshots are blank
    "--js-flags=--no-maglev --no-turbofan --max-lazy --liftoff-only",  # no page lives long enough to gain by optimising
    "--audio-buffer-size=8192",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright, *THRIFT)


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own. No page may log an error, except of a socket that a test broke."""
    people = []

    def open_page(url=server.url, device=DESKTOP, **settings):
        people.append(Person(browser, url, device, **settings))
        return people[-1]

    yield open_page
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors if "WebSocket connection" not in error] == []


@pytest.fixture
def arranged(server, visit):
    """Sets a table up in the server's database, so that its deal is dictated, and seats its people."""

    def seat(arrange, device=DESKTOP, **settings):
        room = Room(server.folder / "pondside.sqlite3", date=time.time())
        room.store._database.execute("PRAGMA busy_timeout = 20000")  # the server may be writing
        luck = Random(0)  # apart from the room's own, which draws codes until one is free
        room.site.registry.services.deal = lambda state, _: room.deal(state, luck)
        with closing(room.store):
            devices = arrange(room)
        people = [visit(f"{server.url}#{seated.code}", device, token=seated.token, **settings) for seated in devices]
        for person in people:
            person.at_table()
        return people

    return seat


@pytest.fixture(scope="package")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder)
    return folder


@pytest.fixture
def host(tmp_path, site_folder):
    """A plain file server, with the static site under a sub-path."""
    with FileHost(tmp_path / "www") as serving:
        shutil.copytree(site_folder, serving.folder)
        yield serving


@pytest.fixture
def visit_site(browser, host):
    """Opens the static site in a browser of its own. Nothing may come from elsewhere, and no error be logged."""
    people = []

    def open_page(url=host.url, **settings):
        people.append(SitePerson(browser, url, **settings))
        return people[-1]

    yield open_page
    for person in people:
        person.context.close()
    asked = {address.removeprefix("blob:") for person in people for address in person.requests}
    assert {address for address in asked if f":{host.port}/" not in address} == set()
    assert [error for person in people for error in person.errors if "net::ERR_" not in error] == []
