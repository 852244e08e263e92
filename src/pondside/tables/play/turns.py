"""The moves that are made for seats: a bot's own, and a person's when the turn timer runs out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

from pondside.bots.search import SEARCHERS
from pondside.tables.clock import Pending
from pondside.tables.play.context import TableContext
from pondside.tables.play.live_game import LiveGame
from pondside.tables.play.pace import DEAL_BEATS, SEARCH_PAUSE, STAGGER, TEMPOS
from pondside.tables.play.turn_timer import TurnTimer
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services

RETRY: Final = 2.0
"""How long a step that couldn't be saved waits to be tried again."""
TIMER_BOT: Final = "normal"
TIMER_STEP: Final = 0.25
"""The pause between the moves with which a bot finishes a person's turn."""


class _Cause(NamedTuple):
    decision: str | None
    bot: str | None
    deadline: float | None


@dataclass
class _Turn:
    cause: _Cause
    pending: Pending


class Turns:
    def __init__(
        self,
        services: Services,
        table: TableContext,
        live: LiveGame,
        delay: Callable[[int, int], float],
        play: Callable[[int, int], None],
        on_time_up: Callable[[int], None],
    ) -> None:
        """`delay` says how much longer a seat's action must wait, and `play` makes it or raises `Refusal`."""
        self._services = services
        self._table = table
        self._live = live
        self._delay = delay
        self._play = play
        self._on_time_up = on_time_up
        self.beats = DEAL_BEATS
        """How long the last step takes to follow."""
        self._turns: dict[int, _Turn] = {}
        self.timer = TurnTimer(services.clock, table, live)

    def review(self) -> None:
        live, seats = self._live, self._table.setup.seats
        state = live.match.state
        due = [
            seat
            for seat in state.to_act()
            if state.race() is None and (live.lesson is None or live.dictated(seat) is not None)
        ]
        self.timer.review(due)
        wanted = {
            seat: _Cause(live.decision(seat), seats[seat].bot, self.timer.running.get(seat))
            for seat in due
            if seats[seat].bot or seat in self.timer.running
        }
        for seat in [seat for seat, turn in self._turns.items() if turn.cause != wanted.get(seat)]:
            self._turns.pop(seat).pending.cancel()
        for seat in sorted(wanted.keys() - self._turns.keys()):
            self._begin(seat, wanted[seat])

    def stop(self) -> None:
        self.timer.reset()
        while self._turns:
            self._turns.popitem()[1].pending.cancel()

    def _due(self, cause: _Cause) -> float:
        now, live = self._services.clock.now(), self._live
        if cause.deadline is not None:
            return max(cause.deadline, now + TIMER_STEP)
        beats = self.beats + (live.lesson.reading_beats(len(live.match.actions)) if live.lesson else 0)
        beat = TEMPOS[self._table.setup.rules["pace"]].beat
        pause = max(beat * beats, SEARCH_PAUSE if cause.bot in SEARCHERS else 0)
        together = len(live.match.state.to_act()) > 1
        return now + pause + (self._services.luck.uniform(0, min(beat, STAGGER)) if together else 0)

    def _begin(self, seat: int, cause: _Cause) -> None:
        """A bot thinks during its pause, so that a forced step takes as long as a free one."""
        clock, live, due = self._services.clock, self._live, self._due(cause)

        def think() -> Pending:
            if (dictated := live.dictated(seat)) is not None:
                return clock.later(0, partial(wait, dictated))
            seen, pause = live.match.state.perspective(seat), due - clock.now()
            return self._services.bot_runner.think(
                cause.bot or TIMER_BOT, seen, wait, self._table.code, race=False, pause=pause
            )

        def time_up() -> None:
            if self.timer.expire(seat):
                self._on_time_up(seat)
            turn.pending = think()

        def wait(action: int) -> None:
            turn.pending = clock.later(max(due - clock.now(), 0), partial(play, action))

        def play(action: int) -> None:
            if delay := self._delay(seat, action):
                turn.pending = clock.later(delay + 0.001, partial(play, action))
                return
            try:
                self._play(seat, action)
            except Refusal:
                turn.pending = clock.later(RETRY, partial(play, action))

        first = think() if cause.bot else clock.later(max(due - clock.now(), 0), time_up)
        turn = self._turns[seat] = _Turn(cause, first)
