"""Packs Pondside's own Python, and the libraries that it needs, for a browser."""

import gzip
import io
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import Final, NamedTuple
from zipfile import ZipFile, ZipInfo

from pondside.i18n import languages

PACKAGE: Final = Path(__file__).parents[1]
STAYS_HOME: Final = ("adapters", "cardsets", "cli", "device/runtime", "games/*/art", "lab", "processes", "server")
UNREAD: Final = tuple(f"locales/{language}" for language in languages() if language != "en")
"""The page words its own sentences, so Python needs only the English."""
NOT_SOURCE: Final = (".dll", ".exe", ".pyc", ".pyd", ".pyi", ".so")


class Bundle(NamedTuple):
    folder: str
    """Of the package, and without what is in `leave_out`."""
    leave_out: tuple[str, ...]
    libraries: tuple[str, ...]
    """Each must work as pure Python. Name those that they depend on too."""


BUNDLES: Final = {
    "pondside": Bundle("", (*STAYS_HOME, *UNREAD), ("fluent.syntax", "idna", "typing-extensions")),
    "spreadsheets": Bundle(
        "cardsets", ("cardsets/paper",), ("charset-normalizer", "defusedxml", "et-xmlfile", "openpyxl")
    ),
}
"""A first game needs only the first."""


def _is_source(path: Path) -> bool:
    return path.is_file() and path.suffix not in NOT_SOURCE and not path.name.startswith(".")


def _own_files(bundle: Bundle) -> Iterator[tuple[str, Path]]:
    for path in filter(_is_source, (PACKAGE / bundle.folder).rglob("*")):
        if not any(folder.match(f"{PACKAGE.name}/{out}") for folder in path.parents for out in bundle.leave_out):
            yield path.relative_to(PACKAGE.parent).as_posix(), path


def _library_files(library: str) -> Iterator[tuple[str, Path]]:
    files = distribution(library).files
    if not files:
        raise ValueError(f"{library} was installed without a list of its files; install it with pip")
    return ((file.as_posix(), Path(file.locate())) for file in files if file.parts[0] != "..")


def contents(bundle: Bundle) -> dict[str, bytes]:
    files = dict(_own_files(bundle))
    for library in bundle.libraries:
        files |= {name: path for name, path in _library_files(library) if ".dist-info/" not in name}
    return {name: path.read_bytes() for name, path in sorted(files.items()) if _is_source(path)}


def packed(files: Mapping[str, bytes]) -> bytes:
    """A gzipped zip file. The same files always give the same bytes, so a site's version changes only with cause."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return gzip.compress(buffer.getvalue(), mtime=0)


def licences() -> dict[str, bytes]:
    """Pondside's own, and those of the libraries in the bundles. The client has one that its library leaves out."""
    texts = {}
    for library in ["pondside", *(library for bundle in BUNDLES.values() for library in bundle.libraries)]:
        found = [path for name, path in _library_files(library) if "LICEN" in name.upper() and ".dist-info/" in name]
        if found:
            texts[library] = b"\n\n".join(path.read_bytes() for path in found)
    return texts
