"""What a device may do at a table. Each method raises `Refusal` if it may not."""

from pondside.core.options import Value
from pondside.tables.messages import Reaction, ReactionMessage
from pondside.tables.play.controller import GameController
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal, Reply
from pondside.tables.setup import Frog, HouseRules, OwnCards, Seat, checked_level, checked_name
from pondside.tables.table import SeatWish, Table


class Guest:
    def __init__(self, table: Table, link: Link) -> None:
        self.table = table
        self._link = link
        self._device = link.device
        table.join(link)

    def leave(self) -> None:
        self.table.leave(self._link)

    def _as_host(self) -> None:
        if self.table.host() != self._device:
            raise Refusal("not_allowed", "Only the host can do that.")

    def _as_owner_or_host(self, seat: Seat) -> None:
        if self._device not in (seat.owner, seat.holder):
            self._as_host()

    def _in_lobby(self) -> None:
        if self.table.controller is not None:
            raise Refusal("not_now", "That can only be done between games.")

    # In the lobby.

    def sit(self, name: str, frog: Frog | None) -> None:
        self._in_lobby()
        with self.table.changing() as setup:
            if all((seat.owner, seat.name) != (self._device, checked_name(name)) for seat in setup.seats):
                setup.add_person(self._device, name, frog)

    def rename(self, key: int, name: str, frog: Frog | None) -> None:
        self._in_lobby()
        with self.table.changing() as setup:
            self._as_owner_or_host(setup.seat(key))
            setup.rename(setup.seat(key), name, frog)

    def remove(self, key: int) -> None:
        self._in_lobby()
        with self.table.changing() as setup:
            self._as_owner_or_host(setup.seat(key))
            setup.remove(setup.seat(key))

    def add_bot(self, level: str) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            setup.add_bot(level)

    def choose_game(self, game: str, options: dict[str, Value]) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            setup.choose_game(game, options)

    def choose_cards(self, cards: OwnCards | None) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            setup.choose_cards(cards)

    def clear_wins(self) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            for seat in setup.seats:
                seat.wins = 0

    def start(self) -> None:
        """Begin the first game or a rematch, or leave a lesson for a real game."""
        self._as_host()
        if self.table.is_playing() and not self.table.setup.lesson:
            raise Refusal("not_now", "The game has already begun.")
        self.table.begin_game()

    # At any time.

    def to_lobby(self) -> None:
        """An unfinished game ends here, with no winner."""
        self._as_host()
        with self.table.changing() as setup:
            setup.playing, setup.lesson = None, False

    def set_rules(self, rules: HouseRules) -> None:
        self._as_host()
        with self.table.changing() as setup:
            setup.rules = rules

    def set_head_start(self, key: int, milliseconds: int) -> None:
        self._as_host()
        with self.table.changing() as setup:
            setup.seat(key).head_start_ms = milliseconds

    def react(self, reaction: Reaction, seat: int | None) -> None:
        seats = self.table.setup.held_by(self._device)
        if not seats or seat not in (None, *seats):
            raise Refusal("not_allowed", "Only a player can react, and only from their own seat.")
        for link in self.table.presence.audience():
            link.send(ReactionMessage(type="reaction", seat=seats[0] if seat is None else seat, reaction=reaction))

    def _controller(self) -> GameController:
        if self.table.controller is None:
            raise Refusal("stale", "No game is being played.")
        return self.table.controller

    def act(self, decision: str, action: str, reaction_ms: int | None, reply: Reply) -> None:
        self._controller().act(self._link, decision, action, reaction_ms, reply)

    def hint(self, decision: str, reply: Reply) -> None:
        self._controller().hint(self._link, decision, reply)

    def take_back(self, decision: str) -> None:
        self._controller().take_back(self._link, decision)

    def pause(self, on: bool) -> None:
        self._controller().pause(self._link, on)

    # Seats changing hands.

    def _unattended(self, seat: Seat) -> Seat:
        if self.table.presence.is_here(seat.holder):
            raise Refusal("not_now", f"{seat.name} is here.")
        return seat

    def give_to_bot(self, key: int, level: str) -> None:
        """This also changes the level of a seat that a bot has."""
        self._as_host()
        with self.table.changing() as setup:
            self._unattended(setup.seat(key)).bot = checked_level(level)

    def ask_for(self, key: int, name: str) -> None:
        table = self.table
        self._unattended(table.setup.seat(key))
        table.requests_made += 1
        table.asked[self._device] = SeatWish(table.requests_made, key, checked_name(name))
        table.show_seats()

    def answer(self, request: int, grant: bool) -> None:
        self._as_host()
        table = self.table
        asker = next((device for device, asked in table.asked.items() if asked.request == request), None)
        if asker is None:
            raise Refusal("stale", "That request has been withdrawn.")
        try:
            if grant:
                with table.changing() as setup:
                    seat = self._unattended(setup.seat(table.asked[asker].key))
                    seat.owner = seat.owner or asker
                    seat.bot, seat.stand_in = None, None if seat.owner == asker else asker
        finally:
            del table.asked[asker]
            table.show_seats()

    def reclaim(self, key: int) -> None:
        """The owner takes a seat back from anyone, and a stand-in takes it back from a bot."""
        with self.table.changing() as setup:
            seat = setup.seat(key)
            if self._device not in (seat.owner, seat.stand_in):
                raise Refusal("not_allowed", "That isn't your seat.")
            seat.bot = None
            if seat.owner == self._device:
                seat.stand_in = None
