"""What can truly be said for a move of King Toad, from a seat's view."""

from pondside.core.words import counted
from pondside.games.king_toad.notation import CALL, DRAW, FACES, KEEP, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.view import KingToadSeat, KingToadView


def reason(view: KingToadView, action: int) -> str:
    needed = view["needed"]
    if action < CALL:
        return _playing(view, action - PLAY + 1)
    if action < DRAW:
        return _calling(view, action - CALL + 1)
    if action == DRAW:
        return "You have no card that you may play"
    if action == KEEP:
        return f"You keep the {'King Toad' if view['drawn'] == 'K' else view['drawn']}, and {_needs(view, needed)}"
    if action == SLAP:
        left = len(view["hand"]) - 1
        return f"Landing your {needed} " + (f"leaves you {counted(left, 'card')}" if left else "wins the round")
    if view["phase"] != "race":
        return "You have nothing to play, and there is nothing to draw"
    if str(needed) not in view["hand"]:
        return f"You have no {needed} to race with"
    return f"Sitting out keeps your {needed}"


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
    rival, needs = _rivals(view)[0], f"the next player needs a {number}"
    if not _may_hold(rival["clues"], number):
        return f"{needs}, which they can't have"
    return needs if _may_hold(rival["hunches"], number) else f"{needs}, which their play suggests they lack"


def _playing(view: KingToadView, number: int) -> str:
    left = view["hand"][:]
    left.remove(str(number))
    if not left:
        return "It is your last card, so it wins the round"
    if not _may_hold(_rivals(view)[0]["hunches"], _after(number)):
        return f"After your {number}, {_needs(view, _after(number))}"
    if "K" in left and set(left) != {"K"} and view["phase"] == "turn":
        return f"Playing the {number} saves your King Toad for a turn when nothing else fits"
    coming = _after(number, len(view["seats"]))
    if str(coming) in left:
        return f"If everyone else plays one number, you need a {coming} next, and you hold one"
    return f"It leaves you {counted(len(left), 'card')}, and {_needs(view, _after(number))}"


def _calling(view: KingToadView, number: int) -> str:
    rivals, hand = _rivals(view), view["hand"]
    if not any(_may_hold(rival["clues"], number) for rival in rivals):
        return f"Nobody else can have a {number}, so you will go again"
    if not any(_may_hold(rival["hunches"], number) for rival in rivals):
        return f"Play so far suggests that nobody else has a {number}, and if none comes you go again"
    close = [rival for rival in rivals if rival["cards"] == 1]
    if close and not any(_may_hold(rival["clues"], number) for rival in close):
        return f"Nobody who is down to one card can have a {number}"
    if len(rivals) == 1 and str(_after(number)) in hand:
        return f"If a {number} comes, your {_after(number)} follows it, and if none does you go again"
    card = FACES.index(str(number))
    hidden = view["draw_pile"] + sum(rival["cards"] for rival in rivals)
    copies = (hidden + len(hand) + sum(view["play_pile"])) // len(FACES)
    unseen = copies - view["play_pile"][card] - hand.count(str(number))
    are = f"is a {number}" if unseen == 1 else f"are {number}s"
    return f"{unseen} of the {counted(hidden, 'unseen card')} {are}, and if none comes you go again"
