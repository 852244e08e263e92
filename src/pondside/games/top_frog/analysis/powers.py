"""What Top Frog's powers and purple cards did in a game, read from its events.

An event names its source but not the source's colour, so the frogs of one name count as one power.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Final

from pondside.core.analysis import FIRED, HAD, Power, PowerUse
from pondside.core.events import Facts
from pondside.games.top_frog.analysis.usage import end_points
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect, with_parts
from pondside.games.top_frog.cards.model import BASIC_CARDS, ActionCard, CardSet, Frog
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.view import TopFrogView

FROG: Final = "frog"
PURPLE: Final = "purple card"

POINTS: Final = "points"
DROPPED: Final = "gnats put on the pond"
TAKEN_BACK: Final = "cards taken back"
PURPLE_CARDS: Final = "purple cards"
POND_CARDS: Final = "frogs or coupons"

STANDING: Final = (effects.SIZE, effects.CARRIES_NOTHING, effects.CARRIES_ONLY, effects.SITS_ONLY_ON)
"""These hold all the time, so there is no moment at which they fire."""
IN_VAIN: Final = ("passed_up", "none_left")


def powers(cards: CardSet) -> list[Power]:
    """One for each name of frog that has a power, and then the purple cards."""
    named: dict[str, list[Frog]] = {}
    for frog in cards.frogs:
        if not frog.power.does_nothing:
            named.setdefault(frog.name, []).append(frog)
    return [
        *(_frog_power(name, frogs) for name, frogs in named.items()),
        *(
            Power(PURPLE, card.name, card_text.action_text(card), given_by=_givers(cards, card))
            for card in cards.actions[len(BASIC_CARDS) :]
        ),
    ]


def _frog_power(name: str, frogs: list[Frog]) -> Power:
    text = " / ".join(dict.fromkeys(card_text.frog_text(frog) for frog in frogs))
    fires = any(frog.power.terms or any(does.form not in STANDING for does in frog.power.effects) for frog in frogs)
    return Power(FROG, name, text, fires)


def _givers(cards: CardSet, card: ActionCard) -> tuple[str, ...]:
    gets = [does for does in cards.effects if does.form == effects.GET and does.what == card.name]
    return tuple(dict.fromkeys(does.source for does in gets))


def power_use(config: Config, events: Sequence[Facts], end: TopFrogView) -> PowerUse:
    reader = _Reader(config)
    for event in events:
        reader.read(event)
    for frog, points in end_points(config.cards, end):
        if points:
            name = config.cards.frogs[frog].name
            reader.use.update({(FROG, name, FIRED): 1, (FROG, name, POINTS): points})
    return reader.use


def _count(found: tuple[Effect, ...], form: str) -> int:
    return sum(does.form == form for does in with_parts(found))


class _Seat:
    """As much of a player as it takes to tell whose power was at work, where no event says."""

    def __init__(self) -> None:
        self.stacks: list[list[Frog]] = [[] for _ in range(STACKS)]
        self.capped: set[int] = set()
        self.holding = 0
        self.played: list[ActionCard] = []
        self.aimed_by: str | None = None
        self.has_catch = False
        """Whether it has a Catch under way that needs no power."""

    def showing(self, form: str) -> list[str]:
        tops = [stack[-1] for number, stack in enumerate(self.stacks) if stack and number not in self.capped]
        return [frog.name for frog in tops if _count(frog.power.effects, form)]

    def playing(self, form: str) -> list[str]:
        return [card.name for card in self.played if _count(card.effects, form)]


class _Reader:
    """A purple card fires when it is played. A frog's power fires when it acts, at most once a round for a player."""

    def __init__(self, config: Config) -> None:
        self._cards, self._layout = config.cards, config.layout
        self._seats = [_Seat() for _ in range(config.players)]
        self._fired_for: dict[str, set[int]] = {}
        self._drops: Counter[str] = Counter()
        self._last_held = False
        self.use: PowerUse = Counter()
        self._readers: dict[str, Callable[[Facts], None]] = {
            "laid_out": lambda event: self._arrive(event["pond"]),
            "arrived": lambda event: self._arrive([] if event["space"] is None else [event["card"]]),
            "round_began": self._end_round,
            "game_ended": self._end_round,
            "revealed": self._revealed,
            "leapt": self._leapt,
            "won_squander": self._won_squander,
            "caught": self._caught,
            "held": self._held,
            "went_under": self._went_under,
            "placed": self._placed,
            "slid": self._placed,
            "hat_taken": lambda event: self._seats[event["seat"]].capped.add(event["stack"]),
        }

    def read(self, event: Facts) -> None:
        kind = event["type"]
        if kind in self._readers:
            self._readers[kind](event)
        elif event.get("source") and kind not in IN_VAIN:
            self._effect(event)
        self._last_held = kind == "held"

    def _earn(self, name: str, what: str, amount: int = 1, seat: int | None = None) -> None:
        self.use[PURPLE if self._is_played(name, seat) else FROG, name, what] += amount

    def _is_played(self, name: str, seat: int | None) -> bool:
        """A frog and a purple card may share a name."""
        seats = self._seats if seat is None else [self._seats[seat]]
        return name in self._cards.action_named and any(card.name == name for one in seats for card in one.played)

    def _fire(self, name: str, seat: int) -> None:
        if not self._is_played(name, seat):
            self._fired_for.setdefault(name, set()).add(seat)

    def _end_round(self, _: Facts) -> None:
        """Dropped gnats name no player, so their number tells for how many players a power fired."""
        for name in {*self._fired_for, *self._drops}:
            drops = 0
            if self._drops[name]:
                owned = [frog for frog in self._cards.frogs if frog.name == name and frog.power.kind != "arrival"]
                each = max((_count(frog.power.effects, effects.DROP) for frog in owned), default=0)
                drops = ceil(self._drops[name] / each) if each else 0
            self.use[FROG, name, FIRED] += max(len(self._fired_for.get(name, ())), drops)
        self._fired_for, self._drops = {}, Counter()
        for seat in self._seats:
            seat.played, seat.aimed_by, seat.has_catch = [], None, False

    def _arrive(self, entering: Iterable[int]) -> None:
        for frog in [self._cards.frogs[card] for card in entering if card != self._cards.coupon]:
            if frog.power.kind == "arrival":
                self.use.update([(FROG, frog.name, HAD), (FROG, frog.name, FIRED)])

    def _own(self, frog: Frog) -> None:
        if frog.power.kind != "arrival" and not frog.power.does_nothing:
            self.use[FROG, frog.name, HAD] += 1

    def _revealed(self, event: Facts) -> None:
        for seat, play in zip(self._seats, event["plays"], strict=True):
            if play["card"] is None:
                seat.holding -= 1
                continue
            seat.has_catch = self._cards.actions[play["card"]].kind == "catch"
            for card in (play["card"], *play["bonuses"]):
                if card >= len(BASIC_CARDS):
                    seat.played.append(self._cards.actions[card])
                    self.use[PURPLE, seat.played[-1].name, FIRED] += 1

    def _leapt(self, event: Facts) -> None:
        seat = self._seats[event["seat"]]
        if event["whirlpool"] and not seat.playing(effects.WRAP):
            goes = [does.amount - 1 for card in seat.played for does in card.effects if does.form == effects.GO]
            if not self._layout.leap(event["start"], event["direction"], 1 + sum(goes)).whirlpool:
                for name in seat.showing(effects.WRAP)[:1]:
                    self._fire(name, event["seat"])

    def _won_squander(self, event: Facts) -> None:
        seat = self._seats[event["seat"]]
        for name in (seat.playing(effects.WIN) + seat.showing(effects.WIN))[:1]:
            self._fire(name, event["seat"])
            self._earn(name, POND_CARDS, seat=event["seat"])

    def _caught(self, event: Facts) -> None:
        """A catch that no Catch explains came from a power: one that aimed it, or else the nearest that can catch."""
        seat, name = self._seats[event["seat"]], None
        if seat.aimed_by:
            name = seat.aimed_by
        elif not seat.has_catch:
            stacked = [frog for stack in seat.stacks for frog in stack[:-3:-1]]
            able = [frog.name for frog in stacked if _count(frog.power.effects, effects.CATCH)]
            name = next(iter(seat.showing(effects.CATCH) + able + seat.playing(effects.CATCH)), None)
        seat.aimed_by, seat.has_catch = None, False
        if name:
            self._fire(name, event["seat"])
            self._earn(name, POND_CARDS, seat=event["seat"])

    def _held(self, event: Facts) -> None:
        seat = self._seats[event["seat"]]
        seat.holding += 1
        if seat.holding == 2:
            for name in seat.showing(effects.HOLD_TWO)[:1]:
                self._fire(name, event["seat"])

    def _went_under(self, event: Facts) -> None:
        if self._last_held and event["seat"] is not None:
            seat = self._seats[event["seat"]]
            seat.holding -= seat.holding > 2 or (seat.holding == 2 and not seat.showing(effects.HOLD_TWO))

    def _placed(self, event: Facts) -> None:
        frog, stack = self._cards.frogs[event["card"]], self._seats[event["seat"]].stacks[event["stack"]]
        self._own(frog)
        if event["type"] == "slid":
            self._fire(frog.name, event["seat"])
            stack.insert(0, frog)
            return
        if stack and frog.weight > stack[-1].weight:
            for helper in _weight_powers(frog, stack[-1]):
                self._fire(helper.name, event["seat"])
        stack.append(frog)

    def _effect(self, event: Facts) -> None:
        kind, name = event["type"], event["source"]
        if kind == "dropped":
            self._drops[name] += not self._is_played(name, None)
            self._earn(name, DROPPED, event["gnats"] * len(event["spaces"]))
            return
        number = event["seat"]
        self._fire(name, number)
        if kind in ("gained", "lost"):
            self._earn(name, POINTS, event["gnats"] if kind == "gained" else -event["gnats"], number)
        elif kind == "took_back":
            self._earn(name, TAKEN_BACK, len(event["cards"]), number)
        elif kind == "got":
            self._earn(name, PURPLE_CARDS, seat=number)
            self.use[PURPLE, self._cards.actions[event["card"]].name, HAD] += 1
        elif kind == "aimed":
            self._seats[number].aimed_by = name
        elif kind in ("fished", "drew", "took_frog"):
            self._earn(name, POND_CARDS, seat=number)
        if kind in ("took_frog", "moved_frog", "swapped"):
            self._restack(event)

    def _restack(self, event: Facts) -> None:
        own = self._seats[event["seat"]].stacks
        if event["type"] == "moved_frog":
            own[event["end"]].append(own[event["start"]].pop())
            return
        theirs = self._seats[event["rival"]].stacks[event["their_stack"]]
        if event["type"] == "took_frog":
            theirs.pop()
            return
        mine = own[event["stack"]]
        mine[-1], theirs[-1] = theirs[-1], mine[-1]
        self._own(mine[-1])
        self._own(theirs[-1])


def _weight_powers(top: Frog, below: Frog) -> list[Frog]:
    """Whose power let a frog sit on a lighter one. If neither would do alone, it took both."""
    if top.lightest <= below.weight or any(frogs.matches(below) for frogs in top.sits_on):
        return [top]
    if top.weight <= below.carries or any(frogs.matches(top) for frogs in below.carries_any):
        return [below]
    return [top, below]
