"""Checks decoded JSON against a type annotation, strictly: nothing is converted, and no field is left over.

The protocol also runs in a browser, where a compiled validation library would be a third of the download.

>>> check = checker(Annotated[list[int | None], Longest(2)])
>>> check([1, None])
>>> check([1, "2"])
Traceback (most recent call last):
pondside.protocol.checking.Misfit: 1: should be a whole number or null
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

Check = Callable[[Any], None]
"""Raises `Misfit`."""

NOUNS: Final[Mapping[object, str]] = {
    NoneType: "null",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "an object",
}
HALF_CHARACTER: Final = re.compile("[\ud800-\udfff]")
"""JSON can spell these, and UTF-8 can't."""


class Misfit(Exception):
    def __init__(self, fault: str, *place: object) -> None:
        self.fault, self.place = fault, place

    def __str__(self) -> str:
        place = ".".join(map(str, self.place))
        return HALF_CHARACTER.sub("?", f"{place or 'The message'}: {self.fault}")


class Between(NamedTuple):
    low: float
    high: float

    def __call__(self, number: float) -> None:
        if not self.low <= number <= self.high:
            raise Misfit(f"should be from {self.low:.0f} to {self.high:.0f}")


class Longest(NamedTuple):
    length: int

    def __call__(self, items: str | list[Any]) -> None:
        if len(items) > self.length:
            raise Misfit(f"should have a length of at most {self.length}")


class Matching(NamedTuple):
    pattern: str

    def __call__(self, text: str) -> None:
        if not re.fullmatch(self.pattern, text):
            raise Misfit(f"should match {self.pattern}")


def checker(kind: Any) -> Check:
    """Knows JSON's own types, `Literal`, unions of different types, and `Annotated` with the limits above."""
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    checks = dict(map(_member, members))
    if len(checks) < len(members):
        raise TypeError(f"two members of {kind} have the same type")
    expected = "should be " + " or ".join(NOUNS[member] for member in checks)
    if float in checks:
        checks.setdefault(int, checks[float])

    def check(value: Any) -> None:
        if type(value) not in checks:
            raise Misfit(expected)
        for further in checks[type(value)]:
            further(value)

    return check


def _member(kind: Any) -> tuple[type, list[Check]]:
    """The type that `json.loads` gives such a value, and what else must hold of it."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        plain, checks = _member(parts[0])
        return plain, [*checks, *parts[1:]]
    if origin is Literal:
        return type(parts[0]), [_one_of(parts)]
    if origin is list:
        return list, [_items(checker(parts[0]))]
    if origin is dict:
        return dict, [_entries(checker(parts[0]), checker(parts[1]))]
    if kind not in (NoneType, bool, int, float, str):
        raise TypeError(f"{kind} can't be checked")
    return kind, [_whole_characters] if kind is str else []


def _whole_characters(text: str) -> None:
    if not text.isascii() and HALF_CHARACTER.search(text):
        raise Misfit("should be valid Unicode")


def _one_of(choices: tuple[Any, ...]) -> Check:
    def check(value: Any) -> None:
        if value not in choices:
            raise Misfit(f"should be one of {', '.join(map(repr, choices))}")

    return check


def _at(place: object, check: Check, value: Any) -> None:
    try:
        check(value)
    except Misfit as misfit:
        raise Misfit(misfit.fault, place, *misfit.place) from None


def _items(check_item: Check) -> Check:
    def check(items: list[Any]) -> None:
        for index, item in enumerate(items):
            _at(index, check_item, item)

    return check


def _entries(check_key: Check, check_value: Check) -> Check:
    def check(entries: dict[str, Any]) -> None:
        for key, value in entries.items():
            _at(key, check_key, key)
            _at(key, check_value, value)

    return check


def fields_checker(kind: type) -> Check:
    """For an object that holds a dataclass's arguments."""
    assert is_dataclass(kind)
    checks = {name: checker(hint) for name, hint in get_type_hints(kind, include_extras=True).items()}
    required = [field.name for field in fields(kind) if field.default is MISSING and field.default_factory is MISSING]

    def check(given: dict[str, Any]) -> None:
        for name, value in given.items():
            if name not in checks:
                raise Misfit("there is no such field", name)
            _at(name, checks[name], value)
        for name in required:
            if name not in given:
                raise Misfit("is required", name)

    return check
