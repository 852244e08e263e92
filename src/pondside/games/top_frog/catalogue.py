"""What is printed on the cards and the board, for a client that draws them."""

from typing import NotRequired, TypedDict, TypeVar

from pondside.games.top_frog.cards.model import ActionKind, Art
from pondside.games.top_frog.cards.traits import PowerKind
from pondside.games.top_frog.layout import Direction
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text, pictograms
from pondside.games.top_frog.text.pictograms import Pictogram, Sign


class Printed(TypedDict):
    name: str
    text: str
    pictogram: Pictogram
    """The text as signs."""
    credit: str
    image: NotRequired[str]
    """The name of the card's picture in its set."""
    flavour: NotRequired[str]


class FrogFace(Printed):
    colour: str
    """One of our seven, one of the catalogue's `hues`, or "wild"."""
    weights: list[int]
    points: int
    size: int
    """How many frogs it counts as."""
    power: PowerKind
    trigger: list[Sign]
    """When the power acts. The pictogram says what it does."""


class ActionFace(Printed):
    kind: ActionKind
    directions: list[Direction]
    bonus: bool
    purple: bool


class TopFrogCatalogue(TypedDict):
    rows: int
    columns: int
    whirlpool_rows: list[int]
    whirlpool_columns: list[int]
    spaces: list[str]
    """Their names, in reading order."""
    river: int
    """How many cards the river holds."""
    hats_dealt: int
    cards_to_come: int
    """How many the river and the deck hold at the start."""
    hues: dict[str, str]
    """The colours to which the set gives a hue, as "#rrggbb". They may include some of our seven."""
    frogs: list[FrogFace]
    coupon: int
    """The number that a coupon has among the frogs."""
    hats: list[Printed]
    pads: list[Printed]
    actions: list[ActionFace]


Face = TypeVar("Face", bound=Printed)


def _with_art(art: Art, face: Face) -> Face:
    if art.image:
        face["image"] = art.image
    if art.flavour:
        face["flavour"] = art.flavour
    return face


def catalogue(config: Config) -> TopFrogCatalogue:
    cards, layout = config.cards, config.layout
    return TopFrogCatalogue(
        rows=layout.rows,
        columns=layout.columns,
        whirlpool_rows=list(layout.whirlpool_rows),
        whirlpool_columns=list(layout.whirlpool_columns),
        spaces=[layout.name(space) for space in range(layout.rows * layout.columns)],
        river=layout.river,
        hats_dealt=layout.hats,
        cards_to_come=sum(config.frog_copies) + layout.hats - layout.rows * layout.columns,
        hues=dict(cards.hues),
        frogs=[
            _with_art(
                frog.art,
                FrogFace(
                    name=frog.name,
                    text=card_text.frog_text(frog),
                    pictogram=pictograms.frog_pictogram(frog),
                    credit=frog.credit,
                    colour=frog.colour,
                    weights=list(frog.weights),
                    points=frog.points,
                    size=frog.size,
                    power=frog.power.kind,
                    trigger=pictograms.frog_trigger(frog),
                ),
            )
            for frog in cards.frogs
        ],
        coupon=cards.coupon,
        hats=[
            _with_art(
                hat.art,
                Printed(
                    name=hat.name,
                    text=card_text.hat_text(hat),
                    pictogram=pictograms.hat_pictogram(hat),
                    credit=hat.credit,
                ),
            )
            for hat in cards.hats
        ],
        pads=[
            _with_art(
                pad.art,
                Printed(
                    name=pad.name,
                    text=card_text.pad_text(pad),
                    pictogram=pictograms.pad_pictogram(pad),
                    credit=pad.credit,
                ),
            )
            for pad in cards.pads
        ],
        actions=[
            _with_art(
                card.art,
                ActionFace(
                    name=card.name,
                    text=card_text.action_text(card),
                    pictogram=pictograms.action_pictogram(card),
                    credit=card.credit,
                    kind=card.kind,
                    directions=list(card.directions),
                    bonus=card.bonus,
                    purple=card.copies > 0,
                ),
            )
            for card in cards.actions
        ],
    )
