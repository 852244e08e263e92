"""All that stays fixed through a game of Top Frog."""

from typing import Final

from pondside.games.top_frog.cards.faults import BadCardSet, Fault
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.layout import LAYOUTS
from pondside.games.top_frog.notation import Actions, Outcomes

PADS_OFFERED: Final = 2


class Box:
    def __init__(self, cards: CardSet, players: int, round_limit: int) -> None:
        self.cards = cards
        self.players = players
        self.round_limit = round_limit
        self.layout = layout = cards.layouts.get(players, LAYOUTS[players])
        self.actions = Actions(cards)
        self.outcomes = Outcomes(cards, players)
        self.frog_copies = [frog.copies + frog.plus_copies * layout.plus_frogs for frog in cards.frogs]
        stock = (
            ("frogs", sum(self.frog_copies), layout.rows * layout.columns + layout.river),
            ("hats", sum(hat.copies for hat in cards.hats), layout.hats),
            ("lily pads", sum(pad.copies for pad in cards.pads), PADS_OFFERED * players),
        )
        faults = [
            Fault(
                None,
                "",
                f"the card set has too few {what} for {players} players: {have} of {need}",
                f"add {need - have} more",
            )
            for what, have, need in stock
            if have < need
        ]
        if faults:
            raise BadCardSet(faults)
