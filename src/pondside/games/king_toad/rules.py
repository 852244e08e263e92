"""The rules of King Toad."""

from __future__ import annotations

from pondside.core import bits
from pondside.core.bits import EMPTY, BitSet, contains, just, more_than_one, shifted
from pondside.core.events import Event, Log
from pondside.core.native import i64, mypyc_attr
from pondside.core.state import NOBODY
from pondside.games.king_toad import events
from pondside.games.king_toad.notation import (
    ANY_NUMBER,
    CALL,
    DRAW,
    FACES,
    KEEP,
    KING,
    LOT,
    NO_CARD,
    NUMBERS,
    PASS,
    PLAY,
    SLAP,
    faces,
)
from pondside.games.king_toad.piles import counts, holds, kinds_in, one, size
from pondside.games.king_toad.player import UNANSWERED
from pondside.games.king_toad.position import Phase, Position


def plays_of(kinds: BitSet) -> BitSet:
    """The actions that play a card of one of these kinds. A King Toad may call any number."""
    calls = shifted(ANY_NUMBER, CALL) if contains(kinds, KING) else EMPTY
    return shifted(kinds & ANY_NUMBER, PLAY) | calls


@mypyc_attr(allow_interpreted_subclasses=True)
class KingToadState(Position):
    def clone(self) -> KingToadState:
        twin = KingToadState.__new__(KingToadState)
        self._copy_to(twin)
        return twin

    # Who may do what.

    def choices(self, seat: i64) -> BitSet:
        hand = self.seats[seat].hand
        if self.phase is Phase.RACE:
            return just(SLAP) | just(PASS) if holds(hand, self.needed) else just(PASS)
        if self.phase is Phase.DRAWN:  # only the drawn card may be played
            return plays_of(self._fitting(hand) & just(self.drawn)) | just(KEEP)
        if plays := plays_of(self._fitting(hand) & kinds_in(hand)):
            return plays
        return just(DRAW) if self._can_draw() else just(PASS)

    def _fitting(self, hand: i64) -> BitSet:
        """The kinds that may be played now. A King Toad can never be a hand's last card."""
        numbers = ANY_NUMBER if self.extra_turn else just(self.needed)
        return numbers | just(KING) if size(hand) > 1 else numbers

    def _can_draw(self) -> bool:
        """An empty draw pile is remade from the play pile, less its top card."""
        return size(self.draw_pile) > 0 or size(self.play_pile) > 1

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase is Phase.STARTER:
            self.starter = self.turn = action - LOT
            self.phase = Phase.DEAL
        elif self.phase is Phase.DEAL:
            self._deal(action, log)
        elif self.phase is Phase.DRAWING:
            self._receive_draw(action, log)
        elif self.phase is Phase.RACE:
            self._answer(actor, action, log)
        elif self.phase is Phase.QUICKEST:
            self._settle_race(action - LOT, log)
        elif action < CALL:
            self._play_number(actor, action - PLAY, log)
        elif action < DRAW:
            self._play_king(actor, action - CALL, log)
        elif action == DRAW:
            self._draw(actor, log)
        else:
            self._play_nothing(actor, action, log)

    # A round.

    def _left_of(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.players else seat + 1

    def _take_from_pile(self, card: i64) -> None:
        self.draw_pile -= one(card)
        self.seats[self.turn].gain(card)

    def _deal(self, card: i64, log: Log) -> None:
        self._take_from_pile(card)
        self.turn = self._left_of(self.turn)
        if size(self.seats[self.turn].hand) < self.hand_size:
            return
        self.phase = Phase.TURN
        if log is not None:
            log.append(Event(events.RoundBegan(type="round_began", round=self.round, starter=self.starter)))
            for seat, player in enumerate(self.seats):
                log.append(Event(None, seat, events.Dealt(type="dealt", seat=seat, cards=faces(counts(player.hand)))))

    def _put_on_pile(self, seat: i64, card: i64) -> None:
        self.play_pile += one(card)
        self.top = card
        if self.phase is Phase.DRAWN:
            self.seats[seat].play_drawn(card)
            self.stock -= one(card)
            self.drawn = NO_CARD
        else:
            self.seats[seat].play(card)

    def _play_number(self, seat: i64, card: i64, log: Log) -> None:
        if log is not None:
            log.append(Event(events.Played(type="played", seat=seat, number=card + 1)))
        self._land_number(seat, card, log)

    def _land_number(self, seat: i64, card: i64, log: Log) -> None:
        self._put_on_pile(seat, card)
        self.needed = (card + 1) % NUMBERS
        self._pass_turn(seat)
        if not self.seats[seat].hand:
            self._win_round(seat, log)

    def _pass_turn(self, seat: i64) -> None:
        self.turn = self._left_of(seat)
        self.extra_turn = False
        self.phase = Phase.TURN

    def _note_no_play(self, seat: i64) -> None:
        player = self.seats[seat]
        player.lack(self._fitting(player.hand))

    def _draw(self, seat: i64, log: Log) -> None:
        self._note_no_play(seat)
        self.phase = Phase.DRAWING
        if self.draw_pile:
            return
        self.stock = self.draw_pile = self.play_pile - one(self.top)
        self.play_pile = one(self.top)
        self.reshuffles += 1
        for player in self.seats:
            player.kept = 0
        if log is not None:
            log.append(Event(events.Reshuffled(type="reshuffled", cards=size(self.draw_pile))))

    def _receive_draw(self, card: i64, log: Log) -> None:
        self._take_from_pile(card)
        self.drawn = card
        self.phase = Phase.DRAWN
        if log is not None:
            seat = self.turn
            secret = events.Drew(type="drew", seat=seat, card=FACES[card])
            log.append(Event(events.Drew(type="drew", seat=seat, card=None), seat, secret))

    def _play_nothing(self, seat: i64, action: i64, log: Log) -> None:
        if action == KEEP:
            player = self.seats[seat]
            player.keep_drawn(self.drawn, self._fitting(player.hand))
            self.drawn = NO_CARD
        else:
            self._note_no_play(seat)
        if log is not None:
            log.append(Event(events.TurnEnded(type="kept" if action == KEEP else "passed", seat=seat)))
        self._pass_turn(seat)

    def _win_round(self, seat: i64, log: Log) -> None:
        self.seats[seat].tokens += 1
        tokens = self.seats[seat].tokens
        over = tokens == self.tokens_to_win
        if log is not None:
            log.append(Event(events.RoundWon(type="round_won", seat=seat, tokens=tokens, game_over=over)))
        if over:
            self.turn = seat
            self.phase = Phase.OVER
        else:
            self._begin_round(self._left_of(self.starter))

    # The King Toad and the race.

    def _play_king(self, seat: i64, called: i64, log: Log) -> None:
        self._put_on_pile(seat, KING)
        if self.phase is Phase.TURN and not self.extra_turn:
            self.seats[seat].prefer_king(self.needed)
        self.needed = called
        self.extra_turn = False
        self.phase = Phase.RACE
        if log is not None:
            log.append(Event(events.Called(type="called", seat=seat, number=called + 1)))

    def _answer(self, seat: i64, action: i64, log: Log) -> None:
        self.seats[seat].answer = action
        if log is not None:
            log.append(Event(None, seat, events.Answered(type="answered", seat=seat, slapped=action == SLAP)))
        if self.first_due() != NOBODY:
            return
        for player in self.seats:
            if player.answer == SLAP:
                player.show(self.needed)
            elif player.answer == PASS:
                player.sit_out(self.needed)
        racers = self._racers()
        if more_than_one(racers):
            self.phase = Phase.QUICKEST
        else:
            self._settle_race(bits.lowest(racers) if racers else None, log)

    def _settle_race(self, winner: int | None, log: Log) -> None:
        if log is not None:
            king, number, racers = self.turn, self.needed + 1, self.racers()
            log.append(Event(events.Raced(type="raced", king=king, number=number, racers=racers, winner=winner)))
        for player in self.seats:
            player.answer = UNANSWERED
        if winner is None:
            self.extra_turn = True
            self.phase = Phase.TURN
        else:
            self._land_number(winner, self.needed, log)
