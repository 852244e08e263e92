"""Stand-ins for the jobs of the server's workers. They are here so that a worker can import them."""

import os
import time


def stall(*_):
    time.sleep(600)


def crash(*_):
    os._exit(1)


def move(level, seen, seconds):
    """The expert stalls, the easy bot crashes, the random one cheats, and the normal one makes the first legal move."""
    return {"expert": stall, "easy": crash, "random": lambda: 9999, "normal": lambda: seen.legal_actions[0]}[level]()
