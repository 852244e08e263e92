"""What a game tells the terminal, so that a person can play it by typing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from pondside.core.picture import Line
from pondside.core.words import Voice

if TYPE_CHECKING:
    from pondside.core.game import Game


class Offer(NamedTuple):
    """An entry of a menu. Typing its label picks it."""

    actions: tuple[str, ...]
    """The names of the legal moves that it stands for."""
    label: str
    note: str


class Terminal:
    """The defaults serve any game. Given a state, a method reads only what the seat may know."""

    numbered_cards: ClassVar[bool] = False
    """Whether a bare number is the name of a card."""
    minor_events: ClassVar[tuple[str, ...]] = ()
    """The events that tell the reader little, and are left out when the screen is short of room."""
    examples: ClassVar[str] = ""
    """A sentence on the short ways to type a move."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def rules(self) -> list[str]:
        """Paragraphs that fit on one screen, for the options in play."""
        return [self.game.about["summary"]]

    def pictures(self, view: Any, voice: Voice, width: int) -> Iterator[list[Line]]:
        """Ever shorter pictures of the view. The last is used only when no other fits."""
        yield self.game.picture(view, voice)

    def offers(self, state: Any, seat: int, voice: Voice) -> list[Offer]:
        """An entry for each legal move."""
        return [Offer((move["action"],), move["action"], move["note"]) for move in self.game.moves(state, seat)]

    def menu(self, state: Any, seat: int, voice: Voice) -> list[Offer]:
        """The same moves as they are shown under the picture, where one entry may stand for several."""
        return self.offers(state, seat, voice)

    def spellings(self, state: Any, seat: int) -> Iterator[tuple[str, str]]:
        """Other things that a person may type now, each with the name of a move that it means, legal or not."""
        yield from ()

    def refusal(self, view: Any, action: str) -> str:
        """A sentence on why this move isn't legal, or nothing."""
        return ""

    def look(self, view: Any, voice: Voice, words: str, width: int) -> list[Line]:
        """All that is known of the card, player or place that the words name, or nothing."""
        return []
