"""The fronts and backs of the cards, and the tokens."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from pondside.cardsets.paper import art, lettering
from pondside.cardsets.paper.art import Coat
from pondside.cardsets.paper.canvas import INK, POINT, WHITE, Box, Canvas, Paragraph, height_of
from pondside.cardsets.paper.translator import Translator
from pondside.cardsets.pictures import Picture
from pondside.core.words import ISOLATES
from pondside.games.top_frog.cards.model import NO_ART, ActionCard, Art, CardSet, Frog, Hat, Pad
from pondside.games.top_frog.layout import DIAGONALS, Direction
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.card_names import action_name, card_name, colour_name
from pondside.i18n import Words, say
from pondside.i18n.locale import ENGLISH

CARD: Final = (63, 88)
TOKEN: Final = 27
SEATS: Final = ("green", "blue", "pink", "orange", "purple", "yellow")
BEARINGS: Final[dict[Direction, int]] = {
    "north": 0,
    "northeast": 45,
    "east": 90,
    "southeast": 135,
    "south": 180,
    "southwest": 225,
    "west": 270,
    "northwest": 315,
}
WHIRLPOOL_VIEW: Final = Box(-20, -20, 40, 40)

_FRAME: Final = Box(3, 3, 57, 82)
"""It stands in from the cut, so that a cut can be a little off."""
_LEFT, _MIDDLE, _RIGHT = Box(5, 5, 12, 12), Box(17.5, 7, 28, 8), Box(45.5, 4.6, 13, 13)
_FROG_VIEW, _HAT_VIEW, _PAD_VIEW = Box(-54, -77, 108, 80), Box(-4, -3, 68, 57), Box(-2, -22, 104, 64)
_TEXT_SIZE: Final = 10.5
_WATER, _QUIET = "#d9f0ec", "#5d5348"


class Face(NamedTuple):
    name: str
    """In English, for files and warnings."""
    label: str
    """The name that is printed."""
    text: str
    """All that it says about the rules."""
    flavour: str
    canvas: Canvas
    text_size: float = _TEXT_SIZE
    """In points."""


class Painter:
    def __init__(self, t: Translator, cards: CardSet, pictures: Mapping[str, Picture]) -> None:
        self._t = t
        self._cards = cards
        self._pictures = pictures

    def _card(
        self, name: Words, words: Words, coat: Coat, figure: tuple[str, Box], own: Art, credit: str, heading: str = ""
    ) -> Face:
        """All but the top strip. A long text takes room from the picture before it is made smaller."""
        canvas, label, text = Canvas(*CARD, coat.tint), self._t.word(name).strip(ISOLATES), self._t.word(words)
        paragraphs = [
            Paragraph(heading.upper(), 7, True, coat.dark),
            Paragraph(text, _TEXT_SIZE, gap=0.1),
            Paragraph(own.flavour, 8, colour=_QUIET, gap=0.6),
            Paragraph(credit, 5.5, colour=_QUIET, gap=0.9),
        ]
        panel = min(max(height_of(paragraphs, 52) + 3, 22), 29 if height_of(paragraphs, 52) < 48 else 42)
        banner = Box(_FRAME.x, 85 - panel - 8.5, _FRAME.width, 8.5)
        canvas.rectangle(Box(_FRAME.x, banner.y, _FRAME.width, 85 - banner.y), WHITE, 3)
        canvas.rectangle(banner, coat.dark)
        canvas.rectangle(_FRAME.grown(-0.5), "none", 2.5, coat.skin, 1)
        canvas.rectangle(_FRAME, "none", 3, INK)
        window = Box(5.5, 18, 52, banner.y - 19)
        if own.image in self._pictures:
            canvas.picture = (self._pictures[own.image], window)
        else:
            side = min(window.height, 36)
            canvas.rectangle(Box(31.5 - side / 2, 18 + (window.height - side) / 2, side, side), "#ffffff99", side / 2)
            canvas.draw(*figure, window)
        canvas.label(label, 16, Box(5.5, banner.y, 52, banner.height), WHITE)
        scale = canvas.write(paragraphs, Box(5.5, 86 - panel, 52, panel - 3))
        return Face(name.strip(ISOLATES), label, text, own.flavour, canvas, _TEXT_SIZE * scale)

    def frog(self, frog: Frog, plus: bool) -> Face:
        t, cards = self._t, self._cards
        coat, colour = art.coat_of(frog.colour, cards.hues), t.word(colour_name(cards, frog.colour))
        heading = [] if frog.is_plain else [t("print-power", power=frog.power.kind)]
        heading += [t("print-plus-frog")] * plus
        figure = (art.frog(frog.name, frog.weights, coat), _FROG_VIEW)
        text = card_text.frog_text(frog, cards)
        face = self._card(card_name(cards, frog.name), text, coat, figure, frog.art, frog.credit, " · ".join(heading))
        canvas = face.canvas
        weights = [str(frog.weight), *(str(weight) for weight in frog.weights if weight != frog.weight)]
        canvas.icon(art.thing("weight"), _LEFT)
        tag = "/".join(weights) if len(weights) < 3 else f"{frog.weight}*"
        canvas.label(tag, 19, Box(6.7, 8.6, 8.6, 8.2), WHITE)
        _points(canvas, frog.points)
        name = min(lettering.width(colour, True) * 12 * POINT + 0.5, _MIDDLE.width - 8)
        left = _MIDDLE.x + (_MIDDLE.width - name - 8) / 2
        canvas.emblem(coat, Box(left, _MIDDLE.y, 7.5, 8))
        canvas.label(colour, 12, Box(left + 8, _MIDDLE.y, name, 8), coat.dark)
        return face._replace(text=t("print-frog", colour=colour, weights=weights, points=frog.points, text=text))

    def hat(self, hat: Hat) -> Face:
        coat, figure = art.coat_of("orange"), (art.svg(art.hat(hat.name), line=1.3), _HAT_VIEW)
        face = self._card(
            card_name(self._cards, hat.name), card_text.hat_text(hat, self._cards), coat, figure, hat.art, hat.credit
        )
        face.canvas.label(self._t("print-hat").upper(), 11, _MIDDLE, coat.dark)
        return face

    def pad(self, pad: Pad) -> Face:
        coat, figure = art.coat_of("green"), (art.svg(art.thing("pad"), line=1.5), _PAD_VIEW)
        face = self._card(
            card_name(self._cards, pad.name), card_text.pad_text(pad, self._cards), coat, figure, pad.art, pad.credit
        )
        face.canvas.label(self._t("print-pad").upper(), 11, _MIDDLE, coat.dark)
        if pad.goal is not None:
            _points(face.canvas, pad.goal.points)
        return face

    def coupon(self) -> Face:
        coat, figure = art.card_coat("coupon"), (art.svg(art.thing("coupon")), Box(-50, -68, 100, 76))
        face = self._card(say("print-coupon"), say("print-coupon-text"), coat, figure, NO_ART, "")
        face.canvas.label(self._t("card-coupon").upper(), 11, _MIDDLE, coat.dark)
        return face

    def action(self, card: ActionCard, seat: int | None = None) -> Face:
        """A purple card, or one of a seat's own."""
        t, cards = self._t, self._cards
        coat = art.card_coat("purple" if seat is None else card.kind)
        turn = BEARINGS[card.directions[0]] if len(card.directions) == 1 else 0
        figure = (art.svg(art.action(card), f"rotate({turn} 20 20)", 1.3), Box(-4, -4, 48, 48))
        heading = t("print-with-direction") if len(card.directions) > 1 else ""
        name = action_name(cards, cards.action_named[card.name])
        face = self._card(name, card_text.action_text(card, cards), coat, figure, card.art, card.credit, heading)
        if seat is None:
            face.canvas.rectangle(_LEFT, WHITE, 6, INK)
            face.canvas.icon(
                art.kind_of_action(card.kind), _LEFT.grown(-1.8), 45 if card.directions == DIAGONALS else 0
            )
            face.canvas.label(t("print-bonus-card" if card.bonus else "print-action-card").upper(), 11, _MIDDLE)
        else:
            face.canvas.rectangle(_LEFT, art.coat_of(SEATS[seat]).skin, 6, INK)
            face.canvas.label(str(seat + 1), 20, _LEFT)
            face.canvas.label(t("print-player", n=seat + 1).upper(), 11, _MIDDLE, coat.dark)
        return face


