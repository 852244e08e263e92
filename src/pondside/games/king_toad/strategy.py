"""Sensible King Toad: always race, save King Toads, and steer the count towards your own cards."""

from random import Random

from pondside.core.bot import Strategy
from pondside.core.perspective import Perspective
from pondside.games.king_toad.notation import CALL, DRAW, FACES, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.view import KingToadView


class KingToadStrategy(Strategy):
    def choose(self, seen: Perspective, rng: Random) -> int:
        legal = seen.legal_actions
        if SLAP in legal:
            return SLAP
        view: KingToadView = seen.view
        hand = [view["hand"].count(face) for face in FACES]
        players = len(view["seats"])
        numbers = [action - PLAY for action in legal if action < CALL]
        calls = [action - CALL for action in legal if CALL <= action < DRAW]
        only_kings_would_remain = len(view["hand"]) > 1 and sum(hand[:NUMBERS]) == 1

        if numbers and not (calls and only_kings_would_remain):
            return PLAY + max(numbers, key=lambda card: _play_worth(hand, card, players) + rng.random() / 10)
        return CALL + max(calls, key=lambda card: _call_worth(view, seen.seat, hand, card) + rng.random() / 10)


def _play_worth(hand: list[int], card: int, players: int) -> float:
    """Shed from the longest run, and like holding what is needed if everyone else plays."""
    coming = (card + players) % NUMBERS
    return hand[card] + (hand[coming] > (coming == card))


def _call_worth(view: KingToadView, me: int, hand: list[int], card: int) -> float:
    """The chance of playing next time round, less the danger of handing someone their last card."""
    players = len(view["seats"])
    nobody_races, worth = 1.0, 0.0
    for distance in range(1, players):
        seat = view["seats"][(me + distance) % players]
        lacks = 1.0
        for maybe in seat["clues"]:
            lacks *= 1 - (FACES[card] in maybe) / len(maybe)
        nobody_races *= lacks
        needed_of_me = (card + players - distance) % NUMBERS
        worth += (1 - lacks) * (min(hand[needed_of_me], 2) ** 0.5 / (players - 1) - 4 / seat["cards"] ** 2)
    return worth + 2.5 * nobody_races
