"""Builds `build/compiled/pondside`: a copy of the package with the engine compiled by mypyc.

Put `build/compiled` on PYTHONPATH to run it. It exits with status 1, and says why, if it can't compile.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import chdir
from pathlib import Path

from freshness import COMPILED, ROOT, when_stale

SOURCE = ROOT / "src" / "pondside"
WORK = ROOT / "build" / f"mypyc-{sysconfig.get_config_var('SOABI')}"

SHARED = {"core": ("bits", "bot", "chance", "dice", "encoding", "sealed", "state"), "bots": ("mixing", "search")}

INTERPRETED = (
    "game",
    "events",
    "catalogue",
    "lesson",
    "analysis",
    "text",
    "bot/reasons",
    "cards/faults",
    "cards/parse",
)
"""The modules and folders of a game that are not compiled. They check users' values or make text, and no playout runs
them. Each is a path from the game's folder, so that a file elsewhere with the same name is still compiled."""

C_FLAGS = (
    "-ffp-contract=off",  # fused multiply-adds would round differently from Python, and so play other games
    "-fvisibility=hidden",  # lets the compiler inline the rules' small functions
)


def _is_interpreted(module: Path) -> bool:
    return module.name == "__init__" or any(module.is_relative_to(place) for place in INTERPRETED)


def modules(source: Path = SOURCE) -> list[Path]:
    """The files to compile. Raises ValueError for a game whose rules would not be among them."""
    found = [source / part / f"{name}.py" for part in SHARED for name in SHARED[part]]
    for game in sorted(path.parent for path in source.glob("games/*/__init__.py")):
        every = [path.relative_to(game).with_suffix("") for path in sorted(game.rglob("*.py"))]
        hot = [module for module in every if not _is_interpreted(module)]
        if not any(module.is_relative_to("rules") for module in hot):
            raise ValueError(f"games/{game.name} has no rules.py or rules/ to compile")
        found += [game / module.with_suffix(".py") for module in hot]
    return found


def _run_mypyc() -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    with chdir(SOURCE.parent):
        flags = ["--config-file=", f"--cache-dir={WORK / 'cache'}", "--no-site-packages", "--follow-imports=silent"]
        extensions = mypycify(
            [*flags, *map(os.path.relpath, modules())],
            group_name="pondside.core._engine",  # one library, since calls between libraries are never inlined
            opt_level=os.environ.get("PONDSIDE_OPT_LEVEL", "2"),
            debug_level="0",
            target_dir=os.path.relpath(WORK / "c"),
        )
        if os.name != "nt":
            for extension in extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
        jobs = str(os.cpu_count() or 1)
        where = ["--build-lib", str(WORK / "lib"), "--build-temp", str(WORK / "objects" / "src")]
        setup(name="pondside", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "-j", jobs, *where])
    for extension in extensions:
        name = extension.name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
        shutil.copy(WORK / "lib" / name, COMPILED / name)


def _lack() -> str | None:
    """What this machine lacks for compiling, as far as can be told without trying."""
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    if compiler and not shutil.which(compiler[0]):
        return f"there is no C compiler ({compiler[0]})"
    if not (Path(sysconfig.get_path("include")) / "Python.h").exists():
        return "Python's C headers are missing (on Debian or Ubuntu, install python3-dev)"
    return None


def _build() -> None:
    print("Compiling the engine, which takes a minute or two the first time ...", file=sys.stderr)
    shutil.rmtree(COMPILED, ignore_errors=True)
    shutil.copytree(SOURCE, COMPILED / "pondside", ignore=shutil.ignore_patterns("__pycache__"))
    subprocess.run([sys.executable, __file__, "--mypyc"], stdout=sys.stderr, check=True)


def build() -> bool:
    """Bring the compiled copy up to date. False, after saying why, if the engine must stay interpreted."""
    modules()  # a fault in the layout is no reason to run interpreted
    lack = _lack()
    if lack is None:
        inputs = [path for path in SOURCE.rglob("*") if "__pycache__" not in path.parts]
        try:
            when_stale(COMPILED / ".stamp", [*inputs, Path(__file__).resolve()], _build, salt=sys.version)
        except subprocess.CalledProcessError:
            lack = "compiling failed"
        else:
            return True
    print(f"Pondside's engine will run interpreted, with slower bots and simulations: {lack}.", file=sys.stderr)
    return False


if __name__ == "__main__":
    if sys.argv[1:] == ["--mypyc"]:  # in a process of its own, since mypyc and setuptools exit when they fail
        _run_mypyc()
    else:
        sys.exit(not build())
