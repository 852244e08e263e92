import fcntl
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from pondside.processes import pool as pools
from pondside.processes import worker
from pondside.processes.pool import Pool
from pondside.processes.worker import Overdue, WorkerDied

HOLDS_A_LOCK = """
import fcntl, os, time
held = open({path!r}, "w")
fcntl.flock(held, fcntl.LOCK_EX)
{then}
open({path!r} + ".held", "w").close()
time.sleep(600)
"""


@pytest.fixture
def pool():
    with Pool() as pool:
        yield pool


def wait_for_lock(path):
    """The lock is free once every process that held it has ended."""
    with path.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)


def test_a_worker_is_used_again_and_may_print(pool, capfd):
    first = pool.call(os.getpid)
    pool.call(print, "thinking")
    assert (pool.call(os.getpid), *capfd.readouterr()) == (first, "", "thinking\n")


@pytest.mark.parametrize("call", [(os._exit, 1), (sys.exit, 0), (int, "frog")])
def test_a_crash_fails_only_its_own_call(pool, call):
    with pytest.raises(WorkerDied):
        pool.call(*call)
    assert pool.call(abs, -1) == 1


def test_an_idle_worker_that_is_killed_is_replaced(pool):
    first = pool.call(os.getpid)
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert pool.call(os.getpid) != first


def test_an_overdue_call_says_where_it_was_and_leaves_no_process(pool, tmp_path, monkeypatch):
    monkeypatch.setattr(pools, "STOP_SECONDS", 60)
    code = HOLDS_A_LOCK.format(path=str(tmp_path / "lock"), then="os.fork()")
    with pytest.raises(Overdue) as overdue:
        pool.call(exec, code, {}, overdue=(tmp_path / "lock.held").exists)
    assert "<string>" in [frame.filename for frame in overdue.value.stack]
    wait_for_lock(tmp_path / "lock")


def test_a_busy_worker_ends_with_its_parent_whose_script_it_never_runs(tmp_path):
    code = HOLDS_A_LOCK.format(path=str(tmp_path / "lock"), then="")
    script = tmp_path / "script.py"
    script.write_text(
        f"from pondside.processes.pool import Pool\nprint('run', flush=True)\nPool().call(exec, {code!r})"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as parent:
        while parent.poll() is None and not (tmp_path / "lock.held").exists():
            time.sleep(0.02)
        parent.kill()
        assert parent.stdout.read() == b"run\n"
    wait_for_lock(tmp_path / "lock")


def test_a_burst_of_quick_calls_does_not_start_a_worker_for_each(pool):
    for taken in [pool.take() for _ in range(8)]:
        taken.add_done_callback(lambda taken: pool.release(taken.result()))
    pool.call(os.getpid)
    assert len(pool._workers) == 1


def test_closing_fails_unfinished_calls_and_later_ones(pool):
    with ThreadPoolExecutor() as threads:
        calls = [threads.submit(pool.call, time.sleep, 600) for _ in range(3)]
        pool.call(os.getpid)
        pool.close()
        calls.append(threads.submit(pool.call, os.getpid))
    assert [type(call.exception()) for call in calls] == [WorkerDied] * 4


def test_a_worker_that_cannot_start_fails_the_call(monkeypatch, tmp_path):
    with Pool(partial(os._exit, 1)) as pool:
        with pytest.raises(WorkerDied):
            pool.call(os.getpid)
        monkeypatch.setattr(worker, "COMMAND", [tmp_path / "nothing"])
        with pytest.raises(FileNotFoundError):
            pool.call(os.getpid)
