"""A person at a real browser, who knows only what the page shows."""

import json
import random
import time

from playwright.sync_api import TimeoutError as NotClickable
from playwright.sync_api import expect

from tests.support import access
from tests.support.taps import king_toad, toad, top_frog

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

WANTED = {"King Toad": king_toad.WANTED, "Toad": toad.WANTED, "Top Frog": top_frog.WANTED}
MOST_TABS = 80

LISTEN = """window.announced = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
    if (target.parentElement?.id === "announcer") addedNodes.forEach((line) => announced.push(line.textContent));
})).observe(document, { childList: true, subtree: true });"""

WAY_TO = """(targets) => {
    const active = document.activeElement;
    if (!targets.length) return null;
    if (targets.includes(active)) return "Enter";
    return active.compareDocumentPosition(targets.at(-1)) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Person:
    """Motion is reduced, unless `reduced_motion="no-preference"`. With `keyboard`, only keys are used.

    `prepare` is given the browser's context before the page loads.
    """

    def __init__(self, browser, url, device=DESKTOP, keyboard=False, prepare=lambda context: None, **settings):
        self.context = browser.new_context(**{"reduced_motion": "reduce", **device, **settings})
        self.context.add_init_script(LISTEN)
        prepare(self.context)
        self.keyboard = keyboard
        self.context.set_default_timeout(20_000)
        self.touch = device.get("has_touch", False)
        self.page = page = self.context.new_page()
        self.errors, self.requests, self.told, self.game = [], [], [], None
        self.rng = random.Random(1)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self._heard))
        page.goto(url)

    def _heard(self, text):
        if (message := json.loads(text))["type"] == "game":
            self.game = message
            if not message["whole"]:
                self.told += [told["text"] for told in message["sights"][0]["news"]]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).wait_for()
        assert self.use(self.button(name), 20_000)

    def use(self, targets, patience=1500):
        """Tap or click one of these, or Tab to one and press Enter. False if the table moved on meanwhile."""
        if self.keyboard:
            for _ in range(MOST_TABS):
                if (key := targets.evaluate_all(WAY_TO)) is None:
                    return False
                self.page.keyboard.press(key)
                if key == "Enter":
                    return True
            raise AssertionError(f"Tab doesn't reach {targets}")
        target = targets.nth(self.rng.randrange(targets.count() or 1))
        try:
            target.tap(timeout=patience) if self.touch else target.click(timeout=patience)
        except NotClickable:
            return False
        return True

    def audit(self):
        """The screen has no axe violation, no small target and no sideways scroll."""
        faults = access.violations(self.page) + access.small_targets(self.page) + access.sideways_scroll(self.page)
        assert not faults, "\n".join(faults)

    def announced(self):
        """All that the live region has been given since the page loaded."""
        return self.page.evaluate("announced")

    def at_table(self):
        """Wait until a board is on show, and no event is being played."""
        self.page.locator(".play-area:not([data-playing])").wait_for()

    def sees(self, text):
        """The text is on show, or has just been announced."""
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible(timeout=20_000)

    def set_up(self, title, bots=0, **fields):
        """Open a table, and give its link. Fields are named by their labels."""
        self.page.get_by_role("region", name=title, exact=True).get_by_text("Set up a table").click()
        for count in range(bots):
            self.press("Add a bot")
            expect(self.page.get_by_role("region", name="Players").get_by_role("listitem")).to_have_count(count + 2)
        for label, value in {"Pace": "Instant", **fields}.items():
            self.choose(label, value)
        return self.page.get_by_label("The table's link").input_value()

    def choose(self, label, value):
        """Set a number, a switch, or one of several choices."""
        if isinstance(value, bool):
            switch = self.page.get_by_role("switch", name=label)
            if switch.is_checked() != value:
                switch.click()
            expect(switch).to_be_checked(checked=value)
        elif isinstance(value, int):
            field = self.page.get_by_role("spinbutton", name=label)
            field.fill(str(value))
            field.blur()
        else:
            self.page.get_by_role("radiogroup", name=label).get_by_role("radio", name=value, exact=True).click()

    def sit(self, name):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.press("Sit down")
        expect(self.button(f"Change {name}")).to_be_visible()

    def has_result(self):
        return self.page.get_by_role("region", name="Result").count() > 0

    def step(self, title):
        """Make one tap, if the page invites one."""
        for selector in ['[aria-label="Pass the device"] button', *WANTED[title]]:
            if (found := self.page.locator(selector)).count():
                return self.use(found)
        return False


def play_out(title, people, between=lambda: None, patience=300):
    """Tap until everyone sees the result, and say how many taps it took."""
    deadline, taps = time.monotonic() + patience, 0
    while not all(person.has_result() for person in people):
        assert time.monotonic() < deadline, people[0].page.inner_text("body")
        between()
        taps += sum(person.step(title) for person in people)
        people[0].page.wait_for_timeout(30)
    return taps


def reload(person):
    """The same seat and hand come back, and the same choice if it is still to be made."""
    before = person.game["sights"][0]
    person.game = None
    person.page.reload()
    person.at_table()
    while person.game is None:
        person.page.wait_for_timeout(20)
    after = person.game["sights"][0]
    assert after["seat"] == before["seat"] is not None
    if before["decision"] and after["decision"] == before["decision"]:
        assert (after["moves"], after["view"].get("hand")) == (before["moves"], before["view"].get("hand"))
