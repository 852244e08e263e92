"""A process in which bots think: a line of JSON in, an action's number out. It ends when its input does."""

import json
import signal
import sys
import time
from functools import lru_cache
from typing import Any

from pondside.bots import make_bot
from pondside.core.game import Game
from pondside.core.perspective import Perspective
from pondside.games import load
from pondside.tables.pace import THINKING


@lru_cache(maxsize=64)
def _game(described: str) -> Game:
    name, players, options, cards = json.loads(described)
    return load(name, players, **options, **({} if cards is None else {"cards": cards}))


def _move(job: dict[str, Any]) -> int:
    stop = time.monotonic() + THINKING
    game = _game(json.dumps(job["game"]))
    bot = make_bot(job["level"], game, hurry=lambda: time.monotonic() > stop)
    return bot.choose(Perspective(game, *job["seen"]))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    answers, sys.stdout = sys.stdout, sys.stderr  # so that a bot may print
    try:
        print("ready", file=answers, flush=True)
        for line in sys.stdin:
            print(_move(json.loads(line)), file=answers, flush=True)
    except BrokenPipeError:
        pass  # the server has gone


if __name__ == "__main__":
    main()
