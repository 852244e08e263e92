"""One server a folder, and the truth about its database."""

import asyncio
import json
import resource
import shutil
import webbrowser
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from harness.server import Server
from pondside.cli.main import app
from pondside.server import data_folder, health
from pondside.server.data_folder import DataFolder
from pondside.server.health import Health
from pondside.tables.storage.store import Store
from tests.support.http import fetch
from tests.support.room import locked

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1" / "pondside.sqlite3"


def serve(folder, *flags):
    return CliRunner().invoke(app, ["serve", "--data-dir", str(folder), *flags], catch_exceptions=False)


def test_a_second_launch_opens_the_first_and_a_killed_server_leaves_no_lock(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with Server(tmp_path) as first:
        for flags in ([], ["--port", str(first.port), "--no-browser"]):
            second = serve(tmp_path, *flags)
            assert (second.exit_code, f"already running at {first.url}" in second.stdout) == (0, True)
        assert opened == [first.url]
        first.kill()
    folder = DataFolder(tmp_path)
    assert folder.claim() is None
    monkeypatch.setattr(data_folder, "PATIENCE", 0.3)
    refused = serve(tmp_path)  # the dead server's address is not given out
    assert (refused.exit_code, "another Pondside is using it" in refused.stderr) == (2, True)
    folder.release()


@pytest.mark.parametrize("content", [b"", b"\n"])
def test_an_emptied_database_is_refused_and_its_log_is_left_alone(tmp_path, content):
    (tmp_path / "pondside.sqlite3").write_bytes(content)
    (tmp_path / "pondside.sqlite3-wal").write_bytes(b"the latest games")
    done = serve(tmp_path, "--port", "0", "--no-browser")
    assert (done.exit_code, "the file is empty" in done.stderr, "Restore a backup" in done.stderr) == (2, True, True)
    assert (tmp_path / "pondside.sqlite3-wal").read_bytes() == b"the latest games"


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path))


@pytest.fixture
def fault(database, monkeypatch):
    monkeypatch.setattr(health, "REST", 0)
    Store(database).close()
    with closing(Store(database)) as store:
        check = Health(store)
        assert asyncio.run(check.fault()) is None
        yield lambda: asyncio.run(check.fault())


def damage(database):
    with database.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 8192)


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (damage, "damaged"),
        (lambda database: database.write_bytes(b""), "emptied"),
        (Path.unlink, "can't be read"),
        (lambda database: Path(shutil.copy(RELEASED, database.with_name("copy"))).replace(database), "replaced"),
    ],
)
def test_harm_to_the_file_is_found_and_logged_once(database, fault, caplog, harm, said):
    harm(database)
    assert (said in fault(), said in fault(), caplog.text.count("unhealthy")) == (True, True, 1)


def test_a_full_disk_and_a_locked_database_are_faults_while_they_last(database, fault, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        assert fault() == "the disk is full"
    with locked(database):
        assert "can't be written" in fault()
    assert fault() is None


def test_the_route_answers_503_while_the_servers_files_cannot_grow(tmp_path):
    def once_it_is(wanted):
        while (answer := fetch(server, "/healthz"))[0] != wanted:
            assert answer[0] in (200, 503)
        return json.loads(answer[2])

    with Server(tmp_path, "--limit=requests=1000000") as server:
        size = (tmp_path / "server.log").stat().st_size + 1000
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        assert "can't be written" in once_it_is(503)["reason"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        assert once_it_is(200) == {"status": "ok"}
