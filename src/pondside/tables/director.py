"""Keeps a game moving: takes people's actions, paces the bots, runs races and the turn timer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final, Protocol

from pondside.bots import LEVELS
from pondside.core.errors import IllegalAction, UnknownAction
from pondside.core.events import Event
from pondside.core.notation import CHANCE
from pondside.core.state import Race
from pondside.tables.clock import Pending
from pondside.tables.live import LiveGame, Step
from pondside.tables.messages import RaceTime
from pondside.tables.presence import Link, Presence
from pondside.tables.race import WINDOW, LiveRace, Racer
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services
from pondside.tables.setup import Pace, Setup

PAUSES: Final[dict[Pace, float]] = {"slow": 1.8, "normal": 0.9, "quick": 0.2}
RETRY: Final = 2.0
"""How long a step that couldn't be saved waits to be tried again."""
TIMER_BOT: Final = "normal"

Reply = Callable[[Refusal | None], None]


class Stage(Protocol):
    """The table, as its director needs it."""

    code: str
    setup: Setup
    presence: Presence

    def show(self, news: Sequence[Event], times: Sequence[RaceTime] = ()) -> None: ...


@dataclass
class _Turn:
    """A move that a bot will make: its own, or a person's when the timer runs out."""

    cause: tuple[str | None, str | None, int]
    due: float
    pending: Pending


