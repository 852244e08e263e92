"""The games as Gymnasium environments: one learner against bots. Importing this registers `pondside/NAME` for each.

>>> table = make("toad", players=3, opponents="normal", lives=1)
>>> observation, info = table.reset(seed=1)
>>> terminated = truncated = False
>>> while not (terminated or truncated):
...     observation, reward, terminated, truncated, info = table.step(table.action_masks().argmax())
>>> reward
0.0
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from pondside.adapters.episode import RENDER_MODES, action_number, rendered
from pondside.adapters.learner import Learner, Opponent, Setup, observe
from pondside.adapters.shared import MAX_STEPS, needs_extra
from pondside.adapters.spaces import FullState, observation_box
from pondside.core.errors import IllegalAction, not_one_of, shown
from pondside.core.match import Match
from pondside.core.options import whole_number
from pondside.core.solo import Solo
from pondside.games import GAMES, load

with needs_extra("rl"):
    import gymnasium
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

MAX_ENVS: Final = 65_536
METADATA: Final = {"render_modes": list(RENDER_MODES), "render_fps": 1}

Array = NDArray[Any]
Info = dict[str, Any]


class _Common:
    """What the two kinds of environment share."""

    def __init__(self, setup: Setup) -> None:
        self.game, self.encoding = setup.game, setup.encoding
        self.render_mode = setup.render_mode
        self._setup = setup

    @cached_property
    def _masks(self) -> Array:
        """Reached only before `reset` has set it."""
        raise RuntimeError("call reset() first")

    def action_masks(self) -> Array:
        """True for each legal action. Once an episode has ended, it is true for all."""
        return self._masks.copy()

    @cached_property
    def _full_state(self) -> FullState:
        return FullState(self.encoding)

    def _refuse_illegal(self, action: int, mask: Array, where: str = "") -> None:
        if self._setup.on_illegal == "raise":
            legal = shown(np.flatnonzero(mask).tolist())
            raise IllegalAction(f"action {action} isn't legal{where} now; legal: {legal}")

    def _picture(self, solo: Solo) -> str | None:
        names = ["Learner" if seat == solo.seat else f"Seat {seat}" for seat in range(self.game.players)]
        return rendered(solo.state, solo.seat, names, self.render_mode)


class PondsideGymEnv(_Common, gymnasium.Env[Array, Any]):
    """A step runs from one of the learner's choices to the next. Forced moves are made for it."""

    metadata = METADATA

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.observation_space = observation_box(self.encoding)
        self.action_space = Discrete(self.encoding.num_actions)
        self._learner = Learner(setup)

    @property
    def match(self) -> Match:
        """The game in progress, with every secret. Its `record()` opens in the replay viewer."""
        return self._learner.match()

    @property
    def seat(self) -> int:
        """The learner's seat in this game."""
        return self._learner.solo.seat

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """`options` are ignored: a game's options are fixed when the environment is made."""
        super().reset(seed=_checked_seed(seed))
        return self._observe(self._learner.begin(seed))

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        solo, number = self._learner.solo, action_number(action, self.encoding.num_actions)
        if solo.terminated or solo.truncated:
            raise RuntimeError("the game is over: call reset()")
        if illegal := not self._masks[number]:
            self._refuse_illegal(number, self._masks)
        solo.step(number)
        observation, info = self._observe(solo)
        if illegal:
            info["illegal"] = True
        return observation, self._learner.reward(), solo.terminated, solo.truncated, info

    def _observe(self, solo: Solo) -> tuple[Array, Info]:
        observations, masks = observe(self.encoding, [solo])
        self._masks = masks[0]
        if self.render_mode == "human":
            self.render()
        return observations[0], {"action_mask": self.action_masks(), "seat": solo.seat}

    @cached_property
    def state_space(self) -> Box:
        return self._full_state.box()

    def state(self) -> Array:
        """HOLDS EVERY SECRET. It is for a central critic, and never for a policy. It begins with the observation."""
        return self._full_state.of(self._learner.solo.state, self.seat)

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._picture(self._learner.solo)


