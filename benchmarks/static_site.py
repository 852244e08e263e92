"""The static site in a real Chromium, at full speed and at a quarter of it. The status is 1 if a target is missed."""

import argparse
import gzip
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from harness.chromium import launch
from harness.file_host import FileHost
from harness.static_page import LISTEN_IN
from harness.throttle import Throttle
from pondside.device.static_site import write_site
from pondside.tables.play.pace import SEARCH_PAUSE

PYODIDE = Path(__file__).parents[1] / "web" / "node_modules" / "pyodide"
PATIENCE_MS = 600_000
SHORT_GAME = 10

BARE_WORKER = """const begun = performance.now();
await (await import("./pyodide.mjs")).loadPyodide();
postMessage(performance.now() - begun);"""

BARE = """() => new Promise((resolve) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => (worker.terminate(), resolve(data));
})"""

IMPATIENT = """localStorage["pondside.guard"] = "off";
window.firstCard = new Promise((resolve) => {
    let tapped = !location.search;
    new MutationObserver((_, observer) => {
        const button = document.querySelector('section[aria-label="Top Frog"] .main');
        if (button && !tapped) (tapped = true), setTimeout(() => button.click());
        if (document.querySelector(".play-area")) resolve(performance.now()), observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
});"""

GAME = """async (options) => {
    const transport = await theTransport();
    const [taps, waits] = [[], []];
    let [ids, tapped, waiting, decided, seed] = [1e6, {}, null, null, 1];
    const send = (request) => (transport.send({ ...request, id: ++ids }), ids);
    await new Promise((resolve) => {
        window.onheard = (message) => {
            const now = performance.now();
            heard.length = 0;
            if (message.type === "table" && !location.hash) {
                addEventListener("hashchange", () => {
                    send({ type: "set_rules", pace: "instant" });
                    send({ type: "start" });
                }, { once: true });
                location.hash = message.code;
            }
            if (tapped[message.id]) taps.push(now - tapped[message.id]);
            if (message.type !== "game") return;
            const [{ decision, moves }] = message.sights;
            if (waiting) waits.push(now - waiting);
            waiting = decision ? null : now;
            if (message.ending) resolve();
            else if (decision && decision !== decided) {
                decided = decision;
                seed = (seed * 48271) % 2147483647;
                const act = { type: "act", decision, action: moves[seed % moves.length].action };
                requestIdleCallback(() => (tapped[send(act)] = performance.now())); // once the page has drawn
            }
        };
        send({ type: "create", game: "top_frog", options, name: "Ann", bots: ["expert", "expert"] });
    });
    await transport.fetch("card-sets/pondside.xlsx");
    return { taps, waits };
}"""

COUNT_SEARCHES = """window.searches = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) { searches += !!message.event?.job; post.call(this, message); };"""


