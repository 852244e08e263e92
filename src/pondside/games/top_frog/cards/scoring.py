"""The terms by which hats, lily pads and frogs with an end power score."""

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.conditions import Condition, all_hold
from pondside.games.top_frog.cards.measures import Measure
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.cards.traits import AnyFrog


@mypyc_attr(serializable=True)
class Term:
    """Points if all the conditions hold: once, or for each `group` of a measure, or by a ladder of its counts."""

    def __init__(
        self,
        points: int,
        measure: Measure | None = None,
        conditions: tuple[Condition, ...] = (),
        *,
        group: int = 1,
        limit: int = 0,
        ladder: list[int] | None = None,
        times: int = 0,
    ) -> None:
        self.points = points
        self.measure = measure
        self.conditions = conditions
        self.group = group
        self.limit = limit
        """The most that the term can add or take away; 0 for no limit."""
        self.ladder = ladder or []
        """The points for a count of 1, of 2 and so on. The last is also for any higher count."""
        self.times = times
        """2 or 3 if it multiplies the printed points that it measures, or with no measure its own card's points."""

    def multiplies_card(self) -> bool:
        return self.times > 0 and self.measure is None

    def score(self, stack: list[AnyFrog], scene: Scene) -> int:
        if not all_hold(self.conditions, stack, scene):
            return 0
        return self.points if self.measure is None else self.for_count(self.measure.of(stack, scene))

    def for_count(self, count: int) -> int:
        if len(self.ladder) > 0:
            return self.ladder[min(count, len(self.ladder)) - 1] if count > 0 else 0
        points = self.points * (count // self.group if count >= 0 else -(-count // self.group))
        return max(-self.limit, min(points, self.limit)) if self.limit else points


def total_of(terms: tuple[Term, ...], stack: list[AnyFrog], scene: Scene, printed: int = 0) -> int:
    """A card's points. The terms that multiply them come last."""
    points = printed
    for term in terms:
        if not term.multiplies_card():
            points += term.score(stack, scene)
        elif all_hold(term.conditions, stack, scene):
            points *= term.times
    return points
