"""A game's options, described once for the API, the command line and the browser's form."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from pondside.core.errors import not_one_of, shown

Value = int | str | None


class Choice(TypedDict):
    value: str
    label: str


class NumberOption(TypedDict):
    kind: Literal["number"]
    name: str
    label: str
    default: int
    low: int
    high: int


class ChoiceOption(TypedDict):
    kind: Literal["choice"]
    name: str
    label: str
    default: str
    choices: list[Choice]


class SeatOption(TypedDict):
    """A seat number, or None to leave it to the lot."""

    kind: Literal["seat"]
    name: str
    label: str
    default: None


class Preset(TypedDict):
    """A named bundle of option values. Options given by name override it."""

    name: str
    label: str
    values: dict[str, Value]


Option = NumberOption | ChoiceOption | SeatOption


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """`value`, if it is a whole number from `low` to `high`; otherwise a ValueError that names it."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {shown(value)}")
    return value


def _checked(option: Option, value: object, players: int) -> Value:
    if option["kind"] == "number":
        return whole_number(option["name"], value, option["low"], option["high"])
    if option["kind"] == "seat":
        return None if value is None else whole_number(option["name"], value, 0, players - 1)
    known = [choice["value"] for choice in option["choices"]]
    if not isinstance(value, str) or value not in known:
        raise ValueError(not_one_of(option["name"], value, known))
    return value


def resolve(
    options: Sequence[Option], presets: Sequence[Preset], given: Mapping[str, object], players: int
) -> dict[str, Value]:
    """Every option's value: the given one, else the preset's, else the default."""
    known = [option["name"] for option in options] + (["preset"] if presets else [])
    for name in given:
        if name not in known:
            raise ValueError(not_one_of("option", name, known))
    values: dict[str, object] = {option["name"]: option["default"] for option in options}
    if given.get("preset") is not None:
        preset = next((preset for preset in presets if preset["name"] == given["preset"]), None)
        if preset is None:
            raise ValueError(not_one_of("preset", given["preset"], [preset["name"] for preset in presets]))
        values.update(preset["values"])
    values.update(given)
    return {option["name"]: _checked(option, values[option["name"]], players) for option in options}
