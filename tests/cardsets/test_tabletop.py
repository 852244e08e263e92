"""The export is read as Tabletop Simulator's knowledge base says that the program reads it."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pondside
from pondside import cardsets
from pondside.cardsets import printing
from pondside.cardsets.paper.folder import write_folder

XYZ = {f"{what}{axis}": float for what in ("pos", "rot", "scale") for axis in "XYZ"}
OBJECT = {
    **dict.fromkeys(["Name", "Nickname", "Description", "GUID"], str),
    **dict.fromkeys(["Hands", "HideWhenFaceDown", "SidewaysCard"], bool),
    "Transform": XYZ,
    "ColorDiffuse": dict.fromkeys("rgb", float),
    "CardID": int,
    "DeckIDs": [int],
    "CustomDeck": {
        int: {
            "FaceURL": str,
            "BackURL": str,
            "NumWidth": int,
            "NumHeight": int,
            "BackIsHidden": bool,
            "UniqueBack": bool,
        }
    },
    "CustomImage": {
        "ImageURL": str,
        "ImageSecondaryURL": str,
        "CustomTile": {"Type": int, "Thickness": float, "Stackable": bool, "Stretch": bool},
    },
}
OBJECT["ContainedObjects"] = [OBJECT]
SAVE = {**dict.fromkeys(["SaveName", "GameMode", "Note", "LuaScript"], str), "ObjectStates": [OBJECT]}
"""The fields that we use of https://kb.tabletopsimulator.com/custom-content/save-file-format/, with their types."""


def check(value, form):
    if isinstance(form, dict):
        for key, entry in value.items():
            check(entry, form[int if key.isdigit() else key])
    elif isinstance(form, list):
        for entry in value:
            check(entry, form[0])
    else:
        assert type(value) in (form, int if form is float else form)


def everything(states):
    return [each for state in states for each in [state, *everything(state.get("ContainedObjects", []))]]


def image(address):
    with Image.open(address.removeprefix("file:///")) as found:
        return found.copy()


@pytest.fixture(scope="module")
def rows():
    lone = {"type": "bonus", "name": "[b]../Lone", "when": "any", "effect": "gain 1 gnat", "flavour": "Just [i]one."}
    return [*cardsets.read("masquerade"), lone]


@pytest.fixture(scope="module")
def saved(rows, tmp_path_factory):
    return printing.tabletop(rows, tmp_path_factory.mktemp("my frogs"), "Ball")[0]


@pytest.fixture(scope="module")
def things(saved):
    return json.loads(saved.read_bytes())["ObjectStates"]


