"""The levels, and the search behind the expert."""

import copy
import pickle
from random import Random
from types import SimpleNamespace

import pytest

import pondside
from pondside.bots.search import appraise, decide
from pondside.core.bot import SearchProblem, Strategy
from pondside.games import GAMES
from tests.support.decisions import decisions


class Serving(Strategy):
    def __init__(self, served):
        self.served = served

    def choose(self, seen, rng):
        return self.served.default_action

    def search_problem(self, seen, rng):
        return self.served


class Lottery(SearchProblem):
    """Each move wins if the luck falls below its odds. The first is the default action."""

    def __init__(self, *odds):
        game = SimpleNamespace(strategy=lambda: Serving(self))
        super().__init__(pondside.Perspective(game, 0, None, list(range(len(odds)))), 0)
        self.odds, self.tries = odds, [0] * len(odds)

    def world(self, rng):
        return decisions("king_toad", 2)[0][0]

    def playout(self, world, action, luck):
        self.tries[action] += 1
        return float(luck / 2**32 < self.odds[action])


def test_moves_are_ranked_by_their_chances_with_the_error_of_the_paired_gap():
    best, second, last = appraise(Lottery(0.2, 0.52, 0.5).seen, Random(1), 2000)
    assert [best.action, second.action, last.action] == [1, 2, 0]
    assert [best.chance, second.chance, last.chance] == pytest.approx([0.52, 0.5, 0.2], abs=0.03)
    assert (best.error, second.error) == (0, pytest.approx((0.02 * 0.98 / 2000) ** 0.5, rel=0.2))


def test_the_best_move_is_found_and_hopeless_ones_get_few_tries():
    problem = Lottery(0.5, 0.05, 0.6, 0.6)
    assert decide(problem, Random(1), 500) == 2
    assert problem.tries[1] < 60 < problem.tries[2] == 500


def test_the_default_action_stands_unless_it_is_clearly_beaten():
    assert {decide(Lottery(0.5, 0.51), Random(seed), 20) for seed in range(30)} == {0}


def test_a_hurried_search_stops_after_one_world():
    problem = Lottery(0.0, 1.0)
    assert decide(problem, Random(1), 500, lambda: True) == 0
    assert problem.tries == [1, 1]
    assert [move.worlds for move in appraise(problem.seen, Random(1), 500, hurry=lambda: True)] == [1, 1]


@pytest.mark.parametrize(("given", "named"), [({"iterations": 0}, "at least 1"), ({"actions": [7]}, "isn't legal")])
def test_a_bad_request_for_an_appraisal_is_named(given, named):
    with pytest.raises(ValueError, match=named):
        appraise(Lottery(0.5, 0.5).seen, Random(1), **given)


@pytest.mark.parametrize("budget", ["", "0", "-5", "many", "1.5", "1e3", "٣", "1000001", "9" * 5000, "2:3"])
def test_a_bad_budget_is_named(budget):
    with pytest.raises(ValueError, match="whole number from 1 to 1,000,000"):
        pondside.make_bot(f"expert:{budget}", pondside.load("toad"))


def test_a_bots_name_that_is_no_text_is_refused():
    with pytest.raises(ValueError, match=r"unknown bot pondside\.load\('toad'"):
        pondside.make_bot(pondside.load("toad"), "normal")


@pytest.mark.parametrize("name", ["king_toad", "toad"])
def test_a_fixed_budget_repeats(name):
    game = pondside.load(name)
    first, again = (
        pondside.play(game, [pondside.make_bot(level, game, 5) for level in ("expert:4", "easy")], max_steps=120)
        for _ in range(2)
    )
    assert first.actions == again.actions


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_of_a_bot_plays_on_as_the_bot_does(name):
    game = pondside.load(name)
    bot = pondside.make_bot("easy", game, 1)
    pondside.play(game, [bot, bot], max_steps=40)
    bots = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot)), bot]
    played = [pondside.play(game, [each, each], max_steps=80).actions for each in bots]
    assert played[0] == played[1] == played[2]


def test_a_strategy_that_only_chooses_gets_the_other_levels_too():
    class First(Strategy):
        def choose(self, seen, rng):
            return seen.legal_actions[0]

    seen = next(s.perspective(seat) for s, seat in decisions("king_toad", 2) if len(s.legal_actions(seat)) > 2)
    assert {First().easy(seen, Random(seed)) for seed in range(100)} == set(seen.legal_actions)
    assert decide(First().search_problem(seen, Random(1)), Random(1), 2) in seen.legal_actions
    assert First().reason(seen, seen.legal_actions[0]) == f"It is one of your {len(seen.legal_actions)} moves"
