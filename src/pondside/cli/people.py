"""The people at the keyboard: what each has yet to read, and how they hand over without showing their secrets."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from pondside.cli.screen import Screen
from pondside.core.events import Event
from pondside.core.match import Match
from pondside.core.notation import normalised
from pondside.core.picture import Line
from pondside.core.words import Voice


class Sentence(NamedTuple):
    text: str
    minor: bool
    about_reader: bool
    secret: bool


class Reader:
    """One person's account of the game. Seat None hears only what is public."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.voice = Voice(match.names, seat)
        self._game, self._minor = match.game, match.game.terminal().minor_events
        self.story: list[Sentence] = []
        self._read = 0

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if (facts := event.seen_by(self.voice.listener)) is not None:
                text, to_others = (self._game.tell(facts, voice) for voice in (self.voice, Voice(self.voice.names)))
                self.story.append(
                    Sentence(text, facts["type"] in self._minor, text != to_others, facts != event.public)
                )

    def unread(self) -> list[Sentence]:
        return self.story[self._read :]

    def catch_up(self) -> list[Sentence]:
        """The unread sentences, which then count as read."""
        news, self._read = self.unread(), len(self.story)
        return news


def as_lines(sentences: Iterable[Sentence]) -> list[Line]:
    return [[(sentence.text, "")] for sentence in sentences]


def is_typed() -> bool:
    """Whether the answers come from a person, and not from a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_answer(screen: Screen, prompt: str) -> str:
    """Raises EOFError when the input ends or the person quits."""
    screen.prompt(prompt)
    line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace") if sys.stdin else ""
    answer = normalised(line.lstrip("\ufeff"))
    if not (line and is_typed()):
        screen.say("".join(filter(str.isprintable, answer[:80])))
    if not line or answer in ("quit", "exit"):
        raise EOFError
    return answer


class People:
    """They have the first seats."""

    def __init__(self, screen: Screen, match: Match, count: int) -> None:
        self._screen, self._names = screen, match.names
        self.readers = [Reader(match, seat) for seat in range(count)]
        self.everyone = self.readers[0] if count == 1 else Reader(match, None)
        self.take_turns = count > 1 and is_typed() and screen.is_live
        """Whether the screen is wiped and handed over between them."""
        self.at_keyboard: int | None = None

    def hear(self, events: list[Event]) -> None:
        for reader in {self.everyone, *self.readers}:
            reader.hear(events)

    def next_of(self, due: tuple[int, ...]) -> int:
        """Bots choose first, so that nobody is asked again after a bot's public spend. Then whoever is here."""
        if due[-1] >= len(self.readers):
            return due[-1]
        return self.at_keyboard if self.at_keyboard is not None and self.at_keyboard in due else due[0]

    def must_be_asked(self, seat: int) -> bool:
        """Even for a forced move. Passing someone over would tell the others that they had no choice."""
        return self.take_turns and seat != self.at_keyboard

    def call(self, seat: int) -> None:
        if self.must_be_asked(seat):
            if self.at_keyboard is not None:
                self._see_off(self.readers[self.at_keyboard])
            self._screen.wipe()
            self._screen.draw(as_lines(self.everyone.catch_up()[-(self._screen.height // 2) :]))
            self._screen.say()
            read_answer(self._screen, f"{self._names[seat]}, press Enter when only you can see the screen. ")
            self._screen.wipe()
        self.at_keyboard = seat

    def _see_off(self, reader: Reader) -> None:
        """They read what their move brought, such as a drawn card, before the screen is wiped."""
        if any(sentence.secret and not sentence.minor for sentence in reader.unread()):
            self._screen.draw(as_lines(reader.catch_up()))
            read_answer(self._screen, "Press Enter to hide your cards. ")

    def finish(self) -> None:
        """Put the last of the game where all can read it."""
        self._screen.restore()
        self._screen.draw(as_lines(self.everyone.catch_up()))
