"""King Toad drawn in text."""

from typing import Final

from pondside.core.picture import WIDTH, Line, cards, clipped, flowed, length, name_tags
from pondside.core.words import Voice, counted
from pondside.games.king_toad.view import KingToadView

INKS: Final = {"1": "green", "2": "blue", "3": "pink", "4": "orange", "K": "yellow"}


def draw(view: KingToadView, voice: Voice, width: int = WIDTH, framed: bool = True) -> list[Line]:
    """Without `framed`, the hand is a row of letters."""
    goal = ". Goal: play all your cards, to win a Toad-ken."
    lines: list[Line] = [[(f"King Toad, round {view['round']}", "bold"), (goal, "dim")]]
    for tag, seat in zip(name_tags(voice, len(view["seats"]), view["turn"]), view["seats"], strict=True):
        line = [
            *tag,
            (f" Toad-kens {seat['tokens']}/{view['tokens_to_win']}  ", "yellow"),
            (f"{counted(seat['cards'], 'card'):<9}", ""),
        ]
        lines.append([*line, (clipped("▮" * seat["cards"], width - length(line)), "green")])
    top = view["top"]
    pile = cards([(top, INKS[top]) if top else ("", "dim")])
    pile[0].append((f"  Draw pile: {view['draw_pile']}", "dim"))
    pile[1].append((f"  {_wanted(view)}", "bold"))
    if not view["hand"]:
        return lines + pile
    faces = [(face, INKS[face]) for face in view["hand"]]
    label: Line = [(f"Your hand (you drew {view['drawn']}): " if view["drawn"] else "Your hand: ", "")]
    return lines + pile + ([label, *cards(faces, width)] if framed else flowed(label, ([f] for f in faces), width))


def _wanted(view: KingToadView) -> str:
    if view["phase"] == "over":
        return "The game is over"
    if view["phase"] == "race":
        return f"Ribbit! Race to play a {view['needed']}"
    return "Extra turn: any number fits" if view["extra_turn"] else f"Needed: {view['needed']}"
