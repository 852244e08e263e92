"""What every game promises holds for card sets invented from the whole vocabulary."""

import json
import pickle
from functools import cache
from random import Random

import pytest

import pondside
from pondside.bots import LEVELS
from pondside.bots.coach import hint
from pondside.bots.search import SEARCHERS
from pondside.core.analysis import CHOICES, CHOSEN
from pondside.core.chance import pick
from pondside.core.dice import Dice
from pondside.core.words import Voice
from pondside.games.top_frog.bot.stack_value import USUAL_VALUE
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.parse.effects import ALLOWED
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import spread
from tests.support.inventor import EFFECTS, TIMES, Inventor
from tests.support.probes import PROBES, insides

PROBE = PROBES["top_frog"]
SEEDS = range(24 * TIMES)


@cache
def played(seed):
    """Every position of a game between eager players, who each start with a purple card, and its events."""
    rows = [row for row in Inventor(seed).rows() if row["type"] != "pond"]
    rows = [{**row, "copies": "4"} if row["type"] in ("frog", "hat", "lily pad") else row for row in rows]
    rows[0] |= {"type": "frog", "copies": "12"}
    game, rng = pondside.load("top_frog", 2 + seed % 3, cards=rows, round_limit=20), Random(seed)
    state, bot, positions, log = game.new_state(), pondside.make_bot("normal", game, seed), [], []
    for number, card in enumerate(spread(state.board.supply)):
        state.board.supply[card] -= 1
        state.players[number % game.players].hand[card] += 1
    while not state.is_over():
        assert len(positions) < 5000
        positions.append(state.clone())
        actor = rng.choice(state.to_act())
        if actor == pondside.CHANCE:
            state.apply(actor, pick(state, rng), log)
        else:
            wild = rng.random() < 0.4
            state.apply(
                actor, rng.choice(state.legal_actions(actor)) if wild else bot.choose(state.perspective(actor)), log
            )
    return positions, log


def unusual(seed):
    """The positions in which an effect is waiting, or someone has looked at the deck."""
    found = [state for state in played(seed)[0] if state.phase in (Phase.ASK, Phase.PEEK) or state.board.top]
    return Random(seed).sample(found, min(len(found), 6))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_ends_and_conserves_its_cards_and_every_event_has_words(seed):
    positions, log = played(seed)
    assert all(map(PROBE.is_whole, positions))
    assert all(positions[0].game.tell(event.in_full(), Voice("ABCD", 0)) for event in log)


@pytest.mark.parametrize("seed", SEEDS)
def test_secrets_stay_secret_and_samples_and_pickles_fit(seed):
    rng = Random(seed)
    for state in [*unusual(seed), played(seed)[0][-1]]:
        game = state.game
        assert insides(pickle.loads(pickle.dumps(state))) == insides(state)
        for seat in range(game.players):
            twin, seen = state.clone(), state.perspective(seat)
            PROBE.change_secrets(twin, seat, rng)
            assert json.dumps(twin.view(seat)) == json.dumps(seen.view)
            assert game.moves(twin, seat) == game.moves(state, seat)
            sample = seen.sample(rng)
            assert (sample.view(seat), sample.legal_actions(seat)) == (seen.view, seen.legal_actions)
            assert PROBE.is_whole(sample)
            if seen.legal_actions:
                policy = game.strategy().player()
                assert len({policy.choose(each, seat, Dice(1)) for each in (state, twin)}) == 1


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_every_bot_level_the_coach_the_terminal_and_the_encoding_take_a_question(seed):
    for state in unusual(seed)[:3]:
        game, seat = state.game, state.first_due()
        if seat != pondside.CHANCE:
            seen, encoding = state.perspective(seat), game.encoding()
            for level in LEVELS:
                quick = f"{level}:2" if level in SEARCHERS else level
                assert pondside.make_bot(quick, game).choose(seen) in seen.legal_actions
            assert all(advice["reason"] for advice in hint(seen, 0, 2))
            assert (seen.view["question"] or {"asks": ""})["asks"] in " ".join(str(state).split())
            numbers = encoding.encode(seen.view)
            question = next(part for part in encoding.parts if part.name == "question")
            assert sum(numbers[question.start : question.end]) == (state.phase is Phase.ASK)


def test_these_games_ask_every_question_and_tell_every_event():
    games = [played(seed) for seed in SEEDS]
    asked = {state.pending[0].effect.form for positions, _ in games for state in positions if state.phase is Phase.ASK}
    assert asked >= {*effects.QUESTIONS, effects.PAY}
    told = {event.in_full()["type"] for _, log in games for event in log}
    assert told >= {
        "passed_up",
        "pawn_moved",
        "aimed",
        "looked",
        "fished",
        "drew",
        "took_frog",
        "moved_frog",
        "swapped",
    }


def test_the_bots_have_a_price_for_every_effect():
    by_fit_or_position = {*ALLOWED["a weight power"], effects.GATHER}
    from_other_effects = {effects.GET, effects.CHOOSE, effects.PAY}
    assert set(USUAL_VALUE) == set(EFFECTS) - by_fit_or_position - from_other_effects
    assert [form for form, value in USUAL_VALUE.items() if not value] == [effects.DROP]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lab_never_counts_a_card_as_chosen_more_often_than_it_could_be(seed):
    positions, log = played(seed)
    end = positions[-1]
    sums = end.game.analysis().usage([event.in_full() for event in log], end.view(None))
    assert any(row[CHOSEN] for row in sums)
    assert all(row[CHOSEN] <= row[CHOICES] for row in sums)
