"""The sheet of set-up and rules."""

from collections.abc import Sequence
from typing import Final

from pondside.cardsets.paper import art
from pondside.cardsets.paper.canvas import INK, WHITE, Box, Canvas, Paragraph
from pondside.cardsets.paper.faces import WHIRLPOOL_VIEW
from pondside.core.words import counted, listed
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.layout import DIAGONALS, Layout

_WIDTH, _HEIGHT = 189, 264
_CREDIT: Final = (
    "Top Frog is designed by Eric Yadvish and published by Yadco Games. These sheets, their wording and their drawings "
    "are Pondside's."
)
_SET_UP: Final = (
    "Shuffle the frogs and deal the pond face up. Place the whirlpools and the numbered pawns as shown. North is up.",
    "Turn up the hats at random. Shuffle as many coupons into the deck, and deal the river face up.",
    "Carry out the arrival powers in the pond, row by row. Lay out the purple cards as a supply.",
    "Take your Rest and four Leaps. Your Catch starts face up, in your discard pile.",
    "Look at two lily pads, and keep one in secret.",
)
_CHOOSING: Final = (
    "Everyone lays one action card face down, with any bonus cards that go with it, or else the frog in their hand. "
    "Once a round you may pay a gnat to take back a discard, and then everyone may choose again. If you have nothing "
    "to play, take back all your discards. Reveal together, and resolve in this order:"
)
_ROUND: Final = (
    "Leaps move one space, or through a whirlpool to the far end of the line, and bring back one Rest and one Catch. "
    "At any other edge you stay, and get nothing back.",
    "Rests bring back your discards. Gain a gnat if you have company, and a second if any of them played a Catch.",
    "Catches that meet are squandered: put a gnat on each card next to that space. A squandered coupon goes under the "
    "deck, and with two players so does a frog.",
    "A lone Catch takes the card and its gnats. Stack a frog, hold it in your hand (one at most), or put it under the "
    "deck. A coupon must buy a hat; if you have no stack for one, it goes under the deck.",
    "Frogs played from hand join a stack.",
)
_OTHER_ACTIONS: Final = "Purple actions that are no Leap, Rest or Catch act now."
_CLEAN_UP: Final = (
    "Discard what you played. Fill each empty space from the front of the river, carrying out arrival powers, and top "
    "up the river from the deck."
)
_STACKS: Final = (
    "You have three stacks, one of them on your lily pad. No frog can sit on a lighter one, and nothing goes on top of "
    "a hat. A purple card's effects happen only if its action works. You discard and take back purple cards like your "
    "others."
)
_END: Final = (
    "The last round is the one in which the pond can't be filled or the last hat is taken, or the one after someone's "
    "third hat. Add the points on your stacked frogs and from their end powers, each hat's score for its own stack, "
    "your lily pad's score if it has a frog, and one for each gnat. Most hats breaks a tie, and then the tallest stack."
)
_FACE_DOWN: Final = (
    "Frogs, coupons and action cards share one back, so nobody can tell a played frog from an action. Cover your "
    "choice with your hand, so that nobody can count your bonus cards."
)
_POWERS: Final = {
    "visible": "A visible power works while its frog is on top and has no hat.",
    "covered": "A covered power acts when you put a frog straight on this one, before that frog's placed power.",
    "placed": "A placed power acts when the frog joins a stack.",
    "arrival": "An arrival power acts when the frog enters the pond.",
    "weight": "A weight power counts whenever weights are compared or frogs are counted. A frog with several weights "
    "uses whichever suits; its printed weight comes first, or has an asterisk.",
    "end": "An end power scores at the end, from anywhere in a stack, even under a hat.",
}
_ORDER: Final = (
    "All pawns leap, and all caught cards leave the pond, before any power of that step acts.",
    "Within a step, players act by their numbers, except that catchers act row by row from the north-west. Your purple "
    "cards act first, and then your visible powers, starting with the stack on your lily pad.",
    "A card's effects act as they are written. Finish each, with all that it sets off, before the next.",
)
_RULINGS: Final = {
    (effects.WIN,): "If just one of the catchers on a space wins squanders, that player catches and no gnats scatter. "
    "The others' Catches count as squandered.",
    (effects.CATCH,): "A catch that a leap or another action makes can be squandered, as a Catch can.",
    (effects.PUSH,): "A pushed pawn catches where it lands.",
    (effects.TAKE_FROG, effects.FISH, effects.DRAW): "Stack, hold or let go a frog that you take, at once.",
    (effects.TAKE_FROG, effects.SWAP, effects.MOVE): "Only a top frog with no hat can be taken, swapped or moved. A "
    "swapped or moved frog must fit, and sets off no power.",
    (effects.LOOK, effects.DRAW): "Cards that you look at and don't take stay on top of the deck, in order.",
    (effects.SLIDES,): "A frog that slides under a stack ignores weights and hats, and sets off no power.",
}
_WILD: Final = (
    "A wild frog is every colour at once, for better or worse. It makes both a pair and a change of colour with its "
    "neighbour, adds one to the number of different colours, and fills one place in one set."
)


