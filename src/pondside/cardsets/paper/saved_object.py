"""Tabletop Simulator's JSON, as https://kb.tabletopsimulator.com/custom-content/save-file-format/ describes it."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, Final, NamedTuple

from pondside.cardsets.paper.canvas import Canvas
from pondside.cardsets.paper.components import Components, Pile
from pondside.cardsets.paper.faces import Face
from pondside.cardsets.paper.translator import Translator

State = dict[str, Any]

_FACE_DOWN: Final = ("frog", "plus frog", "coupon", "hat", "pad")
_IN_A_ROW: Final = 12
_STEP: Final = 3.4
"""Between the things on the table. A card is about 2.2 by 3.1."""


class Sheet(NamedTuple):
    number: int
    address: str
    columns: int
    rows: int
    back: Canvas


def _plain(text: str) -> str:
    """The program would read square brackets as BB code."""
    return text.translate(str.maketrans("[]", "()"))


def _object(kind: str, name: str, text: str = "", scale: float = 1, face_down: bool = False, **more: object) -> State:
    place = {"posX": 0, "posY": 1.5, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "Name": kind,
        "Transform": place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "Nickname": _plain(name),
        "Description": _plain(text),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        **more,
    }


def _everything(states: list[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from _everything(state.get("ContainedObjects", []))


class _Table:
    def __init__(self, cells: Mapping[Face, tuple[Sheet, int]], addresses: Mapping[Canvas, str]) -> None:
        self._cells = cells
        self._addresses = addresses

    def _card(self, face: Face, face_down: bool) -> State:
        sheet, cell = self._cells[face]
        images = {
            "FaceURL": sheet.address,
            "BackURL": self._addresses[sheet.back],
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        return _object(
            "Card",
            face.label,
            f"{face.text}\n\n{face.flavour}".strip(),
            face_down=face_down,
            CardID=100 * sheet.number + cell,
            CustomDeck={str(sheet.number): images},
            SidewaysCard=False,
            Hands=True,
            HideWhenFaceDown=True,
        )

    def deck(self, pile: Pile) -> State:
        """The program has no deck of one card."""
        face_down = pile.kind in _FACE_DOWN
        cards = [self._card(face, face_down) for face in pile.cards]
        if len(cards) == 1:
            return cards[0]
        return _object(
            "DeckCustom",
            pile.name,
            face_down=face_down,
            DeckIDs=[card["CardID"] for card in cards],
            CustomDeck={number: images for card in cards for number, images in card["CustomDeck"].items()},
            SidewaysCard=False,
            ContainedObjects=cards,
        )

    def _images(self, top: Canvas, bottom: Canvas, is_round: bool, stackable: bool = False) -> State:
        tile = {"Type": 2 if is_round else 0, "Thickness": 0.1, "Stackable": stackable, "Stretch": not is_round}
        return {"ImageURL": self._addresses[top], "ImageSecondaryURL": self._addresses[bottom], "CustomTile": tile}

    def token(self, face: Face, scale: float = 0.5, back: Canvas | None = None, stackable: bool = False) -> State:
        """One with a back can be kept secret."""
        images, secret = self._images(face.canvas, back or face.canvas, True, stackable), back is not None
        return _object(
            "Custom_Tile", face.label, face.text, scale, CustomImage=images, Hands=secret, HideWhenFaceDown=secret
        )

    def rules(self, sides: list[Canvas], t: Translator) -> State:
        images = self._images(sides[0], sides[1], False)
        return _object("Custom_Tile", t("print-rules"), t("print-rules-text"), 4, CustomImage=images)


def saved_object(parts: Components, cells: Mapping[Face, tuple[Sheet, int]], addresses: Mapping[Canvas, str]) -> State:
    """`cells` says where each card is on the sheets. `addresses` has those of the backs, the tokens and the guide."""
    table, t = _Table(cells, addresses), parts.translator
    things = [table.deck(pile) for pile in parts.piles]
    things += [table.token(face, 0.6) for face in [*parts.pawns, *parts.whirlpools]]
    things += [table.token(face) for face in parts.tongues]
    for ways in parts.directions:
        tokens = [table.token(face, back=parts.direction_back) for face in ways]
        things.append(_object("Bag", t("print-directions"), t("print-directions-text"), ContainedObjects=tokens))
    for face in parts.gnats.values():
        things.append(_object("Infinite_Bag", face.label, ContainedObjects=[table.token(face, 0.35, stackable=True)]))
    for place, thing in enumerate(things):
        row, column = divmod(place, _IN_A_ROW)
        thing["Transform"] |= {"posX": round((column - 7) * _STEP, 2), "posZ": round((2 - row) * 1.2 * _STEP, 2)}
    things.append(table.rules(parts.guide, t))
    things[-1]["Transform"]["posX"] = round(6.4 * _STEP, 2)
    for number, state in zip(count(0xF00001), _everything(things)):
        state["GUID"] = f"{number:x}"
    return {"SaveName": _plain(parts.title), "GameMode": "", "Note": "", "LuaScript": "", "ObjectStates": things}
