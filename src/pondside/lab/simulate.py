"""Bots against each other, many times."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple, TypedDict

from pondside.bots.own import explained
from pondside.core.analysis import Stalemates
from pondside.core.bot import Bot
from pondside.core.errors import IllegalAction
from pondside.core.game import Game
from pondside.core.match import MAX_STEPS, Match
from pondside.core.options import Value
from pondside.lab.intervals import wilson
from pondside.lab.runner import DIED
from pondside.lab.watch import Hung, is_own, watched_bot

DIGITS: Final = 6
MAX_CAUSE: Final = 300

Status = Literal["finished", "round_limit", "step_limit", "failed"]


class Failure(TypedDict):
    game: int
    bot: int | None
    """Its place among the bots, from 0; None if no bot is known to be at fault."""
    cause: str


class _OutcomeFields(NamedTuple):
    number: int
    status: Status
    steps: int
    shares: list[float]
    """Of the win; all zeros if the game didn't end."""
    scores: list[int]
    """Empty if the game didn't end."""
    failure: Failure | None = None


class Outcome(_OutcomeFields):
    """How one game went. Its lists are in the order of the bots, not of the seats."""

    stalemates = Stalemates()
    """It is no field of the tuple, since released programs may unpack that into six."""


class BotSummary(TypedDict):
    name: str
    wins: float
    win_rate: float
    low: float
    high: float
    failures: int


class Summary(TypedDict):
    game: str
    options: dict[str, Value]
    seed: int
    games: int
    unfinished: int
    """Games that the step cap stopped. The rates leave them out."""
    round_limit: int
    """Games that the rules' own limit ended. The rules give them a winner, so the rates include them."""
    stalemates: int
    """Hands that a turn limit ended, in the games that ended."""
    turn_limit: int
    """Games whose last hand was one of those. The rates include them."""
    failed: int
    """Games in which a bot raised an exception, made an illegal move, hung or crashed. The rates leave them out."""
    first_failure: Failure | None
    bots: list[BotSummary]


class Attempt(NamedTuple):
    """A game as far as it got, with what stopped it and the bot at fault."""

    match: Match
    error: BaseException | None = None
    bot: int | None = None


class Simulation(NamedTuple):
    """One bot a seat. Each game depends only on the seed and its own number."""

    game: Game
    bots: Sequence[str]
    seed: int = 0
    max_steps: int = MAX_STEPS

    def seat(self, bot: int, number: int) -> int:
        """The bots move one seat on with each game."""
        return (bot + number) % len(self.bots)

    def seated(self, number: int) -> list[int]:
        """The bot in each seat."""
        return sorted(range(len(self.bots)), key=lambda bot: self.seat(bot, number))

    def deal(self, number: int) -> int:
        """Games with the same deal have the same shuffles. Here each game has its own."""
        return number

    def attempt(self, number: int) -> Attempt:
        """Play a game, catching whatever a bot raises."""
        match, seed, seated = Match(self.game), f"{self.seed}/{number}", self.seated(number)
        repeat_own_bots(self.bots, seed)
        bots: list[Bot] = []
        try:
            for bot in seated:
                bots.append(watched_bot(self.bots[bot], self.game, f"{seed}/bot {bot}"))
            match.play_on(bots, f"{self.seed}/{self.deal(number)}", self.max_steps)
        except (Exception, SystemExit) as error:
            seat = len(bots) if len(bots) < len(seated) else match.asked
            return Attempt(match, error, seated[seat] if seat >= 0 else None)
        return Attempt(match)

    def play(self, number: int) -> Match:
        """Play a game. What a bot raises is raised."""
        match, error, _ = self.attempt(number)
        if error is not None:
            raise error
        return match

    def outcome(self, number: int) -> Outcome:
        return self.judge(number, self.attempt(number))

    def judge(self, number: int, attempt: Attempt) -> Outcome:
        match, error, bot = attempt
        state, steps, seats = match.state, len(match.actions), [self.seat(b, number) for b in range(len(self.bots))]
        if error is not None:
            return self._failed(number, steps, bot, cause(error))
        if not state.is_over():
            return Outcome(number, "step_limit", steps, [0.0] * len(seats), [])
        analysis = self.game.analysis()
        returns, scores = state.returns(), analysis.scores(state)
        status: Status = "round_limit" if analysis.at_limit(state) else "finished"
        outcome = Outcome(number, status, steps, [returns[seat] for seat in seats], [scores[seat] for seat in seats])
        outcome.stalemates = analysis.stalemates(match.actions)
        return outcome

    def lost(self, number: int) -> Outcome:
        return self._failed(number, 0, None, DIED)

    def _failed(self, number: int, steps: int, bot: int | None, why: str) -> Outcome:
        return Outcome(number, "failed", steps, [0.0] * len(self.bots), [], Failure(game=number, bot=bot, cause=why))

    def shares(self, games: int) -> Iterator[list[float]]:
        """For each game, each bot's share of the win; all zeros if the game didn't end. Played in this process."""
        for number in range(games):
            returns = self.play(number).state.returns()
            yield [returns[self.seat(bot, number)] for bot in range(len(self.bots))]

    def summary(self, shares: Iterable[list[float] | Outcome]) -> Summary:
        """Sum up the games of `shares`, or the outcomes that a `Runner` gives."""
        statuses: Counter[Status] = Counter()
        blamed: Counter[int | None] = Counter()
        wins, first = [0.0] * len(self.bots), None
        stalemates = turn_limit = 0
        for game in shares:
            if not isinstance(game, Outcome):
                game = Outcome(0, "finished" if any(game) else "step_limit", 0, game, [])
            statuses[game.status] += 1
            stalemates += game.stalemates.hands
            turn_limit += game.stalemates.last
            wins = [total + share for total, share in zip(wins, game.shares, strict=True)]
            if game.failure is not None:
                blamed[game.failure["bot"]] += 1
                first = first or game.failure
        ended = statuses["finished"] + statuses["round_limit"]
        return Summary(
            game=self.game.name,
            options=dict(self.game.options),
            seed=self.seed,
            games=statuses.total(),
            unfinished=statuses["step_limit"],
            round_limit=statuses["round_limit"],
            stalemates=stalemates,
            turn_limit=turn_limit,
            failed=statuses["failed"],
            first_failure=first,
            bots=[_bot_summary(name, wins[bot], ended, blamed[bot]) for bot, name in enumerate(self.bots)],
        )


def repeat_own_bots(bots: Sequence[str], seed: str) -> None:
    """Users' bots often call `random`'s own functions, so a game with one seeds those too."""
    if any(map(is_own, bots)):
        random.seed(seed)


def cause(error: BaseException) -> str:
    """A bot's failure on one line."""
    if isinstance(error, Hung):
        return str(error)
    words = f"illegal move: {error}" if isinstance(error, IllegalAction) else explained(error)
    return " ".join("".join(c if c.isprintable() else " " for c in words[:MAX_CAUSE]).split())


def _bot_summary(name: str, wins: float, games: int, failures: int) -> BotSummary:
    low, high = (round(bound, DIGITS) for bound in wilson(wins, games))
    rate = round(wins / games, DIGITS) if games else 0.0
    return BotSummary(name=name, wins=round(wins, DIGITS), win_rate=rate, low=low, high=high, failures=failures)
