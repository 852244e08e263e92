"""Top Frog's encoding 2, and the card features that it is made of."""

from itertools import accumulate, combinations
from random import Random

import numpy as np
import pytest

import pondside
from pondside import cardsets
from pondside.core.chance import pick
from pondside.games.top_frog.cards import conditions, effects
from pondside.games.top_frog.cards.parse import ponds
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.rows import MAX_BONUSES
from pondside.games.top_frog.encoding import features, limits, vocabulary
from pondside.games.top_frog.encoding.actions import runs
from pondside.games.top_frog.encoding.features import CardFeatures
from pondside.games.top_frog.text.card_text import MOMENTS, action_text, frog_text, hat_text, pad_text
from tests.support.encodings import asking_set, check_position, part_of
from tests.support.inventor import Inventor
from tests.support.probes import PROBES

MARSH = "examples/marsh.csv"


def load(cards=None, players=3):
    return pondside.load("top_frog", players, cards=cardsets.read(cards) if isinstance(cards, str) else cards)


def random_positions(game, steps, seed=0):
    state, rng = game.new_state(), Random(seed)
    while not state.is_over() and (steps := steps - 1):
        actor = state.first_due()
        if actor >= 0:
            yield state, actor
        state.apply(actor, pick(state, rng) if actor < 0 else rng.choice(state.legal_actions(actor)))


def with_row(**row):
    return [*load().card_rows(), {"name": "New", **row}]


def described(names, values):
    return {name: pytest.approx(value, abs=0.005) for name, value in zip(names, values, strict=True) if value}


class TestFeatures:
    @pytest.mark.parametrize(
        ("table", "forms"),
        [
            (vocabulary.EFFECTS, GRAMMAR.forms("EFFECT")),
            (vocabulary.TARGETS, [*GRAMMAR.forms("PLACE"), *GRAMMAR.forms("CARDS"), *GRAMMAR.forms("RIVAL")]),
            (vocabulary.MEASURES, GRAMMAR.forms("COUNTED")),
            (vocabulary.WHERES, GRAMMAR.forms("WHERE")),
            (vocabulary.CONDITIONS, [*GRAMMAR.forms("CONDITION"), conditions.EITHER]),
            (vocabulary.MOMENTS, MOMENTS),
        ],
    )
    def test_every_form_of_the_card_language_has_aspects_of_its_own(self, table, forms):
        assert set(table) == set(forms)
        assert len(set(map(frozenset, table.values()))) == len(table)

    def test_a_new_kind_of_term_or_a_new_field_of_a_clause_needs_features(self):
        """When this fails, describe the new thing in `features`, and then list it here."""
        cards = load().config.cards
        term = cards.hats[2].terms[0]
        things = [cards.effects[0], term, term.conditions[0], term.conditions[0].measure, cards.frogs[0].power]
        assert [sorted(thing.__getstate__()) for thing in things] == [
            sorted(names.split())
            for names in (
                "form amount what frogs per weights conditions parts optional source number",
                "points measure conditions group limit ladder times",
                "form amount measure other options against_rivals",
                "form frogs others where is_here looks_around",
                "kind effects moment other terms does_nothing",
            )
        ]
        assert len(GRAMMAR.forms("TERM")) == 6

    def test_no_two_features_share_a_name(self):
        for names in (features.FROG, features.PURPLE):
            assert len(set(names)) == len(names)

    @pytest.mark.parametrize("cards", [None, "masquerade", MARSH])
    def test_cards_that_read_differently_have_different_features(self, cards):
        cards = load(cards).config.cards
        found = CardFeatures(cards)
        frogs = [(frog.colour, frog.weight, frog.points, frog_text(frog)) for frog in cards.frogs]
        for texts, rows in [
            ([*frogs, "coupon"], found.deck),
            (map(hat_text, cards.hats), found.hats),
            (map(pad_text, cards.pads), found.pads),
            (map(action_text, cards.actions[6:]), found.actions[6:]),
        ]:
            for (text, row), (other_text, other_row) in combinations(zip(texts, rows, strict=True), 2):
                assert (row == other_row) == (text == other_text), (text, other_text)

    def test_a_frog_says_what_it_is_and_does(self):
        row = {"type": "frog", "colour": "pink", "weight": "6", "points": "-1", "power": "visible"}
        cards = load(with_row(**row, when="lone rest", effect="you may steal 2 gnats from a rival")).config.cards
        new = [frog.name for frog in cards.frogs].index("New")
        flags = ["frog", "colour 2", "visible", "on rest", "alone", "gains", "rivals", "asks", "may", "everywhere"]
        halves = ["weight", "lightest", "heaviest", "carries up to", "gnats won"]
        assert described(features.FROG, CardFeatures(cards).deck[new]) == (
            dict.fromkeys(flags, 1) | dict.fromkeys(halves, 0.5) | {"points": -0.25, "size": 1 / 3}
        )

    def test_a_hat_says_what_it_scores(self):
        cards = load(
            with_row(type="hat", effect="4 if at least 2 pink; lose 2 per blue in rivals' stacks")
        ).config.cards
        assert described(features.HAT, CardFeatures(cards).hats[-1]) == {
            **dict.fromkeys(["frogs", "this stack", "rivals' stacks", "enough"], 1),
            **{"points if": 0.5, "needed": 0.4, "needs colour 2": 0.5, "points each": -0.4, "each colour 3": -0.5},
        }


