"""What every table is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom
from typing import Protocol

from pondside.bots.coach import Advice
from pondside.core.chance import pick
from pondside.core.perspective import Perspective
from pondside.core.state import State
from pondside.tables.clock import Clock, Pending
from pondside.tables.levels import Levels
from pondside.tables.storage.store import Store


class BotRunner(Protocol):
    def think(
        self, level: str, seen: Perspective, answer: Callable[[int], None], table: str, race: bool, pause: float = 0
    ) -> Pending:
        """Call `answer` later, once, with a legal action, whatever the bot does.

        `table` is the table's code, by which time can be shared out. An answer in a `race` must not wait for others.
        `pause` is how many seconds the move will wait in any case. A slow device can use them to search.
        """


class Coach(Protocol):
    def advise(self, seen: Perspective, answer: Callable[[list[Advice]], None], table: str) -> Pending:
        """Call `answer` later, once, with the best moves, or with none after a failure."""


@dataclass
class Services:
    store: Store
    clock: Clock
    bot_runner: BotRunner
    luck: Random = field(default_factory=SystemRandom)
    deal: Callable[[State, Random], int] = pick
    """Picks each chance outcome. Another function can dictate the cards."""
    coach: Coach | None = None
    levels: Levels = field(default_factory=Levels)
