"""Hints and reviews. Like a bot, the coach sees only what the seat knows at the time."""

from collections.abc import Callable, Iterator
from math import ceil
from random import Random
from typing import Final, NamedTuple, TypedDict

from pondside.bots.search import Appraisal, Hurry, appraise
from pondside.core.match import Match
from pondside.core.options import whole_number
from pondside.core.perspective import Perspective
from pondside.i18n import Words

TABLE_LEVEL: Final = "master"
"""Whose search gives the hints and reviews that people ask for."""
SHOWN: Final = 3
"""How many moves a hint gives, and how many mistakes a review."""
CLOSE: Final = 2.0
"""A hint calls a move about as good as the best if it is within this many standard errors of it."""
SURE: Final = 3.0
"""By how many standard errors a move must lose, when it is tried again, to be a mistake."""
TRIFLE: Final = 0.005
"""A smaller loss of winning chance is never called a difference, however sure it is."""
SUSPECTS: Final = 8
FIRST_TRIALS: Final = 0.65
"""The share of a review's time that goes to trying every move once."""
MOST_JUDGED: Final = 300
"""In a longer game the review judges evenly spaced moves."""
FEWEST_WORLDS: Final = 30
"""With fewer worlds, the standard error is too uncertain to call a move a mistake."""


class Advice(TypedDict):
    action: str
    chance: float
    """The chance of winning the whole game."""
    reason: Words
    close: bool
    """Whether it can't be told from the best move. True of that move too."""


class Point(TypedDict):
    step: int
    """How many of the record's actions had been made."""
    chance: float


class Mistake(TypedDict):
    step: int
    """How many of the record's actions came before it."""
    played: str
    better: str
    played_chance: float
    better_chance: float
    reason: Words
    """For the better move."""


class Review(TypedDict):
    seat: int
    points: list[Point]
    """The winning chance with each of the seat's moves as it knew things then, and last the result."""
    choices: int
    """How many of the moves that were judged had an alternative."""
    mistakes: list[Mistake]
    """The costliest first."""


class _Turn(NamedTuple):
    step: int
    seen: Perspective
    played: int


class _Verdict(NamedTuple):
    turn: _Turn
    best: Appraisal
    played: Appraisal

    def cost(self) -> float:
        return _rounded(self.best.chance) - _rounded(self.played.chance)


def hint(
    seen: Perspective,
    seed: int | str | None = None,
    iterations: int | None = None,
    hurry: Hurry | None = None,
    level: str = "expert",
) -> list[Advice]:
    """The best few moves of a seat that is due, best first, by the search of the `expert` or of the `master`."""
    few = seen.legal_actions if len(seen.legal_actions) <= SHOWN else None
    ranking = appraise(seen, Random(seed), iterations, few, hurry, level)
    return [
        Advice(
            action=seen.game.action_name(seen.seat, move.action),
            chance=_rounded(move.chance),
            reason=seen.game.strategy().reason(seen, move.action),
            close=not _trails(move, ranking[0], CLOSE),
        )
        for move in ranking[:SHOWN]
    ]


def review(
    match: Match,
    seat: int,
    seed: int | str = 0,
    iterations: int | None = None,
    spent: Callable[[], float] = lambda: 0.0,
    level: str = "expert",
) -> Review:
    """How a seat's chances went, and its costliest decisions.

    Among many noisy judgements, some look bad by luck alone. So the worst are tried again in fresh worlds, and only
    that second trial counts. Where time is limited, `spent` says what share of it has gone.
    """
    whole_number("seat", seat, 0, match.game.players - 1)
    turns = list(_turns(match, seat))
    first = [
        _judge(turn, level, Random(f"{seed}/{turn.step}"), iterations, _until(spent, FIRST_TRIALS * done / len(turns)))
        for done, turn in enumerate(turns, 1)
    ]
    points = [Point(step=verdict.turn.step, chance=_rounded(verdict.played.chance)) for verdict in first]
    if match.state.is_over():
        points.append(Point(step=len(match.actions), chance=_rounded(match.state.returns()[seat])))
    suspects = _costliest([verdict for verdict in first if verdict.cost() > TRIFLE], SUSPECTS)
    second = [
        _judge(
            turn,
            level,
            Random(f"{seed}/{turn.step}/again"),
            max(3 * best.worlds, 2 * FEWEST_WORLDS),
            _until(spent, FIRST_TRIALS + (1 - FIRST_TRIALS) * done / len(suspects)),
        )
        for done, (turn, best, _) in enumerate(suspects, 1)
    ]
    sure = [verdict for verdict in second if _trails(verdict.played, verdict.best, SURE)]
    return Review(
        seat=seat,
        points=points,
        choices=sum(len(turn.seen.legal_actions) > 1 for turn in turns),
        mistakes=[_mistake(*verdict) for verdict in _costliest(sure, SHOWN)],
    )


def _until(spent: Callable[[], float], share: float) -> Hurry:
    return lambda: spent() >= share


def _costliest(verdicts: list[_Verdict], count: int) -> list[_Verdict]:
    return sorted(verdicts, key=_Verdict.cost, reverse=True)[:count]


def _turns(match: Match, seat: int) -> Iterator[_Turn]:
    steps = [step for step, (actor, _) in enumerate(match.actions) if actor == seat]
    judged = set(steps[:: ceil(len(steps) / MOST_JUDGED) or 1])
    state = match.game.new_state()
    for step, (actor, action) in enumerate(match.actions):
        if step in judged:
            yield _Turn(step, state.perspective(seat), action)
        state.apply_unchecked(actor, action)


def _judge(turn: _Turn, level: str, rng: Random, iterations: int | None, hurry: Hurry) -> _Verdict:
    ranking = appraise(turn.seen, rng, iterations, [turn.played], hurry, level)
    return _Verdict(turn, ranking[0], next(move for move in ranking if move.action == turn.played))


def _trails(move: Appraisal, best: Appraisal, errors: float) -> bool:
    return move.worlds >= FEWEST_WORLDS and best.chance - move.chance > max(TRIFLE, errors * move.error)


def _mistake(turn: _Turn, best: Appraisal, played: Appraisal) -> Mistake:
    game, seat = turn.seen.game, turn.seen.seat
    return Mistake(
        step=turn.step,
        played=game.action_name(seat, played.action),
        better=game.action_name(seat, best.action),
        played_chance=_rounded(played.chance),
        better_chance=_rounded(best.chance),
        reason=game.strategy().reason(turn.seen, best.action),
    )


def _rounded(chance: float) -> float:
    return round(chance, 4)
