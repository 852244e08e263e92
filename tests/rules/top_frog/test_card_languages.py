"""Every card has its text in every language, and only our own cards' names are translated."""

import re
import subprocess
import sys
from collections import defaultdict

import pytest

import pondside
from pondside.games.top_frog.cards.ours import NAMES, SETS
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.cards.parse.shipped import shipped
from pondside.games.top_frog.text import card_text
from pondside.games.top_frog.text.card_names import action_name, card_name, colour_name, frog_label
from pondside.games.top_frog.text.deeds import effect_text
from pondside.i18n import Phrase, in_language, languages, say
from tests.support.inventor import TIMES, Inventor

OTHERS = [language for language in languages() if language != "en"]
FROG = {"type": "frog", "name": "Newt", "colour": "green", "weight": "3", "points": "1"}


def texts(cards):
    return [
        *(card_text.frog_text(frog, cards) for frog in cards.frogs),
        *(card_text.hat_text(hat, cards) for hat in cards.hats),
        *(card_text.pad_text(pad, cards) for pad in cards.pads),
        *(card_text.action_text(card, cards) for card in cards.actions),
    ]


@pytest.fixture(scope="module")
def invented():
    sets = [from_rows(Inventor(seed).rows()) for seed in range(25 * TIMES)]
    clauses = [effect_text(effect, cards) for cards in sets for effect in cards.effects]
    return [*(text for cards in sets for text in texts(cards)), *clauses]


@pytest.mark.parametrize("language", OTHERS)
def test_every_invented_card_is_worded_with_its_numbers_and_unlike_any_other(invented, language):
    meanings = defaultdict(set)
    for english in invented:
        text = in_language(english, language)
        assert isinstance(english, Phrase)
        assert text != english
        assert not re.search(r"[{}$]|  | ,|\( | \)|^\s|\s$", text), text
        assert set(re.findall(r"\d+", english)) <= set(re.findall(r"\d+", text)), text
        meanings[text].add(english)
    assert len(meanings) > 700
    assert [alike for alike in meanings.values() if len(alike) > 1] == []


@pytest.mark.parametrize(
    ("language", "effect", "text"),
    [
        ("en", "3 if a total weight and an orange", "+3 for a unit of weight and an orange frog."),
        ("de", "2 per green", "+2 pro grünen Frosch."),
        ("de", "2 per 2 green or mint", "+2 je 2 grüne oder mint-farbene Frösche."),
        ("de", "1 per green on blue", "+1 pro grünen Frosch direkt auf einem blauen Frosch."),
        ("de", "3 if no hat and no gnat", "+3, wenn der Turm keinen Hut hat und du keine Mücke hast."),
        ("es", "3 if no red", "+3 si la torre no tiene ninguna rana roja."),
        (
            "es",
            "3 if at least 2 yellow and no hat",
            "+3 si la torre tiene al menos 2 ranas amarillas y ningún sombrero.",
        ),
        ("es", "3 if no hat and no red", "+3 si la torre no tiene ningún sombrero ni ninguna rana roja."),
        (
            "es",
            "3 if no hat and at least 5 frogs",
            "+3 si la torre no tiene ningún sombrero, pero sí al menos 5 ranas.",
        ),
        ("fr", "3 if no hat", "+3 si la pile n\u2019a aucun chapeau."),
        ("fr", "3 if the most total weight", "+3 si la pile a plus d\u2019unités de poids que chaque pile adverse."),
        ("ja", "3 if at least 3 frogs", "カエルが3びき以上なら+3点。"),
        ("ja", "1 per colour in your other stacks", "自分のほかのタワーの色1しゅるいにつき+1点。"),
    ],
)
def test_a_users_card_has_the_right_cases_genders_and_counters(language, effect, text):
    mint = {"type": "colour", "name": "mint", "colour": "#8fc"}
    cards = from_rows([FROG, mint, {"type": "hat", "name": "Cap", "effect": effect}])
    assert in_language(card_text.hat_text(cards.hats[0], cards), language) == text


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", NAMES)
def test_our_cards_have_short_names_that_tell_them_apart(name, language):
    catalogue = pondside.load("top_frog", cards=name).catalogue()
    faces = [face for kind in ("frogs", "hats", "pads", "actions") for face in catalogue[kind]]
    assert all(isinstance(face["label"], Phrase) and face["label"] == face["name"] for face in faces)
    labels = {in_language(face["label"], language) for face in faces}
    assert len(labels) == len({face["name"] for face in faces})
    assert max(map(len, labels)) <= 16
    assert all(in_language(words, language) for words in [*catalogue["colours"].values(), *texts(shipped(name))])


def test_the_catalogue_has_our_sets_titles():
    for about in SETS:
        assert [say(f"card-set-{about['name']}-{part}") for part in ("title", "summary")] == [
            about["title"],
            about["summary"],
        ]


def test_our_set_is_known_from_its_stored_rows_even_with_other_numbers():
    rows = pondside.load("top_frog", cards="masquerade").card_rows()
    cards = from_rows([{**row, "points": "3"} if row["name"] == "Harlequin" else row for row in rows])
    assert in_language(frog_label(cards, 2), "de") == "Mauerblume (türkis 2)"


def test_a_users_names_and_colours_stay_as_typed():
    cards = from_rows([*shipped("masquerade").rows, {"type": "hat", "name": "Pirate", "effect": "1 per frog"}])
    typed = [card_name(cards, "Pirate"), card_name(cards, "Queen"), action_name(cards, 6), colour_name(cards, "gold")]
    common = [action_name(cards, 0), colour_name(cards, "red"), frog_label(cards, cards.coupon)]
    assert [in_language(words, "de") for words in typed] == ["Pirate", "Queen", "Pirouette", "gold"]
    assert [in_language(words, "de") for words in common] == ["Pause", "rot", "Gutschein"]
    assert not any(isinstance(words, Phrase) for words in typed)


def test_loading_a_game_words_nothing():
    program = (
        "import pondside; from pondside.i18n.locale import locale;"
        "[pondside.load('top_frog', cards=name) for name in ('pondside', 'masquerade')];"
        "print(locale.cache_info().currsize)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "0\n"
