"""The chance that the frogs still to come complete a stack's goals, worked out for any card set.

The model is a run of offers: each is a random frog of the deck, which the player stacks if it fits and does more good
than waiting. A table gives the outcome of doing that as well as possible, by the offers left and the frog on top.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from pondside.games.top_frog.cards.conditions import AT_LEAST, ONE, Condition
from pondside.games.top_frog.cards.measures import ABOVE, ALL, GNAT, HERE, OF_A_PLAYER, SET, Measure
from pondside.games.top_frog.cards.model import CardSet, Frog, looks_around
from pondside.games.top_frog.cards.scene import BARE, Scene
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.rules.pieces import total

MAX_OFFERS: Final = 16
MAX_MISSING: Final = 8
"""A goal that lacks more frogs than this is given up."""
MAX_GROWTH: Final = 24
"""How many more groups of a measure are reckoned with."""
KEEPS_LEAD: Final = 0.7
TAKES_LEAD: Final = 0.4
"""The chance that a lead over the rivals lasts, and the share that is left of the chance to catch up with them."""
USUAL_COUNT: Final = 2
"""How much of a measure a card is taken to find, where nothing is known of its stack."""


def usual_points(terms: tuple[Term, ...], printed: int = 0) -> float:
    """What a card is likely to score, where nothing is known of its stack. Conditions hold half of the time."""
    points = float(printed)
    for term in terms:
        if term.multiplies_card():
            full = points * (term.times - 1)
        else:
            full = float(term.points if term.measure is None else term.for_count(USUAL_COUNT * term.group))
        points += full / 2 if term.conditions else full
    return points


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
        self.worth = [usual_points(frog.power.terms, frog.points) for frog in self.frogs]
        """What each frog is likely to score."""
        self.tables: dict[tuple[object, int], list[list[list[float]]]] = {}
        """The needs' tables, which those that ask for the same can share."""
        self.room = self._room()
        """The points to come, by offers and top. Each frog counts one more than it shows, for hats and powers."""
        self.pads = [Prospects(self, pad.terms) for pad in cards.pads]
        self.hats = [Prospects(self, hat.terms) for hat in cards.hats]
        self.endings = [Prospects(self, frog.power.terms) for frog in cards.frogs]
        self.pad_points = 0.0
        """What all the kinds of lily pad give together, if their goals are met."""
        for pad in cards.pads:
            self.pad_points += usual_points(pad.terms) if pad.goal is None else pad.goal.points

    def _room(self) -> list[list[float]]:
        table = [[0.0] * (self.empty + 1)]
        for _ in range(MAX_OFFERS):
            later = table[-1]
            stacked = [worth + 1 + later[card] for card, worth in enumerate(self.worth)]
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
        measure = condition.measure
        self.measure = measure.moved(HERE)
        self.of_a_hat = measure.form == "hat" and measure.is_here
        self.drifts = measure.where not in (HERE, ALL, ABOVE) or measure.form in OF_A_PLAYER or measure.form == "hat"
        """Whether it changes as the game goes on, and not by the frogs that go on this stack."""
        self.most = min(condition.amount or MAX_MISSING, MAX_MISSING)
        self.options = [Goal(draws, [option]) for option in condition.options]
        self._stride = 1
        """How much a frog that helps usually adds to the measure."""
        self._table: list[list[list[float]]] = []

    def met(self, stack: list[Frog], scene: Scene, top: int, offers: int, hat: float) -> float:
        """The chance that the condition holds in the end."""
        if self.options:
            fails = 1.0
            for option in self.options:
                fails *= 1 - option.chance(stack, scene, top, offers, hat)
            return 1 - fails
        missing, contested = self.condition.shortfall(stack, scene), self.condition.against_rivals
        if missing == 0:
            return KEEPS_LEAD if contested and offers else 1.0
        if self.of_a_hat:
            return hat if missing > 0 else 0.0
        if missing > 0 and not self.drifts:
            chance = self._by_stacking(offers, missing, top)
        elif contested or self.measure.form == GNAT or missing > 0:
            chance = float((offers / (offers + (1 if self.measure.form == GNAT else 4))) ** abs(missing))
        else:
            chance = 0.0
        return chance * TAKES_LEAD if contested else chance

    def _by_stacking(self, offers: int, missing: int, top: int) -> float:
        if not self._table:
            self._table = self._work_out()
        frogs, table = (missing + self._stride - 1) // self._stride, self._table[offers]
        return table[frogs][top] if frogs < len(table) else 0.0

    def _work_out(self) -> list[list[list[float]]]:
        """A frog helps if it raises the measure of a stack that has only the top frog."""
        draws, measure = self.draws, self.measure
        helping, idle, raised, helpers = [], [], 0, 0
        for top, cards in enumerate(draws.fitting):
            below = draws.frogs[top : top + 1]
            before = measure.of(below, BARE)
            rises = [max(0, measure.of([*below, draws.frogs[card]], BARE) - before) for card in cards]
            helping.append([card for n, card in enumerate(cards) if rises[n]])
            idle.append([card for n, card in enumerate(cards) if not rises[n]])
            raised, helpers = raised + total(rises), helpers + len(helping[-1])
        self._stride = max(1, round(raised / max(1, helpers)))
        key = (measure.key(), self.condition.amount if measure.form == "colour" else self.most)
        if key in draws.tables:
            return draws.tables[key]
        tops, most = range(draws.empty + 1), self.most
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
        draws.tables[key] = table
        return table

    def _fresh(self, missing: int) -> float:
        """The chance that a colour other than the top frog's is new to the stack."""
        had = self.condition.amount - missing
        if self.condition.measure.form != "colour" or had < 2:
            return 1.0
        return max(0, self.draws.colours - had) / max(1, self.draws.colours - 1)


