"""One language's catalogue. A message is parsed when it is first wanted, since most runs need few or none."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final

LOCALES: Final = Path(__file__).parents[1] / "locales"
ENGLISH: Final = "en"
_ENTRY: Final = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)

Arguments = Mapping[str, Any]
Pattern = Callable[[Arguments], str]


def languages() -> list[str]:
    """The codes of the languages that have a catalogue."""
    return sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")})


class Locale:
    def __init__(self, language: str) -> None:
        if language not in languages():
            raise ValueError(f"unknown language {language!r}; choose from {', '.join(languages())}")
        self.language = language
        self._sources: dict[str, str] = {}
        self._entries: dict[str, dict[str, Pattern]] = {}
        for path in (LOCALES / language).glob("*.ftl"):
            _, *parts = _ENTRY.split(path.read_text(encoding="utf-8"))
            self._sources.update(zip(parts[::2], parts[1::2], strict=True))

    def __contains__(self, key: str) -> bool:
        return key in self._sources

    def entry(self, key: str) -> dict[str, Pattern]:
        """A message's or a term's attributes by name, and its value under "". Raises KeyError."""
        if key not in self._entries:
            from pondside.i18n.patterns import compiled

            self._entries[key] = compiled(self._sources[key], self)
        return self._entries[key]

    def word(self, key: str, args: Arguments) -> str:
        return (self._entries.get(key) or self.entry(key))[""](args)

    def plural(self, number: int) -> str:
        """Its Unicode plural category. Babel has those, but is too large for a device, which needs only English."""
        if self.language == ENGLISH:
            return "one" if abs(number) == 1 else "other"
        import babel

        return babel.Locale.parse(self.language, sep="-").plural_form(number)

    def numeral(self, number: int) -> str:
        if self.language == ENGLISH:
            return f"{number:,}"
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self.language.replace("-", "_"))


@cache
def locale(language: str) -> Locale:
    return Locale(language)
