"""Tests the adapters with TorchRL and Stable-Baselines3, in an environment of its own in `build/torch`.

These tests are slow, and the libraries bring pins of their own, so `scripts/test` leaves them out. Run this after
changing an adapter. Any arguments go to pytest.
"""

import os
import subprocess
import sys
import tomllib

from environment import PROGRAMS, call
from freshness import ROOT, when_stale

FOLDER = ROOT / "build" / "torch"
PYTHON = FOLDER / PROGRAMS.name / "python"
LIBRARIES = ["torchrl==0.15.0", "sb3-contrib==2.9.2", "pytest", "pytest-timeout"]


def install() -> None:
    call(sys.executable, "-m", "venv", "--clear", FOLDER)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    call(*pip, "-c", "constraints.txt", *project["dependencies"], *project["optional-dependencies"]["rl"], *LIBRARIES)


if __name__ == "__main__":
    when_stale(FOLDER / ".stamp", [ROOT / "pyproject.toml", ROOT / "constraints.txt"], install, salt=repr(LIBRARIES))
    command = [str(PYTHON), "-m", "pytest", "-q", "tests/with_torch", *sys.argv[1:]]
    sys.exit(subprocess.call(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": str(ROOT / "src")}))
