"""Hints, take-backs, replays, reviews and uploads, as a person meets them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import pondside
from pondside.games import GAMES
from tests.support.browser import PHONE
from tests.support.dictation import one_at_a_time

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"


def upload(me, name, data):
    with me.page.expect_file_chooser() as chooser:
        me.page.get_by_role("button", name="Choose a record").or_(me.button("Upload a CSV or xlsx set")).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_hint_points_at_a_move_which_can_then_be_taken_back(arranged):
    def arrange(room):
        (ann,) = room.king_toad("K11122", "233444", people=1, bots=1)
        ann.must("set_rules", pace="slow")
        return [ann]

    (me,) = arranged(arrange, PHONE)
    me.press("Hint")
    moves = me.page.get_by_role("dialog").get_by_role("listitem")
    expect(moves.first).to_contain_text("to win")
    assert me.game["sights"][0]["hint"][0]["reason"] in moves.first.inner_text()
    me.audit()
    me.press("Show me")
    expect(me.page.locator("[data-suggested]")).to_have_count(1)

    me.page.locator(".play-area .playable").first.tap()
    me.page.locator('[aria-label="Take back"][aria-disabled="false"]').tap()
    expect(me.button("Take back")).to_have_attribute("aria-disabled", "true")
    expect(me.button("Hint")).to_have_attribute("aria-disabled", "false")
    assert (me.game["taken_back"], len(me.game["sights"][0]["view"]["hand"])) == (0, 6)


def test_a_card_sets_faults_are_listed_and_a_sound_one_is_played(visit):
    me = visit(device=PHONE)
    me.set_up("Top Frog", 4)
    upload(me, "mine.csv", b"type,name,colour,weight,points,power,effect\nhat,Cap,,,,,2 per pnik\nhta,Top")
    faults = me.page.get_by_role("region", name="Faults")
    expect(faults.get_by_role("listitem")).to_contain_text(["pink'?", "Did you mean 'hat'?"])
    me.audit()
    sheet, start = me.page.locator(".sheet").bounding_box(), me.button("Start the game")
    assert sheet["y"] + sheet["height"] <= start.bounding_box()["y"], "the button lies over other controls"
    expect(start).to_be_in_viewport(ratio=1)

    marsh = (ROOT / "examples" / "marsh.csv").read_bytes()
    upload(me, "marsh.csv", marsh)
    me.sees("marsh.csv is too small for 5 players.")
    me.page.get_by_role("button", name="Remove").last.click()
    expect(me.page.get_by_role("region", name="Players").get_by_role("listitem")).to_have_count(4)
    upload(me, "marsh.csv", marsh)
    me.sees("Enough for 2, 3 and 4 players.")
    me.audit()
    me.choose("Play with", "Pondside")
    expect(me.page.get_by_role("radio", name="Your file")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_an_uploaded_record_is_stepped_scrubbed_and_played_from_a_seat_or_with_all_cards(visit, server, game):
    me = visit(f"{server.url}#/replay")
    upload(me, "game.json", data := (FIXTURES / f"{game}.json").read_bytes())
    record = pondside.Record.from_json(data)
    board, slider = me.page.locator(".play-area"), me.page.get_by_role("slider", name="Position")
    log, names = me.page.get_by_role("region", name="What happened"), record.names
    me.at_table()
    start = board.aria_snapshot()
    for _ in range(4):
        me.press("Step forward")
    me.at_table()
    assert (slider.input_value(), board.aria_snapshot() != start) == ("4", True)
    for _ in range(4):
        me.page.keyboard.press("ArrowLeft")
    assert (slider.input_value(), board.aria_snapshot()) == ("0", start)

    dealt = f"{names[1]} {'gets the lily pads' if game == 'top_frog' else 'is dealt'}"
    expect(log).not_to_contain_text(dealt)
    me.page.get_by_label("Seen by").select_option(label="All cards shown")
    expect(log).to_contain_text(dealt)
    slider.fill(str(int(slider.get_attribute("max")) // 2))
    me.audit()
    slider.fill(str(int(slider.get_attribute("max")) - 2))
    me.press("Speed 1×")  # noqa: RUF001
    me.press("Play")
    me.sees(f"{names[record.winners[0]]} won.")
    me.button("Play").wait_for()


def test_a_file_that_is_no_record_or_too_big_says_so(visit):
    me = visit(device=PHONE)
    me.page.get_by_role("link", name="Open a record").tap()
    upload(me, "photo.json", b" " * 2_000_001)
    me.sees("over the limit of 2 MB")
    upload(me, "notes.json", b"frogs!")
    me.sees("isn't valid JSON")
    me.audit()


def test_a_finished_games_review_finds_the_blunder_and_jumps_to_it(arranged):
    def arrange(room):
        deal = one_at_a_time(["10H 9S AS 3H 4H 5H", "10D 8S 2C 3C 4C 5C"], 0)
        room.dictated = ["seat 1", *(f"card {card}" for card in f"{deal} 6H 7C".split())]
        ann, ben = room.table("toad", lives=1)
        for device, actions in ((ann, ("take AS", "discard 10H", "end")), (ben, ("take 2C", "keep", "toad"))):
            assert [device.act(action) for action in actions] == ["ok"] * 3
        return [ann]

    (me,) = arranged(arrange, PHONE)
    me.page.get_by_role("link", name="Replay and review").tap()
    me.press("Review")
    sheet = me.page.get_by_role("dialog")
    expect(sheet.get_by_role("img", name="ended at 0%")).to_be_visible(timeout=60_000)
    me.audit()
    blunder = sheet.get_by_role("listitem").first
    expect(blunder).to_contain_text("Discard the 10 of hearts")
    blunder.get_by_role("button").tap()
    me.sees("Ann chose: Discard the 10 of hearts. Better: Keep every card.")
    expect(me.page.get_by_role("slider")).to_have_value("1")
    me.audit()
