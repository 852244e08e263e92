"""The static site's two workers in this process, on a clock that tests move, with a page's copy of the database."""

import json
from itertools import count
from random import Random

from pondside.device import thinker
from pondside.device.clock import AlarmClock
from pondside.device.host import TOKEN, Host


class Phone:
    """Jobs for the second worker wait in `order` until `think` is called."""

    def __init__(self, image=b"", seed=0):
        self.time, self.ids, self.rng = 0.0, count(1), Random(0)
        self.host = Host(image, AlarmClock(lambda: self.time), Random(seed))
        self.blocks = {}
        self.opened, self.last, self.replies, self.responses = image, {}, {}, {}
        self.order = self.wait = None
        self.must("hello", token=TOKEN)

    def handle(self, **event):
        outcome = self.host.handle(event)
        self.blocks |= outcome["blocks"]
        for message in map(json.loads, outcome["messages"]):
            self.last[message["type"]] = message
            if message["type"] in ("ok", "refused"):
                self.replies[message["id"]] = message.get("why", "ok")
        self.responses |= outcome["responses"]
        assert self.order is None or outcome["order"] is None, "the second worker does one job at a time"
        self.order, self.wait = self.order or outcome["order"], outcome["wait"]

    @property
    def image(self):
        """The database as the page has stored it."""
        image = bytearray(self.opened)
        for number, block in sorted(self.blocks.items()):
            image[number * 16_384 : (number + 1) * 16_384] = block
        return bytes(image)

    def send(self, kind, **fields):
        self.sent = next(self.ids)
        self.handle(type="request", text=json.dumps({"type": kind, "id": self.sent, **fields}))
        return self.replies.get(self.sent)

    def must(self, kind, **fields):
        assert self.send(kind, **fields) == "ok", self.last.get("refused")

    def think(self):
        order, self.order = self.order, None
        self.handle(type="done", **thinker.handle(order))

    def run(self, seconds):
        end = self.time + seconds
        while self.time + self.wait <= end:
            self.time += self.wait + 1e-9
            self.handle(type="tick")
        self.time = end
        self.handle(type="tick")

    def ask(self, kind="fetch", **event):
        """The response, once the second worker has done its part."""
        number = next(self.ids)
        self.handle(type=kind, id=number, **event)
        while number not in self.responses:
            self.think()
        return self.responses[number]

    def take_in(self, image):
        return json.loads(self.ask("import", body=image)["body"])

    def begin(self, game, *bots, **options):
        self.must("create", game=game, name="Ann", bots=list(bots), options=options)
        self.must("set_rules", pace="instant")
        self.must("start")
        return self.last["table"]["code"]

    def join(self, code):
        self.must("join", code=code)
        return self

    def act(self, choice=None):
        moves = [move["action"] for move in self.sight["moves"]]
        return self.send(
            "act", decision=self.sight["decision"], action=self.rng.choice(moves) if choice is None else moves[choice]
        )

    def play(self, moves=10_000):
        """Make so many moves, or finish the game."""
        for _ in range(100_000):
            if self.game["ending"] or not moves:
                return
            if self.sight["moves"] and not self.game["race"]:
                moves -= 1
                assert self.act() == "ok"
            else:
                self.run(0.5)
        raise AssertionError("the game didn't end")

    def games(self):
        self.must("list")
        return self.last["games"]["games"]

    game = property(lambda self: self.last["game"])
    sight = property(lambda self: self.game["sights"][0])
