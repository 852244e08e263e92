"""The bundles hold all that the device imports."""

import subprocess
import sys

import grimp
import pytest

from pondside.device import bundles

WORKERS = ["pondside.device.host", "pondside.device.thinker"]

PLAY = """
import sys
sys.path.insert(0, "")
import pondside.device.host, pondside.device.thinker
from pondside.games import GAMES, load
from pondside.names import comparable
for name in GAMES:
    game = load(name)
    pondside.play(game, [pondside.make_bot("normal", game, 0)] * 2, seed=0)
comparable("Zoë")
assert pondside.i18n.say("seating-full", seats=6).startswith("All 6 seats")
"""

READ_CARDS = """
from pondside.protocol.files import cards_in, our_cards
for ending in (".csv", ".xlsx"):
    assert "summary" in cards_in(our_cards(ending), "ours")
"""


@pytest.mark.parametrize(
    ("names", "program"), [(["pondside"], PLAY), (bundles.BUNDLES, PLAY + READ_CARDS)], ids=["first", "all"]
)
def test_the_bundles_work_with_nothing_but_the_standard_library(tmp_path, names, program):
    for name in names:
        for path, data in bundles.contents(bundles.BUNDLES[name]).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(data)
    ran = subprocess.run([sys.executable, "-ISBXutf8", "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert not list(tmp_path.rglob("*.so"))


def test_every_module_that_the_workers_can_reach_is_in_a_bundle():
    """This also finds an import inside a function that no test happens to call."""
    graph = grimp.build_graph(
        "pondside", include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    reached = set().union(*map(graph.find_upstream_modules, WORKERS))
    files = [path for bundle in bundles.BUNDLES.values() for path in bundles.contents(bundle)]
    packed = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in files}
    packed |= {name.partition(".")[0] for name in packed}  # "fluent" is a namespace, with no file of its own
    never_called = {"PIL", "babel", "typst"}  # nothing is printed there, and the page encodes pictures and translates
    paper = {"pondside.cardsets.paper", *graph.find_descendants("pondside.cardsets.paper")}
    assert reached - packed - paper - sys.stdlib_module_names == never_called
