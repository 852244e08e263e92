"""Top Frog drawn in text, with the pond as a grid."""

from textwrap import wrap
from typing import Final

from pondside.core.picture import Line, Span, fitted, spaced
from pondside.core.words import Voice, counted
from pondside.games.top_frog.cards.model import CardSet, Frog
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.words import play_name
from pondside.games.top_frog.view import Stack, TopFrogSeat, TopFrogView

CELL: Final = 17
WIDTH: Final = 79
WHIRLPOOL: Final = "@"


def draw(config: Config, view: TopFrogView, voice: Voice) -> list[Line]:
    cards = config.cards
    last = " (the last)" if view["round"] in (view["last_round"], view["round_limit"]) else ""
    title = f"Top Frog, round {view['round']}{last}" if view["round"] else "Top Frog"
    deck = sum(view["deck"]) + len(view["under"])
    lines: list[Line] = [
        [(title, "bold"), (f"   deck {deck}   * gnat   {WHIRLPOOL} whirlpool", "dim")],
        *_pond(config, view, voice),
        [("River, next first: ", "dim"), *spaced([_card(cards, card) for card in view["river"]], ", ")],
    ]
    for card in _in_reach(config, view):
        lines += _explained(_card(cards, card), card_text.frog_text(cards.frogs[card]))
    for hat in view["hats"]:
        lines += _explained((f"{cards.hats[hat].name} hat", "yellow"), card_text.hat_text(cards.hats[hat]))
    for number, seat in enumerate(view["seats"]):
        lines += [[], *_seat(cards, seat, voice.names[number], own=number == view["seat"])]
    if seen := [_card(cards, top["card"]) for top in view["top"] if top["card"] is not None]:
        lines.append([("Seen on top of the deck: ", "dim"), *spaced(seen, ", ")])
    if question := view["question"]:
        seats = ", ".join(f"seat {seat} is {name}" for seat, name in enumerate(voice.names))
        asks = f"{question['asks']} ({seats})" if question["asks"].endswith("whom?") else question["asks"]
        lines += [[], *_explained((question["source"], "bold"), f"{question['effect']}. {asks}")]
    return lines


def _ink(cards: CardSet, frog: Frog) -> str:
    return "bold" if frog.is_wild else cards.hues.get(frog.colour, frog.colour)


def _card(cards: CardSet, card: int) -> Span:
    return ("coupon", "yellow") if card == cards.coupon else (cards.label(card), _ink(cards, cards.frogs[card]))


def _explained(name: Span, explanation: str) -> list[Line]:
    lead = f"  {name[0]}: "
    first, *rest = wrap(explanation, WIDTH, initial_indent=lead, subsequent_indent="    ")
    return [[(lead, name[1]), (first[len(lead) :], "dim")], *([(line, "dim")] for line in rest)]


def _in_reach(config: Config, view: TopFrogView) -> list[int]:
    """The frogs whose text is worth showing: the pond's, and those that this seat holds, has on top or scores by."""
    shown = [space["card"] for space in view["pond"]]
    if view["seat"] is not None:
        own = view["seats"][view["seat"]]
        tops = [frog for stack in own["stacks"] if stack["hat"] is None for frog in stack["frogs"][-1:]]
        shown += [own["deciding"], own["held"], own["also_held"], *tops]
        shown += [frog for stack in own["stacks"] for frog in stack["frogs"] if config.cards.frogs[frog].has_terms]
    return [card for card in dict.fromkeys(shown) if card is not None and card != config.cards.coupon]


