"""The sheet of set-up and rules."""

from collections.abc import Sequence
from typing import Final

from pondside.cardsets.paper import art
from pondside.cardsets.paper.canvas import INK, WHITE, Box, Canvas, Paragraph
from pondside.cardsets.paper.faces import WHIRLPOOL_VIEW
from pondside.cardsets.paper.translator import Translator
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.layout import DIAGONALS, Layout
from pondside.i18n import Words

_WIDTH, _HEIGHT = 189, 264
_POWERS: Final = ("visible", "covered", "placed", "arrival", "weight", "end")
_RULINGS: Final = {
    "win": (effects.WIN,),
    "catch": (effects.CATCH,),
    "push": (effects.PUSH,),
    "take": (effects.TAKE_FROG, effects.FISH, effects.DRAW),
    "top": (effects.TAKE_FROG, effects.SWAP, effects.MOVE),
    "look": (effects.LOOK, effects.DRAW),
    "slide": (effects.SLIDES,),
}
"""Each is printed for a set that has one of its effects."""


def _heading(text: str) -> Paragraph:
    return Paragraph(text, 13, True, art.coat_of("green").dark, centred=False, gap=0.8)


def _text(text: str, marker: str = "") -> Paragraph:
    return Paragraph(text, 10.5, centred=False, marker=marker)


def _steps(steps: Sequence[str]) -> list[Paragraph]:
    return [_text(step, f"{number}.") for number, step in enumerate(steps, 1)]


def _pond(t: Translator, page: Canvas, players: int, pond: Layout, box: Box) -> None:
    across = min(box.width / (pond.columns + 1), (box.height - 18) / (1.3 * pond.rows + 1))
    down, half = 1.3 * across, across / 2
    left, top = box.x + (box.width - pond.columns * across) / 2, box.y + (box.height - 18 - pond.rows * down) / 2
    for space in range(pond.rows * pond.columns):
        card = Box(left + space % pond.columns * across, top + space // pond.columns * down, across, down).grown(-0.4)
        page.rectangle(card, art.coat_of("green").tint, 0.8, INK, 0.25)
        pawns = [str(seat + 1) for seat in range(players) if pond.starts[seat % len(pond.starts)] == space]
        page.write([Paragraph(" ".join(pawns), 9, True)], card.grown(-0.3))
    ends = [(x, (row + 0.5) * down - half / 2) for row in pond.whirlpool_rows for x in (-half, pond.columns * across)]
    ends += [((at + 0.25) * across, y) for at in pond.whirlpool_columns for y in (-half, pond.rows * down)]
    for x, y in ends:
        page.draw(art.svg(art.thing("whirlpool")), WHIRLPOOL_VIEW, Box(left + x, top + y, half, half))
    caption = [
        Paragraph(t("print-pond-players", n=players), 10, True),
        Paragraph(t("print-pond-supply", hats=pond.hats, river=pond.river), 9, gap=0),
        Paragraph(t("print-pond-plus" if pond.plus_frogs else "print-pond-no-plus"), 9, gap=0),
        Paragraph(t("print-pond-lots") if pond.starts_by_lot else "", 9, gap=0),
    ]
    page.write(caption, Box(box.x, box.y + box.height - 17.5, box.width, 17.5), from_top=True)


def _front(t: Translator, cards: CardSet, layouts: dict[int, Layout], title: str) -> Canvas:
    page = Canvas(_WIDTH, _HEIGHT)
    page.write([Paragraph(title, 26, True, centred=False)], Box(4, 2, 181, 13))
    page.write([_heading(t("print-set-up", counts=list(layouts)))], Box(4, 16, 181, 7))
    each = 181 / len(layouts)
    for place, (players, pond) in enumerate(layouts.items()):
        _pond(t, page, players, pond, Box(4 + place * each, 24, each, 52))
    others = ["others"] * any(card.kind == "other" for card in cards.actions)
    rules = [
        *_steps([t(f"print-set-up-{step}") for step in ("pond", "hats", "powers", "hand", "pads")]),
        _heading(t("print-round")),
        _text(t("print-round-choosing")),
        *_steps([t(f"print-round-{step}") for step in ("leaps", "rests", *others, "squanders", "catches", "frogs")]),
        _text(t("print-round-clean-up")),
        _heading(t("print-stacks")),
        _text(t("print-stacks-text")),
        _heading(t("print-end")),
        _text(t("print-end-text")),
    ]
    page.write(rules, Box(4, 79, 181, 174), from_top=True)
    page.write([Paragraph(t("print-credit"), 7.5, centred=False)], Box(4, 255, 181, 7))
    return page


def _reverse(t: Translator, cards: CardSet, leaps: list[Words], reaches: bool) -> Canvas:
    page = Canvas(_WIDTH, _HEIGHT)
    powers = {frog.power.kind for frog in cards.frogs if not frog.is_plain}
    rulings = [ruling for ruling, forms in _RULINGS.items() if any(map(cards.uses, forms))]
    rulings += ["diagonal"] * any(card.directions == DIAGONALS for card in cards.actions)
    rulings += ["ties"] * cards.looks_at_rivals
    order = [t(f"print-order-{rule}") for rule in ("steps", "players", "effects")]
    rules = [
        _heading(t("print-secret")),
        _text(t("print-secret-backs")),
        _text(t("print-secret-direction", leaps=leaps) if leaps else ""),
        _text(t("print-secret-reach") if reaches else ""),
        _heading(t("print-pile-frogs")),
        _text(t("print-frog-layout")),
        *(_text(t(f"print-power-{kind}")) for kind in _POWERS if kind in powers),
        _text(t("print-wild") if any(frog.is_wild for frog in cards.frogs) else ""),
        _heading(t("print-order")),
        *_steps([*order, *(t(f"print-ruling-{ruling}") for ruling in rulings)]),
    ]
    page.write(rules, Box(4, 4, 181, 228), from_top=True)
    page.write([_heading(t("print-printing")), _text(t("print-printing-text"))], Box(4, 236, 181, 19), from_top=True)
    for centimetre in range(5):
        page.rectangle(Box(4 + 10 * centimetre, 257, 10, 2.5), WHITE if centimetre % 2 else INK, 0, INK, 0.1)
    return page


def guide(
    t: Translator, cards: CardSet, layouts: dict[int, Layout], title: str, leaps: list[Words], reaches: bool
) -> list[Canvas]:
    """`leaps` names the cards whose direction is sealed, and `reaches` says whether any card catches elsewhere."""
    return [_front(t, cards, layouts, title), _reverse(t, cards, leaps, reaches)]
