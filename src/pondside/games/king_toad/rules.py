"""The rules of King Toad."""

from __future__ import annotations

from typing import Final

from pondside.core import bits
from pondside.core.events import Event, Log
from pondside.core.native import i64, mypyc_attr
from pondside.core.state import NOBODY
from pondside.games.king_toad import events
from pondside.games.king_toad.notation import (
    CALL,
    DRAW,
    FACES,
    HAND_SIZE,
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
from pondside.games.king_toad.piles import count, counts, kinds_in, one, size
from pondside.games.king_toad.player import UNANSWERED
from pondside.games.king_toad.position import DEAL, DRAWING, DRAWN, OVER, QUICKEST, RACE, STARTER, TURN, Position

# Bit sets, of kinds and of actions.
ANY_NUMBER: Final = 0b01111
A_KING: Final = 0b10000
ANY_CALL: Final = ANY_NUMBER << CALL


@mypyc_attr(allow_interpreted_subclasses=True)
class KingToadState(Position):
    def clone(self) -> KingToadState:
        twin = KingToadState.__new__(KingToadState)
        self._copy_to(twin)
        return twin

    # Who may do what.

    def choices(self, seat: i64) -> i64:
        hand = self.seats[seat].hand
        if self.phase == RACE:
            return 1 << SLAP | 1 << PASS if count(hand, self.needed) else 1 << PASS
        playable = self._fitting(hand) & (1 << self.drawn if self.phase == DRAWN else kinds_in(hand))
        plays = (playable & ANY_NUMBER) << PLAY | (ANY_CALL if playable & A_KING else 0)
        if self.phase == DRAWN:
            return plays | 1 << KEEP
        return plays or (1 << DRAW if self.draw_pile or size(self.play_pile) > 1 else 1 << PASS)

    def _fitting(self, hand: i64) -> i64:
        """The kinds that could be played now from a hand of this size. Nobody goes out on a King Toad."""
        return (ANY_NUMBER if self.extra_turn else 1 << self.needed) | (A_KING if size(hand) > 1 else 0)

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase == STARTER:
            self.starter = self.turn = action - LOT
            self.phase = DEAL
        elif self.phase == DEAL:
            self._deal(action, log)
        elif self.phase == DRAWING:
            self._receive_draw(action, log)
        elif self.phase == RACE:
            self._answer(actor, action, log)
        elif self.phase == QUICKEST:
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
        if size(self.seats[self.turn].hand) < HAND_SIZE:
            return
        self.phase = TURN
        if log is not None:
            log.append(Event(events.RoundBegan(type="round_began", round=self.round, starter=self.starter)))
            for seat, player in enumerate(self.seats):
                log.append(Event(None, seat, events.Dealt(type="dealt", seat=seat, cards=faces(counts(player.hand)))))

    def _put_on_pile(self, seat: i64, card: i64) -> None:
        self.play_pile += one(card)
        self.top = card
        if self.phase == DRAWN:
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
        self.phase = TURN

    def _note_no_play(self, seat: i64) -> None:
        player = self.seats[seat]
        player.lack(self._fitting(player.hand))

    def _draw(self, seat: i64, log: Log) -> None:
        self._note_no_play(seat)
        self.phase = DRAWING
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
        self.phase = DRAWN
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
            self.phase = OVER
        else:
            self._begin_round(self._left_of(self.starter))

    # The King Toad and the race.

    def _play_king(self, seat: i64, called: i64, log: Log) -> None:
        self._put_on_pile(seat, KING)
        player = self.seats[seat]
        if self.phase == TURN and not self.extra_turn and size(player.hand) > 1:
            player.pass_up(self.needed)
        self.needed = called
        self.extra_turn = False
        self.phase = RACE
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
                player.pass_up(self.needed)
        racers = self._racers()
        if bits.how_many(racers) > 1:
            self.phase = QUICKEST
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
            self.phase = TURN
        else:
            self._land_number(winner, self.needed, log)
