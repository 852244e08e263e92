"""A whole server without sockets, on a clock that tests move. Devices exchange the very text that the wire carries."""

import heapq
import json
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pondside
from pondside.bots.coach import hint
from pondside.core.chance import pick
from pondside.protocol.session import Session
from pondside.protocol.settings import Settings
from pondside.protocol.site import Site
from pondside.tables.services import Services
from pondside.tables.storage.store import Store
from tests.support.catalogues import as_phrase
from tests.support.dictation import one_at_a_time

NAMES = ["Ann", "Ben", "Cal", "Dee", "Eve", "Flo"]


@contextmanager
def locked(path):
    """Another program holds the database, so that every write fails."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


class Timer:
    def __init__(self, call):
        self.call = call

    def cancel(self):
        self.call = lambda: None


class ManualClock:
    def __init__(self, date=1.8e9):
        self.time, self.epoch, self.timers, self.order = 0.0, date, [], count()

    def now(self):
        return self.time

    def date(self):
        return self.epoch + self.time

    def later(self, delay, call):
        heapq.heappush(self.timers, (self.time + delay, next(self.order), timer := Timer(call)))
        return timer

    def run(self, seconds):
        end = self.time + seconds
        while self.timers and self.timers[0][0] <= end:
            self.time, _, timer = heapq.heappop(self.timers)
            timer.call()
        self.time = end


class Room:
    def __init__(self, path=":memory:", seed=0, date=1.8e9, keys=False, **settings):
        """With `keys` its devices ask for those, and read them as phrases."""
        self.keys = keys
        self.clock, self.store, self.dictated = ManualClock(date), Store(path), []
        self.site = Site(Services(self.store, self.clock, self, Random(seed), self.deal, self), Settings(**settings))

    def think(self, level, seen, answer, table, race, pause=0):
        bot = pondside.make_bot("expert:2" if level == "expert" else level, seen.game, 0)
        return self.clock.later(0.01, lambda: answer(bot.choose(seen)))

    def advise(self, seen, answer, table):
        return self.clock.later(1, lambda: answer(hint(seen, 0, iterations=2)))

    def deal(self, state, luck):
        return state.game.parse_action(pondside.CHANCE, self.dictated.pop(0)) if self.dictated else pick(state, luck)

    def device(self, token=None, address="home", lag=0, keys=False):
        return Device(self, token, address, lag, keys or self.keys)

    def table(self, game, people=2, bots=0, start=True, **options):
        host = self.device()
        host.must("create", game=game, name=NAMES[0], options=options)
        devices = [host]
        for name in NAMES[1:people]:
            devices.append(self.device().join(host.code))
            devices[-1].must("sit", name=name)
        for _ in range(bots):
            host.must("add_bot", level="normal")
        if start:
            host.must("start")
        return devices

    def king_toad(self, *hands, **settings):
        """Seat 0 starts, with these hands."""
        self.dictated = [f"card {face}" for face in one_at_a_time([" ".join(hand) for hand in hands], 0).split()]
        return self.table("king_toad", **{"people": len(hands), "starter": 0, **settings})


class Device:
    def __init__(self, room, token, address, lag, keys):
        self.room, self.lag, self.wire, self.last, self.replies, self.ids = room, lag, [], {}, {}, count(1)
        self.session = Session(room.site, address, self.hear, keys)
        self.reading = as_phrase if keys else None
        self.must("hello", token=token)
        self.token = self.last["welcome"]["token"]

    def hear(self, text):
        self.wire.append(text)
        message = json.loads(text, object_hook=self.reading)
        self.last[message["type"]] = message
        if message["type"] in ("ok", "refused"):
            self.replies[message["id"]] = message
        if message["type"] == "probe":
            echo = json.dumps({"type": "echo", "probe": message["probe"]})
            self.room.clock.later(self.lag, lambda: self.session.receive(echo))

    def send(self, kind, **fields):
        """What came of it: "ok", why it was refused, or None while there is no answer."""
        self.sent = next(self.ids)
        self.session.receive(json.dumps({"type": kind, "id": self.sent, **fields}))
        return self.outcome()

    def outcome(self):
        reply = self.replies.get(self.sent)
        return reply and reply.get("why", "ok")

    def must(self, kind, **fields):
        assert self.send(kind, **fields) == "ok", self.replies.get(self.sent)

    def join(self, code):
        self.must("join", code=code)
        return self

    def drop(self):
        self.session.leave()

    def again(self, room=None):
        """The same browser on a new connection."""
        return (room or self.room).device(self.token).join(self.code)

    def act(self, action, decision=None, **fields):
        return self.send("act", decision=decision or self.sight["decision"], action=action, **fields)

    def hint(self):
        return self.send("hint", decision=self.sight["decision"])

    def take_back(self, offer=None):
        return self.send("take_back", decision=(offer or self.sight["take_back"])["decision"])

    table = property(lambda self: self.last["table"])
    game = property(lambda self: self.last["game"])
    code = property(lambda self: self.table["code"])
    sight = property(lambda self: self.game["sights"][0])
    view = property(lambda self: self.sight["view"])
    moves = property(lambda self: [move["action"] for move in self.sight["moves"]])

    def seats(self, field):
        return [seat[field] for seat in self.table["seats"]]

    def key(self, seat):
        return self.seats("key")[seat]


def play_out(room, devices):
    rng = Random(0)
    for _ in range(20_000):
        if devices[0].game["ending"]:
            return
        for device in devices:
            if device.moves and not device.game["race"]:
                assert device.act(rng.choice(device.moves)) == "ok"
        room.clock.run(0.5)
    raise AssertionError("the game didn't end")
