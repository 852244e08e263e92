"""A game with its player count and options fixed."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, TypedDict, cast

from pondside.core.analysis import Analysis
from pondside.core.bot import Strategy
from pondside.core.encoding import Encoding, InformationState
from pondside.core.events import Facts
from pondside.core.lesson import Lesson
from pondside.core.notation import CHANCE, Notation
from pondside.core.options import NumberOption, Option, Preset, Value, resolve, whole_number
from pondside.core.picture import Line
from pondside.core.state import State
from pondside.core.terminal import Terminal
from pondside.core.words import Voice, capitalised
from pondside.i18n import Words

Rows = list[dict[str, str]]
"""A card set as a spreadsheet holds it: for each row, the text under each column's name."""


class About(TypedDict):
    """What is known of a game before it is loaded."""

    name: str
    title: str
    summary: str
    min_players: int
    max_players: int
    options: list[Option]
    presets: list[Preset]


class AboutCards(TypedDict):
    """A card set that comes with a game."""

    name: str
    title: str
    summary: str


class Move(TypedDict):
    """A legal action as it is offered to a person. A game may add what its table needs to draw it."""

    action: str
    note: Words


class Standing(TypedDict):
    """One seat's line in the result, with a figure under each of its columns."""

    seat: int
    won: bool
    figures: list[int]


class Result(TypedDict):
    """How a game ended, with the best seat first."""

    reason: Words
    columns: list[Words]
    standings: list[Standing]


