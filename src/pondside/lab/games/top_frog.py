"""How the lab reads Top Frog."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from pondside.core.dice import Dice
from pondside.core.events import Facts
from pondside.core.match import Match
from pondside.core.state import State
from pondside.games.top_frog.bot.strategy import TopFrogStrategy
from pondside.games.top_frog.game import TopFrog
from pondside.games.top_frog.view import TopFrogView
from pondside.lab.games.reader import Player, Reader, of_type

ENDINGS: Final = {
    "last_hat": "the last hat",
    "pond_dry": "the pond running dry",
    "third_hat": "a third hat",
    "round_limit": "the round limit",
}
SOURCES: Final = {"frogs": "frogs", "hats": "hats", "pad": "lily pads", "gnats": "gnats"}


@lru_cache(maxsize=16)
def _strategy(game: TopFrog) -> TopFrogStrategy:
    """Its tables take longer to make than a game takes to play."""
    return game.strategy()


class TopFrogReader(Reader):
    unit = "round"
    score_column = -1
    game: TopFrog

    def default_games(self) -> int:
        return 1200

    def player(self, bot: str, seed: str) -> Player:
        """These levels' policies read no secret, so they can do without views and samples, at eight times the speed."""
        dice = Dice(Random(seed).getrandbits(32))
        if bot == "random":
            return lambda state, seat: state.random_action(seat, dice)
        if bot in ("easy", "normal"):
            policy = _strategy(self.game).player(beginner=bot == "easy")
            return lambda state, seat: policy.choose(state, seat, dice)
        return super().player(bot, seed)

    def at_limit(self, state: State) -> bool:
        return bool(state.view(None)["ending"] == "round_limit")

    def length(self, match: Match, events: Sequence[Facts]) -> int:
        return len(of_type(events, "round_began"))

    def ending(self, events: Sequence[Facts]) -> str:
        return ENDINGS[events[-1]["ending"]]

    def standing(self, view: TopFrogView) -> list[int]:
        return [seat["score"]["total"] for seat in view["seats"]]

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        scores = [event["score"] for event in of_type(events, "scored")]
        return Counter({name: sum(score[key] for score in scores) for key, name in SOURCES.items()})
