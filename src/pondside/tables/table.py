"""One table: its set-up and its game, saved first and then told to everyone at it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from pondside.core.events import Event
from pondside.core.match import Match
from pondside.games import find
from pondside.i18n import say
from pondside.tables import admission
from pondside.tables.broadcast import Broadcaster
from pondside.tables.card_sets import Album
from pondside.tables.messages import RaceTime
from pondside.tables.play.controller import GameController
from pondside.tables.play.live_game import LiveGame
from pondside.tables.presence import Link, Presence
from pondside.tables.refusal import Refusal
from pondside.tables.seat_changes import seat_changes
from pondside.tables.seat_requests import SeatRequests
from pondside.tables.services import Services
from pondside.tables.setup import Setup


class Table:
    def __init__(
        self, services: Services, code: str, setup: Setup, empty_since: float, live: LiveGame | None = None
    ) -> None:
        """`code` is the table's first code, by which it is stored. Nobody has been at it since `empty_since`."""
        self._services = services
        self.levels = services.levels
        self.code = code
        self.setup = setup
        self._broadcaster = Broadcaster(self)
        self.presence = Presence(services.clock, self.show_seats, empty_since)
        self.controller = None if live is None else GameController(services, self, live)
        self.requests = SeatRequests(self, services.clock)

    def host(self) -> str:
        return self.presence.host(self.setup.devices())

    def has_host(self) -> bool:
        """Whether anyone is here who is host, or who will be if the host doesn't return."""
        devices = self.setup.devices()
        return any(link.device in devices for link in self.presence.links)

    def is_playing(self) -> bool:
        return self.controller is not None and not self.controller.live.match.state.is_over()

    def wins(self) -> list[int]:
        """Each seat's wins, including the game on the table if that is over. A lesson doesn't count."""
        winners = [] if self.controller is None or self.setup.lesson else self.controller.live.match.state.winners()
        return [seat.wins + (number in winners) for number, seat in enumerate(self.setup.seats)]

    # Coming and going.

    def join(self, link: Link) -> None:
        admission.make_room(self, link)
        was_unattended = self._is_unattended()
        self.presence.links.append(link)
        self.requests.review()
        self.show_seats()
        if self.controller is None:
            return
        self.controller.review()
        # Those who were watching a game that waited see its timer or its race start again.
        self._broadcaster.send_whole_game(link, update_others=was_unattended != self._is_unattended())

    def leave(self, link: Link) -> None:
        was_unattended = self._is_unattended()
        self.presence.leave(link, link.device in self.setup.devices())
        if not self.presence.is_here(link.device):
            self.requests.pending.pop(link.device, None)
        self.requests.review()
        if self.controller is not None:
            self.controller.review()
            if was_unattended != self._is_unattended():
                self.show([])
        self.show_seats()

    def _is_unattended(self) -> bool:
        return self.controller is not None and self.controller.is_unattended()

    # Changes.

    @contextmanager
    def changing(self, album: Album | None = None) -> Iterator[Setup]:
        """A draft of the set-up, which takes effect once it is saved. A `Refusal` leaves all as it was.

        `album` has the pictures of a card set that the draft is to be given.
        """
        draft = deepcopy(self.setup)
        yield draft
        if draft.playing != self.setup.playing:
            self._keep_wins(draft)
        if draft.playing is None:
            draft.take_next_names()
        if draft != self.setup or album is not None:
            self._services.store.save_table(self.code, draft, self._services.clock.date(), album=album)
            if draft.playing is None:
                self._adopt(draft, None)
            else:
                with self._broadcaster.sending_game_changes():
                    self._adopt(draft, self.controller)
            self.requests.review()
            self.show_seats()

    def begin_game(self, guided: bool = False) -> None:
        services, draft = self._services, deepcopy(self.setup)
        if len(draft.seats) < 2:
            raise Refusal("not_now", say("table-needs-two"))
        self.levels.check_seats(draft, starting=True)
        self._keep_wins(draft)
        draft.take_next_names()
        draft.playing = secrets.token_urlsafe(16)
        draft.games_begun += 1
        draft.lesson = guided
        lesson = find(draft.game).lesson if guided else None
        game = draft.load_to_play() if lesson is None else find(draft.game)(2, lesson.options)
        match = Match(game, [seat.name for seat in draft.seats])
        live = LiveGame(services, draft.playing, draft.games_begun, match, [])
        live.lesson = lesson
        live.advance([], lambda *_: None)  # the deal is saved with the game
        record = replace(match.record(), frogs=[seat.frog for seat in draft.seats])
        services.store.save_table(self.code, draft, services.clock.date(), record)
        self._adopt(draft, GameController(services, self, live))
        self.show(None)

    def _keep_wins(self, draft: Setup) -> None:
        """Call it when the game leaves the table, so that its win is saved in the same write, and only once."""
        for seat, wins in zip(draft.seats, self.wins(), strict=True):
            seat.wins = wins

    def _adopt(self, setup: Setup, controller: GameController | None) -> None:
        if self.controller is not None and self.controller is not controller:
            self.controller.stop()
        if setup.new_code != self.setup.new_code:
            admission.change_code(self, setup)
        changes = seat_changes(self.setup, setup)
        self.setup, self.controller = setup, controller
        self.show_seats()
        for change in changes:
            for link in self.presence.audience():
                link.send(change)
        if controller is not None:
            controller.review()

    # Telling.

    def show_all(self, newcomer: Link) -> None:
        self.show_seats()
        if self.controller is not None:
            self._broadcaster.send_whole_game(newcomer)

    def show_seats(self) -> None:
        self._broadcaster.send_table()

    def show(self, news: Sequence[Event] | None, times: Sequence[RaceTime] = ()) -> None:
        self._broadcaster.send_game(news, times)

    def show_hint(self, seat: int) -> None:
        self._broadcaster.send_hint(seat)

    def show_taken_back(self, seat: int, sealed: bool) -> None:
        self._broadcaster.send_taken_back(seat, sealed)
