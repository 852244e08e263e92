"""Slows a whole Chromium down, and watches its memory. Linux only.

DevTools' own CPU throttling reaches only a page's main thread, and Pondside's Python runs in workers. So the
browser's processes are stopped and continued instead, fifty times a second.
"""

import os
import re
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser

PERIOD = 0.02


class Throttle:
    def __init__(self, browser: Browser, rate: int) -> None:
        """It covers the processes that the browser has now, so open the site first."""
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        self._all = [process["id"] for process in processes]
        self._renderers = [process["id"] for process in processes if process["type"] == "renderer"]
        self._rate = rate
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self.peak_mb = 0.0
        """Of the renderers together: what they have allocated, without the browser's own program files."""

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._thread.join()

    def _signal(self, number: int) -> None:
        for process in self._all:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def memory_mb(self) -> float:
        kilobytes = 0
        for process in self._renderers:
            with suppress(OSError):
                status = Path(f"/proc/{process}/status").read_text()
                kilobytes += sum(map(int, re.findall(r"(?:RssAnon|RssShmem|VmSwap):\s*(\d+)", status)))
        return kilobytes * 1024 / 1e6

    def _run(self) -> None:
        periods = 0
        while not self._over.is_set():
            if (periods := periods + 1) % 10 == 0:
                self.peak_mb = max(self.peak_mb, self.memory_mb())
            begun = time.monotonic()
            time.sleep(PERIOD / self._rate)
            if self._rate > 1:
                self._signal(signal.SIGSTOP)
                time.sleep((time.monotonic() - begun) * (self._rate - 1))
                self._signal(signal.SIGCONT)
