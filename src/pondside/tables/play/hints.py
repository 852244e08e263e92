"""The coach at a table. It is given a seat's perspective, and only that seat is told what it says."""

from dataclasses import dataclass, field

from pondside.bots.coach import Advice
from pondside.i18n import say
from pondside.tables.play.context import TableContext
from pondside.tables.play.live_game import LiveGame
from pondside.tables.refusal import Refusal, Reply
from pondside.tables.services import Services


@dataclass
class _Hint:
    decision: str
    advice: list[Advice] | None = None
    replies: list[Reply] = field(default_factory=list)


class Hints:
    """A decision gets one hint, however often it is asked for."""

    def __init__(self, services: Services, table: TableContext, live: LiveGame) -> None:
        self._services = services
        self._table = table
        self._live = live
        self._hints: dict[int, _Hint] = {}
        self._stopped = False

    def _current(self, seat: int) -> _Hint | None:
        hint = self._hints.get(seat)
        wanted = not self._stopped and self._table.setup.rules["hints"]
        return hint if wanted and hint and hint.decision == self._live.decision(seat) else None

    def given(self, seat: int) -> list[Advice] | None:
        return hint.advice if (hint := self._current(seat)) else None

    def ask(self, seat: int, decision: str, reply: Reply) -> None:
        """Raises `Refusal`, or calls `reply` once the seat has been shown its hint."""
        live, coach = self._live, self._services.coach
        if coach is None or not self._table.setup.rules["hints"]:
            raise Refusal("not_allowed", say("table-hints-off"))
        if live.lesson is not None or live.match.state.race():
            raise Refusal("not_now", say("table-no-hints-now"))
        if decision != live.decision(seat):
            raise Refusal("stale", say("table-moved-on"))
        hint = self._current(seat)
        if hint is None:
            hint = self._hints[seat] = new = _Hint(decision)
            seen = live.match.state.perspective(seat)
            coach.advise(seen, lambda advice: self._answer(seat, new, advice), self._table.code)
        if hint.advice is None:
            hint.replies.append(reply)
        else:
            reply(None)

    def _answer(self, seat: int, hint: _Hint, advice: list[Advice]) -> None:
        failure = None
        if self._current(seat) is not hint:
            failure = Refusal("stale", say("table-hint-late"))
        elif advice:
            hint.advice = advice
            self._table.show_hint(seat)
        else:
            del self._hints[seat]
            failure = Refusal("fault", say("table-hint-failed"))
        while hint.replies:
            hint.replies.pop(0)(failure)

    def stop(self) -> None:
        self._stopped = True
