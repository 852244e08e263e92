"""King Toad and Toad with large text, on a big screen, and on a phone that shows only its hand."""

import pytest
from playwright.sync_api import expect

from tests.support import access
from tests.support.browser import PHONE
from tests.support.wired import Wired

HANDS = ("K12234", "133344", "11222K", "3344KK", "223411", "1234K4")
SCREENS = [{"width": 1920, "height": 1080}, {"width": 1024, "height": 768}, {"width": 768, "height": 1024}]


def with_large_text(context):
    context.add_init_script(
        "addEventListener('DOMContentLoaded', () => document.documentElement.style.fontSize = '200%')"
    )


def all_in_sight(table, *selectors):
    for selector in selectors:
        parts = table.page.locator(selector).all()
        assert parts, selector
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)


def toad_after_three_turns_each(room, **options):
    """Six players have taken a card on every turn, and kept it. It is the first device's turn."""
    seats = room.table("toad", 6, **options)
    for _ in range(18):
        due = next(seat for seat in seats if seat.moves)
        assert [due.act(action) for action in (due.moves[-2], "keep", "end")] == ["ok"] * 3
    return sorted(seats, key=lambda seat: not seat.moves)


DEALT = {"king_toad": lambda room: room.king_toad(*HANDS), "toad": toad_after_three_turns_each}
NEEDED_FOR_A_MOVE = (".piles button", ".prompt", ".hand button")


@pytest.mark.parametrize("game", DEALT)
def test_with_large_text_all_that_a_move_needs_is_in_sight(visit, server, room, game):
    table = Wired(visit, server.url, DEALT[game](room)[0], prepare=with_large_text)
    all_in_sight(table, *NEEDED_FOR_A_MOVE)


@pytest.mark.parametrize("game", DEALT)
def test_with_large_text_a_lessons_tip_is_in_sight_with_the_hand_and_after_scrolling(visit, server, room, game):
    ann = room.device()
    ann.must("create", game=game, name="Ann", lesson=True)
    table = Wired(visit, server.url, ann, prepare=with_large_text)
    all_in_sight(table, '[aria-label="Guide"]', *NEEDED_FOR_A_MOVE)
    table.page.evaluate("scrollTo(0, 200)")
    assert table.page.evaluate("scrollY") == 200
    all_in_sight(table, '[aria-label="Guide"]')


def test_with_large_text_the_winner_is_in_sight_wherever_the_board_was_scrolled(visit, server, room):
    seats = room.king_toad("131313", "242424", tokens_to_win=1)
    for turn in range(10):
        seats[turn % 2].act(seats[turn % 2].moves[0])
    table = Wired(visit, server.url, seats[1], prepare=with_large_text)
    table.page.evaluate("scrollTo(0, 350)")
    seats[0].act("play 3")
    table.me.sees("Ann wins!")
    all_in_sight(table, '[aria-label="Result"] h2')


def big_screen(visit, server, device):
    def as_screen(url, *more, **settings):
        return visit(url.replace("#", "#/screen/"), *more, **settings)

    return Wired(as_screen, server.url, device, {"viewport": SCREENS[0]}, watching=True)


def fills_every_screen(table, *selectors):
    """On a big screen small text is judged against a text size that grows with the screen."""
    for size in SCREENS:
        table.page.set_viewport_size(size)
        all_in_sight(table, ".seat", *selectors)
        assert (table.fits(), access.small_text(table.page)) == (True, [])


def test_a_big_screen_shows_the_kings_call_but_not_its_number_and_then_the_times(visit, server, room):
    ann, ben, *_ = room.king_toad(*HANDS)
    table = big_screen(visit, server, ann)
    ann.act("king 4")
    table.run_until(".race.go")
    table.me.sees("Ann plays a King Toad!")
    expect(table.page.locator(".track .lit")).to_have_count(0)
    fills_every_screen(table, "[data-spot=king]", ".bubble")
    table.run(300)
    ben.act("slap")
    table.run_until('[aria-label="Race times"]')
    fills_every_screen(table, '[aria-label="Race times"]', ".track")


def test_a_big_screen_shows_toads_seats_and_a_showdown_across_half_its_width(visit, server, room):
    due, *_ = toad_after_three_turns_each(room)
    table = big_screen(visit, server, due)
    fills_every_screen(table, ".piles", ".prompt")
    assert [due.act(action) for action in ("skip", "keep", "toad")] == ["ok"] * 3
    table.run_until(".spotlight .verdict:not(.later)")
    fills_every_screen(table, ".spotlight .panel")
    table.page.set_viewport_size(SCREENS[0])
    assert table.page.locator(".spotlight .panel").bounding_box()["width"] > SCREENS[0]["width"] / 2


@pytest.mark.parametrize("game", DEALT)
def test_a_phone_that_shows_only_its_hand_has_larger_cards_and_no_other_seat(visit, server, room, game):
    due, *_ = DEALT[game](room)
    room.device().must("follow", code=due.code, screen=True)
    widths = []
    for shows, seats in (("table", 6), ("hand", 1)):
        choice = f"localStorage['pondside.shows'] = '{due.code} {shows}'"
        table = Wired(visit, server.url, due, PHONE, prepare=lambda page, choice=choice: page.add_init_script(choice))
        expect(table.page.locator(".seat")).to_have_count(seats)
        all_in_sight(table, *NEEDED_FOR_A_MOVE)
        widths.append(table.page.locator(".hand button").first.bounding_box()["width"])
    assert widths[1] > widths[0]
    table.me.audit()
    table.me.audit_on_its_side()
    assert table.me.use(table.page.locator(".board .playable").first)
    table.run(150)
    assert len(table.actions) == 1


@pytest.mark.parametrize("game", DEALT)
def test_the_rules_and_a_full_table_can_be_read(visit, server, room, game):
    table = Wired(visit, server.url, DEALT[game](room)[0])
    table.me.audit()
    table.me.press("Rules")
    table.me.audit()
