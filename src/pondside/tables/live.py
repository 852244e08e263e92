"""The game on a table: it moves on only when the store has the steps."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Final

from pondside.core.events import Event
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.words import Voice
from pondside.tables.messages import Sight, Told
from pondside.tables.services import Services

RECENT_EVENTS: Final = 80

Step = tuple[int, int]


class LiveGame:
    """A decision's id is "game.seat.own.public": the seat's own steps so far, and the events that all have seen.

    So it holds no secret, is the same after a restart, and outlives other seats' sealed choices but not a
    public step such as a gnat spend.
    """

    def __init__(self, services: Services, game_id: str, number: int, match: Match, log: Sequence[Event]) -> None:
        self._services = services
        self.id = game_id
        self.number = number
        self.match = match
        self._own: list[list[int]] = [[] for _ in range(match.game.players)]
        self._public = 0
        self._events: deque[Event] = deque()
        self._note(match.actions, log)

    def _note(self, steps: Sequence[Step], log: Sequence[Event]) -> None:
        for actor, action in steps:
            if actor != CHANCE:
                self._own[actor].append(action)
        kept, new = min(self._public, RECENT_EVENTS), sum(event.public is not None for event in log)
        self._public += new
        self._events.extend(log)
        # Trimmed by public events alone, so that what is kept doesn't depend on secret ones.
        for _ in range(kept + new - RECENT_EVENTS):
            while self._events.popleft().public is None:
                pass

    def advance(self, steps: Sequence[Step], save: Callable[[list[tuple[int, str]], list[int]], None]) -> list[Event]:
        """Apply steps and the chance that follows, unless `save`, given them by name with any winners, raises."""
        game, trial, taken = self.match.game, self.match.state.clone(), list(steps)
        log: list[Event] = []
        for actor, action in steps:
            trial.apply(actor, action, log)
        while trial.to_act() == (CHANCE,):
            taken.append((CHANCE, self._services.deal(trial, self._services.luck)))
            trial.apply(*taken[-1], log)
        save([(actor, game.action_name(actor, action)) for actor, action in taken], trial.winners())
        self.match.state = trial
        self.match.actions += taken
        self._note(taken, log)
        return log

    def decision(self, seat: int) -> str | None:
        if seat not in self.match.state.to_act():
            return None
        return f"{self.number}.{seat}.{len(self._own[seat])}.{self._public}"

    def seat_of(self, decision: str) -> int | None:
        """Whose decision, past or present, this is in this game."""
        number, seat = map(int, decision.split(".")[:2])
        return seat if number == self.number and seat < len(self._own) else None

    def was_taken(self, decision: str, action: int) -> bool:
        """Whether a decision of this game was settled with this very action."""
        seat, step = map(int, decision.split(".")[1:3])
        return self._own[seat][step : step + 1] == [action]

    def sight(self, seat: int | None, decision: str | None, news: Sequence[Event] | None) -> Sight:
        """With news None, the recent events."""
        game, state, voice = self.match.game, self.match.state, Voice(self.match.names, seat)
        seen = (event.seen_by(seat) for event in (self._events if news is None else news))
        return Sight(
            seat=seat,
            view=state.view(seat),
            decision=decision,
            moves=[] if seat is None else game.moves(state, seat),
            news=[Told(event=facts, text=game.tell(facts, voice)) for facts in seen if facts is not None],
        )
