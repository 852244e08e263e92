"""The guided games, played by following the pointer and nothing else."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, RESULT
from tests.support.wired import Wired

POINTED = ".play-area [data-suggested]"

UNDER_THE_ARROW = """() => {
    const arrow = document.querySelector(".guide-arrow")?.getBoundingClientRect();
    const pointed = document.querySelector("[data-suggested]")?.getBoundingClientRect();
    if (!pointed) return [];
    const meets = (box, margin) => Math.min(box.right, arrow.right) - Math.max(box.left, arrow.left) > margin &&
        Math.min(box.bottom, arrow.bottom) - Math.max(box.top, arrow.top) > margin;
    if (!meets(pointed, -2)) return ["nothing that it should point at"];
    const [texts, range, words] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
    for (let text; (text = texts.nextNode()); ) {
        range.selectNode(text);
        const shown = text.data.trim() && !text.parentElement.closest(".unseen");
        if (shown && [...range.getClientRects()].some((box) => meets(box, 2))) words.push(text.data);
    }
    return words;
}"""


def lesson(game):
    def arrange(room):
        learner = room.device()
        learner.must("create", game=game, name="Ann", lesson=True)
        learner.must("set_rules", pace="instant")
        return [learner]

    return arrange


def follow(me, until=lambda: False):
    pointed, deadline = me.page.locator(POINTED), time.monotonic() + 150
    while (found := me.first_of([RESULT, POINTED], 2000)) != RESULT and not until():
        assert time.monotonic() < deadline, me.page.inner_text("body")
        if found:
            assert pointed.count() <= 1
            assert me.page.evaluate(UNDER_THE_ARROW) == []
            if me.game["race"]:
                me.page.wait_for_timeout(100)  # a quicker tap isn't believed
            me.use(pointed)


@pytest.mark.parametrize(
    ("game", "device", "settings"),
    [("king_toad", PHONE, {}), ("toad", DESKTOP, {"keyboard": True}), ("top_frog", PHONE, {"color_scheme": "dark"})],
    ids=["king_toad", "toad", "top_frog"],
)
def test_a_guided_game_survives_a_reload_is_won_and_leads_to_a_real_one(arranged, game, device, settings):
    (me,) = arranged(lesson(game), device, **settings)
    guide = me.page.get_by_role("region", name="Guide")
    follow(me, lambda: me.game["lesson"]["number"] > 1)
    me.page.reload()
    me.page.locator(POINTED).wait_for()
    step = me.game["lesson"]
    assert (step["number"] > 1, step["says"] in guide.inner_text()) == (True, True)
    me.audit()
    assert me.announced().count(f"{step['says']} {step['asks']}") == 1
    if device is PHONE:
        me.audit_on_its_side()

    follow(me)
    me.sees("Ann wins!")
    me.hears("Ann wins!")
    me.press("Play a real game")
    expect(guide).to_have_count(0)
    me.button("Hint").wait_for()


def test_the_start_page_opens_a_lesson_and_another_move_gets_a_kind_answer(visit):
    me = visit(device=PHONE)
    me.page.get_by_role("region", name="Toad", exact=True).get_by_text("Learn to play").tap()
    me.sees("Take the red 4.")
    me.page.locator(".playable:not([data-suggested])").first.tap()
    me.sees("Good try!")
    me.hears("Good try!")
    assert me.game["lesson"]["number"] == 1


@pytest.mark.parametrize(
    ("game", "reached", "presses", "refused"),
    [
        ("king_toad", lambda view: view["drawn"] == "K", ["Keep it"], "keep"),
        ("toad", lambda view: view["phase"] != "take", ["Then Ribbit!", "Keep all"], "toad"),
    ],
    ids=["keep_it", "then_ribbit"],
)
def test_a_wish_that_the_lesson_refuses_is_sent_once_and_the_lesson_goes_on(
    visit, server, room, game, reached, presses, refused
):
    (ann,) = lesson(game)(room)
    ann.must("set_rules", spot_counter=False)
    while not reached(ann.view):
        room.clock.run(5)
        if ann.sight["suggested"]:
            ann.act(ann.sight["suggested"])
    table = Wired(visit, server.url, ann)
    for name in presses:
        table.me.press(name)
    table.run(2400)
    table.me.sees("Good try!")
    table.run(4500)
    assert table.actions.count(refused) == 1
    expect(table.page.locator(POINTED)).to_have_count(1)
    expect(table.page.locator(".prompt [aria-pressed=true]")).to_have_count(0)
