"""A game's quick answers agree with its plain ones."""

from collections import Counter
from math import sqrt

import numpy as np
import pytest

import pondside
from pondside import CHANCE
from pondside.core.dice import Dice
from pondside.core.state import NOBODY, State
from tests.support.probes import PROBES, insides


def test_who_is_due_and_what_is_allowed(game, positions):
    for state in positions[::7]:
        due = state.to_act()
        assert (state.first_due(), state.is_over()) == ((*due, NOBODY)[0], not due)
        assert [actor for actor in range(-3, game.players + 2) if state.is_due(actor)] == list(due)
        for actor in due:
            count = game.num_chance_outcomes if actor == CHANCE else game.num_actions
            tried = (-(10**30), *range(-2, count + 2), 10**30)
            assert [action for action in tried if state.allows(actor, action)] == state.legal_actions(actor)


def test_random_actions_and_outcomes_have_their_true_chances(some_positions):
    dice, tries = Dice(0), 400
    for state in some_positions[:30]:
        for actor in state.to_act()[:1]:
            legal = state.legal_actions(actor)
            chances = dict(state.chance_outcomes()) or dict.fromkeys(legal, 1 / len(legal))
            found = Counter(
                state.random_outcome(dice) if actor == CHANCE else state.random_action(actor, dice)
                for _ in range(tries)
            )
            assert set(found) <= set(legal)
            for action, chance in chances.items():
                assert abs(found[action] - tries * chance) <= 5 * sqrt(tries * chance * (1 - chance)) + 2


def test_a_playout_is_the_same_as_checked_random_play(game, some_positions):
    for seed, start in enumerate(some_positions[:8]):
        quick, checked, dice, decisions = start.clone(), start.clone(), Dice(seed), 0
        for _ in range(300):
            for actor in checked.to_act()[:1]:
                checked.apply(
                    actor, checked.random_outcome(dice) if actor == CHANCE else checked.random_action(actor, dice)
                )
                decisions += actor != CHANCE
        assert (quick.play_out(Dice(seed), 300), insides(quick)) == (decisions, insides(checked))
        assert PROBES[game.name].is_whole(quick)


def test_numpy_integers_serve_as_seats_and_actions(game, positions):
    state = next(state for state in positions if state.first_due() >= 0).clone()
    seat = np.int64(state.first_due())
    action = np.int32(state.legal_actions(seat)[0])
    assert state.perspective(seat).view == state.view(seat) == state.view(int(seat))
    assert game.parse_action(seat, game.action_name(seat, action)) == action
    assert game.moves(state, seat) == game.moves(state, int(seat))
    state.apply(seat, action)


def test_a_state_can_be_written_in_plain_python():
    class Coin(State):
        side = None

        def to_act(self):
            return (CHANCE,) if self.side is None else ()

        def chance_weights(self):
            return [(0, 1), (1, 3)]

        def apply_unchecked(self, actor, action, log=None):
            self.side = action

        def winners(self):
            return [] if self.side is None else [self.side]

        seat_actions = chance_purpose = clone = None

    coin = Coin(pondside.load("toad"))
    assert coin.chance_outcomes() == [(0, 0.25), (1, 0.75)]
    with pytest.raises(pondside.IllegalAction):
        coin.apply(CHANCE, 2)
    coin.apply(CHANCE, 1)
    assert coin.returns() == [0, 1]


def test_dice_roll_evenly_and_independently():
    dice = Dice(7)
    pairs = Counter((dice.below(6), int(dice.fraction() * 6)) for _ in range(36_000))
    firsts = Counter(Dice(seed).below(36) for seed in range(36_000))
    for counts in (pairs, firsts):
        assert len(counts) == 36
        assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 67  # chi-squared, p = 0.001
