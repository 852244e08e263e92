"""A shared phone keeps secrets: two games that differ only in Ann's give everyone else the very same page."""

import difflib
import re
from random import Random

import pytest
from playwright.sync_api import expect

from pondside import CHANCE
from pondside.core.chance import pick
from tests.support.dictation import odds, one_at_a_time
from tests.support.room import Room
from tests.support.shared_phone import play, share, sight_of
from tests.support.top_frog_table import with_trick
from tests.support.wired import NO_LUCK, Wired

PAGE = """() => [
    document.title,
    `scrolled to ${scrollY}`,
    `focus on ${document.activeElement.cloneNode().outerHTML}`,
    document.body.outerHTML,
].join("\\n")"""
PASS = '[aria-label="Pass the device"]'
FRAME_MS = 300


class Twin:
    """One of the two games. It keeps a copy of the whole page, live region included, at each moment that it is seen."""

    def __init__(self, visit, url):
        self._open = lambda phone: Wired(
            visit, url, phone, reduced_motion="no-preference", prepare=lambda context: context.add_init_script(NO_LUCK)
        )
        self.room, self.seen, self.private, self.cards, self._luck = Room(), [], [], [], Random(0)
        self.room.site.registry.services.deal = self._deal

    def _deal(self, state, _):
        """Each dictated card comes as soon as its pile is drawn from."""
        if self.cards and self.cards[0] in odds(state):
            return state.game.parse_action(CHANCE, self.cards.pop(0))
        return pick(state, self._luck)

    def start(self, game, cards, **options):
        self.cards = cards
        self.phone = share(self.room, game, **options)
        self.table = self._open(self.phone)
        self.me, self.page = self.table.me, self.table.page
        self.look()

    def copy(self):
        self.table.settle()
        # Svelte numbers the ids that tie labels to controls, and counts on from page to page.
        return re.sub(r"\bc\d+\b", "id", self.page.evaluate(PAGE)).replace("><", ">\n<")

    def look(self):
        self.seen.append(self.copy())

    def take(self, name):
        self.me.press(f"I'm {name}: show my cards")

    def ask_for_a_hint(self):
        self.me.press("Hint")
        self.table.settle()
        self.room.clock.run(1)
        self.me.press("Show me")

    def peek(self):
        """Keep a copy of Ann's own page, which must differ between the games."""
        self.private.append(self.copy())

    def play(self, name, *actions, watched=True):
        """The moves are made, and everyone looks on from the last of them until the table is still."""
        for count, action in enumerate(actions, 1):
            play(self.phone, name, action)
            while True:
                self.table.settle()
                if watched and count == len(actions):
                    self.look()
                if not self.me.first_of(["[data-playing]"]):
                    break
                self.page.clock.run_for(FRAME_MS)


def cards(*hands, first=0):
    return [f"card {card}" for card in one_at_a_time(hands, first).split()]


def king_toad(twin, secret):
    twin.start("king_toad", cards(["1 3 4 4 4 K", "1 3 2 2 1 1"][secret], "2 3 3 3 2 K"), starter=0)
    twin.take("Ann")
    twin.ask_for_a_hint()
    twin.me.button(["4, you hold 3", "2, you hold 2"][secret]).tap()
    twin.me.sees("You need a 1")
    twin.peek()
    twin.me.press("Hide my cards")
    twin.look()
    assert "You need a 1" not in twin.seen[-1]
    twin.take("Ann")
    twin.play("Ann", "play 1")
    twin.take("Ben")
    twin.look()
    twin.play("Ben", "play 2")


def toad_drawing(twin, secret):
    hands = cards(["9H 10S 2H 3H 4H 5H", "AD 8C 2H 3H 4H 5H"][secret], "6D 7D 2C 3C 4C 5C")
    twin.start("toad", ["seat 1", *hands, ["card 9S", "card 3D"][secret]])
    twin.take("Ann")
    twin.ask_for_a_hint()
    twin.play("Ann", "draw", watched=False)
    twin.me.hears(["9♠", "3♦"][secret])
    twin.peek()
    twin.play("Ann", "keep", "end")
    twin.take("Ben")
    twin.look()
    twin.me.page.locator(".latest").tap()
    twin.look()


def toad_showdown(twin, secret):
    """Ann wins a hand and is the first to play in the next, of which only her cards differ."""
    twin.start("toad", ["seat 0", *cards("10H 10S 2H 3H 4H 5H", "6D 7D 2C 3C 4C 5C", first=1)])
    twin.play("Ben", "skip", "keep", "end")
    twin.take("Ann")
    twin.cards = cards(["9H 9S 2H 3H 4H 5H", "AD 8C 2H 3H 4H 5H"][secret], "6D 7D 2C 3C 4C 5C")
    twin.play("Ann", "skip", "keep", "toad")
    assert any("spotlight" in page for page in twin.seen)
    twin.take("Ann")
    twin.peek()


