import pytest

from pondside.games import GAMES

SHORT = {"king_toad": {"tokens_to_win": 1}, "toad": {"lives": 1, "turn_limit": 3}, "top_frog": {"round_limit": 6}}


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture(params=range(2, 7))
def players(request):
    return request.param


@pytest.fixture
def short(name):
    """Options that end a game soon."""
    return SHORT[name]
