"""What can truly be said for a move of Toad, from a seat's view."""

from pondside.games.toad.notation import CARDS, DISCARD, DRAW, END, FACES, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.spots import TARGET, is_maximus, is_toad, spots
from pondside.games.toad.text.words import card_name
from pondside.games.toad.view import ToadView
from pondside.i18n import say


def reason(view: ToadView, action: int) -> str:
    hand = [CARDS[face] for face in view["hand"]]
    if action in (TOAD, MAXIMUS, END):
        return _declaring(hand, action)
    if action == DRAW:
        return _drawing(view, hand)
    if action <= SKIP:
        return _taking(view, hand if action == SKIP else [*hand, action - TAKE], action)
    kept = hand if action == KEEP else _without(hand, action - DISCARD)
    if is_toad(kept):
        return say("toad-reason-leaves-toad", maximus=is_maximus(kept))
    if waiting := _outs(kept, _row(view)):
        return say("toad-reason-waits", card=_name(waiting[0]))
    unseen = _unseen(view)
    if outs := _outs(kept, unseen):
        return say("toad-reason-odds", good=len(outs), cards=len(unseen))
    return _with_spots("toad-reason-leaves", kept)


def _declaring(hand: list[int], action: int) -> str:
    if action == MAXIMUS:
        return say("toad-reason-maximus")
    if action == END:
        return say("toad-reason-passes-up-toad") if is_toad(hand) else _with_spots("toad-reason-no-toad", hand)
    if is_toad(hand):
        return say("toad-reason-holds-toad", maximus=is_maximus(hand))
    return _with_spots("toad-reason-false-claim", hand)


def _drawing(view: ToadView, hand: list[int]) -> str:
    if not view["reserve"]:
        pile = [CARDS[face] for face in view["discards"]]
        return say("toad-reason-odds-of-discards", good=len(_outs(hand, pile)), cards=len(pile))
    unseen = _unseen(view)
    if outs := _outs(hand, unseen):
        return say("toad-reason-odds", good=len(outs), cards=len(unseen))
    good = [card for card in unseen if any(TARGET in spots(kept) for _, kept in _keeps([*hand, card]))]
    return say("toad-reason-odds-of-ten", good=len(good), cards=len(unseen))


def _taking(view: ToadView, hand: list[int], action: int) -> str:
    """Explain a take by the best discard that could follow it."""
    keeps = _keeps(hand)
    if toads := [(thrown, kept) for thrown, kept in keeps if is_toad(kept)]:
        thrown, kept = min(toads, key=lambda keep: len(keep[1]))
        return say("toad-reason-plan-toad", plan=_plan(thrown), maximus=is_maximus(kept))
    row, unseen = [card for card in _row(view) if TAKE + card != action], _unseen(view)
    for thrown, kept in keeps:
        if waiting := _outs(kept, row):
            return say("toad-reason-plan-waits", plan=_plan(thrown), card=_name(waiting[0]))
    thrown, kept = max(keeps, key=lambda keep: len(_outs(keep[1], unseen)))
    if outs := _outs(kept, unseen):
        return say("toad-reason-plan-odds", plan=_plan(thrown), good=len(outs), cards=len(unseen))
    return _with_spots("toad-reason-leaves" if action == SKIP else "toad-reason-gives", hand)


def _keeps(hand: list[int]) -> list[tuple[int | None, list[int]]]:
    """Each discard, or none, with the hand that it leaves."""
    return [(thrown, _without(hand, thrown)) for thrown in (None, *hand)]


def _outs(hand: list[int], cards: list[int]) -> list[int]:
    """Those that would make a toad of the hand, with a discard or without."""
    return [card for card in cards if any(is_toad(_without([*hand, card], thrown)) for thrown in (None, card, *hand))]


def _unseen(view: ToadView) -> list[int]:
    return [CARDS[face] for hidden in view["hidden"] for face in hidden["cards"] if face not in view["hand"]]


def _row(view: ToadView) -> list[int]:
    seat = view["seat"]
    assert seat is not None
    return [CARDS[face] for face in view["rows"][seat if view["own_rows"] else 0] if face]


def _without(hand: list[int], thrown: int | None) -> list[int]:
    return [card for card in hand if card != thrown]


def _plan(thrown: int | None) -> str:
    return say("toad-reason-plan-keep") if thrown is None else say("toad-reason-plan-throw", card=_name(thrown))


def _with_spots(key: str, hand: list[int]) -> str:
    red, black = spots(hand)
    return say(key, red=red, black=black)


def _name(card: int) -> str:
    return card_name(FACES[card])
