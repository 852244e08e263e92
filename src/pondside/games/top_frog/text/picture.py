"""Top Frog drawn in text, in as much detail as there is room for."""

from typing import Final, Literal, NamedTuple

from pondside.core.picture import WIDTH, Line, Span, flowed, name_of, name_tags, paragraph
from pondside.core.words import Voice, capitalised
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text import card_text, seat_picture
from pondside.games.top_frog.text.pond_picture import WHIRLPOOL, Grid, draw_pond
from pondside.games.top_frog.text.seat_picture import card_name, explained
from pondside.games.top_frog.view import TopFrogView


class Detail(NamedTuple):
    grid: Grid
    texts: Literal["all", "hats", "here", "none"]
    """Which cards are explained: all that are in reach, the hats and the frog on your space, or only that frog."""
    seats: Literal["full", "stacks apart", "lines", "halves"]


DETAILS: Final = (
    Detail(Grid.ROOMY, "all", "full"),
    Detail(Grid.ROOMY, "all", "stacks apart"),
    Detail(Grid.RULED, "all", "stacks apart"),
    Detail(Grid.RULED, "hats", "stacks apart"),
    Detail(Grid.RULED, "here", "stacks apart"),
    Detail(Grid.RULED, "here", "lines"),
    Detail(Grid.CLOSE, "here", "lines"),
    Detail(Grid.CLOSE, "none", "lines"),
    Detail(Grid.CLOSE, "none", "halves"),
    Detail(Grid.FLAT, "none", "halves"),
)


def draw(
    config: Config, view: TopFrogView, voice: Voice, width: int = WIDTH, detail: Detail = DETAILS[0]
) -> list[Line]:
    cards = config.cards
    last = " (the last)" if view["round"] in (view["last_round"], view["round_limit"]) else ""
    title = f"Top Frog, round {view['round']}{last}" if view["round"] else "Top Frog"
    key = f". Goal: the most points.   * gnat   {WHIRLPOOL} whirlpool"
    lines: list[Line] = [[(title, "bold"), (key, "dim")], *draw_pond(config, view, voice, width, detail.grid)]
    river = [card_name(cards, card) for card in view["river"]]
    if detail.texts == "none":
        river = [(_bare_name(cards, card), ink) for card, (_, ink) in zip(view["river"], river, strict=True)]
    lines += _listing(f"Deck {sum(view['deck']) + len(view['under'])}. River", river or [("empty", "dim")], width)
    if seen := [card_name(cards, top["card"]) for top in view["top"] if top["card"] is not None]:
        lines += _listing("Seen on top of the deck", seen, width)
    for card in _explained_frogs(cards, view, detail):
        lines += explained(card_name(cards, card), card_text.frog_text(cards.frogs[card]), width)
    if detail.texts in ("all", "hats"):
        lines += [line for hat in view["hats"] for line in hat_lines(cards, hat, width)]
    elif view["hats"]:
        lines += _listing("Hats", [(cards.hats[hat].name, "yellow") for hat in view["hats"]], width)
    lines += _seats(config, view, voice, width, detail)
    if view["seat"] is not None and detail.texts == "all":
        own = view["seats"][view["seat"]]
        for purple in (cards.actions[card] for card in sorted({*own["hand"], *own["discards"]})):
            lines += explained((purple.name, "purple"), card_text.action_text(purple), width) if purple.copies else []
    return lines + _decision(cards, view, voice, width)


def hat_lines(cards: CardSet, hat: int, width: int) -> list[Line]:
    return explained((f"{cards.hats[hat].name} hat", "yellow"), card_text.hat_text(cards.hats[hat]), width)


def _bare_name(cards: CardSet, card: int) -> str:
    return "coupon" if card == cards.coupon else cards.frogs[card].name


def _listing(label: str, spans: list[Span], width: int) -> list[Line]:
    return flowed([(f"{label}: ", "dim")], ([span] for span in spans), width, ", ")


def _explained_frogs(cards: CardSet, view: TopFrogView, detail: Detail) -> list[int]:
    """In reach are the pond's frogs, and those that this seat holds, has on top or scores by."""
    shown = [space["card"] for space in view["pond"]] if detail.texts == "all" else []
    if view["seat"] is not None:
        own = view["seats"][view["seat"]]
        if detail.texts == "all":
            shown += [own["held"], own["also_held"]]
            shown += [frog for stack in own["stacks"] if stack["hat"] is None for frog in stack["frogs"][-1:]]
            shown += [frog for stack in own["stacks"] for frog in stack["frogs"] if cards.frogs[frog].has_terms]
        elif detail.texts != "none" and view["phase"] == "select":
            shown.append(view["pond"][own["space"]]["card"])
    return [card for card in dict.fromkeys(shown) if card is not None and card != cards.coupon]


def _seats(config: Config, view: TopFrogView, voice: Voice, width: int, detail: Detail) -> list[Line]:
    me, seats = view["seat"], view["seats"]
    rivals = [number for number in range(len(seats)) if number != me]
    if detail.seats == "full" or me is None:
        order = rivals if me is None else [*rivals, me]
        return [line for n in order for line in ([], *seat_picture.in_full(config, seats[n], name_of(voice, n), width))]
    tags = name_tags(voice, len(view["seats"]))
    abreast = 2 if detail.seats == "halves" and len(rivals) > 1 else 1
    parts = [seat_picture.in_a_line(config, seats[n], tags[n], (width + 1) // abreast - 1) for n in rivals]
    lines = [
        [span for part in parts[first : first + abreast] for span in ((" ", ""), *part)][1:]
        for first in range(0, len(parts), abreast)
    ]
    return lines + seat_picture.own(config, seats[me], width, detail.seats == "stacks apart")


def _decision(cards: CardSet, view: TopFrogView, voice: Voice, width: int) -> list[Line]:
    """What is being asked, where the menu alone doesn't say."""
    if question := view["question"]:
        rival = "" if question["rival"] is None else f" ({name_of(voice, question['rival'])})"
        lead: Line = [(f"{question['source']}: ", "bold")]
        return paragraph(lead, f"{question['effect']}{rival}. {question['asks']}", width)
    if view["phase"] == "keep_pad" and view["offered"]:
        return [[("Keep one lily pad, in secret. It scores for your stack 1.", "")]]
    if view["phase"] != "decide":
        return []
    seat = view["deciders"][0]
    card = view["seats"][seat]["deciding"]
    if card is None:
        return []
    has = capitalised(voice.does(seat, "have"))
    if card == cards.coupon:
        return [[(f"{has} a coupon, which buys a hat for a stack.", "")]]
    lead = [(f"{has} ", ""), card_name(cards, card), (". ", "")]
    return paragraph(lead, card_text.frog_text(cards.frogs[card]), width)
