"""Times the moves of users' own bots. The built-in levels are never timed, since they always come to an end.

The process that plays a game notes each call to such a bot in a few bytes of memory, which costs next to nothing. A
`Stopwatch` in another process, or in another thread, reads those bytes to see whether the same call is still running.
"""

import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from mmap import mmap
from struct import Struct
from typing import Final, NamedTuple, TypeVar

from pondside.bots import LEVELS, level_of, make_bot
from pondside.core.bot import Bot
from pondside.core.game import Game
from pondside.core.perspective import Perspective

T = TypeVar("T")

NOTICE_SECONDS: Final = 30.0
MAX_SECONDS: Final = 86_400
LOADING: Final = 4
"""Making a bot, its import included, may take as long as this many moves."""
LONGEST_STEP: Final = 0.5
"""A stopwatch counts no more than this between two looks, so that time spent suspended or asleep is left out."""
CRASHED: Final = "it crashed the process that was playing the game"
NOTE: Final = Struct("qqq")
"""A `Call`, or zeros while no bot is being called."""


class Hung(ValueError):
    """A bot's time ran out, or it crashed. The message names no line of its code, which may differ from run to run."""


class Call(NamedTuple):
    """A call to a user's bot."""

    game: int
    bot: int
    """The first of a user's bots to be made for the game is 1."""
    move: int
    """The bot's first move is 1, and 0 stands for making the bot."""

    def seconds(self, move_seconds: float) -> float:
        return move_seconds * (1 if self.move else LOADING)


class Stopwatch:
    def __init__(self, note: mmap, move_seconds: float) -> None:
        self._note = note
        self._move_seconds = move_seconds
        self.call = Call(0, 0, 0)
        self._seconds = 0.0
        self._looked = time.monotonic()

    def is_overdue(self) -> bool:
        """Whether the latest call has taken too long. This must be asked often."""
        call, now = Call(*NOTE.unpack_from(self._note)), time.monotonic()
        self._seconds = self._seconds + min(now - self._looked, LONGEST_STEP) if call == self.call else 0
        self.call, self._looked = call, now
        return bool(call.bot) and self._seconds > call.seconds(self._move_seconds)


class Watch:
    """Notes the calls to users' bots. A call that is known to hang or crash isn't made again: it raises `Hung`."""

    def __init__(
        self, note: mmap, move_seconds: float = 0, hangs: Collection[Call] = (), crashes: Collection[Call] = ()
    ) -> None:
        self._note = note
        self._move_seconds = move_seconds
        self._hangs = hangs
        self._crashes = crashes
        self._game = self._bots = 0
        self.hung = False

    def begin(self, game: int) -> None:
        self._game, self._bots = game, 0

    def bot(self, name: str, make: Callable[[], Bot]) -> Bot:
        self._bots += 1
        loading = Call(self._game, self._bots, 0)
        return _Watched(self.timed(loading, f"{name} hung, and didn't load", make), self, loading)

    def timed(self, call: Call, failure: str, work: Callable[[], T]) -> T:
        if call in self._crashes:
            self.hung = True
            raise Hung(CRASHED)
        if call in self._hangs:
            self.hung = True
            raise Hung(f"{failure} within {call.seconds(self._move_seconds):g} s (--move-seconds allows more)")
        NOTE.pack_into(self._note, 0, *call)
        try:
            return work()
        finally:
            NOTE.pack_into(self._note, 0, 0, 0, 0)


class _Watched(Bot):
    def __init__(self, bot: Bot, watch: Watch, loading: Call) -> None:
        self._bot = bot
        self._watch = watch
        self._call = loading

    def choose(self, seen: Perspective) -> int:
        game, bot, move = self._call
        self._call = Call(game, bot, move + 1)
        return self._watch.timed(self._call, "it hung, and made no move", lambda: self._bot.choose(seen))


_watches: Final[list[Watch]] = []


@contextmanager
def watching(watch: Watch) -> Iterator[Watch]:
    """Meanwhile `watched_bot` gives users' bots to this watch."""
    _watches.append(watch)
    try:
        yield watch
    finally:
        _watches.pop()


@contextmanager
def without_limit() -> Iterator[Watch]:
    """Inside this, a user's bot has no time limit, but the first long wait is reported."""
    ended = threading.Event()

    def mention(stopwatch: Stopwatch) -> None:
        while not ended.wait(min(LONGEST_STEP, NOTICE_SECONDS)):
            if stopwatch.is_overdue():
                advice = "If it hangs, press Ctrl-C, and set a limit with --move-seconds."
                print(f"A bot of yours has been thinking for over {NOTICE_SECONDS:g} s. {advice}", file=sys.stderr)
                return

    with mmap(-1, NOTE.size) as note, watching(Watch(note)) as watch:
        thread = threading.Thread(target=mention, args=[Stopwatch(note, NOTICE_SECONDS)], daemon=True)
        thread.start()
        try:
            yield watch
        finally:
            ended.set()
            thread.join()


def checked_seconds(seconds: float) -> float:
    if not (seconds == 0 or 0.1 <= seconds <= MAX_SECONDS):
        raise ValueError(f"--move-seconds must be from 0.1 to {MAX_SECONDS}, or 0 for no limit, not {seconds:g}")
    return seconds


def is_own(name: str) -> bool:
    return level_of(name) not in LEVELS


def watched_bot(name: str, game: Game, seed: str | None = None) -> Bot:
    """`make_bot`, except that within `watching` a user's own bot is timed."""
    if not (_watches and is_own(name)):
        return make_bot(name, game, seed)
    return _watches[-1].bot(name, lambda: make_bot(name, game, seed))
