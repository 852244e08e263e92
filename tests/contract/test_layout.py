"""The shape of the source tree, where import-linter can't hold it."""

import re
import shutil
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from pondside.games import GAMES

ROOT = Path(__file__).parents[2]
PYTHON, WEB = ROOT / "src" / "pondside", ROOT / "web" / "src"
REGISTRIES = [PYTHON / "games" / "__init__.py", WEB / "games" / "index.ts"]
CARD_TOOLS = [PYTHON / "cardsets", *(PYTHON / "cli" / f"{command}.py" for command in ("balance", "cards", "compare"))]
"""They are for Top Frog's card sets, or take that game by default."""
SKINS = [WEB / "shared" / "colours.ts", WEB / "shared" / "FrogShape.svelte"]
"""In these, "toad" is a colour."""
DOCUMENTATION = re.compile(r'""".*?"""|help="[^"]*"', re.DOTALL)


def files_that_name(game, sources):
    """As a folder in an import, as a string or as a key."""
    mention = re.compile(rf"""games[./]{game}\b|["']{game}["']|^\s*{game}:""", re.MULTILINE)
    return [path for path in sources if mention.search(DOCUMENTATION.sub("", path.read_text(encoding="utf-8")))]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_one_folder_and_one_registry_line_on_each_side(game):
    sources = [*PYTHON.rglob("*.py"), *WEB.rglob("*.svelte"), *WEB.rglob("*.ts")]
    homes = [*(side / "games" / name for side in (PYTHON, WEB) for name in GAMES), *REGISTRIES, *CARD_TOOLS, *SKINS]
    found = files_that_name(game, [path for path in sources if not path.name.endswith(".d.ts")])
    assert REGISTRIES[0] in found
    assert [path for path in found if not any(map(path.is_relative_to, homes))] == []


def test_no_modules_of_a_game_import_each_other_even_for_types():
    graph = grimp.build_graph("pondside", cache_dir=None)
    modules = graph.find_descendants("pondside.games")
    imports = {module: graph.find_modules_directly_imported_by(module) & modules for module in modules}
    assert "pondside.games.top_frog.rules.state" in TopologicalSorter(imports).static_order()


class TestWhatIsCompiled:
    @pytest.fixture
    def modules(self, monkeypatch):
        monkeypatch.syspath_prepend(ROOT / "scripts")
        from compiled import modules

        return modules

    @pytest.fixture
    def source(self, tmp_path):
        shutil.copytree(PYTHON / "games", tmp_path / "games")
        return tmp_path

    def test_a_game_whose_rules_have_moved_stops_the_build(self, modules, source):
        (source / "games/toad/rules.py").rename(source / "games/toad/laws.py")
        with pytest.raises(ValueError, match="games/toad has no rules"):
            modules(source)

    def test_a_module_is_left_out_by_its_path_and_not_by_its_name(self, modules, source):
        (hot := source / "games/top_frog/rules/events.py").touch()
        found = modules(source)
        assert (hot in found, source / "games/top_frog/events.py" in found) == (True, False)
