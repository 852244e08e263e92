"""One connection's conversation: text in, text out, and no socket."""

import hashlib
import json
import logging
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, assert_never, cast, get_args

from pondside.bots import LEVELS
from pondside.core.lesson import TEACHER_LEVEL
from pondside.core.words import listed
from pondside.games import GAMES
from pondside.i18n import reason_of, say
from pondside.protocol import requests as rq
from pondside.protocol.checking import Misfit
from pondside.protocol.lag import LagMeter
from pondside.protocol.limits import MAX_BRACKETS, MAX_MESSAGE, RateLimiter
from pondside.protocol.replies import BotLevel, Dismissed, GameList, HandoverTicket, Ok, Pong, Probe, Refused, Welcome
from pondside.protocol.site import Site
from pondside.tables import admission, handover
from pondside.tables.codes import plain_code
from pondside.tables.guest import Guest
from pondside.tables.levels import Levels
from pondside.tables.messages import Reaction, game_id_in
from pondside.tables.onlooker import Onlooker
from pondside.tables.refusal import Refusal
from pondside.tables.setup import HouseRules, Setup, checked_name
from pondside.tables.table import Table

logger = logging.getLogger(__name__)

COSTLY: Final = (rq.Join, rq.Follow, rq.ListGames, rq.Dismiss, rq.ChooseCards)
"""The requests that count against an address's limit."""


