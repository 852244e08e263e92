"""The language that a game is printed in."""

from pondside.core.errors import not_one_of
from pondside.i18n import Argument, Words, in_language, languages, say


class Translator:
    def __init__(self, language: str) -> None:
        """Raises `ValueError`."""
        known = {code.lower(): code for code in languages()}
        if language.lower() not in known:
            raise ValueError(not_one_of("language", language, languages()))
        self.language = known[language.lower()]

    def __call__(self, key: str, /, **args: Argument) -> str:
        return self.word(say(key, **args))

    def word(self, words: Words) -> str:
        return in_language(words, self.language)
