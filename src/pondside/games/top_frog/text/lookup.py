"""The full text of whatever a person names at the keyboard: a card, a space, a player or a part of the table."""

from collections.abc import Iterator
from typing import Final

from pondside.core.notation import squeezed
from pondside.core.picture import Line, name_of
from pondside.core.words import Voice, counted
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.picture import hat_lines
from pondside.games.top_frog.text.seat_picture import card_name, explained, in_full
from pondside.games.top_frog.view import TopFrogView

SHORTEST_START: Final = 3


def look_up(config: Config, view: TopFrogView, voice: Voice, words: str, width: int) -> list[Line]:
    """Whatever has this name, or else whatever has a name that starts so."""
    wanted = squeezed(words)
    things = [([*map(squeezed, names)], lines) for names, lines in _things(config, view, voice, width)]
    found = [lines for names, lines in things if wanted in names]
    if not found and len(wanted) >= SHORTEST_START:
        found = [lines for names, lines in things if any(name.startswith(wanted) for name in names)]
    return [line for lines in found for line in lines]


def _things(config: Config, view: TopFrogView, voice: Voice, width: int) -> Iterator[tuple[list[str], list[Line]]]:
    """Everything that can be looked at, with its names. Every card of the set can, so no name gives a secret away."""
    cards = config.cards
    stacked = [frog for seat in view["seats"] for stack in seat["stacks"] for frog in stack["frogs"]]
    held = [frog for seat in view["seats"] for frog in (seat["held"], seat["also_held"], seat["deciding"])]
    on_table = {*stacked, *held, *view["river"], *(space["card"] for space in view["pond"])}
    for card, frog in enumerate(cards.frogs):
        weights = (str(frog.weight), "/".join(map(str, frog.weights)))
        shown_as = [f"{colour} {weight}" for colour in (frog.colour, frog.colour[:3]) for weight in weights]
        yield [frog.name, frog.label, *shown_as * (card in on_table)], _deck_card(cards, card, width)
    yield ["coupon", "hat coupon"], _deck_card(cards, cards.coupon, width)
    for number, hat in enumerate(cards.hats):
        yield [hat.name, f"{hat.name} hat", *["hats"] * (number in view["hats"])], hat_lines(cards, number, width)
    for pad in cards.pads:
        yield [pad.name], explained((f"{pad.name}, a lily pad", "green"), card_text.pad_text(pad), width)
    hand = [] if view["seat"] is None else view["seats"][view["seat"]]["hand"]
    for number, action in enumerate(cards.actions):
        name = (action.name, "purple" if action.copies else "bold")
        yield [action.name, *["hand"] * (number in hand)], explained(name, card_text.action_text(action), width)
    for number, space in enumerate(view["pond"]):
        place = config.layout.name(number)
        if space["card"] is not None:
            yield [place, "pond"], _deck_card(cards, space["card"], width, f"{place}, ")
    for card in view["river"]:
        yield ["river"], _deck_card(cards, card, width)
    for number, seat in enumerate(view["seats"]):
        names = [voice.names[number], name_of(voice, number), *["me", "stacks", "discards"] * (number == view["seat"])]
        yield names, in_full(config, seat, name_of(voice, number), width)


def _deck_card(cards: CardSet, card: int, width: int, place: str = "") -> list[Line]:
    name, ink = card_name(cards, card)
    if card == cards.coupon:
        return explained((place + name, ink), "It buys a hat on display for one of your stacks that has none.", width)
    frog = cards.frogs[card]
    return explained((f"{place}{name}, {counted(frog.points, 'point')}", ink), card_text.frog_text(frog), width)
