"""A real page wired to a `Room`, so that a test dictates every card, plays the other seats and moves both clocks."""

import json
import time

from pondside.server.session import Session
from tests.support.access import AXE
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
        self.me.context.add_init_script("window.realTimeout = setTimeout.bind(window)")
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)
        self.page.goto(f"{url}#{device.code}")
        deadline = time.monotonic() + 20
        while not self.page.locator(".play-area").count():
            assert time.monotonic() < deadline, self.page.inner_text("body")
            self.page.clock.run_for(1)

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

    def audit(self):
        """As `Person.audit`, with axe on a clock that runs."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"(setTimeout => {{ {AXE.read_text(encoding='utf-8')}\n}})(realTimeout)")
        self.me.audit()

    def fits(self):
        """Whether the page needs no scrolling."""
        return self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    def play_out(self, title, screens, rivals=lambda: None):
        """Play to the result, auditing it and the first sight of each of these selectors, which must all come up."""
        unseen = set(screens)
        for _ in range(1000):
            for selector in [selector for selector in unseen if self.page.locator(selector).count()]:
                unseen.remove(selector)
                self.audit()
            if self.me.has_result():
                self.audit()
                assert not unseen, unseen
                return
            self.me.step(title)
            rivals()
            self.run(3 * STEP_MS)
        raise AssertionError(f"the game didn't end:\n{self.page.inner_text('body')}")

    @property
    def actions(self):
        """What the page has played."""
        return [request["action"] for request in self.sent if request["type"] == "act"]
