"""Values a hand of Toad, mostly by its chance of becoming a toad on the next turn.

Here a card is only its kind: its spots, plus BLACK if it is black. Sets of kinds are bit sets, in which a colour's
bit 0 stands for no card at all. Tables are bytes, which compiled code reads fastest.
"""

from typing import Final

from pondside.core import bits
from pondside.core.native import i64
from pondside.games.toad.bot.weights import Weights
from pondside.games.toad.notation import DISCARD, DRAW, FIRST_BLACK, KEEP, SKIP, SPOTS, TAKE
from pondside.games.toad.spots import TARGET

NOTHING: Final = 0
BLACK: Final = 16
KINDS: Final = bytes([spots + (0 if card < FIRST_BLACK else BLACK) for card, spots in enumerate(SPOTS)])
COLOUR: Final = 0b111_1111_1111
TEN: Final = 1 << 10
STANDING_PAT: Final = 0.01
"""It can't beat a draw that is thrown away, so it is a last resort, unless it makes a toad."""
SURE_THING: Final = 0.9
"""No draw is preferred to a take that is worth this much."""


def _wanted(spots: i64, held: i64) -> i64:
    """The cards of a colour that would bring it to ten, if one that is held may then be thrown."""
    held = held & COLOUR | 1
    if spots <= TARGET:
        return held << TARGET - spots & COLOUR
    return held >> spots - TARGET if spots <= 2 * TARGET else 0


