"""What lies on the table: each player's cards, and the board between them."""

from __future__ import annotations

from typing import Final

from pondside.core.native import i64, mypyc_attr
from pondside.games.top_frog.cards.model import BASIC_CARDS, CATCH, NO_CARD, CardSet
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.config import Config

NO_ACTION: Final = -1
NO_SPACE: Final = -1


@mypyc_attr(serializable=True)
class Player:
    """Hand and discard pile are counts of each action card."""

    def __init__(self, cards: CardSet, space: int) -> None:
        self.space = space
        self.gnats = 0
        self.hand = [1] * len(BASIC_CARDS) + [0] * (len(cards.actions) - len(BASIC_CARDS))
        self.discards = [0] * len(cards.actions)
        self.hand[CATCH], self.discards[CATCH] = 0, 1
        self.held: int = NO_CARD
        self.also_held: int = NO_CARD
        """A second frog in hand, which takes a power."""
        self.stacks: list[list[int]] = [[] for _ in range(STACKS)]
        """Each from the bottom up. Clones share the stacks and hats, so only `set_stack` and `set_hat` change them."""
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
        self.aim: int = NO_SPACE
        """The space on which this player is about to catch."""

    def clone(self) -> Player:
        twin = Player.__new__(Player)
        twin.space = self.space
        twin.gnats = self.gnats
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.held = self.held
        twin.also_held = self.also_held
        twin.stacks = self.stacks
        twin.hats = self.hats
        twin.offered = self.offered
        twin.pad = self.pad
        twin.choice = self.choice
        twin.spent = self.spent
        twin.keeps_played = self.keeps_played
        twin.deciding = self.deciding
        twin.aim = self.aim
        return twin

    def set_stack(self, stack: int, frogs: list[int]) -> None:
        self.stacks = self.stacks.copy()
        self.stacks[stack] = frogs

    def set_hat(self, stack: int, hat: int) -> None:
        self.hats = self.hats.copy()
        self.hats[stack] = hat

    def put_on(self, stack: int, frog: int) -> None:
        self.set_stack(stack, [*self.stacks[stack], frog])

    def take_off(self, stack: int) -> int:
        """Remove a stack's top frog."""
        frogs = self.stacks[stack]
        self.set_stack(stack, frogs[:-1])
        return frogs[-1]

    def in_hand(self, place: int) -> int:
        """The first or the second held frog, or `NO_CARD`."""
        return self.also_held if place else self.held

    def give_up(self, place: int) -> int:
        """Take the first or the second held frog out of the hand."""
        frog = self.in_hand(place)
        self.held, self.also_held = self.held if place else self.also_held, NO_CARD
        return frog

    def holds(self, cards: list[int]) -> bool:
        return all(self.hand[card] > 0 for card in cards)

    def may_spend(self) -> bool:
        return self.gnats > 0 and not self.spent

    def take_back(self, card: int) -> None:
        self.discards[card] -= 1
        self.hand[card] += 1

    def showing(self, stack: int) -> int:
        """The top frog of a stack that has no hat, or else `NO_CARD`."""
        frogs = self.stacks[stack]
        return frogs[-1] if frogs and self.hats[stack] == NO_CARD else NO_CARD

    def open_stacks(self) -> list[int]:
        """The stacks with a frog and no hat."""
        return [stack for stack in range(STACKS) if self.showing(stack) != NO_CARD]

    def may_place(self, cards: CardSet, card: int, stack: int) -> bool:
        frogs = self.stacks[stack]
        return not frogs or (self.hats[stack] == NO_CARD and cards.frogs[card].fits_on(cards.frogs[frogs[-1]]))

    def may_slide(self, cards: CardSet, card: int, stack: int) -> bool:
        return cards.frogs[card].slides and len(self.stacks[stack]) > 0

    def has_room(self, cards: CardSet, card: int) -> bool:
        """Whether this frog can join any stack."""
        return any(self.may_place(cards, card, n) or self.may_slide(cards, card, n) for n in range(STACKS))

    def places(self, config: Config, card: int) -> list[int]:
        """The actions that would put this frog into a stack."""
        legal = [config.actions.place + stack for stack in range(STACKS) if self.may_place(config.cards, card, stack)]
        for stack in range(STACKS):
            if self.may_slide(config.cards, card, stack):
                legal.append(config.actions.slide + stack)
        return legal

    def hat_count(self) -> int:
        return sum(hat != NO_CARD for hat in self.hats)


@mypyc_attr(serializable=True)
class Board:
    def __init__(self, config: Config) -> None:
        spaces = config.layout.rows * config.layout.columns
        self.pond: list[int] = [NO_CARD] * spaces
        self.gnats = [0] * spaces
        self.river: list[int] = []
        """The rightmost card, which enters the pond next, is first."""
        self.deck = [*config.frog_copies, 0]
        """The shuffled cards, as counts. They include `top`, so these counts are no secret."""
        self.top: tuple[int, ...] = ()
        """The deck's first cards, as far as anyone has looked at them."""
        self.top_seen_by: tuple[tuple[int, ...], ...] = ()
        """For each of those, the seats that know it."""
        self.under: list[int] = []
        """The cards put under the deck, in the order in which they will come up."""
        self.hats: list[int] = []
        self.supply = [card.copies for card in config.cards.actions]

    def clone(self) -> Board:
        twin = Board.__new__(Board)
        twin.pond = self.pond.copy()
        twin.gnats = self.gnats.copy()
        twin.river = self.river.copy()
        twin.deck = self.deck.copy()
        twin.top = self.top
        twin.top_seen_by = self.top_seen_by
        twin.under = self.under.copy()
        twin.hats = self.hats.copy()
        twin.supply = self.supply.copy()
        return twin

    def below_top(self) -> list[int]:
        """The shuffled cards that nobody has looked at, as counts."""
        if not self.top:
            return self.deck
        return [count - self.top.count(card) for card, count in enumerate(self.deck)]

    def take_top(self, place: int) -> int:
        card = self.top[place]
        self.top = self.top[:place] + self.top[place + 1 :]
        self.top_seen_by = self.top_seen_by[:place] + self.top_seen_by[place + 1 :]
        self.deck[card] -= 1
        return card

    def drop(self, spaces: list[int], gnats: int) -> list[int]:
        """Put gnats on each of the spaces that holds a card, and say which did."""
        reached = [space for space in spaces if self.pond[space] != NO_CARD]
        for space in reached:
            self.gnats[space] += gnats
        return reached

    def take_gnats(self, spaces: list[int]) -> int:
        taken = 0
        for space in spaces:
            taken += self.gnats[space]
            self.gnats[space] = 0
        return taken

    def lift(self, space: int) -> tuple[int, int]:
        """Empty a space, giving its card and gnats."""
        card, gnats = self.pond[space], self.gnats[space]
        self.pond[space], self.gnats[space] = NO_CARD, 0
        return card, gnats

    def first_empty(self) -> int:
        """In reading order, or `NO_SPACE`."""
        for space, card in enumerate(self.pond):
            if card == NO_CARD:
                return space
        return NO_SPACE


def total(counts: list[int]) -> int:
    """How many cards a pile of counts has."""
    size: i64 = 0
    for count in counts:
        size += count
    return size


def spread(counts: list[int]) -> list[int]:
    """A pile of counts as its cards one by one."""
    return [card for card, count in enumerate(counts) if count for _ in range(count)]
