"""What `scripts/run` builds and when, in a checkout whose compiler is a stand-in that the tests control."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest
from typer.main import get_command

from pondside.cli.main import app

SCRIPTS = Path(__file__).parents[2] / "scripts"
NOT_BUILT = 3

MYPYC = """
from types import SimpleNamespace
def mypycify(*_, **__):
    return [SimpleNamespace(name="pondside.engine", extra_compile_args=[])]
"""
SETUPTOOLS = """
import os, sysconfig, time
from pathlib import Path
def setup(script_args, **_):
    "It writes half a library, waits while the file `hold` exists, and finishes. It trusts its cache."
    root, source = Path(__file__).parent, Path("pondside/rules.py").read_text()
    library = Path(script_args[script_args.index("--build-lib") + 1], "pondside/engine")
    library = library.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))
    library.parent.mkdir(parents=True, exist_ok=True)
    cached = library.exists() and library.read_text().startswith(source)
    if not cached:
        library.write_text(source)
    with (root / "builds").open("a") as builds:
        print(os.getpid(), file=builds)
    while (root / "hold").exists():
        time.sleep(0.02)
    if (root / "fail").exists():
        library.unlink()
        raise SystemExit("error: Microsoft Visual C++ 14.0 or greater is required")
    if not cached:
        library.write_text(source + " compiled")
