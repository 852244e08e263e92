"""What can truly be said for a move of King Toad, from a seat's view."""

from pondside.games.king_toad.notation import CALL, DRAW, FACES, KEEP, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.view import KingToadSeat, KingToadView
from pondside.i18n import say


def reason(view: KingToadView, action: int) -> str:
    needed = view["needed"]
    if action < CALL:
        return _playing(view, action - PLAY + 1)
    if action < DRAW:
        return _calling(view, action - CALL + 1)
    if action == DRAW:
        return say("king_toad-reason-draw")
    if action == KEEP:
        assert view["drawn"] is not None
        return say("king_toad-reason-keep", face=view["drawn"], needs=_needs(view, needed))
    if action == SLAP:
        if left := len(view["hand"]) - 1:
            return say("king_toad-reason-slap", number=needed, cards=left)
        return say("king_toad-reason-slap-wins", number=needed)
    if view["phase"] != "race":
        return say("king_toad-reason-pass")
    if str(needed) not in view["hand"]:
        return say("king_toad-reason-cannot-race", number=needed)
    return say("king_toad-reason-sit-out", number=needed)


def _rivals(view: KingToadView) -> list[KingToadSeat]:
    """In order of play."""
    me = view["seat"]
    assert me is not None
    return view["seats"][me + 1 :] + view["seats"][:me]


def _may_hold(sets: list[str], number: int) -> bool:
    return any(str(number) in kinds for kinds in sets)


def _after(number: int, steps: int = 1) -> int:
    return (number + steps - 1) % NUMBERS + 1


def _needs(view: KingToadView, number: int) -> str:
    rival = _rivals(view)[0]
    if not _may_hold(rival["clues"], number):
        return say("king_toad-reason-needs-and-lacks", number=number)
    if not _may_hold(rival["hunches"], number):
        return say("king_toad-reason-needs-and-may-lack", number=number)
    return say("king_toad-reason-needs", number=number)


def _playing(view: KingToadView, number: int) -> str:
    left = view["hand"][:]
    left.remove(str(number))
    if not left:
        return say("king_toad-reason-last-card")
    if not _may_hold(_rivals(view)[0]["hunches"], _after(number)):
        return say("king_toad-reason-play-blocks", number=number, needs=_needs(view, _after(number)))
    if "K" in left and set(left) != {"K"} and view["phase"] == "turn":
        return say("king_toad-reason-play-saves-king", number=number)
    coming = _after(number, len(view["seats"]))
    if str(coming) in left:
        return say("king_toad-reason-play-comes-round", number=coming)
    return say("king_toad-reason-play", cards=len(left), needs=_needs(view, _after(number)))


def _calling(view: KingToadView, number: int) -> str:
    rivals, hand = _rivals(view), view["hand"]
    if not any(_may_hold(rival["clues"], number) for rival in rivals):
        return say("king_toad-reason-call-nobody-has", number=number)
    if not any(_may_hold(rival["hunches"], number) for rival in rivals):
        return say("king_toad-reason-call-nobody-seems-to-have", number=number)
    close = [rival for rival in rivals if rival["cards"] == 1]
    if close and not any(_may_hold(rival["clues"], number) for rival in close):
        return say("king_toad-reason-call-safe", number=number)
    if len(rivals) == 1 and str(_after(number)) in hand:
        return say("king_toad-reason-call-follows", number=number, next=_after(number))
    card = FACES.index(str(number))
    hidden = view["draw_pile"] + sum(rival["cards"] for rival in rivals)
    copies = (hidden + len(hand) + sum(view["play_pile"])) // len(FACES)
    unseen = copies - view["play_pile"][card] - hand.count(str(number))
    return say("king_toad-reason-call-odds", number=number, copies=unseen, unseen=hidden)