class Figure(NamedTuple):
    name: str
    value: float
    most: float | None = None

    def missed(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        target = "" if self.most is None else f"  (at most {self.most:g}{': MISSED' if self.missed() else ''})"
        return f"{self.name:<52}{self.value:>8.{0 if self.value >= 20 or self.value % 1 == 0 else 2}f}{target}"


def p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def first_visit(page: Page, host: FileHost) -> list[Figure]:
    page.goto(host.url + "?play")
    page.evaluate("firstCard")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    asked = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {"index.html", *(address.removeprefix(host.url) for address in asked if address.startswith(host.url))}
    files = {name: (host.folder / name).read_bytes() for name in names}
    sizes = {name: min(len(data), len(gzip.compress(data))) for name, data in files.items()}
    return [
        Figure("start page, KB", sum(size for name, size in sizes.items() if "engine/" not in name) / 1e3, 250),
        Figure("all that a first game needs, MB", sum(sizes.values()) / 1e6, 8),
    ]


def processor_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(float(process["cpuTime"]) for process in processes)


def starts(browser: Browser, page: Page, host: FileHost, rounds: int) -> list[Figure]:
    """Bare Pyodide is timed inside its worker, and Pondside from the navigation, with "Play now" tapped at once."""
    bare, ours, work = [], [], []
    for _ in range(rounds):
        page.goto(host.url + "../bare/")
        before = processor_seconds(browser)
        bare.append(page.evaluate(BARE) / 1000)
        between = processor_seconds(browser)
        page.goto(host.url + "?play")
        ours.append(page.evaluate("firstCard") / 1000)
        work.append((processor_seconds(browser) - between) / (between - before))
    return [
        Figure("bare Pyodide starts, s", median(bare)),
        Figure("return visit to the first card, s", median(ours)),
        Figure("  as a multiple of bare Pyodide", median(ours) / median(bare), 1.5),
        Figure("  in the browser's processor time", median(work)),
    ]


def game(page: Page, host: FileHost, whole: bool) -> list[Figure]:
    """Top Frog has the slowest searches. At the instant pace, an expert's pause is the shortest that it can be."""
    said: list[str] = []
    page.goto(host.url)
    page.get_by_text("Ready to play offline.").wait_for()
    page.on("console", lambda line: said.append(line.text))
    found = page.evaluate(GAME, {} if whole else {"round_limit": SHORT_GAME})
    return [
        Figure("taps in a game against two experts", len(found["taps"])),
        Figure("  until one is stored and shown, median ms", median(found["taps"])),
        Figure("  95th percentile, ms", p95(found["taps"])),
        Figure("waits for an expert", len(found["waits"])),
        Figure("  95th percentile, as a multiple of its pause", p95(found["waits"]) / 1000 / SEARCH_PAUSE, 1.25),
        Figure("searches", page.evaluate("searches") - 1),
        Figure("  moves made without one", sum("without its search" in line for line in said)),
    ]


@contextmanager
def new_phone(playwright: Playwright, host: FileHost) -> Iterator[tuple[Browser, Page]]:
    # A phone's graphics chip would draw the pixels, so this processor is spared them.
    with launch(playwright, "--force-gpu-mem-available-mb=0") as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(LISTEN_IN + IMPATIENT + COUNT_SEARCHES)
        page.goto(host.url + "../bare/")
        yield browser, page


def measure(playwright: Playwright, host: FileHost, rate: int, rounds: int, whole: bool) -> list[Figure]:
    with new_phone(playwright, host) as (browser, page):
        figures = first_visit(page, host)
        with Throttle(browser, rate):
            figures += starts(browser, page, host, rounds)
    with new_phone(playwright, host) as (browser, page), Throttle(browser, rate) as throttle:
        figures += game(page, host, whole)
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(1000 * rate)
        kept = Figure("  at the end, without the page's garbage", throttle.memory_mb())
    return [*figures, Figure("the tab's peak memory, MB", throttle.peak_mb, 300), kept]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rates", type=int, nargs="+", default=[1, 4], help="how many times slower to run")
    parser.add_argument("--rounds", type=int, default=3, help="of start-ups")
    parser.add_argument("--whole", action="store_true", help=f"play with no limit of {SHORT_GAME} rounds")
    asked, missed = parser.parse_args(), False
    with TemporaryDirectory() as root, FileHost(Path(root)) as host, sync_playwright() as playwright:
        write_site(host.folder)
        bare = shutil.copytree(PYODIDE, host.folder.with_name("bare"))
        (bare / "index.html").write_text("<!doctype html><title>Bare Pyodide</title>")
        (bare / "worker.js").write_text(BARE_WORKER)
        for rate in asked.rates:
            figures = measure(playwright, host, rate, asked.rounds, asked.whole)
            print(f"At {'full speed' if rate == 1 else f'1/{rate} of the speed'}:", *figures, "", sep="\n", flush=True)
            missed |= any(figure.missed() for figure in figures)
    sys.exit(missed)


if __name__ == "__main__":
    main()