"""


def until(holds):
    while not holds():
        time.sleep(0.02)


class Checkout:
    def __init__(self, root):
        self.root, self.source = root, root / "src" / "pondside" / "rules.py"
        shutil.copytree(SCRIPTS, root / "scripts")
        files = {self.source: "one", "mypyc/__init__.py": "", "mypyc/build.py": MYPYC, "setuptools.py": SETUPTOOLS}
        for name, text in (files | {"builds": ""}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)

    def start(self, *flags):
        environment = {**os.environ, "PYTHONPATH": str(self.root), "CC": sys.executable}
        with (self.root / "said").open("a") as said:
            command = [sys.executable, self.root / "scripts" / "compiled.py", *flags]
            return subprocess.Popen(command, env=environment, stderr=said)

    def run(self, *flags):
        return self.start(*flags).wait()

    def start_and_hold(self):
        """Begin a build, and give its process once it is half-way."""
        (self.root / "hold").touch()
        before, process = len(self.builds), self.start()
        until(lambda: len(self.builds) > before)
        return process

    def let_go(self):
        (self.root / "hold").unlink(missing_ok=True)

    builds = property(lambda self: [int(pid) for pid in (self.root / "builds").read_text().split()])
    said = property(lambda self: (self.root / "said").read_text())

    @property
    def library(self):
        return (self.root / "build/compiled/pondside" / f"engine{sysconfig.get_config_var('EXT_SUFFIX')}").read_text()


@pytest.fixture
def checkout(tmp_path):
    yield (made := Checkout(tmp_path))
    made.let_go()


def test_a_copy_is_offered_only_when_it_is_whole_and_matches_the_source(checkout):
    assert (checkout.run("--check"), checkout.run(), checkout.run("--check")) == (NOT_BUILT, 0, 0)
    checkout.source.write_text("two")
    building = checkout.start_and_hold()
    assert (checkout.run("--check"), checkout.library) == (NOT_BUILT, "one compiled")  # a server may be using it
    checkout.source.write_text("three")
    checkout.let_go()
    assert (building.wait(), checkout.library) == (0, "three compiled")


def test_two_launches_build_once(checkout):
    first, second = checkout.start_and_hold(), checkout.start()
    until(lambda: "Waiting for" in checkout.said)
    checkout.let_go()
    assert (first.wait(), second.wait(), len(checkout.builds), checkout.library) == (0, 0, 1, "one compiled")


@pytest.mark.parametrize("killed", ["the script", "the compiler", "both"])
def test_nothing_of_a_killed_build_is_used(checkout, killed):
    building = checkout.start_and_hold()
    if killed != "the compiler":
        building.kill()
    if killed != "the script":
        os.kill(checkout.builds[0], signal.SIGKILL)
    assert (building.wait() != 0, checkout.run("--check")) == (True, NOT_BUILT)
    again = checkout.start_and_hold()
    checkout.let_go()
    assert (again.wait(), checkout.library) == (0, "one compiled")


def test_a_failed_build_is_tried_again_only_when_asked_or_for_another_source(checkout):
    (checkout.root / "fail").touch()
    statuses = [checkout.run(flag) for flag in ("--unless-failed", "--check", "--unless-failed")]
    assert (statuses, len(checkout.builds), "To try again and see why" in checkout.said) == ([1, 1, 1], 1, True)
    checkout.source.write_text("two")
    assert (checkout.run("--check"), checkout.run("--unless-failed")) == (NOT_BUILT, 1)
    (checkout.root / "fail").unlink()
    assert (checkout.run(), checkout.library) == (0, "two compiled")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return runpy.run_path(str(SCRIPTS / "run"))


@pytest.mark.parametrize(
    ("line", "status", "steps", "compiled", "said"),
    [
        ("serve", NOT_BUILT, ["finish_in_background"], False, "in the background"),
        ("serve", 0, [], True, ""),
        ("serve", 1, ["finish_in_background"], False, ""),
        ("site out", 0, ["build_site_runtime"], True, ""),
        ("balance --help", NOT_BUILT, ["finish_in_background"], False, "in the background"),
        ("balance", NOT_BUILT, ["finish", "compile"], True, "so it waits"),
        ("balance", 1, ["finish"], False, ""),
    ],
)
def test_only_commands_that_want_speed_wait_for_it(script, monkeypatch, capsys, line, status, steps, compiled, said):
    done, environment = [], script["environment"]
    for step in ("prepare", "finish", "finish_in_background", "build_site_runtime"):
        monkeypatch.setattr(environment, step, lambda step=step: done.append(step))
    monkeypatch.setattr(
        environment, "engine", lambda flag: status if flag == "--check" else done.append("compile") or 0
    )
    monkeypatch.setattr(environment, "is_finished", lambda: status == 0)
    assert (script["set_up"](line.split()), done) == (compiled, ["prepare", *steps])
    assert said in (errors := capsys.readouterr().err)
    assert bool(errors) == bool(said)


def test_a_commands_extra_is_installed_once_and_only_when_the_command_runs(script, monkeypatch, tmp_path):
    installed, environment = [], script["environment"]
    for step in ("prepare", "finish", "finish_in_background", "engine"):
        monkeypatch.setattr(environment, step, lambda *_: 0)
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_pip", lambda *wanted: installed.append(" ".join(wanted)))
    for line, installs in (("dataset --help", 0), ("play toad", 0), ("dataset toad", 1), ("dataset toad", 1)):
        script["set_up"](line.split())
        assert len(installed) == installs
    assert "minari" in installed[0]


def test_every_command_that_plays_in_bulk_wants_speed(script):
    commands = get_command(app).commands.values()
    assert {c.name for c in commands if "jobs" in [flag.name for flag in c.params]} == set(script["WANT_SPEED"])


def test_where_there_is_no_exec_a_command_may_take_its_time_after_ctrl_c():
    child = "import time\ntry:\n print('playing', flush=True); time.sleep(600)\n"
    child += "except KeyboardInterrupt:\n time.sleep(1); print('saved'); exit(130)"
    parent = f"import environment, sys; exit(environment.run_to_the_end([sys.executable, '-c', {child!r}]))"
    command = [sys.executable, "-c", parent]
    with subprocess.Popen(command, cwd=SCRIPTS, stdout=subprocess.PIPE, text=True, process_group=0) as process:
        assert process.stdout.readline() == "playing\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("saved\n", 130)
