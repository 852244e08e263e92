"""King Toad drawn in text."""

from typing import Final

from pondside.core.picture import Line, cards
from pondside.core.words import Voice, counted
from pondside.games.king_toad.view import KingToadView

INKS: Final = {"1": "green", "2": "blue", "3": "pink", "4": "orange", "K": "yellow"}


def draw(view: KingToadView, voice: Voice) -> list[Line]:
    lines: list[Line] = [[(f"King Toad, round {view['round']}", "bold")]]
    width = max(map(len, voice.names))
    for number, seat in enumerate(view["seats"]):
        lines.append(
            [
                (f"{'▶' if number == view['turn'] else ' '} {voice.names[number]:<{width}}  ", "bold"),
                (f"Toad-kens {seat['tokens']}/{view['tokens_to_win']}  ", "yellow"),
                (f"{counted(seat['cards'], 'card'):<9}", ""),
                ("▮" * seat["cards"], "green"),
            ]
        )
    top = view["top"]
    pile = cards([(top, INKS[top]) if top else ("", "dim")])
    pile[0].append((f"  Draw pile: {view['draw_pile']}", "dim"))
    pile[1].append((f"  {_wanted(view)}", "bold"))
    lines += [[], *pile]
    if view["hand"]:
        drawn = f" (you drew {view['drawn']})" if view["drawn"] else ""
        lines += [[(f"Your hand{drawn}:", "")], *cards([(face, INKS[face]) for face in view["hand"]])]
    return lines


def _wanted(view: KingToadView) -> str:
    if view["phase"] == "over":
        return "The game is over"
    if view["phase"] == "race":
        return f"Ribbit! Race to play a {view['needed']}"
    return "Extra turn: any number fits" if view["extra_turn"] else f"Needed: {view['needed']}"
