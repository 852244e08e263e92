"""What a position of King Toad holds and who is due in it. `rules` says what they may do, and what follows."""

from __future__ import annotations

from abc import abstractmethod
from enum import Enum

from pondside.core import bits
from pondside.core.bits import EMPTY, BitSet, first, just, shifted
from pondside.core.dice import Dice
from pondside.core.game import Game
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, Race, State
from pondside.games.king_toad.notation import COPIES, HAND_SIZE, KINDS, LOT, NO_CARD, PASS, SLAP
from pondside.games.king_toad.piles import ONE_OF_EACH, card_at, count, kinds_in, size
from pondside.games.king_toad.player import UNANSWERED, Player


class Phase(Enum):
    # Chance acts in these.
    STARTER = "starter"
    DEAL = "deal"
    DRAWING = "drawing"
    QUICKEST = "quickest"
    # The seats act in these.
    TURN = "turn"
    DRAWN = "drawn"
    RACE = "race"
    OVER = "over"


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    """Hands and piles are counts of each kind of card, as in `piles`."""

    def __init__(
        self,
        game: Game,
        seats: list[Player],
        tokens_to_win: int,
        starter: int | None,
        copies: int = COPIES,
        hand_size: int = HAND_SIZE,
    ) -> None:
        super().__init__(game)
        self.players: i64 = game.players
        self.tokens_to_win: i64 = tokens_to_win
        self.pack: i64 = copies * ONE_OF_EACH
        self.hand_size: i64 = hand_size
        self.seats = seats
        self.round: i64 = 0
        self._begin_round(starter or 0)
        self.phase: Phase = Phase.STARTER if starter is None else Phase.DEAL

    def _begin_round(self, starter: i64) -> None:
        self.phase = Phase.DEAL
        self.round += 1
        self.starter = starter
        self.turn = starter
        """Who is dealt to, who plays, or who is King."""
        self.needed: i64 = 0
        """The needed card, or in a race and an extra turn the called one."""
        self.extra_turn = False
        self.seats = [player.for_new_round() for player in self.seats]
        self.draw_pile: i64 = self.pack
        self.stock: i64 = self.draw_pile
        """The draw pile as it was last shuffled, less the drawn cards that were played at once."""
        self.play_pile: i64 = 0
        self.top: i64 = NO_CARD
        self.drawn: i64 = NO_CARD
        self.reshuffles: i64 = 0

    def _copy_to(self, twin: Position) -> None:
        twin.game, twin.players, twin.tokens_to_win = self.game, self.players, self.tokens_to_win
        twin.pack, twin.hand_size = self.pack, self.hand_size
        twin.seats = [player.clone() for player in self.seats]
        twin.phase, twin.round, twin.starter, twin.turn = self.phase, self.round, self.starter, self.turn
        twin.needed, twin.extra_turn, twin.top, twin.drawn = self.needed, self.extra_turn, self.top, self.drawn
        twin.draw_pile, twin.play_pile = self.draw_pile, self.play_pile
        twin.stock, twin.reshuffles = self.stock, self.reshuffles

    def to_act(self) -> tuple[int, ...]:
        if self.phase is Phase.RACE:
            return tuple([seat for seat in range(self.players) if self.is_due(seat)])
        return () if self.phase is Phase.OVER else (self.first_due(),)

    def first_due(self) -> int:
        phase = self.phase
        if phase is Phase.TURN or phase is Phase.DRAWN:
            return self.turn
        if phase is Phase.RACE:
            for seat in range(self.players):
                if self._yet_to_answer(seat):
                    return seat
        return NOBODY if phase is Phase.RACE or phase is Phase.OVER else CHANCE

    def is_due(self, actor: int) -> bool:
        if self.phase is Phase.RACE:
            return 0 <= actor < int(self.players) and self._yet_to_answer(actor)
        return self.phase is not Phase.OVER and actor == self.first_due()

    def _yet_to_answer(self, seat: i64) -> bool:
        return seat != self.turn and self.seats[seat].answer == UNANSWERED

    @abstractmethod
    def choices(self, seat: i64) -> BitSet:
        """The legal actions of a seat that is due."""

    def seat_actions(self, seat: int) -> list[int]:
        return bits.members(self.choices(seat), 0)

    def random_action(self, seat: int, dice: Dice) -> int:
        return bits.any_of(self.choices(seat), dice)

    def allows(self, actor: int, action: int) -> bool:
        return bits.contains_checked(self._outcomes() if actor == CHANCE else self.choices(actor), action)

    def _is_lot(self) -> bool:
        """Whether chance picks a seat, and not a card."""
        return self.phase is Phase.STARTER or self.phase is Phase.QUICKEST

    def _outcomes(self) -> BitSet:
        if self._is_lot():
            return shifted(first(self.players) if self.phase is Phase.STARTER else self._racers(), LOT)
        return kinds_in(self.draw_pile)

    def chance_weights(self) -> list[tuple[int, int]]:
        if self._is_lot():
            return [(lot, 1) for lot in bits.members(self._outcomes(), 0)]
        return [(card, count(self.draw_pile, card)) for card in range(KINDS) if count(self.draw_pile, card)]

    def random_outcome(self, dice: Dice) -> int:
        if self._is_lot():
            return bits.any_of(self._outcomes(), dice)
        return card_at(self.draw_pile, dice.below(size(self.draw_pile)))

    def chance_purpose(self) -> str:
        if self.phase is Phase.STARTER:
            return "starter"
        if self.phase is Phase.QUICKEST:
            return f"round {self.round} races"
        return f"round {self.round} shuffle {self.reshuffles}"

    def race(self) -> Race | None:
        return Race(go=SLAP, stay=PASS, beats=self.needed + 1) if self.phase is Phase.RACE else None

    def racers(self) -> list[int]:
        return bits.members(self._racers(), 0)

    def _racers(self) -> BitSet:
        racers: BitSet = EMPTY
        for seat in range(self.players):
            if self.seats[seat].answer == SLAP:
                racers |= just(seat)
        return racers

    def winners(self) -> list[int]:
        return [self.turn] if self.phase is Phase.OVER else []
