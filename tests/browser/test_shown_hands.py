"""The boards in a replay."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import pondside
from tests.support.browser import PHONE, parts_laid_out_again
from tests.support.dictation import one_at_a_time

RECORD = Path(__file__).parents[1] / "fixtures" / "format-1" / "top_frog.json"


@pytest.mark.parametrize(
    ("game", "deals", "bens"),
    [
        ("king_toad", ["1 1 2 2 3 3", "2 4 4 4 K K"], ["2", "4", "4", "4", "King Toad", "King Toad"]),
        ("toad", ["8H 9S 2D AC 3C 5D", "QS 7D 2C 3S 4C 5C"], ["7 of diamonds", "queen of spades", "2 of clubs"]),
    ],
    ids=["king_toad", "toad"],
)
def test_with_all_cards_shown_another_seats_hand_is_face_up_and_can_be_enlarged(visit, server, game, deals, bens):
    lot = "seat 0" if game == "king_toad" else "seat 1"
    steps = [lot, *(f"card {card}" for card in one_at_a_time(deals, 0).split())]
    record = pondside.Record(game, 1, 2, {}, ["Ann", "Ben"], [(pondside.CHANCE, step) for step in steps])
    me = visit(f"{server.url}#/replay", PHONE)
    upload = {"name": "deal.json", "mimeType": "application/json", "buffer": record.to_json().encode()}
    me.page.locator("input[type=file]").set_input_files(upload)
    me.at_table()
    ben = me.page.get_by_role("region", name="Ben")
    expect(ben.locator(f'[aria-label="{bens[0]}"]')).to_have_count(0)
    me.page.get_by_label("Seen by").select_option(label="All cards shown")
    expect(ben.locator(f'[aria-label="{bens[0]}"]')).to_be_visible()
    me.audit()
    ben.get_by_role("button").tap()
    cards = me.page.get_by_role("dialog").get_by_role("img")
    assert cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")[: len(bens)] == bens


def test_top_frog_shows_lily_pads_only_with_all_cards_shown(visit):
    match = pondside.restore(pondside.Record.from_json(RECORD.read_bytes()))
    pads = [match.game.catalogue()["pads"][seat["pad"]]["name"] for seat in match.state.view(None)["seats"]]
    me = visit()
    me.page.get_by_role("link", name="Open a record").click()
    me.page.locator("input[type=file]").set_input_files(RECORD)
    slider, board = me.page.get_by_role("slider"), me.page.get_by_role("region", name="The table")
    slider.fill(str(int(slider.get_attribute("max")) * 2 // 3))
    me.page.get_by_label("Seen by").select_option(index=0)
    expect(board).to_contain_text(pads[0])
    expect(board).not_to_contain_text(pads[1])
    expect(board.locator(".playable")).to_have_count(0)
    me.page.get_by_label("Seen by").select_option(label="All cards shown")
    for pad in pads:
        expect(board).to_contain_text(pad)
    assert 0 < parts_laid_out_again(me.page, ".caption") < 100, "a new caption restyles the board"
