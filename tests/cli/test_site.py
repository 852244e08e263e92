"""`pondside site`. What the site then does is in tests/browser/test_static_site.py."""

import gzip
import json
import re

import pytest

from pondside.device import bundles, static_site
from pondside.i18n import languages


def facts(folder):
    return json.loads(re.search(r'id="site">(.*?)</script>', (folder / "index.html").read_text())[1])


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_site_is_whole_small_and_the_same_each_time(run, tmp_path):
    assert [run("site", name).returncode for name in ("a/b", "c")] == [0, 0]
    site = files(tmp_path / "c")
    assert files(tmp_path / "a" / "b") == site
    assert sum(len(data if name.startswith("engine/") else gzip.compress(data)) for name, data in site.items()) < 8e6
    offline = json.loads(re.match(rb"const SITE = (.*);", site["service-worker.js"])[1])
    assert offline["version"] == facts(tmp_path / "c")["version"]
    assert sorted(offline["languages"]) == languages()
    assert site.keys() - offline["files"] == {"index.html", "service-worker.js", *offline["languages"].values()}
    assert {icon["src"] for icon in json.loads(site["manifest.json"])["icons"]} <= site.keys()
    libraries = [library for bundle in bundles.BUNDLES.values() for library in bundle.libraries]
    for name in ["about", "client", "fredoka", "pondside", "pyodide", "python", *libraries]:
        assert re.search(rb"(?i)copyright", site[f"licences/{name}.txt"]), name


def test_a_new_site_replaces_the_old_one_and_leaves_other_files(run, tmp_path):
    run("site", "pond")
    before = facts(tmp_path / "pond")
    for name in ("CNAME", "engine/old.bin"):
        (tmp_path / "pond" / name).write_text("")
    assert run("site", "pond", "--server", "https://example.org/</script>").returncode == 0
    after = facts(tmp_path / "pond")
    assert (before["server"], after["server"]) == (None, "https://example.org/</script>/")
    assert before["version"] != after["version"]
    assert [name in files(tmp_path / "pond") for name in ("CNAME", "engine/old.bin")] == [True, False]


@pytest.mark.parametrize(
    ("there", "flags", "cause"),
    [
        ("pond/index.html", [], "it has its own index.html"),
        ("pond/assets/mine.png", [], "it has its own assets"),
        ("pond", [], "can't write the site to pond"),
        ("other", ["--server", "example.org"], "--server is an address such as"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, tmp_path, there, flags, cause):
    (tmp_path / there).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / there).write_text("mine")
    ran = run("site", "pond", *flags)
    assert (ran.returncode, cause in ran.stderr, ran.stderr.count("\n")) == (2, True, 1), ran.stderr
    assert files(tmp_path) == {there: b"mine"}


def test_a_checkout_that_is_not_built_says_so(run, tmp_path, monkeypatch):
    monkeypatch.setattr(static_site, "RUNTIME", tmp_path)
    ran = run("site", "pond")
    assert (ran.returncode, "scripts/run site" in ran.stderr) == (2, True)
