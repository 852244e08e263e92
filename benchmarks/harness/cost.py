"""The time and memory that a command takes."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process: the command or one of its workers."""
    output: bytes


def cost(*arguments: str) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "pondside", *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed")
    return Cost(time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output)
