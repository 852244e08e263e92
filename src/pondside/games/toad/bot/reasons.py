"""What can truly be said for a move of Toad, from a seat's view."""

from pondside.core.words import counted
from pondside.games.toad.notation import CARDS, DISCARD, DRAW, END, FACES, KEEP, MAXIMUS, SKIP, TAKE, TOAD
from pondside.games.toad.spots import TARGET, is_maximus, is_toad, spots
from pondside.games.toad.text.words import pretty
from pondside.games.toad.view import ToadView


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
        return f"It leaves you {_toad(kept)}"
    if waiting := _outs(kept, _row(view)):
        return f"Then {_name(waiting[0])} from the open cards would finish your toad next turn"
    if outs := _outs(kept, _unseen(view)):
        return _odds(outs, _unseen(view))
    return f"It leaves you {_spots(kept)}"


def _declaring(hand: list[int], action: int) -> str:
    if action == MAXIMUS:
        return "A red ten and a black ten are Toadus Maximus, which takes a life back"
    if action == END:
        return "It passes up the toad that you hold" if is_toad(hand) else f"You have {_spots(hand)}, which is no toad"
    if is_toad(hand):
        return f"You hold {_toad(hand)}"
    return f"With {_spots(hand)} the claim is false, and your hand stays face up"


def _drawing(view: ToadView, hand: list[int]) -> str:
    if not view["reserve"]:
        pile = [CARDS[face] for face in view["discards"]]
        return f"{len(_outs(hand, pile))} of the {counted(len(pile), 'discard')}, once shuffled, would finish your toad"
    unseen = _unseen(view)
    if outs := _outs(hand, unseen):
        return _odds(outs, unseen)
    good = [card for card in unseen if any(TARGET in spots(kept) for _, kept in _keeps([*hand, card]))]
    return f"{len(good)} of the {counted(len(unseen), 'unseen card')} would let you hold exactly ten of one colour"


def _taking(view: ToadView, hand: list[int], action: int) -> str:
    """Explain a take by the best discard that could follow it."""
    keeps = _keeps(hand)
    if toads := [(how, kept) for how, kept in keeps if is_toad(kept)]:
        how, kept = min(toads, key=lambda keep: len(keep[1]))
        return f"{how}, and you have {_toad(kept)}"
    row, unseen = [card for card in _row(view) if TAKE + card != action], _unseen(view)
    for how, kept in keeps:
        if waiting := _outs(kept, row):
            return f"{how}, and {_name(waiting[0])} from the open cards would finish your toad next turn"
    how, kept = max(keeps, key=lambda keep: len(_outs(keep[1], unseen)))
    if outs := _outs(kept, unseen):
        return f"{how}, and {_odds(outs, unseen)}"
    return f"It {'leaves' if action == SKIP else 'gives'} you {_spots(hand)}"


def _keeps(hand: list[int]) -> list[tuple[str, list[int]]]:
    return [("Keep every card", hand), *((f"Then throw {_name(card)}", _without(hand, card)) for card in hand)]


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


def _odds(outs: list[int], unseen: list[int]) -> str:
    return f"{len(outs)} of the {counted(len(unseen), 'unseen card')} would finish your toad"


def _toad(hand: list[int]) -> str:
    return "Toadus Maximus" if is_maximus(hand) else "a toad: ten red and ten black"


def _spots(hand: list[int]) -> str:
    red, black = spots(hand)
    return f"{red} red and {black} black"


def _name(card: int) -> str:
    return pretty(FACES[card])
