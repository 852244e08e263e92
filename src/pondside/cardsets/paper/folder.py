"""Writes an export into a folder that may hold an earlier one, and a user's own files."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Final

_LIST: Final = ".pondside-export.json"
"""The path and digest of each file that an export has written there."""


def _entry(name: str, data: bytes) -> str:
    return f"{name} {hashlib.sha256(data).hexdigest()}"


def write_folder(folder: Path, files: Mapping[str, bytes], tidy: str) -> None:
    """A file is replaced only if an export wrote it and nobody has changed it since. Otherwise nothing is written.

    Such files in the subfolder `tidy` are removed if this export has no use for them.
    """
    record = folder / _LIST
    try:
        written = set(map(str, json.loads(record.read_bytes()))) if record.exists() else set()
    except (TypeError, ValueError):
        raise ValueError(f"{record} is damaged; remove it, or choose another folder") from None
    written |= {_entry(name, data) for name, data in files.items()}

    def is_ours(name: str) -> bool:
        return (folder / name).is_file() and _entry(name, (folder / name).read_bytes()) in written

    for name in files:
        path = folder / name
        if path.is_symlink() or (path.exists() and not is_ours(name)):
            raise ValueError(f"{path} isn't as an export left it; move it, or choose another folder")
        if path.parent.exists() and not path.parent.is_dir():
            raise ValueError(f"{path.parent} is a file, and not a folder")
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(sorted(written), indent=0), encoding="utf-8")
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for name in [f"{tidy}/{path.name}" for path in (folder / tidy).iterdir()]:
        if name not in files and is_ours(name):
            (folder / name).unlink()
