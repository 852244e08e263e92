"""Top Frog tables with dictated cards, and the parts of its board."""

import pondside
from pondside import cardsets
from pondside.protocol import files
from tests.support import access

OFF_SCREEN_OR_COVERED = """() => [...document.querySelectorAll(".board button")].filter((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    if (!button.checkVisibility()) return false;
    if (Math.min(left, top) < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) return true;
    return !button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
}).map((button) => button.ariaLabel ?? button.textContent)"""

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".board *")]
    .filter((part) => part.checkVisibility())
    .filter((part) => [...part.childNodes].some((node) => node.data?.trim() && node.nodeType === 3))
    .map((part) => parseFloat(getComputedStyle(part).fontSize)))"""


def assert_fits(page, least_text=12):
    page.evaluate(access.SETTLE)
    assert page.evaluate(access.TOO_TALL) == []
    assert page.evaluate(OFF_SCREEN_OR_COVERED) == []
    assert page.evaluate(SMALLEST_TEXT) >= least_text
    assert access.small_targets(page) == []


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


def upload(host, rows):
    host.must("choose_cards", ticket=host.room.site.check_in(files.cards_in(cardsets.export(rows, ".csv"), "")))


def with_cards(room, rows, people=2, bots=0, **options):
    """A game on a user's set, once everyone has kept a lily pad."""
    devices = room.table("top_frog", people=people, bots=bots, start=False, **options)
    upload(devices[0], rows)
    devices[0].must("start")
    play(devices, [device.moves[0] for device in devices])
    return devices


def space(person, name):
    return person.page.get_by_role("group", name="The pond").get_by_role("button", name=f"{name}:")


def stack(person, number):
    return person.page.get_by_role("group", name="Your stacks").get_by_role("button").nth(number - 1)


def _plain(name, colour, weight=5, points=1, **more):
    cells = {"colour": colour, "weight": str(weight), "points": str(points), "copies": "6"}
    return {"type": "frog", "name": name, **cells, **more}


CONJURING = [
    {"type": "colour", "name": "navy", "colour": "#000040"},
    {"type": "colour", "name": "sea green", "colour": "#e0fff0"},
    _plain("Giver", "navy", power="placed", effect="get Trick"),
    _plain("Pebble", "sea green"),
    _plain("Motley", "wild"),
    _plain("Boulder", "navy", weight=20, points=-12),
    _plain("Porter", "red", power="visible", effect="hold two frogs"),
    _plain("Miser", "red", weight=0, power="end", effect="2 per frog below this frog"),
    {"type": "hat", "name": "Cap", "copies": "9", "effect": "2 per sea green"},
    {"type": "lily pad", "name": "Pool", "copies": "12", "effect": "3 per navy"},
]


def with_trick(effect):
    """A set in which Giver brings a purple action that does this."""
    return [*CONJURING, {"type": "action", "name": "Trick", "when": "other", "effect": effect}]


def conjuring(room, trick, **options):
    """Round 5 of three players, of whom only Ann has yet to choose. She is on A1, with a Trick that does this.

    Ann's stacks are Giver and Porter, Ben's are Pebble and Motley, and Cal's are Motley and Pebble. Ben is on C1, and
    Cal on A3. The three stand on Givers, and the other spaces have Boulders. The river holds Miser, Pebble and Motley,
    and the deck goes on in that order.
    """
    cards = {row["name"]: "card {name} ({colour} {weight})".format_map(row).lower() for row in CONJURING[2:8]}
    pond = "Porter Boulder Motley Giver Boulder Pebble Pebble Motley Boulder"
    later = "Boulder " * 3 + "Giver " * 3 + "Miser Pebble Motley " * 2
    room.dictated = [*map(cards.get, pond.split()), *["hat cap"] * 5, *map(cards.get, later.split())]
    room.dictated[17:17] = ["pad pool"] * 6
    devices = with_cards(room, with_trick(trick), people=3, **options)
    for number, leaps in enumerate(["west east south", "north north west"], 1):
        play(devices, [f"leap {way}" for way in leaps.split()], ["catch"] * 3, [f"place {number}"] * 3)
    play(devices, [None, "rest", "rest"])
    return devices
