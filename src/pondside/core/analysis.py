"""What the lab asks of a game, so that it can report on the game's balance without knowing it by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple, Protocol

from pondside.core.events import Event, Facts
from pondside.core.state import State

if TYPE_CHECKING:
    from pondside.core.game import Game

Chooser = Callable[[Any, int], int]
"""Given a state and a seat that is due, it returns that seat's move."""

Usage = list[list[int]]
"""What became of each card in one game: a row for each card, with these columns."""
OFFERED, TAKEN, CHOICES, CHOSEN, POINTS, SCORED = range(6)
USAGE_COLUMNS: Final = 6

PowerUse = Counter[tuple[str, str, str]]
"""What the powers did in one game. A key is a power's kind and name, and then one of these two or what it earned."""
HAD: Final = "came into play"
FIRED: Final = "fired"

PLACES: Final = ("first", "second", "third", "fourth", "fifth", "sixth")


class Card(NamedTuple):
    kind: str
    name: str
    text: str
    must_score: bool = True
    """Whether the card is useless unless it scores points of its own."""
    family: str = ""
    """The name that it shares with other cards of its kind. No trial may offer two of a family."""


class Power(NamedTuple):
    kind: str
    name: str
    text: str
    fires: bool = True
    """False for one that holds all the time."""
    given_by: tuple[str, ...] = ()
    """The names of the cards that bring it into play."""


class Stalemates(NamedTuple):
    hands: int = 0
    """How many hands of a game a turn limit ended."""
    last: bool = False
    """Whether one of them ended the game."""


class Trial(NamedTuple):
    """One random offer of cards, and how much better its player did than the scores at that time predicted."""

    first: int
    """The card that `odds` starts with."""
    odds: Sequence[float]
    """Each card's chance of being offered."""
    given: Sequence[int]
    """The cards offered, as places in `odds`."""
    win: float
    lead: float
    seat: int = 0


class Experiment(Protocol):
    """One game in which the cards that a player is offered are picked at random."""

    def choose(self, state: Any, seat: int) -> int:
        """The `Chooser` for every seat."""

    def trials(self, state: Any) -> list[Trial]:
        """The offers in the order in which they were made, once the game is over."""


class GameSummary(NamedTuple):
    """What a balance report wants to know of one game. Its lists are by seat."""

    first: int
    """The seat that began."""
    length: int
    ending: str
    at_limit: bool
    shares: list[float]
    scores: list[int]
    comeback: bool | None
    """Whether it was won by someone who was behind at half-time; None if the standings aren't known."""
    sources: Counter[str]


class Analysis:
    """Reads a finished game. These defaults suit any game, and a game's own subclass overrides what it knows better."""

    unit: ClassVar[str] = "step"
    """What a game's length is counted in."""
    point: ClassVar[tuple[str, str]] = ("point", "points")
    score_column: ClassVar[int] = 0
    """Which of the result's figures is the score."""
    source_of: ClassVar[str] = "points"
    """What `sources` accounts for."""
    takes_turns: ClassVar[bool] = False
    """Whether seats are counted from whoever begins."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def default_games(self) -> int:
        """For each player count, so that a balance report takes under two minutes on two cores."""
        return 2000

    def quick_chooser(self, bot: str, seed: str) -> Chooser | None:
        """A quicker way to this bot's play, if the game has one."""
        return None

    def scores(self, state: State) -> list[int]:
        lines = sorted(self.game.result(state)["standings"], key=lambda line: line["seat"])
        return [line["figures"][self.score_column] for line in lines]

    def at_limit(self, state: State) -> bool:
        """Whether a limit in the rules ended the game, and not its play."""
        return False

    def stalemates(self, actions: Sequence[tuple[int, int]]) -> Stalemates:
        """Of a finished game."""
        return Stalemates()

    def seat_name(self, seat: int) -> str:
        return f"{PLACES[seat]} to play" if self.takes_turns else f"seat {seat}"

    def first(self, events: Sequence[Facts]) -> int:
        return 0

    def length(self, steps: int, events: Sequence[Facts]) -> int:
        return steps

    def ending(self, events: Sequence[Facts]) -> str:
        """In words that follow "ended by"."""
        return "a win"

    def standing(self, view: Any) -> Sequence[Any]:
        """How well each seat is doing, as a spectator sees it. More is better. Empty if it isn't known."""
        return []

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        return Counter()

    def cards(self) -> list[Card]:
        """The cards whose strength the report judges. A game that takes card sets gives this and the next two."""
        return []

    def usage(self, events: Sequence[Facts], end: Any) -> Usage:
        """From a game's events, and a spectator's view of its end."""
        raise NotImplementedError

    def experiment(self, players: Sequence[Chooser], seed: str) -> Experiment:
        raise NotImplementedError

    def powers(self) -> list[Power]:
        """What the cards can do, whose use the report counts."""
        return []

    def power_use(self, events: Sequence[Facts], end: Any) -> PowerUse:
        return Counter()

    def summary(self, actions: Sequence[tuple[int, int]]) -> tuple[GameSummary, list[Facts]]:
        """Replay a finished game. Gives its summary, and its events with every card shown."""
        state, half = self.game.new_state(), len(actions) // 2
        log: list[Event] = []
        for actor, action in actions[:half]:
            state.apply_unchecked(actor, action, log)
        halfway = self.standing(state.view(None))
        for actor, action in actions[half:]:
            state.apply_unchecked(actor, action, log)
        events = [facts for event in log if (facts := event.in_full()) is not None]
        summary = GameSummary(
            first=self.first(events),
            length=self.length(len(actions), events),
            ending=self.ending(events),
            at_limit=self.at_limit(state),
            shares=state.returns(),
            scores=self.scores(state),
            comeback=all(halfway[seat] < max(halfway) for seat in state.winners()) if halfway else None,
            sources=self.sources(events),
        )
        return summary, events


def of_type(events: Sequence[Facts], kind: str) -> list[Facts]:
    return [event for event in events if event["type"] == kind]
