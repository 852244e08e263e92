"""A person at a real browser, who knows only what the page shows."""

import json
import random
import time
from collections import deque

from playwright.sync_api import TimeoutError as NotClickable
from playwright.sync_api import expect

from harness.compact import Inflater
from tests.support import access
from tests.support.catalogues import as_phrase
from tests.support.taps import king_toad, toad, top_frog

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

WANTED = {"King Toad": king_toad.WANTED, "Toad": toad.WANTED, "Top Frog": top_frog.WANTED}
PASS_ON, RESULT = '[aria-label="Pass the device"] button', 'section[aria-label="Result"]'
NOT_UNSEEN = 'xpath=self::*[not(ancestor-or-self::*[contains(@class, "unseen")])]'
UNGUARDED = "html:not([data-guarded])"
NO_GUARD = "try { localStorage['pondside.guard'] ??= 'off' } catch {}"
MOST_TABS = 80
PATIENCE_MS = 20_000

LISTEN = """window.announced = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
    if (target.parentElement?.id === "announcer") addedNodes.forEach((line) => announced.push(line.textContent));
})).observe(document, { childList: true, subtree: true });"""

# Waiting inside the page costs far less than asking it again and again. Of Playwright's additions to CSS, it knows one.
FIRST_OF = """async ([selectors, ms]) => {
    const isThere = (selector) => {
        const [css, text] = selector.split(/:text-is\\("(.*)"\\)$/);
        return [...document.querySelectorAll(css)].some((part) => !text || part.textContent.trim() === text);
    };
    for (; ms > 0 && !selectors.some(isThere); ms -= 25) await new Promise((wake) => realTimeout(wake, 25));
    return selectors.find(isThere);
}"""

WAY_TO = """(targets) => {
    const active = document.activeElement;
    if (!targets.length) return null;
    if (targets.includes(active)) return "Enter";
    return active.compareDocumentPosition(targets.at(-1)) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Person:
    """Motion is reduced, unless `reduced_motion="no-preference"`. With `keyboard`, only keys are used.

    `token` is the one that this browser was given before. `prepare` is given its context before the page loads.

    A test taps far faster than anyone reads, so "Ignore double taps" is switched off, unless `guarded`. With it on,
    `press` and `use` wait until the page shows that a tap would count.
    """

    def __init__(
        self, browser, url, device=DESKTOP, keyboard=False, token=None, prepare=None, guarded=False, **settings
    ):
        self.context = browser.new_context(**{"reduced_motion": "reduce", **device, **settings})
        self.context.add_init_script(LISTEN + access.KEEP_REAL_TIMEOUT)
        if not guarded:
            self.context.add_init_script(NO_GUARD)
        if token:
            self.context.add_init_script(f"if (location.host) localStorage['pondside.token'] ??= '{token}'")
        if prepare:
            prepare(self.context)
        self.keyboard, self.guarded = keyboard, guarded
        self.context.set_default_timeout(PATIENCE_MS)
        self.touch = device.get("has_touch", False)
        self.page = page = self.context.new_page()
        self.errors, self.requests, self.game = [], [], None
        self.rng = random.Random(1)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", self._listen)
        page.goto(url)

    def _listen(self, socket):
        inflate = Inflater()
        socket.on("framereceived", lambda frame: self._heard(inflate(frame)))

    def _heard(self, text):
        if (message := json.loads(text, object_hook=as_phrase))["type"] == "game":
            self.game = message

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def _read(self, control, **patience):
        if self.guarded:
            control.wait_for(**patience)
            self.page.locator(UNGUARDED).wait_for(state="attached")

    def press(self, name):
        button = self.button(name)
        if self.keyboard:
            button.wait_for()
            assert self.use(button)
        else:
            self._read(button)
            button.tap() if self.touch else button.click()

    def use(self, targets):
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
            self._read(target, timeout=1500)
            target.tap(timeout=1500) if self.touch else target.click(timeout=1500)
        except NotClickable:
            return False
        return True

    def audit(self):
        """The screen has no axe violation, no small target and no sideways scroll."""
        faults = access.faults(self.page)
        assert not faults, "\n".join(faults)

    def audit_on_its_side(self):
        """On a phone that is turned, the board needs no scrolling and has no small target."""
        faults = access.misfits_on_its_side(self.page)
        assert not faults, "\n".join(faults)

    def announced(self):
        """All that the live region has been given since the page loaded."""
        return self.page.evaluate("announced")

    def at_table(self):
        """Wait until a board is on show, and no event is being played."""
        self.page.locator(".play-area:not([data-playing])").wait_for()

    def on_screen(self, text):
        """What is there only for a screen reader doesn't count."""
        return self.page.get_by_text(text).locator(NOT_UNSEEN).filter(visible=True)

    def sees(self, text):
        expect(self.on_screen(text).first).to_be_visible()

    def hears(self, text):
        """The text is in a line that the live region has been given."""
        self.page.wait_for_function("text => announced.some((line) => line.includes(text))", arg=text, polling=50)

    def first_of(self, selectors, wait_ms=0):
        """The first of these selectors that anything matches, or None if nothing does in this time."""
        return self.page.evaluate(FIRST_OF, [selectors, wait_ms])

    def set_up(self, title, bots=0, **fields):
        """Open a table, and give its link. Fields are named by their labels."""
        self.page.get_by_role("region", name=title, exact=True).get_by_text("Set up a table").click()
        for count in range(bots):
            self.press("Add a bot")
            expect(self.page.get_by_role("region", name="Players").get_by_role("listitem")).to_have_count(count + 2)
        for label, value in {"Pace": "Instant", **fields}.items():
            self.choose(label, value)
        return self.link()

    def link(self):
        return self.page.get_by_label("The table's link").input_value()

    def choose(self, label, value):
        """Set a number, or one of several choices."""
        if isinstance(value, int):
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
        return self.first_of([RESULT]) is not None

    def invitation(self, title, wait_ms=0):
        """The selector of what to tap next, RESULT at the end, or None."""
        return self.first_of([RESULT, PASS_ON, *WANTED[title]], wait_ms)


def play_out(title, people, before_tap=lambda: None):
    """Tap until everyone sees the result, and say how many taps it took."""
    deadline, taps, playing, idle = time.monotonic() + 300, 0, deque(people), 0
    while playing:
        person = playing.popleft()
        assert time.monotonic() < deadline, person.page.inner_text("body")
        wanted = person.invitation(title, 0 if idle < len(playing) else 150 if playing else 2000)
        if wanted != RESULT:
            playing.append(person)
            idle = 0 if wanted else idle + 1
            if wanted:
                before_tap()
                taps += person.use(person.page.locator(wanted))
    return taps


def reload(person):
    """The same seat and hand come back, and the same choice if it is still to be made."""
    before = person.game["sights"][0]
    person.game = None
    person.page.reload()
    person.at_table()
    after = person.game["sights"][0]
    assert after["seat"] == before["seat"] is not None
    if before["decision"] and after["decision"] == before["decision"]:
        assert (after["moves"], after["view"].get("hand")) == (before["moves"], before["view"].get("hand"))


def parts_laid_out_again(page, selector, more=" and so on" * 9):
    """How many layouts Chromium throws away when this element's text grows."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.invalidationTracking"])
    page.eval_on_selector(selector, "(part, more) => (part.append(more), document.body.offsetHeight)", more)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return sum(event["name"] == "LayoutInvalidationTracking" for event in events)
