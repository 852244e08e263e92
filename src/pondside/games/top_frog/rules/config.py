"""What stays fixed through a game of Top Frog: the cards, the pond's layout and the actions."""

from typing import Final

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards.faults import BadCardSet, Fault
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.layout import LAYOUTS, Layout
from pondside.games.top_frog.notation import Actions, Outcomes

PADS_OFFERED: Final = 2


def _layout(cards: CardSet, players: int) -> Layout:
    return cards.layouts.get(players, LAYOUTS[players])


def _frog_copies(cards: CardSet, layout: Layout) -> list[int]:
    return [frog.copies + frog.plus_copies * layout.plus_frogs for frog in cards.frogs]


def shortages(cards: CardSet, players: int) -> list[Fault]:
    """What the set lacks for this many players."""
    layout = _layout(cards, players)
    faults = []
    for what, have, need in (
        ("frogs", sum(_frog_copies(cards, layout)), layout.rows * layout.columns + layout.river),
        ("hats", sum([hat.copies for hat in cards.hats]), layout.hats),
        ("lily pads", sum([pad.copies for pad in cards.pads]), PADS_OFFERED * players),
    ):
        if have < need:
            message = f"the card set has too few {what} for {players} players: {have} of {need}"
            faults.append(Fault(None, "", message, f"add {need - have} more"))
    return faults


def supported(cards: CardSet) -> dict[int, Layout]:
    """The layout for each player count that the set has enough cards for. Raises `BadCardSet` if there is none."""
    layouts = {players: _layout(cards, players) for players in LAYOUTS if not shortages(cards, players)}
    if not layouts:
        raise BadCardSet(shortages(cards, min(LAYOUTS)))
    return layouts


@mypyc_attr(serializable=True)
class Config:
    def __init__(self, cards: CardSet, players: int, round_limit: int) -> None:
        faults = shortages(cards, players)
        if faults:
            raise BadCardSet(faults)
        self.cards = cards
        self.players = players
        self.round_limit = round_limit
        self.layout = _layout(cards, players)
        self.actions = Actions(cards, self.layout, players)
        self.outcomes = Outcomes(cards, players)
        self.frog_copies = _frog_copies(cards, self.layout)