class Goal:
    """Conditions that must all hold."""

    def __init__(self, draws: DrawChances, conditions: Sequence[Condition]) -> None:
        self.needs = [Need(draws, condition) for whole in conditions for condition in _parts(whole)]

    def chance(self, stack: list[Frog], scene: Scene, top: int, offers: int, hat: float) -> float:
        """The chance that the goal is met in the end. `hat` is the chance that the stack has or gets a hat."""
        chance = 1.0
        for need in self.needs:
            chance *= need.met(stack, scene, top, offers, hat)
            if chance == 0.0:
                break
        return chance


class Prospects:
    """What the terms of one card may come to."""

    def __init__(self, draws: DrawChances, terms: tuple[Term, ...]) -> None:
        self.draws = draws
        self.terms = terms
        self.looks_around = looks_around(terms)
        self.goals = [Goal(draws, term.conditions) for term in terms]
        self._counts: dict[tuple[int, int], Goal] = {}

    def expected(self, stack: list[Frog], scene: Scene, top: int, offers: int, hat: float, printed: int) -> float:
        """The card's points in the end, for a player who builds towards them."""
        points = float(printed)
        for number, term in enumerate(self.terms):
            chance = self.goals[number].chance(stack, scene, top, offers, hat)
            if term.multiplies_card():
                points += chance * points * (term.times - 1)
            elif term.measure is not None:
                points += chance * self._counted(number, term.measure, stack, scene, top, offers, hat)
            else:  # a penalty that isn't due yet can mostly be avoided
                points += chance * term.points if term.points > 0 else term.score(stack, scene)
        return points

    def _counted(
        self, number: int, measure: Measure, stack: list[Frog], scene: Scene, top: int, offers: int, hat: float
    ) -> float:
        """What a term gives now, and each further group's gain by the chance of reaching it."""
        term, count = self.terms[number], measure.of(stack, scene)
        best = term.for_count(count)
        points, groups = float(best), max(0, count) // term.group
        for more in range(1, MAX_GROWTH + 1):
            count = (groups + more) * term.group
            if term.for_count(count) > best:
                if (number, count) not in self._counts:
                    self._counts[number, count] = Goal(self.draws, [Condition(AT_LEAST, count, measure)])
                chance = self._counts[number, count].chance(stack, scene, top, offers, hat)
                points, best = points + chance * (term.for_count(count) - best), term.for_count(count)
                if chance < 0.02:
                    break
        return points


def _parts(condition: Condition) -> list[Condition]:
    """Split a set of colours into one condition for each colour, since no single frog makes a set."""
    if condition.measure.form != SET or condition.form not in (AT_LEAST, ONE):
        return [condition]
    colours, where = condition.measure.others, condition.measure.where
    return [Condition(AT_LEAST, condition.amount, Measure("FROGS", colour, where=where)) for colour in colours]


@lru_cache(maxsize=16)
def draw_chances_for(cards: CardSet, copies: tuple[int, ...]) -> DrawChances:
    return DrawChances(cards, list(copies))
