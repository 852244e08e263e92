"""The host's own bots, from `serve --bot`. Their code is loaded only in worker processes, and never in the server."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from inspect import cleandoc
from time import monotonic
from typing import Final, NamedTuple

from pondside.bots import LEVELS, make_bot
from pondside.bots.master import master_name
from pondside.bots.own import bot_class, checked_choice, load_bot
from pondside.core.bot import Bot
from pondside.core.errors import shown
from pondside.core.game import Game
from pondside.core.perspective import Perspective
from pondside.games import GAMES
from pondside.i18n import say
from pondside.names import comparable
from pondside.processes.pool import Pool
from pondside.processes.worker import Overdue, WorkerDied
from pondside.server.workers.calls import START_UP, STARTING_AT_ONCE
from pondside.tables.levels import OwnLevel
from pondside.tables.play.pace import THINKING
from pondside.tables.refusal import Refusal
from pondside.tables.setup import MAX_NAME, checked_name

MAX_SUMMARY: Final = 120


class OwnBot(NamedTuple):
    level: OwnLevel
    code: str
    """As `module:Class` or `master@FILE`. It comes only from the command line, and reaches no visitor or table."""

    def pool(self) -> Pool:
        """A worker imports the bot before its first move, so a slow import doesn't count against the deadline."""
        return Pool(partial(_prepare, self.code), STARTING_AT_ONCE)


def own_bots(flags: Sequence[str]) -> list[OwnBot]:
    """From texts of the form `NAME=module:Class` or `NAME=master@FILE`. Raises ValueError for one that can't play."""
    named: dict[str, str] = {}
    for flag in flags:
        name, equals, code = (part.strip() for part in flag.partition("="))
        if not equals:
            raise ValueError(f"--bot is written as NAME=module:Class, such as Sly=my_bot:MyBot, not {shown(flag)}")
        name = _checked_name(name)
        if comparable(name) in map(comparable, [*LEVELS, *named]):
            raise ValueError(f"there is already a bot called {shown(name)}")
        named[name] = code
    return [OwnBot(_examined(name, code), code) for name, code in named.items()]


def _checked_name(name: str) -> str:
    with suppress(Refusal):
        if ":" not in name:
            return checked_name(name)
    raise ValueError(f"a bot can't be called {shown(name)}: give a name of 1 to {MAX_NAME} characters, with no colon")


def _examined(name: str, code: str) -> OwnLevel:
    deadline = monotonic() + START_UP
    try:
        with Pool() as pool:
            found = pool.call(_examine, name, code, overdue=lambda: monotonic() > deadline)
    except (Overdue, WorkerDied) as error:
        raise ValueError(f"can't load {code}: {error}") from None
    if isinstance(found, ValueError):
        raise found
    return found


# In the worker. A failure is returned, since one that is raised would end the process.


def _examine(name: str, code: str) -> OwnLevel | ValueError:
    """A bot can play wherever its constructor accepts the game."""
    players: dict[str, list[int]] = {}
    refusals = []
    try:
        doc = None if master_name(code) else bot_class(code).__doc__
    except ValueError as error:
        return error
    for kind in GAMES.values():
        for count in range(kind.about["min_players"], kind.about["max_players"] + 1):
            try:
                _made(code, kind(count, {}))
            except ValueError as error:
                refusals.append(error)
            else:
                players.setdefault(kind.about["name"], []).append(count)
    summary = cleandoc(doc).partition("\n")[0][:MAX_SUMMARY] if doc else say("table-bot-own")
    return OwnLevel(name, summary, players) if players else refusals[0]


def _prepare(code: str) -> None:
    with suppress(ValueError):  # each move then reports it
        if not master_name(code):
            bot_class(code)


def _made(code: str, game: Game) -> Bot:
    if not master_name(code):
        return load_bot(code, game)
    stop = monotonic() + THINKING
    return make_bot(code, game, hurry=lambda: monotonic() > stop)


def move(code: str, seen: Perspective) -> int | ValueError:
    try:
        return checked_choice(_made(code, seen.game), seen)
    except ValueError as error:
        return error
