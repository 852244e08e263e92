"""What a guided game is made of: every step in the game's notation, and what is said along the way."""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypedDict

from pondside.core.notation import CHANCE
from pondside.core.words import isolated
from pondside.i18n import Words, say
from pondside.i18n.locale import ENGLISH, locale

LEARNER: Final = 0
TEACHER: Final = 1
TEACHER_LEVEL: Final = "easy"
"""How the lesson's bot plays in the real game that follows."""
WORDS_A_BEAT: Final = 4


class LessonStep(TypedDict):
    number: int
    of: int
    says: Words
    asks: Words | None
    picture: list[str]
    """The same without words, as the names of the guide's signs."""


class Tip(NamedTuple):
    """It is shown from the line that follows it until the next tip.

    `says` and `asks` are keys of the catalogue, and `says` gets the bot's name as `$teacher`. Any other string is shown
    as it is in every language, with that name for `{teacher}`.
    """

    says: str
    asks: str | None = None
    picture: str = ""
    """The same without words, as the names of the guide's signs."""


def _worded(text: str, **args: str) -> Words:
    if text in locale(ENGLISH):
        return say(text, **args)
    return text.format(**args) if args else text


class ScriptStep(NamedTuple):
    actor: int
    action: str


def you(*actions: str) -> list[ScriptStep]:
    return [ScriptStep(LEARNER, action) for action in actions]


def teacher(*actions: str) -> list[ScriptStep]:
    return [ScriptStep(TEACHER, action) for action in actions]


def chance(verb: str, names: str, separator: str | None = None) -> list[ScriptStep]:
    return [ScriptStep(CHANCE, f"{verb} {name}") for name in names.split(separator)]


def deal(first: str, second: str) -> list[ScriptStep]:
    """Cards go to the two seats in turn."""
    pairs = zip(first.split(), second.split(), strict=True)
    return [ScriptStep(CHANCE, f"card {card}") for pair in pairs for card in pair]


class Lesson:
    """For two seats. Among sealed choices the learner's comes first, so that they are never due out of turn."""

    def __init__(self, options: dict[str, object], *script: Tip | list[ScriptStep]) -> None:
        self.options = options
        self.lines: list[ScriptStep] = []
        self._tips: dict[int, Tip] = {}
        for part in script:
            if isinstance(part, Tip):
                self._tips[len(self.lines)] = part
            else:
                self.lines += part

    def line(self, steps: int) -> ScriptStep | None:
        """What comes after so many steps."""
        return self.lines[steps] if steps < len(self.lines) else None

    def begins_with(self, actions: Sequence[tuple[int, str]]) -> bool:
        return self.lines[: len(actions)] == list(actions)

    def _tip_begins(self, steps: int) -> int:
        return max(first for first in self._tips if first <= steps)

    def step(self, steps: int, names: Sequence[str]) -> LessonStep:
        first = self._tip_begins(steps)
        says, asks, picture = self._tips[first]
        return LessonStep(
            number=list(self._tips).index(first) + 1,
            of=len(self._tips),
            says=_worded(says, teacher=isolated(names[TEACHER])),
            asks=asks and _worded(asks),
            picture=picture.split(),
        )

    def reading_beats(self, steps: int) -> float:
        """How much longer the teacher waits before a first move under a tip that asks for nothing."""
        first = self._tip_begins(steps)
        tip, read = self._tips[first], any(line.actor == TEACHER for line in self.lines[first:steps])
        return 0 if tip.asks or read else len(_worded(tip.says, teacher="Lily").split()) / WORDS_A_BEAT

    def correction(self, steps: int) -> Words:
        """The answer to a legal move that isn't the lesson's."""
        asks = self._tips[self._tip_begins(steps)].asks
        return say("lessons-correction", asks=_worded(asks or "lessons-watch"))
