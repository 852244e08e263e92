"""Prints the names that programs may rely on."""

import inspect
from dataclasses import fields
from importlib import import_module
from typing import get_args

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

MODULES = {
    "pondside": pondside.__all__,
    "pondside.cardsets": cardsets.__all__,
    "pondside.adapters.episode": ["observation"],
    "pondside.adapters.openspiel": ["load_game", "PondsideState"],
    "pondside.adapters.pettingzoo": ["env", "parallel_env", "PondsideEnv", "PondsideParallelEnv"],
    "pondside.bots.coach": ["hint", "review"],
    "pondside.bots.search": ["appraise"],
    "pondside.core.dice": ["Dice"],
    "pondside.core.encoding": ["Encoding"],
    "pondside.lab.runner": ["Runner"],
    "pondside.lab.simulate": ["Simulation"],
}
HANDED_OUT = ("Encoding", "Game", "PondsideEnv", "PondsideParallelEnv", "PondsideState", "State")
"""Users get these from a function, so their constructors are not promised."""


def called(name, thing):
    """The name, and each parameter with its place, so that adding a parameter only adds a line."""
    yield name
    if inspect.isroutine(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            where = "keyword" if parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD) else place
            if parameter.name != "self":
                yield f"{name}({where}: {parameter.name})"


def members(name, kind):
    """The methods, properties and fields that Pondside gives a class, and its constructor's parameters."""
    for base in kind.__mro__:
        if base.__module__.startswith("pondside"):
            for key, member in vars(base).items():
                is_field = isinstance(member, property) or key in getattr(base, "_fields", ())
                is_public = not key.startswith("_") or (key == "__init__" and kind.__name__ not in HANDED_OUT)
                if is_public and (is_field or inspect.isroutine(member)):
                    yield from called(f"{name}.{key}", getattr(kind, key))


def python_names():
    for module, names in MODULES.items():
        for name in names:
            thing = getattr(import_module(module), name)
            yield from called(f"{module}.{name}", thing)
            if inspect.isclass(thing):
                yield from members(f"{module}.{name}", thing)
    yield from (f"bot {level}" for level in LEVELS)
    for name, kind in GAMES.items():
        yield from (f"game {name} option {option['name']}" for option in kind.about["options"])
        yield from (f"game {name} preset {preset['name']}" for preset in kind.about["presets"])
        yield from (f"game {name} view {key}" for key in kind.wire_types["View"].__annotations__)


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
        yield from (f"message {kind} {field}" for field in message.__annotations__)


if __name__ == "__main__":
    names = {*python_names(), *commands("command pondside", typer.main.get_command(app)), *routes()}
    print(*sorted(names), sep="\n")
