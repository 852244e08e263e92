"""A balance report's figures."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from pondside.core.analysis import PowerUse
from pondside.core.options import Value
from pondside.lab.balance.contrast import Contrast, ContrastFigures
from pondside.lab.balance.effects import TRIAL_COLUMNS, CardFigures, card_figures
from pondside.lab.balance.families import Families, FamilyFigures, family_figures
from pondside.lab.balance.job import BalanceJob, Sample, TwoJobs
from pondside.lab.balance.pairs import PairFigures, PairTally
from pondside.lab.balance.powers import PowerFigures, power_figures
from pondside.lab.balance.tally import Tally
from pondside.lab.intervals import Estimate, share, standard_errors


@dataclass
class Spread:
    """Of a whole number."""

    mean: float
    median: int
    low: int
    high: int
    """Eight games in ten lie from `low` to `high`."""
    games: dict[int, int]


@dataclass
class CountFigures:
    players: int
    games: int
    seats: list[Estimate]
    """Each one's share of the wins, with intervals that hold for every seat in the report at once."""
    length: Spread
    endings: dict[str, float]
    at_limit: Estimate
    level: Estimate
    """Games whose two best scores were equal."""
    shared: Estimate
    margin: Spread
    """Between the two best scores."""
    scores: dict[str, float]
    """The averages of the best, the mean and the worst."""
    sources: dict[str, float]
    comebacks: Estimate | None
    """None for a game whose analysis knows no standings."""
    skill: dict[str, Estimate]
    """The share that one of the job's bots wins among rivals of each level."""


@dataclass
class Figures:
    game: str
    options: dict[str, Value]
    bot: str
    seed: int
    games: int
    """The ordinary games that ended."""
    unfinished: int
    failed: int
    first_failure: str | None
    counts: list[CountFigures]
    cards: list[CardFigures]
    families: list[FamilyFigures]
    powers: list[PowerFigures]
    pairs: PairFigures | None
    """None for a game without cards to judge."""
    contrast: ContrastFigures | None = None


def figures(job: BalanceJob, samples: Iterable[Sample]) -> Figures:
    cards = job.cards()
    tally, families = Tally(len(cards)), Families(cards)
    family_trials, pairs = np.zeros((len(families.cards), TRIAL_COLUMNS)), PairTally(len(families.cards))
    powers: PowerUse = Counter()
    for sample in samples:
        tally.add(sample)
        if sample.cards:
            powers.update(sample.cards.powers)
            family_trials += sample.cards.family_trials
            pairs.add(sample.cards.family_lots)
    counts, singly = tally.counts(), card_figures(cards, tally.usage, tally.trials)
    return Figures(
        game=job.games[0].name,
        options=dict(job.games[0].options),
        bot=job.bot,
        seed=job.seed,
        games=tally.games("ended"),
        unfinished=tally.games("unfinished"),
        failed=tally.games("failed"),
        first_failure=tally.first_failure,
        counts=[count_figures(tally, players, standard_errors(sum(counts))) for players in counts],
        cards=singly,
        families=family_figures(families, families.usage(tally.usage), family_trials, singly),
        powers=power_figures(job.powers(), powers),
        pairs=pairs.figures(families.cards, family_trials) if cards else None,
    )


def contrasted(jobs: TwoJobs, samples: Iterable[tuple[Sample, Sample]]) -> Figures:
    """The first job's figures, and where the second job's bot disagrees with them."""
    contrast = Contrast(jobs.first, jobs.second.bot)
    found = figures(jobs.first, contrast.watching(samples))
    found.contrast = contrast.figures()
    return found


def count_figures(tally: Tally, players: int, seat_z: float) -> CountFigures:
    games, skill_wins = tally.of(players, "games"), tally.of(players, "skill wins")
    ended = games["ended"]
    return CountFigures(
        players=players,
        games=round(ended),
        seats=[share(wins, ended, seat_z) for wins in tally.of(players, "seat").values()],
        length=_spread(tally.of(players, "length")),
        endings=_shares(tally.of(players, "ending")),
        at_limit=share(games["at limit"], ended),
        level=share(games["level"], ended),
        shared=share(games["shared"], ended),
        margin=_spread(tally.of(players, "margin")),
        scores={which: total / ended for which, total in tally.of(players, "score").items()},
        sources=_shares(tally.of(players, "source")),
        comebacks=share(games["comeback"], ended) if "comeback" in games else None,
        skill={rival: share(skill_wins[rival], met) for rival, met in tally.of(players, "skill games").items()},
    )


def _shares(amounts: Mapping[str, float]) -> dict[str, float]:
    """A source with a negative total, as hats can have, is given no share."""
    gains = {name: amount for name, amount in amounts.items() if amount > 0}
    return {name: amount / sum(gains.values()) for name, amount in gains.items()}


def _spread(games: Mapping[int, float]) -> Spread:
    total, upto = sum(games.values()), list(zip(games, accumulate(games.values()), strict=True))
    median, low, high = (next(value for value, seen in upto if seen >= part * total) for part in (0.5, 0.1, 0.9))
    mean = sum(value * count for value, count in games.items()) / total
    return Spread(mean, median, low, high, {value: round(count) for value, count in games.items()})
