"""King Toad in plain words."""

from pondside.core.words import Voice
from pondside.games.king_toad.events import KingToadEvent, Raced
from pondside.games.king_toad.notation import CALL, DRAW, KEEP, SLAP
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.i18n import say


def tell(event: KingToadEvent, voice: Voice) -> str:
    match event["type"]:
        case "round_began":
            return say("king_toad-round-began", round=event["round"], who=voice.who(event["starter"]))
        case "dealt":
            cards = [say("king_toad-letter") if face == "K" else face for face in event["cards"]]
            return say("king_toad-dealt", who=voice.who(event["seat"]), cards=cards)
        case "played":
            return say("king_toad-played", who=voice.who(event["seat"]), number=event["number"])
        case "called":
            return say("king_toad-called", who=voice.who(event["seat"]), number=event["number"])
        case "drew":
            return say("king_toad-drew", who=voice.who(event["seat"]), face=event["card"] or "hidden")
        case "kept":
            return say("king_toad-kept", who=voice.who(event["seat"]))
        case "passed":
            return say("king_toad-passed", who=voice.who(event["seat"]))
        case "reshuffled":
            return say("king_toad-reshuffled", cards=event["cards"])
        case "answered":
            return say("king_toad-slapped" if event["slapped"] else "king_toad-sat-out", who=voice.who(event["seat"]))
        case "raced":
            return _race(event, voice)
        case "round_won":
            key = "king_toad-game-won" if event["game_over"] else "king_toad-round-won"
            return say(key, who=voice.who(event["seat"]), tokens=event["tokens"])


def _race(event: Raced, voice: Voice) -> str:
    winner, number = event["winner"], event["number"]
    if winner is None:
        return say("king_toad-nobody-raced", who=voice.who(event["king"]), number=number)
    if beaten := [seat for seat in event["racers"] if seat != winner]:
        return say("king_toad-race-won-ahead", who=voice.who(winner), number=number, beaten=voice.each(beaten))
    return say("king_toad-race-won", who=voice.who(winner), number=number)


def note(state: KingToadState, action: int) -> str:
    """What a legal action does, where its name doesn't say."""
    if action < CALL:
        return ""
    if action < DRAW:
        return say("king_toad-move-call", number=action - CALL + 1)
    if action == DRAW:
        return say("king_toad-note-draw")
    if action == KEEP:
        return say("king_toad-note-keep")
    if action == SLAP:
        return say("king_toad-note-slap", number=state.needed + 1)
    return say("king_toad-note-sit-out" if state.phase is Phase.RACE else "king_toad-note-pass")
