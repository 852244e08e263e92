"""One learner's run of games against bots, which Gymnasium's single and vector environments share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from pondside.adapters.episode import FLOAT32, Seeds, check_choices
from pondside.adapters.shared import checked_cap
from pondside.bots import make_bot
from pondside.bots.own import checked_choice
from pondside.core.bot import Bot
from pondside.core.encoding import Encoding
from pondside.core.errors import not_one_of, shown
from pondside.core.floats import Numbers
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.options import whole_number
from pondside.core.solo import Solo

REWARDS: Final = ("win", "score")
MAX_DEALS: Final = 1000
"""A game that ends before the learner's first choice is dealt again, up to this often."""

Opponent = str | Bot


@dataclass(frozen=True)
class Setup:
    """What stays the same in all of an environment's games. Making one checks it."""

    game: Game
    encoding: Encoding
    opponents: Opponent | Sequence[Opponent]
    seat: int | None
    reward: str
    max_steps: int
    on_illegal: str
    render_mode: str | None

    def __post_init__(self) -> None:
        check_choices(self.on_illegal, self.render_mode)
        checked_cap(self.max_steps)
        if self.reward not in REWARDS:
            raise ValueError(not_one_of("reward", self.reward, REWARDS))
        if self.seat is not None:
            whole_number("seat", self.seat, 0, self.game.players - 1)
        self.bots(0)

    def bots(self, seed: int) -> list[Any]:
        """As `Solo` takes them."""
        given, rivals = self.opponents, self.game.players - 1
        opponents = list(given) if isinstance(given, list | tuple) else [given] * rivals
        if len(opponents) != rivals:
            raise ValueError(f"{rivals + 1} players need one opponent or a list of {rivals}, not {len(opponents)}")
        return [self._bot(opponent, f"{seed}/{place}") for place, opponent in enumerate(opponents)]

    def _bot(self, opponent: Any, seed: str) -> Any:
        if isinstance(opponent, str):
            return None if opponent == "random" else partial(checked_choice, make_bot(opponent, self.game, seed))
        if isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
            raise ValueError(f"an opponent is a bot's name or an object with choose(seen), not {shown(opponent)}")
        return partial(checked_choice, opponent)


class Learner:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._seeds = Seeds()
        self._solo: Solo | None = None
        self._bots: list[Any] = []
        self._lead = 0.0

    @property
    def solo(self) -> Solo:
        if self._solo is None:
            raise RuntimeError("call reset() first")
        return self._solo

    def begin(self, seed: int | None) -> Solo:
        """Deal the next game, one seat further left. A seed starts the run afresh."""
        setup, luck = self._setup, self._seeds.next(seed)
        if seed is None and self._solo is not None:
            seat = self._solo.seat + 1
        else:
            seat, self._bots = luck if seed is None else int(seed), setup.bots(luck)
        seat = seat % setup.game.players if setup.seat is None else setup.seat
        for _ in range(MAX_DEALS):
            solo = Solo(setup.game, setup.encoding, seat, self._bots, luck, setup.max_steps)
            if not (solo.terminated or solo.truncated):
                self._solo, self._lead = solo, 0.0
                return solo
            luck = self._seeds.next(None)
        raise ValueError(f"{MAX_DEALS} games ended before the learner had a choice; is max_steps too low?")

    def reward(self) -> float:
        """For the step just taken."""
        solo = self.solo
        if self._setup.reward == "win":
            return solo.state.returns()[solo.seat] if solo.terminated else 0.0
        scores = self._setup.game.scores(solo.state, solo.seat)
        before, self._lead = self._lead, scores.pop(solo.seat) - fmean(scores)
        return self._lead - before

    def match(self) -> Match:
        match = Match(self._setup.game)
        match.state, match.actions = self.solo.state, self.solo.actions
        return match


def observe(encoding: Encoding, solos: Sequence[Solo]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """New arrays of observations and masks, with a row for each game."""
    rows = len(solos)
    observations, masks = Numbers(rows * encoding.size), bytearray(rows * encoding.num_actions)
    for row, solo in enumerate(solos):
        solo.write(row, observations, masks)
    return np.frombuffer(observations.data, FLOAT32).reshape(rows, -1), np.frombuffer(masks, np.bool_).reshape(rows, -1)
