"""What every game promises of views, perspectives and samples."""

import json
import pickle
from random import Random

import pondside
from pondside.bots import LEVELS
from pondside.bots.search import SEARCHERS
from tests.support.probes import PROBES, insides

QUICK_LEVELS = [f"{level}:2" if level in SEARCHERS else level for level in LEVELS]


def test_states_that_differ_only_in_secrets_look_alike_and_get_equal_bot_moves(game, some_positions):
    rng, changed = Random(0), 0
    for state in some_positions:
        for seat in (None, *range(game.players)):
            twin = state.clone()
            PROBES[game.name].change_secrets(twin, seat, rng)
            changed += insides(twin) != insides(state)
            assert json.dumps(twin.view(seat)) == json.dumps(state.view(seat))
            if seat in state.to_act():
                assert game.moves(twin, seat) == game.moves(state, seat)
                for level in QUICK_LEVELS:
                    moves = [pondside.make_bot(level, game, 7).choose(s.perspective(seat)) for s in (state, twin)]
                    assert moves[0] == moves[1]
    assert changed > 50


def test_a_sample_fits_its_perspective_and_can_be_played_on(game, some_positions):
    rng = Random(0)
    for state in some_positions:
        for seat in [seat for seat in state.to_act() if seat >= 0] or [0]:
            seen = state.perspective(seat)
            sample = seen.sample(rng)
            assert (sample.view(seat), sample.legal_actions(seat)) == (seen.view, seen.legal_actions)
            for _ in range(30):
                assert PROBES[game.name].is_whole(sample)
                for actor in sample.to_act()[:1]:
                    sample.apply(actor, rng.choice(sample.legal_actions(actor)))


def test_a_perspective_pickles_and_holds_no_state(some_positions):
    seen = some_positions[0].perspective(1)
    pickled = pickle.dumps(seen)
    assert type(some_positions[0]).__name__.encode() not in pickled
    assert insides(pickle.loads(pickled).sample(Random(1))) == insides(seen.sample(Random(1)))
