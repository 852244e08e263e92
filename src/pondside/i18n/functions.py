"""The functions that a catalogue may call. docs/languages.md describes them, and web/src/i18n has the page's own."""

from collections.abc import Callable
from typing import Any, Final

from pondside.i18n.locale import ENGLISH, Arguments, Locale
from pondside.i18n.phrase import Phrase

_NONE: Final[Arguments] = {}


def worded(locale: Locale, value: Any, options: Arguments = _NONE) -> str:
    """The options go to a phrase as further arguments, so that a sentence can ask for its case or number."""
    if type(value) is str:
        return value
    if isinstance(value, Phrase):
        if locale.language == ENGLISH and not options:
            return str(value)
        return locale.word(value.key, {**value.args, **options})
    if isinstance(value, int):
        return locale.numeral(value)
    if isinstance(value, list | tuple):
        return _joined(locale, [worded(locale, item, options) for item in value], options.get("join", "and"))
    raise TypeError(f"the {locale.language} catalogue prints an argument that is {value!r}")


def _joined(locale: Locale, items: list[str], join: str) -> str:
    entry, text = locale.entry(f"list-{join}"), "".join(items[:1])
    for count, item in enumerate(items[1:], 2):
        pattern = entry[""] if count == len(items) else entry.get("before", entry[""])
        text = pattern({"items": text, "last": item})
    return text


def _members(value: Any) -> list[Any]:
    return [*value] if isinstance(value, list | tuple) else [] if value is None else [value]


def _who(_: Locale, value: Any, __: Arguments) -> str:
    people = _members(value)
    is_you = any(isinstance(person, Phrase) and person.key == "you" for person in people)
    if len(people) > 1:
        return "you-and-others" if is_you else "others"
    return "you" if is_you else "one" if people else "nobody"


def _gender(locale: Locale, value: Any, _: Arguments) -> str:
    gender = locale.entry(value.key).get("gender") if isinstance(value, Phrase) else None
    return gender(value.args) if gender else "other"


def _capital(locale: Locale, value: Any, options: Arguments) -> str:
    text = worded(locale, value, options)
    return text[:1].upper() + text[1:]


def _starts(locale: Locale, value: Any, options: Arguments) -> str:
    return "yes" if worded(locale, value).lower().startswith(tuple(options["with"].split())) else "no"


FUNCTIONS: Final[dict[str, Callable[[Locale, Any, Arguments], str | int]]] = {
    "SAY": worded,
    "CAPITAL": _capital,
    "WHO": _who,
    "GENDER": _gender,
    "STARTS": _starts,
    "SIZE": lambda _, value, __: len(_members(value)),
}
