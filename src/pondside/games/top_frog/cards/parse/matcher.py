"""Matches text against a grammar in the notation that `grammar` describes.

It tries every way of reading the text, and keeps one reading of each rule between any two words, so its time is
polynomial. A reading that fits the grammar but makes no sense is kept only until a sound one turns up.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.core.words import listed
from pondside.games.top_frog.cards.faults import Mistake, unknown
from pondside.games.top_frog.cards.parse.phrases import WORD, Names, tidied

_OWN_RULES: Final = ("N", "COLOUR", "FROG_NAME", "BARE_NAME", "PURPLE")
_NOTATION: Final = re.compile(r'"."|[][(){}|]|[^][(){}|\s]+')
_SPELLINGS: Final = {
    **{"color": "colour", "colors": "colours", "\N{MULTIPLICATION SIGN}": "x", "\N{RIGHT SINGLE QUOTATION MARK}": "'"},
    **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-"),
}
_NUMBER_WORDS: Final = (
    "zero one two three four five six seven eight nine ten"
    " eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS: Final = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}


class _Group(NamedTuple):
    ways: list[list["_Item"]]
    bracket: str


_Item = _Group | frozenset[str] | str
"""A group, the spellings of a word, or the name of a rule."""
_Found = tuple[tuple[str, Any], ...]
"""The rules that a line has matched so far, with their meanings."""
_Readings = dict[int, tuple[Any, Mistake | None]]
"""By the number of words read, a meaning and what is wrong with it, if anything."""


class Parts:
    """The meanings of the rules that one line matched, in order."""

    def __init__(self, found: _Found, names: Names) -> None:
        self._found = found
        self.names = names

    def every(self, *rules: str) -> list[Any]:
        return [meaning for rule, meaning in self._found if rule in rules]

    def get(self, rule: str, default: Any = None) -> Any:
        return next((meaning for name, meaning in self._found if name == rule), default)

    def __getitem__(self, rule: str) -> Any:
        return self.every(rule)[0]


Meaning = Callable[[str, Parts], Any]
"""Makes a rule's meaning from the form of the line that matched and its parts, or raises `Mistake`."""


class Unreadable(Mistake):
    """Text that the grammar doesn't fit. It could be read as far as `word`, where one of `expected` had to come."""

    def __init__(self, mistake: Mistake, before: str, word: str, after: str, expected: set[str]) -> None:
        super().__init__(mistake.message, mistake.suggestion)
        self.before, self.word, self.after, self.expected = before, word, after, expected