def _points(canvas: Canvas, points: int) -> None:
    star = art.thing("star")
    canvas.icon(star if points >= 0 else [[star[0][0], "#a32720"]], _RIGHT, line=1.5)
    number = str(points).replace("-", "\N{MINUS SIGN}")
    canvas.label(number, 17, Box(_RIGHT.x + 2.4, _RIGHT.y + 3, 8.2, 7.8), INK if points >= 0 else WHITE)


def _back(title: str, colour: str) -> Canvas:
    """All have one background, so that a back may be printed a little off without giving a card away."""
    canvas, coat = Canvas(*CARD, _WATER), art.coat_of(colour)
    canvas.rectangle(Box(5, 5, 53, 78), coat.tint, 4, coat.dark, 0.8)
    canvas.label(title, 24, Box(8, 66, 47, 13), coat.dark)
    return canvas


def common_back(t: Translator) -> Canvas:
    """For the deck and the action cards, since a frog is played face down as an action is."""
    canvas = _back(t("top_frog-title"), "blue")
    tower = [
        ("translate(-66 -26) scale(1.32)", art.svg(art.thing("pad"), line=1.6)),
        ("scale(1)", art.frog("Grumbler", [9], art.coat_of("purple"))),
        ("translate(3 -64) rotate(5) scale(.9)", art.frog("Groom", [5], art.coat_of("green"))),
        ("translate(5 -114) rotate(-7) scale(.8)", art.frog("Acrobat", [2], art.coat_of("pink"))),
        ("translate(-21 -180) rotate(-7) scale(.61)", art.svg(art.hat("Crown"))),
    ]
    shapes = "".join(f'<g transform="{place}">{part}</g>' for place, part in tower)
    canvas.draw(shapes, Box(-70, -184, 140, 200), Box(8, 9, 47, 57))
    return canvas


