"""The bots that a table can seat: the built-in levels, and those that the server's host has added.

A table knows a bot only by its name. What code a name stands for is known only to whatever runs the bots.
"""

import logging
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pondside.bots import LEVELS
from pondside.core.errors import not_one_of
from pondside.core.words import isolated
from pondside.i18n import Words, say
from pondside.tables.refusal import Refusal
from pondside.tables.setup import Setup

logger = logging.getLogger(__name__)

STAND_IN: Final = "normal"
"""It replaces a host's bot that can't play, and lends those that can its speed in a race."""


class OwnLevel(NamedTuple):
    """One of the host's own bots."""

    name: str
    summary: Words
    players: Mapping[str, Sequence[int]]
    """The games that it can play, each with its player counts."""


def reaction_ms(level: str) -> int:
    return LEVELS.get(level, LEVELS[STAND_IN]).reaction_ms


class Levels:
    def __init__(self, own: Sequence[OwnLevel] = ()) -> None:
        self.own = {level.name: level for level in own}

    def _can_play(self, level: str, game: str, players: int | None) -> bool:
        if level not in self.own:
            return level in LEVELS
        counts = self.own[level].players.get(game, ())
        return bool(counts) if players is None else players in counts

    def checked(self, level: str, game: str, players: int | None = None) -> str:
        """Seats come and go in the lobby, so there `players` is left out."""
        if self._can_play(level, game, players):
            return level
        if level not in self.own:
            raise Refusal("malformed", not_one_of("bot", level, [*LEVELS, *self.own]))
        bot, title = isolated(level), say(f"{game}-title")
        if players is not None and game in self.own[level].players:
            raise Refusal("not_now", say("table-bot-cannot-play-with", bot=bot, game=title, players=players))
        raise Refusal("not_now", say("table-bot-cannot-play", bot=bot, game=title))

    def check_seats(self, setup: Setup, starting: bool) -> None:
        for seat in setup.seats:
            if seat.bot is not None:
                self.checked(seat.bot, setup.game, len(setup.seats) if starting else None)

    def replace_unfit(self, setup: Setup) -> None:
        """For when the game has changed, or the server may have been started with other bots."""
        players = None if setup.playing is None else len(setup.seats)
        for seat in setup.seats:
            if seat.bot is not None and not self._can_play(seat.bot, setup.game, players):
                if seat.bot not in self.own:
                    logger.warning("A table had the bot %r, which isn't offered now, so %s plays", seat.bot, STAND_IN)
                seat.bot = STAND_IN
