"""Toad in plain words."""

from typing import Final

from pondside.core.words import Voice, counted
from pondside.games.toad.events import Declared, ShownHand, ToadEvent
from pondside.games.toad.notation import DISCARD, DRAW, END, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import spots

SUITS: Final = str.maketrans("HDCS", "♥♦♣♠")
SOURCES: Final = {"row": "the open cards", "discards": "the discard pile", "reserve": "the reserve"}
NOTES: Final = {
    DRAW: "take the top card of the reserve",
    SKIP: "take nothing",
    TOAD: 'say "Ribbit!" and show your hand',
    MAXIMUS: "show Toadus Maximus and take a life back",
    END: "end your turn",
}


def pretty(*faces: str) -> str:
    """Cards with their suits' signs."""
    return " ".join(faces).translate(SUITS)


def tell(event: ToadEvent, voice: Voice) -> str:
    match event["type"]:
        case "hand_began":
            dealer, first = voice.does(event["dealer"], "deal"), voice.does(event["first"], "begin")
            return f"Hand {event['hand']}: {dealer}, and {first}."
        case "dealt":
            return f"{voice.does(event['seat'], 'are')} dealt {pretty(*event['cards'])}."
        case "turned_up":
            row = "the shared" if event["seat"] is None else voice.whose(event["seat"])
            return f"{row} row gets {pretty(*event['cards'])}."
        case "took":
            card = pretty(event["card"]) if event["card"] else "a card"
            return f"{voice.does(event['seat'], 'take')} {card} from {SOURCES[event['source']]}."
        case "discarded":
            return f"{voice.does(event['seat'], 'discard')} {pretty(event['card'])}."
        case "declined":
            return f"{voice.does(event['seat'], event['step'])} nothing."
        case "reshuffled":
            return f"The discard pile is shuffled into a new reserve of {counted(event['cards'], 'card')}."
        case "declared":
            return _declared(event, voice)
        case "life_lost":
            if not event["lives"]:
                return f"{voice.does(event['seat'], 'are')} out of lives, and out of the game."
            return f"{voice.does(event['seat'], 'lose')} a life, leaving {event['lives']}."
        case "life_regained":
            return f"{voice.does(event['seat'], 'take')} a life back, making {event['lives']}."
        case "stalemate":
            hands = "; ".join(f"{voice.does(hand['seat'], 'have')} {_spots(hand)}" for hand in event["hands"])
            return f"Stalemate: {hands}; so {voice.does(event['loser'], 'are')} farthest from a toad."
        case "game_won":
            return f"{voice.does(event['seat'], 'win')} the game!"


def _spots(hand: ShownHand) -> str:
    return f"{hand['red']} red and {hand['black']} black"


def _declared(event: Declared, voice: Voice) -> str:
    hand = event["hand"]
    verdict = {
        "false": f"no toad, but {_spots(hand)}. The hand stays face up.",
        "toad": "a toad!",
        "maximus": "Toadus Maximus!",
    }[event["verdict"]]
    return f'{voice.does(hand["seat"], "say")} "Ribbit!" with {pretty(*hand["cards"]) or "no cards"}: {verdict}'


def note(state: ToadState, seat: int, action: int) -> str:
    """What a legal action does, or the spots that it leaves."""
    if action in NOTES:
        return NOTES[action]
    hand = state.hands[seat]
    if action < DRAW:
        hand = [*hand, action - TAKE]
    elif action != KEEP:
        hand = [card for card in hand if DISCARD + card != action]
    red, black = spots(hand)
    return f"{red} red, {black} black"
