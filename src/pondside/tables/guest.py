"""What a device may do at a table. Each method raises `Refusal` if it may not."""

from typing import Final

from pondside.core.options import Value
from pondside.core.words import isolated
from pondside.i18n import say
from pondside.tables import handover, removal
from pondside.tables.card_sets import Album, OwnCards
from pondside.tables.messages import Reaction, ReactionMessage
from pondside.tables.play.controller import GameController
from pondside.tables.presence import Link
from pondside.tables.refusal import Refusal, Reply
from pondside.tables.setup import Frog, HouseRules, Seat, checked_name
from pondside.tables.table import Table

MAX_GUEST_SEATS: Final = 3
"""How many seats a device other than the host's may take in the lobby."""
FOUNDER_GRACE: Final = 120.0
"""How long a founder must be away before a stand-in host may end a game that the founder is playing."""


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
            raise Refusal("not_allowed", say("table-only-host"))

    def _as_owner_or_host(self, seat: Seat) -> None:
        if self._device not in (seat.owner, seat.holder):
            self._as_host()

    def _in_lobby(self) -> None:
        if self.table.controller is not None:
            raise Refusal("not_now", say("table-only-between-games"))

    # In the lobby.

    def sit(self, name: str, frog: Frog | None) -> None:
        self._in_lobby()
        with self.table.changing() as setup:
            own = [seat.name for seat in setup.seats if seat.owner == self._device]
            if checked_name(name) in own:
                return
            setup.check_not_removed(self._device)
            if self.table.host() != self._device:
                if setup.locked:
                    raise Refusal("not_allowed", say("seating-locked"))
                if len(own) >= MAX_GUEST_SEATS:
                    raise Refusal("limit", say("seating-too-many-seats", most=MAX_GUEST_SEATS))
            setup.add_person(self._device, name, frog)

    def rename(self, key: int, name: str, frog: Frog | None) -> None:
        self._in_lobby()
        with self.table.changing() as setup:
            seat = setup.seat(key)
            self._as_owner_or_host(seat)
            if seat.owner == setup.founder and self._device not in (seat.owner, seat.holder):
                raise Refusal("not_allowed", say("seating-founder-not-renamed", name=isolated(seat.name)))
            setup.rename(seat, name, frog)

    def add_bot(self, level: str) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            setup.add_bot(self.table.levels.checked(level, setup.game))

    def choose_game(self, game: str, options: dict[str, Value]) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing() as setup:
            setup.choose_game(game, options)
            self.table.levels.replace_unfit(setup)

    def choose_cards(self, cards: OwnCards | str | None, album: Album | None = None) -> None:
        self._as_host()
        self._in_lobby()
        with self.table.changing(album) as setup:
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
            raise Refusal("not_now", say("table-already-begun"))
        self.table.begin_game()

    # At any time.

    def to_lobby(self) -> None:
        """An unfinished game ends here, with no winner."""
        self._as_host()
        table, founder = self.table, self.table.setup.founder
        is_founders_game = table.is_playing() and founder in table.setup.players()
        if is_founders_game and self._device != founder and table.presence.away_for([founder]) < FOUNDER_GRACE:
            raise Refusal("not_allowed", say("table-founder-just-left"))
        with table.changing() as setup:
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
            raise Refusal("not_allowed", say("table-only-players-react"))
        for link in self.table.presence.audience():
            link.send(ReactionMessage(type="reaction", seat=seats[0] if seat is None else seat, reaction=reaction))

    def _controller(self) -> GameController:
        if self.table.controller is None:
            raise Refusal("stale", say("table-no-game"))
        return self.table.controller

    def act(self, decision: str, action: str, reaction_ms: int | None, reply: Reply) -> None:
        self._controller().act(self._link, decision, action, reaction_ms, reply)

    def hint(self, decision: str, reply: Reply) -> None:
        self._controller().hint(self._link, decision, reply)

    def take_back(self, decision: str) -> None:
        self._controller().take_back(self._link, decision)

    def pause(self, on: bool) -> None:
        self._controller().pause(self._link, on)

    # Who may sit.

    def remove(self, key: int) -> None:
        with self.table.changing() as setup:
            seat = setup.seat(key)
            self._as_owner_or_host(seat)
            if self._device == seat.owner and self._device != self.table.host():
                seat.stand_in = None  # an owner gives the seat up, and only the host can remove someone else
            removal.remove_player(setup, seat, self._device)

    def readmit(self, key: int) -> None:
        self._as_host()
        with self.table.changing() as setup:
            removal.readmit(setup, key)

    def lock(self, locked: bool) -> None:
        self._as_host()
        with self.table.changing() as setup:
            setup.locked = locked

    def change_code(self, code: str) -> None:
        self._as_host()
        with self.table.changing() as setup:
            setup.new_code = code

    # Seats changing hands.

    def give_to_bot(self, key: int, level: str) -> None:
        """This also changes the level of a seat that a bot has."""
        self._as_host()
        with self.table.changing() as setup:
            seat, controller = setup.seat(key), self.table.controller
            is_idle = controller is not None and controller.is_held_up_by(setup.seats.index(seat))
            if self.table.presence.is_here(seat.holder) and not is_idle:
                raise Refusal("not_now", say("seating-not-idle", name=isolated(seat.name)))
            seat.bot = self.table.levels.checked(level, setup.game, None if controller is None else len(setup.seats))

    def ask_for(self, key: int, name: str) -> None:
        self.table.requests.ask(self._device, key, checked_name(name))

    def withdraw(self) -> None:
        self.table.requests.withdraw(self._device)

    def answer(self, request: int, grant: bool) -> None:
        self._as_host()
        self.table.requests.answer(request, grant)

    def reclaim(self, key: int) -> None:
        with self.table.changing() as setup:
            handover.take_back_seat(setup, setup.seat(key), self._device)

    def hand_over(self, date: float) -> str:
        """A ticket with which another device takes this one's place."""
        with self.table.changing() as setup:
            return handover.issue_ticket(setup, self._device, date)
