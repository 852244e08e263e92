import pytest

import pondside
from pondside import cardsets
from tests.support.card_files import MARSH, as_csv, faults, marsh, put


def test_our_set_supports_every_count_and_has_no_dead_card():
    report = cardsets.check(cardsets.export(pondside.load("top_frog").card_rows(), ".csv"))
    assert (report.players, report.warnings) == ([2, 3, 4, 5, 6], [])


def test_a_small_set_is_told_what_more_players_need():
    report = cardsets.check(MARSH)
    assert (report.players, [warning.row for warning in report.warnings]) == ([2, 3, 4], [None] * 4)
    assert str(report.warnings[0]) == "the card set has too few hats for 5 players: 6 of 8 (add 2 more)"


def test_a_set_that_nobody_can_play_is_refused():
    [fault] = faults(as_csv([line for line in marsh() if line[0] != "lily pad"]))
    assert "too few lily pads for 2 players" in fault.message


@pytest.mark.parametrize(
    ("name", "cells", "said"),
    [
        ("Turban", {"effect": "2 per pink"}, "the deck has no pink frog"),
        ("Turban", {"effect": "2 per 4 colours"}, "no stack can score"),
        ("Turban", {"effect": "5 if no hat"}, "no stack can have no hat"),
        ("Gamut", {"effect": "at least 4 colours"}, "no stack can have"),
        ("Gamut", {"effect": "at least 3 named Dandy"}, "no stack can have"),
        ("Gamut", {"effect": "at least 3 red; at most 2 red"}, "no stack can have"),
        ("Stepstone", {"when": "weight 9"}, "no frog of weight 9 can sit on this frog"),
        ("Napper", {"when": "named Thistle"}, "this frog can sit on no Thistle"),
        ("Hermit", {"effect": "take back leaps"}, "never does anything"),
        ("Hermit", {"effect": "gain 1 gnat per hat"}, "never does anything"),
        ("Pounce", {"effect": "collect gnats here"}, "never does anything"),
        ("Hermit", {"when": "blocked leap", "effect": "gain 5 gnats; keep played cards"}, "free gnats"),
        ("Doze", {"effect": "keep played cards; gain 2 gnats; lose 1 gnat"}, "free gnats"),
        ("Turban", {"effect": "5 if a red or a pink"}, "the deck has no pink frog"),
        ("Turban", {"effect": "5 if at least 4 hats in all your stacks"}, "no stack can have"),
        ("Gamut", {"points": "", "effect": "2 per 4 stacks"}, "no stack can score"),
        ("Ferry", {"power": "end", "effect": "double wild"}, "the deck has no wild frog"),
        ("Doze", {"effect": "gain 1 gnat per blue"}, "the deck has no blue frog"),
        ("Ferry", {"effect": "carries up to 1"}, "no more than its weight does"),
        ("Ferry", {"effect": "counts as 2 or 3; counts as 2 or 4"}, "only the last"),
        ("Ferry", {"type": "plus frog"}, "uses plus frogs"),
    ],
)
def test_a_card_that_can_never_work_gets_a_warning(name, cells, said):
    row = put(lines := marsh(), name, **cells)
    [warning] = [warning for warning in cardsets.check(as_csv(lines)).warnings if warning.row]
    assert (warning.row, said in warning.message) == (row, True)


@pytest.mark.parametrize(
    "effect", ["5 if at least 30 gnats", "5 if at least 3 hats in all your stacks", "1 per 2 top red in rivals' stacks"]
)
def test_a_card_that_counts_beyond_its_stack_can_ask_for_more(effect):
    put(lines := marsh(), "Turban", effect=effect)
    assert [warning for warning in cardsets.check(as_csv(lines)).warnings if warning.row] == []


def test_a_colour_that_no_frog_has_gets_a_warning():
    rows = [*cardsets.read(MARSH), {"type": "colour", "name": "teal", "colour": "#2aa198"}]
    assert "no frog in the deck is teal" in str(cardsets.check(cardsets.export(rows, ".csv")).warnings)


def test_a_purple_card_that_only_gives_itself_is_out_of_reach():
    put(lines := marsh(), "Napper", effect="nothing")
    row = put(lines, "Doze", effect="get Doze")
    assert (row, "nobody can ever get Doze") in [(w.row, w.message) for w in cardsets.check(as_csv(lines)).warnings]
