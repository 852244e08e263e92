"""The chance that the frogs still to come complete a stack's goals, worked out for any card set.

The model is a run of offers: each is a random frog of the deck, which the player stacks if it fits and does more good
than waiting. A table gives the outcome of doing that as well as possible, by the offers left and the frog on top.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.model import CardSet, Frog
from pondside.games.top_frog.cards.scoring import AT_LEAST, ONE, Condition
from pondside.games.top_frog.rules.pieces import total

MAX_OFFERS: Final = 16
MAX_MISSING: Final = 8
"""A goal that lacks more frogs than this is given up."""


class DrawChances:
    """In every table the top of an empty stack is `empty`, the number after the last frog's."""

    def __init__(self, cards: CardSet, copies: list[int]) -> None:
        self.frogs = cards.frogs
        self.empty = len(cards.frogs)
        self.shares = [count / total(copies) for count in copies]
        dealt = [card for card, count in enumerate(copies) if count]
        self.fitting = [[card for card in dealt if self.frogs[card].fits_on(top)] for top in self.frogs] + [dealt]
        """For each top, the frogs that can go on it."""
        self.colours = len({self.frogs[card].colour for card in dealt})
        self.room = self._room()
        """The points to come, by offers and top. Each frog counts one more than it shows, for hats and powers."""
        self.pads = [Goal(self, pad.objective) for pad in cards.pads]
        self.hats = [[Goal(self, term.conditions) for term in hat.terms] for hat in cards.hats]

    def _room(self) -> list[list[float]]:
        table = [[0.0] * (self.empty + 1)]
        for _ in range(MAX_OFFERS):
            later = table[-1]
            stacked = [frog.points + 1 + later[card] for card, frog in enumerate(self.frogs)]
            table.append([later[top] + self.offer(later[top], fit, stacked) for top, fit in enumerate(self.fitting)])
        return table

    def offer(self, waiting: float, cards: list[int], stacked: list[float]) -> float:
        """What one offer adds to the worth of waiting, if each of these cards is stacked where that is worth more."""
        gain = 0.0
        for card in cards:
            if stacked[card] > waiting:
                gain += self.shares[card] * (stacked[card] - waiting)
        return gain


class Need:
    """The chance of gaining what one condition still lacks."""

    def __init__(self, draws: DrawChances, condition: Condition) -> None:
        self.draws = draws
        self.condition = condition
        self.of_a_hat = condition.measure.of([], True) > condition.measure.of([], False)
        self._stride = 1
        """How much a frog that helps usually adds to the measure."""
        self._table: list[list[list[float]]] = []

    def chance(self, offers: int, missing: int, top: int) -> float:
        if not self._table:
            self._table = self._work_out()
        frogs, table = (missing + self._stride - 1) // self._stride, self._table[offers]
        return table[frogs][top] if frogs < len(table) else 0.0

    def _work_out(self) -> list[list[list[float]]]:
        """A frog helps if it raises the measure of a stack that has only the top frog."""
        draws, measure = self.draws, self.condition.measure
        helping, idle, raised, helpers = [], [], 0, 0
        for top, cards in enumerate(draws.fitting):
            below = draws.frogs[top : top + 1]
            before = measure.of(below, False)
            rises = [max(0, measure.of([*below, draws.frogs[card]], False) - before) for card in cards]
            helping.append([card for n, card in enumerate(cards) if rises[n]])
            idle.append([card for n, card in enumerate(cards) if not rises[n]])
            raised, helpers = raised + total(rises), helpers + len(helping[-1])
        self._stride = max(1, round(raised / max(1, helpers)))
        tops, most = range(draws.empty + 1), min(self.condition.amount or MAX_MISSING, MAX_MISSING)
        table = [[[float(missing == 0)] * len(tops) for missing in range(most + 1)]]
        for _ in range(MAX_OFFERS):
            later, now = table[-1], [table[-1][0]]
            for missing in range(1, most + 1):
                same, nearer, fresh = later[missing], later[missing - 1], self._fresh(missing)
                now.append(
                    [
                        same[top]
                        + fresh * draws.offer(same[top], helping[top], nearer)
                        + draws.offer(same[top], idle[top], same)
                        for top in tops
                    ]
                )
            table.append(now)
        return table

    def _fresh(self, missing: int) -> float:
        """The chance that a colour other than the top frog's is new to the stack."""
        had = self.condition.amount - missing
        if self.condition.measure.form != "colour" or had < 2:
            return 1.0
        return max(0, self.draws.colours - had) / max(1, self.draws.colours - 1)


class Goal:
    """A lily pad's objective, or the conditions of a hat's term."""

    def __init__(self, draws: DrawChances, conditions: Sequence[Condition]) -> None:
        self.needs = [Need(draws, condition) for whole in conditions for condition in _parts(whole)]

    def chance(self, stack: list[Frog], top: int, offers: int, hat: float) -> float:
        """The chance that the goal is met in the end. `hat` is the chance that the stack has or gets a hat."""
        chance = 1.0
        for need in self.needs:
            missing = need.condition.shortfall(stack, hat == 1.0)
            if missing < 0:
                return 0.0
            if missing:
                chance *= hat if need.of_a_hat else need.chance(offers, missing, top)
        return chance


def _parts(condition: Condition) -> list[Condition]:
    """Split a set of colours into one condition for each colour, since no single frog makes a set."""
    if condition.measure.form != "set of COLOURS" or condition.form not in (AT_LEAST, ONE):
        return [condition]
    return [Condition(AT_LEAST, condition.amount, Measure("FROGS", colour)) for colour in condition.measure.others]


@lru_cache(maxsize=16)
def draw_chances_for(cards: CardSet, copies: tuple[int, ...]) -> DrawChances:
    return DrawChances(cards, list(copies))
