"""How soon a real page is back in its seat once a silently dead network returns. It needs Chromium."""

import argparse
import random
import statistics
import time
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from harness.chromium import launch
from harness.compact import Inflater
from harness.proxy import Proxy
from harness.server import Server


def outage(page: Page, proxy: Proxy, seconds: float) -> float:
    """The browser is given no sign: the old socket stays open, and new ones hang until the end."""
    proxy.cut()
    page.wait_for_timeout(seconds * 1000)
    with page.expect_websocket() as opened:
        proxy.mend()
        mended = time.monotonic()
    inflate = Inflater()
    opened.value.wait_for_event("framereceived", lambda frame: '"type":"game"' in inflate(frame))
    page.locator(".pad").first.wait_for()
    return time.monotonic() - mended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outages", type=int, default=30)
    outages = parser.parse_args().outages
    with (
        TemporaryDirectory() as folder,
        Server(folder) as server,
        Proxy(server.port, 50) as proxy,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page()
        page.goto(proxy.url)
        page.get_by_role("region", name="Top Frog").get_by_text("Play now").click()
        page.locator(".pad").first.wait_for()
        waits = [outage(page, proxy, random.choice([1, 8, 30]) * random.random()) for _ in range(outages)]
    print(f"{outages} outages: back after a median of {statistics.median(waits):.1f} s, at most {max(waits):.1f} s")


if __name__ == "__main__":
    main()
