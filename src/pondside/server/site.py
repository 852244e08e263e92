"""What all of a server's connections share."""

import secrets
from collections import Counter
from typing import Final

from pondside.server.limits import Allowance
from pondside.server.settings import Settings
from pondside.tables.hall import Hall
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services
from pondside.tables.setup import OwnCards

KEPT_SETS: Final = 50


class Site:
    def __init__(self, services: Services, settings: Settings) -> None:
        self.settings = settings
        self.clock = clock = services.clock
        limits = settings.limits
        self.hall = Hall(services, limits.tables, settings.keep_days)
        self.new_tables = Allowance(clock, limits.new_tables, 3600)
        self.new_games = Allowance(clock, limits.new_games, 3600)
        self.guesses = Allowance(clock, limits.guesses, 60)
        self.requests = Allowance(clock, limits.requests, 1)
        self.hints = Allowance(clock, limits.hints, 60)
        self.uploads = Allowance(clock, limits.uploads, 60)
        self.reviews = Allowance(clock, limits.reviews, 3600)
        self.sockets: Counter[str] = Counter()
        self._card_sets: dict[str, OwnCards] = {}

    def check_in(self, cards: OwnCards) -> str:
        """Hold an uploaded set, among the latest few, for whoever shows the ticket on a socket."""
        ticket = secrets.token_urlsafe(16)
        self._card_sets = dict([*self._card_sets.items(), (ticket, cards)][-KEPT_SETS:])
        return ticket

    def checked_in(self, ticket: str) -> OwnCards:
        if ticket not in self._card_sets:
            raise Refusal("stale", "The server no longer has that card set. Upload it again.")
        return self._card_sets[ticket]
