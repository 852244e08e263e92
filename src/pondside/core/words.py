"""Small pieces of English for telling a game."""

from collections.abc import Sequence
from typing import Final

JOINERS: Final = "\u200c\u200d"
"""Python calls them unprintable, but Persian, Indian scripts and many emoji are spelt with them."""


def is_printable(text: str) -> bool:
    """Whether the text shows something, and holds nothing that could steer a terminal or reorder a line.

    >>> [is_printable(text) for text in ("Lily", "\\U0001f469\\u200d\\U0001f52c", " \\u200d", "a\\x1b[2J", "a\\u202eb")]
    [True, True, False, False, False]
    """
    visible = text.translate(dict.fromkeys(map(ord, JOINERS)))
    return visible.isprintable() and bool(visible.strip())


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "gnat"), counted(2, "life", "lives")
    ('1 gnat', '2 lives')
    """
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """
    >>> listed(["Rest", "Catch", "Gallop"])
    'Rest, Catch and Gallop'
    """
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def article(noun: str) -> str:
    """The noun with "a" or "an" before it."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    """The text with its first letter raised, and the rest left alone."""
    return text[:1].upper() + text[1:]


def _third_person(verb: str) -> str:
    irregular = {"are": "is", "have": "has", "go": "goes"}
    return irregular.get(verb) or verb + ("es" if verb.endswith(("s", "ch", "sh")) else "s")


class Voice:
    """Names the seats for one listener, who is "you". Listener None hears every name."""

    def __init__(self, names: Sequence[str], listener: int | None = None) -> None:
        self.names = names
        self.listener = listener

    def who(self, seat: int) -> str:
        return "you" if seat == self.listener else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.listener else f"{self.names[seat]}'s"

    def does(self, seats: int | Sequence[int], verb: str) -> str:
        """The subject and its verb: "you pass", "Lily passes", "Lily and Moss pass"."""
        group = [seats] if isinstance(seats, int) else seats
        singular = len(group) == 1 and group[0] != self.listener
        return f"{listed([self.who(seat) for seat in group])} {_third_person(verb) if singular else verb}"
