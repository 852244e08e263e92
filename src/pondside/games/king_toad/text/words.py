"""King Toad in plain words."""

from pondside.core.words import Voice, counted, listed
from pondside.games.king_toad.events import KingToadEvent, Raced
from pondside.games.king_toad.notation import CALL, DRAW, KEEP, SLAP
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState


def tell(event: KingToadEvent, voice: Voice) -> str:
    match event["type"]:
        case "round_began":
            return f"Round {event['round']}: {voice.does(event['starter'], 'start')}, and a 1 is needed."
        case "dealt":
            return f"{voice.does(event['seat'], 'are')} dealt {' '.join(event['cards'])}."
        case "played":
            return f"{voice.does(event['seat'], 'play')} a {event['number']}."
        case "called":
            return f"{voice.does(event['seat'], 'play')} a King Toad and the call is {event['number']}!"
        case "drew":
            card = {None: "card", "K": "King Toad"}.get(event["card"], event["card"])
            return f"{voice.does(event['seat'], 'draw')} a {card}."
        case "kept":
            return f"{voice.does(event['seat'], 'keep')} it."
        case "passed":
            return f"Nothing to play or draw, so {voice.does(event['seat'], 'pass')}."
        case "reshuffled":
            return f"The play pile is shuffled into a new draw pile of {counted(event['cards'], 'card')}."
        case "answered":
            return f"{voice.does(event['seat'], 'slap' if event['slapped'] else 'sit')}" + (
                "!" if event["slapped"] else " this race out."
            )
        case "raced":
            return _race(event, voice)
        case "round_won":
            prize = "the game" if event["game_over"] else "the round"
            return f"{voice.does(event['seat'], 'win')} {prize}, with {counted(event['tokens'], 'Toad-ken')}!"


def _race(event: Raced, voice: Voice) -> str:
    winner = event["winner"]
    if winner is None:
        return f"Nobody plays a {event['number']}, so {voice.does(event['king'], 'get')} an extra turn."
    beaten = [voice.who(seat) for seat in event["racers"] if seat != winner]
    ahead = f", ahead of {listed(beaten)}" if beaten else ""
    return f"{voice.does(winner, 'win')} the race with a {event['number']}{ahead}."


def note(state: KingToadState, action: int) -> str:
    """What a legal action does, where its name doesn't say."""
    if action < CALL:
        return ""
    if action < DRAW:
        return f"play a King Toad and call {action - CALL + 1}"
    if action == DRAW:
        return "you have no legal play"
    if action == KEEP:
        return "keep the card you drew"
    if action == SLAP:
        return f"race with your {state.needed + 1}"
    return "sit this race out" if state.phase is Phase.RACE else "there is nothing to draw"
