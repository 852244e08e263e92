"""How strong the bots are: the tables of docs/bots.md.

Each deal is played once from every seat, so that its luck mostly cancels. Words on the command line choose the rows
that have them all, as in `ladder.py totton expert`.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import fmean, variance
from typing import Any, Final, NamedTuple

import pondside
from harness.yardsticks import Peeker
from pondside import cardsets
from pondside.bots.own import explained
from pondside.core.bot import Bot
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.perspective import Perspective
from pondside.games.top_frog.cards.invented import invented
from pondside.lab.intervals import wilson
from pondside.lab.runner import Runner

SEED: Final = 20_000
"""No tuning or training has used it."""
MARSH: Final = Path(__file__).parents[1] / "examples" / "marsh.csv"
DEALS_A_SET: Final = 10
"""After so many deals, the game `invented` takes a new card set."""

GAMES: Final[dict[str, tuple[str, Mapping[str, Any]]]] = {
    "king_toad": ("king_toad", {}),
    "toad": ("toad", {}),
    "totton": ("toad", {"preset": "totton"}),
    "top_frog": ("top_frog", {}),
    "marsh": ("top_frog", {}),
    "masquerade": ("top_frog", {"cards": "masquerade"}),
    "invented": ("top_frog", {}),
}
YARDSTICKS: Final = {
    "greedy": "harness.greedy:Greedy",
    "swapper": "harness.greedy:Swapper",
    "rester": "harness.yardsticks:Rester",
}
PEEKER: Final = "peeker"
OUTSIDERS: Final = {"ismcts_1000": 1000}
"""How many simulations each gets for a choice."""

DEALS: Final = {
    ("normal", "random", 2): {"king_toad": 115, "toad": 220, "totton": 115, "top_frog": 500},
    ("normal", "easy", 2): {"king_toad": 115, "toad": 220, "totton": 115, "top_frog": 500},
    ("easy", "random", 2): {"king_toad": 45, "toad": 90, "totton": 45, "top_frog": 250},
    ("expert", "normal", 2): {"king_toad": 90, "toad": 700, "totton": 140, "top_frog": 40},
    ("expert", "normal", 4): {"king_toad": 45, "toad": 100, "totton": 40, "top_frog": 10},
    ("normal", "greedy", 2): {"toad": 220, "totton": 115},
    ("expert", "greedy", 2): {"toad": 25, "totton": 15},
    ("normal", "swapper", 2): {"toad": 445, "totton": 230},
    ("expert", "swapper", 2): {"toad": 65, "totton": 35},
    ("master:0", "normal", 2): dict.fromkeys(GAMES, 320),
    ("master:0", "normal", 4): dict.fromkeys(GAMES, 160),
    ("rester", "master:0", 2): {"top_frog": 320},
    ("rester", "master:0", 4): {"top_frog": 160},
    ("master:0", "expert", 2): dict.fromkeys(["king_toad", "toad", "totton", "top_frog"], 320),
    ("master", "expert", 2): dict.fromkeys(["king_toad", "toad", "totton", "top_frog"], 320),
    ("master", "expert", 4): dict.fromkeys(["king_toad", "toad", "totton", "top_frog"], 160),
    ("master:40", "expert:25", 2): {"top_frog": 200},
    ("master:40", "expert:25", 4): {"top_frog": 50},
    ("expert:8000", "expert", 2): {"king_toad": 320},
    ("expert:4000", "expert", 2): {"toad": 320},
    (PEEKER, "expert", 2): {"king_toad": 320, "toad": 320},
    ("master", "ismcts_1000", 2): dict.fromkeys(["king_toad", "toad", "top_frog"], 50),
}
"""For each bot, rival and number of players: how many deals of each game a full measurement has."""


class Deal(NamedTuple):
    share: float
    """The bot's mean share of the wins."""
    seconds: float
    """The CPU time that the bot took, in all the seats."""
    rival_seconds: float
    """The same for one of its rivals."""


class _Timed(Bot):
    def __init__(self, bot: Bot) -> None:
        self._bot, self.seconds = bot, 0.0

    def choose(self, seen: Perspective) -> int:
        start = time.process_time()
        action = self._bot.choose(seen)
        self.seconds += time.process_time() - start
        return action


