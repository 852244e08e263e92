"""Makes up the hidden cards of King Toad so that they fit a view."""

from random import Random

from pondside.games.king_toad.clues import ANY_CARD, Clues
from pondside.games.king_toad.notation import COPIES, FACES, KINDS, NO_CARD, PASS, SEAT_ACTIONS, SLAP
from pondside.games.king_toad.rules import DRAWN, QUICKEST, KingToadState
from pondside.games.king_toad.view import PHASES, SPELLINGS, KingToadView


def fill(state: KingToadState, view: KingToadView, rng: Random) -> KingToadState:
    """Turn a new state into one that gives this seat's view."""
    me = view["seat"]
    assert me is not None
    state.phase = PHASES.index(view["phase"])
    state.round, state.starter, state.turn = view["round"], view["starter"], view["turn"]
    state.needed, state.extra_turn = view["needed"] - 1, view["extra_turn"]
    state.tokens = [seat["tokens"] for seat in view["seats"]]
    state.top = NO_CARD if view["top"] is None else FACES.index(view["top"])
    state.drawn = NO_CARD if view["drawn"] is None else FACES.index(view["drawn"])
    state.play_pile, state.reshuffles = view["play_pile"][:], view["reshuffles"]
    state.hands[me] = [view["hand"].count(face) for face in FACES]
    clues = [[SPELLINGS.index(maybe) for maybe in seat["clues"]] for seat in view["seats"]]
    state.clues = Clues(clues, view["stock"][:], state.clues.kept)
    state.clues.kept[me] = view["kept"][:]
    if state.phase == QUICKEST:
        for seat in range(state.players):
            if seat != state.turn:
                state.answers[seat] = SLAP if seat in view["racers"] else PASS
    elif view["answer"] is not None:
        state.answers[me] = SEAT_ACTIONS.index(view["answer"])
    _hide_cards(state, me, view["draw_pile"], rng)
    return state


def _hide_cards(state: KingToadState, me: int, pile_size: int, rng: Random) -> None:
    """Share the unseen cards among the other hands and the draw pile.

    After a reshuffle, some unseen cards can't be in the pile. They count as kinds of their own (KINDS higher),
    which only a hand accepts.
    """
    unseen = [COPIES - state.play_pile[card] - state.hands[me][card] for card in range(KINDS)]
    room = [state.clues.stock[card] - state.clues.kept[me][card] - (card == state.drawn) for card in range(KINDS)]
    loose = [min(pair) for pair in zip(unseen, room, strict=True)]
    supply = loose + [total - free for total, free in zip(unseen, loose, strict=True)]

    state.draw_pile = [0] * KINDS
    places = [(state.draw_pile, ANY_CARD)] * pile_size
    drawn_place = None
    for seat, clues in enumerate(state.clues.hands):
        if seat != me:
            places += [(state.hands[seat], maybe | maybe << KINDS) for maybe in clues]
            if state.phase == DRAWN and seat == state.turn:
                drawn_place = len(places) - 1
                places[drawn_place] = (state.hands[seat], ANY_CARD)

    cards = _assign([accepts for _, accepts in places], supply, rng)
    for (pile, _), card in zip(places, cards, strict=True):
        pile[card % KINDS] += 1
    if drawn_place is not None:
        state.drawn = cards[drawn_place]


def _assign(accepts: list[int], supply: list[int], rng: Random) -> list[int]:
    """A random card from the supply for each place, of a kind in that place's bit set.

    The choosiest places draw first. One that finds nothing left takes a card from a place that can make do
    with another, so this succeeds whenever any assignment exists.
    """
    cards = [NO_CARD] * len(accepts)

    def choices(kinds: int) -> list[int]:
        return [count if kinds >> card & 1 else 0 for card, count in enumerate(supply)]

    def serve(place: int, asked: set[int]) -> bool:
        weights = choices(accepts[place])
        if any(weights):
            cards[place] = rng.choices(range(len(supply)), weights)[0]
            supply[cards[place]] -= 1
            return True
        for other, card in enumerate(cards):
            if other not in asked and card != NO_CARD and accepts[place] >> card & 1:
                asked.add(other)
                if serve(other, asked):
                    cards[place] = card
                    return True
        return False

    breadth = {kinds: sum(choices(kinds)) for kinds in accepts}
    for place in sorted(range(len(accepts)), key=lambda place: breadth[accepts[place]]):
        if not serve(place, {place}):
            raise ValueError("no deal fits this view")
    return cards
