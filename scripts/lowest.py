"""Tests Pondside with the lowest version of each dependency that `pyproject.toml` allows.

It makes an environment of its own in `build/lowest`, and runs the tests that use those libraries most. Give it other
arguments for pytest to run other tests. Use the oldest Python that Pondside supports, since old libraries have no
wheels for a new one.
"""

import re
import subprocess
import sys
import tomllib

from environment import PROGRAMS, call
from freshness import ROOT, when_stale

FOLDER = ROOT / "build" / "lowest"
PYTHON = FOLDER / PROGRAMS.name / "python"
FOR_TESTS = ["hypothesis", "psutil", "pypdfium2", "pytest", "pytest-timeout", "supersuit", "xlsxwriter"]
TESTS = [
    "tests/adapters",
    "tests/cardsets/test_printing.py",
    "tests/cardsets/test_nothing_lost.py",
    "tests/cardsets/test_pictures.py",
    "tests/cardsets/test_reading.py",
    "tests/cardsets/test_writing.py",
    "tests/cli/test_cards.py",
    "tests/cli/test_commands.py",
    "tests/lab/test_balance.py",
    "tests/lab/test_simulate.py",
    "tests/server/test_compact.py",
    "tests/server/test_data_folder.py",
    "tests/server/test_network.py",
    "tests/server/test_socket.py",
    "tests/server/test_uploads.py",
    "tests/server/test_wire.py",
    "tests/tables/test_names.py",
]


def lowest() -> list[str]:
    """Each requirement, with the extras that users install, pinned to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [each for name, group in project["optional-dependencies"].items() if name != "dev" for each in group]
    requirements = project["dependencies"] + extras
    if unbounded := [each for each in requirements if not re.match(r"[\w.\[\]-]+[>=]=", each)]:
        sys.exit(f"These have no lower bound: {', '.join(unbounded)}")
    return [re.sub(r"^([\w.\[\]-]+)>=", r"\1==", each) for each in requirements]


def install(pins: list[str]) -> None:
    call(sys.executable, "-m", "venv", "--clear", FOLDER)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    call(*pip, "-r", "scripts/build-requirements.txt")
    call(*pip, "--no-build-isolation", "--editable", ".", *pins, *FOR_TESTS)


if __name__ == "__main__":
    pins = lowest()
    when_stale(FOLDER / ".stamp", [], lambda: install(pins), salt=repr(pins + FOR_TESTS))
    call(PYTHON, "scripts/client.py")
    # Old libraries use what newer ones have deprecated. That is no fault of Pondside's.
    command = [str(PYTHON), "-m", "pytest", "-q", "-W", "ignore::DeprecationWarning", *(sys.argv[1:] or TESTS)]
    sys.exit(subprocess.call(command, cwd=ROOT))
