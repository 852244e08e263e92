"""Toad drawn in text."""

from collections.abc import Sequence
from typing import Final

from pondside.core.picture import WIDTH, Line, Span, cards, fitted, flowed, name_tags
from pondside.core.words import Voice, counted
from pondside.games.toad.text.words import pretty
from pondside.games.toad.view import ToadView

STATUSES: Final = {"playing": "", "face_up": "(face up)", "declared": "(a toad!)", "out": "(out)"}
PILE_WIDTH: Final = 14


def draw(view: ToadView, voice: Voice, width: int = WIDTH, framed: bool = True) -> list[Line]:
    """Without `framed`, cards are only their names."""
    turn = min(view["seats"][view["turn"]]["turns"] + 1, view["turn_limit"])
    lines: list[Line] = [
        [
            (f"Toad, hand {view['hand_number']}", "bold"),
            (f", turn {turn} of {view['turn_limit']}. Goal: hold exactly 10 red spots and 10 black.", "dim"),
        ]
    ]
    for number, tag in enumerate(name_tags(voice, len(view["seats"]), view["turn"])):
        lines += _seat(view, number, tag, width)
    lines += _piles(view, width, framed)
    if view["seat"] is None:
        return lines
    count: Line = [("Your hand: ", ""), (f"{view['red']} red", "red"), (f", {view['black']} black  ", "bold")]
    hand = _faces(view["hand"])
    return lines + ([count, *cards(hand, width)] if framed else flowed(count, ([face] for face in hand), width))


def _seat(view: ToadView, number: int, tag: Line, width: int) -> list[Line]:
    seat, shown = view["seats"][number], list[Span]()
    if number != view["seat"] and seat["status"] != "out":
        if view["own_rows"] and view["rows"][number]:
            shown += [("open", "dim"), *[(f"{text:>3}", ink) for text, ink in _faces(view["rows"][number])]]
        shown += [(" hand", "dim"), *_faces(seat["known"])]
        if hidden := seat["cards"] - len(seat["known"]):
            shown.append(("▮" * hidden, "green"))
    if status := STATUSES[seat["status"]]:
        shown.append((status, "yellow"))
    lead = [*tag, (f" {counted(seat['lives'], 'life', 'lives'):<9}", "green")]
    return flowed(lead, ([span] for span in shown), width)


def _piles(view: ToadView, width: int, framed: bool) -> list[Line]:
    me = view["seat"]
    row = _faces(view["rows"][0] if not view["own_rows"] else [] if me is None else view["rows"][me])
    top = _faces(view["discards"][-1:])
    whose = "" if not row else "Your open cards" if view["own_rows"] else "Open cards, for everyone"
    reserve = f"Reserve: {view['reserve']}"
    if not framed:
        spans = [(f"{reserve}   Discard pile:", ""), *(top or [("empty", "dim")])]
        return flowed([], ([span] for span in spans + ([(f"  {whose}:", ""), *row] if row else [])), width)
    piles = [
        [[(reserve, "")], *cards([("▮▮▮" if view["reserve"] else "", "green")])],
        [[("Discard pile", "")], *cards(top or [("", "dim")])],
        [[(whose, "")], *(cards(row) or [[], [], []])],
    ]
    return [[*fitted(a, PILE_WIDTH), *fitted(b, PILE_WIDTH + 1), *c] for a, b, c in zip(*piles, strict=True)]


def _faces(faces: Sequence[str | None]) -> list[Span]:
    return [(pretty(face), "red" if face[-1] in "HD" else "bold") for face in faces if face]
