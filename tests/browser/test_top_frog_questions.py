"""Top Frog's cards that ask, and the other things that only some sets have."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.top_frog_table import CONJURING, assert_fits, conjuring, play, space, stack, with_cards, with_trick
from tests.support.wired import Wired

EVERYTHING = (
    "you may gain 2 gnats; choose one: gain 1 gnat or lose 1 gnat; take back a card; push a rival;"
    " take a frog from the river; take one of the top 3 cards; swap a frog with a rival;"
    " move a frog between stacks; you may take a frog from a rival; hop beside; catch beside"
)


def tap_middle(person, part):
    """A thing that lies under a larger button."""
    box = part.bounding_box()
    person.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def answers(person):
    return person.page.get_by_role("group", name="Answers").get_by_role("button")


def test_each_question_is_answered_by_tapping_the_thing_and_the_others_see_what_is_asked(visit, server, room):
    devices = conjuring(room, EVERYTHING)
    table, other = Wired(visit, server.url, devices[0]), Wired(visit, server.url, devices[2])
    ann, cal, page = table.me, other.me, table.page

    def asked(question, told):
        ann.sees(question)
        ann.hears(question)
        cal.sees(f"Ann is choosing {told}")
        assert_fits(page)
        room.clock.run(1)

    ann.press("Trick")
    ann.press("Play it")
    asked("Will you?", "whether to use a card")
    for person in (ann, cal):
        person.sees("Trick: You may gain 2 gnats.")
    ann.press("Yes")
    asked("Which will you do?", "what to do")
    ann.press("Lose 1 gnat")
    asked("Take back which card?", "a card to take back")
    ann.press("Leap north, discarded")
    asked("Push whom?", "a rival")
    ann.press("Choose Ben")
    asked("Push Ben where?", "where to push Ben")
    expect(page.locator(".space.answer")).to_have_count(2)
    space(ann, "C2").tap()
    ann.sees("Trick: push them to C2")
    ann.press("There")
    expect(space(cal, "C2")).to_contain_text("with Ben")

    asked("Take which frog from the river?", "a frog from the river")
    tap_middle(ann, page.locator('[data-spot="river 1"]'))
    ann.sees("Trick: take Pebble (sea green 5). It fits any stack.")
    ann.press("Take it")
    ann.press("Hold it")
    asked("Take which card?", "one of the deck's top cards")
    expect(answers(ann)).to_contain_text(["Miser", "Pebble", "Motley"])
    expect(cal.page.locator(".known")).to_have_count(0)
    for _ in range(2):
        answers(ann).nth(2).tap()
    ann.press("Hold it")

    asked("Swap with whom?", "a rival")
    answers(ann).filter(has_text="Cal").tap()
    asked("Take which of Cal's frogs?", "one of Cal's frogs")
    tap_middle(ann, page.locator('[data-spot="stack 2 1"]'))
    ann.press("Take it")
    asked("Give which of your frogs? You get Pebble.", "one of their own stacks")
    stack(ann, 1).tap()
    asked("Move which frog?", "one of their own stacks")
    stack(ann, 1).tap()
    asked("Move it to which stack? You move Pebble.", "one of their own stacks")
    stack(ann, 3).tap()
    asked("Take from whom?", "a rival")
    ann.press("No")
    asked("Hop where?", "a space")
    for _ in range(2):
        space(ann, "B1").tap()
    asked("Catch where?", "a space")
    space(ann, "B2").tap()
    ann.press("There")
    ann.press("Hold, drop Pebble")
    ann.hears("Round 6.")
    assert table.actions == [
        *("trick", "yes", "option 2", "regain leap north", "seat 1", "space c2", "river 2", "hold", "top 3", "hold"),
        *("seat 2", "their stack 2", "stack 1", "stack 1", "stack 3", "no", "space b1", "space b2", "hold"),
    ]

    ann.press("Held frog: Boulder, navy, weight 20")
    ann.sees("Stack Boulder this round. It fits stack 1.")
    ann.press("Play it")
    expect(ann.button("Change The held frog")).to_be_visible()
    assert table.actions[-1] == "second frog"


def test_a_game_with_every_kind_of_question_is_played_out_with_the_keyboard(visit, server, room):
    table = Wired(visit, server.url, conjuring(room, EVERYTHING, round_limit=5)[0], DESKTOP, keyboard=True)
    table.me.press("Trick")
    table.play_out("Top Frog", [".answers.cards", ".space.answer"])
    kinds = {"yes", "option", "seat", "space", "stack", "their", "river", "top", "regain"}
    assert {action.split()[0] for action in table.actions} >= kinds


def test_a_hint_points_at_each_answer(visit, server, room):
    ann = conjuring(room, EVERYTHING)[0]
    play([ann], ["trick"])
    table = Wired(visit, server.url, ann)
    while ann.view["round"] == 5:
        assert ann.hint() is None
        room.clock.run(10)
        best, before = ann.sight["suggested"], len(table.actions)
        for _ in range(2):
            table.settle()
            if len(table.actions) == before:
                table.page.locator("[data-suggested]").first.tap()
        table.settle()
        assert table.actions[before:] == [best]


def test_each_new_event_is_acted_out(visit, server, room):
    ann = conjuring(room, f"look at the top 2 cards; {EVERYTHING}")[0]
    table = Wired(visit, server.url, ann, watching=True, reduced_motion="no-preference")
    seen = []
    for action in (
        *("trick", "no", "option 1", "regain catch", "seat 1", "space c2", "river 2", "hold", "top 3", "hold"),
        *("seat 2", "their stack 2", "stack 1", "stack 1", "stack 3", "seat 1", "their stack 1", "hold"),
        *("space b1", "space b2"),
    ):
        play([ann], [action])
        table.settle()
        while table.me.first_of(["[data-playing]"]):
            line = table.page.evaluate("[announced.at(-1), !!document.querySelector('.ghost, .word, .aims')]")
            seen.append(line)
            table.run(150)
    acted = " ".join(line for line, shown in seen if shown)
    for words in (
        "looks at",
        "says no",
        "pushes Ben",
        "the river",
        "from the deck",
        "swaps",
        "moves",
        "from Ben",
        "goes for",
    ):
        assert words in acted


def test_a_sets_own_colours_can_be_read_and_the_key_has_only_what_it_uses(visit, server, room):
    me = Wired(visit, server.url, conjuring(room, "you may hop beside")[0], PHONE).me
    expect(space(me, "B2").locator(".points")).to_have_text("\N{MINUS SIGN}12")
    me.audit()
    me.press("Rules")
    entries = me.page.get_by_role("region", name="Key to the pictures").get_by_role("listitem")
    for meaning, count in {"hop your pawn": 1, "hold two frogs": 1, "push a pawn": 0, "pink": 0, "wild": 1}.items():
        expect(entries.filter(has_text=meaning)).to_have_count(count)
    colours = me.page.locator("h4:text-is('Colours') + ul svg > path:first-child")
    assert len(set(colours.evaluate_all("marks => marks.map((mark) => mark.getAttribute('d'))"))) == 4


def test_a_host_picks_masquerade_without_a_file(visit):
    me = visit(device=PHONE)
    me.set_up("Top Frog", 1, **{"Play with": "Masquerade"})
    me.sees("Masquerade.")
    me.press("Start the game")
    me.at_table()
    me.press("Rules")
    expect(me.page.get_by_role("region", name="Key to the pictures")).to_contain_text("teal")


def test_a_diagonal_leap_that_then_catches_takes_a_bonus_for_any_action(visit, server, room):
    rows = [
        *(row for row in with_trick("gain 1 gnat") if row["name"] != "Giver"),
        {**CONJURING[2], "effect": "get Pounce; get Tip"},
        {"type": "action", "name": "Pounce", "when": "leap", "effect": "leap diagonally; catch here"},
        {"type": "bonus", "name": "Tip", "when": "any", "effect": "gain 2 gnats"},
    ]
    room.dictated = ["card giver (navy 5)", *["card pebble (sea green 5)"] * 5]
    devices = with_cards(room, rows)
    play(devices, ["leap west", "rest"], ["catch", "leap east"], ["place 1", None], [None, "rest"])
    table = Wired(visit, server.url, devices[0])
    ann = table.me
    ann.press("Tip")
    ann.sees("Tip is a bonus card: pick an action first")
    ann.press("Pounce")
    ann.sees("Pounce northeast is blocked")
    space(ann, "B2").tap()
    ann.press("Tip")
    ann.sees("Pounce southeast + Tip to Pebble, and catch it. It fits any stack.")
    assert_fits(table.page)
    ann.press("Play it")
    ann.sees("Tap a stack for Pebble")
    assert table.actions == ["pounce southeast + tip"]
