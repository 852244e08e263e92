"""One rule for the names of players and cards, and codes that spell nothing."""

import re
import sys
import unicodedata
from random import Random

import pytest

import pondside
from pondside import cardsets
from pondside.core.words import Voice, first_unprintable
from pondside.tables.codes import CODE_LETTERS, draw_code, is_polite
from tests.support.card_files import as_csv, faults, marsh, put

ASTRONAUT = "\U0001f9d1\u200d\U0001f680"
PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
PINK_HEART = "\U0001fa77"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
AVI, DANI = "\u05d0\u05d1\u05d9", "\u05d3\u05e0\u05d9"

TIDIED = [
    *((name, name) for name in (ASTRONAUT, PERSIAN, PINK_HEART, SCOTLAND, "\u2764\ufe0f", "No 1\ufe0f\u20e3", "Um…")),
    ("Zoe\u0308 \n B ", "Zoë B"),
    ("Wren\ufe0f", "Wren"),
    ("W\u200dr\u3164en\u2800", "Wren"),
    ("\u2067Wren\u202e", "Wren"),
]
INVISIBLE = ["   ", "\u3164", "\u2800", "\u200d", "\ufe0f", "\u115f\u1160", "\uffa0", "\U000e0041", "\u034f", "\u2065"]


@pytest.fixture
def ann(room):
    return room.table("toad", people=1, start=False)[0]


@pytest.mark.parametrize(("name", "kept"), TIDIED)
def test_a_player_and_a_card_get_the_same_name_and_the_record_opens(room, ann, name, kept):
    room.device().join(ann.code).must("sit", name=name)
    lines = marsh()
    put(lines, "Thistle", name=name)
    rows = cardsets.read(as_csv(lines))
    assert (ann.seats("name")[1], kept in [row["name"] for row in rows]) == (kept, True)
    saved = pondside.Match(pondside.load("top_frog", players=2, cards=rows), ann.seats("name")).record().to_json()
    assert pondside.restore(pondside.Record.from_json(saved)).names == ["Ann", kept]


@pytest.mark.parametrize("name", INVISIBLE)
def test_a_name_that_cannot_be_seen_is_refused_for_a_player_and_named_for_a_card(ann, name):
    assert ann.send("sit", name=name) == "malformed"
    lines = marsh()
    row = put(lines, "Thistle", name=name)
    is_no_name = name in ("   ", "\u2065")
    told = faults(as_csv(lines)) if is_no_name else cardsets.check(as_csv(lines)).warnings
    assert (row, "name") in [(fault.row, fault.column) for fault in told]


@pytest.mark.parametrize("weight", ["6", "9"])
def test_a_saved_set_keeps_two_names_that_differ_by_a_mark_and_is_warned_of_them(weight):
    lines = marsh()
    put(lines, "Mudlark", name="Fern")
    row = put(lines, "Thistle", name="Fern\ufe0f", colour="yellow", weight=weight)
    put(lines, "Topper", effect="2 per named Fern\ufe0f")
    report = cardsets.check(as_csv(lines))
    assert [card["name"] for card in report.rows[2:4]] == ["Fern", "Fern\ufe0f"]
    assert "2 per named Fern\ufe0f" in [card["effect"] for card in report.rows]
    assert (report.warnings[0].row, "looks the same" in report.warnings[0].message) == (row, True)


def test_a_saved_set_keeps_a_mark_without_which_a_name_would_be_taken():
    lines = [[cell.replace("Doze", "Rest\ufe0f") for cell in line] for line in marsh()]
    report = cardsets.check(as_csv(lines))
    assert (report.rows[-1]["name"], "can't be seen" in report.warnings[0].message) == ("Rest\ufe0f", True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Fern", "Fern\ufe0f"),
        ("Fern", "\uff26ERN"),
        ("Zoë", "Zoë\u200d"),
        ("\u2764", "\u2764\ufe0f"),
        ("Zoë", "Zoe\u0308"),
    ],
)
def test_two_players_cannot_have_names_that_look_alike(room, ann, first, second):
    ann.must("sit", name=first)
    assert room.device().join(ann.code).send("sit", name=second) == "not_now"


def test_cards_whose_names_look_alike_get_a_warning():
    lines = marsh()
    row = put(lines, "Topper", name="\uff34histle")
    alike = [warning for warning in cardsets.check(as_csv(lines)).warnings if "looks the same" in warning.message]
    assert [warning.row for warning in alike] == [row]


def test_invisible_characters_do_not_count_towards_a_names_length(ann):
    assert (ann.send("sit", name=ASTRONAUT * 10), ann.send("sit", name=ASTRONAUT * 11)) == ("ok", "malformed")


def test_nobody_can_be_called_you_and_a_record_with_that_name_is_told_in_good_english(ann):
    assert ann.send("sit", name=" YOU") == "malformed"
    voice = Voice(["You", "Lily"], 1)
    assert (voice.whose(0), voice.does(0, "pass")) == ("your", "you pass")


def test_the_engine_still_accepts_every_character_that_it_once_did():
    refused = [letter for letter in map(chr, range(sys.maxunicode + 1)) if first_unprintable(letter)]
    assert not [letter for letter in refused if letter.isprintable() or letter in "\u200c\u200d"]
    assert {unicodedata.category(letter) for letter in refused} == {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp"}
    assert pondside.Match(pondside.load("toad", players=2), ["\u3164", "\u2800"]).names == ["\u3164", "\u2800"]


def test_names_that_read_from_right_to_left_are_isolated_in_the_log(room, ann):
    for name in (AVI, DANI):
        room.device().join(ann.code).must("sit", name=name)
    ann.must("start")
    log = " ".join(item["text"] for item in ann.sight["news"])
    assert AVI in log
    assert AVI not in log.replace(f"\u2068{AVI}\u2069", "")
    assert Voice([AVI, DANI, "Cal"]).does([0, 1, 2], "pass") == f"\u2068{AVI}\u2069, \u2068{DANI}\u2069 and Cal pass"


def test_no_code_spells_anything(ann):
    luck = Random(1)
    codes = [ann.code, *(draw_code(luck) for _ in range(5000))]
    assert not [code for code in codes if re.search(r"[A-Z]{3}|KK|SS|FK|666|88|69|5H7|F4G|S3X|N4Z", code)]
    assert (len(set(codes)), set(map(len, codes)), set("".join(codes))) == (5001, {6}, set(CODE_LETTERS))


def test_more_than_fifty_million_codes_are_left_to_guess_from():
    luck = Random(0)
    share = sum(is_polite("".join(luck.choices(CODE_LETTERS, k=6))) for _ in range(5000)) / 5000
    assert share * len(CODE_LETTERS) ** 6 > 50e6
