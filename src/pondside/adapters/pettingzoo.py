"""The games as PettingZoo environments.

>>> table = env("toad", players=3, lives=1)
>>> table.reset(seed=1)
>>> for agent in table.agent_iter():
...     seen, reward, terminated, truncated, info = table.last()
...     table.step(None if terminated or truncated else table.action_space(agent).sample(seen["action_mask"]))
>>> sum(table.match.state.returns())
1.0
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pondside.adapters.episode import (
    RENDER_MODES,
    Episode,
    Observation,
    Seeds,
    action_number,
    check_choices,
    observation_of,
    rendered,
)
from pondside.adapters.shared import MAX_STEPS, checked_cap, is_sealed, needs_extra
from pondside.adapters.spaces import FullState, observation_box
from pondside.core.encoding import Encoding
from pondside.core.errors import IllegalAction, not_one_of, shown
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.games import load

with needs_extra("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv, ParallelEnv

Info = dict[str, bool]


class _Common:
    """What the two kinds of environment share."""

    def __init__(
        self,
        game: Game,
        actions: int,
        max_steps: int,
        on_illegal: str,
        render_mode: str | None,
        encoding: Encoding | None = None,
        keep_eliminated: bool = False,
        fair_order: bool = False,
    ) -> None:
        check_choices(on_illegal, render_mode)
        for name, flag in (("keep_eliminated", keep_eliminated), ("fair_order", fair_order)):
            if flag not in (True, False):
                raise ValueError(f"{name} is True or False, not {shown(flag)}")
        self.game = game
        self.encoding = encoding or game.encoding()
        self.max_steps = checked_cap(max_steps)
        self.on_illegal = on_illegal
        self.render_mode = render_mode
        self.keep_eliminated = keep_eliminated
        self.fair_order = fair_order
        self.metadata: dict[str, Any] = {
            "name": f"{game.name}_v{self.encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,  # seats don't act in a fixed cycle, so use `parallel_env`
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self.observation_spaces = {agent: self._observation_space(actions) for agent in self.possible_agents}
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self._actions = actions
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = Seeds()

    def _observation_space(self, actions: int) -> Any:
        mask = spaces.Box(0, 1, (actions,), np.int8)
        return spaces.Dict({"observation": observation_box(self.encoding), "action_mask": mask})

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """The game in progress, with every secret. Its `record()` opens in the replay viewer."""
        return self._episode.match

    @cached_property
    def _episode(self) -> Episode:
        """Reached only before `_begin` has set it."""
        raise RuntimeError("call reset() first")

    @cached_property
    def _full_state(self) -> FullState:
        return FullState(self.encoding)

    @cached_property
    def state_space(self) -> spaces.Box:
        return self._full_state.box()

    def state(self) -> NDArray[Any]:
        """HOLDS EVERY SECRET. It is for a central critic, and never for a policy. Its seats count from `player_0`."""
        return self._full_state.of(self._episode.state, 0)

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return self.render_mode and rendered(self._episode.state, None, self.possible_agents, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self, seed: int | None) -> None:
        self._episode = Episode(self.game, self._seeds.next(seed), self.max_steps, self.fair_order)
        self.agents = self.possible_agents[:]
        self._show()

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _action(self, seat: int, number: int) -> tuple[int, Info]:
        """The engine's action for a due seat's number. Under the lenient policy, an illegal one is replaced."""
        state = self._episode.state
        if (action := self.encoding.action(state, seat, number)) is not None:
            return action, {}
        if self.on_illegal == "raise":
            legal = shown(sorted(self.encoding.legal(state, seat)))
            raise IllegalAction(f"action {number} isn't legal for {self.possible_agents[seat]} now; legal: {legal}")
        return self._episode.any_action(seat), {"illegal": True}

    def _ends(self, episode: Episode) -> dict[str, tuple[float, bool]]:
        """For each live agent whose game has ended: its reward, and whether that was a true end and not the cap."""
        state = episode.state
        if state.is_over():
            returns = state.returns()
            return {agent: (returns[self._seats[agent]], True) for agent in self.agents}
        if episode.steps_left <= 0:
            return {agent: (0.0, state.is_eliminated(self._seats[agent])) for agent in self.agents}
        if self.keep_eliminated:
            return {}
        return {agent: (0.0, True) for agent in self.agents if state.is_eliminated(self._seats[agent])}


class PondsideEnv(_Common, AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """Seats that are due together are asked one by one, and their choices stay sealed."""

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """`options` are ignored: a game's options are fixed when the environment is made."""
        self._begin(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Info] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._episode.next_due()]

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode, self._seats[agent]
        legal = self.encoding.legal(episode.state, seat) if episode.steps_left > 0 else []
        return observation_of(self.encoding, episode.state, seat, legal, self._actions)

    def step(self, action: Any) -> None:
        episode = self._episode
        if not self.agents:
            raise RuntimeError("the game is over: call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        played, self.infos[agent] = self._action(seat, action_number(action, self._actions))
        episode.act(seat, played)
        if (due := episode.next_due()) >= 0:
            self.agent_selection = self.possible_agents[due]
        if ends := self._ends(episode):
            for ended, (reward, true_end) in ends.items():
                self.rewards[ended] = reward
                self.terminations[ended], self.truncations[ended] = true_end, not true_end
            self._accumulate_rewards()
            self._deads_step_first()
        self._show()


class PondsideParallelEnv(_Common, ParallelEnv[str, Observation, Any]):  # type: ignore[misc]
    """Every live agent answers each step. One that isn't due has only `no_op`, the last action."""

    @property
    def no_op(self) -> int:
        return self.encoding.num_actions

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """`options` are ignored: a game's options are fixed when the environment is made."""
        self._begin(seed)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """If anyone takes a public step, such as a gnat spend, the others' sealed choices are asked for again."""
        episode = self._episode
        if not self.agents:
            raise RuntimeError("the game is over: call reset()")
        if strangers := [agent for agent in actions if agent not in self._seats]:
            raise ValueError(not_one_of("agent", strangers[0], self.agents))
        wanted = {agent: action_number(actions.get(agent, self.no_op), self._actions) for agent in self.agents}
        played = {agent: self._allowed(agent, number) for agent, number in wanted.items()}
        due = {seat: played[self.possible_agents[seat]][0] for seat in episode.order if episode.state.is_due(seat)}
        public = [seat for seat in due if len(due) > 1 and not is_sealed(episode.state, seat, due[seat])]
        for seat in public or due:
            if episode.state.allows(seat, due[seat]):  # an earlier spend may have stolen this seat's gnat
                episode.act(seat, due[seat])
        self._show()
        ends, live = self._ends(episode), self.agents
        observations = self._observations()
        self.agents = [agent for agent in live if agent not in ends]
        return (
            observations,
            {agent: ends[agent][0] if agent in ends else 0.0 for agent in live},
            {agent: agent in ends and ends[agent][1] for agent in live},
            {agent: agent in ends and not ends[agent][1] for agent in live},
            {agent: played[agent][1] for agent in live},
        )

    def _allowed(self, agent: str, number: int) -> tuple[int, Info]:
        if self._episode.state.is_due(self._seats[agent]):
            return self._action(self._seats[agent], number)
        if number != self.no_op and self.on_illegal == "raise":
            raise IllegalAction(f"{agent} isn't due, so its only action is the no-op, {self.no_op}")
        return self.no_op, {} if number == self.no_op else {"illegal": True}

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._observe(self._seats[agent]) for agent in self.agents}

    def _observe(self, seat: int) -> Observation:
        state = self._episode.state
        legal = self.encoding.legal(state, seat) or [self.no_op]
        return observation_of(self.encoding, state, seat, legal, self._actions)


