"""What all boards share: motion, sound, announcements and the focus."""

import json
import time
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.browser import play_out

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


def test_a_slow_animation_loses_no_update_and_reduced_motion_moves_nothing(arranged, visit):
    def arrange(room):
        devices = room.table("top_frog", people=1, bots=1, round_limit=2)
        devices[0].must("set_rules", pace="quick")
        return devices

    (player,) = arranged(arrange, prepare=counting)
    watcher = visit(player.page.url, reduced_motion="no-preference", prepare=counting)
    watcher.at_table()
    watcher.page.clock.pause_at(watcher.page.evaluate("Date.now() / 1000 + 1"))  # so its first beat never ends
    play_out("Top Frog", [player])
    expect(watcher.page.locator(".play-area[data-playing]")).to_be_attached()
    assert not watcher.has_result()
    watcher.page.clock.fast_forward(10_000)
    watcher.page.clock.resume()
    watcher.press("See the table")

    assert len(watcher.told) > 10
    assert [line for line in watcher.announced() if line in watcher.told] == watcher.told
    log = watcher.page.get_by_role("region", name="What happened").get_by_role("listitem").all_inner_texts()
    assert [line.strip() for line in reversed(log)][-len(watcher.told) :] == watcher.told
    assert watcher.page.evaluate("made.motions") > 0
    assert player.page.evaluate("made.motions") == 0

    played = watcher.page.locator(".play-area").aria_snapshot()
    watcher.page.reload()
    watcher.press("See the table")
    assert watcher.page.locator(".play-area").aria_snapshot() == played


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

    (ann,) = arranged(arrange, prepare=lambda context: context.route_web_socket("**/ws", refuse_twice))
    ann.sees("You keep it.")
    first, second = (later - earlier for earlier, later in pairwise(tries))
    assert (first > 0.9, second > 1.9) == (True, True)
