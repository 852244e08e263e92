"""Pins what programs may rely on. Lines may join public_names.txt, but none that was released may leave it."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("public_names.txt")


def test_the_public_names_are_the_pinned_ones():
    interpreted = {**os.environ, "PYTHONPATH": str(ROOT / "src")}  # since a compiled method may have no signature
    command = [sys.executable, "-P", ROOT / "tests" / "support" / "public_names.py"]
    found = set(subprocess.check_output(command, env=interpreted, text=True).splitlines())
    pinned = set(PINNED.read_text().splitlines())
    assert not pinned - found, "these were promised"
    assert not found - pinned, f"add these to {PINNED.name}, or make them private"
