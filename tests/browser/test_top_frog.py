"""Top Frog's board, with dictated cards."""

from playwright.sync_api import expect

import pondside
from tests.support.browser import DESKTOP, PHONE, reload
from tests.support.top_frog_table import play, six_players, space, stack, two_players, with_cards

FACES = pondside.load("top_frog").catalogue()

WATCH = """() => {
    const spaces = () => [...document.querySelectorAll(".space .unseen")].map((label) => label.textContent);
    const seen = (window.seen = { steps: [], words: [], flights: 0 });
    new MutationObserver((changes) => {
        const step = document.querySelector("[aria-current=step]")?.textContent;
        if (step && step !== seen.steps.at(-1)?.step) seen.steps.push({ step, spaces: spaces() });
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (node.className === "word") seen.words.push(node.textContent);
            if (node.className === "ghost") seen.flights++;
        }
    }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["aria-current"] });
}"""


def middle_is_in(inner, outer):
    small, large = inner.bounding_box(), outer.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(0 < small[at] + small[size] / 2 - large[at] < large[size] for at, size in sides)


def test_a_round_plays_out_in_order_and_six_players_fit_a_phone(arranged):
    def arrange(room):
        return six_players(
            room,
            ["leap west", *["leap north"] * 5],
            ["rest", "rest", "leap west", "rest", "rest", "leap south"],
            [None, "catch", "leap south", "catch", "leap north", "rest"],
        )[:1]

    (ann,) = arranged(arrange, PHONE, reduced_motion="no-preference")
    for part in [*ann.page.locator(".space").all(), ann.page.get_by_role("group", name="Your cards")]:
        expect(part).to_be_in_viewport(ratio=1)
    box = space(ann, "A1").bounding_box()
    assert min(box["width"], box["height"]) >= 56

    ann.page.evaluate(WATCH)
    ann.press("Catch")
    ann.press("Play it")
    ann.sees("Tap a stack for Jockey")
    stack(ann, 1).click()
    ann.hears("Round 4.")
    ann.at_table()

    seen = ann.page.evaluate("seen")
    began = {each["step"]: dict(label.split(": ", 1) for label in each["spaces"]) for each in reversed(seen["steps"])}
    assert list(dict.fromkeys(each["step"] for each in seen["steps"])) == [
        "Reveal",
        "Leaps",
        "Rests",
        "Squanders",
        "Catches",
        "Refill",
    ]
    assert "Eve" in began["Leaps"]["B1"]
    assert "Eve" in began["Rests"]["B3"]
    assert "gnat" not in began["Squanders"]["D1"]
    assert "1 gnat" in began["Catches"]["D1"]
    assert began["Squanders"]["A2"].startswith("Jockey")
    assert began["Catches"]["A2"].startswith("empty")
    expect(space(ann, "A2")).not_to_contain_text("empty")
    wanted = ["Reveal!", "Whoosh!", "Zzz", "Squandered!", "Gulp!", "Gallop"]
    assert [word for word in seen["words"] if word in wanted] == wanted
    assert seen["flights"] >= 6


def test_a_leap_shows_where_it_lands_or_that_it_is_blocked(arranged):
    pond = ["Groom", "Cushion", "Acrobat", "Jockey", "Toffee", "Atlas"]
    (ann,) = arranged(lambda room: two_players(room, pond, ["leap west", "rest"])[:1], PHONE)
    ann.press("Leap north")
    ann.sees("Leap north is blocked")
    expect(ann.page.locator(".pond .blocked")).to_be_visible()
    space(ann, "A2").click()
    ann.sees("Leap south to Jockey. It fits any stack.")
    expect(ann.button("Leap south")).to_have_attribute("aria-pressed", "true")
    assert middle_is_in(ann.page.locator(".pond .landing"), space(ann, "A2"))
    ann.audit()

    space(ann, "A2").click()
    expect(ann.page.get_by_role("dialog", name="Jockey")).to_contain_text("get a Gallop card")
    ann.press("Close")
    ann.press("Leap west, discarded")
    ann.sees("Leap west is in your discard pile. Rest to get it back. You have no gnat")
    ann.press("Ben's cards. Discarded: Rest")
    expect(ann.page.get_by_role("dialog", name="Ben")).to_contain_text("The lily pad is a secret")
    ann.audit()
    ann.press("Close")
    ann.press("Rules")
    ann.sees("Heavy frogs go first")
    ann.audit()


