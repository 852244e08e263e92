"""King Toad's encoding 1."""

from typing import ClassVar, Final

from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers
from pondside.core.native import i64, mypyc_attr
from pondside.games.king_toad.encoding.common import ONE_OF_KINDS, PACK, PHASE_PLACES, may_be
from pondside.games.king_toad.notation import COPIES, FACES, KINDS, NUMBERS, PASS, SEAT_ACTIONS
from pondside.games.king_toad.piles import count, size
from pondside.games.king_toad.player import UNANSWERED
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.view import PHASES, SPELLINGS, KingToadView

ONE_OF_EACH_KIND: Final[dict[str, int]] = dict(zip(SPELLINGS, ONE_OF_KINDS, strict=True))
"""For a spelling such as "24K", the pile that has one card of each kind in it."""


@mypyc_attr(allow_interpreted_subclasses=True)
class KingToadEncoding(Encoding):
    version: ClassVar[int] = 1
    private: ClassVar[tuple[str, ...]] = ("hand", "drawn", "answer")

    def __init__(self, players: int, tokens_to_win: int) -> None:
        super().__init__(players, len(SEAT_ACTIONS))
        self._phase = self.add("phase", (len(PHASES),), ", ".join(PHASES))
        self._turn = self.add("turn", (players,), "who plays, or is King")
        self._starter = self.add("starter", (players,), "who began this round")
        self._needed = self.add("needed", (NUMBERS,), "the needed or called number")
        self._extra_turn = self.add("extra_turn", (1,), "whether any number fits")
        self._hand = self.add("hand", (KINDS,), "how many of 1, 2, 3, 4 and K", COPIES)
        self._drawn = self.add("drawn", (KINDS,), "the card just drawn")
        self._answer = self.add("answer", (2,), "its own sealed slap or pass")
        self._play_pile = self.add("play_pile", (KINDS,), "how many of each kind", COPIES)
        self._draw_pile = self.add("draw_pile", (1,), "how many cards", PACK)
        self._stock = self.add("stock", (KINDS,), "the most that the draw pile can hold", COPIES)
        self._cards = self.add("cards", (players,), "each hand's size", PACK)
        self._tokens = self.add("tokens", (players,), "Toad-kens", tokens_to_win)
        self._may_be = self.add("may_be", (players, KINDS), "how many cards of each hand may be of each kind", PACK)

    def _write(self, view: KingToadView, own: int, out: Numbers) -> None:
        players = self.players
        out[self._phase + PHASES.index(view["phase"])] = 1
        out[self._turn + (view["turn"] - own) % players] = 1
        out[self._starter + (view["starter"] - own) % players] = 1
        out[self._needed + view["needed"] - 1] = 1
        out[self._extra_turn] = view["extra_turn"]
        if view["drawn"] is not None:
            out[self._drawn + FACES.index(view["drawn"])] = 1
        if view["answer"] is not None:
            out[self._answer + (view["answer"] == "pass")] = 1
        out[self._draw_pile] = view["draw_pile"]
        _count(out, self._hand, view["hand"])
        play_pile, stock = view["play_pile"], view["stock"]
        for card in range(KINDS):
            out[self._play_pile + card] = play_pile[card]
            out[self._stock + card] = stock[card]
        for number, seat in enumerate(view["seats"]):
            place = (number - own) % players
            out[self._cards + place] = seat["cards"]
            out[self._tokens + place] = seat["tokens"]
            _count(out, self._may_be + place * KINDS, seat["clues"])

    def _write_state(self, state: KingToadState, own: int, out: Numbers) -> None:
        players, me = self.players, state.seats[own]
        out.mark(self._phase + PHASE_PLACES[state.phase])
        out.mark(self._turn + (state.turn - own) % players)
        out.mark(self._starter + (state.starter - own) % players)
        out.mark(self._needed + state.needed)
        out[self._extra_turn] = state.extra_turn
        if state.phase is Phase.DRAWN and state.turn == own:
            out.mark(self._drawn + state.drawn)
        if me.answer != UNANSWERED:
            out.mark(self._answer + (me.answer == PASS))
        out[self._draw_pile] = size(state.draw_pile)
        _put_pile(out, self._hand, me.hand)
        _put_pile(out, self._play_pile, state.play_pile)
        _put_pile(out, self._stock, state.stock)
        for place in range(players):
            player = state.seats[(own + place) % players]
            out[self._cards + place] = size(player.hand)
            out[self._tokens + place] = player.tokens
            _put_pile(out, self._may_be + place * KINDS, may_be(player.clues))


def _count(out: Numbers, start: int, spellings: list[str]) -> None:
    """For each kind, how many of these cards may be of it."""
    pile: i64 = 0
    for spelling in spellings:
        pile += ONE_OF_EACH_KIND[spelling]
    _put_pile(out, start, pile)


def _put_pile(out: Numbers, start: i64, pile: i64) -> None:
    for card in range(KINDS):
        out[start + card] = count(pile, card)
