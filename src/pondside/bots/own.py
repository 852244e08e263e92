"""Users' own bots, named as `module:Class`. Loading one runs its code, so no table takes such a name."""

import importlib
import sys
from inspect import signature
from numbers import Integral
from pathlib import Path
from random import Random
from traceback import walk_tb
from types import ModuleType
from typing import Final, cast

from pondside.core.bot import Bot
from pondside.core.errors import did_you_mean, shown
from pondside.core.game import Game
from pondside.core.perspective import Perspective

FAILURES: Final = (Exception, SystemExit)
"""A bot that calls `sys.exit` has failed too, and mustn't end the command as if all were well."""
NOT_THEIRS: Final = {"pondside", *sys.stdlib_module_names}


def bot_class(name: str) -> type:
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py") or not all(map(str.isidentifier, [*module_name.split("."), class_name])):
        raise ValueError(f"a bot of your own is named as module:Class, such as my_bot:MyBot, not {shown(name)}")
    module = _module(module_name)
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        raise ValueError(f"{module_name} has no class {class_name!r}{did_you_mean(class_name, classes)}")
    if not callable(getattr(kind, "choose", None)):
        raise ValueError(f"{name} has no method choose(self, seen)")
    return kind


def load_bot(name: str, game: Game, seed: int | str | None = None) -> Bot:
    """An instance of the class, given whichever of `game`, `seed` and `rng` its constructor names."""
    kind = bot_class(name)
    offered = {"game": game, "seed": seed, "rng": Random(seed)}
    try:
        return cast(Bot, kind(**{key: offered[key] for key in signature(kind).parameters if key in offered}))
    except FAILURES as error:
        raise ValueError(f"can't make {name}: {explained(error)}") from error


def checked_choice(bot: Bot, seen: Perspective) -> int:
    """The bot's move, or a ValueError that says what went wrong in it."""
    legal = list(seen.legal_actions)
    try:
        action = bot.choose(seen)
    except FAILURES as error:
        raise ValueError(explained(error)) from error
    if isinstance(action, bool) or not isinstance(action, Integral) or action not in legal:
        raise ValueError(f"it chose {shown(action)}, which isn't among seen.legal_actions, {shown(legal)}")
    return int(action)


def explained(error: BaseException) -> str:
    """A failure in a user's code on one line, with the last place outside Pondside and Python that it passed."""
    where = ""
    for frame, line in walk_tb(error.__traceback__):
        file, package = Path(frame.f_code.co_filename), str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in NOT_THEIRS and file.is_file():
            where = f" ({file.name}, line {line})"
    return f"{type(error).__name__}: {error}{where}"


def _module(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # last, so that nothing in this folder hides an installed module
    try:
        return importlib.import_module(name)
    except FAILURES as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise ValueError(f"there is no module {name!r} in this folder, or installed") from None
        raise ValueError(f"can't import {name}: {explained(error)}") from error