class TestLimits:
    def test_only_colours_and_purple_cards_are_narrower_than_the_card_language(self):
        assert (limits.SPACES, limits.RIVER, limits.HATS) == (ponds.MAX_SPACES, ponds.MAX_RIVER, ponds.MAX_HATS)
        assert (limits.BONUSES, limits.LOOK, limits.OPTIONS) == (MAX_BONUSES, effects.MAX_LOOK, effects.MAX_CHOICES)

    @pytest.mark.parametrize("what", ["colours of frog", "kinds of purple card"])
    def test_a_set_at_a_limit_is_taken_and_one_past_it_is_refused(self, what):
        rows = with_row(type="colour", name="teal", colour="#088")
        rows.append({"type": "colour", "name": "gold", "colour": "#da1"})
        colours = ["yellow", "orange", "red", "teal", "gold"]
        frogs = [{"type": "frog", "name": "New", "colour": each, "weight": "1", "points": "1"} for each in colours]
        purple = [
            {"type": "action", "name": f"Dash {n}", "when": "leap", "effect": f"go {n} spaces"} for n in (2, 3, 4)
        ]
        rows += frogs if what == "colours of frog" else purple
        game = load(rows[:-1])
        encoding = game.encoding(2)
        for state, seat in random_positions(game, 60):
            check_position(encoding, state, seat)
        with pytest.raises(ValueError, match=f"encoding 2 has room for 8 {what}, and this card set has 9"):
            load(rows).encoding(2)


def test_every_set_has_one_shape():
    encodings = [load(cards).encoding(2) for cards in (None, "masquerade", MARSH, asking_set())]
    assert len({(tuple(encoding.parts), encoding.num_actions) for encoding in encodings}) == 1


def test_names_and_the_order_of_rows_make_no_difference():
    def renamed(text):
        return (
            text.replace("Groom", "Zed").replace("Gallop", "Amble").replace("groom", "zed").replace("gallop", "amble")
        )

    game, rng = load(), Random(0)
    other = load([{column: renamed(text) for column, text in row.items()} for row in reversed(game.card_rows())])
    encodings, states = (game.encoding(2), other.encoding(2)), (game.new_state(), other.new_state())
    while not states[0].is_over() and states[0].round < 25:
        actor = states[0].first_due()
        if actor == pondside.CHANCE:
            outcome = pick(states[0], rng)
            actions = outcome, other.parse_action(actor, renamed(game.action_name(actor, outcome)))
        else:
            pairs = list(zip(encodings, states, strict=True))
            assert len({encoding.observe(state, actor).tobytes() for encoding, state in pairs}) == 1
            assert len({frozenset(encoding.legal(state, actor)) for encoding, state in pairs}) == 1
            number = rng.choice(encodings[0].legal(states[0], actor))
            actions = [encoding.action(state, actor, number) for encoding, state in pairs]
        for state, action in zip(states, actions, strict=True):
            state.apply(actor, action)


def test_the_order_of_a_stack_shows():
    game = load()
    state, encoding = next(random_positions(game, 100))[0], game.encoding(2)
    weights = [frog.weight for frog in game.config.cards.frogs]
    for frogs in ([9, 5, 2], [5, 9, 2]):
        state.players[1].set_stack(2, [weights.index(weight) for weight in frogs])
        stack = part_of(encoding, encoding.observe(state, 0), "stacks")[1, 2, :4, features.TRAITS.index("weight")]
        assert stack == pytest.approx([*(weight / (weight + 6) for weight in frogs), 0])
    state.players[1].set_stack(2, state.players[1].stacks[2] * 5)
    assert np.count_nonzero(part_of(encoding, encoding.observe(state, 0), "stacks")[..., 0]) == 10


def test_hats_lily_pads_and_rivals_are_numbered_by_their_places():
    game, met = load(asking_set(), 4), set()
    encoding, starts = game.encoding(2), dict(zip(runs(4), accumulate(runs(4).values(), initial=0), strict=False))
    for seed in range(3):
        for state, seat in random_positions(game, 600, seed):
            for action in state.legal_actions(seat):
                act = game.config.actions.acts[action]
                place = encoding.number(state, seat, action) - starts[act.verb]
                if act.verb == "hat":
                    assert (state.board.hats[place // 3], place % 3) == (act.card, act.stack)
                elif act.verb == "pad":
                    assert state.players[seat].offered[place] == act.card
                elif act.verb == "seat":
                    assert (seat + place) % 4 == act.card
                met.add(act.verb)
    assert met >= {"hat", "pad", "seat"}


@pytest.mark.parametrize("seed", ["asking", *range(6)])
def test_questions_and_invented_cards_are_written_as_their_views_give_them_and_hold_no_secret(seed):
    rows = asking_set() if seed == "asking" else Inventor(seed).rows()
    for row in rows:
        if row["type"].endswith("frog"):  # the inventor may use one colour too many, or too few frogs
            row |= {"type": "frog", "copies": "4", "colour": row["colour"].replace("orange", "red")}
    game, rng, checked = load(rows, 4 if seed == "asking" else 2), Random(0), 0
    encodings = game.encoding(1), game.encoding(2)
    for step, (state, _) in enumerate(random_positions(game, 400)):
        if state.phase.value == "ask" or step % 15 == 0:
            seat, twin = rng.randrange(game.players), state.clone()
            PROBES["top_frog"].change_secrets(twin, seat, rng)
            for encoding in encodings:
                assert encoding.observe(twin, seat).tobytes() == check_position(encoding, state, seat).tobytes()
            asked = part_of(encodings[1], encodings[1].observe(state, seat), "question")
            assert asked.any() == (state.phase.value == "ask")
            checked += 1
    assert checked