def test_the_saved_object_has_the_documented_form(saved, things):
    check(json.loads(saved.read_bytes()), SAVE)
    every = everything(things)
    assert {each["Name"] for each in every} == {"DeckCustom", "Card", "Custom_Tile", "Bag", "Infinite_Bag"}
    assert len({each["GUID"] for each in every if re.fullmatch("[0-9a-f]{6}", each["GUID"])}) == len(every)
    assert all(each["Transform"].keys() == XYZ.keys() for each in every)
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in things}) == len(things)
    for deck in (each for each in things if each["Name"] == "DeckCustom"):
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert len(deck["DeckIDs"]) > 1
        assert set(deck["CustomDeck"]) == {str(card // 100) for card in deck["DeckIDs"]}


def test_every_image_is_where_its_address_says_in_rgb_and_within_the_limits(saved):
    addresses = {json.loads(found) for found in re.findall(r'URL": (".*")', saved.read_text())}
    assert {Path(each.removeprefix("file:///")) for each in addresses} == set((saved.parent / "images").iterdir())
    assert {(each.mode, max(each.size) <= 4096) for each in map(image, addresses)} == {("RGB", True)}


def test_each_cards_number_leads_to_its_own_image_on_a_sheet(saved, things):
    cards = {each["CardID"]: each for each in everything(things) if each["Name"] == "Card"}
    singles = sorted((saved.parent / "cards").iterdir())
    small = np.array([image(str(path)).convert("RGB").reduce(9) for path in singles], dtype=np.int16)
    sheets, matched = {}, set()
    for number, card in cards.items():
        sheet = card["CustomDeck"][str(number // 100)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert (2 <= columns <= 10, 2 <= rows <= 7, number % 100 < columns * rows - 1) == (True, True, True)
        if sheet["FaceURL"] not in sheets:
            sheets[sheet["FaceURL"]] = np.array(image(sheet["FaceURL"]).reduce(9), dtype=np.int16)
        row, column = divmod(number % 100, columns)
        cell = np.split(np.split(sheets[sheet["FaceURL"]], rows)[row], columns, axis=1)[column]
        nearest = singles[np.abs(small - cell).sum(axis=(1, 2, 3)).argmin()]
        assert re.findall("[a-z]+", nearest.stem) == re.findall("[a-z]+", card["Nickname"].lower())
        matched.add(nearest)
    assert len(matched) == len(cards) == len(singles)


def test_the_table_has_all_that_six_players_need(rows, things):
    named = {each["Nickname"]: each.get("ContainedObjects", [each]) for each in things if each["Name"] != "Custom_Tile"}
    for deck, kind in {"Frogs": "frog", "Plus frogs": "plus frog", "Hats": "hat", "Lily pads": "lily pad"}.items():
        wanted = [row["name"] for row in rows if row["type"] == kind for _ in range(int(row["copies"]))]
        assert Counter(card["Nickname"] for card in named[deck]) == Counter(wanted)
    game = pondside.load("top_frog", players=6, cards=rows).catalogue()
    assert len(named["Hat coupons"]) == game["hats_dealt"]
    assert [card["Description"] for card in named["Hats"]] == [hat["text"] for hat in game["hats"]]
    assert [len(named[name]) for name in ("Player 1", "Player 6", "Lunge", "Direction tokens")] == [6, 6, 2, 8]
    tiles = Counter(each["Nickname"].split()[0] for each in things if each["Name"] == "Custom_Tile")
    assert tiles == {"Player": 6, "Tongue": 6, "Whirlpool": 6, "Set-up": 1}
    assert len(named["1 gnat"]) == len(named["5 gnats"]) == 1
    assert named["(b)../Lone"][0]["Description"] == "Play with any action: gain 1 gnat.\n\nJust (i)one."


def test_a_played_frog_looks_like_an_action_from_behind(things):
    backs = {}
    for pile in things:
        for sheet in pile.get("CustomDeck", {}).values():
            backs.setdefault(sheet["BackURL"], set()).add(pile["Nickname"])
    common, hats, pads = backs.values()
    assert ({"Frogs", "Hat coupons", "Player 1", "Lunge"} < common, hats, pads) == (True, {"Hats"}, {"Lily pads"})


class TestTheFolder:
    FIRST = (("game.json", b"1"), ("cards/001-old.png", b"old"), ("images/sheet-1.jpg", b"one"))
    SECOND = (("game.json", b"2"), ("cards/001-new.png", b"new"), ("images/sheet-2.jpg", b"two"))

    def contents(self, folder):
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*.*")}

    def test_another_export_replaces_its_own_files_and_keeps_the_images_of_saved_games(self, tmp_path):
        write_folder(tmp_path, dict(self.FIRST), "cards")
        (tmp_path / "cards/002-mine.png").write_bytes(b"old")
        write_folder(tmp_path, dict(self.SECOND), "cards")
        assert self.contents(tmp_path) == dict([*self.SECOND, self.FIRST[2], ("cards/002-mine.png", b"old")])

    @pytest.mark.parametrize("name", ["game.json", "cards/001-new.png"])
    def test_a_file_that_a_user_changed_or_added_stops_it_before_anything_is_written(self, tmp_path, name):
        write_folder(tmp_path, dict(self.FIRST), "cards")
        (tmp_path / name).write_bytes(b"mine")
        with pytest.raises(ValueError, match="choose another folder"):
            write_folder(tmp_path, dict(self.SECOND), "cards")
        assert self.contents(tmp_path) == dict([*self.FIRST, (name, b"mine")])
