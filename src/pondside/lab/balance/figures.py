"""A balance report's figures."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

from pondside.core.options import Value
from pondside.lab.balance.effects import CardFigures, card_figures
from pondside.lab.balance.job import BalanceJob, Sample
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


def figures(job: BalanceJob, samples: Iterable[Sample]) -> Figures:
    cards = job.cards()
    tally = Tally(len(cards))
    for sample in samples:
        tally.add(sample)
    counts = tally.counts()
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
        cards=card_figures(cards, tally.usage, tally.trials),
    )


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