def _heading(text: str) -> Paragraph:
    return Paragraph(text, 13, True, art.coat_of("green").dark, centred=False, gap=0.8)


def _text(text: str, marker: str = "") -> Paragraph:
    return Paragraph(text, 10.5, centred=False, marker=marker)


def _steps(steps: Sequence[str]) -> list[Paragraph]:
    return [_text(step, f"{number}.") for number, step in enumerate(steps, 1)]


def _pond(page: Canvas, players: int, pond: Layout, box: Box) -> None:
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
        Paragraph(f"{players} players", 10, True),
        Paragraph(f"{counted(pond.hats, 'hat')}, river of {pond.river}", 9, gap=0),
        Paragraph(f"{'With' if pond.plus_frogs else 'No'} plus frogs", 9, gap=0),
        Paragraph("Draw lots for player 1" if pond.starts_by_lot else "", 9, gap=0),
    ]
    page.write(caption, Box(box.x, box.y + box.height - 17.5, box.width, 17.5), from_top=True)


def _front(cards: CardSet, layouts: dict[int, Layout], title: str) -> Canvas:
    page = Canvas(_WIDTH, _HEIGHT)
    page.write([Paragraph(title, 26, True, centred=False)], Box(4, 2, 181, 13))
    page.write([_heading(f"Set-up for {listed(list(map(str, layouts)), 'or')} players")], Box(4, 16, 181, 7))
    each = 181 / len(layouts)
    for place, (players, pond) in enumerate(layouts.items()):
        _pond(page, players, pond, Box(4 + place * each, 24, each, 52))
    others = [_OTHER_ACTIONS] * any(card.kind == "other" for card in cards.actions)
    rules = [
        *_steps(_SET_UP),
        _heading("A round"),
        _text(_CHOOSING),
        *_steps([*_ROUND[:2], *others, *_ROUND[2:]]),
        _text(_CLEAN_UP),
        _heading("Stacks"),
        _text(_STACKS),
        _heading("The end"),
        _text(_END),
    ]
    page.write(rules, Box(4, 79, 181, 174), from_top=True)
    page.write([Paragraph(_CREDIT, 7.5, centred=False)], Box(4, 255, 181, 7))
    return page


def _sealing(leaps: list[str], reaches: bool) -> list[str]:
    texts = [_FACE_DOWN]
    if leaps:
        texts.append(
            f"Seal the direction of {listed(leaps, 'or')} with a direction token. Take a set of these when you get "
            "such a card. Whenever the card is in your hand, hide one token in your fist as you choose, whatever you "
            "play, and keep the others out of sight. Open your fist when the cards are revealed."
        )
    if reaches:
        texts.append(
            "A catch that reaches another space isn't sealed. Choose the space in the open, and mark it with your "
            "tongue token. A purple Catch chooses just before Catches meet, in the order of the players' numbers. The "
            "catch is squandered if another is made on that space. Once the Catches have met, a further catch takes "
            "its card at once."
        )
    return texts


def _reverse(cards: CardSet, leaps: list[str], reaches: bool) -> Canvas:
    page = Canvas(_WIDTH, _HEIGHT)
    powers = {frog.power.kind for frog in cards.frogs if not frog.is_plain}
    rulings = [ruling for forms, ruling in _RULINGS.items() if any(map(cards.uses, forms))]
    if any(card.directions == DIAGONALS for card in cards.actions):
        rulings.append("A diagonal leap uses no whirlpool, unless every edge is one for you.")
    if cards.looks_at_rivals:
        rulings.append("For the most, the fewest, the tallest or the shortest, a tie with a rival isn't enough.")
    rules = [
        _heading("Keeping a choice secret"),
        *map(_text, _sealing(leaps, reaches)),
        _heading("Frogs"),
        _text("A frog has its weight on the left, its colour in the middle, and its points in the star."),
        *(_text(text) for kind, text in _POWERS.items() if kind in powers),
        _text(_WILD if any(frog.is_wild for frog in cards.frogs) else ""),
        _heading("The order of effects"),
        *_steps([*_ORDER, *rulings]),
    ]
    page.write(rules, Box(4, 4, 181, 228), from_top=True)
    printing = (
        "Print at 100%, and check that the bar below is 5 cm long. Cut along the marks. Cards are 63 by 88 mm, and fit "
        "standard sleeves. Use sleeves, or paper that nobody can see through."
    )
    page.write([_heading("Printing"), _text(printing)], Box(4, 236, 181, 19), from_top=True)
    for centimetre in range(5):
        page.rectangle(Box(4 + 10 * centimetre, 257, 10, 2.5), WHITE if centimetre % 2 else INK, 0, INK, 0.1)
    return page


def guide(cards: CardSet, layouts: dict[int, Layout], title: str, leaps: list[str], reaches: bool) -> list[Canvas]:
    """`leaps` names the cards whose direction is sealed, and `reaches` says whether any card catches elsewhere."""
    return [_front(cards, layouts, title), _reverse(cards, leaps, reaches)]
