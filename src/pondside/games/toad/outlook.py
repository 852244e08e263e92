"""Values a hand of Toad, mostly by its chance of becoming a toad on the next turn.

Here a card is only its kind: its spots, plus BLACK if it is black. Sets of kinds are bit sets, in which a colour's
bit 0 stands for no card at all.
"""

from typing import Final

from pondside.core import bits
from pondside.core.native import i64
from pondside.games.toad.notation import DISCARD, DRAW, FIRST_BLACK, KEEP, SKIP, SPOTS, TAKE
from pondside.games.toad.spots import TARGET
from pondside.games.toad.weights import Weights

NOTHING: Final = 0
BLACK: Final = 16
COLOUR: Final = 0b111_1111_1111
TEN: Final = 1 << TARGET
STANDING_PAT: Final = 0.01
"""It can't beat a draw that is thrown away, so it is a last resort, unless it makes a toad."""
SURE_THING: Final = 0.9
"""A draw is slow to value, and hardly ever beats a take that is worth this much."""


def kind_of(card: i64) -> i64:
    return i64(SPOTS[card]) + (0 if card < FIRST_BLACK else BLACK)


def _wanted(spots: i64, held: i64) -> i64:
    """The cards of a colour that would bring it to ten, if one that is held may then be thrown."""
    held = held & COLOUR | 1
    if spots <= TARGET:
        return held << TARGET - spots & COLOUR
    return held >> spots - TARGET if spots <= 2 * TARGET else 0


class Outlook:
    """Made once for the cards that a draw may bring, and then pointed at any number of hands by `look`."""

    def __init__(self, weights: Weights, unseen: list[int]) -> None:
        self.weights = weights
        self._counts = [0] * (2 * BLACK)
        for card in unseen:
            self._counts[kind_of(card)] += 1
        self._each = 1 / max(len(unseen), 1)
        self._odds = self._tally(1) + self._tally(6) + self._tally(BLACK + 1) + self._tally(BLACK + 6)
        self.look([], [], 0, False)

    def _tally(self, first: int) -> list[float]:
        """For every set of the five kinds from this one up, the chance of drawing one of them."""
        tallies = [0.0]
        for count in self._counts[first : first + 5]:
            tallies += [tally + count * self._each for tally in tallies]
        return tallies

    def look(self, hand: list[int], row: list[int], rivals: i64, short_of_lives: bool) -> None:
        """`rivals` is how many others take from this row."""
        self._red: i64 = 0
        self._black: i64 = 0
        self._held: i64 = 0
        self._held_twice: i64 = 0
        for card in hand:
            kind = kind_of(card)
            self._red += kind if kind < BLACK else 0
            self._black += 0 if kind < BLACK else kind - BLACK
            self._held_twice |= self._held & 1 << kind
            self._held |= 1 << kind
        self.row = row
        self._stays = 1.0
        for _ in range(rivals):
            self._stays *= self.weights.row_stays
        self._maximus = self.weights.maximus if short_of_lives else 0.0
        self._open: i64 = 0
        self._turned_up = 0.0

    def best(self, choices: i64, first_action: i64) -> i64:
        """The best of a take step's or a discard step's choices."""
        best, most = first_action, -1e9
        while choices:
            action = first_action + bits.lowest(choices)
            choices &= choices - 1
            if action != DRAW or most < SURE_THING:
                worth = self.worth(action)
                if worth > most:
                    best, most = action, worth
        return best

    def worth(self, action: i64) -> float:
        """Of a take, if the best discard follows it, or of a discard."""
        self._open, self._turned_up = 0, 0.0
        for open_card in self.row:
            card = i64(open_card)
            if TAKE + card == action:
                self._turned_up = self.weights.turned_up
            else:
                self._open |= 1 << kind_of(card)
        if action < DRAW:
            return self._after_taking(kind_of(action - TAKE))
        if action == DRAW:
            return self._after_drawing()
        if action == SKIP:
            worth = self._after_taking(NOTHING)
            return worth + STANDING_PAT if worth >= self.weights.toad_now else worth - STANDING_PAT
        thrown = NOTHING if action == KEEP else kind_of(action - DISCARD)
        return self._after_throwing(thrown, self._red, self._black, self._held, self._held_twice)

    def _after_drawing(self) -> float:
        weights = self.weights
        if weights.draw_gain:
            return min(weights.draw_gain * self._after_taking(NOTHING) + weights.drawing, weights.toad_now)
        total = 0.0
        for kind in range(i64(BLACK + TARGET + 1)):
            if self._counts[kind]:
                total += self._counts[kind] * self._after_taking(kind)
        return total * self._each

    def _after_taking(self, kind: i64) -> float:
        red = self._red + (kind if kind < BLACK else 0)
        black = self._black + (0 if kind < BLACK else kind - BLACK)
        held, twice = (self._held | 1 << kind) & ~1, self._held_twice | self._held & 1 << kind
        most, left = self._hand(red, black, held), held
        while left:
            most = max(most, self._after_throwing(bits.lowest(left), red, black, held, twice))
            left &= left - 1
        return most

    def _after_throwing(self, kind: i64, red: i64, black: i64, held: i64, twice: i64) -> float:
        held &= ~(1 << kind) | twice
        return self._hand(red - kind, black, held) if kind < BLACK else self._hand(red, black + BLACK - kind, held)

    def _hand(self, red: i64, black: i64, held: i64) -> float:
        weights = self.weights
        if red == TARGET and black == TARGET:
            return weights.toad_now * (1 + self._maximus if held == TEN | TEN << BLACK else 1)
        red_off, black_off = max(red - TARGET, TARGET - red), max(black - TARGET, TARGET - black)
        worth = -weights.spot_off * float(red_off + black_off)
        reds, blacks = _wanted(red, held), _wanted(black, held >> BLACK)
        if red == TARGET:
            return worth + self._one_colour_left(blacks, BLACK, held & TEN != 0)
        if black == TARGET:
            return worth + self._one_colour_left(reds, 0, held >> BLACK & TEN != 0)
        if blacks & 1 and red < TARGET:  # take a red, and throw the black that is over
            worth += self._chance(1 << red_off, 0)
        elif reds & 1 and black < TARGET:
            worth += self._chance(1 << black_off, BLACK)
        elif weights.both_near:
            near_red, near_black = self._chance(reds, 0), self._chance(blacks, BLACK)
            worth += weights.colour_near * (near_red + near_black) + weights.both_near * near_red * near_black
        return worth

    def _one_colour_left(self, outs: i64, colour: i64, has_ten: bool) -> float:
        chance = self._chance(outs, colour)
        worth = chance + (1 - chance) * self.weights.colour_done
        return worth + self._maximus * self._chance(TEN, colour) if has_ten and outs & TEN else worth

    def _chance(self, outs: i64, colour: i64) -> float:
        """Of having one of these cards of a colour to take next turn."""
        if outs & 1 or not outs:
            return 1.0 if outs else 0.0
        first = 4 * colour
        odds = self._odds[first + (outs >> 1 & 31)] + self._odds[first + 32 + (outs >> 6)]
        chance = odds + (1 - odds) * odds * self._turned_up
        return chance + (1 - chance) * self._stays if outs << colour & self._open else chance
