"""Asks a person for a move until the answer is one."""

import sys
import time
from typing import Final

from pondside.bots.coach import hint
from pondside.cli.screen import Screen
from pondside.core.errors import UnknownAction, did_you_mean, shown
from pondside.core.notation import normalised
from pondside.core.state import State

HINT_SECONDS: Final = 2
HELP: Final = "Type a move's number, its name or the start of its name. Type hint for advice, or quit to leave."


def ask(screen: Screen, state: State, seat: int) -> int:
    """A legal action. Raises EOFError when the input ends or the person quits."""
    moves = state.game.moves(state, seat)
    names = [move["action"] for move in moves]
    width = max(map(len, names))
    for number, move in enumerate(moves, 1):
        screen.draw([[(f"{number:>3}. ", "bold"), (f"{move['action']:<{width}}  ", ""), (move["note"], "dim")]])
    while True:
        answer = _play(screen)
        if answer == "hint":
            _advise(screen, state, seat)
            continue
        try:
            return state.game.parse_action(seat, _meant(answer, names, state, seat))
        except ValueError as error:
            screen.say(str(error), "yellow")


def _advise(screen: Screen, state: State, seat: int) -> None:
    deadline = time.monotonic() + HINT_SECONDS
    for place, advice in enumerate(hint(state.perspective(seat), seed=0, hurry=lambda: time.monotonic() > deadline)):
        verdict = "best" if place == 0 else "about as good" if advice["close"] else "worse"
        chance = f": {advice['chance']:.0%} to win ({verdict}). "
        screen.draw([[(f"  {advice['action']}", "bold"), (chance, ""), (f"{advice['reason']}.", "dim")]])


def _play(screen: Screen) -> str:
    print("Your move: ", end="", flush=True)
    line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace") if sys.stdin else ""
    answer = normalised(line.lstrip("\ufeff"))
    if not (line and sys.stdin.isatty()):
        screen.say("".join(filter(str.isprintable, answer[:80])))
    if not line or answer in ("q", "quit", "exit"):
        raise EOFError
    return answer


def _meant(answer: str, names: list[str], state: State, seat: int) -> str:
    by_answer = {normalised(name): name for name in names} | {str(n): name for n, name in enumerate(names, 1)}
    if answer in by_answer:
        return by_answer[answer]
    if answer in ("", "?", "help"):
        raise ValueError(HELP)
    if answer.lstrip("-").isdigit():
        raise ValueError(f"Choose a number from 1 to {len(names)}.")
    begun = [name for name in names if normalised(name).startswith(answer)]
    if len(begun) == 1:
        return begun[0]
    if begun:
        raise ValueError(f"Which one: {', '.join(begun)}?")
    try:
        state.game.parse_action(seat, answer)
    except UnknownAction:
        raise ValueError(f"There is no move {shown(answer)}{did_you_mean(answer, names)}. {HELP}") from None
    raise ValueError(f"{shown(answer)} isn't legal now. Choose from the list.")
