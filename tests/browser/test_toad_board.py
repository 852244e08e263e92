"""Toad's board, with dictated cards and stopped clocks."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.dictation import one_at_a_time
from tests.support.wired import Wired

DEALS = (
    "8H 9S 2D AC 3C 5D",
    "6D 7D 2C KS 4C 5C",
    "AH AS 10H JD 7S 8S",
    "2H 2S 3H 4H 10S QC",
    "3S 4S 5S 6S KD 9H",
    "3D 4D 6C 7C JC 10D",
)
"""For each seat, a hand of two and an open row. The first can make a toad in two turns."""
MOTION = {"reduced_motion": "no-preference"}
HOLD_JOURNEYS = """() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        const journey = animate.apply(this, how);
        journey.pause();
        return journey;
    };
}"""


def toad(room, *deals, counter=True, bots=0, **options):
    """Seat 0 begins."""
    room.dictated = [f"seat {len(deals) - 1}", *(f"card {card}" for card in one_at_a_time(deals, 0).split())]
    devices = room.table("toad", len(deals) - bots, bots, **options)
    devices[0].must("set_rules", spot_counter=counter)
    return devices


def turn(device, *actions):
    assert {device.act(action) for action in actions or ("skip", "keep", "end")} == {"ok"}


def one_card_short(room, players=2, **settings):
    """Ann needs the ace of clubs."""
    ann, *rest = toad(room, *DEALS[:players], **settings)
    turn(ann, "take 2D", "keep", "end")
    for other in rest:
        turn(other)
    return ann


@pytest.mark.parametrize(
    ("way", "options"),
    [(MOTION, {}), ({"screen": DESKTOP, "keyboard": True, "color_scheme": "dark"}, {"preset": "totton"})],
    ids=["touch", "keyboard_totton"],
)
def test_a_whole_game_is_played_with_no_barrier(visit, server, room, way, options):
    (ann,) = room.table("toad", 1, 1, lives=2, turn_limit=2, **options)
    table = Wired(visit, server.url, ann, **way)
    table.play_out("Toad", [".open .playable", ".hand .playable", "button:has(.words)"])
    assert {"discard", "end"} < {action.split()[0] for action in table.actions}


@pytest.mark.parametrize("counter", [True, False], ids=["counter", "no_counter"])
def test_a_plain_turn_takes_two_taps(visit, server, room, counter):
    ann, ben = toad(room, *DEALS[:2], counter=counter)
    table = Wired(visit, server.url, ann)
    table.me.press("3 of clubs")
    table.me.sees("Discard one?")
    table.me.press("9 of spades")
    table.me.sees("You discard 9♠")
    table.run(3750)
    assert table.actions == ["take 3C", "discard 9S", "end"]
    assert "take 9S" in ben.moves


def test_the_tadpole_gains_spots_and_turns_into_a_toad_whose_claim_is_shown(visit, server, room):
    table = Wired(visit, server.url, one_card_short(room, players=6), **MOTION)
    counter = table.page.get_by_role("group", name="Your spots")
    expect(counter).to_have_text("10 red 9 black")
    expect(counter.locator(".spot.there")).to_have_count(19)
    expect(counter.locator("svg.toad")).to_have_count(0)
    table.me.press("ace of clubs")
    table.run_until(".prompt .main")
    expect(counter.locator("svg.toad .spot.there")).to_have_count(20)
    table.me.press("Keep all")
    table.me.press("Ribbit!")
    table.run_until(".spotlight .verdict.toad")
    expect(table.page.locator(".spotlight .cards svg")).to_have_count(4)
    expect(table.page.get_by_role("img", name="3 of 3 lives")).to_have_count(6)
    table.run_until(".play-area:not([data-playing])")
    expect(table.page.get_by_role("img", name="2 of 3 lives")).to_have_count(5)
    assert table.fits()
    table.me.audit_on_its_side()
    table.page.get_by_role("button", name="8♥ 9♠ 2♦ A♣: a toad!").last.tap()
    expect(table.page.get_by_role("dialog", name="The showdown")).to_contain_text("A toad!")
    table.me.audit()


def test_with_reduced_motion_a_showdown_is_still_shown_whole_and_for_long_enough(visit, server, room):
    ann = one_card_short(room, players=6)
    table = Wired(visit, server.url, ann)
    turn(ann, "take AC", "keep", "toad")
    table.run_until(".spotlight .verdict.toad")
    table.run(1200)
    expect(table.page.locator(".spotlight .panel")).to_be_in_viewport(ratio=1)
    assert table.page.evaluate("document.getAnimations().length") == 0
    table.run_until(".play-area:not([data-playing])")
    words = table.page.locator("button .words")
    expect(words).to_have_text("Ann: A toad! 5 lose a life.")
    assert words.evaluate("words => words.scrollHeight <= words.clientHeight + 1")


def test_without_the_counter_a_toad_looks_like_any_other_hand(visit, server, rooms):
    """Ann has lost a life, so her toad, a red ten with a black, is offered a move of its own."""

    def board(table):
        parts = table.page.locator(".prompt, .counter").evaluate_all("parts => parts.map((part) => part.outerHTML)")
        titles = table.page.locator(".hand [title]").evaluate_all("cards => cards.map((card) => card.title)")
        return parts, titles, table.page.locator(".counter .spot").count()

    looks = {}
    for card in ("10S", "9S"):
        room = rooms()
        ann, ben = toad(room, "2H 2S 3D 4D 6C 7C", DEALS[1], counter=False, turn_limit=1)
        turn(ann)
        room.dictated = [f"card {face}" for face in one_at_a_time([DEALS[1], f"10H 2S {card} AC 3C 5D"], 0).split()]
        turn(ben)
        turn(ben)
        table = Wired(visit, server.url, ann)
        assert table.me.use(table.page.locator(".open button").first)
        table.me.sees("Discard one?")
        looks[card] = [board(table)]
        table.me.press("2 of spades")
        table.me.sees("Ten red and ten black?")
        looks[card].append(board(table))
        assert ("maximus" in ann.moves) == (card == "10S")
        table.me.press("Ribbit!")
        table.run_until(".spotlight")
        table.run_until(".play-area:not([data-playing])")
        table.me.hears("You take a life back" if card == "10S" else "no toad, but 10 red and 9 black")
    assert looks["10S"] == looks["9S"]
    assert [spots for _, _, spots in looks["9S"]] == [0, 0]


def test_without_the_counter_a_claim_can_be_made_with_no_haste(visit, server, room):
    table = Wired(visit, server.url, one_card_short(room, counter=False))
    table.me.press("ace of clubs")
    table.me.press("Then Ribbit!")
    table.run(6000)
    table.me.press("Keep all")
    table.run(450)
    assert table.actions == ["take AC", "keep", "toad"]


def test_a_card_that_cannot_be_played_says_why_and_any_card_is_enlarged(visit, server, room):
    ann, _ = toad(room, *DEALS[:2])
    table = Wired(visit, server.url, ann, DESKTOP)
    table.me.press("8 of hearts")
    table.me.sees("First take a card, or take none.")
    table.me.press("Take none")
    table.me.sees("Discard one?")
    table.me.press("ace of clubs")
    table.me.sees("You take only at the start of a turn.")
    table.me.button("8 of hearts").click(button="right")
    expect(table.page.get_by_role("dialog", name="8 of hearts").get_by_role("img")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.page.get_by_role("region", name="Ben").get_by_role("button").click()
    cards = table.page.get_by_role("dialog", name="Ben's cards").get_by_role("img")
    shown = cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    assert shown == ["2 of clubs", "king of spades", "4 of clubs", "5 of clubs"]
    assert table.actions == ["skip"]


def test_a_card_travels_from_the_row_to_the_hand(visit, server, room):
    ann, ben = toad(room, *DEALS[:2])
    table = Wired(visit, server.url, ben, **MOTION)
    before = table.page.locator('[data-card="3C"]').bounding_box()
    table.page.evaluate(HOLD_JOURNEYS)
    ann.act("take 3C")
    held = table.page.locator('.held [data-card="3C"]')
    expect(held).to_be_visible()
    assert held.bounding_box() == pytest.approx(before, abs=2)
    table.run_until(".play-area:not([data-playing])")
    table.run(450)
    assert held.bounding_box()["y"] < before["y"] - 20


def test_hands_of_fourteen_cards_fit_a_phone(visit, server, room):
    seats = toad(room, *DEALS[:2])
    for number in range(24):
        turn(seats[number % 2], seats[number % 2].moves[0], "keep", "end")
    table = Wired(visit, server.url, seats[0])
    expect(table.page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(14)
    assert table.fits()
    table.me.audit()
