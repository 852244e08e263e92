"""Reads and checks observations."""

from functools import lru_cache
from itertools import cycle

import numpy as np

import pondside
from pondside import cardsets
from pondside.adapters.spaces import observation_box

_box = lru_cache(8)(observation_box)


def asking_set():
    """Masquerade, with a question on most of its frogs."""
    rows = cardsets.read("masquerade")
    asks = cycle(
        [
            "choose one: gain 2 gnats, hop everywhere or take back a card",
            "you may push a rival",
            "take one of the top 3 cards",
            "you may swap a frog with a rival",
            "take a frog from the river",
        ]
    )
    plain = [row for row in rows if row["type"] == "frog" and not row.get("effect", "").startswith("get")]
    for row in plain:
        row |= {"power": "placed", "when": "", "effect": next(asks)}
    return rows


def questions_answered(match, seat=None):
    replay, count = pondside.Match(match.game), 0
    for actor, action in match.actions:
        count += replay.state.phase.value == "ask" and seat in (None, actor)
        replay.apply(actor, action)
    return count


def part_of(encoding, numbers, name):
    part = next(part for part in encoding.parts if part.name == name)
    return np.asarray(numbers)[part.start : part.end].reshape(part.shape)


def check_position(encoding, state, seat):
    """The state and the view must give the same observation and action numbers. Returns the observation."""
    view, legal = state.view(seat), state.legal_actions(seat)
    direct, from_view = np.asarray(encoding.observe(state, seat)), np.asarray(encoding.encode(view))
    if not np.array_equal(direct, from_view):
        assert [p.name for p in encoding.parts if (direct[p.start : p.end] != from_view[p.start : p.end]).any()] == []
    assert _box(encoding).contains(direct)
    numbers = encoding.legal(state, seat)
    assert numbers == encoding.numbers(view, legal)
    assert all(0 <= number < encoding.num_actions for number in numbers)
    assert [encoding.action(state, seat, number) for number in np.array(numbers, int)] == legal
    return direct
