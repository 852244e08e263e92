"""Retakes the README's screenshots, one for each game, into `docs/images`.

Run it with the Python of `.venv`, once `scripts/test` has set that up. The deals are random, so each take differs.
"""

import argparse
import asyncio
import base64
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import pondside
from client import build_page
from freshness import ROOT
from pondside.core.perspective import Perspective

sys.path.append(str(ROOT / "benchmarks"))

from harness.chromium import launch
from harness.client import ROOMY, Client
from harness.server import Server

PLAYERS = 4
SETTLE_MS = 1500


@dataclass
class Shot:
    game: str
    worth_showing: Callable[[Any], bool]
    """Whether to stop at this view, on the photographed seat's turn."""
    night: bool = False


SHOTS = [
    Shot("king_toad", lambda view: len(set(view["hand"])) >= 4 and "K" in view["hand"] and view["top"] is not None),
    Shot("toad", lambda view: view["phase"] == "take" and len(view["hand"]) >= 4, night=True),
    Shot("top_frog", lambda view: view["phase"] == "select" and view["round"] >= 16),
]


async def reach(server: Server, shot: Shot) -> tuple[str, str]:
    """Let a bot play a person's seat until its view is worth showing. Gives the seat's token and the table's code."""
    game = pondside.load(shot.game, players=PLAYERS)
    bot = pondside.make_bot("normal", game)
    me = await Client.open(server.socket_url)
    await me.must("create", game=shot.game, name="Hopper", bots=["normal"] * (PLAYERS - 1))
    await me.must("set_rules", pace="instant")
    await me.must("start")
    while True:
        await me.until(lambda: me.game["ending"] or (me.moves and not me.game["race"]))
        if me.game["ending"]:
            await me.must("start")
        elif len(me.moves) > 1 and shot.worth_showing(me.sight["view"]):
            break
        else:
            seen = Perspective(game, 0, me.sight["view"], sorted(game.parse_action(0, move) for move in me.moves))
            await me.act(game.action_name(0, bot.choose(seen)))
    await me.close()
    return me.last["welcome"]["token"], me.last["table"]["code"]


def photograph(browser: Browser, address: str, token: str, night: bool) -> bytes:
    page = browser.new_page(viewport={"width": 1180, "height": 740}, color_scheme="dark" if night else "light")
    page.add_init_script(f"localStorage.setItem('pondside.token', '{token}')")
    page.goto(address)
    page.locator(".play-area .playable").first.wait_for()
    page.wait_for_timeout(SETTLE_MS)
    taken = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"format": "webp", "quality": 88})
    page.close()
    return base64.b64decode(taken["data"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images")
    out: Path = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    build_page()
    with TemporaryDirectory() as folder, Server(folder, *ROOMY) as server:
        seats = [asyncio.run(reach(server, shot)) for shot in SHOTS]
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for shot, (token, code) in zip(SHOTS, seats, strict=True):
                path = out / f"{shot.game.replace('_', '-')}.webp"
                path.write_bytes(photograph(browser, f"{server.url}#{code}", token, shot.night))
                print(path)


if __name__ == "__main__":
    main()
