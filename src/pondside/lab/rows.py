"""A simulation's games as CSV, one a row."""

import csv
from collections.abc import Iterable, Iterator
from typing import TextIO

from pondside.lab.simulate import DIGITS, Outcome, Simulation


def written(file: TextIO, simulation: Simulation, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """Pass the outcomes on, writing each as it goes by. The columns count the bots from 1."""
    rows = csv.writer(file, lineterminator="\n")
    each = [f"bot{bot + 1}{part}" for bot in range(len(simulation.bots)) for part in ("", "_seat", "_win", "_score")]
    rows.writerow(["game", "status", "steps", *each, "failed_bot", "cause"])
    for outcome in outcomes:
        number, status, steps, shares, scores, failure = outcome
        row: list[object] = [number, status, steps]
        for bot, name in enumerate(simulation.bots):
            figures = [f"{shares[bot]:.{DIGITS}g}", scores[bot]] if scores else ["", ""]
            row += [name, simulation.seat(bot, number), *figures]
        blamed = "" if failure is None or failure["bot"] is None else failure["bot"] + 1
        rows.writerow([*row, blamed, failure["cause"] if failure else ""])
        yield outcome
