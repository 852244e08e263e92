"""An English sentence that remembers its key and arguments, so that it can be worded again in any language."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final, NotRequired, TypedDict

from pondside.i18n.locale import ENGLISH, locale

Argument = str | int | Sequence[str | int]
"""A name or a phrase, a number, a truth value, or a list."""


class Keyed(TypedDict):
    """A sentence for the client to word from its own catalogue. Only a client that asks with `?keys=1` gets these."""

    key: str
    args: NotRequired[dict[str, Any]]


class MayBeKeyed:
    """Marks the fields that `Words` annotates, for the protocol's schema."""


Words = Annotated[str, MayBeKeyed()]
"""Text for a player: a `Phrase`, or a plain string such as a name, which is the same in every language."""

_CONTAINERS: Final = (dict, list, tuple)
_PLAIN: Final = (str, int)
_MOST_KEPT: Final = 10_000
_said: Final[dict[object, "Phrase"]] = {}
"""The latest phrases. A table says the same few again and again, and to every seat."""


class Phrase(str):
    """To a program it is the English text. Any string method gives a plain string, which can't be translated."""

    key: str
    args: Mapping[str, Argument]
    encoded: object = None
    """A server may keep the keyed form's JSON here."""

    def __new__(cls, english: str, key: str, args: Mapping[str, Argument]) -> "Phrase":
        phrase = super().__new__(cls, english)
        phrase.key, phrase.args = key, args
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (str(self), self.key, self.args)

    def keyed(self) -> Keyed:
        """Phrases among the arguments are left as they are."""
        return {"key": self.key, "args": dict(self.args)} if self.args else {"key": self.key}


def say(key: str, /, **args: Argument) -> Phrase:
    """The first call reads the English catalogue, so don't call it while a module is imported.

    >>> say("list-and", items="Lily", last=say("you"))
    'Lily and you'
    """
    parts: list[object] = [key, *args]
    for value in args.values():
        parts.append(value if type(value) in _PLAIN else _identity(value))
    phrase = _said.get(identity := tuple(parts))
    if phrase is None:
        if len(_said) >= _MOST_KEPT:
            _said.clear()
        phrase = _said[identity] = Phrase(locale(ENGLISH).word(key, args), key, args)
    return phrase


def _identity(value: object) -> object:
    """A phrase may read the same as another, or as a name. Its id is safe while a kept phrase has it as an argument."""
    if isinstance(value, list | tuple):
        return tuple([_identity(item) for item in value])
    return (Phrase, id(value)) if isinstance(value, Phrase) else value


def in_language(words: str, language: str) -> str:
    """
    >>> in_language(say("list-or", items="Lily", last="Moss"), "de"), in_language("Lily", "de")
    ('Lily oder Moss', 'Lily')
    """
    return locale(language).word(words.key, words.args) if isinstance(words, Phrase) else words


def reason_of(error: Exception) -> str:
    """An error's message. Unlike `str`, it keeps a phrase as a phrase."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], Phrase) else str(error)


def with_keys(data: Any) -> Any:
    """A copy of some JSON data, with each phrase as its key and arguments.

    >>> with_keys({"name": "you", "news": [say("list-or", items="Lily", last=say("you"))]})
    {'name': 'you', 'news': [{'key': 'list-or', 'args': {'items': 'Lily', 'last': {'key': 'you'}}}]}
    """
    if isinstance(data, Phrase):
        data = data.keyed()
    if not isinstance(data, _CONTAINERS):
        return data
    if isinstance(data, dict):
        return {name: with_keys(part) for name, part in data.items()}
    return [with_keys(part) for part in data]
