"""Several players on one device."""

from tests.support.room import NAMES
from tests.support.top_frog_table import upload


def share(room, game, people=2, rows=None, **options):
    """A started game in which one device plays every seat. `rows` are a card set's."""
    phone = room.device()
    phone.must("create", game=game, name=NAMES[0], options=options)
    for name in NAMES[1:people]:
        phone.must("sit", name=name)
    if rows:
        upload(phone, rows)
    phone.must("start")
    return phone


def sight_of(phone, name):
    return phone.game["sights"][1 + NAMES.index(name)]


def play(phone, name, action):
    assert phone.act(action, sight_of(phone, name)["decision"]) == "ok", (name, action)
