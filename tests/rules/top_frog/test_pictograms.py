"""Every card's text has a pictured form, in any card set."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

import pondside
from pondside import cardsets
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.lesson import LESSON
from pondside.games.top_frog.text import card_text, pictograms
from pondside.games.top_frog.text.pictograms import Icon, Lettering
from tests.support.catalogues import messages
from tests.support.inventor import CONDITIONS, EFFECTS, MEASURES, PLACES, TAKEN_BACK, Inventor
from tests.support.pond import CARDS, MARSH

SIGNS = Path(__file__).parents[3] / "web/src/games/top_frog/art/signs.ts"
JOINING_WORDS = {"all", "at", "even", "for", "if", "max", "no", "odd", "of", "on", "only", "or"}
"""Whatever a card does or counts has a picture. Only these stay as words."""


def spelt(*clauses):
    """Signs as text: an icon in brackets, and "~" before what is crossed out."""

    def spell(sign):
        return "~" * sign.get("crossed", False) + sign.get("text", f"[{sign['symbol']}]")

    return " | ".join(" ".join(map(spell, clause)) for clause in clauses)


@pytest.fixture(scope="module")
def invented():
    frog = {"type": "frog", "name": "Tax", "colour": "red", "weight": "1", "points": "1", "power": "visible"}
    rare = [*CARDS, {**frog, "when": "rival catch", "effect": "steal 1 gnat from that rival"}]
    return [from_rows(rows) for rows in [rare, *(Inventor(seed).rows() for seed in range(40))]]


def printed(cards):
    """Each card's name, text and signs."""
    for frog in cards.frogs:
        yield frog.name, card_text.frog_text(frog), [pictograms.frog_trigger(frog), *pictograms.frog_pictogram(frog)]
    for hat in cards.hats:
        yield hat.name, card_text.hat_text(hat), pictograms.hat_pictogram(hat)
    for pad in cards.pads:
        yield pad.name, card_text.pad_text(pad), pictograms.pad_pictogram(pad)


def test_no_form_of_the_vocabulary_lacks_a_picture_and_no_symbol_is_idle(invented):
    frogs = [frog for cards in invented for frog in cards.frogs]
    purple = [card for cards in invented for card in cards.actions]
    effects = [effect for card in [*(frog.power for frog in frogs), *purple] for effect in card.effects]
    conditions = [
        condition for cards in invented for pad in cards.pads for term in pad.terms for condition in term.conditions
    ]
    assert {effect.form for effect in effects} == set(EFFECTS)
    assert {effect.what for effect in effects} >= {*PLACES, *TAKEN_BACK}
    assert {frog.power.moment for frog in frogs} == {"", *card_text.MOMENTS}
    assert {condition.form for condition in conditions} == set(CONDITIONS)
    assert {condition.measure.form for condition in conditions} == set(MEASURES)

    clauses = [clause for card in purple for clause in pictograms.action_pictogram(card)]
    for cards in invented:
        clauses += [
            clause
            for _, text, signs in printed(cards)
            if text not in ("No power.", "Counts as every colour.")
            for clause in signs
        ]
    assert all(clauses)
    assert {sign["symbol"] for clause in clauses for sign in clause} == {*get_args(Icon), *get_args(Lettering)}
    assert all(("text" in sign) == (sign["symbol"] in get_args(Lettering)) for clause in clauses for sign in clause)
    names = {frog.name for frog in frogs}
    words = {sign["text"] for clause in clauses for sign in clause if sign["symbol"] == "words"} - names
    assert {word for word in words if re.search("[a-z]", word)} <= JOINING_WORDS


def test_every_icon_is_drawn_and_has_its_meaning_in_the_key():
    entries = re.findall(r'^    "?([a-z\' ]+)"?: ', SIGNS.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(entries) == sorted(get_args(Icon))
    meanings = [key for key in messages("en") if key.startswith("top_frog_board-sign-")]
    assert sorted(meanings) == sorted("top_frog_board-sign-" + re.sub(r"\W+", "-", icon) for icon in entries)


def test_cards_that_read_differently_are_pictured_differently(invented):
    texts = defaultdict(set)
    for cards in invented:
        for name, text, signs in printed(cards):
            texts[json.dumps(signs).replace("namesake", name)].add(
                text.removeprefix("Counts as every colour.").strip() or "No power."
            )
    assert len(texts) > 700
    assert [alike for alike in texts.values() if len(alike) > 1] == []


@pytest.mark.parametrize(
    ("kind", "name", "signs"),
    [
        ("frogs", "Mudlark", "[weight] | [carries] odd !"),
        ("frogs", "Thistle", "[weight] | ~[carries]"),
        ("frogs", "Ferry", "[weight] | [carries] ~orange"),
        ("frogs", "Snob", "[weight] | [sits on] [point] 2+ !"),
        ("frogs", "Eddy", "[arrival] | [gather] at [whirlpool] | 1 [gnat] [in corners]"),
        ("frogs", "Hermit", "[visible] [rest] ~[company] | +1 [gnat] if 2+ [frog]"),
        ("frogs", "Napper", "[placed] red orange | + Doze"),
        ("hats", "Sou'wester", "1/3/6/10 for yellow"),
        ("hats", "Helmet", "1 /4 [total weight] max 8"),
        ("hats", "Beret", "2 | red > yellow 5"),
        ("pads", "Scales", "red = yellow & red 4"),
        ("actions", "Doze", "+ [gnat] [in row] | \N{MINUS SIGN}1 [gnat]"),
    ],
)
def test_the_catalogue_pictures_a_users_cards(kind, name, signs):
    catalogue = pondside.load("top_frog", cards=cardsets.read(MARSH)).catalogue()
    face = next(face for face in catalogue[kind] if face["name"] == name)
    assert spelt(*([face["trigger"]] if kind == "frogs" else []), *face["pictogram"]) == signs


def test_the_lesson_tells_of_the_pictures_and_of_the_long_press():
    tips = [LESSON.step(steps, ["Ann", "Lily"])["says"] for steps, line in enumerate(LESSON.lines) if line.actor >= 0]
    assert any("pictured" in tip and "Press and hold" in tip for tip in tips)
