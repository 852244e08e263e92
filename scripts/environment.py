"""Creates `.venv` and keeps it, and the built client, in step with the checkout."""

import os
import subprocess
import sys
from pathlib import Path

from freshness import COMPILED, ROOT, when_stale

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def call(*command: str | Path) -> None:
    """Run a command in the checkout, and stop with its status if it fails.

    Its output goes to standard error, so that `scripts/run simulate --json` prints only JSON.
    """
    status = subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode
    if status:
        print("Failed:", *command, file=sys.stderr)
        sys.exit(status)


def _create() -> None:
    print("Creating .venv ...", file=sys.stderr)
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        sys.exit("Couldn't create .venv. On Debian or Ubuntu, first run: sudo apt-get install python3-venv")


def _install(target: str) -> None:
    print("Installing Pondside and what it needs ...", file=sys.stderr)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt")
    call(*pip, "-r", "scripts/build-requirements.txt")
    call(*pip, "--no-build-isolation", "--editable", target)


def prepare(*, dev: bool) -> None:
    """Make `.venv` able to run Pondside, and with `dev` its checks too."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the check that enforces it
        sys.exit(f"Pondside needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    created = VENV / "created.stamp"
    if not PYTHON.exists():
        created.unlink(missing_ok=True)
    # A virtual environment holds absolute paths, so a moved checkout needs a new one.
    when_stale(created, [], _create, salt=str(ROOT))
    pins = [ROOT / "pyproject.toml", ROOT / "constraints.txt", ROOT / "scripts" / "build-requirements.txt"]
    stamp, target = ("dev.stamp", ".[dev]") if dev else ("run.stamp", ".")
    when_stale(VENV / stamp, pins, lambda: _install(target))
    call(PYTHON, "scripts/client.py")


def compiled() -> dict[str, str] | None:
    """Compile the engine, and give the variables with which `.venv` runs that build. None if it can't be compiled."""
    if subprocess.run([PYTHON, "scripts/compiled.py"], cwd=ROOT).returncode:
        return None
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(COMPILED), os.environ.get("PYTHONPATH")]))}
