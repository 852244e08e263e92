"""Turns about between playing and learning, and keeps all that it takes to go on after a stop."""

import io
import json
import pickle
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

import torch

from pondside.bots.weights import tensors_for
from pondside.core.tensors import packed
from pondside.lab.runner import Runner
from pondside.lab.training.curve import Point, Update, point
from pondside.lab.training.model import Model
from pondside.lab.training.ppo import learn
from pondside.lab.training.self_play import Course, Episode, SelfPlay

POINTS: Final = 20
"""About how many points the curve has. A copy of the weights joins the league at each."""
LEAGUE: Final = 8
"""How many of those copies are kept."""
DECAY: Final = 0.05
COOLING: Final = 0.6
"""Over this last share of the games, the rate falls to almost nothing and the entropy bonus to a half."""


class Plan(NamedTuple):
    course: Course
    games: int
    batch: int
    """How many games each update learns from."""
    rate: float
    entropy: float


class Stopped(Exception):
    """The games can't go on. The message says why."""


class Trainer:
    """Equal plans and starting weights give equal results on one kind of processor, however many workers play."""

    def __init__(self, plan: Plan, start: bytes | None = None) -> None:
        """Raises ValueError if the starting weights aren't for this game."""
        torch.set_num_threads(1)  # the layers are too small to share out, and sums would depend on the threads
        self.plan = plan
        self._problem = plan.course.learning_problem()
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(Random(plan.course.seed).getrandbits(63))
            self._model = Model(self._problem.position_size, self._problem.move_size)
        if start is not None:
            self._model.adopt(tensors_for(start, plan.course.game, self._problem.version))
        self._optimiser = torch.optim.AdamW(self._model.parameters(), weight_decay=DECAY, fused=True)
        self.games = self._updates = 0
        self.curve: list[Point] = []
        self._recent: list[Update] = []
        self._league = [self.weights()]

    def weights(self) -> bytes:
        """The file that a master plays by."""
        notes = {"game": self.plan.course.game, "features": str(self._problem.version), "games": str(self.games)}
        return packed(self._model.whole_numbers(), notes)

    def run(self, runner: Runner) -> Iterator[Point | None]:
        """Gives way after each update, with the curve's new point if there is one. It ends early if the runner does."""
        plan = self.plan
        while self.games < plan.games:
            rng = Random(f"train {plan.course.seed}/{self._updates}")
            job = SelfPlay(plan.course, self._updates, self.weights(), rng.choice(self._league))
            wanted = min(plan.batch, plan.games - self.games)
            episodes = list(runner.outcomes(job, wanted))
            if fault := runner.trouble or next((episode.fault for episode in episodes if episode.fault), None):
                raise Stopped(fault)
            if len(episodes) < wanted:
                return
            self._learn(episodes, rng.getrandbits(63))
            if self.games * POINTS // plan.games == (self.games - wanted) * POINTS // plan.games:
                yield None
                continue
            self.curve.append(point(self._recent, self.curve[-1] if self.curve else None))
            self._recent, self._league = [], [*self._league[1 - LEAGUE :], self.weights()]
            yield self.curve[-1]

    def _learn(self, episodes: list[Episode], seed: int) -> None:
        plan, tracks = self.plan, [track for episode in episodes for track in episode.tracks]
        if not tracks:
            raise Stopped("these games had no decision to learn from")
        warmth = min(1.0, (1 - self.games / plan.games) / COOLING)
        self._optimiser.param_groups[0]["lr"] = plan.rate * warmth
        lesson = learn(self._model, self._optimiser, tracks, plan.entropy * (1 + warmth) / 2, seed)
        self.games, self._updates = self.games + len(episodes), self._updates + 1
        tests = [(episode.players, episode.test) for episode in episodes if episode.test is not None]
        duels = [share for players, share in tests if players == 2]
        crowds = [share * players for players, share in tests if players > 2]
        self._recent.append(Update(self.games, *lesson, duels, crowds))

    def checkpoint(self) -> bytes:
        saved = {
            "plan": self._identity(),
            "counts": [self.games, self._updates],
            "model": self._model.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "league": [torch.frombuffer(bytearray(weights), dtype=torch.uint8) for weights in self._league],
            "curve": json.dumps([self.curve, self._recent]),
        }
        torch.save(saved, file := io.BytesIO())
        return file.getvalue()

    def resume(self, path: Path) -> None:
        """Go on from a checkpoint of the same plan, perhaps to more games. Raises ValueError or OSError."""
        data = path.read_bytes()
        try:
            saved: dict[str, Any] = torch.load(io.BytesIO(data), weights_only=True)
            if saved["plan"] != self._identity():
                raise Stopped
            self.games, self._updates = saved["counts"]
            self._model.load_state_dict(saved["model"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self._league = [weights.numpy().tobytes() for weights in saved["league"]]
            curve, recent = json.loads(saved["curve"])
        except Stopped:
            raise ValueError(
                "it was made with other arguments. Only --games, --jobs and --scheduler may change"
            ) from None
        except (ValueError, RuntimeError, LookupError, TypeError, EOFError, OSError, pickle.UnpicklingError):
            raise ValueError("it isn't a checkpoint, or it is damaged") from None
        self.curve, self._recent = [Point(*each) for each in curve], [Update(*each) for each in recent]

    def _identity(self) -> str:
        return json.dumps([self.plan._replace(games=0), self._problem.version])