def test_the_legal_stacks_and_each_hats_score_are_shown_before_the_choice(arranged):
    def arrange(room):
        devices = two_players(room, ["Groom", "Cushion", "Acrobat", "Jockey", "Toffee", "Atlas"])
        play(devices, ["leap west", "rest"], ["catch", "leap west"], ["place 1", None], ["leap east", "rest"])
        play(devices, [None, "leap east"])
        return devices

    ann, ben = arranged(arrange)
    ann.press("Catch")
    ann.sees("It fits stacks 2 and 3.")
    ann.press("Catch")
    ann.sees("Tap a stack for Cushion")
    expect(ann.page.locator(".stack.playable")).to_have_count(2)
    stack(ann, 1).click()
    ann.sees("is too heavy to sit on Groom (5)")
    ann.audit()
    stack(ann, 2).click()

    for own, other in [("Rest", "Rest"), ("Leap west", "Leap west"), ("Catch", "Rest")]:
        for person, card in ((ben, other), (ann, own)):
            expect(person.button(card)).to_contain_class("playable")
            person.press(card)
            person.press("Play it")
    hats = ann.page.get_by_role("group", name="Hats").get_by_role("button")
    expect(hats).to_have_count(3)
    offered = {(move["card"], move["stack"]): move["points"] for move in ann.game["sights"][0]["moves"]}
    fairy = [hat["name"] for hat in FACES["hats"]].index("Fairy")
    assert offered[fairy, 0] != offered[fairy, 1], "the test needs a purple Groom and a pink Cushion"
    hats.filter(has_text="Fairy").click()
    for number in (0, 1):
        expect(stack(ann, number + 1).locator(".offer")).to_contain_text(f"+{offered[fairy, number]}")
    ann.audit()
    stack(ann, 1).click()
    ben.sees("2 hats left")
    ben.sees("Most hats: 1 of 3")


def test_a_sealed_choice_outlives_a_reload_and_can_be_changed_until_the_last_is_in(arranged):
    def arrange(room):
        pond = ["Snapper", *["Groom"] * 4, "Atlas"]
        rounds = [("leap west", "leap east"), ("catch", "leap west"), ("place 1", None), ("snap", "leap north")]
        return two_players(room, pond, *rounds, ("hat fairy on 1", None))

    ann, ben = arranged(arrange, DESKTOP)
    ann.press("Rest")
    ann.press("Play it")
    ann.sees("Waiting for Ben")
    reload(ann)
    expect(ann.button("Rest")).to_have_attribute("aria-pressed", "true")
    ann.press("Leap east")
    ann.press("Play it")
    expect(ann.button("Change Leap east")).to_be_visible()
    ben.press("Rest")
    ben.press("Play it")
    ann.sees("Which card do you take back?")
    reload(ann)
    ann.press("Snap, discarded")
    ben.sees("Ann takes back Snap")


def test_a_users_cards_are_shown_as_text_on_a_pond_of_another_shape(arranged):
    name = "<i>Wobblesworthing</i>"
    colours = ["purple", "pink", "blue", "green", "yellow", "orange", "red"]
    frog = {"type": "frog", "name": name, "copies": "4", "weight": "1", "points": "1", "power": "weight"}
    rows = [
        {"type": "pond", "name": "Lake", "when": "2 players", "effect": "4 rows of 5; start on A1 and E4; 12 hats"},
        *({**frog, "colour": colour, "effect": "counts as 1 or 2 or 3 or 4 or 5 or 6 or 9"} for colour in colours),
        {"type": "hat", "name": "constructor", "copies": "9", "effect": "1 per red"},
        {"type": "hat", "name": "<img src=x>", "copies": "3", "effect": "1 per yellow"},
        {"type": "lily pad", "name": "W" * 24, "copies": "4", "points": "3", "effect": "at least 2 orange"},
    ]

    def arrange(room):
        devices = with_cards(room, rows)
        play(devices, ["leap east", "leap west"], [None, "rest"])
        return devices[:1]

    (ann,) = arranged(arrange, PHONE)
    expect(space(ann, "E4")).to_contain_text(name)
    for part in (space(ann, "A1"), ann.page.get_by_role("group", name="Your cards")):
        expect(part).to_be_in_viewport(ratio=1)
    ann.press("Catch")
    ann.press("Play it")
    ann.sees(f"Tap a stack for {name}")
    ann.audit()
    stack(ann, 1).click()
    ann.page.get_by_role("button", name="Hats on display").click()
    hats = ann.page.get_by_role("dialog")
    expect(hats).to_contain_text("<img src=x>")
    expect(hats.get_by_text("For you now")).to_have_count(12)
    expect(hats.locator("img")).to_have_count(0)
