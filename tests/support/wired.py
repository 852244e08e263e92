"""A real page wired to a `Room`, so that a test dictates every card, plays the other seats and moves both clocks."""

import json
import time

from pondside.protocol.session import Session
from tests.support.browser import PHONE, RESULT

STEP_MS = 150
NO_LUCK = "Math.random = () => 0.5"
"""A script for the start of a page, after which its own random waits are always the same."""
MARK = -1
"""A probe that no server sends. Its echo comes after all else that the page had to say."""


class Wired:
    """Time stands still, for the page and the room alike, but for `run`. The server only hands out the page's files."""

    def __init__(self, visit, url, device, screen=PHONE, watching=False, prepare=lambda context: None, **settings):
        """`device` is the room's own stand-in for this person, who takes its seat unless only `watching`."""
        self.room, self.sent, self._traffic = device.room, [], 0

        def wire(context):
            context.route_web_socket("**/ws?*", self._connect)
            context.clock.install(time=0)
            context.clock.pause_at(1000)
            prepare(context)

        token = None if watching else device.token
        self.me = visit(f"{url}#{device.code}", screen, token=token, prepare=wire, **settings)
        self.page = self.me.page
        deadline = time.monotonic() + 20
        while not self.me.first_of([".play-area"], 25):
            assert time.monotonic() < deadline, self.page.inner_text("body")
            self.page.clock.run_for(1)

    def _connect(self, socket):
        def tell(text):
            self._traffic += 1
            socket.send(text)

        def hear(text):
            if (request := json.loads(text)) == {"type": "echo", "probe": MARK}:
                self._marked = True
            else:
                self._traffic += 1
                self.sent.append(request)
                session.receive(text)

        session = Session(self.room.site, "page", tell, keys=True)
        self._socket = socket
        socket.on_message(hear)

    def settle(self):
        """Wait until the page and the room have each heard all that the other has said."""
        before = None
        while before != self._traffic:
            before, self._marked = self._traffic, False
            self._socket.send(json.dumps({"type": "probe", "probe": MARK}))
            while not self._marked:
                self.page.evaluate("0")

    def run(self, ms):
        for _ in range(-(-ms // STEP_MS)):
            self.room.clock.run(STEP_MS / 1000)
            self.page.clock.run_for(STEP_MS)

    def wait(self, ms):
        """Let exactly this long pass, between two silences, so that a run can be repeated to the millisecond."""
        self.settle()
        self.room.clock.run(ms / 1000)
        self.settle()
        self.page.clock.run_for(ms)
        self.settle()

    def run_until(self, selector, patience_ms=15_000):
        """Say how long it took."""
        for waited in range(0, patience_ms, STEP_MS):
            if self.me.first_of([selector]):
                return waited
            self.run(STEP_MS)
        raise AssertionError(f"{selector} didn't appear:\n{self.page.inner_text('body')}")

    def fits(self):
        """Whether the page needs no scrolling."""
        return self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    def play_out(self, title, screens, rivals=lambda: None):
        """Play to the result, auditing it and the first sight of each of these selectors, which must all come up."""
        unseen = list(screens)
        for _ in range(1000):
            while unseen and (selector := self.me.first_of(unseen)):
                unseen.remove(selector)
                self.me.audit()
            if (wanted := self.me.invitation(title)) == RESULT:
                self.me.audit()
                assert not unseen, unseen
                return
            if wanted:
                self.me.use(self.page.locator(wanted))
            rivals()
            self.run(3 * STEP_MS)
        raise AssertionError(f"the game didn't end:\n{self.page.inner_text('body')}")

    @property
    def actions(self):
        """What the page has played."""
        return [request["action"] for request in self.sent if request["type"] == "act"]
