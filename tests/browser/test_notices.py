"""Notices neither cover the game nor move it."""

from playwright.sync_api import expect

from tests.support.wired import Wired

HANDS = ("K12234", "133344")


def notice(table):
    return table.page.get_by_role("group", name="Notice", exact=True)


def board(table):
    return table.page.locator(".play-area").bounding_box()


def is_above_the_board(table):
    box = notice(table).bounding_box()
    return box["y"] + box["height"] <= board(table)["y"]


def test_five_players_who_are_away_take_no_room_from_the_board(visit, server, room):
    ann, *others = room.table("top_frog", 6)
    table = Wired(visit, server.url, ann)
    assert board(table) == {"x": 0, "y": 88, "width": 360, "height": 552}
    for other in others:
        other.drop()
    table.wait(1000)
    expect(notice(table)).to_contain_text("away")
    assert (board(table)["height"], is_above_the_board(table), table.fits()) == (552, True, True)
    table.me.audit()

    notice(table).get_by_role("button", name="away").tap()
    panel = table.page.get_by_role("dialog", name="Notices")
    for name in ("Ben", "Cal", "Dee", "Eve", "Flo"):
        expect(panel).to_contain_text(name)
    table.me.audit()
    table.me.press("Close")
    expect(notice(table)).to_have_count(0)
    expect(table.page.get_by_role("button", name="What happened")).to_be_visible()
    table.page.get_by_role("button", name="Notices").tap()
    panel.get_by_role("button", name="bot").first.tap()
    table.settle()
    assert sum(bot is not None for bot in ann.seats("bot")) == 1


def test_a_remark_stands_above_the_board_and_goes_with_its_move(visit, server, room):
    ann, ben = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ben)
    before = board(table)
    table.me.press("3, you hold 3")
    expect(notice(table)).to_have_text("It isn't your turn yet.")
    assert (board(table), is_above_the_board(table)) == (before, True)
    ann.act("play 1")
    expect(notice(table)).to_have_count(0)
    table.me.sees("Ann plays a 1.")


def test_a_remark_goes_at_the_next_tap_or_by_itself(visit, server, room):
    table = Wired(visit, server.url, room.king_toad(*HANDS)[0])
    for end in (lambda: table.me.press("Sound"), lambda: table.run(4100)):
        table.me.press("3, you hold 1")
        expect(notice(table)).to_be_visible()
        end()
        expect(notice(table)).to_have_count(0)


def test_a_watcher_gets_the_line_of_news_back(visit, server, room):
    ann, _ = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ann, watching=True)
    expect(notice(table)).to_contain_text("You are watching")
    table.run(4100)
    ann.act("play 1")
    expect(table.page.get_by_role("button", name="Ann plays a 1.")).to_be_visible()


def test_over_a_panel_a_remark_takes_its_own_taps(visit, server, room):
    table = Wired(visit, server.url, room.king_toad(*HANDS)[0])
    table.me.press("Table")
    table.me.press("Copy link")
    table.page.get_by_role("dialog").locator(".notice").tap()
    expect(table.page.get_by_role("dialog")).to_be_visible()
