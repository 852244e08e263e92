"""Top Frog's board can be read at a glance, on every kind of screen."""

import pytest
from playwright.sync_api import expect

import pondside
from pondside import cardsets
from pondside.core.perspective import Perspective
from tests.support.browser import DESKTOP, PHONE, TABLET
from tests.support.pond import MARSH
from tests.support.top_frog_table import (
    SMALLEST_TEXT,
    assert_fits,
    deal,
    play,
    six_players,
    space,
    stack,
    two_players,
    with_cards,
)

OURS = pondside.load("top_frog", players=6)
FACES = OURS.catalogue()
TV = {"viewport": {"width": 1920, "height": 1080}}

CUT_SHORT = """(pictograms) => pictograms
    .filter((one) => !one.checkVisibility() ||
        one.scrollHeight > one.clientHeight + 3 || one.scrollWidth > one.clientWidth + 1)
    .map((one) => one.closest("button").textContent)"""

HIDDEN_MARKS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const [marks, pawns] = [boxes(".space .mark svg"), boxes(".perch .pawn")];
    return [marks.length, marks.filter((mark) => mark.width < 12 || pawns.some((pawn) => meet(mark, pawn))).length];
}"""


def late_game(players, purple, rounds):
    """Ann's first catch gives her these purple cards. A bot then plays her seat, up to a choice in a late round."""
    frog = {"type": "frog", "name": "Giver", "colour": "blue", "weight": "9", "points": "1", "power": "placed"}
    rows = [*OURS.card_rows(), {**frog, "effect": "; ".join(f"get {card}" for card in purple)}]
    game = pondside.load("top_frog", players=players, cards=rows)
    bot = pondside.make_bot("normal", game, 0)

    def arrange(room):
        room.dictated = [
            *["seat 0"] * (players > 4),
            *deal(*["Groom"] * (4 if players > 4 else 0)),
            "card giver (blue 9)",
        ]
        devices = ann, *others = with_cards(room, rows, people=players)
        play(devices, ["leap west", *["leap east"] * len(others)], ["catch", *["rest"] * len(others)])
        play([ann], ["place 1"])
        while (ann.view["phase"], ann.view["round"]) != ("select", rounds):
            seat, due = next((seat, device) for seat, device in enumerate(devices) if device.moves)
            legal = sorted(game.parse_action(seat, move) for move in due.moves)
            play([due], [game.action_name(seat, bot.choose(Perspective(game, seat, due.view, legal)))])
            room.clock.run(0.2)  # or the requests come too fast to be allowed
        return [ann]

    return arrange


@pytest.mark.parametrize(
    ("players", "purple", "rounds"),
    [
        (2, ["Gallop", "Picnic", "Sticky Tongue", "Snap", "Gulp", "Somersault"], 20),
        (6, ["Gallop", "Gulp", "Somersault"], 14),
    ],
    ids=["two", "six"],
)
def test_late_in_a_game_the_pond_a_large_hand_and_the_stacks_are_on_screen_together(arranged, players, purple, rounds):
    (ann,) = arranged(late_game(players, purple, rounds), PHONE)
    page, seats = ann.page, ann.game["sights"][0]["view"]["seats"]
    assert page.get_by_role("group", name="Your cards").get_by_role("button").count() >= 6 + len(purple)
    assert_fits(page)
    ann.audit()

    # A rival's every frog shows its colour, and each open stack the weight on its top.
    for name, seat in zip(["Ben", "Cal", "Dee", "Eve", "Flo"], seats[1:], strict=False):
        rival = page.get_by_role("region", name=name)
        tops = [each["frogs"][-1] for each in seat["stacks"] if each["frogs"] and each["hat"] is None]
        expect(rival.locator(".stack-row .frogs svg")).to_have_count(sum(len(each["frogs"]) for each in seat["stacks"]))
        expect(rival.locator(".stack-row b")).to_have_count(len(tops))

    page.locator(".space.reachable").first.tap()
    for size in [PHONE["viewport"], {"width": 844, "height": 390}, TABLET["viewport"], DESKTOP["viewport"]]:
        page.set_viewport_size(size)
        assert_fits(page)


def test_on_a_phone_each_of_our_powers_and_hats_is_pictured_whole(arranged):
    powers = {repr([face["trigger"], face["pictogram"]]): card for card, face in enumerate(FACES["frogs"])}
    frogs = [f"card {OURS.config.cards.label(card).lower()}" for card in powers.values()]
    hats = [f"hat {hat['name'].lower()}" for hat in FACES["hats"]]

    def arrange(room):
        tables = []
        for nth, start in enumerate(range(0, len(frogs), 12)):
            room.dictated = ["seat 0", *(frogs * 2)[start : start + 12], *(hats * 3)[4 * nth : 4 * nth + 9]]
            devices = room.table("top_frog", people=6)
            play(devices, [device.moves[0] for device in devices])
            tables.append(devices[0])
        return tables

    for ann in arranged(arrange, PHONE):
        ann.page.evaluate("document.fonts.ready.then(() => {})")
        pictograms = ann.page.locator(".space .pictogram, .shelf .pictogram")
        assert pictograms.count() == 12 + 9
        assert pictograms.evaluate_all(CUT_SHORT) == []


