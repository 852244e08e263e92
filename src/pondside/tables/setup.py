"""All that a table keeps besides its games: who sits where, the chosen game and the house rules."""

import json
from dataclasses import asdict, dataclass, field
from typing import Final, Literal, Self, TypedDict, get_args

from pondside.bots import NAMES
from pondside.core.game import Game
from pondside.core.options import Value, resolve
from pondside.core.record import MAX_NAME_LENGTH
from pondside.core.words import capitalised, is_printable, isolated
from pondside.games import find
from pondside.i18n import say
from pondside.names import cleaned, comparable, visible_length
from pondside.tables.card_sets import CardSummary, OwnCards, as_shown, shipped_cards
from pondside.tables.refusal import Refusal

Frog = Literal["green", "blue", "pink", "orange", "purple", "yellow", "red", "teal"]
FROGS: Final[tuple[Frog, ...]] = get_args(Frog)
Pace = Literal["slow", "normal", "quick", "instant"]

MAX_SEATS: Final = 6
MAX_NAME: Final = 20


class HouseRules(TypedDict):
    reflexes: bool
    """False settles races by lot."""
    turn_seconds: int
    """After this long a bot finishes a person's turn. 0 is no limit."""
    pace: Pace
    spot_counter: bool
    hints: bool
    help_count: bool
    """The page shows the number that a race calls, so that nobody has to count it."""


class RemovedGuest(TypedDict):
    key: int
    """Names the guest in requests."""
    name: str
    devices: list[str]
    """The one that they were using comes last."""
    seats: list[int]
    """The keys of their seats that bots took over."""


class Handover(TypedDict):
    digest: str
    """The ticket itself is never stored."""
    expires: float
    taker: str | None


@dataclass
class Seat:
    """A device is known by the hash of its token."""

    key: int
    """Names the seat in requests. Unlike its number, it stays the same when another seat is removed."""
    name: str
    frog: Frog
    owner: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    head_start_ms: int = 0
    wins: int = 0
    """The games that it has won at this table, before the one that is on the table now."""
    stand_in_name: str | None = None
    former_owners: list[str] = field(default_factory=list)
    """The devices that have handed it over, the earliest first."""
    next_name: str | None = None
    """A name can't change during a game, so a seat that has gained or lost its owner takes this one afterwards."""

    def is_claimed_by(self, device: str) -> bool:
        return device in (self.owner, self.stand_in) or device in self.former_owners

    @property
    def holder(self) -> str | None:
        """The device that plays the seat now, unless a bot does."""
        return None if self.bot else self.stand_in or self.owner


def _usual_rules() -> HouseRules:
    return HouseRules(reflexes=True, turn_seconds=0, pace="normal", spot_counter=True, hints=True, help_count=False)


