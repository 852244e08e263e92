"""Top Frog's frogs, hats and lily pads as the lab counts them: one list, in that order."""

from collections.abc import Sequence

import numpy as np

from pondside.core.events import Facts
from pondside.games.top_frog.game import TopFrog
from pondside.games.top_frog.view import TopFrogView
from pondside.lab.effects import CHOICES, CHOSEN, OFFERED, POINTS, SCORED, TAKEN, USAGE_COLUMNS, Card, Sums


def cards(game: TopFrog) -> list[Card]:
    printed = game.catalogue()
    frogs = zip(game.config.cards.frogs, printed["frogs"], strict=True)
    return [
        *(Card("frog", frog.label, face["text"]) for frog, face in frogs),
        *(Card("hat", hat["name"], hat["text"]) for hat in printed["hats"]),
        *(Card("lily pad", pad["name"], pad["text"]) for pad in printed["pads"]),
    ]


def places(game: TopFrog) -> tuple[int, int, int]:
    """Where in the list the hats start, where the lily pads start, and where it ends."""
    cards = game.config.cards
    hats, pads = len(cards.frogs), len(cards.frogs) + len(cards.hats)
    return hats, pads, pads + len(cards.pads)


def usage(game: TopFrog, events: Sequence[Facts], end: TopFrogView) -> Sums:
    """What became of each card in one game."""
    hats, pads, count = places(game)
    sums = np.zeros((count, USAGE_COLUMNS))
    _frogs(sums[:hats], game, events)
    _hats(sums[hats:pads], events, end)
    _pads(sums[pads:], events)
    return sums


def _frogs(sums: Sums, game: TopFrog, events: Sequence[Facts]) -> None:
    """A frog is offered by entering the pond, and taken by joining a stack. Its points include its power's gnats."""
    frogs = game.config.cards.frogs
    stacked: dict[tuple[int, str], int] = {}
    entered: list[int] = []
    for event in events:
        kind = event["type"]
        if kind == "laid_out":
            entered += event["pond"]
        elif kind == "arrived" and event["space"] is not None and event["card"] < len(frogs):
            entered.append(event["card"])
        elif kind in ("placed", "slid"):
            frog = stacked[event["seat"], frogs[event["card"]].name] = event["card"]
            sums[frog, TAKEN] += 1
            sums[frog, POINTS] += frogs[frog].points
        elif kind == "gained" and (event["seat"], event["source"]) in stacked:
            sums[stacked[event["seat"], event["source"]], POINTS] += event["gnats"]
    sums[:, OFFERED] = sums[:, CHOICES] = np.bincount(entered, minlength=len(frogs))
    sums[:, CHOSEN] = sums[:, TAKEN]


def _hats(sums: Sums, events: Sequence[Facts], end: TopFrogView) -> None:
    display: list[int] = []
    for event in events:
        if event["type"] == "laid_out":
            display = list(event["hats"])
            sums[:, OFFERED] = np.bincount(display, minlength=len(sums))
        elif event["type"] == "hat_taken":
            _choice(sums, display, event["hat"])
            display.remove(event["hat"])
    for seat in end["seats"]:
        for stack in seat["stacks"]:
            if stack["hat"] is not None:
                _take(sums, stack["hat"], stack["hat_points"])


def _pads(sums: Sums, events: Sequence[Facts]) -> None:
    dealt: dict[int, list[int]] = {}
    for event in events:
        if event["type"] == "pads_dealt":
            dealt[event["seat"]] = event["pads"]
            for pad in event["pads"]:
                sums[pad, OFFERED] += 1
        elif event["type"] == "scored":
            _choice(sums, dealt[event["seat"]], event["pad"])
            _take(sums, event["pad"], event["score"]["pad"])


def _choice(sums: Sums, among: list[int], chosen: int) -> None:
    if len(kinds := set(among)) > 1:
        for card in kinds:
            sums[card, CHOICES] += 1
        sums[chosen, CHOSEN] += 1


def _take(sums: Sums, card: int, points: int) -> None:
    sums[card, TAKEN] += 1
    sums[card, POINTS] += points
    sums[card, SCORED] += points > 0
