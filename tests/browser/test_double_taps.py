"""Whole games in which every tap is made twice, 120 to 250 ms apart, go just as they do with single taps."""

from itertools import islice
from random import Random

import pytest

from pondside.tables.messages import game_id_in
from tests.support.browser import PASS_ON, RESULT, UNGUARDED, WANTED
from tests.support.room import Room
from tests.support.shared_phone import share
from tests.support.wired import NO_LUCK, Wired

SEED = 3
THINKING_MS = 450
REACTION_MS = 200
MOST_TURNS = 500
GAMES = {
    ("King Toad", False): ("king_toad", {"tokens_to_win": 2}),
    ("King Toad", True): ("king_toad", {"tokens_to_win": 1}),
    ("Toad", False): ("toad", {"lives": 2, "turn_limit": 4}),
    ("Toad", True): ("toad", {"lives": 1, "turn_limit": 3}),
    ("Top Frog", False): ("top_frog", {"round_limit": 5}),
    ("Top Frog", True): ("top_frog", {"round_limit": 3}),
}
"""By title, and by whether two people share the phone or one plays a bot."""
BUTTONS = ".prompt button:not([aria-pressed])"
"""They take one another's place, so half the time they are preferred to the cards."""

SPOT = """(targets, share) => {
    const target = targets[Math.floor(share * targets.length)];
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Game:
    def __init__(self, visit, url, title, shared, guarded=True):
        (game, options), self.room = GAMES[title, shared], Room(seed=SEED)
        self.device = share(self.room, game, **options) if shared else self.room.table(game, 1, 1, **options)[0]
        self.device.must("set_rules", pace="instant", spot_counter=not shared)
        self.table = Wired(visit, url, self.device, guarded=guarded, prepare=lambda it: it.add_init_script(NO_LUCK))
        self.title = title

    def taps(self, twice):
        """Play to the result, and give what the page has asked of the server after each tap."""
        table, rng = self.table, Random(SEED)
        for _ in range(MOST_TURNS):
            table.wait(THINKING_MS)
            if table.me.first_of([".race.go"]):
                table.wait(REACTION_MS)
            preferred = [BUTTONS] if rng.random() < 0.5 else []
            if (wanted := table.me.first_of([RESULT, PASS_ON, *preferred, *WANTED[self.title]])) == RESULT:
                return
            if wanted and table.me.first_of([UNGUARDED]):
                x, y = table.page.locator(wanted).evaluate_all(SPOT, rng.random())
                gap, slip = rng.randint(120, 250), rng.uniform(-8, 8)
                table.page.touchscreen.tap(x, y)
                table.wait(gap)
                if twice:
                    table.page.touchscreen.tap(x + slip, y - slip)
                table.settle()
                yield [request.get("action", request["type"]) for request in table.sent if request["type"] != "echo"]
        raise AssertionError(f"the game didn't end:\n{table.page.inner_text('body')}")

    def record(self):
        return self.room.site.registry.record(game_id_in(self.device.game["ending"]["record"]))


@pytest.mark.parametrize(("title", "shared"), GAMES)
def test_double_taps_give_the_same_record_as_single_taps(visit, server, title, shared):
    single, double = (Game(visit, server.url, title, shared) for _ in range(2))
    taps = 0
    for once, twice in zip(single.taps(twice=False), double.taps(twice=True), strict=True):
        assert twice == once
        taps += 1
    assert taps >= 8
    assert double.record() == single.record() is not None


def test_without_the_guard_they_do_not(visit, server):
    single, double = (Game(visit, server.url, "Top Frog", shared=True, guarded=False) for _ in range(2))
    assert list(islice(single.taps(twice=False), 3)) != list(islice(double.taps(twice=True), 3))
