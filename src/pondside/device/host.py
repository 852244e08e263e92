"""The tables' worker: takes one event from the page at a time, and says all that comes of it.

The page stores an outcome's blocks before it shows any of its messages, so a move is saved before it is seen.
"""

from dataclasses import fields
from functools import partial
from random import Random, SystemRandom
from typing import Any, Final, TypedDict

import pondside.i18n.patterns  # noqa: F401 - the page keeps the bytecode only of what is imported by now
from pondside.device.bots import DeviceBots
from pondside.device.clock import AlarmClock
from pondside.device.jobs import Jobs, Order
from pondside.device.routes import Response, Routes, as_json
from pondside.device.store import MemoryStore
from pondside.i18n import reason_of, say, with_keys
from pondside.protocol.replies import GameList
from pondside.protocol.session import Session
from pondside.protocol.settings import Limits, Settings
from pondside.protocol.site import Site
from pondside.tables.services import Services

TOKEN: Final = "this-device".ljust(43, "-")
"""Every device has the same one, so that its games are still its own after an export and an import."""
SETTINGS: Final = Settings(
    keep_days=0, limits=Limits(**{limit.name: 10**6 for limit in fields(Limits)} | {"pictures": 20})
)
"""No table is cleared away, and there are no other visitors to protect. Every save copies the pictures in memory."""


class Outcome(TypedDict):
    blocks: list[tuple[int, bytes]]
    messages: list[str]
    responses: list[tuple[int, Response]]
    order: Order | None
    listing: str | None
    """For a "listing" event, the message that lists the games. The page keeps it for its next start."""
    wait: float | None
    """The seconds after which a "tick" event is due."""


class Host:
    def __init__(
        self, image: bytes = b"", clock: AlarmClock | None = None, luck: Random | None = None, keys: bool = False
    ) -> None:
        """`image` is the database as the page has kept it. Raises ValueError if that can't be read.

        `keys` is as `?keys=1` on a server's socket. A file's address asks for keys by itself, as it does there.
        """
        self._keys = keys
        self._store = MemoryStore(image)
        self._clock = clock or AlarmClock()
        self._jobs = Jobs()
        luck = luck or SystemRandom()
        bots = DeviceBots(self._clock, self._jobs, luck)
        self._site = Site(Services(self._store, self._clock, bots, luck, coach=bots), SETTINGS)
        self._routes = Routes(self._site, self._jobs)
        self._messages: list[str] = []
        self._responses: list[tuple[int, Response]] = []
        self._session = self._new_session()

    def _new_session(self) -> Session:
        return Session(self._site, "", self._messages.append, self._keys)

    def handle(self, event: dict[str, Any]) -> Outcome:
        match event["type"]:
            case "request":
                self._session.receive(event["text"])
            case "hang_up":
                self._hang_up()
            case "fetch":
                self._routes.fetch(event["address"], _bytes(event.get("body")), partial(self._respond, event["id"]))
            case "import":
                self._respond(event["id"], self._import(bytes(event["body"])))
            case "done":
                self._jobs.done(_bytes(event.get("answer")))
            case "tick":
                self._clock.ring()
        messages, responses = self._messages[:], self._responses[:]
        self._messages.clear()
        self._responses.clear()
        return Outcome(
            blocks=self._store.changed_blocks(),
            messages=messages,
            responses=responses,
            order=self._jobs.next_order(),
            listing=self._listing() if event["type"] == "listing" else None,
            wait=self._clock.wait(),
        )

    def close(self) -> None:
        self._store.close()

    def _listing(self) -> str:
        games, lobbies = self._site.registry.games_of(self._session.device)
        encode = self._site.encode_keys if self._keys else self._site.encode
        return encode(GameList(type="games", games=games, lobbies=lobbies))

    def _respond(self, number: int, response: Response) -> None:
        self._responses.append((number, response))

    def _hang_up(self) -> None:
        """With nobody at a table, its bots and its timers wait."""
        self._session.leave()
        self._session = self._new_session()

    def _import(self, image: bytes) -> Response:
        self._session.leave()
        try:
            gained = self._store.take_in(image)
        except ValueError as error:
            return as_json({"detail": say("device-not-imported", cause=reason_of(error))}, self._keys, 400)
        self._site.registry.tables.clear()  # they are read afresh
        return as_json({"games": gained}, self._keys)


def _bytes(buffer: memoryview | None) -> bytes | None:
    return None if buffer is None else bytes(buffer)


_host: Host | None = None


def handle(event: dict[str, Any]) -> Outcome | dict[str, Any]:
    """The worker's way in. Its first event is "open", with the stored database."""
    global _host
    if _host is None:
        try:
            _host = Host(bytes(event["image"]), keys=True)
        except ValueError as error:
            return {"unreadable": with_keys(reason_of(error))}
    return _host.handle(event)
