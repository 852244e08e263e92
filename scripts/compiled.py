"""Builds `build/compiled/pondside`: a copy of the package with the engine compiled by mypyc.

Put `build/compiled` on PYTHONPATH to run it. It exits with status 1, and says why, if it can't compile.

The source is copied to a work folder and compiled there. Only a whole copy is moved into place, together with the
digest of the source that it was made from.
"""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path

from freshness import BUILD, COMPILED, NOT_BUILT, ROOT, digest, locked, read

SOURCE = ROOT / "src" / "pondside"
WORK = BUILD / f"mypyc-{sysconfig.get_config_var('SOABI')}"
FAILED = BUILD / "compiled.failed"
"""The digest of the last source that didn't compile."""

SHARED = {
    "core": (
        *("bits", "bot", "chance", "dice", "encoding", "floats", "layers", "learning", "network"),
        *("scaled", "sealed", "solo", "state"),
    ),
    "bots": ("mixing", "search"),
}

INTERPRETED = (
    "game",
    "events",
    "catalogue",
    "lesson",
    "analysis",
    "text",
    "bot/reasons",
    "cards/faults",
    "cards/invented",
    "cards/ours",
    "cards/parse",
    "encoding/features",
    "encoding/history",
    "encoding/vocabulary",
)
"""The modules and folders of a game that are not compiled. They check users' values or make text, and no playout runs
them. Each is a path from the game's folder, so that a file elsewhere with the same name is still compiled."""

C_FLAGS = (
    "-ffp-contract=off",  # fused multiply-adds would round differently from Python, and so play other games
    "-fvisibility=hidden",  # lets the compiler inline the rules' small functions
    "-fno-tree-slp-vectorize",  # it would multiply the network's 64-bit integers in pieces, which is slower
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


def _run_mypyc(work: Path) -> None:
    """Compile the copy in `work / "src"`, and put the libraries among its modules."""
    from mypyc.build import mypycify
    from setuptools import setup

    with chdir(work / "src"):
        flags = ["--config-file=", f"--cache-dir={work / 'cache'}", "--no-site-packages", "--follow-imports=silent"]
        extensions = mypycify(
            [*flags, *map(str, modules(Path("pondside")))],
            group_name="pondside.core._engine",  # one library, since calls between libraries are never inlined
            opt_level=os.environ.get("PONDSIDE_OPT_LEVEL", "2"),
            debug_level="0",
            target_dir=os.path.relpath(work / "c"),
        )
        if os.name != "nt":
            for extension in extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
        jobs = str(os.cpu_count() or 1)
        where = ["--build-lib", str(work / "lib"), "--build-temp", str(work / "objects" / "src")]
        setup(name="pondside", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "-j", jobs, *where])
    for extension in extensions:
        name = extension.name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
        shutil.copy(work / "lib" / name, work / "src" / name)


def _lack() -> str | None:
    """What this machine lacks for compiling, as far as can be told without trying."""
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    if compiler and not shutil.which(compiler[0]):
        return f"there is no C compiler ({compiler[0]})"
    if not (Path(sysconfig.get_path("include")) / "Python.h").exists():
        return "Python's C headers are missing (on Debian or Ubuntu, install python3-dev)"
    return None


def _digest(package: Path) -> str:
    files = [path for path in package.rglob("*") if "__pycache__" not in path.parts]
    return digest(files, sys.version + Path(__file__).read_text(encoding="utf-8"), package)


def _work_folder() -> Path:
    """The last build's folder, so that only what has changed is compiled, or a new one if that build was killed.

    A killed build may have left half a file that looks up to date, or a compiler that is still writing.
    """
    if name := read(WORK / "reusable"):
        (WORK / "reusable").unlink()
        return WORK / name
    number = max((int(path.name) for path in WORK.glob("[0-9]*")), default=0) + 1
    shutil.rmtree(WORK, ignore_errors=True)
    (WORK / str(number)).mkdir(parents=True)
    return WORK / str(number)


def _build() -> bool:
    print("Compiling the engine, which takes a few minutes the first time ...", file=sys.stderr)
    work = _work_folder()
    copy, replaced = work / "src", work / "replaced"
    for folder in (copy, replaced):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SOURCE, copy / "pondside", ignore=shutil.ignore_patterns("__pycache__"))
    made_from = _digest(copy / "pondside")
    status = subprocess.run([sys.executable, __file__, "--mypyc", work], stdout=sys.stderr).returncode
    if status < 0:  # it was killed, which says nothing about the source or the compiler
        return False
    (WORK / "reusable").write_text(work.name)
    if status:
        FAILED.write_text(made_from)
        return False
    (copy / ".stamp").write_text(made_from)
    if COMPILED.exists():
        COMPILED.rename(replaced)
    copy.rename(COMPILED)
    FAILED.unlink(missing_ok=True)
    shutil.rmtree(replaced, ignore_errors=True)
    return True


def _interpreted(reason: str) -> int:
    print(f"Pondside's engine will run interpreted, with slower bots and simulations: {reason}.", file=sys.stderr)
    return 1


def check(*, unless_failed: bool) -> int:
    """0 if the compiled copy is up to date, `NOT_BUILT` if a build is due, or 1 after saying why there can be none."""
    source = _digest(SOURCE)
    if read(COMPILED / ".stamp") == source:
        return 0
    if lack := _lack():
        return _interpreted(lack)
    if unless_failed and read(FAILED) == source:
        retry = f"{sys.executable} {Path(__file__).resolve()}"
        return _interpreted(
            f"compiling failed, perhaps for lack of a C compiler. To try again and see why, run {retry}"
        )
    return NOT_BUILT


def build(*, unless_failed: bool) -> int:
    """Bring the compiled copy up to date. Gives 0, or 1 after saying why the engine must stay interpreted."""
    modules()  # a fault in the layout is no reason to run interpreted
    with locked("compiled"):
        while (status := check(unless_failed=unless_failed)) == NOT_BUILT:  # the source may change during a build
            if find_spec("mypyc") is None:
                return _interpreted("mypy isn't installed")
            try:
                if not _build():
                    return _interpreted("compiling failed")
            except OSError as error:  # Windows won't move a copy that a server is using
                return _interpreted(f"the compiled copy can't be replaced ({error})")
    return status


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unless-failed", action="store_true", help="don't try a source that has failed before")
    parser.add_argument("--check", action="store_true", help=f"build nothing, and exit with {NOT_BUILT} if that is due")
    parser.add_argument("--mypyc", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.mypyc:  # in a process of its own, since mypyc and setuptools exit when they fail
        _run_mypyc(given.mypyc)
    else:
        sys.exit(check(unless_failed=True) if given.check else build(unless_failed=given.unless_failed))