def hat_back(t: Translator) -> Canvas:
    canvas = _back(t("print-hat"), "orange")
    canvas.draw(art.svg(art.hat("Any hat"), line=1.3), _HAT_VIEW, Box(8, 9, 47, 57))
    return canvas


def pad_back(t: Translator) -> Canvas:
    canvas = _back(t("print-pad"), "green")
    canvas.draw(art.svg(art.thing("reeds"), line=1.5), Box(0, 0, 60, 100), Box(11, 12, 27, 42))
    canvas.draw(art.svg(art.thing("pad"), line=1.5), _PAD_VIEW, Box(8, 38, 47, 30))
    return canvas


def _token(t: Translator, name: Words, text: Words, fill: str, caption: str = "", size: float = 8) -> Face:
    canvas, label = Canvas(TOKEN, TOKEN), t.word(name)
    canvas.rectangle(Box(1.2, 1.2, TOKEN - 2.4, TOKEN - 2.4), fill, TOKEN / 2 - 1.2, INK)
    canvas.label(caption or (label.lower() if t.language == ENGLISH else label), size, Box(5.5, 17.6, 16, 5.6))
    return Face(str(name), label, t.word(text), "", canvas)


_TOKEN_ART: Final = Box(5, 3.4, 17, 14.6)


def pawn(t: Translator, seat: int) -> Face:
    coat = art.coat_of(SEATS[seat])
    face = _token(t, say("print-player", n=seat + 1), say("print-pawn-text"), coat.skin, size=10)
    face.canvas.draw(
        art.frog("Groom", [5], coat._replace(skin=coat.tint, tint=WHITE)), Box(-42, -63, 84, 65), _TOKEN_ART
    )
    return face


def tongue(t: Translator, seat: int) -> Face:
    face = _token(t, say("print-tongue", n=seat + 1), say("print-tongue-text"), art.coat_of(SEATS[seat]).tint)
    face.canvas.icon(art.kind_of_action("catch"), _TOKEN_ART.grown(-1))
    return face


def whirlpool(t: Translator) -> Face:
    face = _token(t, say("print-whirlpool"), say("print-whirlpool-text"), art.coat_of("blue").tint)
    face.canvas.draw(art.svg(art.thing("whirlpool")), WHIRLPOOL_VIEW, _TOKEN_ART.grown(0.6))
    return face


def direction(t: Translator, way: Direction) -> Face:
    face = _token(t, say("print-direction", way=way), say("print-direction-text"), art.coat_of("purple").tint)
    face.canvas.icon(art.thing("arrow"), _TOKEN_ART.grown(-0.8), BEARINGS[way])
    return face


def gnats(t: Translator, worth: int) -> Face:
    fill = WHITE if worth == 1 else art.paint("gold")
    face = _token(t, say("print-gnats", n=worth), say("print-gnats-text"), fill, str(worth), 14)
    face.canvas.icon(art.thing("gnat"), _TOKEN_ART)
    return face


def direction_back() -> Canvas:
    return Canvas(TOKEN, TOKEN, art.card_coat("purple").tint)
