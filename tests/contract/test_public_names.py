"""Pins what programs may rely on. Lines may join public_names.txt, but none that was released may leave it."""

import os
import re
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
    assert not found - pinned, f"users can see these, so add them to {PINNED.name}"


def test_whatever_the_docs_and_examples_import_is_pinned():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "examples").glob("*.py")]
    imports = re.findall(r"from (pondside[\w.]*) import ([\w, ]+)", "\n".join(page.read_text() for page in pages))
    names = {f"{module}.{name}" for module, listed in imports for name in listed.split(", ")}
    pinned = PINNED.read_text().splitlines()
    assert "pondside.bots.coach.hint" in names
    assert {name for name in names if not any(f"{line}.".startswith(f"{name}.") for line in pinned)} == set()
