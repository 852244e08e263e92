"""Reads the system's routing table, to find which network adapter has the default route."""

import subprocess
import sys
from pathlib import Path


def default_routes() -> list[str]:
    """The adapters that have a default IPv4 route, by name or by address, the preferred one first."""
    try:
        if sys.platform == "linux":
            return on_linux(Path("/proc/net/route").read_text())
        if sys.platform == "win32":
            return on_windows(_output("route", "print", "-4"))
        return on_macos(_output("netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5).stdout


def _rows(table: str) -> list[list[str]]:
    return [line.split() for line in table.splitlines()]


def on_linux(table: str) -> list[str]:
    """The columns are the adapter, destination, gateway, three others, the metric and the mask."""
    defaults = [row for row in _rows(table) if len(row) > 7 and row[1] == row[7] == "00000000"]
    return [row[0] for row in sorted(defaults, key=lambda row: int(row[6]))]


def on_windows(table: str) -> list[str]:
    """The columns are the destination, mask, gateway, the adapter's address and the metric. Headings are translated."""
    defaults = [row for row in _rows(table) if len(row) >= 5 and row[0] == row[1] == "0.0.0.0" and row[-1].isdecimal()]
    return [row[-2] for row in sorted(defaults, key=lambda row: int(row[-1]))]


def on_macos(table: str) -> list[str]:
    """The columns are the destination, gateway, flags and adapter, and the preferred route comes first."""
    return [row[3] for row in _rows(table) if len(row) > 3 and row[0] == "default"]
