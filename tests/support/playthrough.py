"""Writes a seeded game out as text that a person can read and compare.

To rewrite the files after a change that was meant: .venv/bin/python -P tests/support/playthrough.py
"""

import json
import textwrap
from pathlib import Path

import pondside
from pondside.core.picture import plain
from pondside.core.words import Voice

FOLDER = Path(__file__).parents[1] / "contract" / "playthroughs"
SETTINGS = {
    "king_toad": ("king_toad", {"tokens_to_win": 2}),
    "toad": ("toad", {"lives": 2}),
    "toad-totton": ("toad", {"preset": "totton", "lives": 1}),
    "top_frog": ("top_frog", {}),
}
BOTS = ["expert:3", "normal", "random"]
NAMES = ["Ann", "Ben", "Cal"]
SEED = 1
SHOWN_EVERY = 40


def wrapped(label, text):
    return textwrap.wrap(f"{label}: {text}", 120, initial_indent="  ", subsequent_indent="      ")


def position(state, seat):
    """The picture, the view and the tensor's nonzero numbers, for one seat."""
    game, view = state.game, state.view(seat)
    yield from ("", f"--- As {NAMES[seat]} sees it", plain(game.picture(view, Voice(NAMES, seat))))
    for field, value in view.items():
        for part in value if field == "seats" else [value]:
            yield f"  {field}: {json.dumps(part)}"
    encoding = game.encoding()
    numbers = encoding.encode(view)
    parts = {part.name: enumerate(numbers[part.start : part.end]) for part in encoding.parts}
    filled = {name: [f"{place}={number:g}" for place, number in part if number] for name, part in parts.items()}
    yield from wrapped("tensor", "; ".join(f"{name} {' '.join(part)}" for name, part in filled.items() if part))
    yield from ("---", "")


def step(state, actor, action):
    """Make the move. Tell what else was legal, and what happened, with every card shown."""
    game, log = state.game, []
    if actor == pondside.CHANCE:
        yield f"chance: {game.action_name(actor, action)} ({dict(state.chance_outcomes())[action]:.1%})"
    else:
        yield f"{NAMES[actor]}: {game.action_name(actor, action)}"
        if others := [game.action_name(actor, other) for other in state.legal_actions(actor) if other != action]:
            yield from wrapped("or", ", ".join(others))
    state.apply(actor, action, log)
    for event in log:
        secret = "" if event.secret is None else f" (known only to {NAMES[event.seat]})"
        yield f"  > {game.tell(event.in_full(), Voice(NAMES))}{secret}"


def lines(name, options):
    game = pondside.load(name, len(BOTS), **options)
    match = pondside.play(game, [pondside.make_bot(bot, game, seat) for seat, bot in enumerate(BOTS)], SEED)
    yield from (repr(game), f"{', '.join(f'{who} is {bot}' for who, bot in zip(NAMES, BOTS, strict=True))}.", "")
    yield from wrapped("actions", ", ".join(f"{n} {action}" for n, action in enumerate(game.notation(0).names)))
    yield from ("", f"Encoding {game.encoding().version}:", str(game.encoding()), "")
    state, phases = game.new_state(), set()
    for number, (actor, action) in enumerate(match.actions):
        phase = state.view(None)["phase"]
        if actor != pondside.CHANCE and (phase not in phases or number % SHOWN_EVERY == 0):
            phases.add(phase)
            yield from position(state, actor)
        yield from step(state, actor, action)
    yield from position(state, 0)
    yield from wrapped("result", json.dumps(game.result(state)))


def playthrough(title):
    return "\n".join(lines(*SETTINGS[title])) + "\n"


if __name__ == "__main__":
    for title in SETTINGS:
        (FOLDER / f"{title}.txt").write_text(playthrough(title), encoding="utf-8")
