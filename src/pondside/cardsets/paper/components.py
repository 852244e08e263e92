"""All that a game needs, for as many players as the set supports."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from pondside.cardsets.paper import faces
from pondside.cardsets.paper.canvas import Canvas
from pondside.cardsets.paper.faces import Face
from pondside.cardsets.paper.guide import guide
from pondside.cardsets.paper.translator import Translator
from pondside.cardsets.pictures import Picture
from pondside.core.errors import shown
from pondside.core.game import Rows
from pondside.core.words import first_unprintable
from pondside.games.top_frog.cards.effects import CATCH
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.cards.ours import NAMES, is_ours
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.rules.config import supported
from pondside.games.top_frog.text.card_names import card_name
from pondside.i18n import Words, say
from pondside.i18n.locale import ENGLISH

_SMALLEST_TEXT: Final = 6
"""In points."""


class Pile(NamedTuple):
    kind: str
    """One of "frog", "plus frog", "coupon", "hat", "pad", "purple", or "action" for a player's own cards."""
    name: str
    cards: list[Face]
    """With one entry for each copy."""
    back: Canvas


class Components(NamedTuple):
    translator: Translator
    name: str
    """The game's, with the set's title, in English."""
    title: str
    """The same as it is printed."""
    guide: list[Canvas]
    """The two sides of a sheet."""
    piles: list[Pile]
    pawns: list[Face]
    whirlpools: list[Face]
    tongues: list[Face]
    directions: list[list[Face]]
    """A set for each player who could hold a purple leap."""
    direction_back: Canvas
    gnats: dict[int, Face]
    """By worth."""

    def faces(self) -> list[Face]:
        """Each different card."""
        return list(dict.fromkeys(face for pile in self.piles for face in pile.cards))

    def warnings(self) -> list[str]:
        return [
            f"the text of {shown(face.name)} is so long that it prints at {face.text_size:.1f} points (shorten it)"
            for face in self.faces()
            if face.text_size < _SMALLEST_TEXT
        ]


def _set_title(cards: CardSet, title: str) -> Words:
    return say(f"card-set-{title.lower()}-title") if title.lower() in NAMES and is_ours(cards) else title


def _title(of_set: Words) -> Words:
    return say("print-title", set=of_set) if of_set else say("top_frog-title")


def components(rows: Rows, title: str, pictures: Mapping[str, Picture], language: str) -> Components:
    """Raises `ValueError`, such as `BadCardSet`."""
    t, cards = Translator(language), from_rows(rows)
    layouts = supported(cards)
    seats, ponds = range(max(layouts)), layouts.values()
    paint, back = faces.Painter(t, cards, pictures), faces.common_back(t)
    plus_frogs = [frog for frog in cards.frogs if frog.plus_copies and any(pond.plus_frogs for pond in ponds)]
    frogs = [face for frog in cards.frogs if frog.copies for face in [paint.frog(frog, False)] * frog.copies]
    purple = [card for card in cards.actions if card.copies]
    own = [card for card in cards.actions if not card.copies]
    piles = [
        Pile("frog", t("print-pile-frogs"), frogs, back),
        Pile(
            "plus frog",
            t("print-pile-plus-frogs"),
            [f for one in plus_frogs for f in [paint.frog(one, True)] * one.plus_copies],
            back,
        ),
        Pile("coupon", t("print-pile-coupons"), [paint.coupon()] * max(pond.hats for pond in ponds), back),
        Pile(
            "hat",
            t("print-pile-hats"),
            [face for hat in cards.hats for face in [paint.hat(hat)] * hat.copies],
            faces.hat_back(t),
        ),
        Pile(
            "pad",
            t("print-pile-pads"),
            [f for pad in cards.pads for f in [paint.pad(pad)] * pad.copies],
            faces.pad_back(t),
        ),
        *(
            Pile("purple", t.word(card_name(cards, card.name)), [paint.action(card)] * card.copies, back)
            for card in purple
        ),
        *(
            Pile("action", t("print-player", n=seat + 1), [paint.action(card, seat) for card in own], back)
            for seat in seats
        ),
    ]
    leaps = [card for card in purple if len(card.directions) > 1]
    ways = [faces.direction(t, way) for way in faces.BEARINGS if any(way in card.directions for card in leaps)]
    reaches = any(effect.form == CATCH and effect.what != "here" for effect in cards.effects)
    whirlpools = max(2 * len(pond.whirlpool_rows + pond.whirlpool_columns) for pond in ponds)
    title = "".join(letter for letter in title if not first_unprintable(letter))
    printed = t.word(_title(title if t.language == ENGLISH else _set_title(cards, title)))
    return Components(
        translator=t,
        name=str(_title(title)),
        title=printed,
        guide=guide(t, cards, layouts, printed, [card_name(cards, card.name) for card in leaps], reaches),
        piles=[pile for pile in piles if pile.cards],
        pawns=[faces.pawn(t, seat) for seat in seats],
        whirlpools=[faces.whirlpool(t)] * whirlpools,
        tongues=[faces.tongue(t, seat) for seat in seats if reaches],
        directions=[ways] * min(len(seats), sum(card.copies for card in leaps)),
        direction_back=faces.direction_back(),
        gnats={worth: faces.gnats(t, worth) for worth in (1, 5)},
    )
