import pytest

from tests.support.device import Phone


@pytest.fixture
def phones():
    """Makes phones, and closes their databases afterwards."""
    made = []

    def make(*arguments):
        made.append(Phone(*arguments, seed=len(made)))
        return made[-1]

    yield make
    for phone in made:
        phone.host.close()


@pytest.fixture
def phone(phones):
    return phones()