class Row(NamedTuple):
    """One bot against `players` - 1 of another. As a `Runner`'s job, its numbered games are whole deals."""

    game: str
    bot: str
    rival: str
    deals: int
    players: int = 2
    seed: int = SEED

    def words(self) -> set[str]:
        return {self.game, self.bot, self.rival, f"{self.bot}-{self.rival}", f"{self.players}p"}

    def outcome(self, number: int) -> Deal | str:
        """One deal from every seat, or what went wrong."""
        card_set = f"ladder {self.seed}/{number // DEALS_A_SET}" if self.game == "invented" else ""
        game, seed = _game(self.game, self.players, card_set), f"{self.seed}/{number}"
        shares, seconds, rival_seconds = [], 0.0, 0.0
        for place in range(self.players):
            match, names = Match(game), [self.bot if each == place else self.rival for each in range(self.players)]
            try:
                bots = [_Timed(_bot(name, match, f"{seed}/bot {each}")) for each, name in enumerate(names)]
                match.play_on([bots[(seat - number) % self.players] for seat in range(self.players)], seed)
            except Exception as error:
                return f"deal {number}: {explained(error)}"
            if not match.state.is_over():
                return f"deal {number} reached the step cap"
            shares.append(match.state.returns()[(place + number) % self.players])
            seconds += bots.pop(place).seconds
            rival_seconds += fmean(bot.seconds for bot in bots)
        return Deal(fmean(shares), seconds, rival_seconds)

    def lost(self, number: int) -> Deal | str:
        return f"deal {number} killed its worker"


@lru_cache(maxsize=4)
def _game(label: str, players: int, card_set: str) -> Game:
    name, options = GAMES[label]
    if label == "marsh":
        options = {"cards": cardsets.check(MARSH).rows}
    elif card_set:
        options = {"cards": invented(Random(card_set), players)}
    return pondside.load(name, players, **options)


def _bot(name: str, match: Match, seed: str) -> Bot:
    if name == PEEKER:
        return Peeker(match, Random(seed))
    return pondside.make_bot(YARDSTICKS.get(name, name), match.game, seed)


def rows() -> Iterator[Row]:
    for game in GAMES:
        for (bot, rival, players), deals in DEALS.items():
            if game in deals:
                yield Row(game, bot, rival, deals[game], players)


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval, for as many independent games as would vary as little as these deals' mean does."""
    share, spread = fmean(shares), variance(shares)
    games = round(len(shares) * share * (1 - share) / spread) if spread else len(shares)
    return wilson(share * games, games)


def against_outsider(row: Row) -> list[float]:
    from harness.outsider import Duel

    name, options = GAMES[row.game]
    duel = Duel(name, row.bot, row.seed, OUTSIDERS[row.rival], **options)
    shares = [fmean(duel.play(number, seat) for seat in range(2)) for number in range(row.deals)]
    print(duel, file=sys.stderr)
    return shares


def among_ours(row: Row, runner: Runner) -> list[float]:
    deals = []
    for outcome in runner.outcomes(row, row.deals):
        if isinstance(outcome, str):
            sys.exit(f"{row.bot} against {row.rival} in {row.game}, {outcome}")
        deals.append(outcome)
    if len(deals) < row.deals:
        sys.exit(runner.trouble)
    shares, ours, theirs = zip(*deals, strict=True)
    own_time, rival_time = (1000 * fmean(seconds) / row.players for seconds in (ours, theirs))
    print(f"A seat's game took: {row.bot} {own_time:.1f} ms, {row.rival} {rival_time:.1f} ms.", file=sys.stderr)
    return list(shares)


def play(row: Row, runner: Runner) -> str:
    """A row's line of the table."""
    shares = against_outsider(row) if row.rival in OUTSIDERS else among_ours(row, runner)
    low, high = interval(shares)
    figures = f"{fmean(shares):.1%} | {low:.1%} to {high:.1%} | {row.deals * row.players:,}"
    return f"| {row.game} | {row.players} | `{row.bot}` | `{row.rival}` | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help=f"{', '.join(GAMES)}; a bot; a pair such as normal-easy; 2p or 4p")
    parser.add_argument("--deals", type=int, help="for every row, in place of its own number")
    parser.add_argument("--expert", default="expert", help="another budget, such as expert:2000")
    parser.add_argument("--bot", help="any bot, such as master:0@FILE, in place of each row's own")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    chosen = [row for row in rows() if row.words() >= set(arguments.words)]
    if not chosen:
        parser.error(f"no row has all of: {', '.join(arguments.words)}")
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("an interval needs at least 2 deals")
    if arguments.jobs is not None and arguments.jobs < 1:
        parser.error("--jobs is at least 1")
    print("| game | players | bot | against | wins | 95% interval | games |\n" + "| --- " * 7 + "|")
    with Runner(arguments.jobs) as runner:
        for row in chosen:
            bot = arguments.bot or (arguments.expert if row.bot == "expert" else row.bot)
            print(
                play(row._replace(bot=bot, deals=arguments.deals or row.deals, seed=arguments.seed), runner), flush=True
            )


if __name__ == "__main__":
    from ladder import main as start  # so that workers can find Row, which they can't in __main__

    start()