class Grammar:
    def __init__(self, text: str) -> None:
        self.words: set[str] = {*_NUMBERS, *_SPELLINGS}
        self.rules: dict[str, list[tuple[str, list[_Item]]]] = {}
        self._starts: dict[str, list[frozenset[str]]] = {}
        self.meanings: dict[str, Meaning] = {}
        """A rule without one means its line's form, or else what its last part does."""
        for name, lines in re.findall(r"^(\w+)\n((?: .*\n)+)", text, re.MULTILINE):
            labelled = [line.strip().rpartition(" = ") for line in lines.splitlines()]
            self.rules[name] = [
                (form, way) for form, _, line in labelled for way in self._ways(iter(_NOTATION.findall(line)))
            ]

    def _ways(self, marks: Iterator[str]) -> list[list[_Item]]:
        """Reads the notation up to a closing bracket."""
        ways: list[list[_Item]] = [[]]
        for mark in marks:
            if mark in ")]}":
                break
            if mark == "|":
                ways.append([])
            elif mark in "([{":
                ways[-1].append(_Group(self._ways(marks), mark))
            elif mark.isupper():
                ways[-1].append(mark)
            else:
                spellings = frozenset([mark.strip('"~'), mark.strip('"').replace("~", "s")])
                self.words |= spellings
                ways[-1].append(spellings)
        return ways

    def starts(self, rule: str) -> list[frozenset[str]]:
        """For each line of a rule, the words and the matcher's own rules with which it can begin."""
        if rule not in self._starts:
            self._starts[rule] = [self._first(items) - {""} for _, items in self.rules[rule]]
        return self._starts[rule]

    def _first(self, items: list[_Item]) -> frozenset[str]:
        """It has "" if all the items can be left out. No rule matches nothing."""
        first: frozenset[str] = frozenset()
        for item in items:
            if isinstance(item, _Group):
                own = frozenset().union(*map(self._first, item.ways), [] if item.bracket == "(" else [""])
            elif isinstance(item, str):
                own = frozenset().union(*self.starts(item)) if item in self.rules else frozenset([item])
            else:
                own = item
            first |= own - {""}
            if "" not in own:
                return first
        return first | {""}

    def meaning_of(self, rule: str) -> Callable[[Meaning], Meaning]:
        """A decorator for the function that gives a rule its meaning."""
        return lambda meaning: self.meanings.setdefault(rule, meaning)

    def forms(self, rule: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(form for form, _ in self.rules[rule] if form and not form.startswith("*")))

    def knows(self, text: str) -> bool:
        """Whether the text begins as a phrase of the grammar might."""
        first = WORD.findall(normalised(text))[:1]
        return not first or not first[0].isalpha() or first[0] in self.words

    def read(self, rule: str, text: str, names: Names, what: str, forms: str = "") -> Any:
        """The meaning of all the text. If not even its first word fits, the message offers the rule `forms`."""
        matcher = _Matcher(self, text, names)
        whole = matcher.rule(rule, 0).get(len(matcher.words))
        if whole is None:
            raise matcher.failure(what, self.forms(forms) if forms else ())
        if whole[1] is not None:
            raise whole[1]
        return whole[0]

    def read_start(self, rule: str, text: str, names: Names) -> tuple[Any, str]:
        """The meaning of as much as fits at the start, or None, and the rest of the text."""
        matcher = _Matcher(self, text, names)
        for end, (meaning, mistake) in matcher.rule(rule, 0).items():
            if mistake is not None:
                raise mistake
            return meaning, matcher.text[matcher.starts[end] :]
        return None, text


def _keep(readings: _Readings, end: int, meaning: Any, mistake: Mistake | None) -> bool:
    """Notes a reading, unless one that is as good ends there too."""
    is_better = end not in readings or (mistake is None and readings[end][1] is not None)
    if is_better:
        readings[end] = meaning, mistake
    return is_better


