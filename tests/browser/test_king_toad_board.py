"""King Toad's board, with dictated cards and stopped clocks."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.wired import Wired

HANDS = ("K12234", "133344", "11222K", "3344KK", "223411", "1234K4")
MOTION = {"reduced_motion": "no-preference"}
TIMES = '[aria-label="Race times"]'


@pytest.mark.parametrize(
    "way", [MOTION, {"screen": DESKTOP, "keyboard": True, "color_scheme": "dark"}], ids=["touch", "keyboard"]
)
def test_a_whole_game_is_played_with_no_barrier(visit, server, room, way):
    ann, ben = room.king_toad("K22444", "K11133", tokens_to_win=1)
    room.dictated.append("card 2")
    table = Wired(visit, server.url, ann, **way)

    def ben_plays_his_king_and_races():
        if ben.moves and (not ben.game["race"] or table.page.locator(".race.go").count()):
            ben.act("king 4" if "king 4" in ben.moves else ben.moves[0])

    table.play_out("King Toad", ['[aria-label="Call 1"]', ".race.go .bubble", TIMES], ben_plays_his_king_and_races)
    assert list(dict.fromkeys(table.actions)) == ["king 1", "play 2", "slap", "play 4", "draw"]


def test_with_help_the_king_ribbits_counts_aloud_with_his_tongue_and_ribbits_again(visit, server, room):
    ann, ben = room.king_toad(*HANDS[:2])
    ann.must("set_rules", help_count=True)
    table = Wired(visit, server.url, ben)
    ann.act("king 3")
    table.me.sees("Tap your 3 at the second Ribbit!")
    seen = []
    while not table.page.locator(".race.go").count():
        assert not table.page.locator(".hand .playable").count()
        table.run(150)
        seen.append((table.page.inner_text(".bubble").strip(), table.page.locator("svg > .tongue").count()))
    steps = [("Ribbit!", 0), ("1", 1), ("2", 1), ("3", 1), ("3", 0), ("RIBBIT!", 0)]
    assert list(dict.fromkeys(seen)) == steps
    expect(table.page.locator(".hand .playable")).to_have_accessible_name("3, you hold 3")
    cries = [line for line in table.me.announced() if line.startswith("Ribbit") or line.isdigit()]
    assert cries == ["Ribbit!", "1", "2", "3", "Ribbit! Go!"]


def test_a_race_by_key_is_timed_from_the_signal_and_each_time_stays_to_be_read(visit, server, room):
    ann, ben, cal, dee, eve, flo = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ben)
    ann.act("king 4")
    table.run_until(".race.go")
    table.run(300)
    table.page.keyboard.press("4")
    expect(table.page.locator(".hand .lifted")).to_have_count(1)
    reaction = table.sent[-1]["reaction_ms"]
    assert 300 <= reaction <= 450
    table.run(300)
    for rival in (dee, eve, flo):
        rival.act("slap")
    table.run_until(TIMES)
    times = [
        f"{ben.table['seats'][time['seat']]['name']} {time['reaction_ms'] / 1000:.2f} s" for time in ben.game["times"]
    ]
    assert (len(times), ben.game["times"][0]["reaction_ms"]) == (4, reaction)
    cal.act("play 1")
    table.me.sees("Cal plays a 1")
    assert [" ".join(line.split()) for line in table.page.locator(f"{TIMES} li").all_inner_texts()] == times
    assert table.fits()
    table.me.audit()
    table.me.audit_on_its_side()


def test_a_race_with_an_early_tap(visit, server, room):
    ann, *rest = room.king_toad(*HANDS[:3])
    ben, cal = (Wired(visit, server.url, device) for device in rest)
    ann.act("king 3")
    cal.me.hears("You have no 3")
    ben.me.press("3, you hold 3")
    ben.me.sees("Too early!")
    ben.me.hears("Too early!")
    ben.run_until(".race.go")
    ben.run(150)
    ben.me.press("3, you hold 3")
    ben.run_until(TIMES)
    cal.me.sees("Ben wins the race with a 3")
    cal.me.sees("with a penalty")


def test_a_tap_that_is_late_for_a_race_plays_nothing(visit, server, room):
    ann, ben = room.king_toad(*HANDS[:2])
    table = Wired(visit, server.url, ann)
    ann.act("king 1")
    table.run_until(".race.go")
    table.run(150)
    ben.act("slap")
    table.run_until(TIMES)
    table.me.press("2, you hold 2")
    table.run(750)
    assert table.actions == []
    table.me.press("2, you hold 2")
    table.me.sees("You play a 2")


def test_cards_that_fit_stand_out_and_another_gets_its_reason_in_words_and_pictures(visit, server, room):
    ann, _ = room.king_toad(*HANDS[:2])
    table = Wired(visit, server.url, ann)
    lit = table.page.locator(".playable").evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    assert lit == ["1, you hold 1", "King Toad, you hold 1"]
    table.me.press("3, you hold 1")
    table.me.sees("You need a 1 or a King Toad.")
    shown = table.page.locator(".bubble svg[aria-label]").evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    assert shown == ["1", "King Toad"]
    table.me.press("Draw pile, 48 cards")
    table.me.sees("You may draw only when you can't play.")
    assert table.actions == []


def test_forced_steps_pass_by_themselves_and_a_choice_waits(visit, server, room):
    ann, ben = room.king_toad("223344", "133344")
    room.dictated += ["card 4", "card 1"]
    table = Wired(visit, server.url, ann)
    table.run(4800)
    assert table.actions == ["draw", "keep"]
    ben.act("play 1")
    table.run(3000)
    assert table.actions[2:] == [], "the only card that fits is left for a while to be tapped"
    table.run(2700)
    assert table.actions[2:] == ["play 2"]
    ben.act("play 3")
    table.run(5700)
    room.dictated[:] = ["card 4", "card 1"]
    assert [ben.act("draw"), ben.act("keep")] == ["ok", "ok"]
    table.run(8000)
    assert table.actions[3:] == ["play 4", "draw"]
    table.me.sees("You drew a 1!")


def test_the_last_card_travels_and_wins_a_toadken_before_the_next_deal(visit, server, room):
    seats = room.king_toad("131313", "242424")
    for turn in range(10):
        seats[turn % 2].act(seats[turn % 2].moves[0])
    table = Wired(visit, server.url, seats[1], **MOTION)
    seats[0].act("play 3")
    expect(table.page.locator('.ghost [aria-label="3"]')).to_have_count(1)
    table.run_until(".prize.grand")
    expect(table.me.button("The play pile shows a 3")).to_be_visible()
    tokens = table.page.get_by_role("region", name="Ann").get_by_role("img", name="Toad-kens")
    expect(tokens).to_have_accessible_name("0 of 3 Toad-kens")
    table.run_until(".play-area:not([data-playing])")
    expect(tokens).to_have_accessible_name("1 of 3 Toad-kens")
    expect(table.me.button("The play pile shows nothing")).to_be_visible()
    expect(table.page.locator(".prize")).to_contain_text("Ann wins the round")


def test_a_card_is_enlarged_without_being_played_but_not_in_a_race(visit, server, room):
    ann, ben = room.king_toad(*HANDS[:2])
    table = Wired(visit, server.url, ben, DESKTOP)
    table.me.button("1, you hold 1").press("e")
    expect(table.page.get_by_role("dialog", name="Number 1")).to_be_visible()
    table.page.keyboard.press("Escape")
    ann.act("king 1")
    table.me.sees("Count his tongue")
    table.me.button("1, you hold 1").press("e")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.actions == []


def test_a_spectator_sees_the_call_and_no_hand(visit, server, room):
    ann, *_ = room.king_toad(*HANDS)
    table = Wired(visit, server.url, ann, watching=True)
    ann.act("king 2")
    table.run_until(".race.go")
    expect(table.page.get_by_role("img", name="The call is 2")).to_be_visible()
    expect(table.page.get_by_role("group", name="Your hand")).to_have_count(0)
    assert table.fits()
