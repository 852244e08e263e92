"""The rules of Toad, in both tellings."""

from __future__ import annotations

from typing import Literal

from pondside.core.bits import EMPTY, BitSet, just, without
from pondside.core.events import Event, Log
from pondside.core.native import i64, mypyc_attr
from pondside.games.toad import events
from pondside.games.toad.notation import (
    DISCARD,
    DRAW,
    END,
    FACES,
    KEEP,
    LOT,
    MAXIMUS,
    NO_CARD,
    SKIP,
    TAKE,
    TOAD,
    card_set,
    choice,
    faces,
)
from pondside.games.toad.position import KNOWN, Phase, Position, Status
from pondside.games.toad.spots import distance, is_maximus, is_toad, spots
from pondside.games.toad.turns import Turn


@mypyc_attr(allow_interpreted_subclasses=True)
class ToadState(Position):
    def clone(self) -> ToadState:
        twin = ToadState.__new__(ToadState)
        self._copy_to(twin)
        return twin

    # Who may do what.

    def choices(self) -> BitSet:
        seat = self.turn
        if self.phase is Phase.TAKING:
            return self._offered(seat) | (choice(DRAW) if self._can_draw() else EMPTY) | choice(SKIP)
        if self.phase is Phase.DISCARDING:
            return card_set(self.hands[seat]) | choice(KEEP)
        return choice(TOAD) | (choice(MAXIMUS) if self._can_regain_life(seat) else EMPTY) | choice(END)

    def _offered(self, seat: i64) -> BitSet:
        """The cards that a seat may take: its open cards, and the top of the discard pile."""
        return card_set(self.row(seat)) | (just(self.discards[-1]) if self.discards else EMPTY)

    def _can_draw(self) -> bool:
        """An empty reserve is remade from the discard pile."""
        return self.reserve != EMPTY or len(self.discards) > 0

    def _can_regain_life(self, seat: i64) -> bool:
        """Toadus Maximus takes a life back, but never above the starting number."""
        return is_maximus(self.hands[seat]) and self.lives[seat] < self.telling.lives

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase is Phase.TAKING:
            self._take(actor, action, log)
        elif self.phase is Phase.DISCARDING:
            self._discard(actor, action, log)
        elif self.phase is Phase.DECLARING:
            if action != END:
                self._declare(actor, action == MAXIMUS, log)
            self._end_turn(actor, log)
        elif self.phase is Phase.DEALER:
            self.dealer = action - LOT
            self.turn = self._next_in_hand(self.dealer)
            self.phase = Phase.DEAL
        else:
            self.reserve = without(self.reserve, action)
            if self.phase is Phase.DEAL:
                self._deal(action, log)
            elif self.phase is Phase.DRAWING:
                self._receive_draw(action, log)
            else:
                self._replace(action, log)

    # The deal.

    def _deal(self, card: i64, log: Log) -> None:
        if len(self.hands[self.turn]) < self.telling.hand_size:
            self.hands[self.turn].append(card)
        else:
            self.row(self.turn).append(card)
            self.last_shuffled[card] = KNOWN
        self.turn = self._next_in_hand(self.turn)
        if len(self.hands[self.turn]) < self.telling.hand_size or len(self.row(self.turn)) < self.telling.row_size:
            return
        self.turn = self._next_in_hand(self.dealer)
        self.phase = Phase.TAKING
        if log is not None:
            self._log_deal(log)

    def _log_deal(self, log: list[Event]) -> None:
        began = events.HandBegan(type="hand_began", hand=self.hand_number, dealer=self.dealer, first=self.turn)
        log.append(Event(began))
        for seat in self._in_hand():
            log.append(Event(None, seat, events.HandDealt(type="dealt", seat=seat, cards=faces(self.hands[seat]))))
        for seat in self._in_hand() if self.telling.own_rows else [self.turn]:
            if self.row(seat):
                log.append(self._turned_up(seat, self.row(seat)))

    def _turned_up(self, seat: i64, cards: list[int]) -> Event:
        owner = seat if self.telling.own_rows else None
        return Event(events.TurnedUp(type="turned_up", seat=owner, cards=faces(cards)))

    # A turn: take, discard, declare.

    def _take(self, seat: i64, action: i64, log: Log) -> None:
        self.phase = Phase.DISCARDING
        self.last_turns[seat] = Turn(self._offered(seat), action, NO_CARD)
        if action == SKIP:
            if log is not None:
                log.append(Event(events.Declined(type="declined", seat=seat, step="take")))
            return
        if action == DRAW:
            self._refill_reserve(log)
            self.phase = Phase.DRAWING
            return
        card, row = action - TAKE, self.row(seat)
        source: Literal["row", "discards"] = "row" if card in row else "discards"
        self.hands[seat].append(card)
        if log is not None:
            log.append(Event(events.Took(type="took", seat=seat, source=source, card=FACES[card])))
        if source == "discards":
            self.discards.pop()
            return
        self._refill_reserve(log)
        if self.reserve:
            row[row.index(card)] = NO_CARD
            self.phase = Phase.REPLACING
        else:
            row.remove(card)

    def _refill_reserve(self, log: Log) -> None:
        if self.reserve or not self.discards:
            return
        self.reshuffles += 1
        for card in self.discards:
            self.last_shuffled[card] = self.reshuffles
        if log is not None:
            log.append(Event(events.ReserveRefilled(type="reshuffled", cards=len(self.discards))))
        self.reserve, self.discards = card_set(self.discards), []

    def _receive_draw(self, card: i64, log: Log) -> None:
        seat = self.turn
        face_up = self.status[seat] is Status.FACE_UP
        self.hands[seat].append(card)
        if face_up:
            self.last_shuffled[card] = KNOWN
        self.phase = Phase.DISCARDING
        if log is not None:
            secret = events.Took(type="took", seat=seat, source="reserve", card=FACES[card])
            hidden = events.Took(type="took", seat=seat, source="reserve", card=None)
            log.append(Event(secret) if face_up else Event(hidden, seat, secret))

    def _replace(self, card: i64, log: Log) -> None:
        row = self.row(self.turn)
        row[row.index(NO_CARD)] = card
        self.last_shuffled[card] = KNOWN
        self.phase = Phase.DISCARDING
        if log is not None:
            log.append(self._turned_up(self.turn, [card]))

    def _discard(self, seat: i64, action: i64, log: Log) -> None:
        self.phase = Phase.DECLARING
        if action == KEEP:
            if log is not None:
                log.append(Event(events.Declined(type="declined", seat=seat, step="discard")))
            return
        card = action - DISCARD
        if (turn := self.last_turns[seat]) is not None:
            self.last_turns[seat] = Turn(turn.offered, turn.take, card)
        self.hands[seat].remove(card)
        self.discards.append(card)
        self.last_shuffled[card] = KNOWN
        if log is not None:
            log.append(Event(events.Discarded(type="discarded", seat=seat, card=FACES[card])))

    def _declare(self, seat: i64, takes_life: bool, log: Log) -> None:
        hand = self.hands[seat]
        for card in hand:
            self.last_shuffled[card] = KNOWN
        true = is_toad(hand)
        if log is not None:
            verdict: Literal["false", "toad", "maximus"] = (
                "maximus" if is_maximus(hand) else "toad" if true else "false"
            )
            log.append(Event(events.Declared(type="declared", hand=self._shown(seat), verdict=verdict)))
        self.status[seat] = Status.DECLARED if true else Status.FACE_UP
        if not true:
            return
        self.toads[seat] += 1
        if takes_life:
            self.lives[seat] += 1
            if log is not None:
                log.append(Event(events.LivesChanged(type="life_regained", seat=seat, lives=self.lives[seat])))
        left_in = self._in_hand()
        if self.telling.each_toad_costs or len(left_in) == 1:
            for other in left_in:
                self._lose_life(other, log)

    def _shown(self, seat: i64) -> events.ShownHand:
        red, black = spots(self.hands[seat])
        return events.ShownHand(seat=seat, cards=faces(self.hands[seat]), red=red, black=black)

    # Lives and endings.

    def _lose_life(self, seat: i64, log: Log) -> None:
        self.lives[seat] -= 1
        if not self.lives[seat]:
            self.status[seat] = Status.OUT
        if log is not None:
            log.append(Event(events.LivesChanged(type="life_lost", seat=seat, lives=self.lives[seat])))

    def _end_turn(self, seat: i64, log: Log) -> None:
        self.turns[seat] += 1
        if self.still_in() < 2:
            self._end_hand(log)
            return
        self.turn = self._next_in_hand(seat)
        self.phase = Phase.TAKING
        if self.turns[self.turn] >= self.telling.turn_limit:
            self._stalemate(log)

    def _stalemate(self, log: Log) -> None:
        left_in = self._in_hand()
        loser = max(left_in, key=lambda seat: distance(self.hands[seat]))  # a tie goes to the earliest
        if log is not None:
            hands = [self._shown(seat) for seat in left_in]
            log.append(Event(events.Stalemate(type="stalemate", hands=hands, loser=loser)))
        self._lose_life(loser, log)
        self._end_hand(log)

    def _end_hand(self, log: Log) -> None:
        alive = [seat for seat, lives in enumerate(self.lives) if lives]
        if len(alive) > 1:
            self._begin_hand(next((seat for seat in alive if seat > self.dealer), alive[0]))
            return
        self.turn = alive[0]
        self.phase = Phase.OVER
        if log is not None:
            log.append(Event(events.LastAlive(type="game_won", seat=self.turn)))
