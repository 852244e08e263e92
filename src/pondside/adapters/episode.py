"""A game as a learner meets it: chance acts by itself, and views and actions are arrays and numbers."""

from collections.abc import Sequence
from operator import index
from random import Random, SystemRandom
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from pondside.core.chance import SeededChance
from pondside.core.encoding import Encoding
from pondside.core.errors import IllegalAction, not_one_of, shown
from pondside.core.floats import Numbers
from pondside.core.game import Game
from pondside.core.match import Match
from pondside.core.picture import plain
from pondside.core.state import State
from pondside.core.words import Voice

FLOAT32: Final = np.dtype(np.float32)
INT8: Final = np.dtype(np.int8)
ON_ILLEGAL: Final = ("raise", "random")
RENDER_MODES: Final = ("ansi", "human")

Observation = dict[str, NDArray[Any]]


def observation(encoding: Encoding, view: Any, legal: list[int], actions: int) -> Observation:
    """What an agent is given. A trained policy can make the same from a `Perspective`'s view and legal actions."""
    return _arrays(encoding.encode(view), encoding.numbers(view, list(legal)), actions)


def observation_of(encoding: Encoding, state: State, seat: int, numbers: list[int], actions: int) -> Observation:
    """The same, straight from the state. `numbers` are the legal actions as the encoding numbers them."""
    floats = Numbers(encoding.size)
    encoding.write(state, seat, floats)
    return _arrays(floats.data, numbers, actions)


def _arrays(floats: Any, numbers: list[int], actions: int) -> Observation:
    mask = bytearray(actions)
    for number in numbers:
        mask[number] = 1
    return {"observation": np.frombuffer(floats, FLOAT32), "action_mask": np.frombuffer(mask, INT8)}


def check_choices(on_illegal: str, render_mode: str | None) -> None:
    if on_illegal not in ON_ILLEGAL:
        raise ValueError(not_one_of("on_illegal", on_illegal, ON_ILLEGAL))
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(not_one_of("render_mode", render_mode, RENDER_MODES))


def rendered(state: State, seat: int | None, names: Sequence[str], render_mode: str | None) -> str | None:
    """The table as text, which the mode "human" prints instead."""
    if render_mode is None:
        return None
    text = plain(state.game.picture(state.view(seat), Voice(names, seat)))
    if render_mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def action_number(value: Any, actions: int) -> int:
    """A member of the action space as an int. Anything else is a fault in the caller, whatever the policy."""
    try:
        if not isinstance(value, bool) and 0 <= (number := index(value)) < actions:
            return number
    except TypeError:
        pass
    raise IllegalAction(f"an action is a whole number from 0 to {actions - 1}, not {shown(value)}")


class Seeds:
    """A seed for each game. Until it is seeded it holds no generator, so copies of it deal different games."""

    def __init__(self) -> None:
        self._generator: Random | None = None

    def next(self, seed: int | None) -> int:
        if seed is not None:
            self._generator = Random(int(seed))
        return (self._generator or SystemRandom()).getrandbits(64)


class Episode:
    def __init__(self, game: Game, seed: int, max_steps: int, fair_order: bool = False) -> None:
        self.match = Match(game)
        self.state = self.match.state
        self.steps_left = max_steps
        self._seed = seed
        self._chance = SeededChance(seed)
        self._chance.play(self.state, self.match.actions)
        self.order = self._chance.order(game.players) if fair_order else list(range(game.players))
        """The order in which seats that are due together are asked."""
        self._fair_order = fair_order

    def next_due(self) -> int:
        """The seat to ask, or `NOBODY`."""
        return self._chance.next_actor(self.state) if self._fair_order else self.state.first_due()

    def act(self, seat: int, action: int) -> None:
        """Apply an action, and the chance that follows."""
        self.state.apply(seat, action)
        self.match.actions.append((seat, action))
        self.steps_left -= 1
        self._chance.play(self.state, self.match.actions)

    def any_action(self, seat: int) -> int:
        """A random legal action, drawn so that it depends on nothing that the seat can't see."""
        return Random(f"{self._seed}/{seat}/{self.steps_left}").choice(self.state.legal_actions(seat))
