"""The games as OpenSpiel games. Importing this registers `pondside_king_toad`, `pondside_toad` and `pondside_top_frog`.

>>> game = load_game("king_toad", players=3, tokens_to_win=1)
>>> state = game.new_initial_state()
>>> state.is_chance_node(), state.action_to_string(state.chance_outcomes()[0][0])
(True, 'seat 0')
"""

import json
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any, ClassVar, Final

import numpy as np

from pondside.adapters.recall import RECALLS, Recall, compact
from pondside.adapters.shared import MAX_STEPS, checked_cap, is_sealed, needs_extra
from pondside.core.encoding import Encoding, InformationState
from pondside.core.errors import IllegalAction, not_one_of
from pondside.core.events import Event
from pondside.core.game import Game
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, State
from pondside.games import GAMES, load

with needs_extra("openspiel"):
    import pyspiel

BY_LOT: Final = -1
"""Stands for None in a parameter that names a seat."""
TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)
FORMATS: Final[dict[str, int | str]] = {"encoding": 1, "information_state": "full"}
"""The parameters that say how a game is presented, with their defaults."""


def load_game(
    name: str,
    players: int = 2,
    *,
    max_steps: int = MAX_STEPS,
    encoding: int = 1,
    information_state: str = "full",
    **options: object,
) -> Any:
    """A `pyspiel.Game`. `options` are those of `pondside.load`, and `information_state` is "full" or "compact"."""
    game = load(name, players, **options)
    parameters = _parameters(game, checked_cap(max_steps))
    game.encoding(encoding)  # these are checked here, or OpenSpiel would report a wrong type in its own words
    _recall_kind(information_state)
    parameters |= {"encoding": encoding, "information_state": information_state}
    if options.get("cards") is not None:  # a game's string can't hold commas or brackets
        parameters["cards"] = "z" + zlib.compress(json.dumps(game.card_rows()).encode()).hex()
    return pyspiel.load_game(f"pondside_{name}", parameters)


def _parameters(game: Game, max_steps: int) -> dict[str, int | str]:
    options = {key: BY_LOT if value is None else value for key, value in game.options.items()}
    return {"players": game.players, "max_steps": max_steps, **options}


def _omitted(name: str) -> dict[str, int | str]:
    """The parameters that a game's string leaves out while they have these defaults."""
    return FORMATS | {option["name"]: option["default"] for option in GAMES[name].research_options}


def _recall_kind(information_state: object) -> type[Recall]:
    if not isinstance(information_state, str) or information_state not in RECALLS:
        raise ValueError(not_one_of("information_state", information_state, RECALLS))
    return RECALLS[information_state]


def _engine(name: str, parameters: Mapping[str, Any]) -> Game:
    options = {key: value for key, value in parameters.items() if key not in ("max_steps", *FORMATS) and value != ""}
    for option in GAMES[name].about["options"]:
        if option["kind"] == "seat" and options.get(option["name"]) == BY_LOT:
            del options[option["name"]]
    if "cards" in options:
        try:
            options["cards"] = json.loads(zlib.decompress(bytes.fromhex(options["cards"][1:])))
        except (ValueError, zlib.error):
            raise ValueError("give a card set's rows to pondside.adapters.openspiel.load_game") from None
    return load(name, **options)


