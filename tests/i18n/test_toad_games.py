"""King Toad and Toad tell everything in each language."""

import re
from random import Random

import pytest

import pondside
from pondside.core.chance import SeededChance
from pondside.core.words import Voice
from pondside.i18n import Phrase, in_language, languages, say

NAMES = ["Ann", "Ben", "Cal"]


def sentences(game, seed):
    """The notes, reasons, events and result of a game between beginners, as seat 0 reads them."""
    state, chance, rng, strategy = game.new_state(), SeededChance(seed), Random(seed), game.strategy()
    bots = [pondside.make_bot("easy", game, seat) for seat in range(game.players)]
    while not state.is_over():
        actor, log = chance.next_actor(state), []
        if actor == 0:
            yield from (move["note"] for move in game.moves(state, 0) if move["note"])
            yield strategy.reason(state.perspective(0), rng.choice(state.legal_actions(0)))
        action = chance.pick(state) if actor == pondside.CHANCE else bots[actor].choose(state.perspective(actor))
        state.apply(actor, action, log)
        yield from (game.tell(facts, Voice(NAMES, 0)) for event in log if (facts := event.seen_by(0)))
    result = game.result(state)
    yield from (result["reason"], *result["columns"])


@pytest.mark.parametrize(
    ("name", "options"),
    [("king_toad", {}), ("toad", {"turn_limit": 6}), ("toad", {"preset": "totton", "lives": 1})],
)
def test_all_that_a_game_says_is_worded_anew_in_each_language(name, options):
    game = pondside.load(name, len(NAMES), **options)
    told = {str(text): text for seed in range(4) for text in sentences(game, seed)}
    assert [text for text in told.values() if not isinstance(text, Phrase)] == []
    for language in set(languages()) - {"en"}:
        assert [text for text in told.values() if in_language(text, language) == text] == []
    latin = {word for text in told.values() for word in re.findall("[A-Za-z]+", in_language(text, "ja"))}
    assert latin <= {*NAMES, *"AJQK"}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "You are dealt A♥ 10♦ J♣ Q♠ K♥."),
        ("de", "Du bekommst A♥ 10♦ B♣ D♠ K♥."),
        ("es", "Recibes A♥ 10♦ J♣ Q♠ K♥."),
        ("fr", "Tu reçois A♥ 10♦ V♣ D♠ R♥."),
        ("ja", "あなたにA♥ 10♦ J♣ Q♠ K♥がくばられたよ。"),
    ],
)
def test_the_log_names_playing_cards_by_the_languages_own_letters(language, text):
    dealt = {"type": "dealt", "seat": 0, "cards": ["AH", "10D", "JC", "QS", "KH"]}
    assert in_language(pondside.load("toad").tell(dealt, Voice(NAMES, 0)), language) == text


def test_the_listener_takes_the_case_that_the_sentence_needs():
    raced = {"type": "raced", "king": 2, "number": 3, "racers": [0, 1], "winner": 1}
    text = pondside.load("king_toad", 3).tell(raced, Voice(NAMES, 0))
    assert in_language(text, "de") == "Ben gewinnt das Wettrennen mit einer 3, vor dir."
    assert in_language(text, "es") == "Ben gana la carrera con un 3, por delante de ti."


@pytest.mark.parametrize("name", ["king_toad", "toad"])
def test_the_catalogue_names_the_game_and_its_options_as_programs_are_told(name):
    about = pondside.load(name).about
    labels = {"title": about["title"], "summary": about["summary"]}
    labels |= {f"preset-{preset['name']}": preset["label"] for preset in about["presets"]}
    for option in about["options"]:
        labels[f"option-{option['name']}"] = option["label"]
        labels |= {f"option-{option['name']}-{each['value']}": each["label"] for each in option.get("choices", [])}
    assert {key: say(f"{name}-{key}") for key in labels} == labels
