"""All that Top Frog tells a player can be worded in each language."""

from functools import cache
from random import Random

import pytest

import pondside
from pondside.core.words import Voice
from pondside.games.top_frog.bot.reasons import Reasons
from pondside.games.top_frog.rules.phases import Phase
from pondside.i18n import Phrase, in_language, languages, say
from tests.rules.top_frog.test_invented_sets import played, unusual

NAMES = ["Ann", "Ben", "Cal", "Dee"]
SEEDS = range(8)


@cache
def sentences():
    found = []
    for seed in SEEDS:
        positions, log = played(seed)
        game = positions[0].game
        found += [game.tell(event.in_full(), Voice(NAMES[: game.players], 0)) for event in log if event.in_full()]
        for state in [*Random(seed).sample(positions, 30), *unusual(seed)]:
            for seat in set(state.to_act()) - {pondside.CHANCE}:
                for action in state.legal_actions(seat)[:8]:
                    move, reason = (
                        game.move(state, seat, action),
                        Reasons(state, seat).of(game.config.actions.acts[action]),
                    )
                    found += [move["note"], reason, *filter(None, move["refusals"])]
    return list(dict.fromkeys(found))


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_events_notes_refusals_and_reasons_are_worded_in_each_language(language):
    assert [sentence for sentence in sentences() if not isinstance(sentence, Phrase)] == []
    alike = {sentence.key for sentence in sentences() if in_language(sentence, language) == sentence}
    assert alike <= {"top_frog-points"}  # "3 points" is French too


def test_a_view_asks_in_plain_english_what_the_catalogue_has_for_any_language():
    asked = [state for seed in SEEDS for state in unusual(seed) if state.phase is Phase.ASK]
    assert asked
    for state in asked:
        view = state.view(None)
        question, task = view["question"], view["pending"][0]
        listed = state.game.catalogue()["questions"][str(task["effect"])]
        assert question["effect"] == listed["effect"]
        assert question["asks"] == say(f"top_frog-ask-{listed['asks'][len(task['answers'])]}")
        assert {type(question["effect"]), type(question["asks"])} == {str}


@pytest.mark.parametrize(
    ("listener", "language", "told"),
    [
        (0, "de", "Trick: Du schubst Ben auf B1."),
        (1, "de", "Trick: Ann schubst dich auf B1."),
        (0, "es", "Trick: empujas a Ben hasta B1."),
        (1, "es", "Trick: Ann te empuja hasta B1."),
        (1, "fr", "Trick\N{NO-BREAK SPACE}: Ann te pousse en B1."),
        (None, "fr", "Trick\N{NO-BREAK SPACE}: Ann pousse Ben en B1."),
    ],
)
def test_the_listener_is_you_as_the_subject_or_the_object_and_a_users_card_keeps_its_name(listener, language, told):
    event = {"type": "pawn_moved", "seat": 0, "pawn": 1, "start": 0, "end": 1, "source": "Trick"}
    assert in_language(played(0)[0][0].game.tell(event, Voice(NAMES[:2], listener)), language) == told