class Game(ABC):
    """Never changes once made, so any number of states can share it.

    A subclass ties one game's modules together, and narrows each `Any` below to its own types.
    """

    about: ClassVar[About]
    research_options: ClassVar[Sequence[NumberOption]] = ()
    """Options that shrink the game until it can be solved. No table offers them."""
    rules_version: ClassVar[int]
    """Raised whenever a record could replay differently."""
    wire_types: ClassVar[Mapping[str, Any]]
    """The types of the game's View, Event and so on, from which the client's types are made."""
    lesson: ClassVar[Lesson | None] = None
    """The guided first game."""
    takes_card_sets: ClassVar[bool] = False
    """Whether the option `cards` can replace the game's own cards."""
    card_sets: ClassVar[tuple[AboutCards, ...]] = ()
    """The sets that the option `cards` takes by name. The first is the default, and each serves every player count."""
    revealing_events: ClassVar[tuple[str, ...] | None] = None
    """The events that give a secret away although no card is drawn. A move that causes one can't be taken back.

    With None, only a sealed choice can be taken back.
    """
    turn_events: ClassVar[tuple[str, ...]] = ()
    """The events after which a seat that is still due begins a new turn, and so gets a fresh turn timer."""

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        about = self.about
        self.name = about["name"]
        self.players = whole_number("players", players, about["min_players"], about["max_players"])
        values = resolve([*about["options"], *self.research_options], about["presets"], options, players)
        self.sizes = {option["name"]: cast(int, values[option["name"]]) for option in self.research_options}
        """The value of each research option."""
        usual = [option["name"] for option in self.research_options if values[option["name"]] == option["default"]]
        self.options: dict[str, Value] = {name: value for name, value in values.items() if name not in usual}
        """Every option's value, except for the research options that are left at their defaults."""

    def _set_notation(self, seats: Sequence[str], chance: Sequence[str]) -> None:
        self._seat_notation = Notation(seats, f"move in {self.about['title']}")
        self._chance_notation = Notation(chance, f"chance outcome in {self.about['title']}")
        self.num_actions = len(seats)
        self.num_chance_outcomes = len(chance)

    # What a game supplies.

    @abstractmethod
    def new_state(self) -> State:
        """The position before anything is dealt."""

    @abstractmethod
    def view(self, state: Any, seat: int | None) -> Facts:
        """Behind `State.view`: built up from what the seat may know."""

    @abstractmethod
    def sample(self, view: Any, rng: Random) -> State:
        """Behind `Perspective.sample`: a state made from a seat's view alone."""

    @abstractmethod
    def strategy(self) -> Strategy:
        """How to play this game sensibly."""

    @abstractmethod
    def move(self, state: Any, seat: int, action: int) -> Move:
        """A legal action, explained from what the seat may know."""

    @abstractmethod
    def result(self, state: Any) -> Result:
        """The breakdown of a finished game."""

    @abstractmethod
    def words(self, event: Any, voice: Voice) -> str:
        """One version of an event in plain words."""

    @abstractmethod
    def picture(self, view: Any, voice: Voice) -> list[Line]:
        """A view drawn in text."""

    def encodings(self) -> Sequence[Callable[[], Encoding]]:
        """What makes each version of the encoding, from 1 up."""
        raise NotImplementedError(f"{self.about['title']} has no encoding")

    def information_state(self) -> InformationState | None:
        """A seat's whole history as numbers, if these options bound it."""
        return None

    def scores(self, state: Any, seat: int) -> list[int]:
        """How well each seat stands, as far as this one knows. A learner can be rewarded by it."""
        return [int(other in state.winners()) for other in range(self.players)]

    def variant(self, rng: Random) -> Mapping[str, object] | None:
        """Other options for these players, drawn afresh for `master` to train on; None for the defaults."""
        return None

    def analysis(self) -> Analysis:
        """How the lab reads a finished game."""
        return Analysis(self)

    def terminal(self) -> Terminal:
        """How a person plays by typing."""
        return Terminal(self)

    def eliminated(self, state: Any) -> list[int]:
        """The seats that have lost for good, and will not be due again."""
        return [seat for seat in range(self.players) if state.is_eliminated(seat)]

    def card_rows(self) -> Rows | None:
        """The card set in full, for a game whose cards are data."""
        return None

    def catalogue(self) -> Facts | None:
        """What is printed on the cards and the board, where views refer to them by name."""
        return None

    # What every game gets from those.

    def encoding(self, version: int = 1) -> Encoding:
        """What a seat knows as numbers, for learning. Raises ValueError if this version can't hold the card set."""
        makers = self.encodings()
        return makers[whole_number("encoding", version, 1, len(makers)) - 1]()

    def notation(self, actor: int) -> Notation:
        return self._chance_notation if actor == CHANCE else self._seat_notation

    def action_name(self, actor: int, action: int) -> str:
        """The action's name, such as "king 3". Raises `UnknownAction`."""
        return self.notation(actor).name(action)

    def parse_action(self, actor: int, text: str) -> int:
        """The inverse of `action_name`, whatever the letter case and spacing. Raises `UnknownAction`."""
        return self.notation(actor).parse(text)

    def moves(self, state: State, seat: int) -> list[Move]:
        return [self.move(state, seat, action) for action in state.legal_actions(seat)]

    def tell(self, event: Facts, voice: Voice) -> str:
        """An event as a sentence."""
        return capitalised(self.words(event, voice))

    def settings(self) -> dict[str, object]:
        """The options, with any card set: all that it takes, besides the players, to load this game again."""
        cards = self.card_rows()
        return {**self.options, **({} if cards is None else {"cards": cards})}

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_again, (type(self), self.players, json.dumps(self.settings()))

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"pondside.load({self.name!r}, players={self.players}{options})"


@lru_cache(maxsize=64)
def _load_again(kind: type[Game], players: int, settings: str) -> Game:
    return kind(players, json.loads(settings))


def ranked(winners: Sequence[int], figures: Sequence[list[int]], merit: Sequence[Any]) -> list[Standing]:
    """The seats' lines of a result, by falling `merit`."""
    order = sorted(range(len(figures)), key=lambda seat: merit[seat], reverse=True)
    return [Standing(seat=seat, won=seat in winners, figures=figures[seat]) for seat in order]
