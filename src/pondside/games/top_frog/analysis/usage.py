"""Top Frog's frogs, hats and lily pads as the lab counts them: one list, in that order."""

from collections.abc import Iterator, Sequence

from pondside.core.analysis import CHOICES, CHOSEN, OFFERED, POINTS, SCORED, TAKEN, USAGE_COLUMNS, Card, Usage
from pondside.core.events import Facts
from pondside.games.top_frog.cards.model import NO_CARD, CardSet
from pondside.games.top_frog.cards.scoring import total_of
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.score import scene
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.view import TopFrogView


def cards(config: Config) -> list[Card]:
    """A frog with no points may still carry a stack, or earn a hat."""
    return [
        *(
            Card("frog", frog.label, card_text.frog_text(frog), must_score=False, family=frog.name)
            for frog in config.cards.frogs
        ),
        *(Card("hat", hat.name, card_text.hat_text(hat)) for hat in config.cards.hats),
        *(Card("lily pad", pad.name, card_text.pad_text(pad)) for pad in config.cards.pads),
    ]


def places(cards: CardSet) -> tuple[int, int, int]:
    """Where in the list the hats start, where the lily pads start, and where it ends."""
    hats, pads = len(cards.frogs), len(cards.frogs) + len(cards.hats)
    return hats, pads, pads + len(cards.pads)


def usage(cards: CardSet, events: Sequence[Facts], end: TopFrogView) -> Usage:
    """What became of each card in one game."""
    hats, pads, count = places(cards)
    sums = [[0] * USAGE_COLUMNS for _ in range(count)]
    _frogs(sums[:hats], cards, events)
    for frog, points in end_points(cards, end):
        sums[frog][POINTS] += points
    _hats(sums[hats:pads], events, end)
    _pads(sums[pads:], events)
    return sums


def _frogs(sums: Usage, cards: CardSet, events: Sequence[Facts]) -> None:
    """A frog is offered when it enters the pond, or when a power brings it to a player from elsewhere.

    It is taken when it joins a stack, and its points include the gnats that its power brings.
    """
    frogs = cards.frogs
    stacked: dict[tuple[int, str], int] = {}
    entered: list[int] = []
    for event in events:
        kind = event["type"]
        if kind == "laid_out":
            entered += event["pond"]
        elif (kind == "arrived" and event["space"] is not None and event["card"] < len(frogs)) or kind in (
            "fished",
            "drew",
            "took_frog",
        ):
            entered.append(event["card"])
        elif kind == "swapped":
            for seat, frog in ((event["seat"], event["got"]), (event["rival"], event["gave"])):
                stacked[seat, frogs[frog].name] = frog
        elif kind in ("placed", "slid"):
            frog = stacked[event["seat"], frogs[event["card"]].name] = event["card"]
            sums[frog][TAKEN] += 1
            sums[frog][POINTS] += frogs[frog].points
        elif kind == "gained" and (event["seat"], event["source"]) in stacked:
            sums[stacked[event["seat"], event["source"]]][POINTS] += event["gnats"]
    for frog, row in enumerate(sums):
        row[OFFERED] = row[CHOICES] = entered.count(frog)
        row[CHOSEN] = row[TAKEN]


def end_points(cards: CardSet, end: TopFrogView) -> Iterator[tuple[int, int]]:
    """Each stacked frog that has an end power, and what that adds to its points."""
    players = [Player(cards, seat["space"]) for seat in end["seats"]]
    for player, seat in zip(players, end["seats"], strict=True):
        player.gnats, player.stacks = seat["gnats"], [stack["frogs"] for stack in seat["stacks"]]
        player.hats = [NO_CARD if stack["hat"] is None else stack["hat"] for stack in seat["stacks"]]
    for number, player in enumerate(players):
        for place, frogs in enumerate(player.stacks):
            stack, seen = cards.stack(frogs), scene(cards, players, number, place)
            for height, frog in enumerate(stack):
                if frog.has_terms:
                    yield frogs[height], total_of(frog.power.terms, stack, seen.at(height), frog.points) - frog.points


def _hats(sums: Usage, events: Sequence[Facts], end: TopFrogView) -> None:
    display: list[int] = []
    for event in events:
        if event["type"] == "laid_out":
            display = list(event["hats"])
            for hat in display:
                sums[hat][OFFERED] += 1
        elif event["type"] == "hat_taken":
            _choice(sums, display, event["hat"])
            display.remove(event["hat"])
    for seat in end["seats"]:
        for stack in seat["stacks"]:
            if stack["hat"] is not None:
                _take(sums, stack["hat"], stack["hat_points"])


def _pads(sums: Usage, events: Sequence[Facts]) -> None:
    dealt: dict[int, list[int]] = {}
    for event in events:
        if event["type"] == "pads_dealt":
            dealt[event["seat"]] = event["pads"]
            for pad in event["pads"]:
                sums[pad][OFFERED] += 1
        elif event["type"] == "scored":
            _choice(sums, dealt[event["seat"]], event["pad"])
            _take(sums, event["pad"], event["score"]["pad"])


def _choice(sums: Usage, among: list[int], chosen: int) -> None:
    if len(kinds := set(among)) > 1:
        for card in kinds:
            sums[card][CHOICES] += 1
        sums[chosen][CHOSEN] += 1


def _take(sums: Usage, card: int, points: int) -> None:
    sums[card][TAKEN] += 1
    sums[card][POINTS] += points
    sums[card][SCORED] += points > 0
