"""Turns reaction times into a race's answers and its winner."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from pondside.core.state import Race
from pondside.i18n import say
from pondside.tables.clock import Pending
from pondside.tables.messages import RaceInfo, RaceTime
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services

# In milliseconds.

BEAT: Final = 450
"""The first "Ribbit!" lasts two beats, and each count one."""
SUSPENSE: Final = (200, 800)
"""The wait after the last count varies, so that the second "Ribbit!" can't be anticipated."""
WINDOW: Final = 2500
ALSO_RAN: Final = 500
"""How long after the quickest card another still counts as having raced."""
HUMAN_LIMIT: Final = 80
CLOCK_SLACK: Final = 60
PENALTY: Final = 400
MAX_FUMBLES: Final = 3


@dataclass
class Racer:
    head_start: int
    lag: Callable[[], float]
    """The most that this racer's link is allowed for, in milliseconds."""
    fumbles: set[tuple[int, int | None]] = field(default_factory=set)
    reaction: int | None = None
    sits_out: bool = False
    awaited: bool = False
    """The race stays open for this racer's card, as in a lesson."""

    @property
    def penalty(self) -> int:
        return PENALTY * len(self.fumbles)


class LiveRace:
    """Nothing is told or entered until it closes, and when it closes depends only on cards that were raced."""

    def __init__(
        self, services: Services, rules: Race, racers: dict[int, Racer], by_lot: bool, on_close: Callable[[], None]
    ) -> None:
        self._clock, self._luck = services.clock, services.luck
        self.rules = rules
        self.racers = racers
        self.by_lot = by_lot
        self.id = str(self._luck.randrange(10**9))
        """Part of its decisions' ids, so that a tap from before a rerun doesn't count."""
        self._lead = BEAT * (2 + rules.beats) + self._luck.randint(*SUSPENSE)
        self._go = self._clock.now() + self._lead / 1000
        self._on_close = on_close
        self._timer: Pending | None = None
        self._set_timer()

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def starts_in(self) -> float:
        """Seconds until the second "Ribbit!"."""
        return max(self._go - self._clock.now(), 0)

    def info(self, seats: tuple[int, ...]) -> RaceInfo:
        own = [self.racers[seat] for seat in seats if seat in self.racers]
        return RaceInfo(
            id=self.id,
            beats=self.rules.beats,
            go_in_ms=-round(self._elapsed()),
            beat_ms=BEAT,
            lead_ms=self._lead,
            by_lot=self.by_lot,
            answered=any(map(self._has_answered, own)),
        )

    # Answers.

    def _has_answered(self, racer: Racer) -> bool:
        """Being entered in a lot is no answer: the player may still sit out."""
        return racer.sits_out or (racer.reaction is not None and not self.by_lot)

    def enter(self, seat: int, reaction: int) -> None:
        """A card that races with a time that needs no check: a bot's, or any in a race by lot."""
        self.racers[seat].reaction = 0 if self.by_lot else reaction
        self._set_timer()

    def tap(self, seat: int, action: int, legal: bool, claimed: int | None, lag: float) -> None:
        """A person's answer, `claimed` milliseconds after their device's own signal. Raises `Refusal`."""
        racer, elapsed = self.racers[seat], self._elapsed()
        if self._has_answered(racer):
            if racer.sits_out != (action == self.rules.stay):
                raise Refusal("stale", say("table-race-answered"))
        elif action == self.rules.stay:
            racer.sits_out, racer.reaction = True, None
        elif self.by_lot:
            if not legal:
                raise Refusal("illegal", say("table-race-wrong-number"))
        elif not legal or elapsed < 0 or (claimed is not None and claimed < 0):
            if len(racer.fumbles) < MAX_FUMBLES:
                racer.fumbles.add((action, claimed))
            raise Refusal("fumble", say("table-race-too-early" if legal else "table-race-wrong-card"))
        elif claimed is not None and claimed > elapsed + CLOCK_SLACK:
            raise Refusal("impossible_time", say("table-race-impossible-time"))
        elif (elapsed if claimed is None else claimed) < HUMAN_LIMIT:
            raise Refusal("impossible_time", say("table-race-too-quick"))
        else:
            self.enter(seat, round(elapsed if claimed is None else max(claimed, elapsed - lag)))

    # The close.

    def _elapsed(self) -> float:
        return (self._clock.now() - self._go) * 1000

    def _entries(self) -> dict[int, int]:
        """The time that counts, for each seat that has raced."""
        return {
            seat: racer.reaction + racer.penalty - racer.head_start
            for seat, racer in self.racers.items()
            if racer.reaction is not None
        }

    def _last_reaction(self) -> int:
        """The slowest reaction that is still waited for."""
        if self.by_lot:
            return ALSO_RAN
        longest_start = max(racer.head_start for racer in self.racers.values())
        return min([WINDOW, *(time + ALSO_RAN for time in self._entries().values())]) + longest_start

    def _left(self) -> float:
        return self._last_reaction() + max(racer.lag() for racer in self.racers.values()) - self._elapsed()

    def _set_timer(self) -> None:
        self.cancel()
        if not any(racer.awaited and racer.reaction is None for racer in self.racers.values()):
            self._timer = self._clock.later(max(self._left(), 0) / 1000, self._ring)

    def _ring(self) -> None:
        if self._left() > 1:  # a link has been measured again, and is slower
            self._set_timer()
        else:
            self._on_close()

    def finish(self) -> list[RaceTime]:
        """Those who raced, the winner first. Equal times, and a race by lot, are shuffled."""
        entries, elapsed = self._entries(), self._elapsed()
        times = [
            RaceTime(seat=seat, reaction_ms=racer.reaction, penalty_ms=racer.penalty, head_start_ms=racer.head_start)
            for seat, racer in self.racers.items()
            if racer.reaction is not None and racer.reaction <= elapsed + CLOCK_SLACK
        ]
        self._luck.shuffle(times)
        return times if self.by_lot else sorted(times, key=lambda time: entries[time["seat"]])
