"""OpenSpiel's regret minimisers on the settings that docs/openspiel.md names, and the keys that they store."""

import re
from pathlib import Path
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

from examples import cfr
from pondside.adapters.openspiel import load_game

PAGE = (Path(__file__).parents[2] / "docs" / "openspiel.md").read_text(encoding="utf-8")
SAMPLED = re.findall(r"`(pondside_\w+\(\S*information_state=compact\S*\))`", PAGE)


def test_exact_exploitability_falls_as_the_page_says():
    found = dict(cfr.curve(cfr.cached("king_toad_5"), (1, 3, 10, 30)))
    assert found[30] < found[1] / 20
    (row,) = re.findall(r"`king_toad_5` \| (0\..*)", PAGE)
    assert list(found.values()) == pytest.approx([float(cell) for cell in row.split("|")[:4]], abs=1e-4)


def test_the_page_names_the_examples_variants():
    assert [game for game in cfr.VARIANTS.values() if f"`{game}`" not in PAGE] == []


def test_outcome_sampling_stays_finite_on_the_pages_settings(name, monkeypatch):
    monkeypatch.setattr(np.random, "choice", np.random.RandomState(0).choice)
    (setting,) = (text for text in SAMPLED if text.startswith(f"pondside_{name}("))
    solver = OutcomeSamplingSolver(pyspiel.load_game(setting))
    for _ in range(10):
        solver.iteration()
    numbers = np.concatenate([part for entry in solver._infostates.values() for part in entry])
    assert (np.isfinite(numbers).all(), numbers.min() < 0) == (True, True)
    assert {len(key) for key in solver._infostates} == {32}


def decisions(full, compact, past=((), ())):
    """At each decision of the tree: its compact key, and the full strings and actions of that seat's decisions."""
    seat = full.current_player()
    if seat >= 0:
        known = (*past[seat], full.information_state_string())
        yield compact.information_state_string(), known
    for action in full.legal_actions():
        later = [(*known, action) if other == seat else own for other, own in enumerate(past)]
        yield from decisions(full.child(action), compact.child(action), later)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("king_toad", {"copies": 1, "hand_size": 2, "tokens_to_win": 1, "starter": 0, "max_steps": 9}),
        ("toad", {"pack_size": 4, "hand_size": 1, "row_size": 0, "lives": 1, "turn_limit": 1, "max_steps": 9}),
    ],
)
def test_histories_share_a_key_exactly_when_the_seat_cannot_tell_them_apart(game, options):
    roots = [load_game(game, information_state=kind, **options).new_initial_state() for kind in ("full", "compact")]
    found = list(decisions(*roots))
    keys, pasts = map(set, zip(*found, strict=True))
    assert 100 < len(keys) == len(pasts) == len({past[-1] for past in pasts}) == len(set(found)) < len(found)


def test_a_compact_key_holds_no_secret_and_is_the_same_whenever_it_was_last_asked_for(name, short):
    game, rng = load_game(name, 3, information_state="compact", **short), Random(1)
    asked, unasked, keys = game.new_initial_state(), game.new_initial_state(), []
    while not asked.is_terminal():
        if (seat := asked.current_player()) >= 0:
            keys.append(asked.information_state_string())
            assert asked.resample_from_infostate(seat, rng.random).information_state_string(seat) == keys[-1]
        action = rng.choice(asked.legal_actions())
        asked.apply_action(action)
        unasked.apply_action(action)
    assert len(set(keys)) == len(keys) > 10
    for again in (unasked, game.deserialize_state(asked.serialize())):
        assert again.information_state_string(1) == asked.information_state_string(1)


@pytest.mark.parametrize("kind", ["short", True])
def test_an_unknown_kind_of_information_state_is_refused(kind):
    with pytest.raises(ValueError, match="choose from full, compact"):
        load_game("toad", information_state=kind)
