"""What the lab knows of each game. A game that isn't listed is read through `Game.result` alone."""

from typing import Final

from pondside.core.game import Game
from pondside.lab.games.king_toad import KingToadReader
from pondside.lab.games.reader import Reader
from pondside.lab.games.toad import ToadReader
from pondside.lab.games.top_frog import TopFrogReader

READERS: Final[dict[str, type[Reader]]] = {"king_toad": KingToadReader, "toad": ToadReader, "top_frog": TopFrogReader}


def reader(game: Game) -> Reader:
    return READERS.get(game.name, Reader)(game)
