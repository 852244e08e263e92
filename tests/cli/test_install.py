"""Installing outside the checkout, with no Node on PATH."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from harness.server import Server
from tests.support.http import fetch

ROOT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path):
    """A repository of the checkout's files as they are now, without anything built."""
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(lambda name: (ROOT / name).exists(), listed.splitlines()):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm source"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "source", check=True)
    return tmp_path / "source"


def install(target, folder):
    """Pondside goes into a new environment, which borrows the libraries of this one. Gives its programs' folder."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "-v", "--no-deps"]
    said = subprocess.run([*pip, target], capture_output=True, text=True)
    assert said.returncode == 0, said.stderr
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin", said.stdout + said.stderr


def test_every_library_that_pondside_imports_is_declared():
    def normal(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [name for extra, names in project["optional-dependencies"].items() if extra != "dev" for name in names]
    declared = set(map(normal, [*project["dependencies"], *extras])) | {"starlette", "pydantic-core"}  # FastAPI's own
    source = "\n".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    imported = set(re.findall(r"^ *(?:import (\w+)(?=[. \n])|from (\w+)[\w.]* import )", source, re.MULTILINE))
    libraries = {"".join(found) for found in imported} - sys.stdlib_module_names - {"pondside", "mypy_extensions"}
    providers = packages_distributions()
    assert {name for name in libraries if declared.isdisjoint(map(normal, providers[name]))} == set()


@pytest.mark.timeout(1200)
@pytest.mark.parametrize("build", ["compiled", "interpreted"])
def test_an_installed_pondside_says_which_build_it_is_and_serves_the_client(source, tmp_path, monkeypatch, build):
    """With a compiler, a wheel is made from the source distribution. Without one, pip is given the git URL."""
    (tmp_path / "bin").mkdir()
    for program in ("git", "sh", "uname", *(("gcc", "as", "ld") if build == "compiled" else ())):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PONDSIDE_OPT_LEVEL", "0")  # which compiles sooner
    for name in ("PYTHONPATH", "CC"):
        monkeypatch.delenv(name, raising=False)
    target = f"git+{source.as_uri()}"
    if build == "compiled":
        subprocess.run([sys.executable, "-m", "build", "-q", "-n", "-o", tmp_path / "dist", source], check=True)
        (target,) = (tmp_path / "dist").glob("*.whl")
    programs, said = install(target, tmp_path / "env")
    shutil.rmtree(source)

    assert ("there is no C compiler" in said) == (build == "interpreted")
    assert f"({build} engine" in subprocess.check_output([programs / "pondside", "--version"], text=True)
    assert list((tmp_path / "env").glob("lib/*/site-packages/pondside/py.typed"))
    subprocess.run([programs / "pondside", "simulate", "top_frog", "--games=1"], check=True, cwd=tmp_path)
    subprocess.run([programs / "pondside", "site", "site"], check=True, cwd=tmp_path)
    carried = {path.name.partition("-")[0] for path in (tmp_path / "site").rglob("*")}
    assert {"index.html", "pondside.zip", "pyodide.asm.wasm", "pyodide.txt", "spreadsheets.zip"} <= carried
    with Server(tmp_path / "data", python=os.fspath(programs / "python")) as server:
        script = re.search(r'src="\.(/assets/[^"]+)"', fetch(server, "/")[2].decode())[1]
        catalogue = re.search(r"language-en-[\w-]+\.txt", fetch(server, script)[2].decode())[0]
        assert b"Toad-kens" in fetch(server, f"/assets/{catalogue}")[2]
