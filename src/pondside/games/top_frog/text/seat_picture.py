"""A player of Top Frog drawn in text: in full, or in a line or less."""

from pondside.core.picture import Line, Span, fitted, flowed, length, paragraph, spaced
from pondside.core.words import counted
from pondside.games.top_frog.cards.model import CardSet, Frog
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.pond_picture import ink
from pondside.games.top_frog.text.words import play_name
from pondside.games.top_frog.view import Stack, TopFrogSeat


def card_name(cards: CardSet, card: int) -> Span:
    return ("coupon", "yellow") if card == cards.coupon else (cards.label(card), ink(cards, cards.frogs[card]))


def explained(name: Span, explanation: str, width: int) -> list[Line]:
    return paragraph([(f"  {name[0]}: ", name[1])], explanation, width, "dim")


def in_full(config: Config, seat: TopFrogSeat, name: str, width: int) -> list[Line]:
    cards = config.cards
    lines = [_heading(config, seat, name)]
    if seat["play"] is not None:
        lines[0].append((f", playing {play_name(cards, seat['play'])}", ""))
    for number, stack in enumerate(seat["stacks"]):
        if stack["frogs"]:
            frogs = [card_name(cards, frog) for frog in stack["frogs"]] + _hat(cards, stack)
            lines += flowed([(f"  Stack {number + 1}, from the bottom: ", "dim")], ([f] for f in frogs), width, ", ")
    lines += _pad(cards, seat, width)
    for label, spans in (
        ("Holding", _held(cards, seat)),
        ("Hand", _actions(cards, seat["hand"])),
        ("Discards", _actions(cards, seat["discards"])),
    ):
        lines += flowed([(f"  {label}: ", "dim")], ([span] for span in spans), width, ", ") if spans else []
    return lines


def own(config: Config, seat: TopFrogSeat, width: int, stacks_apart: bool) -> list[Line]:
    """The reader's own seat. Its hand is left to the menu."""
    cards = config.cards
    extras: list[Line] = [[("Holding ", "dim"), span] for span in _held(cards, seat)]
    stacks: list[Line] = []
    for number, stack in enumerate(seat["stacks"]):
        spans = [_frog(cards, frog) for frog in cards.stack(stack["frogs"])] + _hat(cards, stack)
        if spans and stacks_apart:
            stacks += flowed([(f"  Stack {number + 1}, from the bottom: ", "dim")], ([s] for s in spans), width, ", ")
        elif spans:
            stacks += flowed([(f"{number + 1}: ", "bold")], ([span] for span in spans), width - 4, ", ")
    if stacks and not stacks_apart:
        stacks = flowed([("  ", "")], [[("Stacks, bottom first", "dim")], *stacks], width, "  ")
    heading = flowed([], [_heading(config, seat, "You"), *extras], width, ". ")
    return heading + stacks + _pad(cards, seat, width)


def in_a_line(config: Config, seat: TopFrogSeat, tag: Line, width: int) -> Line:
    """A rival, with a bar for each frog under a stack's top card. What doesn't fit is shortened, and then cut."""
    cards = config.cards
    can_catch = any(cards.actions[card].kind == "catch" and not cards.actions[card].bonus for card in seat["hand"])
    figures = f"{config.layout.name(seat['space'])} {seat['score']['total']:>2}pt {seat['gnats']:>2}*"
    stacks = [cards.stack(stack["frogs"]) for stack in seat["stacks"]]
    held = [_frog(cards, cards.frogs[frog]) for frog in (seat["held"], seat["also_held"]) if frog is not None]
    long: Line = [*tag, (f"{figures} ", ""), ("has Catch" if can_catch else "         ", "red")]
    short: Line = [*tag, (f"{figures} ", ""), ("Catch" if can_catch else "     ", "red")]
    for stack, frogs in zip(seat["stacks"], stacks, strict=True):
        if frogs:
            pile = [_frog(cards, frog) for frog in frogs] + [("hat", "yellow")] * (stack["hat"] is not None)
            long += [("  ", ""), *[("▮", colour) for _, colour in pile[:-1]], pile[-1]]
            short += [(" ", ""), (pile[-1][0] if stack["hat"] is not None else str(frogs[-1].weight), pile[-1][1])]
    if held and length(holding := [*long, ("  holds ", "dim"), *spaced(held, ", ")]) <= width:
        long = holding
    return fitted(long if length(long) <= width and width > 50 else short, width)


def _heading(config: Config, seat: TopFrogSeat, name: str) -> Line:
    figures = f"{counted(seat['score']['total'], 'point')}, {counted(seat['gnats'], 'gnat')}"
    return [(name, "bold"), (f", on {config.layout.name(seat['space'])}: {figures}", "")]


def _frog(cards: CardSet, frog: Frog) -> Span:
    return f"{frog.colour} {frog.weight}{f' (x{frog.size})' * (frog.size > 1)}", ink(cards, frog)


def _hat(cards: CardSet, stack: Stack) -> list[Span]:
    return [] if stack["hat"] is None else [(f"{cards.hats[stack['hat']].name} hat {stack['hat_points']:+}", "yellow")]


def _held(cards: CardSet, seat: TopFrogSeat) -> list[Span]:
    return [card_name(cards, frog) for frog in (seat["held"], seat["also_held"]) if frog is not None]


def _pad(cards: CardSet, seat: TopFrogSeat, width: int) -> list[Line]:
    if seat["pad"] is None:
        return []
    pad = cards.pads[seat["pad"]]
    return explained((f"{pad.name}, under stack 1", "green"), card_text.pad_text(pad), width)


def _actions(cards: CardSet, pile: list[int]) -> list[Span]:
    return [(cards.actions[card].name, "purple" if cards.actions[card].copies else "") for card in pile]