class Session:
    def __init__(self, site: Site, address: str, write: Callable[[str], None], keys: bool = False) -> None:
        """With `keys`, sentences are sent as keys and arguments, and not in English."""
        self._site = site
        self._keys = keys
        self._address = address
        self._write = write
        self._lag = LagMeter(site.clock)
        self._messages = RateLimiter(site.clock, site.settings.limits.messages, 1)
        self._reactions = RateLimiter(site.clock, 3, 3)
        self._guest: Guest | None = None
        self._onlooker: Onlooker | None = None
        self.device = ""
        """The hash of the token. The token itself is neither stored nor logged."""

    # As a table's link.

    def send(self, message: Mapping[str, object]) -> None:
        encode = self._site.encode_keys if self._keys else self._site.encode
        self._write(encode(message))

    def measure(self) -> None:
        self.send(Probe(type="probe", probe=self._lag.probe()))

    def lag_ms(self) -> float:
        return self._lag.allowance_ms()

    def dismiss(self, reason: str) -> None:
        self.leave()
        self.send(Dismissed(type="dismissed", reason=reason))

    # Requests.

    def receive(self, text: str | bytes) -> None:
        request_id = None
        try:
            if len(text.encode() if isinstance(text, str) else text) > MAX_MESSAGE:
                raise Refusal("limit", say("table-message-too-long", most=str(MAX_MESSAGE)))
            data = _decoded(text)
            request_id = _id_in(data)
            if not self._messages.take():
                raise Refusal("limit", say("table-too-many-messages"))
            self._handle(_parsed(data))
        except Refusal as refusal:
            self._reply(request_id, refusal)
        except Exception:
            logger.exception("A request failed")
            self._reply(request_id, Refusal("fault", say("table-fault")))

    def _reply(self, request_id: int | None, refusal: Refusal | None) -> None:
        if refusal is not None:
            self.send(Refused(type="refused", id=request_id, why=refusal.why, reason=reason_of(refusal)))
        elif request_id is not None:
            self.send(Ok(type="ok", id=request_id))

    def _handle(self, request: rq.Request) -> None:
        if not self.device and not isinstance(request, rq.Hello | rq.Ping):
            raise Refusal("not_now", "The first request must be a hello.")
        if isinstance(request, COSTLY) and not self._site.requests.take(self._address):
            raise Refusal("limit", say("table-too-many-requests"))
        if isinstance(request, rq.Start) and not self._site.new_games.take(self._address):
            raise Refusal("limit", say("table-too-many-games"))
        match request:
            case rq.Hello():
                self._hello(request.token or secrets.token_urlsafe(32))
            case rq.Ping():
                self.send(Pong(type="pong"))
            case rq.Echo():
                self._lag.echoed(request.probe)
            case rq.ListGames():
                games, lobbies = self._site.registry.games_of(self.device)
                self.send(GameList(type="games", games=games, lobbies=lobbies))
            case rq.Dismiss():
                game = request.record and game_id_in(request.record)
                self._site.registry.services.store.dismiss(self.device, request.code, game, not request.undo)
            case rq.Create():
                self._create(request)
            case rq.Join():
                self._enter(self._admitted(plain_code(request.code), request.ticket))
            case rq.Follow():
                table = self._admitted(plain_code(request.code))
                self.leave()
                self._onlooker = Onlooker(table, self, request.screen)
            case rq.Leave():
                self.leave()
            case rq.CheckName():
                checked_name(request.name)
            case _ if self._guest is None:
                raise Refusal("not_now", say("table-join-first"))
            case rq.Act():
                reaction = None if request.reaction_ms is None else round(request.reaction_ms)
                self._guest.act(request.decision, request.action, reaction, partial(self._reply, request.id))
                return
            case rq.AskHint():
                if not self._site.hints.take(self._address):
                    raise Refusal("limit", say("table-too-many-hints"))
                self._guest.hint(request.decision, partial(self._reply, request.id))
                return
            case rq.ChooseCards(ticket=str(), name=str()):
                raise Refusal("malformed", "Give a ticket or a name, but not both.")
            case rq.ChooseCards(ticket=str(ticket)):
                self._guest.choose_cards(*self._site.checked_in(ticket))
            case rq.ChooseCards():
                self._guest.choose_cards(request.name)
            case rq.HandOver():
                ticket = self._guest.hand_over(self._site.clock.date())
                self.send(HandoverTicket(type="handover", ticket=ticket, seconds=handover.TICKET_SECONDS))
            case rq.NewLink():
                if not self._site.new_tables.take(self._address):
                    raise Refusal("limit", say("table-too-many-links"))
                self._guest.change_code(self._site.registry.free_code())
            case rq.TakeBack():
                self._guest.take_back(request.decision)
            case rq.Pause():
                self._guest.pause(request.on)
            case rq.React():
                if not self._reactions.take():
                    raise Refusal("limit", say("table-too-many-reactions"))
                self._guest.react(request.reaction, request.seat)
            case _:
                _arrange(self._guest, request)
        self._reply(request.id, None)

    def _hello(self, token: str) -> None:
        if self.device:
            raise Refusal("not_now", "This connection has already said hello.")
        self.device = hashlib.sha256(token.encode()).hexdigest()
        settings = self._site.settings
        self.send(
            Welcome(
                type="welcome",
                token=token,
                games=[game.about for game in GAMES.values()],
                bots=_offered(self._site.registry.services.levels),
                reactions=list(get_args(Reaction)),
                public_url=settings.public_url,
                lan_url=settings.lan_url,
                keep_days=settings.keep_days,
                card_sets={name: list(game.card_sets) for name, game in GAMES.items() if game.card_sets},
                card_games=[name for name, game in GAMES.items() if game.takes_card_sets],
            )
        )

    def _create(self, request: rq.Create) -> None:
        setup = Setup(founder=self.device)
        setup.add_person(self.device, request.name, request.frog)
        for level in [TEACHER_LEVEL] if request.lesson else request.bots:
            setup.add_bot(level)
        setup.choose_game(request.game, request.options)
        self._site.registry.services.levels.check_seats(setup, starting=request.start)
        if request.lesson and (request.bots or GAMES[setup.game].lesson is None):
            taught = [name for name, game in GAMES.items() if game.lesson]
            raise Refusal("malformed", f"There are lessons for {listed(taught)}, and each brings its own bot.")
        if request.start and len(setup.seats) < 2:
            raise Refusal("malformed", "A game that starts at once needs a bot.")
        if request.lesson or (request.start and set(request.bots) == {TEACHER_LEVEL}):
            setup.rules["help_count"] = True  # whoever plays the easy bots is probably a beginner
        if not self._site.new_tables.take(self._address):
            raise Refusal("limit", say("table-too-many-tables"))
        table = self._site.registry.open(setup)
        if request.start or request.lesson:
            table.begin_game(request.lesson)
        self._enter(table)

    def _find(self, code: str) -> Table:
        """Once an address is out of guesses, even a right code is refused, except to the table's own players."""
        site = self._site
        if site.guesses.is_spent(self._address) and not site.registry.services.store.has_sat_at(self.device, code):
            raise Refusal("limit", say("table-too-many-codes"))
        try:
            return site.registry.find(code)
        except Refusal as refusal:
            if refusal.why == "no_table":
                site.guesses.take(self._address)
            raise

    def _admitted(self, code: str, ticket: str | None = None) -> Table:
        table = self._find(code)
        if ticket is not None:
            with table.changing() as setup:
                handover.redeem_ticket(setup, self.device, ticket, self._site.clock.date())
        admission.check_code(table, self, code)
        return table

    def _enter(self, table: Table) -> None:
        self.leave()
        self._guest = Guest(table, self)
        self.measure()

    def leave(self) -> None:
        visitor, self._guest, self._onlooker = self._guest or self._onlooker, None, None
        if visitor is not None:
            visitor.leave()


