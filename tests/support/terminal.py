"""A decision at an 80x24 terminal, in this process."""

import io
import re
import sys
from functools import cache
from random import Random
from unittest.mock import patch

import pondside
from pondside.bots import NAMES
from pondside.cli.people import Reader
from pondside.cli.prompt import Prompt
from pondside.cli.screen import Screen
from pondside.core.chance import pick


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


class Display(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


def answer(state, *typed, story=(), names=NAMES):
    """Seat 0's move after these lines, or None if it is still asked; and the screen's rows at each prompt."""
    match = pondside.Match(state.game, names[: state.game.players])
    reader, display = Reader(match, 0), Display()
    reader.hear(story)
    keyboard = Keyboard(io.BytesIO("".join(f"{line}\n" for line in typed).encode()), "utf-8")
    size = {"COLUMNS": "80", "LINES": "24", "TERM": "xterm"}
    with patch.dict("os.environ", size), patch.multiple(sys, stdin=keyboard, stdout=display):
        try:
            move = state.game.action_name(0, Prompt(Screen(), state, 0, reader, "Your move: ").ask())
        except EOFError:
            move = None
    shown, screens = "", []
    parts = re.sub(r"\x1b\[[\d;]*m", "", display.getvalue()).split("Your move: ")
    for part, line in zip(parts[:-1], [*typed, ""], strict=False):
        shown += part + "Your move: "
        screens.append(shown.splitlines()[-24:])
        shown += line + "\n"
    return move, screens


@cache
def decisions(name, players, seed=1, prefers=(), **options):
    """Seat 0's choices in a game between `normal` bots, each with the events before it. All obey `prefers`."""
    game, rng = pondside.load(name, players, **options), Random(seed)
    state, bot, found, log = game.new_state(), pondside.make_bot("normal", game, seed), [], []
    while not state.is_over() and len(found) < 150:
        actor = state.to_act()[-1]
        legal = state.legal_actions(actor)
        if actor == 0 and len(legal) > 1:
            found.append((state.clone(), log))
            log = []
        if actor == pondside.CHANCE:
            action = pick(state, rng)
        else:
            liked = [action for action in legal if game.action_name(actor, action).startswith(prefers)]
            action = liked[0] if liked else bot.choose(state.perspective(actor))
        state.apply(actor, action, log)
    return found
