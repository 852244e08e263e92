"""King Toad's encoding 2."""

from typing import ClassVar

from pondside.core.floats import Numbers
from pondside.core.game import Game
from pondside.core.native import i64, mypyc_attr
from pondside.core.scaled import Scale, ScaledEncoding
from pondside.games.king_toad.bot.hunches import watched
from pondside.games.king_toad.encoding.common import PHASE_PLACES, may_be, must_be
from pondside.games.king_toad.notation import COPIES, KINDS, NO_CARD, NUMBERS, PASS, SLAP
from pondside.games.king_toad.piles import count, size
from pondside.games.king_toad.player import UNANSWERED
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.view import PHASES


@mypyc_attr(allow_interpreted_subclasses=True)
class KingToadEncoding2(ScaledEncoding):
    private: ClassVar[tuple[str, ...]] = ("hand", "drawn", "kept", "answer")

    def __init__(self, game: Game) -> None:
        super().__init__(game, game.num_actions)
        players, hands = game.players, (game.players, KINDS)
        self._phase = self.add("phase", (len(PHASES),), ", ".join(PHASES))
        self._turn = self.add("turn", (players,), "who plays, or is King")
        self._starter = self.add("starter", (players,), "who began this round")
        self._needed = self.add("needed", (NUMBERS,), "the needed or called number")
        self._extra_turn = self.add("extra_turn", (1,), "whether any number fits")
        self._hand = self.count("hand", (KINDS,), "how many of 1, 2, 3, 4 and K", 1)
        self._drawn = self.add("drawn", (KINDS,), "the card just drawn")
        self._kept = self.count("kept", (KINDS,), "what it has drawn and kept since the last shuffle", 1)
        self._answer = self.add("answer", (2,), "its own sealed slap or pass")
        self._racers = self.add("racers", (players,), "who slapped, once all have answered")
        self._top = self.add("top", (KINDS,), "the play pile's top card")
        self._play_pile = self.share("play_pile", (KINDS,), "how many of each kind", COPIES)
        self._draw_pile = self.count("draw_pile", (1,), "how many cards", 10)
        self._stock = self.share("stock", (KINDS,), "the most that the draw pile can hold", COPIES)
        self._cards = self.count("cards", (players,), "each hand's size", 3)
        self._needs = self.count("needs", (players,), "the Toad-kens that each seat still needs", 2)
        self._may_be = self.count("may_be", hands, "how many cards of each hand may be of each kind", 2)
        self._must_be = self.count("must_be", hands, "how many are certain to be", 1)
        self._hunches = self.count("hunches", hands, "may_be, if the seat has never passed up a play or a race", 2)
        self._likely = self.count("likely", hands, "must_be, on the same assumption", 1)
        self._surprises = self.count("surprises", (players,), "how often that assumption has proved wrong", 2)
        self._round = self.count("round", (1,), "the round's number", 3)

    def _write_state(self, state: KingToadState, own: int, out: Numbers) -> None:
        players, me = self.players, state.seats[own]
        out.mark(self._phase + PHASE_PLACES[state.phase])
        out.mark(self._turn + (state.turn - own) % players)
        out.mark(self._starter + (state.starter - own) % players)
        out.mark(self._needed + state.needed)
        out[self._extra_turn] = state.extra_turn
        _put_pile(out, self._hand, 0, me.hand)
        if state.phase is Phase.DRAWN and state.turn == own:
            out.mark(self._drawn + state.drawn)
        _put_pile(out, self._kept, 0, me.kept)
        if me.answer != UNANSWERED:
            out.mark(self._answer + (me.answer == PASS))
        if state.top != NO_CARD:
            out.mark(self._top + state.top)
        _put_pile(out, self._play_pile, 0, state.play_pile)
        self._draw_pile.put(out, 0, size(state.draw_pile))
        _put_pile(out, self._stock, 0, state.stock)
        self._round.put(out, 0, state.round)
        for place in range(players):
            player = watched(state.seats[(own + place) % players])
            if state.phase is Phase.QUICKEST and player.answer == SLAP:
                out.mark(self._racers + place)
            self._cards.put(out, place, size(player.hand))
            self._needs.put(out, place, state.tokens_to_win - player.tokens)
            _put_pile(out, self._may_be, place, may_be(player.clues))
            _put_pile(out, self._must_be, place, must_be(player.clues))
            _put_pile(out, self._hunches, place, may_be(player.hunches))
            _put_pile(out, self._likely, place, must_be(player.hunches))
            self._surprises.put(out, place, player.surprises)


def _put_pile(out: Numbers, scale: Scale, row: i64, pile: i64) -> None:
    for card in range(i64(KINDS)):
        scale.put(out, row * KINDS + card, count(pile, card))
