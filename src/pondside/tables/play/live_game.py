"""The game on a table: it moves on, or back, only when the store has the steps."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Final, Self

from pondside.core.events import Event, Facts
from pondside.core.game import Game
from pondside.core.lesson import Lesson
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.state import State
from pondside.core.words import Voice
from pondside.games import restore
from pondside.tables.messages import NewsItem, time_up, told
from pondside.tables.play.undo_history import LONGEST, UndoHistory, UndoStep
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services
from pondside.tables.storage.store import SavedGame, Withdrawn

RECENT_EVENTS: Final = 80

Step = tuple[int, int]


class LiveGame:
    """A decision's id is "game.seat.own.public": the seat's own steps so far, and the events that all have seen.

    So it holds no secret, is the same after a restart, and outlives other seats' sealed choices but not a
    public step such as a gnat spend. A step that was taken back still counts, so that its id is never used again.
    """

    def __init__(self, services: Services, game_id: str, number: int, match: Match, log: Sequence[Event]) -> None:
        self._services = services
        self.id = game_id
        self.number = number
        self.match = match
        self.lesson: Lesson | None = None
        self.undo_history = UndoHistory()
        self.settled = 0
        """So many of the game's first steps have stood too long to be taken back, but for sealed choices."""
        self.public = 0
        self._own: list[list[int]] = [[] for _ in range(match.game.players)]
        self._withdrawn: dict[tuple[int, int], int] = {}
        self._events: deque[Event] = deque()
        self._recent = 0
        self._time_ups: dict[int, list[int]] = {}
        """The seats whose time ran out, by the number of public events that came before."""
        self._count(match.actions)
        self._tell(log)

    @classmethod
    def resume(cls, services: Services, game_id: str, number: int, saved: SavedGame) -> Self:
        """The steps since the last card are made one by one, as at the table, to leave the same trail."""
        record, log = saved.record, list[Event]()
        latest = [] if record.winners else record.actions[-LONGEST:]
        first = len(record.actions) - len(list(takewhile(lambda step: step[0] != CHANCE, reversed(latest))))
        match = restore(replace(record, actions=record.actions[:first]), log)
        earlier, match.actions = match.actions, []
        live, parse = cls(services, game_id, number, match, log), match.game.parse_action
        live.settled = saved.settled
        for public, seat in saved.time_ups:
            live._time_ups.setdefault(public, []).append(seat)
        live._withdrawn = {(seat, own): parse(seat, name) for seat, own, name in saved.withdrawn}
        live._count(earlier)
        match.actions = earlier
        for seat, name in record.actions[first:]:
            if match.state.chance_outcomes():
                break
            step, log = (seat, parse(seat, name)), []
            after = match.state.clone()
            after.apply(*step, log)
            live._adopt([step], after, log)
        if match.state.chance_outcomes():
            raise ValueError("the table's game stops in the middle of a deal")
        return live

    @cached_property
    def catalogue(self) -> Facts | None:
        game = self.match.game
        return _shared_catalogue(_Loaded(game.name, game.players, json.dumps(game.settings()), game))

    def _count(self, steps: Sequence[Step]) -> None:
        for seat, own in enumerate(self._own):
            made = deque(action for actor, action in steps if actor == seat)
            while (withdrawn := self._withdrawn.get((seat, len(own)))) is not None or made:
                own.append(made.popleft() if withdrawn is None else withdrawn)

    def _tell(self, log: Sequence[Event]) -> None:
        new = sum(event.public is not None for event in log)
        self.public += new
        self._recent += new
        self._events.extend(log)
        # Trimmed by public events alone, so that what is kept doesn't depend on secret ones.
        while self._recent > RECENT_EVENTS:
            self._recent -= self._events.popleft().public is not None

    # Onward.

    def advance(self, steps: Sequence[Step], save: Callable[[list[tuple[int, str]], list[int]], None]) -> list[Event]:
        """Apply steps and the chance that follows, unless `save`, given them by name with any winners, raises."""
        game, trial, taken = self.match.game, self.match.state.clone(), list(steps)
        log: list[Event] = []
        for actor, action in steps:
            trial.apply(actor, action, log)
        while trial.to_act() == (CHANCE,):
            dictated = self.dictated(CHANCE, len(taken))
            taken.append((CHANCE, self._services.deal(trial, self._services.luck) if dictated is None else dictated))
            trial.apply(*taken[-1], log)
        save([(actor, game.action_name(actor, action)) for actor, action in taken], trial.winners())
        self._adopt(taken, trial, log)
        return log

    def _adopt(self, steps: Sequence[Step], after: State, log: Sequence[Event]) -> None:
        if len(steps) == 1 and (decision := self.decision(steps[0][0])):
            self.undo_history.add(UndoStep(*steps[0], decision, self.match.state, log), after)
        else:
            self.undo_history = UndoHistory()
        self.match.state = after
        self.match.actions += steps
        self._count(steps)
        self._tell(log)

    def note_time_up(self, seat: int) -> Event:
        """Put it in the log that a seat's time has run out. The moves before that can no longer be taken back."""
        self._time_ups.setdefault(self.public, []).append(seat)
        self.settled = len(self.match.actions)
        with suppress(Refusal):  # the failure is logged, and the line is lost only by a restart
            self._services.store.save_time_up(self.id, self.public, seat, self.settled)
        return time_up(seat)

    def dictated(self, actor: int, ahead: int = 0) -> int | None:
        """The action that a lesson has in store for an actor, if the step so far ahead is theirs."""
        line = self.lesson and self.lesson.line(len(self.match.actions) + ahead)
        return self.match.game.parse_action(actor, line.action) if line and line.actor == actor else None

    # Back.

    def take_back(self, steps: Sequence[UndoStep]) -> None:
        """Undo the trail's last steps, as far as they are of the first one's seat, and keep the other seats'."""
        game, seat, first = self.match.game, steps[0].seat, len(self.match.actions) - len(steps)
        gone = {(seat, _own_step(made.decision)): made.action for made in steps if made.seat == seat}
        kept = [made for made in steps if made.seat != seat]
        withdrawn = [Withdrawn(*place, game.action_name(seat, action)) for place, action in gone.items()]
        named = [(made.seat, game.action_name(made.seat, made.action)) for made in kept]
        settled = min(self.settled, first)
        self._services.store.take_back(self.id, first, named, withdrawn, settled)

        self.settled = settled
        self._withdrawn |= gone
        del self.match.actions[first:], self.undo_history.steps[-len(steps) :]
        for _ in range(sum(len(made.log) for made in steps)):
            public = self._events.pop().public is not None
            self.public -= public
            self._recent -= public
        state = steps[0].before
        for made in kept:
            before, state = state, state.clone()
            state.apply(made.seat, made.action)
            self.undo_history.add(made._replace(before=before), state)
            self.match.actions.append((made.seat, made.action))
            self._tell(made.log)
        self.match.state = state

    # Decisions.

    def decision(self, seat: int) -> str | None:
        if seat == CHANCE or seat not in self.match.state.to_act():
            return None
        return f"{self.number}.{seat}.{self.steps_of(seat)}.{self.public}"

    def steps_of(self, seat: int) -> int:
        return len(self._own[seat])

    def seat_of(self, decision: str) -> int | None:
        """Whose decision, past or present, this is in this game."""
        number, seat = map(int, decision.split(".")[:2])
        return seat if number == self.number and seat < len(self._own) else None

    def was_taken(self, decision: str, action: int) -> bool:
        """Whether a decision of this game was settled with this very action."""
        seat, step = map(int, decision.split(".")[1:3])
        return self._own[seat][step : step + 1] == [action]

    def was_taken_back(self, seat: int, decision: str) -> bool:
        return (seat, _own_step(decision)) in self._withdrawn

    def news(self, seat: int | None, news: Sequence[Event] | None) -> list[NewsItem]:
        """With news None, the recent events."""
        seen = (event.seen_by(seat) for event in (self._recent_events() if news is None else news))
        return told(self.match.game, seen, Voice(self.match.names, seat))

    def _recent_events(self) -> Iterator[Event]:
        public = self.public - self._recent
        yield from map(time_up, self._time_ups.get(public, ()))
        for event in self._events:
            yield event
            if event.public is not None:
                public += 1
                yield from map(time_up, self._time_ups.get(public, ()))


@dataclass(frozen=True)
class _Loaded:
    """A game, which equals any other that was loaded alike."""

    name: str
    players: int
    settings: str
    game: Game = field(compare=False)


@lru_cache(maxsize=32)
def _shared_catalogue(loaded: _Loaded) -> Facts | None:
    """One for each table would be most of a server's memory."""
    return loaded.game.catalogue()


def _own_step(decision: str) -> int:
    return int(decision.split(".")[2])
