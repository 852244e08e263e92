"""Prints the names that programs may rely on."""

import inspect
from dataclasses import fields
from pkgutil import resolve_name
from typing import get_args, get_type_hints, is_typeddict

import typer.main
from fastapi.routing import APIWebSocketRoute

import pondside
from pondside import cardsets
from pondside.bots import LEVELS
from pondside.cli.main import app
from pondside.games import GAMES
from pondside.protocol.replies import Message
from pondside.protocol.requests import KINDS
from pondside.protocol.settings import Settings
from pondside.server.app import create_app

PROMISED = {
    "pondside": """
        BadRecord Bot CHANCE Event Game IllegalAction Match Perspective Record State UnknownAction load make_bot play
        restore
    """,
    "pondside.BadRecord": "__init__",
    "pondside.Bot": "choose",
    "pondside.Event": "__init__ in_full seen_by",
    "pondside.Game": """
        action_name card_rows catalogue eliminated encoding information_state move moves new_state notation
        parse_action picture result sample scores settings strategy tell view words
    """,
    "pondside.Match": "__init__ apply follow play_on record",
    "pondside.Perspective": "__init__ sample",
    "pondside.Record": "__init__ from_json to_json",
    "pondside.State": """
        allows apply apply_unchecked chance_outcomes chance_purpose chance_weights clone first_due is_due is_over
        legal_actions perspective play_out race random_action random_outcome returns seat_actions to_act view winners
    """,
    "pondside.adapters.episode": "observation",
    "pondside.adapters.gymnasium": "PondsideGymEnv PondsideVectorEnv make make_vec",
    "pondside.adapters.gymnasium.PondsideGymEnv": "action_masks match render reset seat state state_space step",
    "pondside.adapters.gymnasium.PondsideVectorEnv": "action_masks matches render reset single_state_space state step",
    "pondside.adapters.openspiel": "PondsideState load_game",
    "pondside.adapters.openspiel.PondsideState": """
        action_number chance_outcomes current_player is_terminal is_truncated resample_from_infostate returns
    """,
    "pondside.adapters.pettingzoo": "PondsideEnv PondsideParallelEnv env parallel_env",
    "pondside.adapters.pettingzoo.PondsideEnv": """
        action_space close match observation_space observe render reset state state_space step
    """,
    "pondside.adapters.pettingzoo.PondsideParallelEnv": """
        action_space close match no_op observation_space render reset state state_space step
    """,
    "pondside.bots.coach": "hint review",
    "pondside.bots.search": "appraise",
    "pondside.cardsets": "BadCardSet Fault MAX_BYTES Picture Report check check_with_pictures export is_sheets"
    " our_ponds read sheets write",
    "pondside.cardsets.BadCardSet": "__init__",
    "pondside.cardsets.Fault": "__init__ cause",
    "pondside.cardsets.Picture": "data media_type",
    "pondside.cardsets.printing": "Printed pdf tabletop",
    "pondside.cardsets.printing.Printed": "data pages warnings",
    "pondside.cardsets.Report": "players rows warnings",
    "pondside.core.dice": "Dice",
    "pondside.core.dice.Dice": "__init__ below fraction",
    "pondside.core.encoding": "Encoding",
    "pondside.core.encoding.Encoding": "action add encode legal number numbers observe",
    "pondside.games.top_frog.encoding.actions": "runs",
    "pondside.games.top_frog.encoding.features": "EFFECT FROG HAT PURPLE TRAITS",
    "pondside.lab.runner": "Runner",
    "pondside.lab.runner.Runner": "__init__ interrupt outcomes",
    "pondside.lab.simulate": "Simulation",
    "pondside.lab.simulate.Simulation": """
        attempt bots game judge lost max_steps outcome play seat seated seed shares summary
    """,
}
"""The public names of each module and class. Nothing else in Python is promised, whatever it is called."""


def called(name, thing):
    """The name, and each parameter with its place, so that adding a parameter only adds a line."""
    yield name
    if inspect.isroutine(thing) and callable(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            where = "keyword" if parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD) else place
            if parameter.name != "self":
                yield f"{name}({where}: {parameter.name})"


def python_names():
    for owner, names in PROMISED.items():
        for name in names.split():
            yield from called(f"{owner}.{name}", getattr(resolve_name(owner), name))
    for package in (pondside, cardsets):
        yield from (f"{package.__name__}.{name}" for name in package.__all__)


def nested_fields(kind, path=""):
    """The keys of a TypedDict and of all those inside it, as in "seats.score.total"."""
    if is_typeddict(kind):
        for key, inner in get_type_hints(kind).items():
            yield path + key
            yield from nested_fields(inner, f"{path}{key}.")
    for inner in get_args(kind):
        yield from nested_fields(inner, path)


def game_names():
    yield from (f"bot {level}" for level in LEVELS)
    for name, kind in GAMES.items():
        yield from (f"game {name} option {option['name']}" for option in kind.about["options"])
        yield from (f"game {name} preset {preset['name']}" for preset in kind.about["presets"])
        yield from (f"game {name} view {key}" for key in nested_fields(kind.wire_types["View"]))


def commands(name, command):
    yield name
    yield from (f"{name} {flag}" for parameter in command.params for flag in parameter.opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def routes():
    site = create_app(None, Settings())
    for path, methods in site.openapi()["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods)
    yield from (f"route socket {route.path}" for route in site.routes if isinstance(route, APIWebSocketRoute))
    for kind, request in KINDS.items():
        yield from (f"request {kind} {field.name}" for field in fields(request))
    for message in get_args(Message):
        (kind,) = get_args(message.__annotations__["type"])
        yield from (f"message {kind} {field}" for field in nested_fields(message))


if __name__ == "__main__":
    names = {*python_names(), *game_names(), *commands("command pondside", typer.main.get_command(app)), *routes()}
    print(*sorted(names), sep="\n")