class HandEvaluator:
    """Made once for the cards that a draw may bring, and then given any number of hands by `set_hand`."""

    def __init__(self, weights: Weights, unseen: list[int]) -> None:
        self.weights = weights
        counts = [0] * (2 * BLACK)
        for card in unseen:
            counts[KINDS[card]] += 1
        tallies = []
        for first in (1, 6, BLACK + 1, BLACK + 6):
            sums = [0]
            for count in counts[first : first + 5]:
                sums += [total + count for total in sums]
            tallies += sums
        self._tallies = bytes(tallies)
        """For each half of each colour, and every set of its five kinds: how many such cards are unseen."""
        self._each = 1 / max(len(unseen), 1)
        self._red: i64 = 0
        self._black: i64 = 0
        self._cards: i64 = 0
        self._held: i64 = 0
        self._held_twice: i64 = 0
        self._row: list[int] = []
        self._open: i64 = 0
        self._pairs: i64 = 0
        self._stays = self._maximus = self._turned_up = 0.0

    def set_hand(self, hand: list[int], row: list[int], rivals: i64, short_of_lives: bool) -> None:
        """`rivals` is how many others take from this row."""
        self._red = self._black = self._held = self._held_twice = 0
        for card in hand:
            kind: i64 = KINDS[card]
            self._red += kind if kind < BLACK else 0
            self._black += 0 if kind < BLACK else kind - BLACK
            self._held_twice |= self._held & 1 << kind
            self._held |= 1 << kind
        self._cards, self._row, self._stays = len(hand), row, 1.0
        for _ in range(rivals):
            self._stays *= self.weights.row_stays
        self._maximus = self.weights.maximus if short_of_lives else 0.0

    def best(self, choices: i64, first_action: i64) -> i64:
        """The best of a take step's or a discard step's choices."""
        best, most, unbeatable = first_action, -1e9, self.weights.toad_now * (1 + self._maximus)
        while choices and most < unbeatable:
            action = first_action + bits.lowest(choices)
            choices = bits.without_lowest(choices)
            if action != DRAW or most < SURE_THING:
                value = self.value(action)
                if value > most:
                    best, most = action, value
        return best

    def value(self, action: i64) -> float:
        """The value of a discard, or of a take that is followed by the best discard."""
        weights = self.weights
        self._read_row(action)
        if action < DRAW:
            return self._after_taking(KINDS[action - TAKE])
        if action <= SKIP:
            standing = self._after_taking(NOTHING)
            if action == DRAW:
                return min(weights.draw_gain * standing + weights.drawing, weights.toad_now - STANDING_PAT)
            return standing if standing >= weights.toad_now else standing - STANDING_PAT
        if action == KEEP:
            return self._hand(self._red, self._black, self._held, self._cards)
        kind: i64 = KINDS[action - DISCARD]
        return self._after_throwing(
            kind, self._red, self._black, self._held & ~(1 << kind) | self._held_twice, self._cards
        )

    def _read_row(self, action: i64) -> None:
        """The kinds that the action leaves open, and the sums of two of them that share a colour."""
        singles: i64 = 0
        pairs: i64 = 0
        self._turned_up = 0.0
        for card in self._row:
            if TAKE + i64(card) == action:
                self._turned_up = self.weights.turned_up
            else:
                kind: i64 = KINDS[card]
                colour: i64 = COLOUR << (kind & BLACK)
                pairs |= (singles & colour) << (kind & ~BLACK) & colour
                singles |= 1 << kind
        self._open, self._pairs = singles, pairs

    def _after_taking(self, kind: i64) -> float:
        red = self._red + (kind if kind < BLACK else 0)
        black = self._black + (0 if kind < BLACK else kind - BLACK)
        held, twice = (self._held | 1 << kind) & ~1, self._held_twice | self._held & 1 << kind
        cards = self._cards + (1 if kind else 0)
        most, left = self._hand(red, black, held, cards), self._held
        while left:
            thrown = bits.lowest(left)
            most = max(most, self._after_throwing(thrown, red, black, held & ~(1 << thrown) | twice, cards))
            left = bits.without_lowest(left)
        return most

    def _after_throwing(self, kind: i64, red: i64, black: i64, kept: i64, cards: i64) -> float:
        if kind < BLACK:
            return self._hand(red - kind, black, kept, cards - 1)
        return self._hand(red, black + BLACK - kind, kept, cards - 1)

    def _hand(self, red: i64, black: i64, held: i64, cards: i64) -> float:
        weights = self.weights
        if red == TARGET and black == TARGET:
            return weights.toad_now * (1 + self._maximus) if cards == 2 else weights.toad_now
        short = max(TARGET - red, i64(0)) + max(TARGET - black, i64(0))
        over = red + black + short - 2 * TARGET
        value = weights.card_held * float(cards) - weights.spot_short * float(short) - weights.spot_over * float(over)
        reds, blacks = _wanted(red, held), _wanted(black, held >> BLACK)
        if red == TARGET:
            return value + self._one_colour_left(blacks, BLACK, held & TEN != 0)
        if black == TARGET:
            return value + self._one_colour_left(reds, 0, held >> BLACK & TEN != 0)
        chance = 0.0
        if blacks & 1 and red < TARGET:  # take a red, and throw the black that is over
            chance = self._chance(1 << short, 0)
        elif reds & 1 and black < TARGET:
            chance = self._chance(1 << short, BLACK)
        near_red, near_black = self._chance(reds, 0), self._chance(blacks, BLACK)
        later = weights.colour_near * (near_red + near_black) + weights.both_near * near_red * near_black
        return value + chance + (1 - chance) * later

    def _one_colour_left(self, outs: i64, colour: i64, has_ten: bool) -> float:
        chance, later = self._chance(outs, colour), self.weights.colour_done
        if outs << colour & self._pairs:
            later += self.weights.pair_open * self._stays * self._stays
        value = chance + (1 - chance) * later
        return value + self._maximus * self._chance(TEN, colour) if has_ten and outs & TEN else value

    def _chance(self, outs: i64, colour: i64) -> float:
        """The chance that one of these cards of a colour can be taken next turn."""
        if outs & 1:
            return 1.0
        low: i64 = self._tallies[4 * colour + (outs >> 1 & 31)]
        high: i64 = self._tallies[4 * colour + 32 + (outs >> 6)]
        odds = float(low + high) * self._each
        chance = odds + (1 - odds) * odds * self._turned_up
        return chance + (1 - chance) * self._stays if outs << colour & self._open else chance
