"""A person at a phone-sized WebKit (Safari's engine) or Firefox, driven through Selenium. Motion is reduced.

Each driver is given by its path, so Selenium Manager, which would download drivers and send statistics, never runs.
"""

import os
import random
import subprocess
import time
import warnings
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By

from tests.support.browser import FIRST_OF, PASS_ON, PHONE, RESULT, UNGUARDED, WANTED
from tests.support.programs import needed

SIZE = PHONE["viewport"]
PATIENCE = 120
MOVED_ON = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)

WATCH = """window.realTimeout = setTimeout.bind(window);
window.faults = [];
window.clicks = 0;
addEventListener("click", () => window.clicks++);
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(`${event.violatedDirective} was violated`));"""

NAMED = """const [name, within] = arguments;
return [...document.querySelectorAll(`${within} :is(a, button, input, label)`)]
    .filter((control) => (control.getAttribute("aria-label") ?? control.textContent).trim() === name)"""

MATCHING = """const [css, text] = arguments[0].split(/:text-is\\("(.*)"\\)$/);
return [...document.querySelectorAll(css)].filter((part) => !text || part.textContent.trim() === text)"""


@contextmanager
def _virtual_screen():
    command = [needed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _home(folder):
    """The environment of a browser that keeps its files in this folder, and uses no desktop service."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return {**kept, "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}


@contextmanager
def _webkit(folder):
    program = needed("WebKitWebDriver")
    gtk = folder / ".config" / "gtk-3.0"
    gtk.mkdir(parents=True)
    (gtk / "gtk.css").write_text("* {min-width: 0; padding: 0; font-size: 2px}")  # or the toolbar is 447 px wide
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations = false")
    with _virtual_screen() as display:
        # Without a graphics card, drawing straight to the window costs much less than emulating one.
        environment = {**_home(folder), "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with warnings.catch_warnings():  # Selenium's own class makes a call that Selenium deprecates
            warnings.filterwarnings("ignore", "setting (remote_server_addr|keep_alive)", DeprecationWarning)
            driver = webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program, env=environment))
        with driver:
            driver.set_window_size(**SIZE)
            driver.set_window_size(SIZE["width"], 2 * SIZE["height"] - driver.execute_script("return innerHeight"))
            yield driver


@contextmanager
def _firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True  # a window can't be as narrow as a phone, but BiDi's viewport can
    options.set_preference("network.dns.disabled", True)  # so Firefox can't call its makers
    options.set_preference("ui.useOverlayScrollbars", 1)
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("layout.frame_rate", 10)
    service = webdriver.FirefoxService(needed("geckodriver", variable="PONDSIDE_GECKODRIVER"), env=_home(folder))
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=SIZE)
        yield driver


ENGINES = {"webkit": _webkit, "firefox": _firefox}


@contextmanager
def visitor(engine, folder):
    """A `Visitor` with a new browser of one of the `ENGINES`, whose files go in an empty folder."""
    with ENGINES[engine](folder) as driver:
        driver.set_script_timeout(2 * PATIENCE)
        yield Visitor(driver)


class Visitor:
    def __init__(self, driver):
        self.driver, self.rng = driver, random.Random(1)

    def open(self, url):
        """Load the page afresh, even if only the address's hash is new."""
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(WATCH)
        assert self.driver.execute_script("return {width: innerWidth, height: innerHeight}") == SIZE

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def faults(self):
        """The errors that the page has raised since it loaded."""
        return self.driver.execute_script("return faults")

    def first_of(self, selectors, wait_ms=0):
        return self.driver.execute_script(f"return ({FIRST_OF})(arguments[0])", [selectors, wait_ms])

    def wait_for(self, selector):
        assert self.first_of([selector], PATIENCE * 1000), f"{selector} didn't appear:\n{self.text()}"

    def _click(self, targets):
        """Click one of these. False if it has gone, or if the page took the click for an accident and dropped it."""
        if not targets:
            return False
        self.wait_for(UNGUARDED)
        with suppress(*MOVED_ON):
            self.rng.choice(targets).click()
        return self.driver.execute_script("const any = window.clicks > 0; window.clicks = 0; return any")

    def press(self, name, within="body"):
        """Click the control that has this text or label."""
        deadline = time.monotonic() + PATIENCE
        while not self._click(self.driver.execute_script(NAMED, name, within)):
            assert time.monotonic() < deadline, f"{name} can't be pressed:\n{self.text()}"
            time.sleep(0.1)

    def set_up(self, title, bots, **numbers):
        """From the start page, open a table at the instant pace. The game's options are named by their labels."""
        self.press("Set up a table", f'section[aria-label="{title}"]')
        for count in range(bots):
            self.press("Add a bot")
            self.wait_for(f'[aria-label="Players"] li:nth-child({count + 2})')
        self.press("Instant")
        for label, number in numbers.items():
            field = self.driver.find_element(By.XPATH, f'//input[@id = //label[. = "{label}"]/@for]')
            field.send_keys(webdriver.Keys.CONTROL, "a", webdriver.Keys.NULL, str(number), webdriver.Keys.TAB)

    def play_out(self, title):
        """Click until the result shows, and say how many clicks it took. The page must never scroll sideways."""
        deadline, clicks = time.monotonic() + 400, 0
        while (wanted := self.first_of([RESULT, PASS_ON, *WANTED[title]], 2000)) != RESULT:
            assert time.monotonic() < deadline, self.text()
            assert self.driver.execute_script("return document.documentElement.scrollWidth") <= SIZE["width"]
            clicks += wanted is not None and self._click(self.driver.execute_script(MATCHING, wanted))
        return clicks
