"""A King Toad bot. From this folder: pondside simulate king_toad --bots thrifty:Thrifty,random"""

from random import Random

from pondside import Bot, Game, Perspective


class Thrifty(Bot):
    """Saves its King Toads, and calls the number that it holds most of."""

    def __init__(self, game: Game, rng: Random) -> None:
        if game.name != "king_toad":
            raise ValueError("Thrifty plays only King Toad")
        self.game, self.rng = game, rng

    def choose(self, seen: Perspective) -> int:
        def liking(action: int) -> float:
            verb, _, number = self.game.action_name(seen.seat, action).partition(" ")
            if verb == "king":
                return float(seen.view["hand"].count(number)) + self.rng.random()
            return 100 if verb in ("play", "slap") else -1

        return max(seen.legal_actions, key=liking)
