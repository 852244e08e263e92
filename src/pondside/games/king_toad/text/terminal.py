"""King Toad at a keyboard."""

from collections.abc import Iterator
from typing import cast

from pondside.core.picture import Line
from pondside.core.terminal import Offer, Terminal
from pondside.core.words import Voice, counted
from pondside.games.king_toad.notation import CALL, FACES, NUMBERS
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.text.picture import draw
from pondside.games.king_toad.view import KingToadView


class KingToadTerminal(Terminal):
    numbered_cards = True
    minor_events = ("answered",)
    examples = "A number plays that card, and k3 plays a King Toad and calls 3."

    def rules(self) -> list[str]:
        tokens = counted(cast(int, self.game.options["tokens_to_win"]), "Toad-ken")
        return [
            f"Goal: be first out of cards, to win the round and a Toad-ken. The first with {tokens} wins the game.",
            "The pile counts 1, 2, 3, 4 and begins again. On your turn you must play the needed number or a King Toad"
            " (K) if you can. A King Toad can't be your last card.",
            "If you can't play, you draw a card. If it fits, you may play it at once.",
            "When you play a King Toad, you call a number, and the others race to play it. Here a lot picks the winner"
            " among those who slap. The count carries on from that number, with the player after the winner.",
            "If nobody races, you go again, and may play any number.",
        ]

    def pictures(self, view: KingToadView, voice: Voice, width: int) -> Iterator[list[Line]]:
        return (draw(view, voice, width, framed) for framed in (True, False))

    def menu(self, state: KingToadState, seat: int, voice: Voice) -> list[Offer]:
        return [
            offer._replace(note=f"K, and call {offer.label[-1]}") if offer.label.startswith("king") else offer
            for offer in self.offers(state, seat, voice)
        ]

    def spellings(self, state: KingToadState, seat: int) -> Iterator[tuple[str, str]]:
        for card, number in enumerate(FACES[:NUMBERS]):
            races = state.phase is Phase.RACE and card == state.needed
            yield from ((text, "slap" if races else f"play {number}") for text in (number, f"play {number}"))
            for king in ("k", "king toad", "play k", "call"):
                yield f"{king} {number}", f"king {number}"
                if state.phase is Phase.TURN or state.allows(seat, CALL):  # after a draw, k may be short for keep
                    yield king, f"king {number}"

    def refusal(self, view: KingToadView, action: str) -> str:
        verb, _, number = action.partition(" ")
        face = {"play": number, "king": "K"}.get(verb)
        if face is None:
            return "You can't draw while you can play." if action == "draw" and view["phase"] == "turn" else ""
        if face not in view["hand"]:
            return f"You have no {'King Toad' if face == 'K' else face}."
        if view["phase"] == "race":
            return f"The race is for a {view['needed']}."
        if view["drawn"] not in (None, face):
            return "Only the card that you drew can be played now."
        return "A King Toad can't be your last card." if face == "K" else f"The pile needs a {view['needed']}."
