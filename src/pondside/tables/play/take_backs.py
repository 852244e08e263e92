"""Which move a seat may take back, and for how long."""

from contextlib import suppress

from pondside.core.events import Event
from pondside.tables.clock import Pending
from pondside.tables.messages import Offer
from pondside.tables.play.context import TableContext
from pondside.tables.play.live_game import LiveGame
from pondside.tables.play.pace import TEMPOS
from pondside.tables.play.undo_history import UndoStep
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services


class TakeBacks:
    """After a lone player's move the bots wait, and when their wait is over the move stands.

    It stands even if no bot has acted yet, because that would tell something too: a race that goes on shows that no
    bot holds the number. The store is told, so that leaving the table and waking it can't open the move again.
    """

    def __init__(self, services: Services, table: TableContext, live: LiveGame) -> None:
        self._services = services
        self._table = table
        self._live = live
        self._move: tuple[int, int] | None = None
        self._ends = 0.0
        self._timer: Pending | None = None

    @property
    def grace(self) -> float:
        return TEMPOS[self._table.setup.rules["pace"]].grace

    def _lone_player(self) -> int | None:
        """A bot that stands in for a friend doesn't make it a game against bots."""
        seats = self._table.setup.seats
        people = [number for number, seat in enumerate(seats) if seat.owner]
        return people[0] if len(people) == 1 and seats[people[0]].holder and self._live.lesson is None else None

    # The bots' wait. A forced move gets one too, or its length would tell spectators that it was forced.

    def review(self, race_starts_in: float | None) -> None:
        live, seat = self._live, self._lone_player()
        waited_for = seat is not None and live.undo_history.played_by(seat) and live.match.state.to_act() != (seat,)
        move = (seat, live.steps_of(seat)) if seat is not None and waited_for else None
        if move != self._move:
            self.stop()
            self._move = move
            if move is not None:
                wait = self.grace if race_starts_in is None else race_starts_in
                self._ends = self._services.clock.now() + wait
                self._timer = self._services.clock.later(wait, self._settle)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._move, self._timer = None, None

    def _settle(self) -> None:
        live, self._timer = self._live, None
        live.settled = len(live.match.actions)
        with suppress(Refusal):  # it is logged, and holds until a restart
            self._services.store.settle(live.id, live.settled)

    def _left(self) -> float:
        return 0 if self._timer is None else max(self._ends - self._services.clock.now(), 0)

    def delay(self, seat: int, action: int) -> float:
        """How long a bot holds an action back. The last bot seals its choice after the player, who may then change."""
        player, state = self._lone_player(), self._live.match.state
        if self._left() or player is None or player == seat or set(state.to_act()) != {player, seat}:
            return self._left()
        log: list[Event] = []
        state.clone().apply(seat, action, log)
        return self.grace if all(event.public is None for event in log) else 0

    # The offer.

    def steps(self, seat: int) -> list[UndoStep]:
        """The steps that a take-back by this seat goes through, if it may make one."""
        live = self._live
        steps = live.undo_history.sealed_by(seat) if live.lesson is None else []
        if not steps and seat == self._lone_player():
            steps = live.undo_history.played_by(seat)
            if len(live.match.actions) - len(steps) < live.settled or (self._move and not self._left()):
                return []
        return steps if steps and len(steps[0].before.legal_actions(seat)) > 1 else []

    def offer(self, seat: int) -> Offer | None:
        if not (steps := self.steps(seat)):
            return None
        made = steps[0]
        return Offer(
            decision=made.decision,
            action=self._live.match.game.action_name(seat, made.action),
            sealed=made.is_sealed,
            ms=None if made.is_sealed or self._move is None else round(self._left() * 1000),
        )
