"""Cards of one name taken together, such as a frog's colours. A family is in more trials, and so is sooner judged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pondside.core.analysis import Card
from pondside.lab.balance.effects import CardFigures, Lots, Sums, card_figures


class Families:
    """A card with no relatives is a family of one."""

    def __init__(self, cards: Sequence[Card]) -> None:
        members: dict[tuple[str, str], list[int]] = {}
        for number, card in enumerate(cards):
            members.setdefault((card.kind, card.family or card.name), []).append(number)
        self.members = [[cards[number] for number in numbers] for numbers in members.values()]
        self.cards = [_as_one(relatives) for relatives in self.members]
        self._belongs = np.zeros((len(cards), len(members)))
        for family, numbers in enumerate(members.values()):
            self._belongs[numbers, family] = 1

    def usage(self, usage: Sums) -> Sums:
        return self._belongs.T @ usage

    def lots(self, lots: Lots) -> Lots:
        """Odds add up, because no trial offers two of a family. Rounding keeps a certain offer certain."""
        return lots._replace(odds=(lots.odds @ self._belongs).round(12), given=lots.given @ self._belongs)


def _as_one(cards: list[Card]) -> Card:
    if len(cards) == 1:
        return cards[0]
    return cards[0]._replace(name=cards[0].family, text=" / ".join(dict.fromkeys(card.text for card in cards)))


@dataclass
class FamilyFigures(CardFigures):
    cards: list[str]
    """The names of its members that came into play."""


def family_figures(families: Families, usage: Sums, trials: Sums, cards: Sequence[CardFigures]) -> list[FamilyFigures]:
    """The families of two or more. `usage` and `trials` have a row for each family."""
    in_play = {(card.kind, card.name) for card in cards}
    members = {
        (family.kind, family.name): [card.name for card in relatives if (card.kind, card.name) in in_play]
        for family, relatives in zip(families.cards, families.members, strict=True)
        if len(relatives) > 1
    }
    return [
        FamilyFigures(**vars(family), cards=members[family.kind, family.name])
        for family in card_figures(families.cards, usage, trials)
        if (family.kind, family.name) in members
    ]


def pooled(cards: Sequence[CardFigures], families: Sequence[FamilyFigures]) -> list[CardFigures]:
    """The families, and the cards that are in none."""
    members = {(family.kind, name) for family in families for name in family.cards}
    return [*families, *(card for card in cards if (card.kind, card.name) not in members)]


def members_of(family: CardFigures, cards: Sequence[CardFigures]) -> list[CardFigures]:
    names = family.cards if isinstance(family, FamilyFigures) else []
    return [card for card in cards if card.kind == family.kind and card.name in names]
