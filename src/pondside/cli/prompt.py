"""Shows a person the table, and asks for a move until the answer is one."""

import time
from typing import Final

from pondside.bots.coach import TABLE_LEVEL, hint
from pondside.cli import frame
from pondside.cli.answers import Answers, NoSuchMove
from pondside.cli.people import Reader, Sentence, as_lines, is_typed, read_answer
from pondside.cli.screen import Screen
from pondside.core.errors import shown
from pondside.core.picture import Line, paragraph
from pondside.core.state import State

HINT_SECONDS: Final = 2
LONGEST_REMARK: Final = 3
"""A reply of more rows takes the table's place, until Enter brings the table back."""
TIP: Final = "Type a move, or rules, hint, look, log, help or quit."
COMMANDS: Final = {
    "rules": "how to play",
    "hint": "the coach's best moves",
    "moves": "every legal move, with what it does",
    "look": "the whole table, with nothing left out",
    "look NAME": "in a game with special cards, all about a card, a space or a player",
    "log": "what has happened lately",
    "Enter": "the table again",
    "quit": "leave, and keep the record",
}


class Prompt:
    """One decision of one person."""

    def __init__(self, screen: Screen, state: State, seat: int, reader: Reader, words: str) -> None:
        self._screen, self._state, self._seat, self._reader, self._words = screen, state, seat, reader, words
        self._terminal = terminal = state.game.terminal()
        self._view = state.view(seat)
        self._offers, self._menu = terminal.offers(state, seat, reader.voice), terminal.menu(state, seat, reader.voice)
        self._answers = Answers(terminal, state, seat, self._offers, self._menu, not is_typed())
        self._rows_used = 0
        """From the top of the table down to the prompt."""
        self._pages: list[Line] = []

    def ask(self) -> int:
        """A legal action. Raises EOFError when the input ends or the person quits."""
        self._show_table(self._reader.catch_up(), [])
        while True:
            answer = read_answer(self._screen, self._words)
            self._rows_used += 1
            if answer == "q" and not (is_typed() and self._answers.is_move(answer)):
                raise EOFError
            if not answer and len(self._offers) == 1 and self._rows_used <= self._screen.height:
                answer = self._offers[0].actions[0]
            if not answer:
                self._go_on()
            elif not self._answers.is_move(answer) and (reply := self._command(answer)):
                self._reply(reply)
            else:
                try:
                    return self._state.game.parse_action(self._seat, self._answers.meant(answer))
                except ValueError as error:
                    named = self._look(answer) if isinstance(error, NoSuchMove) else []
                    self._reply(named or [[(str(error), "yellow")]])

    # What is shown.

    def _show_table(self, news: list[Sentence], remark: list[Line]) -> None:
        screen = self._screen
        pictures = self._terminal.pictures(self._view, self._reader.voice, screen.width)
        tellings = self._tellings(news)
        wanted = screen.rows(tellings[1]) + 1
        table = frame.fit(screen, pictures, self._menu, wanted, screen.rows(remark) + 1) + remark
        room = screen.height - screen.rows(table) - 1
        told = next((lines for lines in tellings if screen.rows(lines) <= room), tellings[-1])
        told = told if screen.is_live and room else tellings[0]
        room -= screen.rows(told)
        advice = TIP if self._offers[1:] else "It is your only move, so Enter makes it."
        tip: list[Line] = [[(advice, "dim")]] if room > 0 and not remark else []
        screen.draw([[], *told, *([[]] if told and room > 1 else []), *table, *tip])
        self._rows_used, self._pages = screen.rows(table + tip), []

    def _tellings(self, news: list[Sentence]) -> list[list[Line]]:
        """The news in ever fewer rows: a sentence a line, run together, without minor events, then the reader's own."""
        major = [sentence for sentence in news if not sentence.minor] or news
        own = [sentence for sentence in major if sentence.about_reader] or major
        tellings = [as_lines(news)]
        for kept in (news, major, own, own[-3:], own[-2:], own[-1:]):
            line = [(" ".join(sentence.text for sentence in kept), ""), (" (more: log)" * (kept != news), "dim")]
            tellings.append([line] if news else [])
        return tellings

    def _reply(self, lines: list[Line]) -> None:
        screen = self._screen
        rows = screen.rows(lines)
        if not (screen.is_live and is_typed()) or self._rows_used + rows < screen.height:
            screen.draw(lines)
            self._rows_used += rows
        elif rows <= LONGEST_REMARK:
            self._show_table([], lines)
        else:
            self._pages = lines
            self._go_on()

    def _go_on(self) -> None:
        """To the next page of a long reply, or else back to the table."""
        if not self._pages:
            self._show_table([], [])
            return
        count = len(self._pages)
        while count > 1 and self._screen.rows(self._pages[:count]) > self._screen.height - 2:
            count = min(count - 1, self._screen.height)
        page, self._pages = self._pages[:count], self._pages[count:]
        self._screen.draw([*page, [(f"Enter shows {'more' if self._pages else 'the table again'}.", "dim")]])
        self._rows_used = self._screen.height

    # The commands.

    def _command(self, answer: str) -> list[Line]:
        """The reply, or nothing if the answer is no command."""
        width, voice = self._screen.width, self._reader.voice
        match answer.split(" ", 1):
            case ["help" | "?"]:
                lines = paragraph([], f"Type a move as it is shown, or its start. {self._terminal.examples}", width)
                return lines + [[(f"  {name:<10} ", "bold"), (does, "")] for name, does in COMMANDS.items()]
            case ["rules"]:
                return [[(text, "")] for text in self._terminal.rules()]
            case ["hint"]:
                return self._advice()
            case ["moves"]:
                return frame.one_a_line(self._offers, width)
            case ["log"]:
                lines = as_lines(self._reader.story[-self._screen.height :])
                while len(lines) > 1 and self._screen.rows(lines) > self._screen.height - 2:
                    del lines[0]
                return lines or [[("Nothing has happened yet.", "")]]
            case ["look"]:
                return next(self._terminal.pictures(self._view, voice, width))
            case ["look" | "?", name]:
                return self._look(name) or [[(f"There is nothing more to see about {shown(name)}.", "yellow")]]
        return []

    def _look(self, name: str) -> list[Line]:
        return self._terminal.look(self._view, self._reader.voice, name, self._screen.width)

    def _advice(self) -> list[Line]:
        deadline, labels = time.monotonic() + HINT_SECONDS, {offer.actions[0]: offer.label for offer in self._offers}
        lines: list[Line] = []
        seen = self._state.perspective(self._seat)
        for advice in hint(seen, seed=0, hurry=lambda: time.monotonic() > deadline, level=TABLE_LEVEL):
            verdict = "best" if not lines else "about as good" if advice["close"] else "worse"
            chance = f": {advice['chance']:.0%} to win ({verdict}). "
            lines.append([(f"  {labels[advice['action']]}", "bold"), (chance, ""), (f"{advice['reason']}.", "dim")])
        return lines
