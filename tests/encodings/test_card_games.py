"""What encoding 2 adds for King Toad and Toad, and Toad's information state."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest

import pondside
from pondside.core.chance import pick
from pondside.games.toad.notation import CARDS, DRAW
from tests.support.encodings import part_of


def played(game, script):
    state = game.new_state()
    for step in script.split(", "):
        actor = state.first_due()
        state.apply(actor, game.parse_action(actor, step))
    return state


def test_king_toad_shows_who_passed_in_a_race():
    game = pondside.load("king_toad", 3, starter=0)
    state = played(game, "card K, card 3, card 1, " + "card 1, card 3, card 4, " * 5 + "king 3, slap, pass")
    encoding = game.encoding(2)
    may_be, hunches = (part_of(encoding, encoding.observe(state, 0), name)[2] for name in ("may_be", "hunches"))
    assert may_be.tolist() == [6 / 8] * 5
    assert hunches.tolist() == [6 / 8, 6 / 8, 0, 6 / 8, 6 / 8]


def test_toad_shows_each_seats_last_turn():
    game = pondside.load("toad", open_cards="shared")
    deal = "seat 0, card AS, card 2S, card 3S, card 4S, card 5H, card 6H, card 7H, card 8H"
    state, encoding = played(game, f"{deal}, draw, card KC, discard AS, end"), game.encoding(2)
    marked = [
        np.argwhere(part_of(encoding, encoding.observe(state, 0), name)).tolist()
        for name in ("offered", "took", "threw")
    ]
    assert marked == [[[1, CARDS[face]] for face in ("5H", "6H", "7H", "8H")], [[1, DRAW]], [[1, CARDS["AS"]]]]


def test_only_toad_with_one_life_has_an_information_state():
    games = [pondside.load(name) for name in ("king_toad", "toad", "top_frog")]
    assert [game.information_state() for game in games] == [None] * 3


def unordered(facts):
    """The order in which cards were dealt, or lie in a hand, tells a seat nothing."""
    if isinstance(facts, dict):
        return tuple((key, unordered(value)) for key, value in facts.items())
    return tuple(sorted(map(unordered, facts))) if isinstance(facts, list) else facts


@pytest.mark.parametrize(("players", "preset"), [(2, "default"), (3, "totton"), (3, "default")])
def test_two_information_states_are_equal_just_when_the_seat_has_seen_and_done_the_same(players, preset):
    game = pondside.load("toad", players, preset=preset, lives=1, turn_limit=2)
    layout, histories, tensors = game.information_state(), defaultdict(set), defaultdict(set)
    for seed in range(40):
        state, log, done, rng = game.new_state(), [], [], Random(seed)
        while not state.is_over():
            actor = state.first_due()
            if actor == 0:
                told = [facts for event in log if (facts := event.seen_by(0)) is not None]
                history, tensor = (*map(unordered, told), *done), layout.encode(state.view(0), told).tobytes()
                histories[tensor].add(history)
                tensors[history].add(tensor)
            if actor == pondside.CHANCE:  # few deals, so that games share their beginnings
                action = pick(state, Random(len(log) + len(state.legal_actions(actor)) + seed % 2))
            else:
                action = rng.choice(state.legal_actions(actor)[-3:])
                done += [action] * (actor == 0)
            state.apply(actor, action, log)
    assert len(histories) > 100
    assert {len(found) for found in (*histories.values(), *tensors.values())} == {1}


def test_an_information_state_remembers_what_the_observation_forgets():
    game = pondside.load("toad", open_cards="shared", lives=1)
    deal = "seat 0, card AS, card 2S, card 3S, card 4S, card 5H, card 6H, card 7H, card 8H"
    later = "skip, keep, end, skip, keep, end"
    seen = []
    for first in ("skip, keep, end, skip, discard 2S, end", "skip, keep, end, skip, keep, end"):
        taken = "take 2S" if "discard" in first else "skip"
        match, log = pondside.Match(game), []
        for step in f"{deal}, {first}, skip, keep, end, {taken}, keep, end, {later}".split(", "):
            actor = match.state.first_due()
            match.apply(actor, game.parse_action(actor, step), log)
        told = [facts for event in log if (facts := event.seen_by(0)) is not None]
        seen.append(game.information_state().encode(match.state.view(0), told))
    layout = game.information_state()
    thrown = [np.argwhere(part_of(layout, numbers, "past_thrown")[0, 0, 0]).tolist() for numbers in seen]
    assert thrown == [[[CARDS["2S"]]], [[52]]]
