"""Toad's information state: encoding 2, and then a record of every turn.

It needs one life each. With more, a Toadus Maximus can win lives back for ever, so no record is long enough.
"""

from array import array
from collections.abc import Sequence
from typing import Any, Final

from pondside.core.encoding import Encoding, InformationState
from pondside.core.events import Facts
from pondside.core.floats import Numbers
from pondside.games.toad.notation import CARDS, PACK

TAKES: Final = ("row", "discards", "reserve", "skip")
DISCARDS: Final = PACK + 1


class ToadHistory(InformationState):
    def __init__(self, present: Encoding, turn_limit: int) -> None:
        super().__init__()
        self._present, self._turn_limit = present, turn_limit
        for part in present.parts:
            self.add(part.name, part.shape, part.meaning, part.high, part.low)
        players = present.players
        hands = (players - 1, players)  # each hand puts somebody out
        turns = (*hands, turn_limit)
        self._dealers = self.add("past_dealer", hands, "who dealt each hand")
        self._dealt = self.add("past_dealt", (players - 1, PACK), "the cards that it was dealt")
        self._rows = self.add("past_rows", (*hands, PACK), "each seat's first open cards; a shared row is first")
        self._takes = self.add("past_take", (*turns, len(TAKES)), f"by hand, seat and turn: {', '.join(TAKES)}")
        self._taken = self.add("past_taken", (*turns, PACK), "the card that was taken, where it saw that")
        self._turned = self.add("past_turned", (*turns, PACK), "the card that replaced it in the row")
        self._thrown = self.add("past_thrown", (*turns, DISCARDS), "the card that was thrown, or keep")
        self._declared = self.add("past_toad", (*turns, 1), "whether the seat declared")
        self._shown = self.add("past_shown", (*turns, PACK), "the hand that it showed then")
        self._compared = self.add("past_ends", (*hands, PACK), "the hands that were shown at the turn limit")

    def encode(self, view: Any, events: Sequence[Facts]) -> "array[float]":
        out, own, players = Numbers(self.size), view["seat"], self._present.players
        out.paste(0, self._present.encode(view).tobytes())
        hand, turn, turns_had = 0, -1, [0] * players

        def row(seat: int) -> int:
            return int(hand * players + (seat - own) % players)

        def mark(start: int, place: int, faces: Sequence[str | None]) -> None:
            for face in faces:
                if face is not None:
                    out.mark(start + place * PACK + CARDS[face])

        for facts in events:
            event: Any = facts
            kind = event.get("type")
            if kind == "hand_began":
                hand, turn, turns_had = event["hand"] - 1, -1, [0] * players
                out.mark(self._dealers + row(event["dealer"]))
            elif kind == "dealt":
                mark(self._dealt, hand, event["cards"])
            elif kind == "turned_up" and turn < 0:
                mark(self._rows, row(own if event["seat"] is None else event["seat"]), event["cards"])
            elif kind == "turned_up":
                mark(self._turned, turn, event["cards"])
            elif kind == "took" or (kind == "declined" and event["step"] == "take"):
                turn = row(event["seat"]) * self._turn_limit + turns_had[event["seat"]]
                turns_had[event["seat"]] += 1
                out.mark(self._takes + turn * len(TAKES) + TAKES.index(event.get("source", "skip")))
                mark(self._taken, turn, [event.get("card")])
            elif kind in ("discarded", "declined"):
                out.mark(self._thrown + turn * DISCARDS + (CARDS[event["card"]] if kind == "discarded" else PACK))
            elif kind == "declared":
                out.mark(self._declared + turn)
                mark(self._shown, turn, event["hand"]["cards"])
            elif kind == "stalemate":
                for shown in event["hands"]:
                    mark(self._compared, row(shown["seat"]), shown["cards"])
        return out.floats()
