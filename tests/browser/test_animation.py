"""What all boards share: motion, sound, announcements and the focus."""

import json
import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, parts_laid_out_again
from tests.support.room import play_out
from tests.support.wired import Wired

COUNT = """window.made = { notes: 0, motions: 0 };
for (const [kind, method, count] of [[AudioScheduledSourceNode, "stop", "notes"], [Element, "animate", "motions"]]) {
    const real = kind.prototype[method];
    kind.prototype[method] = function (...all) { made[count]++; return real.apply(this, all); };
}
for (const event of ["animationstart", "transitionstart"]) addEventListener(event, () => made.motions++);"""


def counting(context):
    context.add_init_script(COUNT)


def card(person, face):
    return person.page.get_by_role("group", name="Your hand").get_by_role("button", name=f"{face}, you hold")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_slow_animation_loses_no_update_and_reduced_motion_has_none(visit, server, room, motion):
    players = room.table("top_frog", round_limit=3)
    told = room.device().join(players[0].code)
    heard = len(told.wire)
    wired = Wired(visit, server.url, told, DESKTOP, watching=True, reduced_motion=motion, prepare=counting)
    me, board = wired.me, wired.page.locator(".play-area")
    play_out(room, players)  # the page's clock stands still meanwhile
    if motion == "no-preference":
        expect(board).to_have_attribute("data-playing", "")
        assert not me.has_result()
        assert wired.run_until("[aria-label=Result]", 30_000) > 0
    me.press("See the table")
    assert (me.page.evaluate("made.motions") > 0) == (motion == "no-preference")

    messages = [message for message in map(json.loads, told.wire[heard:]) if message["type"] == "game"]
    lines = [news["text"] for message in messages for news in message["sights"][0]["news"]]
    assert len(lines) > 15
    assert [line for line in me.announced() if line in lines] == lines
    log = me.page.get_by_role("region", name="What happened").get_by_role("listitem").all_inner_texts()
    assert [line.strip() for line in reversed(log)][-len(lines) :] == lines

    played = board.aria_snapshot()
    me.page.clock.resume()
    me.page.reload()
    me.press("See the table")
    assert board.aria_snapshot() == played


def test_a_tap_is_answered_at_once_in_the_middle_of_an_animation(visit, server, room):
    ann, ben = room.king_toad("13444K", "22444K")
    ann.act("play 1")
    wired = Wired(visit, server.url, ann, reduced_motion="no-preference")
    ben.act("play 2")
    wired.page.locator(".play-area[data-playing]").wait_for()
    card(wired.me, 3).tap()
    wired.me.sees("You play a 3.")
    assert wired.actions == ["play 3"]


def test_a_card_is_enlarged_and_not_played_by_a_long_press_a_right_click_or_its_key(visit, server, room):
    wired = Wired(visit, server.url, room.king_toad("13444K", "22444K")[0], DESKTOP)
    page, one = wired.page, card(wired.me, 1)

    def hold():
        one.hover()
        page.mouse.down()
        wired.run(600)
        page.mouse.up()

    for way in (hold, lambda: one.click(button="right"), lambda: one.press("e")):
        way()
        expect(page.get_by_role("dialog")).to_be_visible()
        page.mouse.click(5, 5)
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(one).to_be_focused()
    assert wired.actions == []


def test_a_move_against_a_bot_is_taken_back_by_its_key_until_the_bot_has_answered(visit, server, room):
    (ann,) = room.king_toad("13444K", "224444", people=1, bots=1)
    wired = Wired(visit, server.url, ann, DESKTOP, keyboard=True)
    me = wired.me
    for _ in range(2):
        expect(card(me, 1)).to_be_visible()
        me.page.keyboard.press("u")
        me.sees("only until something new is revealed")
        assert me.use(card(me, 1))
        expect(me.button("Take back")).to_be_enabled()
        if len(wired.actions) == 1:
            me.page.keyboard.press("u")
    wired.run(4000)
    me.sees("plays a 2")
    expect(me.button("Take back")).to_be_disabled()
    assert me.announced().count("Taken back. Choose again.") == 1


def test_each_move_and_turn_is_announced_once_and_the_focus_stays_on_the_board(arranged):
    ann, ben = arranged(lambda room: room.king_toad("13444K", "22444K"), keyboard=True)
    assert ann.use(card(ann, 1))
    ben.sees("Your turn")
    assert ben.use(card(ben, 2))
    expect(card(ann, 3)).to_be_focused()
    expect(card(ben, 2)).to_be_focused()
    ann.page.keyboard.press("ArrowRight")
    expect(card(ann, 4)).to_be_focused()

    lines = ann.announced()
    turns = [line for line in lines if line.startswith("Your turn")]
    assert lines == [turns[0], "You play a 1.", "Waiting for Ben…", "Ben plays a 2.", turns[1]]
    assert ann.page.locator("[aria-live], [role=status], [role=alert], [role=log]").count() == 2


def test_a_muted_table_stays_silent_until_it_is_unmuted(arranged):
    ann, ben = arranged(lambda room: room.king_toad("13444K", "22444K"), prepare=counting)
    ben.page.get_by_role("heading", level=1).click()  # a page may make no sound before a click
    ann.press("Sound")
    ann.page.reload()
    expect(ann.button("Sound")).to_have_attribute("aria-pressed", "false")
    card(ann, 1).click()
    ben.sees("Your turn")
    card(ben, 2).click()
    ann.sees("Ben plays a 2")
    ben.page.wait_for_function("() => made.notes > 0")
    assert ann.page.evaluate("made.notes") == 0
    ann.press("Sound")
    ann.page.wait_for_function("() => made.notes > 0")


def test_a_forced_step_that_is_refused_is_tried_again_after_ever_longer_waits(arranged):
    def arrange(room):
        ann, _ = room.king_toad("223344", "223344")
        room.dictated.append("card 3")
        ann.act("draw")
        return [ann]

    tries = []

    def refuse_twice(page):
        server = page.connect_to_server()

        def hear(text):
            request = json.loads(text)
            if request["type"] == "act":
                tries.append(time.monotonic())
                if len(tries) < 3:
                    return page.send(json.dumps({"type": "refused", "id": request["id"], "reason": "Not saved."}))
            return server.send(text)

        page.on_message(hear)

    (ann,) = arranged(arrange, prepare=lambda context: context.route_web_socket("**/ws?*", refuse_twice))
    ann.sees("You keep it.")
    first, second = (later - earlier for earlier, later in pairwise(tries))
    assert (first > 0.9, second > 1.9) == (True, True)


def test_a_longer_log_or_prompt_does_not_restyle_the_board(visit, server, room):
    ann, ben = room.table("top_frog")
    for device in (ann, ben):
        device.act(device.moves[0])
    page = Wired(visit, server.url, ann, DESKTOP).page
    page.evaluate("document.fonts.ready.then(() => document.body.offsetHeight)")
    assert 0 < parts_laid_out_again(page, ".log li") < 100
    assert 0 < parts_laid_out_again(page, ".prompt p", ".") < 10
