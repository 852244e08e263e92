"""Skips a build step whose inputs are what they were when it last succeeded."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILED = ROOT / "build" / "compiled"


def when_stale(stamp: Path, inputs: Iterable[Path], step: Callable[[], None], salt: str = "") -> None:
    """Run `step` unless `stamp` holds the digest of `inputs` and `salt`."""
    digest = hashlib.sha256(salt.encode())
    for path in sorted(path for path in inputs if path.is_file()):
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    if stamp.is_file() and stamp.read_text() == digest.hexdigest():
        return
    stamp.unlink(missing_ok=True)
    step()
    stamp.write_text(digest.hexdigest())
