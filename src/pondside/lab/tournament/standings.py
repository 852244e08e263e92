"""A tournament's games summed up: the ratings and the cross-table."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from pondside.core.options import Value
from pondside.lab.intervals import Estimate
from pondside.lab.simulate import DIGITS, Failure, Outcome
from pondside.lab.tournament.ratings import Deal, Ratings
from pondside.lab.tournament.schedule import Tournament


class Rated(TypedDict):
    rating: float
    low: float
    high: float


class Standing(Rated):
    name: str
    games: int
    """A game counts once for each seat that the bot had in it."""
    wins: float
    forfeits: int
    lead: Rated | None
    """Over the next bot."""
    against: dict[str, float | None]
    """Its share of the wins that it and another bot had between them, seat for seat, in the games with both."""


class Standings(TypedDict):
    game: str
    players: int
    options: dict[str, Value]
    seed: int
    games: int
    deals: int
    left_out: int
    """Games that the step cap stopped, or that failed through no known bot's fault."""
    first_failure: Failure | None
    bots: list[Standing]
    """Best first."""
    unrated: list[str]
    """The bots that were in no game that counts."""


def distinct(names: Sequence[str]) -> list[str]:
    """A bot may enter twice.

    >>> distinct(["easy", "normal", "easy"])
    ['easy', 'normal', 'easy (2)']
    """
    times = [names[: place + 1].count(name) for place, name in enumerate(names)]
    return [name if time == 1 else f"{name} ({time})" for name, time in zip(names, times, strict=True)]


class Tally:
    """Keeps each different result of a deal once, so a long tournament needs no more memory than a short one."""

    def __init__(self, tournament: Tournament, outcomes: Iterable[Outcome]) -> None:
        self._tournament = tournament
        self._deals = Counter[Deal]()
        self._forfeits = Counter[int]()
        self._games = self._left_out = 0
        self._first_failure: Failure | None = None
        for deal, games in groupby(outcomes, lambda outcome: outcome.number // tournament.game.players):
            lineup = tournament.lineup(deal)
            shares = [self._shares(lineup, outcome) for outcome in games]
            wins = [round(sum(seat), 9) for seat in zip(*shares, strict=True)]
            if any(wins):
                self._deals[Deal(*zip(*sorted(zip(lineup, wins, strict=True)), strict=True))] += 1

    def _shares(self, lineup: list[int], outcome: Outcome) -> list[float]:
        """A bot that fails loses, and the others share the win. If the game were left out, failing could pay."""
        shares, failure = outcome.shares, outcome.failure
        if failure is not None and failure["bot"] is not None:
            blamed = lineup[failure["bot"]]
            self._forfeits[blamed] += 1
            shares = [(bot != blamed) / (len(lineup) - lineup.count(blamed)) for bot in lineup]
            failure = Failure(game=failure["game"], bot=blamed, cause=failure["cause"])
        self._first_failure = self._first_failure or failure
        self._games += 1
        self._left_out += not any(shares)
        return shares

    def standings(self) -> Standings:
        tournament, names = self._tournament, distinct(self._tournament.bots)
        played = sorted({bot for deal in self._deals for bot in deal.bots})
        return Standings(
            game=tournament.game.name,
            players=tournament.game.players,
            options=dict(tournament.game.options),
            seed=tournament.seed,
            games=self._games,
            deals=self._deals.total(),
            left_out=self._left_out,
            first_failure=self._first_failure,
            bots=self._ranked(played, names) if played else [],
            unrated=[name for bot, name in enumerate(names) if bot not in played],
        )

    def _ranked(self, played: list[int], names: list[str]) -> list[Standing]:
        deals = {Deal(tuple(map(played.index, deal.bots)), deal.wins): times for deal, times in self._deals.items()}
        ratings, (games, wins, versus) = Ratings(len(played), deals), _totals(deals)
        order = sorted(range(len(played)), key=lambda bot: -round(ratings.of(bot).value, DIGITS))

        def share(bot: int, other: int) -> float | None:
            both = versus.get((bot, other), 0) + versus.get((other, bot), 0)
            return round(versus[bot, other] / both, DIGITS) if both else None

        return [
            {
                "name": names[played[bot]],
                **_rated(ratings.of(bot)),
                "games": games[bot],
                "wins": round(wins[bot], DIGITS),
                "forfeits": self._forfeits[played[bot]],
                "lead": None if following is None else _rated(ratings.lead(bot, following)),
                "against": {names[played[other]]: share(bot, other) for other in order if other != bot},
            }
            for bot, following in zip(order, [*order[1:], None], strict=True)
        ]


def _totals(deals: Mapping[Deal, int]) -> tuple[Counter[int], dict[int, float], dict[tuple[int, int], float]]:
    """Each bot's games and wins, and its wins per seat in the games that it shared with each bot."""
    games, wins, versus = Counter[int](), dict[int, float](), dict[tuple[int, int], float]()
    for deal, times in deals.items():
        for bot, won in zip(deal.bots, deal.wins, strict=True):
            games[bot] += times * round(sum(deal.wins))
            wins[bot] = wins.get(bot, 0) + times * won
            for other in set(deal.bots):
                versus[bot, other] = versus.get((bot, other), 0) + times * won / deal.bots.count(bot)
    return games, wins, versus


def _rated(estimate: Estimate) -> Rated:
    rating, low, high = (round(figure, 1) + 0 for figure in estimate)
    return Rated(rating=rating, low=low, high=high)
