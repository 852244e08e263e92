"""How the bots play King Toad and Toad."""

from random import Random
from statistics import fmean

import pytest

import pondside
from pondside.bots.search import appraise
from pondside.core.dice import Dice
from pondside.games.king_toad.bot import policy as king_toad_policy
from pondside.games.king_toad.bot.search import game_chance
from pondside.games.toad.bot import policy as toad_policy
from pondside.games.toad.bot.hand_value import KINDS, HandEvaluator
from pondside.games.toad.bot.weights import TUNED
from tests.support import king_toad, toad
from tests.support.decisions import decisions
from tests.support.dictation import cards, do
from tests.support.probes import PROBES, insides


def worlds(state, seat, count=200):
    rng = Random(0)
    problem = state.game.strategy().search_problem(state.perspective(seat), rng)
    return [problem.world(rng) for _ in range(count)]


def move(level, state, seat, seed=0):
    return state.game.action_name(seat, pondside.make_bot(level, state.game, seed).choose(state.perspective(seat)))


@pytest.fixture(
    params=[("king_toad", 2, None), ("king_toad", 6, None), ("toad", 2, None), ("toad", 6, "totton")], ids=str
)
def some_decisions(request):
    name, players, preset = request.param
    return Random(0).sample(decisions(name, players, 1, 0.4, preset), 25)


class TestFairPlay:
    def test_twin_games_get_equal_appraisals_and_reasons(self, some_decisions):
        changed = 0
        for state, seat in some_decisions:
            twin, strategy = state.clone(), state.game.strategy()
            PROBES[state.game.name].change_secrets(twin, seat, Random(0))
            changed += insides(twin) != insides(state)
            told = [
                [(one, strategy.reason(seen, one.action)) for one in appraise(seen, Random(1), 2)]
                for seen in (state.perspective(seat), twin.perspective(seat))
            ]
            assert told[0] == told[1]
        assert changed > 10

    def test_in_a_playout_nobody_reads_another_hand(self, some_decisions):
        def choice(state, seat):
            if state.game.name == "king_toad":
                return king_toad_policy.choose(state, seat, Dice(1), True)
            return toad_policy.choose(state, HandEvaluator(TUNED, toad_policy.drawable(state, seat)))

        for state, seat in some_decisions:
            assert {choice(world, seat) for world in worlds(state, seat, 5)} == {choice(state, seat)}

    def test_a_world_fits_the_view_and_any_playout_leaves_it_alone(self, some_decisions):
        for state, seat in some_decisions:
            problem = state.game.strategy().search_problem(state.perspective(seat), Random(0))
            world = problem.world(Random(1))
            before = insides(world)
            assert PROBES[state.game.name].is_whole(world)
            assert world.view(seat) == state.view(seat)
            assert all(0 <= problem.playout(world, action, 2**32 - 1) <= 1 for action in state.legal_actions(seat))
            assert insides(world) == before


