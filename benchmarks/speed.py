"""The engines' speed at four players, as ratios to OpenSpiel's C++ crazy_eights and RLCard's UNO.

All contenders take turns in short slices of one run, and are timed by CPU time. Moves are random. A decision is a
seat's action: deals and draws take time, and don't count. The Python loop draws from `chance_outcomes`; the bare loop
picks any legal outcome instead, which spares crazy_eights its long lists of probabilities.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel
import rlcard
from rlcard.games.uno.game import UnoGame

import pondside
from pondside.adapters.pettingzoo import PondsideEnv, env
from pondside.core.dice import Dice
from pondside.core.match import MAX_STEPS
from pondside.core.native import is_compiled
from pondside.games import GAMES

PLAYERS = 4
CLONES = 1000

Work = Callable[[], int]
"""Does a little, and says how many units that was."""


def outcome(outcomes: list[tuple[int, float]]) -> int:
    left = random.random()
    for action, probability in outcomes:
        left -= probability
        if left < 0:
            return action
    return outcomes[-1][0]


def our_loop(game: pondside.Game, weighted: bool) -> int:
    """Line for line the same as `their_loop`, since a shared wrapper would slow both and hide the difference."""
    state, decisions, chance = game.new_state(), 0, pondside.CHANCE
    while due := state.to_act():
        actor = due[0]
        if weighted and actor == chance:
            state.apply(actor, outcome(state.chance_outcomes()))
        else:
            legal = state.legal_actions(actor)
            state.apply(actor, legal[int(random.random() * len(legal))])
            decisions += actor != chance
    return decisions


def their_loop(new_state: Callable[[], Any], weighted: bool) -> int:
    state, decisions, chance, over = new_state(), 0, -1, -4
    while (actor := state.current_player()) != over:
        if weighted and actor == chance:
            state.apply_action(outcome(state.chance_outcomes()))
        else:
            legal = state.legal_actions(actor)
            state.apply_action(legal[int(random.random() * len(legal))])
            decisions += actor != chance
    return decisions


def uno_loop(game: Any) -> int:
    game.init_game()
    decisions = 0
    while not game.is_over():
        legal = game.get_legal_actions()
        game.step(legal[int(random.random() * len(legal))])
        decisions += 1
    return decisions


def our_environment(table: PondsideEnv) -> int:
    """A step includes the next agent's observation and mask, as in `uno_environment`."""
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            legal = seen["action_mask"].nonzero()[0]
            table.step(legal[int(random.random() * len(legal))])
            steps += 1
    return steps


def uno_environment(table: Any) -> int:
    seen, _ = table.reset()
    steps = 0
    while not table.is_over():
        legal = list(seen["legal_actions"])
        seen, _ = table.step(legal[int(random.random() * len(legal))])
        steps += 1
    return steps


def our_playouts(game: pondside.Game, dice: Dice) -> int:
    return game.new_state().play_out(dice, MAX_STEPS)


def their_rollouts(game: Any) -> Work:
    """Their rollouts start after the deal, and don't count decisions, so a game is taken to have its mean number."""
    dealt = their_position(game, 0)
    games, mean = 100, statistics.fmean(their_loop(dealt.clone, False) for _ in range(2000))
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    search = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False)  # one simulation evaluates the root once

    def work() -> int:
        search.mcts_search(dealt)
        return round(games * mean)

    return work


def cloning(state: Any) -> int:
    for _ in range(CLONES):
        state.clone()
    return CLONES


def our_position(game: pondside.Game, steps: int) -> pondside.State:
    """An unfinished game after so many actions."""
    for seed in range(1000):
        state = game.new_state()
        state.play_out(Dice(seed), steps)
        if not state.is_over():
            return state
    raise ValueError(f"no game of {game.name} lasts {steps} actions")


def their_position(game: Any, decisions: int) -> Any:
    state = game.new_initial_state()
    while decisions or state.is_chance_node():
        decisions -= not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return state


def rates(contenders: dict[str, Work], rounds: int, slice_seconds: float) -> dict[str, list[float]]:
    """Each contender's units a CPU second, in each round."""
    found: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            units, start = 0, time.process_time()
            while (spent := time.process_time() - start) < slice_seconds:
                units += work()
            found[name].append(units / spent)
    return found


def report(title: str, found: dict[str, list[float]], yardsticks: list[str]) -> None:
    print(f"\n{title:<28}{'a second':>12}" + "".join(f"{'x ' + name:>27}" for name in yardsticks))
    for name, own in found.items():
        ratios = [statistics.median(a / b for a, b in zip(own, found[other], strict=True)) for other in yardsticks]
        print(f"{name:<28}{statistics.median(own):>12,.0f}" + "".join(f"{ratio:>27.2f}" for ratio in ratios))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), help="default: all")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--slice", type=float, default=0.1, metavar="SECONDS")
    given = parser.parse_args()
    random.seed(0)
    print(f"The engine is {'compiled' if is_compiled() else 'INTERPRETED'}. Medians of {given.rounds} rounds.")
    ours = [pondside.load(name, PLAYERS) for name in given.games]
    eights = pyspiel.load_game("crazy_eights", {"players": PLAYERS})

    playing: dict[str, Work] = {
        "crazy_eights, loop": partial(their_loop, eights.new_initial_state, True),
        "crazy_eights, bare loop": partial(their_loop, eights.new_initial_state, False),
        "crazy_eights, C++": their_rollouts(eights),
        "UNO, loop": partial(uno_loop, UnoGame(num_players=PLAYERS)),
    }
    yardsticks = list(playing)
    playing |= {f"{game.name}, loop": partial(our_loop, game, True) for game in ours}
    playing |= {f"{game.name}, bare loop": partial(our_loop, game, False) for game in ours}
    playing |= {f"{game.name}, playouts": partial(our_playouts, game, Dice(0)) for game in ours}
    report("decisions", rates(playing, given.rounds, given.slice), yardsticks)

    uno = rlcard.make("uno")
    uno.game.configure({"game_num_players": PLAYERS})  # which `make` doesn't pass on
    stepping: dict[str, Work] = {"RLCard's UNO": partial(uno_environment, uno)}
    stepping |= {game.name: partial(our_environment, env(game.name, PLAYERS)) for game in ours}
    report("environment steps", rates(stepping, given.rounds, given.slice), ["RLCard's UNO"])

    copying: dict[str, Work] = {"crazy_eights": partial(cloning, their_position(eights, 10))}
    for game in ours:
        copying |= {f"{game.name}, {n} actions in": partial(cloning, our_position(game, n)) for n in (60, 600)}
    report("clones", rates(copying, given.rounds, given.slice / 2), ["crazy_eights"])


if __name__ == "__main__":
    main()
