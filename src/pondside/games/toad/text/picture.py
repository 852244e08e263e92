"""Toad drawn in text."""

from collections.abc import Sequence
from typing import Final

from pondside.core.picture import Line, Span, cards, spaced
from pondside.core.words import Voice
from pondside.games.toad.text.words import pretty
from pondside.games.toad.view import ToadView

STATUSES: Final = {"playing": "", "face_up": "  (face up)", "declared": "  (a toad!)", "out": "  (out)"}


def draw(view: ToadView, voice: Voice) -> list[Line]:
    turn = min(view["seats"][view["turn"]]["turns"] + 1, view["turn_limit"])
    lines: list[Line] = [
        [(f"Toad, hand {view['hand_number']}", "bold"), (f", turn {turn} of {view['turn_limit']}", "dim")]
    ]
    width = max(map(len, voice.names))
    for number, seat in enumerate(view["seats"]):
        line: Line = [
            (f"{'▶' if number == view['turn'] else ' '} {voice.names[number]:<{width}}  ", "bold"),
            (f"lives {seat['lives']}  ", "green"),
        ]
        if number != view["seat"] and seat["status"] != "out":
            if view["own_rows"]:
                line += [("open ", "dim"), *spaced(_faces(view["rows"][number])), ("  ", "")]
            hidden = [("▮", "green")] * (seat["cards"] - len(seat["known"]))
            line += [("hand ", "dim"), *spaced(_faces(seat["known"]) + hidden)]
        lines.append([*line, (STATUSES[seat["status"]], "yellow")])

    top = _faces(view["discards"][-1:]) or [("empty", "dim")]
    lines += [[], [(f"Reserve: {view['reserve']}   Discard pile: ", ""), *top]]
    me = view["seat"]
    if not view["own_rows"]:
        lines += [[("Open cards, for everyone:", "")], *cards(_faces(view["rows"][0]))]
    elif me is not None:
        lines += [[("Your open cards:", "")], *cards(_faces(view["rows"][me]))]
    if me is not None:
        count: Line = [
            ("Your hand: ", ""),
            (f"{view['red']} red", "red"),
            (f", {view['black']} black", "bold"),
        ]
        lines += [count, *cards(_faces(view["hand"]))]
    return lines


def _faces(faces: Sequence[str | None]) -> list[Span]:
    return [(pretty(face), "red" if face[-1] in "HD" else "bold") for face in faces if face]
