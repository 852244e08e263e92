"""The coach's reasons are true. Each claim is checked against the view, or by playing the move."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import pondside
from pondside import CHANCE
from pondside.core.chance import pick
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.tasks import Step, Task
from tests.support.pond import CARDS, Pond
from tests.support.probes import PROBES

CHECKS = {}


def claim(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


class Case:
    """A seat's move in a true state."""

    def __init__(self, state, seat, action):
        self.state, self.seat, self.action, self.game = state, seat, action, state.game
        self.view, self.cards = state.view(seat), state.config.cards
        self.own = self.view["seats"][seat]
        self.move = self.game.move(state, seat, action)
        self.space = self.own["space"] if self.move["lands_on"] is None else self.move["lands_on"]
        self.rivals = [s for n, s in enumerate(self.view["seats"]) if n != seat and s["space"] == self.own["space"]]
        self.reason = self.game.strategy().reason(state.perspective(seat), action)

    def catches(self, pile):
        return any(self.cards.actions[card].kind == "catch" and not self.cards.actions[card].bonus for card in pile)

    def subject(self):
        """The card being decided on, or else the one where the move ends."""
        return self.view["pond"][self.space]["card"] if self.own["deciding"] is None else self.own["deciding"]

    def after(self):
        state, log = self.state.clone(), []
        state.apply(self.seat, self.action, log)
        return state, [event.in_full() for event in log]

    def change(self, part):
        return self.after()[0].view(self.seat)["seats"][self.seat]["score"][part] - self.own["score"][part]

    def uses(self, card):
        """Each way to stack a card or buy a hat with it, had the seat just caught it: the score's change, by part."""
        state = self.state.clone()
        player, before = state.players[self.seat], self.own["score"]
        state.phase, state.pending, player.deciding = Phase.DECIDE, [Task(Step.SETTLE, self.seat)] * 2, card
        for action in state.legal_actions(self.seat):
            if self.game.action_name(self.seat, action) not in ("hold", "release"):
                twin = state.clone()
                twin.apply(self.seat, action)
                after = twin.view(self.seat)["seats"][self.seat]["score"]
                yield {part: after[part] - before[part] for part in after}


@claim(r"(?:goes for|try for|keeps you by|takes you to [A-E]\d and) (a coupon|[\w ]+ \(\w+ \d\))")
def _(case, name):
    return name.removeprefix("a ") == case.cards.label(case.subject())


@claim(r"(?:goes for|try for|takes you to [A-E]\d and) .*?(?: with (\d+) gnats? on it)?, which")
def _(case, gnats):
    return int(gnats or 0) == case.view["pond"][case.space]["gnats"]


@claim(r"(?:takes you to|stay on|keeps you on|alone on|rivals? on) ([A-E]\d)")
def _(case, name):
    return name == case.state.config.layout.name(case.space)


@claim(r"you are alone")
def _(case):
    return not case.rivals


@claim(r"(no|\d) rivals? on .. ha(?:s|ve) a Catch in hand")
def _(case, count):
    return int(count.replace("no", "0")) == sum(case.catches(rival["hand"]) for rival in case.rivals)


@claim(r"brings back a Catch|a Catch among them")
def _(case):
    return case.catches(case.own["discards"]) and (case.move["direction"] is None or case.move["lands_on"] is not None)


@claim(r"brings back (\d+) cards")
def _(case, count):
    return int(count) == len(case.own["discards"])


@claim(r"The edge blocks it")
def _(case):
    return case.move["direction"] is not None and case.move["lands_on"] is None


@claim(r"buys back your ([A-Z][\w ]*?)(?:,| in time)")
def _(case, name):
    return {"type": "spent", "seat": case.seat, "card": case.cards.action_named[name]} in case.after()[1]


@claim(r"fits none of your stacks|no stack for one")
def _(case):
    return not list(case.uses(case.subject()))


@claim(r"you can stack for (\d+) point")
def _(case, points):
    return {use["frogs"] for use in case.uses(case.subject())} == {int(points)}


