"""The master's network in whole numbers, and its file."""

import json
from random import Random

import pytest

from pondside.core.layers import MAX_INPUTS, MOST, ONE, SHIFT, WEIGHT_ONE, LongLayer, PairedLayer
from pondside.core.network import Network
from pondside.core.tensors import HEADER_SIZE, Tensor, packed, unpacked
from pondside.games import GAMES


def plain_outputs(rows, bias, inputs):
    sums = [
        ONE * start + sum(row[unit] * x for row, x in zip(rows, inputs, strict=True)) for unit, start in enumerate(bias)
    ]
    return [max(0, min((total + WEIGHT_ONE // 2) >> SHIFT, MOST)) for total in sums]


def outputs(layer, sums):
    return [layer.weigh(sums, [int(unit == each) for each in range(layer.width)]) for unit in range(layer.width)]


@pytest.mark.parametrize("kind", [LongLayer, PairedLayer])
@pytest.mark.parametrize("largest", [300, 3000, 32767])
def test_a_layer_gives_what_plain_arithmetic_does(kind, largest):
    rng = Random(largest)

    def weights(count):
        return [rng.randint(-largest - 1, largest) for _ in range(count)]

    rows, bias, upper_rows, upper_bias = (
        [weights(64) for _ in range(20)],
        weights(64),
        [weights(32) for _ in range(64)],
        weights(32),
    )
    lower, upper = kind(rows, bias), kind(upper_rows, upper_bias)
    for _ in range(5):
        inputs = [rng.choice((0, rng.randint(-128, 127))) for _ in rows]
        sums, hidden = (
            lower.read(lower.bias, bytes([9, *[x & 255 for x in inputs]]), 1),
            plain_outputs(rows, bias, inputs),
        )
        assert outputs(lower, sums) == hidden
        assert outputs(upper, upper.follow(sums)) == plain_outputs(upper_rows, upper_bias, hidden)
        assert 0 in hidden
        assert any(hidden)


@pytest.mark.parametrize("kind", [LongLayer, PairedLayer])
def test_the_widest_layer_with_the_heaviest_weights_doesnt_overflow(kind):
    width, extremes = MAX_INPUTS // 32 * 32, [32767, -32768, -32768, 32767] * 8
    lower, upper = kind([[32767] * width], [32767] * width), kind([extremes] * width, extremes)
    assert outputs(upper, upper.follow(lower.read(lower.bias, b"\x7f", 0))) == [MOST, 0, 0, MOST] * 8


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_are_small_and_both_kinds_of_layer_agree_on_them(name):
    problem, rng = GAMES[name](2, {}).strategy().learning_problem(), Random(0)
    assert len(problem.shipped()) < 200_000
    tensors, notes = unpacked(problem.shipped())
    assert notes["game"] == name
    long, paired = (
        Network(tensors, problem.position_size, problem.move_size, kind) for kind in (LongLayer, PairedLayer)
    )
    position, moves = (
        bytes(rng.randint(-9, 9) & 255 for _ in range(size)) for size in (problem.position_size, 3 * problem.move_size)
    )
    assert (long.scores(position, moves), long.chance(position)) == (
        paired.scores(position, moves),
        paired.chance(position),
    )
    assert len(set(long.scores(position, moves))) == 3


def with_header(entry):
    text = json.dumps({"__metadata__": {}, "bias": {"dtype": "I16", "shape": [1], "data_offsets": [0, 2], **entry}})
    return HEADER_SIZE.pack(len(text)) + text.encode() + b"\1\0"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not weights at all",
        HEADER_SIZE.pack(2) + b"[]",
        packed({"bias": Tensor((2,), [1, 2])}, {})[:-1],
        with_header({"dtype": "F32"}),
        with_header({"shape": [10**30]}),
        with_header({"shape": [-1, -1]}),
        with_header({"data_offsets": "ab"}),
    ],
)
def test_a_damaged_file_is_refused(data):
    assert unpacked(with_header({}))[0] == {"bias": Tensor((1,), [1])}
    with pytest.raises(ValueError, match="isn't a file of weights"):
        unpacked(data)