class PondsideVectorEnv(_Common, VectorEnv[Array, Array, Array]):
    """Plays as Gymnasium's `SyncVectorEnv` of single environments would, and more quickly."""

    def __init__(self, setup: Setup, num_envs: int, autoreset_mode: AutoresetMode | str) -> None:
        super().__init__(setup)
        self.num_envs = whole_number("num_envs", num_envs, 1, MAX_ENVS)
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = observation_box(self.encoding)
        self.single_action_space = Discrete(self.encoding.num_actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._learners = [Learner(setup) for _ in range(num_envs)]
        self._solos: list[Solo] = []
        self._ended: set[int] = set()
        """The environments whose episodes have ended, and which haven't been reset yet."""

    @property
    def matches(self) -> list[Match]:
        """The games in progress, with every secret."""
        return [learner.match() for learner in self._learners]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """Environment `n` gets `seed + n`. The option `reset_mask` resets only the environments that it marks."""
        seeds: list[int | None]
        if isinstance(seed, Sequence | np.ndarray):
            seeds = [_checked_seed(each) for each in seed]
        else:
            first = _checked_seed(seed)
            super().reset(seed=first)
            seeds = [None if first is None else first + n for n in range(self.num_envs)]
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds or a reset_mask has one item for each of {self.num_envs} environments")
        self._solos = [
            learner.begin(own) if again else learner.solo
            for learner, own, again in zip(self._learners, seeds, chosen, strict=True)
        ]
        self._ended -= set(np.flatnonzero(chosen).tolist())
        return self._observe({})

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        """An illegal action that raises leaves every environment as it was."""
        numbers, info = self._checked(actions)
        solos, resetting = self._solos, self._ended
        ended = [n for n, number in enumerate(numbers) if n not in resetting and solos[n].step(number)]
        rewards, (terminated, truncated) = np.zeros(self.num_envs), np.zeros((2, self.num_envs), bool)
        for n in ended if self._setup.reward == "win" else set(range(self.num_envs)) - resetting:
            rewards[n], terminated[n], truncated[n] = (
                self._learners[n].reward(),
                solos[n].terminated,
                solos[n].truncated,
            )
        self._ended = set(ended)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            resetting, self._ended = self._ended, set()
            info = self._with_final_steps(ended, info)
        for n in resetting:
            solos[n] = self._learners[n].begin(None)
        observations, info = self._observe(info)
        return observations, rewards, terminated, truncated, info

    def _checked(self, actions: Any) -> tuple[list[int], Info]:
        masks, given, count = self._masks, np.asarray(actions), self.encoding.num_actions
        if self._ended and self.autoreset_mode is AutoresetMode.DISABLED:
            raise RuntimeError(f"environment {min(self._ended)} is over: call reset() with the option reset_mask")
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu" or given.min() < 0 or given.max() >= count:
            wanted = f"{self.num_envs} whole numbers from 0 to {count - 1}"
            raise IllegalAction(f"a step takes {wanted}, not {shown(given.tolist())}")
        legal = masks[np.arange(self.num_envs), given]
        if legal.all():
            return given.tolist(), {}
        first = int(legal.argmin())
        self._refuse_illegal(given[first], masks[first], f" in environment {first}")
        return given.tolist(), {"illegal": ~legal, "_illegal": ~legal}

    def _with_final_steps(self, ended: list[int], info: Info) -> Info:
        for n in ended:
            (observation,), (mask,) = observe(self.encoding, [self._solos[n]])
            final = {"action_mask": mask, "seat": self._solos[n].seat}
            info = self._add_info(info, {"final_obs": observation, "final_info": final}, n)
        return info

    def _observe(self, info: Info) -> tuple[Array, Info]:
        observations, self._masks = observe(self.encoding, self._solos)
        info["action_mask"], info["seat"] = self.action_masks(), np.array([solo.seat for solo in self._solos])
        info["_action_mask"], info["_seat"] = np.ones((2, self.num_envs), bool)
        if self.render_mode == "human":
            self.render()
        return observations, info

    @cached_property
    def single_state_space(self) -> Box:
        return self._full_state.box()

    def state(self) -> Array:
        """HOLDS EVERY SECRET. It is for a central critic, and never for a policy. It has a row for each game."""
        return np.stack([self._full_state.of(learner.solo.state, learner.solo.seat) for learner in self._learners])

    def render(self) -> Any:
        """Each table as its learner sees it."""
        return tuple(self._picture(learner.solo) for learner in self._learners)


def _checked_seed(seed: Any) -> int | None:
    if seed is not None and (isinstance(seed, bool) or not isinstance(seed, Integral) or int(seed) < 0):
        raise ValueError(f"a seed is a whole number of 0 or more, not {shown(seed)}")
    return None if seed is None else int(seed)


def _autoreset_mode(given: object) -> AutoresetMode:
    try:
        return AutoresetMode(given)
    except ValueError:
        raise ValueError(not_one_of("autoreset_mode", given, [mode.value for mode in AutoresetMode])) from None


def make(
    name: str,
    players: int = 2,
    opponents: Opponent | Sequence[Opponent] = "normal",
    *,
    encoding: int = 1,
    seat: int | None = None,
    reward: str = "win",
    max_steps: int = MAX_STEPS,
    on_illegal: str = "random",
    render_mode: str | None = None,
    **options: object,
) -> PondsideGymEnv:
    """One learner's environment. `options` are those of `pondside.load`.

    `opponents` is a bot or its name, or a list of those that begins on the learner's left. Without a `seat`, the
    learner moves one seat left in each game. The `reward` is "win" or "score".
    """
    game = load(name, players, **options)
    settings: Info = {"opponents": opponents, "seat": seat, "reward": reward, "max_steps": max_steps}
    settings |= {"on_illegal": on_illegal, "render_mode": render_mode}
    table = PondsideGymEnv(Setup(game, game.encoding(encoding), **settings))
    given = {"name": name, "players": players, "encoding": encoding, **settings, **options}
    table.spec = replace(gymnasium.spec(f"pondside/{name}"), kwargs=given, order_enforce=False)
    return table


def make_vec(
    name: str,
    num_envs: int = 1,
    players: int = 2,
    opponents: Opponent | Sequence[Opponent] = "normal",
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **settings: Any,
) -> PondsideVectorEnv:
    """A batch of environments in one process. The `settings` are those of `make`."""
    return PondsideVectorEnv(make(name, players, opponents, **settings)._setup, num_envs, autoreset_mode)


for _name in GAMES:
    gymnasium.register(
        f"pondside/{_name}", f"{__name__}:make", vector_entry_point=f"{__name__}:make_vec", kwargs={"name": _name}
    )
