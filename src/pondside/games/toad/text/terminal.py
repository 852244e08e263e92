"""Toad at a keyboard."""

from collections.abc import Iterator
from typing import Final, cast

from pondside.core.picture import Line
from pondside.core.terminal import Offer, Terminal
from pondside.core.words import Voice, counted
from pondside.games.toad.notation import FACES
from pondside.games.toad.position import Phase
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import is_toad, spots
from pondside.games.toad.text.picture import draw
from pondside.games.toad.text.words import pretty
from pondside.games.toad.view import ToadView

NOTES: Final = {"draw": "from the reserve", "skip": "take nothing"}
RANK_WORDS: Final = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
STEPS: Final = {
    "take": "First take a card, draw or skip.",
    "discard": "Now discard a card, or keep them all.",
    "declare": "Now end your turn, or call a toad.",
}


class ToadTerminal(Terminal):
    examples = "A card's name takes or discards it: 6h is the six of hearts, and qs the queen of spades."

    def rules(self) -> list[str]:
        options = self.game.options
        lives = counted(cast(int, options["lives"]), "life", "lives")
        cost = (
            "everyone who is still in the hand loses a life"
            if options["life_loss"] == "each_toad"
            else "the last player left in the hand loses a life"
        )
        whose = "one of your open cards" if options["open_cards"] == "own" else "one of the shared open cards"
        return [
            "Goal: make a toad, which is a hand of exactly 10 red spots and 10 black, with no card left over. An ace"
            " has 1 spot, and a jack, queen or king has 2. Hearts (H) and diamonds (D) are red.",
            f"You start with {lives}, and the last player with a life wins.",
            "A turn has three steps, and you may leave out any of them:",
            f"1. Take {whose} or the top discard, or draw from the reserve.",
            "2. Discard a card.",
            f"3. Call a toad. If it is true, you sit out the rest of the hand, and {cost}. If it is false, you play on"
            " with your hand face up.",
            "A red ten with a black ten is Toadus Maximus, which also wins back a lost life.",
            f"After {counted(cast(int, options['turn_limit']), 'turn')} each, whoever is furthest from a toad loses a"
            " life, and a new hand is dealt.",
        ]

    def pictures(self, view: ToadView, voice: Voice, width: int) -> Iterator[list[Line]]:
        return (draw(view, voice, width, framed) for framed in (True, False))

    def offers(self, state: ToadState, seat: int, voice: Voice) -> list[Offer]:
        offers = {
            name: Offer(actions, pretty(name), NOTES.get(name, note))
            for actions, name, note in super().offers(state, seat, voice)
        }
        if state.phase is not Phase.DECLARING:
            return list(offers.values())
        if is_toad(state.hands[seat]):
            return [offers[name] for name in ("maximus", "toad", "end") if name in offers]
        red, black = spots(state.hands[seat])
        return [offers["end"], offers["toad"]._replace(note=f"a false call, with {red} red and {black} black")]

    def spellings(self, state: ToadState, seat: int) -> Iterator[tuple[str, str]]:
        if state.phase is Phase.DECLARING:
            yield "ribbit", "toad"
            return
        verb = "take" if state.phase is Phase.TAKING else "discard"
        legal = {self.game.action_name(seat, action) for action in state.legal_actions(seat)}
        for face in FACES:
            rank, action = face[:-1], f"{verb} {face}"
            yield face, action
            if action in legal:
                yield from ((text, action) for text in (rank, RANK_WORDS.get(rank, rank)))
        yield ("reserve", "draw") if verb == "take" else ("k", "keep")

    def refusal(self, view: ToadView, action: str) -> str:
        verb, _, face = action.partition(" ")
        if verb != view["phase"]:
            return STEPS[view["phase"]]
        return f"{pretty(face)} isn't {'on offer to you' if verb == 'take' else 'in your hand'}."
