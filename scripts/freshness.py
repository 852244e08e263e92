"""Skips a build step whose inputs are what they were when it last succeeded, and lets one launch at a time run it."""

import hashlib
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
COMPILED = BUILD / "compiled"
NOT_BUILT = 3
"""The exit status of `compiled.py --check` when a build is due."""


def digest(inputs: Iterable[Path], salt: str = "", folder: Path = ROOT) -> str:
    """It covers the files' contents, and their names within the folder."""
    found = hashlib.sha256(salt.encode())
    for path in sorted(path for path in inputs if path.is_file()):
        found.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return found.hexdigest()


def read(stamp: Path) -> str:
    """Nothing if there is no such file. Another launch may remove it at any moment."""
    try:
        return stamp.read_text(encoding="utf-8")
    except FileNotFoundError:
        return ""


def is_fresh(stamp: Path, inputs: Iterable[Path]) -> bool:
    return read(stamp) == digest(inputs)


def _try_lock(descriptor: int) -> bool:
    """These scripts run before any library is installed."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Wait for a lock, and hold it. The system releases it however the process ends."""
    path = BUILD / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        if not _try_lock(file.fileno()):
            print("Waiting for a set-up step that is already running ...", file=sys.stderr)
            while not _try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def when_stale(stamp: Path, inputs: Iterable[Path], step: Callable[[], None], salt: str = "", lock: str = "") -> None:
    """Run `step` unless `stamp` holds the digest of `inputs` and `salt`. Steps that name one `lock` never overlap."""
    wanted = digest(inputs, salt)
    if read(stamp) == wanted:
        return
    with locked(lock or f"{stamp.parent.name}-{stamp.name}".strip(".")):
        if read(stamp) != wanted:
            stamp.unlink(missing_ok=True)
            step()
            stamp.write_text(wanted)
