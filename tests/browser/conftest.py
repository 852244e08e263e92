import pytest
from playwright.sync_api import sync_playwright

from harness.chromium import launch
from harness.client import ROOMY
from harness.server import Server
from tests.support.browser import DESKTOP, Person
from tests.support.room import Room


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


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
def arranged(tmp_path, visit):
    """Serves a table that was set up beforehand, so that its deal is dictated, and seats its people."""
    servers = []

    def serve(arrange, device=DESKTOP, **settings):
        room = Room(tmp_path / "pondside.sqlite3")
        devices = arrange(room)
        room.store.close()
        servers.append(server := Server(tmp_path, *ROOMY))
        people = []
        for seated in devices:
            stored = [{"origin": server.url[:-1], "localStorage": [{"name": "pondside.token", "value": seated.token}]}]
            people.append(visit(f"{server.url}#{seated.code}", device, storage_state={"origins": stored}, **settings))
            people[-1].at_table()
        return people

    yield serve
    for server in servers:
        server.__exit__(None)
