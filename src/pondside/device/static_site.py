"""Writes the static site: the server's own client, with Python and Pondside beside it."""

import hashlib
import json
import re
from contextlib import closing
from pathlib import Path
from typing import Any, Final

from pondside.device import bundles
from pondside.device.host import TOKEN, Host

CLIENT: Final = bundles.PACKAGE / "server" / "client"
RUNTIME: Final = Path(__file__).with_name("runtime")
PAGE: Final = "index.html"
SERVICE_WORKER: Final = "service-worker.js"
MARK: Final = "data-on-device"
OUR_FOLDERS: Final = ("assets", "engine", "icons", "licences")
CATALOGUE: Final = re.compile(r"assets/language-([\w-]+)-[\w-]{8}\.txt")
"""It gives the language's code. A device keeps only those that it has used."""
POLICY: Final = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; object-src 'none'"


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _welcome() -> Any:
    """With this the start page can be drawn before Python has loaded."""
    with closing(Host(keys=True)) as host:
        outcome = host.handle({"type": "request", "text": json.dumps({"type": "hello", "token": TOKEN})})
    return json.loads(outcome["messages"][0])


def _engine() -> dict[str, bytes]:
    """Everything is gzipped already, since a file host may not compress it."""
    runtime = {path.stem: path.read_bytes() for path in sorted(RUNTIME.glob("*.gz"))}
    return runtime | {f"{name}.zip": bundles.packed(bundles.contents(each)) for name, each in bundles.BUNDLES.items()}


def _page(template: str, site: dict[str, Any]) -> bytes:
    facts = json.dumps(site, separators=(",", ":")).replace("<", "\\u003c")
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />\n'
        f'    <script type="application/json" id="site">{facts}</script>\n    <title>'
    )
    return template.replace("<html", f"<html {MARK}", 1).replace("<title>", head, 1).encode()


def site_files(server: str | None) -> dict[str, bytes]:
    """The page and the service worker come last, since they name the rest."""
    if not (CLIENT / PAGE).is_file() or not any(RUNTIME.glob("*.gz")):
        raise ValueError("the browser client isn't built; in a checkout, `scripts/run site` builds it")
    files = _files_in(CLIENT)
    template, script = files.pop(PAGE).decode(), files.pop(SERVICE_WORKER)
    files |= {f"licences/{name}": text for name, text in _files_in(RUNTIME / "licences").items()}
    files |= {f"licences/{name}.txt": text for name, text in bundles.licences().items()}
    engine = {}
    for name, data in _engine().items():
        # Not ".gz", which some hosts would label so that the browser unpacks it first.
        address = f"engine/{name}-{_digest(data)}.bin"
        files[address], engine[name] = data, {"address": address, "size": len(data)}
    site = {"server": server, "welcome": _welcome(), "engine": engine}
    listing = json.dumps([site, template, _digest(script), {name: _digest(data) for name, data in files.items()}])
    site["version"] = version = _digest(listing.encode())
    languages = {found[1]: name for name in files if (found := CATALOGUE.fullmatch(name))}
    common = [name for name in files if name not in languages.values()]
    offline = {"version": version, "files": common, "languages": languages}
    script = f"const SITE = {json.dumps(offline)};\n".encode() + script
    return files | {PAGE: _page(template, site), SERVICE_WORKER: script}


def write_site(folder: Path, server: str | None = None) -> dict[str, bytes]:
    """Write the site, in place of an earlier one if it is there, and give its files. Raises ValueError or OSError."""
    page = folder / PAGE
    taken = [name for name in (PAGE, SERVICE_WORKER, *OUR_FOLDERS) if (folder / name).exists()]
    if taken and not (page.is_file() and MARK.encode() in page.read_bytes()):
        raise ValueError(f"it has its own {taken[0]}, and isn't a Pondside site; choose an empty folder")
    files = site_files(server)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for ours in OUR_FOLDERS:
        for path in (folder / ours).iterdir():
            if path.is_file() and f"{ours}/{path.name}" not in files:
                path.unlink()
    return files
