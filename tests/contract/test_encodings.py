"""What every encoding promises. The playthroughs pin what the numbers mean."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

import pondside
from pondside.core.dice import Dice
from tests.support.encodings import check_position
from tests.support.probes import PROBES


@pytest.mark.parametrize("version", [1, 2])
def test_a_state_gives_the_numbers_of_its_view_and_so_does_its_twin(game, version, some_positions, positions):
    encoding, rng = game.encoding(version), Random(0)
    for state in [*some_positions[:40], positions[0], positions[-1]]:
        for seat in {rng.randrange(game.players), max(state.first_due(), 0)}:
            twin = state.clone()
            PROBES[game.name].change_secrets(twin, seat, rng)
            assert encoding.observe(twin, seat).tobytes() == check_position(encoding, state, seat).tobytes()


@pytest.mark.parametrize(
    ("name", "options"),
    [("king_toad", {"copies": 2, "hand_size": 2}), ("toad", {"pack_size": 6, "hand_size": 1, "row_size": 1})],
)
def test_a_small_variants_state_gives_the_numbers_of_its_view(name, options):
    game = pondside.load(name, **options)
    encodings, state = (game.encoding(1), game.encoding(2)), game.new_state()
    for step in range(150):
        state.play_out(Dice(step), 1)
        for encoding in encodings:
            check_position(encoding, state, step % 2)


def test_encoding_2_is_scaled_and_has_one_shape_whatever_the_options(game):
    encoding, short = game.encoding(2), pondside.load(game.name, game.players, **PROBES[game.name].short).encoding(2)
    assert {(part.low, part.high) for part in encoding.parts} <= {(0, 1), (-1, 1)}
    assert (short.parts, short.num_actions) == (encoding.parts, encoding.num_actions)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", PROBES)
def test_an_encoding_can_be_copied(name, version):
    game = pondside.load(name, 3)
    state, encoding = (
        pondside.play(game, [pondside.make_bot("random", game, 1)] * 3, 1, 90).state,
        game.encoding(version),
    )
    for twin in (copy.deepcopy(encoding), pickle.loads(pickle.dumps(encoding))):
        assert np.array_equal(twin.observe(state, 1), encoding.observe(state, 1))


@pytest.mark.parametrize("version", [0, 3, "2", 2.0, True, None])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(ValueError, match="encoding must be a whole number from 1 to 2"):
        pondside.load("toad").encoding(version)
