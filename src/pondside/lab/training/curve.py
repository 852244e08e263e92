"""The learning curve: how the learner did in each stretch of its training."""

import csv
import io
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Update(NamedTuple):
    """One batch of games, and what was learned from it."""

    games: int
    """So far."""
    decisions: int
    entropy: float
    value_error: float
    duels: list[float]
    """The learner's share of each two-player game that it played alone against the yardstick."""
    crowds: list[float]
    """The same at larger tables, as multiples of an even share."""


class Point(NamedTuple):
    games: int
    decisions: int
    two_player_wins: float | None
    two_player_games: int
    larger_table_wins_over_par: float | None
    larger_table_games: int
    entropy: float
    value_error: float


def point(updates: Sequence[Update], before: Point | None) -> Point:
    """Sums up the updates that followed another point."""
    duels = [share for update in updates for share in update.duels]
    crowds = [share for update in updates for share in update.crowds]
    return Point(
        updates[-1].games,
        sum(update.decisions for update in updates) + (before.decisions if before else 0),
        round(fmean(duels), 4) if duels else None,
        len(duels),
        round(fmean(crowds), 4) if crowds else None,
        len(crowds),
        round(fmean(update.entropy for update in updates), 4),
        round(fmean(update.value_error for update in updates), 4),
    )


def as_csv(curve: Sequence[Point]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Point._fields, *curve])
    return text.getvalue()
