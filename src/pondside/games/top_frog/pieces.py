"""What lies on the table: each player's cards, and the board between them."""

from __future__ import annotations

from typing import Final

from pondside.games.top_frog.box import Box
from pondside.games.top_frog.cards.model import BASIC_CARDS, CATCH, NO_CARD, ActionKind, CardSet
from pondside.games.top_frog.notation import STACKS

NO_ACTION: Final = -1


class Player:
    """Hand and discard pile are counts of each action card."""

    def __init__(self, cards: CardSet, space: int) -> None:
        self.space = space
        self.gnats = 0
        self.hand = [int(card < len(BASIC_CARDS) and card != CATCH) for card in range(len(cards.actions))]
        self.discards = [int(card == CATCH) for card in range(len(cards.actions))]
        self.held: int = NO_CARD
        self.stacks: list[list[int]] = [[] for _ in range(STACKS)]
        """Each from the bottom up."""
        self.hats: list[int] = [NO_CARD] * STACKS
        self.offered: tuple[int, ...] = ()
        self.pad: int = NO_CARD
        self.begin_round()

    def begin_round(self) -> None:
        self.choice: int = NO_ACTION
        """Sealed until the reveal, and until then its cards count as in hand."""
        self.spent = False
        self.keeps_played = False
        self.deciding: int = NO_CARD
        """The caught card or played frog whose fate this player has yet to decide."""

    def clone(self) -> Player:
        twin = Player.__new__(Player)
        twin.__dict__.update(self.__dict__)
        twin.hand = self.hand[:]
        twin.discards = self.discards[:]
        twin.stacks = [stack[:] for stack in self.stacks]
        twin.hats = self.hats[:]
        return twin

    def discarded(self, cards: CardSet, kind: ActionKind) -> list[int]:
        """The different action cards of a kind that are in the discard pile."""
        actions = cards.actions
        return [c for c, n in enumerate(self.discards) if n and actions[c].kind == kind and not actions[c].bonus]

    def open_stacks(self) -> list[int]:
        """The stacks with a frog and no hat."""
        return [n for n, stack in enumerate(self.stacks) if stack and self.hats[n] == NO_CARD]

    def places(self, box: Box, card: int) -> list[int]:
        """The actions that would put this frog into a stack."""
        frogs, actions = box.cards.frogs, box.actions
        frog = frogs[card]
        on_top = [
            actions.place + n
            for n, stack in enumerate(self.stacks)
            if not stack or (self.hats[n] == NO_CARD and frog.fits_on(frogs[stack[-1]]))
        ]
        return on_top + [actions.slide + n for n, stack in enumerate(self.stacks) if stack and frog.slides]

    def hat_count(self) -> int:
        return STACKS - self.hats.count(NO_CARD)


class Board:
    def __init__(self, box: Box) -> None:
        spaces = box.layout.rows * box.layout.columns
        self.pond: list[int] = [NO_CARD] * spaces
        self.gnats = [0] * spaces
        self.river: list[int] = []
        """The rightmost card, which enters the pond next, is first."""
        self.deck = [*box.frog_copies, 0]
        """The shuffled cards, as counts."""
        self.under: list[int] = []
        """The cards put under the deck, in the order in which they will come up."""
        self.hats: list[int] = []
        self.supply = [card.copies for card in box.cards.actions]

    def clone(self) -> Board:
        twin = Board.__new__(Board)
        twin.pond = self.pond[:]
        twin.gnats = self.gnats[:]
        twin.river = self.river[:]
        twin.deck = self.deck[:]
        twin.under = self.under[:]
        twin.hats = self.hats[:]
        twin.supply = self.supply[:]
        return twin

    def drop(self, spaces: list[int], gnats: int) -> list[int]:
        """Put gnats on each of the spaces that holds a card, and say which did."""
        reached = [space for space in spaces if self.pond[space] != NO_CARD]
        for space in reached:
            self.gnats[space] += gnats
        return reached

    def take_gnats(self, spaces: list[int]) -> int:
        taken = sum(self.gnats[space] for space in spaces)
        for space in spaces:
            self.gnats[space] = 0
        return taken

    def lift(self, space: int) -> tuple[int, int]:
        """Empty a space, giving its card and gnats."""
        card, self.pond[space] = self.pond[space], NO_CARD
        return card, self.take_gnats([space])


def spread(counts: list[int]) -> list[int]:
    """A pile of counts as its cards one by one."""
    return [card for card, count in enumerate(counts) for _ in range(count)]
