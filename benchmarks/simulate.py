"""How `pondside simulate` scales: its peak memory with ten times the games, and its speed with two cores."""

import argparse
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.cost import Cost, cost


def simulate(game: str, games: int, jobs: int) -> Cost:
    with TemporaryDirectory() as folder:
        flags = ["--games", str(games), "--jobs", str(jobs), "--json", "--csv", str(Path(folder) / "games.csv")]
        return cost("simulate", game, "--bots", "normal,normal", *flags)


def speed_up(game: str, games: int) -> tuple[float, float]:
    """How much two jobs gain on one; and the machine's ceiling, which two separate runs of half the games show."""
    one, two = (simulate(game, games, jobs) for jobs in (1, 2))
    if one.output != two.output:
        sys.exit("one job and two printed different bytes")
    with ThreadPoolExecutor() as pool:
        apart = max(half.seconds for half in pool.map(lambda _: simulate(game, games // 2, 1), range(2)))
    return one.seconds / two.seconds, one.seconds / apart


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="king_toad")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=3, help="rounds of timed runs; 0 measures only memory")
    asked = parser.parse_args()
    few, many = (simulate(asked.game, games, 2) for games in (asked.games, 10 * asked.games))
    print(f"{asked.games:,} games: {few.megabytes:.1f} MB. {10 * asked.games:,} games: {many.megabytes:.1f} MB")
    if rounds := [speed_up(asked.game, asked.games) for _ in range(asked.rounds)]:
        ours, ceiling = map(statistics.median, zip(*rounds, strict=True))
        print(f"Two jobs give {ours:.2f}x one, and two separate runs {ceiling:.2f}x (medians, start-up included)")


if __name__ == "__main__":
    main()
