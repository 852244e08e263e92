"""The peak memory of `pondside dataset` with ten times the games, and the size of what it writes."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.cost import cost

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="king_toad")
    parser.add_argument("--games", type=int, default=500)
    asked = parser.parse_args()
    for games in (asked.games, 10 * asked.games):
        with TemporaryDirectory() as folder:
            spent = cost(
                "dataset", asked.game, "--bots", "random", "--games", str(games), "--jobs", "1", "--out", folder
            )
            written = Path(folder, "data", "main_data.hdf5").stat().st_size / 2**20
        print(f"{spent.output.decode().splitlines()[0]}: {spent.megabytes:.0f} MB of memory, {written:.0f} MB on disk")
