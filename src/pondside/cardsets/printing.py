"""Print-and-play sheets: one page that needs no other file, with everything that a game needs."""

from functools import partial
from typing import Final, NamedTuple

from pondside.core.game import Rows
from pondside.core.words import listed
from pondside.games.top_frog.cards.model import ActionCard, CardSet, Frog, Hat
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.layout import Layout
from pondside.games.top_frog.rules.config import supported
from pondside.games.top_frog.text import card_text

_MARK: Final = '<meta name="generator" content="pondside cards print">'
_HAT_SHAPES: Final = {
    "cone": ("party", "jester", "clown"),
    "crown": ("crown", "tiara", "king", "queen"),
    "wizard": ("wizard", "witch", "fairy"),
    "beanie": ("beanie", "cap", "sprout"),
}
"""The shapes that suit a word in a hat's name. Other hats take plain shapes by turns."""
_COUPON: Final = "Take a hat from the display, and put it on one of your stacks that has a frog and no hat."


class Face(NamedTuple):
    """What is printed on one card."""

    kind: str
    """Its class in the style sheet."""
    name: str
    label: str
    text: str
    art: str
    credit: str = ""
    colour: str = ""
    weights: tuple[int, ...] = ()
    points: int | None = None
    seat: int = 0
    """From 1, on a player's own action cards."""


def _frogs(frog: Frog, plus_frogs: bool) -> list[Face]:
    face = Face("frog", frog.name, "" if frog.is_plain else frog.power.kind, card_text.frog_text(frog), "frog")
    face = face._replace(credit=frog.credit, colour=frog.colour, weights=frog.weights, points=frog.points)
    return [face] * frog.copies + [face._replace(kind="frog plus")] * frog.plus_copies * plus_frogs


def _action(card: ActionCard, seat: int = 0) -> Face:
    art = card.directions[0] if len(card.directions) == 1 else card.kind
    label = f"player {seat}" if seat else "purple bonus card" if card.bonus else "purple action card"
    return Face(
        "action" if seat else "action extra", card.name, label, card_text.action_text(card), art, card.credit, seat=seat
    )


def _hat(hat: Hat, number: int) -> Face:
    suited = [shape for shape, words in _HAT_SHAPES.items() if set(words) & set(hat.name.lower().split())]
    shape = suited[0] if suited else ("brimmed", "topper")[number % 2]
    return Face("hat", hat.name, "hat", card_text.hat_text(hat), shape, hat.credit)


def _faces(cards: CardSet, layouts: dict[int, Layout]) -> list[Face]:
    plus_frogs = any(layout.plus_frogs for layout in layouts.values())
    faces = sorted((face for frog in cards.frogs for face in _frogs(frog, plus_frogs)), key=lambda face: face.kind)
    faces += [Face("coupon", "Coupon", "hat coupon", _COUPON, "coupon")] * max(each.hats for each in layouts.values())
    faces += [_hat(hat, number) for number, hat in enumerate(cards.hats) for _ in range(hat.copies)]
    for pad in cards.pads:
        faces += [
            Face(
                "pad",
                pad.name,
                "lily pad",
                card_text.pad_text(pad),
                "pad",
                pad.credit,
                points=pad.goal.points if pad.goal else None,
            )
        ] * pad.copies
    faces += [_action(card) for card in cards.actions for _ in range(card.copies)]
    return faces + [
        _action(card, seat + 1) for seat in range(max(layouts)) for card in cards.actions if not card.copies
    ]


def sheets(rows: Rows, title: str = "") -> str:
    """The page, for as many players as the set supports. Raises `BadCardSet`."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    cards = from_rows(rows)
    layouts = supported(cards)
    templates = Environment(
        loader=PackageLoader("pondside.cardsets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["either"] = partial(listed, joiner="or")
    return templates.get_template("sheets.html").render(
        title=title,
        faces=_faces(cards, layouts),
        layouts=layouts,
        whirlpools=max(2 * len(each.whirlpool_rows + each.whirlpool_columns) for each in layouts.values()),
    )


def is_sheets(page: bytes) -> bool:
    """Whether `sheets` made this file, which can then be made again at no loss."""
    return _MARK.encode() in page[:500]