class TestKingToad:
    def holding(self, state, face):
        """The share of seat 0's worlds in which seat 1 holds this card."""
        return fmean(face in king_toad.hand(world, 1) for world in worlds(state, 0))

    def test_whoever_sat_a_race_out_probably_lacks_the_number(self):
        state = king_toad.dealt("KK1234", "112244")
        assert self.holding(state, "3") > 0.6
        do(state, 0, "king 3")
        do(state, 1, "pass")
        assert 0 < self.holding(state, "3") < 0.15

    def test_whoever_spent_a_king_toad_probably_lacks_the_needed_number(self):
        state = king_toad.dealt("112344", "K33344")
        do(state, 0, "play 1")
        do(state, 1, "king 4")
        assert 0 < self.holding(state, "2") < 0.15

    def test_a_card_that_was_drawn_and_kept_probably_did_not_fit(self):
        state = king_toad.dealt("112344", "333444")
        do(state, 0, "play 1")
        do(state, 1, "draw")
        cards(state, "3")
        do(state, 1, "keep")
        rival = state.view(0)["seats"][1]
        assert (rival["clues"][-1], rival["hunches"][-1]) == ("1234K", "134")
        assert 0 < self.holding(state, "K") < 0.1  # of about 0.25 by the clues alone

    def test_a_rival_who_keeps_holding_cards_back_is_no_longer_believed(self):
        state = king_toad.dealt("KKK222", "333444")
        for _ in range(2):
            do(state, 0, "king 3")
            do(state, 1, "pass")
            do(state, 0, "play 2")
            do(state, 1, "play 3")
        assert state.view(0)["seats"][1]["surprises"] == 2
        do(state, 0, "king 1")
        do(state, 1, "pass")
        assert self.holding(state, "1") > 0.5

    def test_the_clues_of_a_very_long_hand_stay_exact(self):
        state = king_toad.dealt("222333", "222333")
        for turn, face in enumerate("444444444444222222333333"):
            do(state, turn % 2, "draw")
            cards(state, face)
            do(state, turn % 2, "keep")
        assert state.view(None)["seats"][0]["clues"] == ["234"] * 17 + ["1234K"]

    def test_chances_are_of_the_whole_game(self):
        state = king_toad.dealt("1", "22")
        assert appraise(state.perspective(0), Random(0), 3)[0].chance == 11 / 16
        assert game_chance(2, (2, 2, 2)) == pytest.approx(1 / 4)

    def test_easy_spends_a_king_toad_that_normal_saves(self):
        state = king_toad.dealt("K11333", "222444")
        assert move("normal", state, 0) == "play 1"
        assert {move("easy", state, 0, seed) for seed in range(20)} == {"king 1", "king 3"}


class TestToad:
    def test_a_rivals_true_cards_are_likelier_in_worlds_than_in_plain_samples(self):
        def hits(state, seat, guesses):
            truth = sorted(KINDS[card] for card in state.hands[1 - seat])
            return fmean(sorted(KINDS[card] for card in guess.hands[1 - seat]) == truth for guess in guesses)

        rng, read, plain = Random(0), 0, 0
        for state, seat in decisions("toad", 2, 4)[::3]:
            rival = state.view(seat)["seats"][1 - seat]
            if rival["last_turn"] and len(rival["known"]) < rival["cards"]:
                read += hits(state, seat, worlds(state, seat, 30))
                plain += hits(state, seat, [state.perspective(seat).sample(rng) for _ in range(30)])
        assert read > 1.5 * plain > 0

    def test_the_view_tells_what_was_offered_taken_and_thrown_but_no_drawn_card(self):
        state = toad.dealt("AH AS", "6H 6S")
        do(state, 0, "draw")
        cards(state, "9D")
        do(state, 0, "discard AS")
        told = {"offered": ["2H", "3H", "4H", "5H"], "take": "draw", "threw": "AS"}
        assert [seat["last_turn"] for seat in state.view(1)["seats"]] == [told, None]

    def test_however_many_reshuffles_there_were_a_sample_knows_what_a_draw_may_bring(self):
        gaps = 0
        for state, seat in decisions("toad", 6, 1, 0.7):
            if state.reshuffles and state.reserve:
                gaps += len(state.view(seat)["hidden"]) <= state.reshuffles
                sample = state.perspective(seat).sample(Random(0))
                assert toad_policy.drawable(sample, seat) == toad_policy.drawable(state, seat)
        assert gaps

    def test_easy_misses_a_swap_that_normal_sees(self):
        state = toad.dealt("AH AS", "6H 6S")
        state.hands[0] = [state.game.parse_action(0, f"take {face}") for face in ("10S", "8D", "AD")]
        state.rows[0] = [state.game.parse_action(0, f"take {face}") for face in ("9H", "5H")]
        assert move("normal", state, 0) == "take 9H"
        assert move("easy", state, 0) == "draw"

    def test_every_level_but_random_claims_true_toads_only(self):
        for state, seat in decisions("toad", 2):
            view = state.view(seat)
            if view["phase"] == "declare":
                true = view["red"] == view["black"] == 10
                assert {move(level, state, seat) != "end" for level in ("easy", "normal", "expert")} == {true}
