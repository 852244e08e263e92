"""Finds or installs the WebKit and the Firefox that the browser tests drive, where a missing one is only skipped."""

import os
import shutil
import subprocess

from environment import VENV

PACKAGES = {
    ("WebKitWebDriver",): ("webkit2gtk-driver", "libgl1-mesa-dri", "dbus-x11"),
    ("Xvfb",): ("xvfb",),
    ("firefox-esr", "firefox"): ("firefox-esr",),
}
"""Debian's packages, under the names that their program may have."""
FOLDER = VENV / "geckodriver"
FETCHED = FOLDER / "bin" / "geckodriver"


def install() -> None:
    """Only root can, and only where apt exists."""
    missing = [package for names, needs in PACKAGES.items() if not any(map(shutil.which, names)) for package in needs]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing], env=quiet)


def find_or_fetch_geckodriver() -> str | None:
    """Debian has no package of Firefox's driver. Where micromamba exists, conda-forge's goes into `.venv`."""
    if found := os.environ.get("PONDSIDE_GECKODRIVER") or shutil.which("geckodriver"):
        return found
    if not FETCHED.exists() and shutil.which("micromamba"):
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", FOLDER, *channel, "geckodriver"])
    return str(FETCHED) if FETCHED.exists() else None
