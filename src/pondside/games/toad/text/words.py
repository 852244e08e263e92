"""Toad in plain words."""

from typing import Final

from pondside.core.words import Voice
from pondside.games.toad.events import Declared, Stalemate, ToadEvent
from pondside.games.toad.notation import DISCARD, DRAW, END, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import spots
from pondside.i18n import say

SUITS: Final = str.maketrans("HDCS", "♥♦♣♠")
NOTES: Final = {
    DRAW: "toad-note-draw",
    SKIP: "toad-move-skip",
    TOAD: "toad-note-toad",
    MAXIMUS: "toad-note-maximus",
    END: "toad-note-end",
}


def pretty(text: str) -> str:
    """Notation with the suits' signs."""
    return text.translate(SUITS)


def card_name(face: str) -> str:
    """As in "Q♥", with the letter that the listener's cards show."""
    rank = face[:-1]
    return pretty(face) if rank.isdigit() else say("toad-card-short", rank=rank, sign=pretty(face[-1]))


def _card_names(faces: list[str]) -> list[str]:
    return [card_name(face) for face in faces]


def tell(event: ToadEvent, voice: Voice) -> str:
    match event["type"]:
        case "hand_began":
            dealer, first = voice.each([event["dealer"], event["first"]])
            return say("toad-hand-began", hand=event["hand"], dealer=dealer, who=first)
        case "dealt":
            return say("toad-dealt", who=voice.who(event["seat"]), cards=_card_names(event["cards"]))
        case "turned_up":
            if event["seat"] is None:
                return say("toad-turned-up-shared", cards=_card_names(event["cards"]))
            return say("toad-turned-up", who=voice.who(event["seat"]), cards=_card_names(event["cards"]))
        case "took":
            card = card_name(event["card"]) if event["card"] else say("toad-a-card")
            return say(f"toad-took-{event['source']}", who=voice.who(event["seat"]), card=card)
        case "discarded":
            return say("toad-discarded", who=voice.who(event["seat"]), card=card_name(event["card"]))
        case "declined":
            return say(f"toad-declined-{event['step']}", who=voice.who(event["seat"]))
        case "reshuffled":
            return say("toad-reshuffled", cards=event["cards"])
        case "declared":
            return _declared(event, voice)
        case "life_lost":
            if not event["lives"]:
                return say("toad-last-life-lost", who=voice.who(event["seat"]))
            return say("toad-life-lost", who=voice.who(event["seat"]), lives=event["lives"])
        case "life_regained":
            return say("toad-life-regained", who=voice.who(event["seat"]), lives=event["lives"])
        case "stalemate":
            return _stalemate(event, voice)
        case "game_won":
            return say("toad-game-won", who=voice.who(event["seat"]))


def _declared(event: Declared, voice: Voice) -> str:
    hand = event["hand"]
    who, cards = voice.who(hand["seat"]), _card_names(hand["cards"])
    return say(f"toad-declared-{event['verdict']}", who=who, cards=cards, red=hand["red"], black=hand["black"])


def _stalemate(event: Stalemate, voice: Voice) -> str:
    hands = [
        say("toad-stalemate-hand", who=voice.who(hand["seat"]), red=hand["red"], black=hand["black"])
        for hand in event["hands"]
    ]
    return say("toad-stalemate", hands=hands, who=voice.who(event["loser"]))


def note(state: ToadState, seat: int, action: int) -> str:
    """What a legal action does, or the spots that it leaves."""
    if action in NOTES:
        return say(NOTES[action])
    hand = state.hands[seat]
    if action < DRAW:
        hand = [*hand, action - TAKE]
    elif action != KEEP:
        hand = [card for card in hand if DISCARD + card != action]
    red, black = spots(hand)
    return say("toad-note-spots", red=red, black=black)
