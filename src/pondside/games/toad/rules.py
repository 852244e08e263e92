"""The rules of Toad, in both tellings."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.core.events import Event, Log
from pondside.core.game import Game
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, State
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
    PACK,
    SKIP,
    TAKE,
    TOAD,
    card_set,
    faces,
)
from pondside.games.toad.spots import distance, is_maximus, is_toad, spots
from pondside.games.toad.turns import Turn

# The phases. Chance acts in the first four.
DEALER: Final = 0
DEAL: Final = 1
DRAWING: Final = 2
REPLACING: Final = 3
TAKING: Final = 4
DISCARDING: Final = 5
DECLARING: Final = 6
OVER: Final = 7

# Where a player stands. The first two are still in the hand.
PLAYING: Final = 0
FACE_UP: Final = 1
DECLARED: Final = 2
OUT: Final = 3

HAND_SIZE: Final = 2
ROW_SIZE: Final = 4
KNOWN: Final = -1


class Telling(NamedTuple):
    own_rows: bool
    each_toad_costs: bool
    lives: int
    turn_limit: int


@mypyc_attr(allow_interpreted_subclasses=True)
class ToadState(State):
    def __init__(self, game: Game, telling: Telling) -> None:
        super().__init__(game)
        self.players: i64 = game.players
        self.telling = telling
        self.lives = [telling.lives] * game.players
        self.toads = [0] * game.players
        self.hand_number: i64 = 0
        self._begin_hand(0)
        self.phase: i64 = DEALER

    def _begin_hand(self, dealer: i64) -> None:
        self.phase = DEAL
        self.hand_number += 1
        self.status: list[int] = [PLAYING if lives else OUT for lives in self.lives]
        self.dealer = dealer
        self.turn = self._next_in_hand(dealer)
        self.turns = [0] * len(self.lives)
        self.last_turns: list[Turn | None] = [None] * len(self.lives)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.rows: list[list[int]] = [[] for _ in range(self.players if self.telling.own_rows else 1)]
        """The open cards. While a taken one awaits its replacement, NO_CARD keeps its place."""
        self.reserve: i64 = (1 << PACK) - 1
        """A bit set, so it has no order."""
        self.discards: list[int] = []
        self.reshuffles: i64 = 0
        self.last_shuffled = [0] * PACK
        """For each card, the shuffle that hid it, or KNOWN if everyone knows where it is."""

    def clone(self) -> ToadState:
        twin = ToadState.__new__(ToadState)
        twin.game, twin.players, twin.telling = self.game, self.players, self.telling
        twin.phase, twin.hand_number, twin.dealer, twin.turn = self.phase, self.hand_number, self.dealer, self.turn
        twin.lives, twin.toads, twin.status = self.lives.copy(), self.toads.copy(), self.status.copy()
        twin.turns, twin.last_turns = self.turns.copy(), self.last_turns.copy()
        twin.hands, twin.rows = [hand.copy() for hand in self.hands], [row.copy() for row in self.rows]
        twin.reserve, twin.discards = self.reserve, self.discards.copy()
        twin.reshuffles, twin.last_shuffled = self.reshuffles, self.last_shuffled.copy()
        return twin

    # Who may do what.

    def to_act(self) -> tuple[int, ...]:
        return () if self.phase == OVER else (self.first_due(),)

    def first_due(self) -> int:
        if self.phase < TAKING:
            return CHANCE
        return NOBODY if self.phase == OVER else self.turn

    def is_due(self, actor: int) -> bool:
        return self.phase != OVER and actor == self.first_due()

    def choices(self) -> i64:
        """What the actor that is due may do, as a bit set that counts from `first_action`."""
        if self.phase < TAKING:
            return (1 << self.players) - 1 if self.phase == DEALER else self.reserve
        if self.phase == TAKING:
            return self._offered(self.turn) | (1 << DRAW if self.reserve or self.discards else 0) | 1 << SKIP
        hand = self.hands[self.turn]
        if self.phase == DISCARDING:
            return card_set(hand) | 1 << KEEP - DISCARD
        regains = is_maximus(hand) and self.lives[self.turn] < self.telling.lives
        return 1 | (1 << MAXIMUS - TOAD if regains else 0) | 1 << END - TOAD

    def first_action(self) -> i64:
        if self.phase <= TAKING:
            return LOT if self.phase == DEALER else TAKE
        return DISCARD if self.phase == DISCARDING else TOAD

    def _offered(self, seat: i64) -> i64:
        return card_set(self.row(seat)) | (1 << i64(self.discards[-1]) if self.discards else 0)

    def seat_actions(self, seat: int) -> list[int]:
        return bits.members(self.choices(), self.first_action())

    def chance_weights(self) -> list[tuple[int, int]]:
        return [(outcome, 1) for outcome in bits.members(self.choices(), self.first_action())]

    def allows(self, actor: int, action: int) -> bool:
        return bits.has(self.choices(), action - int(self.first_action()))

    def random_action(self, seat: int, dice: Dice) -> int:
        return self.first_action() + bits.any_of(self.choices(), dice)

    def random_outcome(self, dice: Dice) -> int:
        """Cards are rolled until one is in the reserve, so that like reserves give the same dice the same card."""
        if self.phase == DEALER:
            return LOT + dice.below(self.players)
        while not self.reserve >> (card := dice.below(PACK)) & 1:
            pass
        return card

    def chance_purpose(self) -> str:
        return "dealer" if self.phase == DEALER else f"hand {self.hand_number} shuffle {self.reshuffles}"

    def winners(self) -> list[int]:
        return [self.turn] if self.phase == OVER else []

    def row(self, seat: i64) -> list[int]:
        """The open cards that this seat may take."""
        return self.rows[seat if self.telling.own_rows else 0]

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase == TAKING:
            self._take(actor, action, log)
        elif self.phase == DISCARDING:
            self._discard(actor, action, log)
        elif self.phase == DECLARING:
            if action != END:
                self._declare(actor, action == MAXIMUS, log)
            self._end_turn(actor, log)
        elif self.phase == DEALER:
            self.dealer = action - LOT
            self.turn = self._next_in_hand(self.dealer)
            self.phase = DEAL
        else:
            self.reserve &= ~(1 << i64(action))
            if self.phase == DEAL:
                self._deal(action, log)
            elif self.phase == DRAWING:
                self._receive_draw(action, log)
            else:
                self._replace(action, log)

    # The deal.

    def _in_hand(self) -> list[int]:
        """Who is still in the hand, in order of play from the dealer's left."""
        seats = [(self.dealer + step) % self.players for step in range(1, self.players + 1)]
        return [seat for seat in seats if self.status[seat] < DECLARED]

    def still_in(self) -> i64:
        """How many are."""
        count: i64 = 0
        for status in self.status:
            if status < DECLARED:
                count += 1
        return count

    def _next_in_hand(self, seat: i64) -> i64:
        seat = (seat + 1) % self.players
        while self.status[seat] >= DECLARED:
            seat = (seat + 1) % self.players
        return seat

    def _deal(self, card: i64, log: Log) -> None:
        if len(self.hands[self.turn]) < HAND_SIZE:
            self.hands[self.turn].append(card)
        else:
            self.row(self.turn).append(card)
            self.last_shuffled[card] = KNOWN
        self.turn = self._next_in_hand(self.turn)
        if len(self.row(self.turn)) < ROW_SIZE:
            return
        self.turn = self._next_in_hand(self.dealer)
        self.phase = TAKING
        if log is not None:
            self._log_deal(log)

    def _log_deal(self, log: list[Event]) -> None:
        began = events.HandBegan(type="hand_began", hand=self.hand_number, dealer=self.dealer, first=self.turn)
        log.append(Event(began))
        for seat in self._in_hand():
            log.append(Event(None, seat, events.HandDealt(type="dealt", seat=seat, cards=faces(self.hands[seat]))))
        for seat in self._in_hand() if self.telling.own_rows else [self.turn]:
            log.append(self._turned_up(seat, self.row(seat)))

    def _turned_up(self, seat: i64, cards: list[int]) -> Event:
        owner = seat if self.telling.own_rows else None
        return Event(events.TurnedUp(type="turned_up", seat=owner, cards=faces(cards)))

    # A turn: take, discard, declare.

    def _take(self, seat: i64, action: i64, log: Log) -> None:
        self.phase = DISCARDING
        self.last_turns[seat] = Turn(self._offered(seat), action, NO_CARD)
        if action == SKIP:
            if log is not None:
                log.append(Event(events.Declined(type="declined", seat=seat, step="take")))
            return
        if action == DRAW:
            self._refill_reserve(log)
            self.phase = DRAWING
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
            self.phase = REPLACING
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
        face_up = self.status[seat] == FACE_UP
        self.hands[seat].append(card)
        if face_up:
            self.last_shuffled[card] = KNOWN
        self.phase = DISCARDING
        if log is not None:
            secret = events.Took(type="took", seat=seat, source="reserve", card=FACES[card])
            hidden = events.Took(type="took", seat=seat, source="reserve", card=None)
            log.append(Event(secret) if face_up else Event(hidden, seat, secret))

    def _replace(self, card: i64, log: Log) -> None:
        row = self.row(self.turn)
        row[row.index(NO_CARD)] = card
        self.last_shuffled[card] = KNOWN
        self.phase = DISCARDING
        if log is not None:
            log.append(self._turned_up(self.turn, [card]))

    def _discard(self, seat: i64, action: i64, log: Log) -> None:
        self.phase = DECLARING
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
        self.status[seat] = DECLARED if true else FACE_UP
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
            self.status[seat] = OUT
        if log is not None:
            log.append(Event(events.LivesChanged(type="life_lost", seat=seat, lives=self.lives[seat])))

    def _end_turn(self, seat: i64, log: Log) -> None:
        self.turns[seat] += 1
        if self.still_in() < 2:
            self._end_hand(log)
            return
        self.turn = self._next_in_hand(seat)
        self.phase = TAKING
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
        self.phase = OVER
        if log is not None:
            log.append(Event(events.LastAlive(type="game_won", seat=self.turn)))