class PondsideGame(pyspiel.Game):  # type: ignore[misc]
    """Seats that are due together move in ascending order, and their choices stay sealed."""

    game_name: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {key: value for key, value in (params or {}).items() if _omitted(self.game_name).get(key) != value}
        formats: dict[str, Any] = FORMATS | given
        self._recall = _recall_kind(formats["information_state"])
        self.engine = game = _engine(self.game_name, given)
        self.encoding = game.encoding(formats["encoding"])
        # OpenSpiel's learners read this tensor wherever there is one, so with encoding 1 it would displace theirs.
        self.information_state = game.information_state() if self.encoding.version > 1 else None
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.num_actions,
            max_chance_outcomes=game.num_chance_outcomes,
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=checked_cap(given.get("max_steps", MAX_STEPS)),
        )
        super().__init__(_game_type(self.game_name, self.information_state is not None), info, given)

    def new_initial_state(self) -> "PondsideState":
        recall = self._recall.blank(self.engine.players, keeps_events=self.information_state is not None)
        return PondsideState(self, self.engine.new_state(), recall, self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "Observer | None":
        """None for a kind of observer that isn't offered, as OpenSpiel expects."""
        if isinstance(iig_obs_type, dict):  # as OpenSpiel calls it for the default observer
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ValueError("an observer takes no parameters")
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind.public_info and private:
            return (
                Observer(_information, self.information_state)
                if kind.perfect_recall
                else Observer(_observation, self.encoding)
            )
        if kind.public_info and kind.private_info == pyspiel.PrivateInfoType.NONE:
            text = _information if kind.perfect_recall else _observation
            return Observer(lambda state, _: text(state, None), None)
        return Observer(_secrets, None) if private and not kind.perfect_recall else None

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_again, (str(self),)


def _load_again(text: str) -> Any:
    return pyspiel.load_game(text)


class PondsideState(pyspiel.State):  # type: ignore[misc]
    """`engine` is the Pondside state, so a Pondside bot chooses from `state.engine.perspective(player)`."""

    def __init__(self, game: PondsideGame, engine: State, recall: Recall, steps_left: int) -> None:
        super().__init__(game)
        self.engine = engine
        self.recall = recall
        self.steps_left = steps_left
        self._renumbers = game.encoding.version > 1

    def action_number(self, action: int) -> int:
        """OpenSpiel's number for one of the engine's legal actions, such as a Pondside bot's choice."""
        player = self.current_player()
        return self.get_game().encoding.number(self.engine, player, action) if player >= 0 else action

    def _engine_action(self, player: int, number: int) -> int | None:
        """None for a number that means nothing in this position."""
        if not self._renumbers or player < 0:
            return number
        action: int | None = self.get_game().encoding.action(self.engine, player, number)
        return action

    def current_player(self) -> int:
        actor = self.engine.first_due()
        return TERMINAL if actor == NOBODY or not self.steps_left else actor

    def is_terminal(self) -> bool:
        return self.current_player() == TERMINAL

    def is_truncated(self) -> bool:
        """Whether the step cap, and not the rules, ended the game."""
        return not self.steps_left and not self.engine.is_over()

    def _legal_actions(self, player: int) -> list[int]:
        legal = self.engine.legal_actions(player) if player == self.current_player() else []
        return sorted(map(self.action_number, legal)) if self._renumbers else legal

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.engine.chance_outcomes() if self.steps_left else []

    def _apply_action(self, number: int) -> None:
        actor, log = self.current_player(), list[Event]()
        if actor == TERMINAL:
            raise ValueError("the game is over")
        if (action := self._engine_action(actor, number)) is None:
            raise IllegalAction(f"action {number} isn't legal for seat {actor} now; legal: {self.legal_actions()}")
        if actor != CHANCE and self.engine.allows(actor, action):
            self.recall.note_move(self.engine, actor, action)
        self.engine.apply(actor, action, log)
        self.recall.fresh += log
        self.steps_left -= 1

    def _action_to_string(self, player: int, number: int) -> str:
        action = self._engine_action(player, number)
        return f"action {number}" if action is None else self.engine.game.action_name(player, action)

    def returns(self) -> list[float]:
        """At the step cap all share the win, since the returns must sum to 1."""
        players = self.engine.game.players
        return [1 / players] * players if self.is_truncated() else self.engine.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "PondsideState":
        """A state that the player can't tell from this one. Its `history()` is empty."""
        rng = Random(sampler())
        world = self.engine.perspective(player).sample(rng)
        for seat in world.to_act():
            if not self.engine.is_due(seat):  # its turn has passed, so it has sealed something
                sealed = [action for action in world.legal_actions(seat) if is_sealed(world, seat, action)]
                world.apply(seat, rng.choice(sealed))
        return PondsideState(self.get_game(), world, self.recall.known_to(player), self.steps_left)

    def __str__(self) -> str:
        return "\n".join(compact(self.engine.view(seat)) for seat in range(self.engine.game.players))


class Observer:
    """OpenSpiel's `PyObserver`. Without a layout it has a string, but no tensor."""

    def __init__(self, text: Callable[[PondsideState, int], str], layout: Encoding | InformationState | None) -> None:
        self._text, self._layout = text, layout
        parts = [] if layout is None else layout.parts
        self._numbers = np.zeros(parts[-1].end if parts else 0, np.float32)
        self.tensor = self._numbers if parts else None
        self.dict = {part.name: self._numbers[part.start : part.end].reshape(part.shape) for part in parts}

    def set_from(self, state: PondsideState, player: int) -> None:
        if isinstance(self._layout, InformationState):
            self._numbers[:] = self._layout.encode(state.engine.view(player), state.recall.events(player))
        elif self._layout is not None:
            self._numbers[:] = self._layout.observe(state.engine, player)

    def string_from(self, state: PondsideState, player: int) -> str:
        return self._text(state, player)


def _information(state: PondsideState, seat: int | None) -> str:
    return state.recall.key(state.engine, seat)


def _observation(state: PondsideState, seat: int | None) -> str:
    return compact(state.engine.view(seat))


def _secrets(state: PondsideState, seat: int) -> str:
    return compact(_beyond(state.engine.view(seat), state.engine.view(None)))


def _beyond(own: Any, public: Any) -> Any:
    """The parts of a seat's view that differ from a spectator's."""
    if isinstance(own, dict) and isinstance(public, dict):
        return {key: _beyond(value, public[key]) for key, value in own.items() if value != public[key]}
    if isinstance(own, list) and isinstance(public, list) and len(own) == len(public):
        return _beyond(dict(enumerate(own)), dict(enumerate(public)))
    return own


@cache
def _game_type(name: str, has_information_tensor: bool) -> Any:
    about, kinds = GAMES[name].about, pyspiel.GameType
    usual = load(name, about["min_players"])
    defaults = _parameters(usual, MAX_STEPS) | _omitted(name)
    if usual.card_rows() is not None:
        defaults["cards"] = ""
    return pyspiel.GameType(
        short_name=f"pondside_{name}",
        long_name=f"Pondside {about['title']}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=about["max_players"],
        min_num_players=about["min_players"],
        provides_information_state_string=True,
        provides_information_state_tensor=has_information_tensor,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


for _name in GAMES:
    pyspiel.register_game(_game_type(_name, False), type("PondsideGame", (PondsideGame,), {"game_name": _name}))
