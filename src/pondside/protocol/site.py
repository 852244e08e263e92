"""What all of a server's connections share."""

import json
import secrets
from collections import Counter
from collections.abc import Callable
from typing import Final

from pondside.i18n import say, with_keys
from pondside.protocol.limits import AllOf, RateLimiter
from pondside.protocol.settings import Settings
from pondside.tables.card_sets import Album, OwnCards, UploadedCards
from pondside.tables.refusal import Refusal
from pondside.tables.registry import DAY, TableRegistry
from pondside.tables.services import Services

KEPT_SETS: Final = 50
KEPT_PICTURES: Final = 100_000_000
"""In bytes, of the sets that are held."""
plain_json: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode

Encode = Callable[[object], str]


def keyed_json(data: object) -> str:
    return plain_json(with_keys(data))


class Site:
    def __init__(
        self, services: Services, settings: Settings, encode: Encode = plain_json, encode_keys: Encode = keyed_json
    ) -> None:
        """Both write a message as JSON, with its sentences in English or as keys. A server brings quicker ones."""
        self.encode = encode
        self.encode_keys = encode_keys
        self.settings = settings
        self.clock = clock = services.clock
        limits = settings.limits
        services.store.room_for_pictures = limits.pictures * 1_000_000
        self.registry = TableRegistry(services, limits.tables, settings.keep_days)
        self.new_tables = RateLimiter(clock, limits.new_tables, 3600)
        self.new_games = RateLimiter(clock, limits.new_games, 3600)
        self.guesses = AllOf(RateLimiter(clock, limits.guesses, 60), RateLimiter(clock, limits.daily_guesses, DAY))
        self.requests = RateLimiter(clock, limits.requests, 1)
        self.hints = RateLimiter(clock, limits.hints, 60)
        self.uploads = RateLimiter(clock, limits.uploads, 60)
        self.reviews = RateLimiter(clock, limits.reviews, 3600)
        self.sockets: Counter[str] = Counter()
        self._card_sets: dict[str, UploadedCards] = {}

    def check_in(self, cards: UploadedCards) -> str:
        """Hold an uploaded set, among the latest few, for whoever shows the ticket on a socket."""
        ticket = secrets.token_urlsafe(16)
        self._card_sets = dict([*self._card_sets.items(), (ticket, cards)][-KEPT_SETS:])
        while sum(len(held["album"].data) for held in self._card_sets.values() if "album" in held) > KEPT_PICTURES:
            del self._card_sets[next(iter(self._card_sets))]
        return ticket

    def checked_in(self, ticket: str) -> tuple[OwnCards, Album | None]:
        if ticket not in self._card_sets:
            raise Refusal("stale", say("upload-set-gone"))
        held = self._card_sets[ticket]
        return OwnCards(rows=held["rows"], summary=held["summary"]), held.get("album")