class Director:
    def __init__(self, services: Services, stage: Stage, live: LiveGame) -> None:
        self._services = services
        self._stage = stage
        self.live = live
        self.race: LiveRace | None = None
        self._turns: dict[int, _Turn] = {}
        self._race_thoughts: list[Pending] = []
        self._race_replies: list[Reply] = []
        self._last_pause = 1.0

    def decision(self, seat: int) -> str | None:
        decision = self.live.decision(seat)
        return f"{decision}.{self.race.id}" if decision and self.race else decision

    def timer_ms(self) -> int | None:
        ends = [turn.due for seat, turn in self._turns.items() if self._stage.setup.seats[seat].bot is None]
        return max(0, round((min(ends) - self._services.clock.now()) * 1000)) if ends else None

    def act(self, link: Link, decision: str, name: str, reaction_ms: int | None, reply: Reply) -> None:
        """Raises `Refusal`, or calls `reply` once the action is saved. For a race that is at its close."""
        live, state = self.live, self.live.match.state
        seat = live.seat_of(decision)
        if seat is None:
            raise Refusal("stale", "That was for another game.")
        if self._stage.setup.seats[seat].holder != link.device:
            raise Refusal("not_allowed", "That isn't your seat.")
        try:
            action = state.game.parse_action(seat, name)
            if decision != self.decision(seat):
                if not live.was_taken(decision, action):
                    raced = decision.count(".") == 4
                    cause = "that race is over" if raced else "the game had moved on"
                    raise Refusal("stale", f"That didn't count: {cause}.")
            elif self.race is not None:
                self.race.tap(seat, action, action in state.legal_actions(seat), reaction_ms, link.lag_ms())
                self._race_replies.append(reply)
                return
            else:
                self._advance([(seat, action)])
        except (IllegalAction, UnknownAction) as error:
            raise Refusal("illegal", str(error)) from None
        reply(None)

    def _advance(self, steps: Sequence[Step], times: Sequence[RaceTime] = ()) -> None:
        store, live = self._services.store, self.live
        save = partial(store.save_steps, self._stage.code, live.id, len(live.match.actions))
        news = live.advance(steps, lambda named, winners: save(named, winners, self._services.clock.date()))
        # A bot waits for as long as the last step takes to read, which no secret affects.
        public = sum(event.public is not None for event in news)
        self._last_pause = 0.3 if not public else 1 if public < 3 and not times else 2
        self.review()
        self._stage.show(news, times)

    # What happens by itself.

    def review(self) -> None:
        """Start what the position and the seats call for, and drop the rest. With nobody there, all waits."""
        state, setup = self.live.match.state, self._stage.setup
        if not self._stage.presence.links:
            self.stop()
            return
        rules, limit = state.race(), setup.rules["turn_seconds"]
        wanted = {
            seat: (self.live.decision(seat), setup.seats[seat].bot, 0 if setup.seats[seat].bot else limit)
            for seat in state.to_act()
            if rules is None and (setup.seats[seat].bot or limit)
        }
        for seat in [seat for seat, turn in self._turns.items() if turn.cause != wanted.get(seat)]:
            self._turns.pop(seat).pending.cancel()
        for seat in sorted(wanted.keys() - self._turns.keys()):
            self._begin_turn(seat, wanted[seat])
        if rules is not None and self.race is None:
            self._begin_race(rules)

    def stop(self) -> None:
        while self._turns:
            self._turns.popitem()[1].pending.cancel()
        for reply in self._end_race():
            reply(Refusal("stale", "That race was called off."))

    def _begin_turn(self, seat: int, cause: tuple[str | None, str | None, int]) -> None:
        """A bot thinks during its pause, so that a forced step takes as long as a free one."""
        clock, (_, bot, limit) = self._services.clock, cause
        due = clock.now() + (PAUSES[self._stage.setup.rules["pace"]] * self._last_pause if bot else limit)

        def think() -> Pending:
            return self._services.thinker.think(bot or TIMER_BOT, self.live.match.state.perspective(seat), wait)

        def time_up() -> None:
            turn.pending = think()

        def wait(action: int) -> None:
            turn.pending = clock.later(max(due - clock.now(), 0), partial(play, action))

        def play(action: int) -> None:
            try:
                self._advance([(seat, action)])
            except Refusal:
                turn.pending = clock.later(RETRY, partial(play, action))

        turn = self._turns[seat] = _Turn(cause, due, think() if bot else clock.later(limit, time_up))

    def _begin_race(self, rules: Race) -> None:
        state, setup, presence = self.live.match.state, self._stage.setup, self._stage.presence
        seats = {number: setup.seats[number] for number in state.to_act()}
        shared = any(seat.holder and len(setup.held_by(seat.holder)) > 1 for seat in seats.values())
        racers = {n: Racer(seat.head_start_ms, partial(presence.lag_ms, seat.holder)) for n, seat in seats.items()}
        by_lot = shared or not setup.rules["reflexes"]
        self.race = race = LiveRace(self._services, rules, racers, by_lot, self._close_race)

        def answer(number: int, reaction: int, action: int) -> None:
            if action == rules.go:
                race.enter(number, reaction)

        for number, seat in seats.items():
            if seat.bot:
                reaction = min(LEVELS[seat.bot].reaction_ms * self._services.luck.lognormvariate(0, 0.25), WINDOW)
                answered = partial(answer, number, round(reaction))
                self._race_thoughts.append(self._services.thinker.think(seat.bot, state.perspective(number), answered))
            elif by_lot and rules.go in state.legal_actions(number):
                race.enter(number, 0)
        for link in presence.links:
            link.measure()

    def _end_race(self) -> list[Reply]:
        if self.race is not None:
            self.race.cancel()
        for thought in self._race_thoughts:
            thought.cancel()
        replies, self.race, self._race_thoughts, self._race_replies = self._race_replies, None, [], []
        return replies

    def _close_race(self) -> None:
        race = self.race
        assert race is not None
        times, replies = race.finish(), self._end_race()
        raced = [time["seat"] for time in times]
        steps = [(seat, race.rules.go if seat in raced else race.rules.stay) for seat in race.racers]
        if len(raced) > 1:
            steps.append((CHANCE, self.live.match.game.parse_action(CHANCE, f"seat {raced[0]}")))
        failure = None
        try:
            self._advance(steps, [] if race.by_lot else times)
        except Refusal as refusal:
            failure = refusal
            self.review()  # the race is run again
            self._stage.show([])
        for reply in replies:
            reply(failure)