def _offered(levels: Levels) -> list[BotLevel]:
    ours = [BotLevel(name=name, summary=say(f"table-bot-{name}"), games=[*GAMES], own=False) for name in LEVELS]
    own = [BotLevel(name=bot.name, summary=bot.summary, games=[*bot.players], own=True) for bot in levels.own.values()]
    return ours + own


def _arrange(guest: Guest, request: rq.Arrangement) -> None:
    match request:
        case rq.Sit():
            guest.sit(request.name, request.frog)
        case rq.Rename():
            guest.rename(request.key, request.name, request.frog)
        case rq.Remove():
            guest.remove(request.key)
        case rq.AddBot():
            guest.add_bot(request.level)
        case rq.ChooseGame():
            guest.choose_game(request.game, request.options)
        case rq.ClearWins():
            guest.clear_wins()
        case rq.SetRules():
            given = {
                rule: value for rule, value in vars(request).items() if rule not in ("type", "id") and value is not None
            }
            guest.set_rules(cast(HouseRules, {**guest.table.setup.rules, **given}))
        case rq.HeadStart():
            guest.set_head_start(request.key, request.ms)
        case rq.Start():
            guest.start()
        case rq.ToLobby():
            guest.to_lobby()
        case rq.GiveToBot():
            guest.give_to_bot(request.key, request.level)
        case rq.AskFor():
            guest.ask_for(request.key, request.name)
        case rq.Answer():
            guest.answer(request.request, request.grant)
        case rq.Withdraw():
            guest.withdraw()
        case rq.Readmit():
            guest.readmit(request.key)
        case rq.Lock():
            guest.lock(request.locked)
        case rq.Reclaim():
            guest.reclaim(request.key)
        case _:
            assert_never(request)


def _decoded(text: str | bytes) -> Any:
    """None for what isn't JSON, or has far more brackets than any request."""
    try:
        text = text if isinstance(text, str) else text.decode()
        return json.loads(text) if text.count("[") + text.count("{") <= MAX_BRACKETS else None
    except ValueError:
        return None


def _id_in(data: Any) -> int | None:
    """The request's id, even if the rest of it is wrong."""
    return data["id"] if isinstance(data, dict) and type(data.get("id")) is int else None


def _parsed(data: Any) -> rq.Request:
    try:
        return rq.parse(data)
    except Misfit as misfit:
        raise Refusal("malformed", str(misfit)[:400]) from None
