"""Installing outside the checkout, with no Node on PATH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import Server
from tests.support.http import fetch

ROOT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path):
    """A repository of the checkout's files as they are now, without anything built."""
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(lambda name: (ROOT / name).exists(), listed.splitlines()):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm source"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "source", check=True)
    return tmp_path / "source"


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_pondside_serves_the_client(source, tmp_path, monkeypatch, way):
    (tmp_path / "bin").mkdir()
    for program in ("git", "sh", "uname"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    target = f"git+{source.as_uri()}"
    if way == "wheel":  # through a source distribution, as `build` does by default
        subprocess.run([sys.executable, "-m", "build", "-q", "-o", tmp_path / "dist", source], check=True)
        (target,) = (tmp_path / "dist").glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / "bin"
    subprocess.run([programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt", target], check=True)
    shutil.rmtree(source)

    assert subprocess.check_output([programs / "pondside", "--version"]).startswith(b"pondside ")
    subprocess.run([programs / "pondside", "simulate", "top_frog", "--games=1"], check=True, cwd=tmp_path)
    with Server(tmp_path / "data", python=os.fspath(programs / "python")) as server:
        script = re.search(r'src="\.(/assets/[^"]+)"', fetch(server, "/")[2].decode())[1]
        assert b"Toad-kens" in fetch(server, script)[2]
