"""What a position of Toad holds and who is due in it. `rules` says what they may do, and what follows."""

from __future__ import annotations

from abc import abstractmethod
from enum import Enum
from typing import Final, NamedTuple

from pondside.core import bits
from pondside.core.bits import BitSet, contains, first, shifted
from pondside.core.dice import Dice
from pondside.core.game import Game
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, State
from pondside.games.toad.notation import DISCARD, HAND_SIZE, LOT, PACK, ROW_SIZE, TAKE, TOAD
from pondside.games.toad.turns import Turn

KNOWN: Final = -1
FULL_PACK: Final = (1 << PACK) - 1


class Phase(Enum):
    # Chance acts in these.
    DEALER = "dealer"
    DEAL = "deal"
    DRAWING = "drawing"
    REPLACING = "replacing"
    # The three steps of a turn.
    TAKING = "take"
    DISCARDING = "discard"
    DECLARING = "declare"
    OVER = "over"


class Status(Enum):
    """Where a player stands in a hand."""

    PLAYING = "playing"
    FACE_UP = "face_up"
    DECLARED = "declared"
    OUT = "out"


class Telling(NamedTuple):
    own_rows: bool
    each_toad_costs: bool
    lives: int
    turn_limit: int
    pack: int = FULL_PACK
    """The cards in play, as a bit set."""
    hand_size: int = HAND_SIZE
    row_size: int = ROW_SIZE


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    def __init__(self, game: Game, telling: Telling) -> None:
        super().__init__(game)
        self.players: i64 = game.players
        self.telling = telling
        self.lives = [telling.lives] * game.players
        self.toads = [0] * game.players
        self.hand_number: i64 = 0
        self._begin_hand(0)
        self.phase: Phase = Phase.DEALER

    def _begin_hand(self, dealer: i64) -> None:
        self.phase = Phase.DEAL
        self.hand_number += 1
        self.status = [Status.PLAYING if lives else Status.OUT for lives in self.lives]
        self.dealer = dealer
        self.turn = self._next_in_hand(dealer)
        self.turns = [0] * len(self.lives)
        self.last_turns: list[Turn | None] = [None] * len(self.lives)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.rows: list[list[int]] = [[] for _ in range(self.players if self.telling.own_rows else 1)]
        """The open cards. While a taken one awaits its replacement, NO_CARD keeps its place."""
        self.reserve: BitSet = self.telling.pack
        self.discards: list[int] = []
        self.reshuffles: i64 = 0
        self.last_shuffled = [0] * PACK
        """For each card, the shuffle that hid it, or KNOWN if everyone knows where it is."""
        if self.reserve != FULL_PACK:
            self.last_shuffled = [0 if contains(self.reserve, card) else KNOWN for card in range(PACK)]

    def _copy_to(self, twin: Position) -> None:
        twin.game, twin.players, twin.telling = self.game, self.players, self.telling
        twin.phase, twin.hand_number, twin.dealer, twin.turn = self.phase, self.hand_number, self.dealer, self.turn
        twin.lives, twin.toads, twin.status = self.lives.copy(), self.toads.copy(), self.status.copy()
        twin.turns, twin.last_turns = self.turns.copy(), self.last_turns.copy()
        twin.hands, twin.rows = [hand.copy() for hand in self.hands], [row.copy() for row in self.rows]
        twin.reserve, twin.discards = self.reserve, self.discards.copy()
        twin.reshuffles, twin.last_shuffled = self.reshuffles, self.last_shuffled.copy()

    def to_act(self) -> tuple[int, ...]:
        return () if self.phase is Phase.OVER else (self.first_due(),)

    def first_due(self) -> int:
        phase = self.phase
        if phase is Phase.TAKING or phase is Phase.DISCARDING or phase is Phase.DECLARING:
            return self.turn
        return NOBODY if phase is Phase.OVER else CHANCE

    def is_due(self, actor: int) -> bool:
        return self.phase is not Phase.OVER and actor == self.first_due()

    @abstractmethod
    def choices(self) -> BitSet:
        """The legal actions of the seat that is due, counted from `first_action`. See `notation.choice`."""

    def first_action(self) -> i64:
        return TAKE if self.phase is Phase.TAKING else DISCARD if self.phase is Phase.DISCARDING else TOAD

    def _outcomes(self) -> BitSet:
        return shifted(first(self.players), LOT) if self.phase is Phase.DEALER else self.reserve

    def seat_actions(self, seat: int) -> list[int]:
        return bits.members(self.choices(), self.first_action())

    def chance_weights(self) -> list[tuple[int, int]]:
        return [(outcome, 1) for outcome in bits.members(self._outcomes())]

    def allows(self, actor: int, action: int) -> bool:
        if actor == CHANCE:
            return bits.contains_checked(self._outcomes(), action)
        return bits.contains_checked(self.choices(), action - int(self.first_action()))

    def random_action(self, seat: int, dice: Dice) -> int:
        return self.first_action() + bits.any_of(self.choices(), dice)

    def random_outcome(self, dice: Dice) -> int:
        """Roll cards until one is in the reserve. So the same dice draw the same card from similar reserves."""
        if self.phase is Phase.DEALER:
            return LOT + dice.below(self.players)
        while not contains(self.reserve, card := dice.below(PACK)):
            pass
        return card

    def chance_purpose(self) -> str:
        return "dealer" if self.phase is Phase.DEALER else f"hand {self.hand_number} shuffle {self.reshuffles}"

    def winners(self) -> list[int]:
        return [self.turn] if self.phase is Phase.OVER else []

    def is_eliminated(self, seat: int) -> bool:
        return self.lives[seat] == 0

    def row(self, seat: i64) -> list[int]:
        """The open cards that this seat may take."""
        return self.rows[seat if self.telling.own_rows else 0]

    def is_in_hand(self, seat: i64) -> bool:
        status = self.status[seat]
        return status is Status.PLAYING or status is Status.FACE_UP

    def _in_hand(self) -> list[int]:
        """Who is still in the hand, in order of play from the dealer's left."""
        seats = [(self.dealer + step) % self.players for step in range(1, self.players + 1)]
        return [seat for seat in seats if self.is_in_hand(seat)]

    def still_in(self) -> i64:
        """How many players are still in the hand."""
        count: i64 = 0
        for seat in range(self.players):
            if self.is_in_hand(seat):
                count += 1
        return count

    def _next_in_hand(self, seat: i64) -> i64:
        seat = (seat + 1) % self.players
        while not self.is_in_hand(seat):
            seat = (seat + 1) % self.players
        return seat
