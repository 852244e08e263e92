"""The protocol's file addresses on a device, answered as the server answers them over HTTP."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypedDict
from urllib.parse import parse_qsl, urlsplit

from pondside.device import thinker
from pondside.device.jobs import Job, Jobs, Urgency
from pondside.i18n import Words, reason_of, say
from pondside.protocol import files
from pondside.protocol.replies import Ticket
from pondside.protocol.site import Site, keyed_json, plain_json
from pondside.tables.refusal import Refusal


class Response(TypedDict):
    status: int
    body: bytes
    name: str
    """What a download is called."""


def as_json(content: object, keys: bool, status: int = 200) -> Response:
    return Response(status=status, body=(keyed_json if keys else plain_json)(content).encode(), name="")


def _failure(status: int, reason: Words, keys: bool) -> Response:
    return as_json({"detail": reason}, keys, status)


def _answered(keys: bool, read: Callable[..., object], *arguments: object) -> Response:
    """A replay is long, so it is also written out in the second worker."""
    return as_json(read(*arguments), keys)


class Routes:
    def __init__(self, site: Site, jobs: Jobs) -> None:
        self._site = site
        self._jobs = jobs

    def fetch(self, address: str, body: bytes | None, respond: Callable[[Response], None]) -> None:
        def later(work: Callable[[], object], then: Callable[[Any], Response] | None = None) -> None:
            def answer(found: Any) -> None:
                if found is None:
                    respond(_failure(500, say("upload-unreadable"), keys))
                else:
                    respond(then(found) if then else found)

            self._jobs.add(Job(Urgency.FILE, lambda: work, answer, spreadsheets=path[0] == "card-sets"))

        parts = urlsplit(address)
        path, query = parts.path.split("/"), dict(parse_qsl(parts.query))
        keys = query.get("keys") == "1"
        match path, body:
            case ["records", name], None if name.endswith(".json"):
                respond(self._record(name.removesuffix(".json"), keys))
            case ["pictures", name], None if name.endswith(".zip"):
                respond(self._pictures(name.removesuffix(".zip"), keys))
            case ["replays"], bytes(record):
                later(partial(_answered, keys, files.replay_of, record))
            case ["reviews"], bytes(record) if query.get("seat", "").isdecimal():
                later(partial(_answered, keys, files.review_of, record, int(query["seat"]), thinker.budget))
            case ["card-sets"], bytes(file):
                check = partial(files.cards_in, file, query.get("name", ""), is_from_own_page=True)
                later(check, partial(self._ticket, keys))
            case ["card-sets", "pondside.csv" | "pondside.xlsx" as name], None:
                ending = name.removeprefix("pondside")
                later(partial(files.our_cards, ending), lambda file: Response(status=200, body=file, name=name))
            case _:
                respond(_failure(404, "There is nothing at that address.", keys))

    def _record(self, game_id: str, keys: bool) -> Response:
        try:
            record = self._site.registry.record(game_id)
        except Refusal as refusal:
            return _failure(500, reason_of(refusal), keys)
        if record is None:
            return _failure(404, say("upload-no-record"), keys)
        return Response(status=200, body=record.to_json().encode(), name=files.record_name(record, game_id))

    def _pictures(self, key: str, keys: bool) -> Response:
        try:
            album = self._site.registry.album(key)
        except Refusal as refusal:
            return _failure(500, reason_of(refusal), keys)
        if album is None:
            return _failure(404, say("upload-no-pictures"), keys)
        return Response(status=200, body=album, name="")

    def _ticket(self, keys: bool, cards: Any) -> Response:
        answer = cards if "faults" in cards else Ticket(ticket=self._site.check_in(cards), cards=cards["summary"])
        return as_json(answer, keys)
