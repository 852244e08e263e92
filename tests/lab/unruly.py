"""Users' bots that go wrong."""

import itertools
import os
import random
import time
from contextlib import suppress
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


class CrashesLater(Own):
    """Once its game is over, so that no call to it is to blame."""

    def __init__(self, seed):
        self.seed = seed

    def __del__(self):
        if self.seed:
            os._exit(1)


class Hangs(Own):
    """In seat 1, and in another way in each of games 0, 2, 4 and 6 when it is the second bot."""

    def __init__(self, seed):
        self.way = (self.spin, self.sleep, self.retry, self.shrug)[int((seed or "0/0").split("/")[1]) // 2 % 4]

    def choose(self, seen):
        if seen.seat == 1:
            self.way()
        return seen.legal_actions[0]

    def spin(self):
        while True:
            pass

    def sleep(self):
        time.sleep(120)

    def retry(self):
        while True:
            try:
                self.sleep()
            except BaseException:
                continue

    def shrug(self):
        with suppress(BaseException):
            self.sleep()


class HangsOnce(Own):
    """If the file STALLED is new, it hangs at its fourth move. After that it would fail at its second."""

    moves = 0

    def choose(self, seen):
        note, self.moves = Path(os.environ["STALLED"]), self.moves + 1
        if self.moves == 4 and not note.exists():
            note.touch()
            time.sleep(120)
        return 999 if self.moves == 2 and note.exists() else seen.legal_actions[0]


class Sleeps(Own):
    def choose(self, seen):
        time.sleep(120)


class NeverLoads(Own):
    def __init__(self):
        time.sleep(120)


class HoldsTheGil(Own):
    def choose(self, seen):
        return sum(itertools.count())


class Stalls(Own):
    """If the file STALLED is new, in seat 1 it leaves its process's id and its parent's there, and hangs."""

    def choose(self, seen):
        note = Path(os.environ["STALLED"])
        if seen.seat == 1 and not note.exists():
            draft = note.with_suffix(f".{os.getpid()}")
            draft.write_text(f"{os.getpid()} {os.getppid()}")
            draft.rename(note)
            time.sleep(120)
        return seen.legal_actions[0]