class _Matcher:
    def __init__(self, grammar: Grammar, text: str, names: Names) -> None:
        self._grammar = grammar
        self._names = names
        self.text = normalised(text)
        found = list(WORD.finditer(self.text))
        self.words = [_SPELLINGS.get(word[0], word[0]) for word in found]
        self.starts = [*(word.start() for word in found), len(self.text)]
        self._stretches = [
            [
                (end, self.text[word.start() : last.end()])
                for end, last in enumerate(found[at : at + names.longest], at + 1)
            ]
            for at, word in enumerate(found)
        ]
        """From each word, the stretches of text that might be a name, and where each ends."""
        self._known: dict[tuple[str, int], _Readings] = {}
        self._furthest = 0
        self._expected: list[frozenset[str]] = []
        self._kinds = [
            {word, *(rule for rule in _OWN_RULES if self._own(rule, at))} for at, word in enumerate(self.words)
        ]
        """For each word, itself and the matcher's own rules that can begin with it. Lines that can't are skipped."""
        self._kinds.append(set())

    def rule(self, name: str, start: int) -> _Readings:
        """The longest reading is first."""
        if (name, start) not in self._known:
            found = self._lines(name, start) if name in self._grammar.rules else self._own(name, start)
            if not found and name in _OWN_RULES:
                self._expect(start, frozenset([name]))
            self._known[name, start] = dict(sorted(found.items(), reverse=True))
        return self._known[name, start]

    def _lines(self, name: str, start: int) -> _Readings:
        readings: _Readings = {}
        meaning = self._grammar.meanings.get(name)
        for (form, items), first in zip(self._grammar.rules[name], self._grammar.starts(name), strict=True):
            if first.isdisjoint(self._kinds[start]):
                self._expect(start, first)
                continue
            for end, (found, mistake) in self._sequence(items, {start: ((), None)}).items():
                if end == start or (end in readings and readings[end][1] is None):
                    continue
                if mistake is not None or meaning is None:
                    _keep(readings, end, form or (found[-1][1] if found else ""), mistake)
                    continue
                try:
                    _keep(readings, end, meaning(form, Parts(found, self._names)), None)
                except Mistake as senseless:
                    _keep(readings, end, None, senseless)
        return readings

    def _sequence(self, items: list[_Item], readings: _Readings) -> _Readings:
        for item in items:
            readings = self._item(item, readings)
            if not readings:
                break
        return readings

    def _item(self, item: _Item, before: _Readings) -> _Readings:
        after: _Readings = {}
        if isinstance(item, frozenset):
            for at, reading in before.items():
                if at < len(self.words) and self.words[at] in item:
                    after[at + 1] = reading
                else:
                    self._expect(at, item)
        elif isinstance(item, str):
            for at, (found, mistake) in before.items():
                for end, (meaning, wrong) in self.rule(item, at).items():
                    _keep(after, end, (*found, (item, meaning)), mistake or wrong)
        else:
            after = {} if item.bracket == "(" else dict(before)
            while before:
                ends = [end for way in item.ways for end in self._sequence(way, before).items()]
                new = {end: reading for end, reading in ends if _keep(after, end, *reading)}
                before = new if item.bracket == "{" else {}
        return after

    def _own(self, name: str, at: int) -> _Readings:
        """A number, or the longest of the set's names that stands here."""
        word = self.words[at] if at < len(self.words) else ""
        if name == "N":
            is_number = word.isdecimal() or word in _NUMBERS
            return {at + 1: (int(_NUMBERS.get(word, word)), None)} if is_number else {}
        known = _spellings(name, self._names)
        found = [(end, known[text]) for end, text in self._stretches[at] if text in known] if word and known else []
        return {end: (meaning, None) for end, meaning in found[-1:]}

    def _expect(self, at: int, words: frozenset[str]) -> None:
        if at > self._furthest:
            self._furthest, self._expected = at, []
        if at == self._furthest:
            self._expected.append(words)

    def failure(self, what: str, forms: tuple[str, ...]) -> Unreadable:
        at = max([self._furthest, *(end for readings in self._known.values() for end in readings)])
        expected, text = set[str]().union(*self._expected * (at == self._furthest)), tidied(self.text)
        before, rest = self.text[: self.starts[at]], self.text[self.starts[at] :]
        word = "".join(WORD.findall(rest)[:1])
        if at == 0:
            mistake = (
                unknown(what, text, forms)
                if forms
                else Mistake(f"unknown {what} {shown(text)}", _what_may_come(expected))
            )
        else:
            message = f"{shown(text)} can't be read from {shown(word)} on" if word else f"{shown(text)} stops short"
            mistake = Mistake(message, _what_may_come(expected))
        return Unreadable(mistake, before, word, rest.removeprefix(word), expected)


def _spellings(rule: str, names: Names) -> Mapping[str, str]:
    """The names that one of the matcher's own rules stands for."""
    if rule == "COLOUR":
        return names.colour_words
    return {"FROG_NAME": names.frogs, "BARE_NAME": names.bare, "PURPLE": names.purple}[rule]


def _what_may_come(expected: set[str]) -> str:
    """A long list of words would help nobody, so an example stands in for it."""
    kinds = {"N": "a number", "FROG_NAME": "a frog's name", "PURPLE": "a purple card's name"}
    words = sorted(word for word in expected if word.islower() and not (word[:-1] in expected and word[-1] == "s"))
    choices = [*(kind for rule, kind in kinds.items() if rule in expected), *map(repr, words)]
    if "COLOUR" in expected:
        return "describe frogs as in: pink or blue, weight 1-3, named Groom; a new colour needs a row of type colour"
    if "exactly" in expected:
        return "write a condition, such as 'at least 3 pink'"
    if "beside" in expected:
        return "write a place, such as here, beside or in row"
    if "." in expected or not choices:
        return "leave that out, or put ; before a new clause"
    return f"go on with {listed(choices, 'or')}"
