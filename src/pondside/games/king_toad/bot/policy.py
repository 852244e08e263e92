"""Sensible King Toad: always race, save King Toads, and steer the count towards your own cards.

It is given a state for speed, and reads no hand in it but its own.
"""

from math import sqrt
from typing import Final

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.games.king_toad.clues import ANY_CARD
from pondside.games.king_toad.notation import CALL, KINDS, KING, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.piles import count, size
from pondside.games.king_toad.rules import ANY_CALL, ANY_NUMBER, KingToadState

WHIM: Final = 0.1
"""Worths are blurred by up to this much, so that a call doesn't spell out the hand."""


def choose(state: KingToadState, seat: i64, dice: Dice, on_hunches: bool) -> i64:
    legal = state.choices(seat)
    if legal >> SLAP & 1:
        return SLAP
    if not legal & (legal - 1):
        return bits.lowest(legal)
    hand = state.seats[seat].hand
    numbers = legal >> PLAY & ANY_NUMBER
    only_kings_would_remain = size(hand) - count(hand, KING) == 1
    calling = legal & ANY_CALL != 0 and (not numbers or only_kings_would_remain)
    if not calling and not numbers & (numbers - 1):
        return bits.lowest(legal)
    best: i64 = 0
    most = -1e9
    for card in range(i64(NUMBERS)):
        if calling or numbers >> card & 1:
            worth = _call_worth(state, seat, card, on_hunches) if calling else _play_worth(hand, card, state.players)
            worth += dice.fraction() * WHIM
            if worth > most:
                best, most = card, worth
    return (CALL if calling else PLAY) + best


def _play_worth(hand: i64, card: i64, players: i64) -> float:
    """Shed from the longest run, and like holding what is needed if everyone else plays."""
    coming = (card + players) % NUMBERS
    return float(count(hand, card) + (1 if count(hand, coming) > (1 if coming == card else 0) else 0))


def _call_worth(state: KingToadState, me: i64, card: i64, on_hunches: bool) -> float:
    """The chance of playing next time round, less the danger of handing someone their last card."""
    players, hand = state.players, state.seats[me].hand
    nobody_races, worth = 1.0, 0.0
    for distance in range(1, players):
        rival = state.seats[me + distance - (players if me + distance >= players else 0)]
        clues = rival.hunches if on_hunches else rival.clues
        lacks, cards = 1.0, 0.0
        while clues:
            maybe: i64 = clues & ANY_CARD
            if maybe >> card & 1:
                lacks *= 1 - 1 / float(bits.how_many(maybe))
            clues >>= KINDS
            cards += 1
        nobody_races *= lacks
        ready = sqrt(float(min(count(hand, (card + players - distance) % NUMBERS), 2)))
        worth += (1 - lacks) * (ready / float(players - 1) - 4 / (cards * cards))
    return worth + 2.5 * nobody_races
