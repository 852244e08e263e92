import signal

import pytest

from harness.client import ROOMY
from harness.server import Server
from tests.support.room import Room


def pytest_configure():
    """A run in a shell's background ignores Ctrl-C, and so would the commands that the tests interrupt."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that it doesn't run on alone after all the others."""
    items.sort(key=lambda item: not item.nodeid.endswith("serves_the_client[compiled]"))


@pytest.fixture
def rooms():
    """Makes rooms, and closes their databases afterwards."""
    made = []

    def make(*arguments, **settings):
        made.append(Room(*arguments, **settings))
        return made[-1]

    yield make
    for room in made:
        room.store.close()


@pytest.fixture
def room(rooms):
    return rooms()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *ROOMY) as running:
        yield running
