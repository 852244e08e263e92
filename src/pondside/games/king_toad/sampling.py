"""Makes up the hidden cards of King Toad so that they fit a view."""

from random import Random
from typing import Final

from pondside.core.bits import BitSet, contains
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.games.king_toad import clues
from pondside.games.king_toad.bot.hunches import watched
from pondside.games.king_toad.notation import ANY_CARD, FACES, KINDS, NO_CARD, PASS, SEAT_ACTIONS, SLAP
from pondside.games.king_toad.piles import card_at, count, one, only, pile_of, size
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.view import SPELLINGS, KingToadView

SETS: Final = {spelling: kinds for kinds, spelling in enumerate(SPELLINGS)}
DRAW_PILE: Final = -1


def fill(state: KingToadState, view: KingToadView, rng: Random) -> KingToadState:
    """Turn a new state into one that gives this seat's view."""
    me = lay_out(state, view)
    dealer = Dealer(state, me, [player.clues for player in state.seats], view["draw_pile"])
    if not dealer.deal(state, Dice(rng.getrandbits(32))):
        raise ValueError("no deal fits this view")
    return state


def lay_out(state: KingToadState, view: KingToadView) -> int:
    """Put all that a seat knows into a new state, and give the seat. The other hands are left empty."""
    me = view["seat"]
    assert me is not None
    state.phase = Phase(view["phase"])
    state.round, state.starter, state.turn = view["round"], view["starter"], view["turn"]
    state.needed, state.extra_turn = view["needed"] - 1, view["extra_turn"]
    state.top = NO_CARD if view["top"] is None else FACES.index(view["top"])
    state.drawn = NO_CARD if view["drawn"] is None else FACES.index(view["drawn"])
    state.play_pile, state.stock = pile_of(view["play_pile"]), pile_of(view["stock"])
    state.reshuffles = view["reshuffles"]
    for seat, seen in enumerate(view["seats"]):
        player = watched(state.seats[seat])
        player.tokens, player.surprises = seen["tokens"], seen.get("surprises", 0)
        player.clues, player.hunches = _read(seen["clues"]), _read(seen.get("hunches", seen["clues"]))
        if state.phase is Phase.QUICKEST and seat != state.turn:
            player.answer = SLAP if seat in view["racers"] else PASS
    own = state.seats[me]
    own.hand, own.kept = pile_of([view["hand"].count(face) for face in FACES]), pile_of(view["kept"])
    if view["answer"] is not None:
        own.answer = SEAT_ACTIONS.index(view["answer"])
    return me


def _read(spellings: list[str]) -> int:
    hand = 0
    for spelling in spellings:
        hand = clues.gained(hand, SETS[spelling])
    return hand


class _Place:
    """Room for one unseen card. After a reshuffle some cards are tied: they can't have come from the draw pile."""

    def __init__(self, seat: i64, kinds: BitSet, takes_tied: bool) -> None:
        self.seat = seat
        self.kinds = kinds
        self.takes_tied = takes_tied
        self.card: i64 = NO_CARD
        self.tied = False

    def accepts(self, card: i64, tied: bool) -> bool:
        return contains(self.kinds, card) and (self.takes_tied or not tied)


class Dealer:
    """Shares the cards that one seat hasn't seen among the other hands and the draw pile, as often as asked."""

    def __init__(self, known: KingToadState, me: int, hands: list[int], pile_size: int) -> None:
        """`known` is from `lay_out`, and `hands` are the clues to go by."""
        own = known.seats[me]
        self._unseen: i64 = known.pack - known.play_pile - own.hand
        room = known.stock - own.kept - (0 if known.drawn == NO_CARD else one(known.drawn))
        self._all_loose = pile_of([min(count(self._unseen, card), count(room, card)) for card in range(KINDS)])
        self._loose: i64 = 0
        self._tied: i64 = 0
        self._drawn: _Place | None = None
        self._places: list[_Place] = []
        for seat, hand in enumerate(hands):
            if seat != me:
                self._places += [_Place(seat, kinds, True) for kinds in clues.each(hand)]
                if known.phase is Phase.DRAWN and seat == known.turn:
                    self._drawn = self._places[-1]
                    self._drawn.takes_tied = False
        if self._all_loose != self._unseen:  # otherwise the pile is simply what is left over
            self._places += [_Place(DRAW_PILE, ANY_CARD, False) for _ in range(pile_size)]
        self._places.sort(key=self._breadth)

    def _breadth(self, place: _Place) -> int:
        return size(only(self._unseen if place.takes_tied else self._all_loose, place.kinds))

    def deal(self, state: KingToadState, dice: Dice) -> bool:
        """Fill the state's empty hands, beginning with the card that has the fewest options. False if no deal fits."""
        self._loose, self._tied = self._all_loose, self._unseen - self._all_loose
        for place in self._places:
            place.card = NO_CARD
        for place in self._places:
            if not (self._draw(place, dice) or self._borrow(place, [place], dice)):
                return False
        state.draw_pile = self._unseen
        for place in self._places:
            if place.seat != DRAW_PILE:
                state.seats[place.seat].hand += one(place.card)
                state.draw_pile -= one(place.card)
        if self._drawn is not None:
            state.drawn = self._drawn.card
        return True

    def _draw(self, place: _Place, dice: Dice) -> bool:
        loose = only(self._loose, place.kinds)
        tied = only(self._tied, place.kinds) if self._tied and place.takes_tied else 0
        if not loose + tied:
            return False
        ticket = dice.below(size(loose + tied))
        place.tied = ticket >= size(loose)
        if place.tied:
            place.card = card_at(tied, ticket - size(loose))
            self._tied -= one(place.card)
        else:
            place.card = card_at(loose, ticket)
            self._loose -= one(place.card)
        return True

    def _borrow(self, place: _Place, asked: list[_Place], dice: Dice) -> bool:
        """Take a card from a place that could hold another one instead. This finds a deal whenever one exists."""
        for other in self._places:
            card, tied = other.card, other.tied
            if card != NO_CARD and place.accepts(card, tied) and other not in asked:
                asked.append(other)
                if self._draw(other, dice) or self._borrow(other, asked, dice):
                    place.card, place.tied = card, tied
                    return True
        return False
