"""The lessons in each language."""

import pytest

import pondside
from pondside.core.lesson import Lesson, Tip, you
from pondside.games import GAMES
from pondside.i18n import Phrase, in_language, languages

NAMES = ["Ann", "Moss"]


def tips(game):
    """What is said at each step, from the first tip on."""
    lesson = GAMES[game].lesson
    first = next(steps for steps, line in enumerate(lesson.lines) if line.actor != pondside.CHANCE)
    for steps in range(first, len(lesson.lines) + 1):
        step = lesson.step(steps, NAMES)
        yield from filter(None, (step["says"], step["asks"], lesson.correction(steps)))


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
@pytest.mark.parametrize("game", ["king_toad", "toad", "top_frog"])
def test_every_tip_is_translated(game, language):
    assert [tip for tip in tips(game) if in_language(tip, language) == tip] == []


def test_top_frogs_lesson_names_its_cards_as_they_are_shown():
    catalogue = pondside.load("top_frog", 2, **GAMES["top_frog"].lesson.options).catalogue()
    labels = [face["label"] for kind in ("frogs", "hats", "pads", "actions") for face in catalogue[kind]]
    assert all(isinstance(label, Phrase) for label in labels)
    said = " ".join(in_language(tip, "ja") for tip in tips("top_frog"))
    for name in ("Honeypot", "Baker", "Groom", "Fairy", "Sunday Best", "Picnic", "Catch", "Rest"):
        assert in_language(labels[labels.index(name)], "ja") in said


def test_a_tip_that_is_no_key_is_shown_as_it_is():
    lesson = Lesson({}, Tip("Watch {teacher}.", "Draw a card."), you("draw"))
    step = lesson.step(0, NAMES)
    assert [in_language(step[part], "de") for part in ("says", "asks")] == ["Watch Moss.", "Draw a card."]
    assert in_language(lesson.correction(0), "de").endswith("auf. Draw a card.")
