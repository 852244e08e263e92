import json

import pytest

import pondside
from pondside.bots.coach import hint, review
from pondside.core.bot import SearchProblem, Strategy
from pondside.games import GAMES
from pondside.games.king_toad.game import KingToad
from tests.support.probes import PROBES


def dictated(game, steps):
    match = pondside.Match(game)
    for name in steps.split(", "):
        actor = match.state.to_act()[0]
        match.apply(actor, game.parse_action(actor, name))
    return match


def toad_in_hand(hidden="card 2C", more=""):
    """Seat 0, on its last life, is dealt 10H and 9S, takes the ace of clubs, and may declare."""
    deal = f"seat 1, card 10H, {hidden}, card 9S, card 3D, card AC, card 7H, card 8C, card 5S"
    game = pondside.load("toad", lives=1, open_cards="shared")
    return dictated(game, f"{deal}, take AC, card KD, keep{more}")


class Rigged(KingToad):
    """Playouts are tosses of a coin, which is bent against one move at most."""

    def __init__(self, bad=None):
        super().__init__(2, {"tokens_to_win": 2})
        self.bad = bad and self.parse_action(0, bad)

    def strategy(self):
        bad = self.bad

        class Tossing(SearchProblem):
            def budget(self):
                return 40

            def world(self, rng):
                return self.seen.game.new_state()

            def playout(self, world, action, luck):
                return float((luck >> 2 * action) % 4 >= 2 + (action == bad))

        class Tosser(Strategy):
            def choose(self, seen, rng):
                return seen.legal_actions[0]

            def search_problem(self, seen, rng):
                return Tossing(seen, seen.legal_actions[0])

        return Tosser()


def careless(game, seed, steps=100_000):
    return pondside.play(game, [pondside.make_bot("random", game, seat) for seat in range(game.players)], seed, steps)


def test_a_hint_puts_the_winning_move_first_with_its_chance_and_reason():
    best, other = hint(toad_in_hand().state.perspective(0), seed=1, iterations=60)
    assert (best["action"], best["chance"], best["close"]) == ("toad", 1.0, True)
    assert (other["action"], other["chance"] < 1) == ("end", True)
    assert "toad" in best["reason"]


def test_a_seat_that_is_not_due_gets_no_hint():
    with pytest.raises(ValueError, match="isn't due"):
        hint(toad_in_hand().state.perspective(1))


def test_a_review_finds_a_toad_that_was_thrown_away():
    match = toad_in_hand()
    match = dictated(match.game, ", ".join([*(name for _, name in match.record().actions[:-1]), "discard 10H"]))
    mistake = review(match, 0, iterations=40)["mistakes"][0]
    assert (mistake["step"], mistake["played"], mistake["better"]) == (len(match.actions) - 1, "discard 10H", "keep")
    assert mistake["better_chance"] == 1 > mistake["played_chance"]


def test_a_review_knows_only_what_the_seat_knew():
    first, second = (review(toad_in_hand(hidden, ", end"), 0, iterations=10) for hidden in ("card 2C", "card 10C"))
    assert first == second
    assert len(first["points"]) == 3


def test_noise_is_not_called_a_mistake():
    reviews = [review(careless(Rigged(), seed), 0, seed) for seed in range(10)]
    assert sum(found["choices"] for found in reviews) > 150
    assert sum(len(found["mistakes"]) for found in reviews) <= 1  # 80 are tried again, each at three standard errors


def test_a_real_loss_among_noise_is_found_and_the_costliest_comes_first():
    reviews = [review(careless(Rigged("king 2"), seed), 0, seed) for seed in range(10)]
    assert [mistake["played"] for found in reviews for mistake in found["mistakes"]].count("king 2") >= 10
    for found in reviews:
        costs = [mistake["better_chance"] - mistake["played_chance"] for mistake in found["mistakes"]]
        assert costs == sorted(costs, reverse=True)[:3]


def test_a_review_with_no_time_covers_the_game_and_convicts_nobody():
    match = careless(Rigged("king 2"), 0)
    found = review(match, 0, spent=lambda: 1.0)
    assert (len(found["points"]), found["mistakes"]) == (len(review(match, 0)["points"]), [])


@pytest.mark.parametrize("name", GAMES)
def test_a_review_charts_each_move_and_ends_on_the_result(name):
    match = careless(pondside.load(name, 3, **PROBES[name].short), 0)
    found = review(match, 1, iterations=1, spent=lambda: 1.0)
    moves = [step for step, (actor, _) in enumerate(match.actions) if actor == 1]
    assert [point["step"] for point in found["points"]] == [*moves, len(match.actions)]
    assert all(0 <= point["chance"] <= 1 for point in found["points"])
    assert found["points"][-1]["chance"] == pytest.approx(match.state.returns()[1], abs=1e-4)
    assert json.loads(json.dumps(found)) == found
