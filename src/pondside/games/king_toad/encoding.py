"""King Toad's views as numbers."""

from functools import lru_cache
from typing import Final

from pondside.core.encoding import Encoding, Numbers
from pondside.games.king_toad.notation import COPIES, FACES, KINDS, NUMBERS
from pondside.games.king_toad.view import PHASES, KingToadView

PACK: Final = COPIES * KINDS
KIND: Final = {face: card for card, face in enumerate(FACES)}


class KingToadEncoding(Encoding):
    version = 1

    def __init__(self, players: int, tokens_to_win: int) -> None:
        super().__init__(players)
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
            out[self._drawn + KIND[view["drawn"]]] = 1
        if view["answer"] is not None:
            out[self._answer + (view["answer"] == "pass")] = 1
        out[self._draw_pile] = view["draw_pile"]
        out[self._hand : self._hand + KINDS] = _counted("".join(view["hand"]))
        out[self._play_pile : self._play_pile + KINDS] = view["play_pile"]
        out[self._stock : self._stock + KINDS] = view["stock"]
        seats, start = view["seats"], self._may_be
        for place, seat in enumerate(seats[own:] + seats[:own]):
            out[self._cards + place] = seat["cards"]
            out[self._tokens + place] = seat["tokens"]
            out[start : start + KINDS] = _counted("".join(seat["clues"]))
            start += KINDS


@lru_cache(maxsize=4096)
def _counted(faces: str) -> tuple[int, ...]:
    return tuple(map(faces.count, FACES))
