"""Made-up tournaments, in which the true ratings are known."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

import pondside
from pondside.lab.simulate import Outcome
from pondside.lab.tournament.ratings import ELO
from pondside.lab.tournament.schedule import Tournament
from pondside.lab.tournament.standings import Standing, Tally

Luck = Literal["game", "seat", "bot"]
"""Each game has luck of its own; or a deal favours some seats; or it favours some bots, wherever they sit."""

SHARED = 0.8
"""The chance that a game is settled by its deal's luck."""


def standings(ratings: Sequence[float], players: int, games: int, luck: Luck, seed: int) -> list[Standing]:
    """The bots are named by their places in `ratings`."""
    tournament = Tournament(pondside.load("king_toad", players), [str(bot) for bot in range(len(ratings))], seed)

    def outcomes() -> Iterator[Outcome]:
        rng = np.random.default_rng(seed)
        for deal in range(games // players):
            strengths, dealt = np.array(ratings)[tournament.lineup(deal)] / ELO, rng.gumbel(size=players)
            for turn in range(players):
                shared = np.roll(dealt, -turn) if luck == "seat" else dealt
                noise = shared if luck != "game" and rng.random() < SHARED else rng.gumbel(size=players)
                shares = np.eye(players)[np.argmax(strengths + noise)]  # Gumbel noise gives just the ratings' odds
                yield Outcome(deal * players + turn, "finished", 0, shares.tolist(), [])

    return Tally(tournament, outcomes()).standings()["bots"]


def coverage(ratings: Sequence[float], players: int, games: int, luck: Luck, runs: int) -> tuple[float, float, float]:
    """The shares of the ratings' and of the leads' intervals that hold the truth, and a rating's median interval."""
    held, leads, widths = [], [], []
    for seed in range(runs):
        bots = standings(ratings, players, games, luck, seed)
        truths = np.array([ratings[int(bot["name"])] for bot in bots])
        for place, bot in enumerate(bots):
            held.append(bot["low"] <= truths[place] - truths.mean() <= bot["high"])
            widths.append(bot["high"] - bot["low"])
            if lead := bot["lead"]:
                leads.append(lead["low"] <= truths[place] - truths[place + 1] <= lead["high"])
    return float(np.mean(held)), float(np.mean(leads)), float(np.median(widths))
