"""Keeps a game moving: takes people's actions and second thoughts, and starts bots' turns and races."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pondside.core.errors import IllegalAction, UnknownAction
from pondside.core.events import Event
from pondside.core.notation import CHANCE
from pondside.core.state import Race
from pondside.i18n import say
from pondside.tables import levels
from pondside.tables.clock import Pending
from pondside.tables.messages import RaceTime, SeatState
from pondside.tables.play.context import TableContext
from pondside.tables.play.hints import Hints
from pondside.tables.play.live_game import LiveGame, Step
from pondside.tables.play.pace import beats
from pondside.tables.play.pause import Pause
from pondside.tables.play.race import WINDOW, LiveRace, Racer
from pondside.tables.play.take_backs import TakeBacks
from pondside.tables.play.turns import Turns
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal, Reply
from pondside.tables.services import Services


class GameController:
    def __init__(self, services: Services, table: TableContext, live: LiveGame) -> None:
        self._services = services
        self._table = table
        self.live = live
        self.race: LiveRace | None = None
        self._pause = Pause(services.clock, table)
        pausable = replace(services, clock=self._pause.clock)
        self._take_backs = TakeBacks(pausable, table, live)
        self._turns = Turns(
            pausable, table, live, self._take_backs.delay, lambda *step: self._advance([step]), self._tell_time_up
        )
        self.timer = self._turns.timer
        self._hints = Hints(services, table, live)
        self._race_jobs: list[Pending] = []
        self._race_replies: list[Reply] = []

    def decision(self, seat: int) -> str | None:
        decision = self.live.decision(seat)
        if self.race is not None:
            return decision and f"{decision}.{self.race.id}"
        return decision if self.live.match.state.race() is None else None  # a race that waits can't be answered

    def timer_ms(self, seat: int | None) -> int | None:
        return None if self._pause.is_on else self.timer.remaining_ms(seat)

    def seat_state(self, seat: int | None, news: Sequence[Event] | None) -> SeatState:
        """With news None, the recent events."""
        live = self.live
        game, state = live.match.game, live.match.state
        seat_state = SeatState(
            seat=seat,
            view=state.view(seat),
            decision=None,
            moves=[],
            news=live.news(seat, news),
            take_back=None,
            suggested=None,
            hint=None,
            timer_ms=None if seat is None else self.timer_ms(seat),
        )
        if seat is not None:
            if decision := self.decision(seat):
                seat_state["decision"], seat_state["moves"] = decision, game.moves(state, seat)
            seat_state["take_back"] = self._take_backs.offer(seat)
            if advice := self._hints.given(seat):
                seat_state["hint"], seat_state["suggested"] = advice, advice[0]["action"]
            elif (dictated := live.dictated(seat)) is not None:
                seat_state["suggested"] = game.action_name(seat, dictated)
        return seat_state

    def is_held_up_by(self, seat: int) -> bool:
        """Whether the game is waiting for a seat now, or had to go on without it last time."""
        return seat in self.live.match.state.to_act() or seat in self.timer.ran_out

    # What people ask for.

    def _seat(self, link: Link, decision: str) -> int:
        seat = self.live.seat_of(decision)
        if seat is None:
            raise Refusal("stale", say("table-other-game"))
        if self._table.setup.seats[seat].holder != link.device:
            raise Refusal("not_allowed", say("seating-not-yours"))
        return seat

    def act(self, link: Link, decision: str, name: str, reaction_ms: int | None, reply: Reply) -> None:
        """Raises `Refusal`, or calls `reply` once the action is saved. For a race that is at its close."""
        live, state, seat = self.live, self.live.match.state, self._seat(link, decision)
        try:
            action = state.game.parse_action(seat, name)
            legal = action in state.legal_actions(seat)
            if decision != self.decision(seat):
                if not live.was_taken(decision, action):
                    raced = decision.count(".") == 4
                    raise Refusal("stale", say("table-late-for-race" if raced else "table-late-move"))
            elif live.lesson is not None and legal and action != live.dictated(seat):
                raise Refusal("lesson", live.lesson.correction(len(live.match.actions)))
            elif self.race is not None:
                self.race.tap(seat, action, legal, reaction_ms, link.lag_ms())
                self._race_replies.append(reply)
                return
            else:
                self.timer.ran_out.discard(seat)
                self._advance([(seat, action)])
        except (IllegalAction, UnknownAction) as error:
            raise Refusal("illegal", say("table-illegal-move", detail=str(error))) from None
        reply(None)

    def hint(self, link: Link, decision: str, reply: Reply) -> None:
        self._hints.ask(self._seat(link, decision), decision, reply)

    def take_back(self, link: Link, decision: str) -> None:
        """A repeat changes nothing."""
        seat = self._seat(link, decision)
        if self.live.was_taken_back(seat, decision):
            return
        steps = self._take_backs.steps(seat)
        if not steps or steps[0].decision != decision:
            raise Refusal("stale", say("table-move-stands"))
        self.live.take_back(steps)
        self._call_off_race()
        self.review()
        self._table.show_taken_back(seat, steps[0].is_sealed)

    def pause(self, link: Link, on: bool) -> None:
        self._pause.ask(link, on)
        self.review()

    def _advance(self, steps: Sequence[Step], times: Sequence[RaceTime] = ()) -> None:
        store, live = self._services.store, self.live
        save = partial(store.save_steps, self._table.code, live.id, len(live.match.actions))
        news = live.advance(steps, lambda named, winners: save(named, winners, self._services.clock.date()))
        self._turns.beats = beats(news, bool(times))
        self.timer.follow(news)
        self.review()
        self._table.show(news, times)

    # What happens by itself.

    def _tell_time_up(self, seat: int) -> None:
        self._table.show([self.live.note_time_up(seat)])

    def is_unattended(self) -> bool:
        """Whether the game waits for a player to return. A game of bots alone goes on while anyone watches."""
        players = self._table.setup.players()
        return not any(link.device in players or not players for link in self._table.presence.links)

    def review(self) -> None:
        """Start what the position and the seats call for, and drop the rest."""
        pause_changed = self._pause.review()
        self._schedule()
        if pause_changed:
            self._table.show([])

    def _schedule(self) -> None:
        if self.is_unattended():
            self._turns.stop()
            self._call_off_race()
            return
        self._turns.review()
        if self._pause.is_on:
            # Nobody can take up a race in its middle, so it is run again. A tap that is already in still counts.
            if self.race is not None and not self._race_replies:
                self._call_off_race()
            return
        if self.race is None and (rules := self.live.match.state.race()) is not None:
            self._begin_race(rules)
        self._take_backs.review(None if self.race is None else self.race.starts_in())

    def stop(self) -> None:
        self._turns.stop()
        self._call_off_race()
        self._take_backs.stop()
        self._hints.stop()

    def _call_off_race(self) -> None:
        for reply in self._end_race():
            reply(Refusal("stale", say("table-race-called-off")))

    def _begin_race(self, rules: Race) -> None:
        state, setup, presence = self.live.match.state, self._table.setup, self._table.presence
        seats = {number: setup.seats[number] for number in state.to_act()}
        shared = any(seat.holder and len(setup.held_by(seat.holder)) > 1 for seat in seats.values())
        racers = {n: Racer(seat.head_start_ms, partial(presence.lag_ms, seat.holder)) for n, seat in seats.items()}
        by_lot = (shared or not setup.rules["reflexes"]) and self.live.lesson is None
        dictated = {number: self.live.dictated(number) for number in seats}
        for number, action in dictated.items():
            racers[number].awaited = action == rules.go
        self.race = race = LiveRace(self._services, rules, racers, by_lot, self._close_race)

        def answer(number: int, reaction: int, action: int) -> None:
            if action == rules.go:
                race.enter(number, reaction)

        for number, seat in seats.items():
            if seat.bot:
                reaction = min(levels.reaction_ms(seat.bot) * self._services.luck.lognormvariate(0, 0.25), WINDOW)
                answered = partial(answer, number, round(reaction))
                if (action := dictated[number]) is not None:
                    answered(action)
                else:
                    seen = state.perspective(number)
                    job = self._services.bot_runner.think(seat.bot, seen, answered, self._table.code, race=True)
                    self._race_jobs.append(job)
            elif by_lot and rules.go in state.legal_actions(number):
                race.enter(number, 0)
        for link in presence.links:
            link.measure()

    def _end_race(self) -> list[Reply]:
        if self.race is not None:
            self.race.cancel()
        for thought in self._race_jobs:
            thought.cancel()
        replies, self.race, self._race_jobs, self._race_replies = self._race_replies, None, [], []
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
            self._table.show([])
        for reply in replies:
            reply(failure)
