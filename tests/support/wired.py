"""A real page wired to a `Room`, so that a test dictates every card, plays the other seats and moves both clocks."""

import json

from pondside.server.session import Session
from tests.support.browser import PHONE

STEP_MS = 150


class Wired:
    """Time stands still, for the page and the room alike, but for `run`. The server only hands out the page's files."""

    def __init__(self, visit, url, device, screen=PHONE, watching=False, **settings):
        """`device` is the room's own stand-in for this person, who takes its seat unless only `watching`."""
        self.room, self.sent = device.room, []
        tokens = [] if watching else [{"name": "pondside.token", "value": device.token}]
        stored = {"origins": [{"origin": url[:-1], "localStorage": tokens}]}
        self.me = visit("about:blank", screen, storage_state=stored, **settings)
        self.page = self.me.page
        self.page.route_web_socket("**/ws", self._connect)
        self.page.clock.install(time=0)
        self.page.goto(f"{url}#{device.code}")
        self.me.at_table()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 0.5)

    def _connect(self, socket):
        session = Session(self.room.site, "page", socket.send)

        def hear(text):
            self.sent.append(json.loads(text))
            session.receive(text)

        socket.on_message(hear)

    def run(self, ms):
        for _ in range(-(-ms // STEP_MS)):
            self.room.clock.run(STEP_MS / 1000)
            self.page.clock.run_for(STEP_MS)

    def run_until(self, selector, patience_ms=15_000):
        """Say how long it took."""
        for waited in range(0, patience_ms, STEP_MS):
            if self.page.locator(selector).count():
                return waited
            self.run(STEP_MS)
        raise AssertionError(f"{selector} didn't appear:\n{self.page.inner_text('body')}")

    @property
    def actions(self):
        """What the page has played."""
        return [request["action"] for request in self.sent if request["type"] == "act"]