PADS = [["pad tall reeds", "pad paintbox"], ["pad bedrock", "pad staircase"]]


def top_frog(twin, secret):
    twin.start("top_frog", [*PADS[secret], "pad sunset", "pad deep end"])
    twin.take("Ann")
    twin.page.locator(".pad").first.click(button="right")
    expect(twin.page.get_by_role("dialog")).to_be_visible()
    twin.peek()
    twin.play("Ann", PADS[secret][0])
    twin.take("Ben")
    twin.look()
    twin.play("Ben", "pad sunset")
    twin.me.press("Hide my cards")
    twin.look()

    twin.take("Ann")
    twin.play("Ann", ["rest", "leap east"][secret])
    twin.page.keyboard.press("u")
    twin.look()
    twin.take("Ben")
    twin.page.keyboard.press("u")
    twin.look()
    assert sight_of(twin.phone, "Ann")["decision"] is None

    # Ann changes her choice to the same in both games, and is the last to seal.
    twin.me.press("Hide my cards")
    twin.me.press("Look at my cards")
    twin.me.press("I'm Ann")
    twin.me.press("Change my choice")
    twin.play("Ben", "rest", watched=False)
    twin.play("Ann", "leap west")
    assert any("Reveal" in page for page in twin.seen)


def top_frog_peeking(twin, secret):
    """Ann looks at four cards and takes the first. The other three differ."""
    twin.start("top_frog", ["card giver (navy 5)"], rows=with_trick("take one of the top 4 cards"))
    for name, action in zip(
        ["Ann", "Ben", "Ann", "Ben", "Ann", "Ben", "Ann", "Ben"],
        ["pad pool", "pad pool", "leap west", "rest", "catch", "leap east", "place 1", "leap west"],
        strict=True,
    ):
        play(twin.phone, name, action)
        twin.table.wait(1000)
    twin.cards = ["card porter (red 5)", *[["card miser (red 0)"], ["card motley (wild 5)"]][secret] * 3]
    twin.play("Ann", "trick")
    twin.take("Ann")
    twin.page.get_by_role("group", name="Answers").get_by_role("button").last.tap()
    twin.peek()
    twin.me.press("Hide my cards")
    twin.look()
    twin.take("Ann")
    twin.play("Ann", "top 1", "hold", watched=False)
    twin.page.locator(".river .known").tap()
    twin.me.sees("Card 3 of the deck, seen by you.")
    twin.me.press("Close")
    twin.play("Ann", "rest")
    twin.take("Ben")
    twin.page.locator(".river").tap()
    twin.look()


@pytest.mark.parametrize("story", [king_toad, toad_drawing, toad_showdown, top_frog, top_frog_peeking])
def test_games_that_differ_only_in_one_players_secrets_give_the_others_the_same_page(visit, server, story):
    twins = [Twin(visit, server.url) for _ in range(2)]
    for secret, twin in enumerate(twins):
        story(twin, secret)
    one, other = twins
    assert one.private != other.private
    for moment, pages in enumerate(zip(one.seen, other.seen, strict=True)):
        changes = list(difflib.unified_diff(*(page.splitlines() for page in pages), n=0)) if len(set(pages)) > 1 else []
        assert not changes, f"at moment {moment}:\n" + "\n".join(changes[:40])


def test_a_hand_is_hidden_when_the_phone_is_put_away(visit, server, room):
    table = Wired(visit, server.url, share(room, "toad"))
    table.page.locator(f"{PASS} button").tap()
    table.page.get_by_role("group", name="Your hand").wait_for()
    table.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(table.page.locator(PASS)).to_be_visible()
    expect(table.page.get_by_role("group", name="Your hand")).to_have_count(0)


def test_a_player_looks_at_her_cards_out_of_turn_and_passes_the_phone_on(visit, server, room):
    table = Wired(visit, server.url, share(room, "king_toad", 6, starter=1))
    me = table.me
    me.audit()
    assert table.fits()
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(table.page.locator(f"{PASS} button")).to_be_in_viewport(ratio=1)
    table.page.evaluate("document.documentElement.style.fontSize = ''")
    me.press("Look at my cards")
    me.press("I'm Ann")
    me.sees("Ben is next.")
    expect(table.page.get_by_role("group", name="Your hand")).to_be_visible()
    me.press("Pass it on")
    me.sees("Pass to Ben")
