"""Bots against each other, many times."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, TypedDict

from pondside.bots import make_bot
from pondside.core.game import Game
from pondside.core.match import MAX_STEPS, Match, play
from pondside.core.options import Value
from pondside.lab.intervals import wilson

DIGITS: Final = 6


class BotSummary(TypedDict):
    name: str
    wins: float
    win_rate: float
    low: float
    high: float


class Summary(TypedDict):
    game: str
    options: dict[str, Value]
    seed: int
    games: int
    unfinished: int
    """Games that the step cap stopped. The rates leave them out."""
    bots: list[BotSummary]


class Simulation(NamedTuple):
    """One bot a seat. Each game depends only on the seed and its own number."""

    game: Game
    bots: Sequence[str]
    seed: int = 0
    max_steps: int = MAX_STEPS

    def seat(self, bot: int, number: int) -> int:
        """The bots move one seat on with each game."""
        return (bot + number) % len(self.bots)

    def play(self, number: int) -> Match:
        seated = sorted(range(len(self.bots)), key=lambda bot: self.seat(bot, number))
        bots = [make_bot(self.bots[bot], self.game, f"{self.seed}/{number}/bot {bot}") for bot in seated]
        return play(self.game, bots, f"{self.seed}/{number}", self.max_steps)

    def shares(self, games: int) -> Iterator[list[float]]:
        """For each game, each bot's share of the win; all zeros if the game didn't end."""
        for number in range(games):
            returns = self.play(number).state.returns()
            yield [returns[self.seat(bot, number)] for bot in range(len(self.bots))]

    def summary(self, shares: Iterable[list[float]]) -> Summary:
        games, finished, wins = 0, 0, [0.0] * len(self.bots)
        for row in shares:
            games += 1
            finished += any(row)
            wins = [total + share for total, share in zip(wins, row, strict=True)]
        return Summary(
            game=self.game.name,
            options=dict(self.game.options),
            seed=self.seed,
            games=games,
            unfinished=games - finished,
            bots=[_bot_summary(name, won, finished) for name, won in zip(self.bots, wins, strict=True)],
        )


def _bot_summary(name: str, wins: float, games: int) -> BotSummary:
    low, high = (round(bound, DIGITS) for bound in wilson(wins, games))
    rate = round(wins / games, DIGITS) if games else 0.0
    return BotSummary(name=name, wins=round(wins, DIGITS), win_rate=rate, low=low, high=high)
