"""How the lab reads Top Frog."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from pondside.core.analysis import Analysis, Card, Chooser, Power, PowerUse, Usage, of_type
from pondside.core.dice import Dice
from pondside.core.events import Facts
from pondside.core.game import Game
from pondside.core.state import State
from pondside.games.top_frog.analysis import powers, usage
from pondside.games.top_frog.analysis.experiment import CardLots
from pondside.games.top_frog.bot.strategy import TopFrogStrategy
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.view import TopFrogView

ENDINGS: Final = {
    "last_hat": "the last hat",
    "pond_dry": "the pond running dry",
    "third_hat": "a third hat",
    "round_limit": "the round limit",
}
SOURCES: Final = {"frogs": "frogs", "hats": "hats", "pad": "lily pads", "gnats": "gnats"}


@lru_cache(maxsize=16)
def _strategy(config: Config) -> TopFrogStrategy:
    """Its tables take longer to make than a game takes to play."""
    return TopFrogStrategy(config)


class TopFrogAnalysis(Analysis):
    unit = "round"
    score_column = -1

    def __init__(self, game: Game, config: Config) -> None:
        super().__init__(game)
        self._config = config

    def default_games(self) -> int:
        return 1200

    def quick_chooser(self, bot: str, seed: str) -> Chooser | None:
        """These levels' policies read no secret, so they can do without views and samples, at eight times the speed."""
        dice = Dice(Random(seed).getrandbits(32))
        if bot == "random":
            return lambda state, seat: state.random_action(seat, dice)
        if bot in ("easy", "normal"):
            policy = _strategy(self._config).player(beginner=bot == "easy")
            return lambda state, seat: policy.choose(state, seat, dice)
        return None

    def at_limit(self, state: State) -> bool:
        return bool(state.view(None)["ending"] == "round_limit")

    def length(self, steps: int, events: Sequence[Facts]) -> int:
        return len(of_type(events, "round_began"))

    def ending(self, events: Sequence[Facts]) -> str:
        return ENDINGS[events[-1]["ending"]]

    def standing(self, view: TopFrogView) -> list[int]:
        return [seat["score"]["total"] for seat in view["seats"]]

    def sources(self, events: Sequence[Facts]) -> Counter[str]:
        scores = [event["score"] for event in of_type(events, "scored")]
        return Counter({name: sum(score[key] for score in scores) for key, name in SOURCES.items()})

    def cards(self) -> list[Card]:
        return usage.cards(self._config)

    def usage(self, events: Sequence[Facts], end: TopFrogView) -> Usage:
        return usage.usage(self._config.cards, events, end)

    def powers(self) -> list[Power]:
        return powers.powers(self._config.cards)

    def power_use(self, events: Sequence[Facts], end: TopFrogView) -> PowerUse:
        return powers.power_use(self._config, events, end)

    def experiment(self, players: Sequence[Chooser], seed: str) -> CardLots:
        return CardLots(self._config, players, seed)
