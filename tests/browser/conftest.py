import pytest
from playwright.sync_api import sync_playwright

from harness.chromium import launch
from tests.support.browser import DESKTOP, Person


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
