"""Several players on one device."""

from tests.support.room import NAMES


def share(room, game, people=2, **options):
    """A started game in which one device plays every seat."""
    phone = room.device()
    phone.must("create", game=game, name=NAMES[0], options=options)
    for name in NAMES[1:people]:
        phone.must("sit", name=name)
    phone.must("start")
    return phone


def sight_of(phone, name):
    return phone.game["sights"][1 + NAMES.index(name)]


def play(phone, name, action):
    assert phone.act(action, sight_of(phone, name)["decision"]) == "ok", (name, action)
