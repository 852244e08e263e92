import pytest


@pytest.fixture
def path(tmp_path):
    """For a database that outlives its room."""
    return tmp_path / "pond.sqlite3"
