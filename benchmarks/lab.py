"""Tries the balance lab where the truth is known (`planted`, `alarms`), and measures Top Frog's `seats` closely."""

import argparse
from collections import Counter

import pondside
from harness.planted import planted
from harness.seats import Seats
from pondside.lab.balance.compare import compare
from pondside.lab.balance.figures import contrasted, figures
from pondside.lab.balance.job import BalanceJob, Sample, TwoJobs
from pondside.lab.intervals import share, standard_errors
from pondside.lab.runner import Runner

COUNTS = range(2, 7)


def find_the_planted(runner: Runner, games: int, seed: int) -> None:
    rows = planted(pondside.load("top_frog").card_rows() or [])
    job = BalanceJob([pondside.load("top_frog", players, cards=rows) for players in COUNTS], seed=seed)
    for card in figures(job, runner.outcomes(job, games * len(job.games))).cards:
        if card.win and (card.verdict != "sound" or card.name.startswith(("Castor", "Pollux"))):
            print(f"{card.name}: {card.win.value:+.1%} ({card.win.low:+.1%} to {card.win.high:+.1%}), {card.verdict}")


ALIKE = (
    ("frog", {"colour": "blue", "weight": "5", "points": "2", "power": "placed", "effect": "nothing"}, 24),
    ("hat", {"effect": "1 per frog"}, 12),
    ("lily pad", {"points": "5", "effect": "at least 4 frogs"}, 12),
)
"""A set whose frogs, hats and lily pads differ only in name: each type, its cells and how many there are."""


def count_false_alarms(runner: Runner, runs: int, games: int, seed: int) -> None:
    """Every card's true effect is zero. The compared runs have different seeds, so that pairing hides no noise."""
    rows = [{"type": kind, "name": f"{kind} {n}", **cells} for kind, cells, count in ALIKE for n in range(count)]
    game = pondside.load("top_frog", 3, cards=rows)
    alarms, pairs, contrasts, verdicts = 0, 0, 0, Counter[str]()
    before: list[Sample] = []
    for run in range(runs):
        job = BalanceJob([game], seed=seed + run)
        samples = list(runner.outcomes(job, games))
        jobs, both = TwoJobs(job, job), list(zip(samples, before or samples, strict=True))
        found = contrasted(jobs, both)
        alarms += any(card.win and not card.win.low < 0 < card.win.high for card in found.cards)
        pairs += bool(found.pairs and any(pair.strong for pair in found.pairs.best))
        contrasts += bool(found.contrast and found.contrast.disagreements)
        if before:
            verdicts[compare(jobs, zip(before, samples, strict=True)).verdict] += 1
        before = samples
    print(f"Reports with any card's interval clear of zero: {alarms} of {runs}")
    print(f"Reports with a strong pair: {pairs} of {runs}")
    print(f"Contrasts of the bot with itself that find a disagreement: {contrasts} of {runs - 1}")
    print(f"Verdicts on the set against itself: {dict(verdicts)}")


def measure_seats(runner: Runner, games: int, seed: int) -> None:
    z = standard_errors(sum(COUNTS))
    for players in COUNTS:
        returns = runner.outcomes(Seats(pondside.load("top_frog", players), seed), games)
        seats = [share(sum(wins), games, z) for wins in zip(*returns, strict=True)]
        gap = max(max(won.high - 1 / players, 1 / players - won.low) for won in seats)
        print(
            f"{players} players: {', '.join(f'{won.value:.1%}' for won in seats)}; within {gap:.1%} of fair", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["planted", "alarms", "seats"])
    parser.add_argument("--games", type=int, help="at each player count")
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    with Runner(asked.jobs) as runner:
        if asked.check == "planted":
            find_the_planted(runner, asked.games or 500, asked.seed)
        elif asked.check == "seats":
            measure_seats(runner, asked.games or 12_000, asked.seed)
        else:
            count_false_alarms(runner, asked.runs, asked.games or 150, asked.seed)


if __name__ == "__main__":
    main()