def _pond(config: Config, view: TopFrogView, voice: Voice) -> list[Line]:
    layout = config.layout

    def rule(left: str, cross: str, right: str, edge: bool) -> Line:
        marks = [WHIRLPOOL if edge and c in layout.whirlpool_columns else "─" for c in range(layout.columns)]
        return [("  " + left + cross.join(mark.center(CELL, "─") for mark in marks) + right, "blue")]

    letters = " ".join(layout.name(column)[0].center(CELL) for column in range(layout.columns))
    lines: list[Line] = [[(f"   {letters}", "dim")], rule("┌", "┬", "┐", True)]
    for row in range(layout.rows):
        cells = [_cell(config.cards, view, voice, row * layout.columns + c) for c in range(layout.columns)]
        for part in range(3):
            edge = WHIRLPOOL if part == 1 and row in layout.whirlpool_rows else "│"
            line: Line = [(f"{row + 1} " if part == 1 else "  ", "dim")]
            for column, cell in enumerate(cells):
                line += [("│" if column else edge, "blue"), *fitted(cell[part], CELL)]
            lines.append([*line, (edge, "blue")])
        lines.append(rule("├", "┼", "┤", False) if row + 1 < layout.rows else rule("└", "┴", "┘", True))
    return lines


def _cell(cards: CardSet, view: TopFrogView, voice: Voice, space: int) -> list[Line]:
    card, gnats = view["pond"][space]["card"], view["pond"][space]["gnats"]
    name: Span = ("", "")
    facts: Span = ("", "")
    if card == cards.coupon:
        name = ("Hat coupon", "yellow")
    elif card is not None:
        frog = cards.frogs[card]
        numbers, ink = f" {'/'.join(map(str, frog.weights))}, {frog.points} pt", _ink(cards, frog)
        name, facts = (frog.name, ink), (f" {frog.colour[: max(3, CELL - 1 - len(numbers))]}{numbers}", ink)
    swarm = "*" * gnats if gnats < 4 else f"*{gnats}"
    here = [seat for seat, player in enumerate(view["seats"]) if player["space"] == space]
    letters = CELL // len(here) - 1 if here else 0
    pawns = [(f" {voice.names[seat][:letters]}", "bold" if seat == view["seat"] else "") for seat in here]
    return [[*fitted([(" ", ""), name], CELL - 4), (f"{swarm:>3}", "yellow")], [facts], pawns]


def _actions(cards: CardSet, pile: list[int]) -> Line:
    names = [(cards.actions[card].name, "purple" if cards.actions[card].copies else "") for card in pile]
    return spaced(names, ", ") or [("nothing", "dim")]


def _stack(cards: CardSet, number: int, stack: Stack) -> Line:
    frogs = [
        (f"{frog.colour} {frog.weight}{f' (x{frog.size})' * (frog.size > 1)}", _ink(cards, frog))
        for frog in cards.stack(stack["frogs"])
    ]
    if stack["hat"] is not None:
        frogs.append((f"{cards.hats[stack['hat']].name} hat {stack['hat_points']:+}", "yellow"))
    return [(f"  {number + 1}{' pad' if number == 0 else ''}: ", "dim"), *spaced(frogs, " < ")]


def _seat(cards: CardSet, seat: TopFrogSeat, name: str, own: bool) -> list[Line]:
    summary = f": {counted(seat['score']['total'], 'point')}, {counted(seat['gnats'], 'gnat')}"
    lines: list[Line] = [[(name, "bold"), (summary, "")]]
    if seat["play"] is not None:
        lines[0].append((f", playing {play_name(cards, seat['play'])}", ""))
    lines += [_stack(cards, number, stack) for number, stack in enumerate(seat["stacks"]) if stack["frogs"]]
    if seat["pad"] is not None:
        lines += _explained((cards.pads[seat["pad"]].name, "green"), card_text.pad_text(cards.pads[seat["pad"]]))
    for label, card in (
        ("Holding", seat["held"]),
        ("Also holding", seat["also_held"]),
        ("Deciding on", seat["deciding"]),
    ):
        if card is not None:
            lines.append([(f"  {label}: ", "dim"), _card(cards, card)])
    lines.append([("  Discards: ", "dim"), *_actions(cards, seat["discards"])])
    if own:
        lines.append([("  Hand: ", "dim"), *_actions(cards, seat["hand"])])
        for purple in (cards.actions[card] for card in sorted({*seat["hand"], *seat["discards"]})):
            lines += _explained((purple.name, "purple"), card_text.action_text(purple)) if purple.copies else []
    return lines