@claim(r"a hat of up to (-?\d+) point")
def _(case, points):
    return max(use["hats"] for use in case.uses(case.subject())) == int(points)


@claim(r"would meet your lily pad's goal")
def _(case):
    return any(use["pad"] > 0 for use in case.uses(case.subject()))


@claim(r"nothing in your hand, and (\d+) point")
def _(case, points):
    return {use["frogs"] for use in case.uses(case.own["held"])} == {int(points)}


@claim(r"^It scores (\d+) point")
def _(case, points):
    return case.change("frogs") == int(points)


@claim(r"meets the goal of .*, which is worth (\d+) more")
def _(case, points):
    return case.change("pad") == int(points)


@claim(r"brings you (\d+) gnat")
def _(case, gnats):
    return case.change("gnats") == int(gnats)


@claim(r"brings you .*?\ban? ([A-Z][\w ]*) card")
def _(case, name):
    return any(event["type"] == "got" and event["card"] == case.cards.action_named[name] for event in case.after()[1])


@claim(r"(\d+) of the (\d+) frogs? left in the pond, river and deck could go on top")
def _(case, fitting, left):
    frogs, seats = case.cards.frogs, case.view["seats"]
    owned = Counter(card for seat in seats for stack in seat["stacks"] for card in stack["frogs"])
    owned.update(seat[place] for seat in seats for place in ("held", "deciding"))
    loose = [frog for n, frog in enumerate(frogs) for _ in range(case.state.config.frog_copies[n] - owned[n])]
    return (int(fitting), int(left)) == (sum(frog.fits_on(frogs[case.subject()]) for frog in loose), len(loose))


@claim(r"hat scores (-?\d+) point")
def _(case, points):
    return case.change("hats") == int(points)


@claim(r"as the last hat it ends the game")
def _(case):
    return case.after()[0].view(None)["hats"] == []


@cache
def cases():
    """Every legal move at some selections, and at every other decision, of games with a few wild moves."""
    found = []
    for seed, players in enumerate((2, 2, 4)):
        game, rng = pondside.load("top_frog", players, cards=CARDS), Random(seed)
        state, bot = game.new_state(), pondside.make_bot("normal", game, seed)
        while due := state.to_act():
            seat = rng.choice(due)
            if seat == CHANCE:
                state.apply(seat, pick(state, rng))
                continue
            legal, frozen = state.legal_actions(seat), state.clone()
            if state.phase is not Phase.SELECT or rng.random() < 0.2:
                found += [Case(frozen, seat, action) for action in legal]
            state.apply(seat, rng.choice(legal) if rng.random() < 0.1 else bot.choose(state.perspective(seat)))
    return found


@pytest.mark.parametrize("pattern", CHECKS)
def test_each_kind_of_claim_is_made_and_is_true(pattern):
    made = [(case, match) for case in cases() if (match := re.search(pattern, case.reason))]
    assert made
    assert [case.reason for case, match in made if not CHECKS[pattern](case, *match.groups())] == []


def test_every_reason_is_one_sentence_with_no_full_stop():
    assert [case.reason for case in cases() if not re.fullmatch(r"[A-Z][^.]+", case.reason)] == []


def test_a_reason_tells_nothing_of_the_others_secrets():
    rng = Random(0)
    for case in cases()[::7]:
        twin = case.state.clone()
        PROBES["top_frog"].change_secrets(twin, case.seat, rng)
        assert Case(twin, case.seat, case.action).reason == case.reason


def test_a_rest_beside_a_catch_earns_what_its_reason_says():
    pond = Pond("B1", "B1")
    pond.give(1, "Catch")
    reason = Case(pond.state, 0, pond.state.game.parse_action(0, "rest")).reason
    pond.play("rest", "catch")
    assert reason == "A Catch played on your space earns your Rest 2 gnats, and 1 rival on B1 has a Catch in hand"
    assert pond.purses() == [2, 0]
