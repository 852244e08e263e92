"""What is printed on the cards and the board, for a client that draws them."""

from typing import NotRequired, TypedDict, TypeVar

from pondside.games.top_frog.cards.model import ActionKind, Art
from pondside.games.top_frog.cards.traits import COLOURS, WILD, PowerKind
from pondside.games.top_frog.layout import Direction
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text, pictograms
from pondside.games.top_frog.text.card_names import action_name, card_name, colour_name
from pondside.games.top_frog.text.pictograms import Pictogram, Sign
from pondside.games.top_frog.text.questions import Asking, asking
from pondside.i18n import Words


class Printed(TypedDict):
    name: str
    """As in the set's file, and in the names of moves."""
    label: Words
    """The name to show."""
    text: Words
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
    colours: dict[str, Words]
    """The name to show for each colour that the set may use, and for "wild"."""
    frogs: list[FrogFace]
    coupon: int
    """The number that a coupon has among the frogs."""
    hats: list[Printed]
    pads: list[Printed]
    actions: list[ActionFace]
    questions: dict[str, Asking]
    """By the number that a view's first pending task has as its `effect`, while there is a question."""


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
        colours={colour: colour_name(cards, colour) for colour in (WILD, *COLOURS, *cards.hues)},
        frogs=[
            _with_art(
                frog.art,
                FrogFace(
                    name=frog.name,
                    label=card_name(cards, frog.name),
                    text=card_text.frog_text(frog, cards),
                    pictogram=pictograms.frog_pictogram(frog, cards),
                    credit=frog.credit,
                    colour=frog.colour,
                    weights=list(frog.weights),
                    points=frog.points,
                    size=frog.size,
                    power=frog.power.kind,
                    trigger=pictograms.frog_trigger(frog, cards),
                ),
            )
            for frog in cards.frogs
        ],
        coupon=cards.coupon,
        questions=asking(cards),
        hats=[
            _with_art(
                hat.art,
                Printed(
                    name=hat.name,
                    label=card_name(cards, hat.name),
                    text=card_text.hat_text(hat, cards),
                    pictogram=pictograms.hat_pictogram(hat, cards),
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
                    label=card_name(cards, pad.name),
                    text=card_text.pad_text(pad, cards),
                    pictogram=pictograms.pad_pictogram(pad, cards),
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
                    label=action_name(cards, number),
                    text=card_text.action_text(card, cards),
                    pictogram=pictograms.action_pictogram(card, cards),
                    credit=card.credit,
                    kind=card.kind,
                    directions=list(card.directions),
                    bonus=card.bonus,
                    purple=card.copies > 0,
                ),
            )
            for number, card in enumerate(cards.actions)
        ],
    )
