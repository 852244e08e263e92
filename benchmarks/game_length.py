"""How many rounds Top Frog lasts with each card set that it comes with. The games are those of `pondside simulate`."""

import argparse
from statistics import mean, quantiles

import pondside
from pondside.games import GAMES
from pondside.lab.simulate import Simulation


def row(cards: str, players: int, games: int, seed: int) -> str:
    game = pondside.load("top_frog", players, cards=cards)
    simulation, analysis = Simulation(game, ["normal"] * players, seed), game.analysis()
    summaries = [analysis.summary(simulation.play(number).actions)[0] for number in range(games)]
    rounds = [summary.length for summary in summaries]
    low, median, high = quantiles(rounds, method="inclusive")
    at_limit = sum(summary.at_limit for summary in summaries)
    return f"| {players} | {cards} | {median:g} | {low:g} to {high:g} | {mean(rounds):.1f} | {at_limit} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print("| players | set | median rounds | the middle half | mean | games at the round limit |")
    for players in asked.players:
        for about in GAMES["top_frog"].card_sets:
            print(row(about["name"], players, asked.games, asked.seed), flush=True)
