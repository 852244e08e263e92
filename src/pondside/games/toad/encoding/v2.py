"""Toad's encoding 2."""

from typing import ClassVar, Final

from pondside.core.bits import how_many
from pondside.core.floats import Numbers
from pondside.core.game import Game
from pondside.core.native import mypyc_attr
from pondside.core.scaled import ScaledEncoding
from pondside.games.toad.encoding.common import PHASE_PLACES, STATUS_PLACES, mark_cards, mark_known
from pondside.games.toad.notation import DISCARD, NO_CARD, PACK, TAKE
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import TARGET, distance, spots
from pondside.games.toad.view import PHASES, STATUSES

TAKES: Final = DISCARD - TAKE
TOTALS: Final = 2 * TARGET + 2
"""Each number of spots up to twice the target has a place, and one more place stands for any higher number."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ToadEncoding2(ScaledEncoding):
    private: ClassVar[tuple[str, ...]] = ("hand", "spots", "distance")

    def __init__(self, game: Game) -> None:
        super().__init__(game, game.num_actions)
        players = game.players
        self._phase = self.add("phase", (len(PHASES),), ", ".join(PHASES))
        self._turn = self.add("turn", (players,), "who plays")
        self._dealer = self.add("dealer", (players,), "who dealt this hand")
        self._hand = self.add("hand", (PACK,), "its own cards: ace to king of H, D, C and S")
        self._spots = self.add("spots", (2, TOTALS), f"its red and black spots: 0 to {TOTALS - 2}, or more")
        self._distance = self.count("distance", (1,), "how many spots it is from a toad", 4)
        self._top = self.add("top", (PACK,), "the top discard")
        self._discards = self.count("discards", (PACK,), "each discard's depth, from 1 at the top", 2)
        self._reserve = self.share("reserve", (1,), "how many cards", PACK)
        self._in_reserve = self.add("in_reserve", (PACK,), "the cards that may be there, as far as everyone can tell")
        self._lives = self.count("lives", (players,), "lives left", 2)
        self._status = self.add("status", (players, len(STATUSES)), ", ".join(STATUSES))
        self._turns_left = self.count("turns_left", (players,), "turns until the limit of this hand", 5)
        self._cards = self.count("cards", (players,), "each hand's size", 4)
        self._known = self.add("known", (players, PACK), "the cards of each hand that everyone has seen")
        self._open = self.add("open", (players, PACK), "the open cards that each seat may take")
        self._offered = self.add("offered", (players, PACK), "on its latest turn, the cards that each seat could take")
        self._took = self.add("took", (players, TAKES), "what it took then: a card, draw or skip")
        self._threw = self.add("threw", (players, PACK), "what it threw then")

    def _write_state(self, state: ToadState, own: int, out: Numbers) -> None:
        players, hand, discards = self.players, state.hands[own], state.discards
        out.mark(self._phase + PHASE_PLACES[state.phase])
        out.mark(self._turn + (state.turn - own) % players)
        out.mark(self._dealer + (state.dealer - own) % players)
        mark_cards(out, self._hand, hand)
        red, black = spots(hand)
        out.mark(self._spots + min(red, TOTALS - 1))
        out.mark(self._spots + TOTALS + min(black, TOTALS - 1))
        self._distance.put(out, 0, distance(hand))
        if discards:
            out.mark(self._top + discards[-1])
        for below, card in enumerate(discards):
            self._discards.put(out, card, len(discards) - below)
        self._reserve.put(out, 0, how_many(state.reserve))
        if state.reserve:
            for card, shuffle in enumerate(state.last_shuffled):
                if shuffle == state.reshuffles:
                    out.mark(self._in_reserve + card)
        for place in range(players):
            self._write_seat(state, (own + place) % players, place, out)

    def _write_seat(self, state: ToadState, seat: int, place: int, out: Numbers) -> None:
        self._lives.put(out, place, state.lives[seat])
        out.mark(self._status + place * len(STATUSES) + STATUS_PLACES[state.status[seat]])
        self._turns_left.put(out, place, state.telling.turn_limit - state.turns[seat])
        self._cards.put(out, place, len(state.hands[seat]))
        mark_known(out, self._known + place * PACK, state, seat)
        mark_cards(out, self._open + place * PACK, state.row(seat))
        turn = state.last_turns[seat]
        if turn is not None:
            out.mark_all(self._offered + place * PACK, turn.offered)
            out.mark(self._took + place * TAKES + turn.take - TAKE)
            if turn.threw != NO_CARD:
                out.mark(self._threw + place * PACK + turn.threw)
