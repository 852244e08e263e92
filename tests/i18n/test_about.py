"""Programs read a game's `about` in English, and the page words the same things from the catalogue."""

import pytest

from pondside.bots import LEVELS
from pondside.games import GAMES
from pondside.i18n import say
from tests.support.catalogues import messages


def labels(about):
    """Under the keys that the page asks for, less the game's name."""
    found = {"title": about["title"], "summary": about["summary"]}
    found |= {f"preset-{preset['name']}": preset["label"] for preset in about["presets"]}
    for option in about["options"]:
        found[f"option-{option['name']}"] = option["label"]
        found |= {f"option-{option['name']}-{each['value']}": each["label"] for each in option.get("choices", [])}
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_english_catalogue_says_just_what_a_game_says_about_itself(game):
    parts = (f"{game}-option-", f"{game}-preset-")
    keys = [f"{game}-title", f"{game}-summary", *(key for key in messages("en") if key.startswith(parts))]
    assert {key.removeprefix(f"{game}-"): say(key) for key in keys} == labels(GAMES[game].about)


def test_each_level_of_bot_has_a_name_in_the_catalogue():
    assert [say(f"page-level-{level}") for level in LEVELS] == list(LEVELS)
