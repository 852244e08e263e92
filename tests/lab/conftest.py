import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pondside.cli.main import app

HERE = Path(__file__).parent


@pytest.fixture
def command(monkeypatch, tmp_path):
    """Runs a command in this process, in a folder of its own, where it finds the unruly bots."""
    monkeypatch.syspath_prepend(HERE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STALLED", str(tmp_path / "stalled"))
    return lambda line: CliRunner().invoke(app, line.split(), catch_exceptions=False)


@pytest.fixture
def python(tmp_path):
    """Starts Python in another process, likewise. Whatever still runs afterwards is killed."""
    started = []

    def start(line):
        path = os.pathsep.join([str(HERE), *map(os.path.abspath, sys.path)])
        environment = {**os.environ, "PYTHONPATH": path, "STALLED": str(tmp_path / "stalled")}
        with (tmp_path / f"errors-{len(started)}").open("w") as errors:
            arguments = [sys.executable, *line.split()]
            process = subprocess.Popen(
                arguments, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def awaited(tmp_path):
    """The text of a file that another process is about to write."""

    def read(name):
        deadline = time.monotonic() + 100
        while not ((tmp_path / name).exists() and (text := (tmp_path / name).read_text())):
            assert time.monotonic() < deadline, f"nobody wrote {name}"
            time.sleep(0.02)
        return text

    return read