def test_pawns_hide_no_colour_mark_however_many_share_a_space(arranged):
    def arrange(room):
        crowd = six_players(room, ["leap east", "rest"] * 3)[0]
        return [crowd, with_cards(room, cardsets.read(MARSH), people=4)[0]]

    crowd, marsh = arranged(arrange, PHONE)
    expect(space(crowd, "C2")).to_contain_text("Ann, Ben, Cal, Dee, Eve and Flo")
    expect(crowd.page.locator(".pawn.hungry")).to_have_count(6)
    expect(marsh.page.locator(".pawn.hungry")).to_have_count(0)
    assert_fits(marsh.page)
    for ann, cards in ((crowd, 12), (marsh, 16)):
        for size in [PHONE["viewport"], {"width": 640, "height": 360}, TABLET["viewport"], DESKTOP["viewport"]]:
            ann.page.set_viewport_size(size)
            assert ann.page.evaluate(HIDDEN_MARKS) == [cards, 0], size


def test_on_a_very_low_phone_the_rivals_make_way_for_the_pond_the_hand_and_the_stacks(arranged):
    (ann,) = arranged(lambda room: six_players(room)[:1], {**PHONE, "viewport": {"width": 375, "height": 553}})
    for part in [space(ann, "A1"), ann.page.get_by_role("group", name="Your cards"), stack(ann, 3)]:
        expect(part).to_be_in_viewport(ratio=1)
    ann.press("Flo's cards. Discarded: Catch")
    ann.sees("The lily pad is a secret")


def test_a_move_shows_the_text_of_its_cards_which_hides_no_control_and_goes_with_the_move(arranged):
    (ann,) = arranged(late_game(6, ["Gallop", "Gulp", "Somersault"], 3), PHONE)
    advice, view = ann.page.locator(".prompt"), ann.game["sights"][0]["view"]
    somersault = next(face for face in FACES["actions"] if face["name"] == "Somersault")
    ann.press("Somersault")
    ann.press("north")
    expect(advice).to_contain_text(somersault["text"])
    expect(advice).to_contain_text(FACES["frogs"][view["pond"][0]["card"]]["text"])
    ann.hears(somersault["text"])
    assert_fits(ann.page)
    ann.audit_on_its_side()
    ann.press("Play it")
    ann.sees("Waiting for")
    expect(ann.on_screen(somersault["text"])).to_have_count(0)


def test_a_refused_stack_tells_why_and_nobody_is_told_to_tap_a_stack_that_cannot_be(arranged):
    frog = {"type": "frog", "colour": "red", "points": "1", "power": "weight", "copies": "9"}
    rows = [
        *(row for row in OURS.card_rows() if "frog" not in row["type"]),
        {**frog, "name": "Thistle", "weight": "9", "effect": "carries nothing"},
        {**frog, "name": "Mole", "weight": "7", "effect": "slides under"},
    ]

    def arrange(room):
        thistle, mole = "card thistle (red 9)", "card mole (red 7)"
        room.dictated = [thistle, thistle, mole, thistle, thistle, mole]
        devices = with_cards(room, rows)
        play(devices, ["leap west", "rest"], ["catch", "leap south"], ["place 1", None])
        play(devices, ["leap south", "rest"], ["catch", "leap south"], ["place 2", None])
        play(devices, ["leap east", "rest"], ["catch", "leap west"], ["place 3", None])
        play(devices, ["rest", "rest"], ["leap east", "leap east"], ["catch", "rest"])
        return devices[:1]

    (ann,) = arranged(arrange, PHONE)
    ann.sees("Mole fits on none of your stacks, but can slide under.")
    expect(ann.on_screen("Tap a stack")).to_have_count(0)
    assert_fits(ann.page)
    stack(ann, 1).tap()
    ann.sees("Thistle carries no frog.")
    ann.press("Under 3")
    expect(stack(ann, 3)).to_contain_text("Mole, red, weight 7; Thistle")


def test_the_rules_have_a_key_and_the_board_grows_with_large_text(arranged):
    pond = ["Groom", "Cushion", "Acrobat", "Jockey", "Toffee", "Atlas"]
    (ann,) = arranged(lambda room: two_players(room, pond)[:1], PHONE)
    page = ann.page
    ann.press("Rules")
    for rule in ("change your choice until", "A held frog scores nothing", "With two players the squandered card"):
        ann.sees(rule)
    key = page.get_by_role("region", name="Key to the pictures")
    expect(key.get_by_role("listitem").filter(has_text="when it enters the pond").locator("svg")).to_be_visible()
    ann.audit()
    ann.press("Close")

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    ann.press("Leap west")
    assert page.evaluate(SMALLEST_TEXT) >= 24
    assert page.locator(".space .pictogram, .shelf .pictogram").evaluate_all(CUT_SHORT) == []
    for button in page.locator(".board button").all():
        button.tap(trial=True)
    ann.press("Play it")
    ann.sees("Waiting for Ben")


def test_a_big_screen_shows_everyone_in_large_print_and_a_phone_beside_it_a_large_hand(arranged, visit, server):
    (ann,) = arranged(late_game(6, ["Gallop", "Gulp", "Somersault"], 8), PHONE)
    screen = visit(f"{server.url}#/screen/{ann.page.url.rpartition('#')[2]}", TV)
    screen.at_table()
    expect(screen.page.locator(".rival .stacks.upright")).to_have_count(6)
    assert_fits(screen.page, least_text=23)
    assert screen.page.locator(".rival .played").first.bounding_box()["height"] > 90  # where a revealed card lies
    assert screen.page.locator(".space .pictogram, .shelf .pictogram").evaluate_all(CUT_SHORT) == []

    card = ann.page.get_by_role("group", name="Your cards").get_by_role("button").first
    small = card.bounding_box()
    ann.press("Just my hand")
    expect(ann.page.locator(".rival")).to_have_count(0)
    assert card.bounding_box()["height"] > 1.5 * small["height"]
    assert_fits(ann.page)
    ann.audit_on_its_side()
