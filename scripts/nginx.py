"""Finds or fetches the nginx that the hosting tests put in front of the server."""

import os
import shutil
import subprocess

from environment import VENV

FOLDER = VENV / "nginx"
FETCHED = FOLDER / "usr" / "sbin" / "nginx"


def find_or_fetch() -> str | None:
    """Where apt exists its package is unpacked into `.venv`, since installing it would start a web server."""
    search = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"
    if found := os.environ.get("PONDSIDE_NGINX") or shutil.which("nginx", path=search):
        return found
    if not FETCHED.exists() and shutil.which("apt-get"):
        FOLDER.mkdir(exist_ok=True)
        if os.geteuid() == 0:
            subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=FOLDER, stderr=subprocess.DEVNULL)
        for package in FOLDER.glob("*.deb"):
            subprocess.run(["dpkg-deb", "-x", package, FOLDER], check=True)
    return str(FETCHED) if FETCHED.exists() else None
