"""Sensible King Toad: always race, save King Toads, and steer the count towards your own cards.

It takes a state, which is quicker than a view, but reads only the mover's hand.
"""

from math import sqrt
from typing import Final

from pondside.core import bits
from pondside.core.bits import contains, more_than_one, shifted
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.games.king_toad import clues
from pondside.games.king_toad.bot.hunches import watched
from pondside.games.king_toad.notation import ANY_NUMBER, CALL, KING, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.piles import count, size
from pondside.games.king_toad.rules import KingToadState

NOISE: Final = 0.1
"""Random noise added to each move's value, so that a call doesn't give the hand away."""


def choose(state: KingToadState, seat: i64, dice: Dice, on_hunches: bool) -> i64:
    legal = state.choices(seat)
    if contains(legal, SLAP):
        return SLAP
    if not more_than_one(legal):
        return bits.lowest(legal)
    hand = state.seats[seat].hand
    plays = legal & shifted(ANY_NUMBER, PLAY)
    only_kings_would_remain = size(hand) - count(hand, KING) == 1
    calling = contains(legal, CALL) and (not plays or only_kings_would_remain)
    if not calling and not more_than_one(plays):
        return bits.lowest(legal)
    best: i64 = 0
    most = -1e9
    for card in range(i64(NUMBERS)):
        if calling or contains(plays, PLAY + card):
            value = call_value(state, seat, card, on_hunches) if calling else play_value(hand, card, state.players)
            value += dice.fraction() * NOISE
            if value > most:
                best, most = card, value
    return (CALL if calling else PLAY) + best


def play_value(hand: i64, card: i64, players: i64) -> float:
    """Shed from the longest run, and like holding what is needed if everyone else plays."""
    coming = (card + players) % NUMBERS
    return float(count(hand, card) + (1 if count(hand, coming) > (1 if coming == card else 0) else 0))


def call_value(state: KingToadState, me: i64, card: i64, on_hunches: bool) -> float:
    """The chance of playing next time round, less the danger of handing someone their last card."""
    players, hand = state.players, state.seats[me].hand
    nobody_races, value = 1.0, 0.0
    for distance in range(1, players):
        rival = watched(state.seats[(me + distance) % players])
        left = rival.hunches if on_hunches else rival.clues
        lacks, cards = 1.0, 0.0
        while left:
            clue = clues.newest(left)
            if contains(clue, card):
                lacks *= 1 - 1 / float(bits.how_many(clue))
            left = clues.without_newest(left)
            cards += 1
        nobody_races *= lacks
        ready = sqrt(float(min(count(hand, (card + players - distance) % NUMBERS), 2)))
        value += (1 - lacks) * (ready / float(players - 1) - 4 / (cards * cards))
    return value + 2.5 * nobody_races
