"""Times `scripts/run` in fresh clones of two revisions, from the command until the page is served.

Each clone starts with empty pip and npm caches. Afterwards a command that needs the compiled engine is run there, which
waits for any build in the background, and a second launch is timed.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def launch(run: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """The seconds until the page is served, by the clock and of CPU time."""
    begun, used = time.monotonic(), cpu_seconds()
    command = [*run, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as app:
        assert app.stdout is not None
        for line in app.stdout:
            print(f"{time.monotonic() - begun:7.1f} s  {line}", end="", file=sys.stderr)
            if found := re.search(r"is at (http://\S+)", line):
                build_opener(ProxyHandler({})).open(found[1]).close()
                seconds = time.monotonic() - begun
                app.terminate()
                app.communicate()
                return seconds, cpu_seconds() - used
    sys.exit("scripts/run ended without serving the page.")


def measure(revision: str, folder: Path) -> float:
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", revision], cwd=clone, check=True)
    environment = {name: value for name, value in os.environ.items() if name not in ("CC", "PYTHONPATH")}
    environment |= {name: str(folder / name) for name in ("PIP_CACHE_DIR", "npm_config_cache", "PONDSIDE_DATA_DIR")}
    run, begun = [str(Path(sys.base_prefix) / "bin" / "python3"), str(clone / "scripts" / "run")], time.monotonic()
    first, cpu = launch(run, environment)
    subprocess.run([*run, "simulate", "toad", "--games", "1"], env=environment, stdout=sys.stderr, check=True)
    compiled = time.monotonic() - begun
    second, _ = launch(run, environment)
    version = subprocess.check_output([*run, "--version"], env=environment, text=True).strip()
    print(f"{revision}: first page in {first:.1f} s ({cpu:.1f} s of CPU), first simulation after {compiled:.1f} s,")
    print(f"  second launch in {second:.1f} s, {version}", flush=True)
    return first


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revisions", nargs="+", help="such as b4774fd HEAD. The last is compared with the first")
    times = []
    for name in parser.parse_args().revisions:
        revision = subprocess.check_output(["git", "rev-parse", "--short", name], cwd=ROOT, text=True).strip()
        with TemporaryDirectory() as folder:
            times.append(measure(revision, Path(folder)))
    print(f"The last takes {times[-1] / times[0]:.2f} of the first's time to its first page.")


if __name__ == "__main__":
    main()
