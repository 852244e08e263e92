"""The forms that our own set doesn't use, and pond layouts."""

import re
from pathlib import Path

import pytest

import pondside
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.rows import BadCardSet, from_rows
from pondside.games.top_frog.cards.scene import CAPPED
from pondside.games.top_frog.layout import LAYOUTS, Layout
from pondside.games.top_frog.text.card_text import MOMENTS
from tests.support.pond import CARDS, Pond


def frog(name="New", colour="red", weight=5, points=1, power="placed", when="", effect="nothing"):
    cells = {"colour": colour, "weight": str(weight), "points": str(points), "power": power, "when": when}
    return {"type": "frog", "name": name, "effect": effect, **cells}


STACK = [
    frog("A", "red", 8, 0),
    frog("B", "red", 6, 2),
    frog("Salt and Pepper", "blue", 6, 3),
    frog("D", "red", 3, 1, "weight", effect="counts as 3 or 5"),
    frog("Toad on Toast", "pink", 1, 4),
]


@pytest.mark.parametrize(
    ("term", "points"),
    [
        ("1 per non-red", 2),
        ("1 per not red or blue", 1),
        ("1 per red, blue or green frogs", 4),
        ("1 per frog of odd weight", 2),
        ("1 per reds of weight 5 or more", 3),
        ("1 per weight 3 or less", 2),
        ("1 per frog worth 2-3", 2),
        ("1 per frog with a weight power", 1),
        ("1 per frog named Toad on Toast", 1),
        ("3 per named Toad on Toast on red up to 2 if a named Salt and Pepper", 2),
        ("1 per red on blue", 1),
        ("1 per pink on blue", 0),
        ("1 per longest run", 2),
        ("1 per different weight", 4),
        ("1 per 5 total weight", 4),
        ("1 per point", 10),
        ("3 per set of red, blue and pink", 3),
        ("3 per set of red and green", 0),
        ("4 points", 4),
        ("1/3/6/10 for red", 6),
        ("lose 1/3 for red", -3),
        ("1/3 for green", 0),
        ("2 per frog up to 7", 7),
        ("lose 2 per frog up to 7 if a pink", -7),
        ("2 per frog if a green", 0),
        ("5 if only not green and a named Salt and Pepper", 5),
        ("5 if only red", 0),
        ("5 if more red than non-red", 5),
        ("5 if more pink than blue", 0),
        ("5 if as many pink as blue", 5),
        ("5 if as many red as blue", 0),
        ("5 if an odd number of frogs and an even number of green", 5),
        ("5 if an even number of frogs", 0),
        ("nothing", 0),
    ],
)
def test_a_hat_scores_as_it_reads(term, points):
    cards = from_rows([*STACK, {"type": "hat", "name": "Fez", "effect": term}])
    assert cards.hats[0].score(cards.frogs, CAPPED) == points


@pytest.mark.parametrize(
    ("effect", "carries", "sits_on"),
    [
        ("carries nothing", "", "ABSD"),
        ("carries only red", "D", "ABSD"),
        ("carries blue", "SDT", "ABSD"),
        ("sits only on blue or pink", "DT", "S"),
        ("sits on pink; sits only on non-red", "DT", "ST"),
    ],
)
def test_a_weight_power_decides_what_stacks(effect, carries, sits_on):
    *others, new = from_rows([*STACK, frog(power="weight", effect=effect)]).frogs
    assert "".join(other.name[0] for other in others if other.fits_on(new)) == carries
    assert "".join(other.name[0] for other in others if new.fits_on(other)) == sits_on


class TestEffects:
    @pytest.mark.parametrize(
        ("effect", "purses"),
        [
            ("lose 1 gnat", [1, 3, 0]),
            ("lose 5 gnats", [0, 3, 0]),
            ("steal 2 gnats from everyone", [4, 1, 0]),
            ("gain 1 gnat if exactly 1 frog; gain 5 gnats if a pink", [3, 3, 0]),
        ],
    )
    def test_gnats_change_hands(self, effect, purses):
        pond = Pond("A1", "B2", "C3", cards=[*CARDS, frog(effect=effect)])
        pond.players[0].gnats, pond.players[1].gnats = 2, 3
        pond.catch("New", "place 1")
        assert pond.purses() == purses

    def test_a_purple_card_is_taken_back_by_name(self):
        pond = Pond("A1", "B2", cards=[*CARDS, frog(effect="take back Gulp")])
        pond.give(0, "Gulp", "Snap", discarded=True)
        pond.catch("New", "place 1")
        assert pond.discards(0) == ["Catch", "Snap"]

    @pytest.mark.parametrize(
        ("place", "spaces"),
        [
            ("diagonally", "A2 C2"),
            ("in corners", "A1 C1 A3 C3"),
            ("at whirlpools", "A2 C2 B3"),
            ("everywhere", "A1 C1 A2 B2 C2 A3 B3 C3"),
        ],
    )
    def test_a_place_means_its_spaces(self, place, spaces):
        pond = Pond("B1", "B2", "C3", cards=[*CARDS, frog(effect=f"drop 1 gnat {place}")])
        pond.catch("New", "place 1")
        assert list(pond.gnats()) == spaces.split()

    @pytest.mark.parametrize(
        ("moment", "action", "fires_at", "not_at"),
        [
            ("crowded leap", "leap east", "A1", "B1"),
            ("lone rest", "rest", "A1", "B1"),
            ("catch coupon", "catch", "A1", "C1"),
        ],
    )
    def test_a_visible_power_fires_at_its_moment(self, moment, action, fires_at, not_at):
        for start in (fires_at, not_at):
            pond = Pond(start, "B1", cards=[*CARDS, frog(power="visible", when=moment, effect="gain 9 gnats")])
            pond.put("A1", "coupon")
            pond.stack(0, 1, "New")
            pond.play(action, "rest")
            assert (pond.purses()[0] >= 9) == (start == fires_at)