def env(
    name: str,
    players: int = 2,
    *,
    max_steps: int = MAX_STEPS,
    on_illegal: str = "raise",
    render_mode: str | None = None,
    encoding: int = 1,
    keep_eliminated: bool = False,
    fair_order: bool = False,
    **options: object,
) -> PondsideEnv:
    """A game in the turn-by-turn API. `options` are those of `pondside.load`.

    With `keep_eliminated`, a player who is out stays among the agents until the game ends. With `fair_order`, seats
    that are due together are asked in an order drawn for each game, and not in ascending order.
    """
    game = load(name, players, **options)
    chosen = game.encoding(encoding)
    actions = chosen.num_actions
    return PondsideEnv(game, actions, max_steps, on_illegal, render_mode, chosen, keep_eliminated, fair_order)


def parallel_env(
    name: str,
    players: int = 2,
    *,
    max_steps: int = MAX_STEPS,
    on_illegal: str = "random",
    render_mode: str | None = None,
    encoding: int = 1,
    keep_eliminated: bool = False,
    fair_order: bool = False,
    **options: object,
) -> PondsideParallelEnv:
    """A game in the parallel API. By default an illegal action is replaced by a random legal one."""
    game = load(name, players, **options)
    chosen = game.encoding(encoding)
    actions = chosen.num_actions + 1
    return PondsideParallelEnv(game, actions, max_steps, on_illegal, render_mode, chosen, keep_eliminated, fair_order)
