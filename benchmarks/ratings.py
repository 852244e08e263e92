"""How often a tournament's 95% intervals hold the truth, in made-up tournaments."""

import argparse

from harness.made_up import Luck, coverage

CASES: list[tuple[list[int], int, int, Luck]] = [
    ([0, 100], 2, 240, "game"),
    ([0, 100], 2, 240, "seat"),
    ([0, 100], 2, 240, "bot"),
    ([0, 100], 2, 20, "bot"),
    ([0, 900], 2, 240, "game"),
    ([0, 200], 6, 240, "bot"),
    ([0, 0, 0, 0], 3, 480, "bot"),
    ([0, 400, 700, 800], 2, 480, "seat"),
    ([0, 400, 700, 800], 6, 480, "seat"),
    ([0, 50, 100, 150, 200, 300, 400, 500], 4, 200, "bot"),
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    runs = parser.parse_args().runs
    print("| true ratings | seats | games | luck goes with the | ratings held | leads held | median width |")
    for ratings, players, games, luck in CASES:
        held, leads, width = coverage(ratings, players, games, luck, runs)
        truth = ", ".join(map(str, ratings))
        print(f"| {truth} | {players} | {games} | {luck} | {held:.1%} | {leads:.1%} | {width:.0f} |", flush=True)
