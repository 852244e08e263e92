"""Toad's encoding 1."""

from collections.abc import Sequence
from typing import ClassVar, Final

from pondside.core.bits import how_many
from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers
from pondside.core.native import mypyc_attr
from pondside.games.toad.encoding.common import PHASE_PLACES, STATUS_PLACES, mark_cards, mark_known
from pondside.games.toad.notation import CARDS, PACK, SEAT_ACTIONS, SPOTS
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import spots
from pondside.games.toad.view import PHASES, STATUSES, ToadView

SPOTS_A_COLOUR: Final = sum(SPOTS) // 2


@mypyc_attr(allow_interpreted_subclasses=True)
class ToadEncoding(Encoding):
    version: ClassVar[int] = 1
    private: ClassVar[tuple[str, ...]] = ("hand", "spots")

    def __init__(self, players: int, lives: int, turn_limit: int) -> None:
        super().__init__(players, len(SEAT_ACTIONS))
        self._phase = self.add("phase", (len(PHASES),), ", ".join(PHASES))
        self._turn = self.add("turn", (players,), "who plays")
        self._dealer = self.add("dealer", (players,), "who dealt this hand")
        self._hand = self.add("hand", (PACK,), "its own cards: ace to king of H, D, C and S")
        self._spots = self.add("spots", (2,), "its red and black spots", SPOTS_A_COLOUR)
        self._top = self.add("top", (PACK,), "the top discard")
        self._discards = self.add("discards", (PACK,), "each discard's depth, from 1 at the top", PACK)
        self._reserve = self.add("reserve", (1,), "how many cards", PACK)
        self._lives = self.add("lives", (players,), "lives left", lives)
        self._status = self.add("status", (players, len(STATUSES)), ", ".join(STATUSES))
        self._turns = self.add("turns", (players,), "turns had in this hand", turn_limit)
        self._cards = self.add("cards", (players,), "each hand's size", PACK)
        self._known = self.add("known", (players, PACK), "the cards of each hand that everyone has seen")
        self._open = self.add("open", (players, PACK), "the open cards that each seat may take")

    def _write(self, view: ToadView, own: int, out: Numbers) -> None:
        players = self.players
        out[self._phase + PHASES.index(view["phase"])] = 1
        out[self._turn + (view["turn"] - own) % players] = 1
        out[self._dealer + (view["dealer"] - own) % players] = 1
        _mark(out, self._hand, view["hand"])
        out[self._spots], out[self._spots + 1] = view["red"], view["black"]
        _mark(out, self._top, view["discards"][-1:])
        for depth, face in enumerate(reversed(view["discards"]), 1):
            out[self._discards + CARDS[face]] = depth
        out[self._reserve] = view["reserve"]
        for place in range(players):
            number = (own + place) % players
            seat = view["seats"][number]
            out[self._lives + place] = seat["lives"]
            out[self._status + place * len(STATUSES) + STATUSES.index(seat["status"])] = 1
            out[self._turns + place] = seat["turns"]
            out[self._cards + place] = seat["cards"]
            _mark(out, self._known + place * PACK, seat["known"])
            _mark(out, self._open + place * PACK, view["rows"][number if view["own_rows"] else 0])

    def _write_state(self, state: ToadState, own: int, out: Numbers) -> None:
        players, discards = self.players, state.discards
        out.mark(self._phase + PHASE_PLACES[state.phase])
        out.mark(self._turn + (state.turn - own) % players)
        out.mark(self._dealer + (state.dealer - own) % players)
        mark_cards(out, self._hand, state.hands[own])
        out[self._spots], out[self._spots + 1] = spots(state.hands[own])
        if discards:
            out.mark(self._top + discards[-1])
        for below, card in enumerate(discards):
            out[self._discards + card] = len(discards) - below
        out[self._reserve] = how_many(state.reserve)
        for place in range(players):
            seat = (own + place) % players
            out[self._lives + place] = state.lives[seat]
            out.mark(self._status + place * len(STATUSES) + STATUS_PLACES[state.status[seat]])
            out[self._turns + place] = state.turns[seat]
            out[self._cards + place] = len(state.hands[seat])
            mark_known(out, self._known + place * PACK, state, seat)
            mark_cards(out, self._open + place * PACK, state.row(seat))


def _mark(out: Numbers, start: int, faces: Sequence[str | None]) -> None:
    for face in faces:
        if face is not None:
            out[start + CARDS[face]] = 1
