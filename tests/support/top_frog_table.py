"""Top Frog tables with dictated cards, and the parts of its board."""

import pondside
from pondside import cardsets
from pondside.protocol import files


def deal(*names):
    """Chance's actions for these cards. A name that comes again means the next frog of that name."""
    frogs = list(pondside.load("top_frog").config.cards.frogs)
    for name in names:
        frog = next((frog for frog in frogs if frog.name == name), None)
        yield f"card {frogs.pop(frogs.index(frog)).label.lower()}" if frog else "card coupon"


def play(devices, *rounds):
    """Each round is the seats' actions in order, with None for a seat that does nothing."""
    for actions in rounds:
        for device, action in zip(devices, actions, strict=True):
            assert action is None or device.act(action) == "ok", action


def two_players(room, pond, *rounds):
    """Ann starts on B1 and Ben on B2. The river holds a coupon and then two frogs."""
    room.dictated = [*deal(*pond), "hat fairy", "hat party", "hat sprout", *deal("coupon", "Baker", "Baker")]
    devices = room.table("top_frog")
    play(devices, [device.moves[0] for device in devices], *rounds)
    return devices


def six_players(room, *rounds):
    """Ann, Cal and Eve start on B2, and the others on C2. No frog in the pond brings gnats."""
    pond = deal(*["Groom"] * 4, *["Jockey", "Toffee", "Atlas", "Puffer"] * 2)
    room.dictated = ["seat 0", *pond]
    devices = room.table("top_frog", people=6)
    play(devices, [device.moves[0] for device in devices], *rounds)
    return devices


def with_cards(room, rows, people=2, bots=0, **options):
    """A game on a user's set, once everyone has kept a lily pad."""
    devices = room.table("top_frog", people=people, bots=bots, start=False, **options)
    devices[0].must("choose_cards", ticket=room.site.check_in(files.cards_in(cardsets.export(rows, ".csv"), "")))
    devices[0].must("start")
    play(devices, [device.moves[0] for device in devices])
    return devices


def space(person, name):
    return person.page.get_by_role("group", name="The pond").get_by_role("button", name=f"{name}:")


def stack(person, number):
    return person.page.get_by_role("group", name="Your stacks").get_by_role("button").nth(number - 1)