@dataclass
class Setup:
    founder: str
    game: str = ""
    options: dict[str, Value] = field(default_factory=dict)
    rules: HouseRules = field(default_factory=_usual_rules)
    seats: list[Seat] = field(default_factory=list)
    keys_used: int = 0
    games_begun: int = 0
    playing: str | None = None
    """The id of the game on the table, finished or not. None in the lobby."""
    lesson: bool = False
    """The game on the table is the guided one."""
    cards: OwnCards | None = None
    """It stays while a game that has no use for it is chosen."""
    locked: bool = False
    """Only the host can give anyone a seat."""
    new_code: str | None = None
    """The code that invites people, if it is no longer the one that the table was opened with."""
    removed: list[RemovedGuest] = field(default_factory=list)
    handovers: dict[str, Handover] = field(default_factory=dict)
    """By the device that made the ticket."""
    former_founders: list[str] = field(default_factory=list)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        rules = _usual_rules() | data["rules"]
        return cls(**{**data, "rules": rules, "seats": [Seat(**seat) for seat in data["seats"]]})

    def held_by(self, device: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.holder == device)

    def players(self) -> list[str]:
        """The devices that own a seat, and then those that stand in for an owner."""
        devices = [seat.owner for seat in self.seats] + [seat.stand_in for seat in self.seats]
        return [device for device in devices if device]

    def is_alone(self, device: str) -> bool:
        """Whether this device plays every seat that a person has. A bot that stands in for a friend doesn't count."""
        return {seat.holder for seat in self.seats if seat.owner} == {device}

    def devices(self) -> list[str]:
        """Those who could be host, in order of their claim."""
        return list(dict.fromkeys([self.founder, *self.players()]))

    def known_devices(self) -> set[str]:
        """Those that are always let in: the founder, and any with a claim to a seat."""
        return {*self.devices(), *(device for seat in self.seats for device in seat.former_owners)}

    def is_removed(self, device: str) -> bool:
        return device != self.founder and any(device in guest["devices"] for guest in self.removed)

    def check_not_removed(self, device: str) -> None:
        if self.is_removed(device):
            raise Refusal("not_allowed", say("seating-barred"))

    def seat(self, key: int) -> Seat:
        for seat in self.seats:
            if seat.key == key:
                return seat
        raise Refusal("stale", say("seating-gone"))

    def add_person(self, device: str, name: str, frog: Frog | None) -> None:
        """At a full table a person takes the last bot's place."""
        bots = [seat for seat in self.seats if seat.owner is None]
        if len(self.seats) == MAX_SEATS and bots:
            self.remove(bots[-1])
        seat = self._add()
        seat.owner = device
        self.rename(seat, name, frog)

    def add_bot(self, level: str) -> None:
        self._add().bot = level

    def _add(self) -> Seat:
        if len(self.seats) == MAX_SEATS:
            raise Refusal("not_now", say("seating-full", seats=MAX_SEATS))
        self.keys_used += 1
        self.seats.append(Seat(self.keys_used, self.free_name(), self._free_frog()))
        return self.seats[-1]

    def free_name(self) -> str:
        taken = {comparable(seat.name) for seat in self.seats}
        return next((name for name in NAMES if comparable(name) not in taken), "Tadpole")

    def _free_frog(self) -> Frog:
        return next(frog for frog in FROGS if all(seat.frog != frog for seat in self.seats))

    def rename(self, seat: Seat, name: str, frog: Frog | None) -> None:
        """A bot gives up a name or a frog that a person wants."""
        seat.name, seat.frog = checked_name(name), frog or seat.frog
        for other in self.seats:
            if other is not seat and comparable(other.name) == comparable(seat.name):
                if other.owner:
                    raise Refusal("not_now", say("table-name-taken", name=isolated(other.name)))
                other.name = self.free_name()
            if other is not seat and other.frog == seat.frog:
                if other.owner:
                    raise Refusal("not_now", say("table-frog-taken", name=isolated(other.name), frog=other.frog))
                other.frog = self._free_frog()

    def take_next_names(self) -> None:
        """Call it between games. If the name is in use, a person keeps the old one, and a bot finds another."""
        for seat in self.seats:
            wanted, seat.next_name = seat.next_name, None
            if wanted is not None and all(comparable(other.name) != comparable(wanted) for other in self.seats):
                seat.name = wanted
            elif wanted is not None and seat.owner is None:
                seat.name = self.free_name()

    def remove(self, seat: Seat) -> None:
        """An option that names a seat goes on naming the same player."""
        gone = self.seats.index(seat)
        del self.seats[gone]
        for option in find(self.game).about["options"]:
            named = self.options.get(option["name"])
            if option["kind"] == "seat" and isinstance(named, int) and named >= gone:
                self.options[option["name"]] = None if named == gone else named - 1

    def choose_game(self, name: str, options: dict[str, Value]) -> None:
        try:
            self.options, self.game = self.checked_options(name, options), name
        except ValueError as error:
            raise Refusal("malformed", say("table-bad-option", detail=str(error))) from None

    def checked_options(self, name: str, options: dict[str, Value]) -> dict[str, Value]:
        """For these seats, or for two while there are fewer. Raises ValueError.

        No game is loaded, since a host may choose many times a second, and loading holds up every table.
        """
        about = find(name).about
        given = {key: value for key, value in options.items() if (key, value) != ("cards", None)}
        return resolve(about["options"], about["presets"], given, max(len(self.seats), 2))

    def own_cards(self) -> OwnCards | None:
        return self.cards if find(self.game).takes_card_sets else None

    def load_to_play(self) -> Game:
        """Seats come and go, so the game and the host's cards are held against their number only now."""
        options: dict[str, object] = {**self.options}
        if (cards := self.own_cards()) is not None:
            if len(self.seats) not in cards["summary"]["players"]:
                raise self._too_small(cards["summary"])
            options["cards"] = json.loads(cards["rows"])
        try:
            return find(self.game)(len(self.seats), options)
        except ValueError as error:
            raise Refusal("not_now", say("table-bad-option", detail=f"{capitalised(str(error))}.")) from None

    def choose_cards(self, cards: OwnCards | str | None) -> None:
        """An uploaded set, one of the game's own by name, or None for its default."""
        if cards is not None and not find(self.game).takes_card_sets:
            raise Refusal("not_now", say("table-no-card-sets", game=say(f"{self.game}-title")))
        if isinstance(cards, str):
            cards = shipped_cards(self.game, cards)
        if cards is not None and len(self.seats) > max(cards["summary"]["players"]):
            raise self._too_small(cards["summary"])
        self.cards = cards

    def _too_small(self, cards: CardSummary) -> Refusal:
        name, players = as_shown(cards)["name"], len(self.seats)
        causes = [f"{capitalised(warning)}." for warning in cards["warnings"] if f"for {players} players" in warning]
        if not causes:
            return Refusal("not_now", say("upload-too-small", name=name, players=players))
        return Refusal("not_now", say("upload-too-small-because", name=name, players=players, detail=" ".join(causes)))


def checked_name(text: str) -> str:
    name = cleaned(text)
    if not (is_printable(name) and 0 < visible_length(name) <= MAX_NAME and len(name) <= MAX_NAME_LENGTH):
        raise Refusal("malformed", say("table-name-length", most=MAX_NAME))
    if comparable(name) == "you":
        raise Refusal("malformed", say("table-name-is-you"))
    return name
