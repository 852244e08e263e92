"""Top Frog's encoding 1. The parts' sizes depend on the card set."""

from typing import ClassVar, Final

from pondside.core.encoding import Encoding
from pondside.core.floats import Numbers
from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.effects import HOLD_TWO, LOOK, MAX_LOOK
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.encoding.common import choice_known, mark_any, score_known
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.view import TopFrogSeat, TopFrogView

PHASES: Final = ("pawns", "pond", "hats", "river", "pads", "refill", "keep_pad", "select", "regain", "decide", "over")
COUNTED_AS: Final = {"peek": "refill", "ask": "decide"}
"""The phases that have no place of their own in this version. The part `question` tells when a seat is asked."""
PHASE_PLACES: Final = {phase: PHASES.index(COUNTED_AS.get(phase.value, phase.value)) for phase in Phase}
MOST: Final = 255
"""Counts and scores are cut off here, as the rules don't bound them."""


@mypyc_attr(allow_interpreted_subclasses=True)
class TopFrogEncoding(Encoding):
    version: ClassVar[int] = 1
    private: ClassVar[tuple[str, ...]] = ("offered", "pad", "score", "play", "top")

    def __init__(self, config: Config) -> None:
        super().__init__(config.players, len(config.actions.acts))
        players, layout = config.players, config.layout
        self._spaces = spaces = layout.rows * layout.columns
        self._kinds = kinds = config.cards.coupon + 1
        self._hat_kinds = hats = len(config.cards.hats)
        self._action_kinds = actions = len(config.cards.actions)
        self._numbers = {name: number for number, name in enumerate(config.actions.names)}
        self._selections = config.actions.spend
        self._phase = self.add("phase", (len(PHASES),), f"{', '.join(PHASES[:3])}, ..., as in the view")
        self._round = self.add("round", (1,), "the round's number", config.round_limit)
        self._last_round = self.add("last_round", (1,), "whether a third hat has set the last round")
        self._pond = self.add("pond", (spaces, kinds), "each space's frog or coupon, in reading order")
        self._pond_gnats = self.add("pond_gnats", (spaces,), "the gnats on each space", MOST)
        self._river = self.add("river", (layout.river, kinds), "the next card to enter is first")
        self._deck = self.add("deck", (kinds,), "how many of each card are shuffled in the deck", MOST)
        self._under = self.add("under", (kinds,), "each card's first place under the deck, from 1", MOST)
        self._hats = self.add("hats", (hats,), "how many of each hat are on display", layout.hats)
        self._supply = self.add("supply", (actions,), "purple cards left", MOST)
        self._offered = self.add("offered", (len(config.cards.pads),), "the lily pads that it was dealt", 2)
        self._pad = self.add("pad", (len(config.cards.pads),), "the one that it kept")
        self._space = self.add("space", (players, spaces), "each pawn's space")
        self._gnats = self.add("gnats", (players,), "gnats held", MOST)
        self._score = self.add("score", (players,), "with the lily pad only where it is known", MOST, -MOST)
        self._spent = self.add("spent", (players,), "whether a gnat was spent in this round")
        self._hand = self.add("hand", (players, actions), "action cards in hand", MOST)
        self._discards = self.add("discards", (players, actions), "action cards discarded", MOST)
        self._play = self.add("play", (players, self._selections), "its own sealed action; all, once revealed")
        self._held = self.add("held", (players, kinds), "the frog in hand")
        self._deciding = self.add("deciding", (players, kinds), "the card that waits to be settled")
        self._stacks = self.add("stacks", (players, STACKS, kinds), "how many of each frog, lily pad first", MOST)
        self._tops = self.add("tops", (players, STACKS, kinds), "each stack's top frog")
        self._caps = self.add("caps", (players, STACKS, hats), "each stack's hat")
        self._extended = config.cards.asks or config.cards.uses(LOOK) or config.cards.uses(HOLD_TWO)
        self._question = self._answers = self._top = self._also_held = self._aim = 0
        if self._extended:
            self._question = self.add("question", (len(config.cards.effects),), "the effect that is asking")
            self._answers = self.add("answers", (len(config.actions.acts),), "its answers so far, as actions")
            self._top = self.add("top", (MAX_LOOK, kinds), "the deck's first cards, where it has looked")
            self._also_held = self.add("also_held", (players, kinds), "the second frog in hand")
            self._aim = self.add("aim", (players, spaces), "where each seat is about to catch")

    def _write(self, view: TopFrogView, own: int, out: Numbers) -> None:
        out[self._phase + PHASES.index(COUNTED_AS.get(view["phase"], view["phase"]))] = 1
        out[self._round] = view["round"]
        out[self._last_round] = view["last_round"] is not None
        for number, space in enumerate(view["pond"]):
            _mark(out, self._pond + number * self._kinds, space["card"])
            out[self._pond_gnats + number] = min(space["gnats"], MOST)
        for place, card in enumerate(view["river"]):
            out[self._river + place * self._kinds + card] = 1
        self._write_piles(view["deck"], view["supply"], view["under"], view["hats"], out)
        _count(out, self._offered, view["offered"])
        _mark(out, self._pad, view["seats"][own]["pad"])
        for place in range(self.players):
            self._write_seat(view["seats"][(own + place) % self.players], place, out)
        if self._extended:
            self._write_extended(view, own, out)

    def _write_piles(self, deck: list[int], supply: list[int], under: list[int], hats: list[int], out: Numbers) -> None:
        _put_counts(out, self._deck, deck)
        _put_counts(out, self._supply, supply)
        for place in range(len(under), 0, -1):
            out[self._under + under[place - 1]] = min(place, MOST)
        _count(out, self._hats, hats)

    def _write_extended(self, view: TopFrogView, own: int, out: Numbers) -> None:
        """The parts that only a set with such cards has."""
        if view["question"] is not None:
            _mark(out, self._question, view["pending"][0]["effect"])
            _count(out, self._answers, view["pending"][0]["answers"])
        for place, top in enumerate(view["top"]):
            _mark(out, self._top + place * self._kinds, top["card"])
        for place in range(self.players):
            seat = view["seats"][(own + place) % self.players]
            _mark(out, self._also_held + place * self._kinds, seat["also_held"])
            _mark(out, self._aim + place * self._spaces, seat["aim"])

    def _write_seat(self, seat: TopFrogSeat, place: int, out: Numbers) -> None:
        if seat["space"] >= 0:
            out[self._space + place * self._spaces + seat["space"]] = 1
        out[self._gnats + place] = min(seat["gnats"], MOST)
        out[self._score + place] = max(-MOST, min(seat["score"]["total"], MOST))
        out[self._spent + place] = seat["spent"]
        _count(out, self._hand + place * self._action_kinds, seat["hand"])
        _count(out, self._discards + place * self._action_kinds, seat["discards"])
        if seat["play"] is not None:
            out[self._play + place * self._selections + self._numbers[seat["play"]["action"]]] = 1
        _mark(out, self._held + place * self._kinds, seat["held"])
        _mark(out, self._deciding + place * self._kinds, seat["deciding"])
        for row, stack in enumerate(seat["stacks"], place * STACKS):
            _count(out, self._stacks + row * self._kinds, stack["frogs"])
            _count(out, self._tops + row * self._kinds, stack["frogs"][-1:])
            _mark(out, self._caps + row * self._hat_kinds, stack["hat"])

    def _write_state(self, state: TopFrogState, own: int, out: Numbers) -> None:
        board, me = state.board, state.players[own]
        out.mark(self._phase + PHASE_PLACES[state.phase])
        out[self._round] = state.round
        out[self._last_round] = state.last_round is not None
        for space, card in enumerate(board.pond):
            mark_any(out, self._pond + space * self._kinds, card)
        _put_counts(out, self._pond_gnats, board.gnats)
        for place, card in enumerate(board.river):
            out.mark(self._river + place * self._kinds + card)
        self._write_piles(board.deck, board.supply, board.under, board.hats, out)
        _count(out, self._offered, list(me.offered))
        mark_any(out, self._pad, me.pad)
        for place in range(self.players):
            self._write_player(state, own, place, out)
        if state.phase is Phase.ASK:
            out.mark(self._question + state.pending[0].effect.number)
            _count(out, self._answers, list(state.pending[0].answers))
        for place, card in enumerate(board.top):
            if own in board.top_seen_by[place]:
                out.mark(self._top + place * self._kinds + card)

    def _write_player(self, state: TopFrogState, own: int, place: int, out: Numbers) -> None:
        seat, kinds = (own + place) % self.players, self._kinds
        player = state.players[seat]
        mark_any(out, self._space + place * self._spaces, player.space)
        out[self._gnats + place] = min(player.gnats, MOST)
        out[self._score + place] = max(-MOST, min(score_known(state, seat, own), MOST))
        out[self._spent + place] = player.spent
        _put_counts(out, self._hand + place * self._action_kinds, player.hand)
        _put_counts(out, self._discards + place * self._action_kinds, player.discards)
        mark_any(out, self._play + place * self._selections, choice_known(state, seat, own))
        mark_any(out, self._held + place * kinds, player.held)
        mark_any(out, self._deciding + place * kinds, player.deciding)
        for stack, frogs in enumerate(player.stacks):
            row = place * STACKS + stack
            _count(out, self._stacks + row * kinds, frogs)
            mark_any(out, self._tops + row * kinds, frogs[-1] if frogs else NO_CARD)
            mark_any(out, self._caps + row * self._hat_kinds, player.hats[stack])
        if self._extended:
            mark_any(out, self._also_held + place * kinds, player.also_held)
            mark_any(out, self._aim + place * self._spaces, player.aim)


def _mark(out: Numbers, start: int, card: int | None) -> None:
    if card is not None:
        out[start + card] = 1


def _count(out: Numbers, start: int, cards: list[int]) -> None:
    for card in cards:
        copies = 0
        for other in cards:  # compiled, quicker than `cards.count`
            copies += other == card
        out[start + card] = min(copies, MOST)


def _put_counts(out: Numbers, start: int, counts: list[int]) -> None:
    for place, count in enumerate(counts):
        if count:
            out[start + place] = min(count, MOST)
