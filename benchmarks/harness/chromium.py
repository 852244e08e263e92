"""Starts the Chromium that `scripts/test` found, or else the one on PATH."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
LAN_NAME = "pond.test"
"""Leads to loopback, but the browser treats it as any plain-HTTP site."""


def launch(playwright: Playwright) -> Browser:
    program = os.environ.get("PONDSIDE_CHROMIUM") or shutil.which("chromium")
    rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, "--no-proxy-server", rules])
