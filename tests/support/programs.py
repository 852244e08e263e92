"""Outside programs that some tests need."""

import os
import shutil

import pytest


def needed(*names, variable=None):
    """The program that the variable names, or the first of these on PATH. With none the test skips, or in CI fails."""
    program = (variable and os.environ.get(variable)) or next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("PONDSIDE_NO_SKIPS") else pytest.skip)(f"install {names[0]} to run this test")
    return program
