"""Whole games and lessons on a phone, in a language 40% longer than English: no text is untranslated or clipped."""

import pytest

from tests.browser.test_lessons import POINTED, lesson
from tests.support.browser import DESKTOP, PHONE, WANTED
from tests.support.pseudo import Reader, pseudo, speak_pseudo
from tests.support.room import play_out
from tests.support.wired import Wired


def test_the_check_finds_english_and_clipped_text(visit):
    me = Reader(visit(device=PHONE, prepare=speak_pseudo))
    me.sees("Play now")
    assert me.faults() == []
    me.page.locator("button", has_text=pseudo("Play now")).first.evaluate(
        "button => { button.title = 'Play'; button.style.whiteSpace = 'nowrap'; button.append('é'.repeat(80)) }"
    )
    me.look()
    assert (" leaves button" in me.faults()[0], me.faults()[-1]) == (True, "Play")


@pytest.mark.parametrize("game", ["king_toad", "toad", "top_frog"])
def test_a_lesson(visit, server, room, game):
    table = Wired(visit, server.url, *lesson(game)(room), prepare=speak_pseudo)
    me = Reader(table.me)
    me.play(table, [POINTED])
    assert me.faults() == []


GAMES = {
    "king_toad": ("King Toad", "king_toad", 1, {"tokens_to_win": 1}, None),
    "toad": ("Toad", "toad", 2, {"lives": 1, "turn_limit": 4}, None),
    "top_frog": ("Top Frog", "top_frog", 5, {"round_limit": 3}, None),
    "masquerade": ("Top Frog", "top_frog", 1, {"round_limit": 8}, "masquerade"),
}


def start(room, name):
    _, game, bots, options, cards = GAMES[name]
    (host,) = room.table(game, people=1, bots=bots, start=False, **options)
    host.must("set_rules", pace="instant")
    if cards:
        host.must("choose_cards", name=cards)
    host.must("start")
    return host


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_with_its_panels(visit, server, room, name):
    table = Wired(visit, server.url, start(room, name), prepare=speak_pseudo)
    me = Reader(table.me)
    for panel in ("Rules", "What happened", "Table"):
        me.peek(panel)
    me.play(table, WANTED[GAMES[name][0]])
    assert me.faults() == []


@pytest.mark.parametrize("name", ["king_toad", "toad", "masquerade"])
def test_a_result_its_replay_and_its_review(arranged, name):
    def arrange(room):
        play_out(room, devices := [start(room, name)])
        return devices

    me = Reader(*arranged(arrange, PHONE, prepare=speak_pseudo))
    me.press("Replay and review")
    me.sees("Review")
    me.press("Review")
    me.sees("Each move is judged")
    assert me.faults() == []


def test_the_start_page_the_lobby_a_guest_and_the_big_screen(visit, server):
    host = Reader(visit(device=PHONE, prepare=speak_pseudo))
    host.peek("change name and frog")
    host.page.get_by_text(pseudo("Set up a table")).first.tap()
    host.press("Add a bot")
    host.sees("Start the game")
    host.peek("Settings")
    link = host.page.url
    guest = Reader(visit(link, PHONE, prepare=speak_pseudo))
    guest.sees("Take a seat")
    screen = Reader(visit(link.replace("#", "#/screen/"), DESKTOP, prepare=speak_pseudo))
    screen.sees("King Toad")
    host.press("Start the game")
    for reader in (host, guest, screen):
        reader.person.at_table()
        reader.look()
    guest.page.goto(f"{server.url}#BBBBBB")
    guest.sees("No way in")
    assert [reader.faults() for reader in (host, guest, screen)] == [[], [], []]
