"""Checks the coach's winning chances: of the moves that it gives 70%, do 70% go on to win?"""

import argparse

import pondside
from harness.forecasts import Forecasts, bands, brier_scores, slope
from pondside.games import GAMES
from pondside.lab.runner import Runner


def report(runner: Runner, job: Forecasts, games: int, tables: int) -> None:
    played = list(runner.outcomes(job, games))
    moves = sum(map(len, played))
    print(f"{job.game.about['title']}, {job.game.players} {job.bot} players: {moves:,} moves of {len(played):,} games")
    if not moves:
        return
    for band in bands(played, tables):
        gap = f"{band.gap.value:+.1%} ({band.gap.low:+.1%} to {band.gap.high:+.1%})" if band.gap else "too few games"
        figures = f"{band.forecasts:5} moves, said {band.said:5.1%}, won {band.won:6.1%}"
        print(f"  {band.low:4.0%} to {band.high:4.0%}: {figures}, gap {gap}{'  OFF' * band.is_off()}")
    if line := slope(played, tables):
        print(f"  Slope {line.value:.2f} ({line.low:.2f} to {line.high:.2f}), where 1 is right and less is too sure")
    coach, even = brier_scores(played, job.game.players)
    print(f"  Brier score {coach:.3f}, against {even:.3f} for always saying a fair share", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 4])
    parser.add_argument("--bot", default="normal", help="plays every seat")
    parser.add_argument("--games", type=int, default=1000, help="of each game, at each player count")
    parser.add_argument("--moves", type=float, default=2, help="how many of a game's moves are judged, on average")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    games = [pondside.load(name, players) for name in asked.game for players in asked.players]
    with Runner(asked.jobs) as runner:
        for game in games:
            report(runner, Forecasts(game, asked.bot, asked.seed).judging(asked.moves), asked.games, len(games))


if __name__ == "__main__":
    main()
