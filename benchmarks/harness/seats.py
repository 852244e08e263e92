"""A study's ordinary games with nothing read but who won, which is four times as quick."""

from typing import NamedTuple

from pondside.core.game import Game
from pondside.lab.balance.job import play, seat_players


class Seats(NamedTuple):
    game: Game
    seed: int

    def outcome(self, number: int) -> list[float]:
        seed = f"{self.seed}/{self.game.players} players/{number}"
        return play(self.game, seat_players(self.game, ["normal"] * self.game.players, seed), seed).state.returns()

    def lost(self, number: int) -> list[float]:
        raise RuntimeError(f"game {number} killed its worker")
