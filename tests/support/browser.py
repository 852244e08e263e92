"""A person at a real browser, who knows only what the page shows."""

import json
import random
import time

from playwright.sync_api import TimeoutError as NotClickable
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

WANTED = {
    "King Toad": ['[aria-label^="Call "]', ".hand .playable", ".piles .playable"],
    "Toad": [".prompt .main", ".board .playable", '.prompt button:text-is("Keep all")'],
    "Top Frog": [
        ".pad",
        ".stack.playable",
        'button:text-is("Let it go")',
        'button:text-is("Play it")',
        '.hand .playable[aria-label="Catch"]',
        ".space.reachable",
        ".hand .playable",
    ],
}
"""For each game, what to tap, the most wanted first."""


class Person:
    def __init__(self, browser, url, device=DESKTOP, **settings):
        self.context = browser.new_context(**device, **settings)
        self.context.set_default_timeout(20_000)
        self.touch = device.get("has_touch", False)
        self.page = page = self.context.new_page()
        self.errors, self.requests, self.game = [], [], None
        self.rng = random.Random(1)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self._heard))
        page.goto(url)

    def _heard(self, text):
        if (message := json.loads(text))["type"] == "game":
            self.game = message

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible(timeout=20_000)

    def set_up(self, title, bots=0, **fields):
        """Open a table, and give its link. Fields are named by their labels."""
        self.page.get_by_role("region", name=title, exact=True).get_by_text("Set up a table").click()
        for count in range(bots):
            self.press("Add a bot")
            expect(self.page.get_by_role("region", name="Players").get_by_role("listitem")).to_have_count(count + 2)
        for label, value in {"Bots' pace": "Quick", **fields}.items():
            field = self.page.get_by_label(label).first
            if isinstance(value, int):
                field.fill(str(value))
                field.blur()
            else:
                field.select_option(label=value)
        return self.page.get_by_label("The table's link").input_value()

    def sit(self, name):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.press("Sit down")
        expect(self.button(f"Change {name}")).to_be_visible()

    def has_result(self):
        return self.page.get_by_role("region", name="Result").count() > 0

    def step(self, title):
        """Make one tap, if the page invites one."""
        for selector in ['[aria-label="Pass the device"] button', *WANTED[title]]:
            if count := (found := self.page.locator(selector)).count():
                target = found.nth(self.rng.randrange(count))
                try:
                    target.tap(timeout=1500) if self.touch else target.click(timeout=1500)
                except NotClickable:  # the table moved on meanwhile
                    return False
                return True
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
