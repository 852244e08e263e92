"""Users' bots that go wrong."""

import os
import random
import time
from pathlib import Path

import pondside


class Own(pondside.Bot):
    """Uses the random module's own generator, and prints."""

    def choose(self, seen):
        print("thinking")
        return random.choice(seen.legal_actions)


class Raises(Own):
    def choose(self, seen):
        return seen.legal_actions[0] if seen.seat == 0 else 1 // 0


class Cheats(Own):
    def choose(self, seen):
        return 999


class Crashes(Own):
    def choose(self, seen):
        return seen.legal_actions[0] if seen.seat == 0 else os._exit(1)


class Stalls(Own):
    """In seat 1 it leaves its process's id in the file STALLED, and hangs; but only if that file is new."""

    def choose(self, seen):
        note = Path(os.environ["STALLED"])
        if seen.seat == 1 and not note.exists():
            draft = note.with_suffix(f".{os.getpid()}")
            draft.write_text(str(os.getpid()))
            draft.rename(note)
            time.sleep(120)
        return seen.legal_actions[0]