def pond_row(effect, when="3-4 players"):
    return {"type": "pond", "name": "Mine", "when": when, "effect": effect}


class TestLayouts:
    def test_a_row_changes_only_what_it_names_for_the_counts_that_it_names(self):
        layouts = from_rows([pond_row("river of 5; plus frogs", "2 or 4 players")]).layouts
        assert layouts == {players: LAYOUTS[players]._replace(river=5, plus_frogs=True) for players in (2, 4)}

    def test_another_size_has_its_whirlpools_and_starts_in_the_middle(self):
        assert from_rows([pond_row("2 rows of 5")]).layouts[3] == Layout(2, 5, (), (2,), (2, 7), True, 3, 5, False)

    def test_a_game_is_played_on_it(self):
        row = pond_row("4 rows of 2; whirlpools in column A; start on B4, A1; river of 1; 2 hats")
        game = pondside.load("top_frog", 3, cards=[*CARDS, row])
        assert [seat["space"] for seat in game.new_state().view(None)["seats"]] == [7, 0, 7]
        pond = Pond("A1", "B1", "A2", cards=[*CARDS, row])
        pond.play("leap north", "leap north", "leap west")
        assert [pond.pawn(seat) for seat in range(3)] == ["A4", "B1", "A2"]
        assert (len(pond.board.pond), len(pond.board.river), len(pond.board.hats)) == (8, 1, 2)

    @pytest.mark.parametrize(
        ("rows", "said"),
        [
            ([pond_row("5 rows of 5")], "25 spaces"),
            ([pond_row("river of 0")], "from 1 to 6"),
            ([pond_row("13 hats")], "from 1 to 12"),
            ([pond_row("start on D1")], "has no column D"),
            ([pond_row("whirlpools in row 4")], "has no row 4"),
            ([pond_row("2 hats; 3 hats")], "what an earlier clause does"),
            ([pond_row("2 hats", "7")], "2 to 6 players"),
            ([pond_row("2 hats"), pond_row("3 hats", "")], "row 2 is also the pond for 3 players"),
        ],
    )
    def test_a_pond_outside_the_limits_is_refused(self, rows, said):
        with pytest.raises(BadCardSet, match=said):
            from_rows(rows)


@pytest.mark.parametrize(
    ("row", "meant"),
    [
        (frog(effect="Gian two gnast."), "gain two gnats."),
        (frog(effect="put 1 gnat besdie"), "put 1 gnat beside"),
        (frog(power="covered", when="named Nwe"), "named new"),
        (frog(power="visible", when="when you laep"), "when you leap"),
        ({"type": "hat", "name": "Fez", "effect": "+3 per blue, -1 per pnik"}, "+3 per blue, -1 per pink"),
        ({"type": "lily pad", "name": "Pad", "points": "3", "effect": "3 or more stpes"}, "3 or more steps"),
        (pond_row("rivr of 4"), "river of N"),
    ],
)
def test_a_near_miss_is_refused_with_what_was_meant(row, meant):
    with pytest.raises(BadCardSet) as refusal:
        from_rows([row])
    assert [fault.suggestion for fault in refusal.value.faults] == [f"did you mean {meant!r}?"]


def test_a_purple_card_cannot_take_another_moves_name():
    with pytest.raises(BadCardSet, match="row 2, column name: two moves would both be named 'place 1'"):
        from_rows([{"type": "action", "name": "Place 1", "when": "rest"}])


def test_the_manual_has_every_form():
    manual = (Path(__file__).parents[3] / "docs" / "card-sets.md").read_text(encoding="utf-8")
    kinds = ("EFFECT", "PLACE", "COUNTED", "WHERE", "CONDITION", "TERM")
    assert {*MOMENTS, *(form for kind in kinds for form in GRAMMAR.forms(kind))} - set(
        re.findall("`([^`\n]+)`", manual)
    ) == set()
