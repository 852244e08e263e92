"""Sentences as keys with arguments, worded by the Fluent catalogues in `pondside/locales`."""

from pondside.i18n.locale import languages
from pondside.i18n.phrase import Argument, Phrase, Words, in_language, reason_of, say, with_keys

__all__ = ["Argument", "Phrase", "Words", "in_language", "languages", "reason_of", "say", "with_keys"]
