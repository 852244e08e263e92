"""Counting and scoring that our own set doesn't use: wild frogs, end powers, other stacks, gnats and rivals."""

from random import Random

import pytest

import pondside
from pondside import cardsets
from pondside.bots.coach import hint
from pondside.core.dice import Dice
from pondside.core.words import Voice
from pondside.games.top_frog.analysis.usage import POINTS, usage
from pondside.games.top_frog.cards import measures
from pondside.games.top_frog.cards.parse.rows import BadCardSet, from_rows
from pondside.games.top_frog.cards.scene import CAPPED
from tests.support.inventor import CONDITIONS, MEASURES
from tests.support.pond import CARDS, Pond


def frog(name, colour, weight, points, effect="", **cells):
    numbers = {"weight": str(weight), "points": str(points)}
    return {"type": "frog", "name": name, "colour": colour, "effect": effect, **numbers, **cells}


def hat(effect):
    return {"type": "hat", "name": "Fez", "effect": effect}


def pad(effect):
    return {"type": "lily pad", "name": "Mine", "effect": effect}


TEAL = {"type": "colour", "name": "Teal", "colour": "#2A9"}
FROGS = [
    TEAL,
    frog("Red", "red", 20, 2),
    frog("Teal", "teal", 7, 3),
    frog("Joker", "wild", 5, 0),
    frog("Twins", "red", 4, 1, "counts as 2 frogs"),
    frog("Wart", "yellow", 0, -3),
]


def table(*rows, pawns=("A1", "B2", "C3")):
    return Pond(*pawns, cards=[*CARDS, *FROGS, *rows])


@pytest.mark.parametrize(
    ("stack", "term", "points"),
    [
        ("Red Joker Teal", "1 per red; 10 per teal", 22),
        ("Red Joker Teal", "1 per not red; 10 per wild", 11),
        ("Red Joker Joker", "1 per colour", 3),
        ("Joker Red Teal Teal", "1 per commonest colour; 10 per longest run", 23),
        ("Red Joker Teal Teal", "1 per longest run", 3),
        ("Red Joker Teal", "1 per colour pair; 10 per colour change", 22),
        ("Red Joker Joker", "1 per set of red and teal", 1),
        ("Red Red Joker Joker", "1 per set of red and teal", 2),
        ("Red Joker Twins", "5 if all the same colour", 5),
        ("Red Joker Teal", "5 if all the same colour; 1 if all different colours", 1),
        ("Red Twins", "1 per frog; 10 per frog card", 23),
        ("Red Twins", "1 per commonest colour; 10 if only red; 20 if all different weights", 33),
        ("Red Red", "5 if all different weights; 1 if all the same weight", 1),
        ("Red Twins Wart", "1 per total weight", 24),
        ("Red Teal Wart", "1 per weight 5 or more; 10 per weight 3 or less", 12),
        ("Red Teal Wart", "1 per worth 2 or less; 10 per worth -5 to -1", 12),
        ("Red Twins", "1 per frog with no power", 1),
        ("Wart", "1 per 2 points; 4/9 for points", -1),
        ("Red Teal Wart", "double red or teal", 5),
        ("Red Teal Wart", "triple this stack", 4),
        ("Red Teal", "double this card if a teal; 3 per red; 1 point", 8),
        ("Red", "double this card if a teal; 3 per red; 1 point", 4),
        ("Red", "5 if a teal or a red; 1 if a teal or a yellow", 5),
        ("Red", "5 if no red and (a teal or a red)", 0),
        ("Red Red Red", "4/9 for 2/4 red", 4),
    ],
)
def test_a_stack_scores_as_the_card_reads(stack, term, points):
    cards = from_rows([*FROGS, hat(term)])
    frogs = [next(each for each in cards.frogs if each.name == name) for name in stack.split()]
    assert cards.hats[0].score(frogs, CAPPED) == points


@pytest.mark.parametrize(
    ("term", "points"),
    [
        ("1 per red in all your stacks; 10 per red in your other stacks", 34),
        ("1 per red in rivals' stacks", 2),
        ("1 per colour in all your stacks; 10 per longest run in all your stacks", 32),
        ("1 per top red in all your stacks", 1),
        ("1 per stack; 10 per frog in your tallest stack", 32),
        ("1 per hat in rivals' stacks; 10 if the most hats", 1),
        ("1 per 2 gnats", 2),
        ("double your gnats up to 4", 4),
        ("5 if the most gnats; 1 if the fewest gnats", 5),
        ("5 if the tallest stack", 0),
        ("5 if you have the tallest stack", 5),
        ("5 if the most teal; 1 if the most yellow", 5),
        ("5 if the most red; 1 if the most red in all your stacks", 1),
        ("5 if the fewest red; 1 if the shortest stack", 5),
    ],
)
@pytest.mark.parametrize("kind", ["hat", "pad", "frogs"])
def test_hats_lily_pads_and_end_powers_count_across_the_table_alike(kind, term, points):
    pond = table(hat(term), pad(term), frog("Judge", "teal", 1, 0, f"At the end: {term}"))
    pond.stack(0, 1, "Red", "Judge" if kind == "frogs" else "Teal", hat="Fez" if kind == "hat" else None)
    pond.stack(0, 2, "Red", "Twins")
    pond.stack(1, 3, "Red", "Red", hat="Party")
    pond.pad(0, "Mine")
    pond.players[0].gnats, pond.players[1].gnats = 5, 4
    score = pond.score(0)
    assert {"hat": score["hats"], "pad": score["pad"], "frogs": score["frogs"] - 5}[kind] == points


def test_an_end_power_scores_from_its_own_place_even_under_a_hat():
    pond = table(
        hat("nothing"),
        frog("Judge", "red", 9, 1, "At the end: 2 per teal above it, -1 per frog below it, double this card"),
    )
    pond.stack(0, 2, "Teal", "Judge", "Teal", "Teal", hat="Fez")
    assert pond.score(0)["frogs"] == 9 + 2 * (1 + 4 - 1)


def test_the_lab_credits_a_frog_with_what_its_end_power_scored():
    pond = table(frog("Judge", "red", 9, 1, "At the end: 2 per teal in rivals' stacks"))
    pond.stack(0, 2, "Judge")
    pond.stack(1, 1, "Teal", "Teal")
    assert usage(pond.cards, [], pond.state.view(None))[pond.card("Judge")][POINTS] == 4


def test_a_frog_of_weight_0_carries_its_like_and_one_that_carries_nothing_does_not():
    wart, thorn = from_rows([FROGS[-1], frog("Thorn", "red", 9, 1, "carries nothing")]).frogs
    assert (wart.fits_on(wart), wart.fits_on(thorn), thorn.fits_on(wart)) == (True, False, False)


def test_a_frog_that_counts_as_two_wins_the_tie_for_the_tallest_stack():
    pond = table(pad("1 per hat"), pawns=("A1", "B2"))
    pond.stack(0, 2, "Red")
    pond.stack(1, 2, "Twins")
    pond.players[1].gnats, pond.state.last_round = 1, 1
    pond.play("rest", "rest")
    assert pond.state.winners() == [1]


@pytest.mark.parametrize(
    ("effect", "purses"),
    [
        ("gain 1 gnat per 2 frogs", [6, 3, 3]),
        ("gain 2 gnats per frog up to 3", [8, 3, 3]),
        ("gain 1 gnat per 2 gnats up to 9", [7, 3, 3]),
        ("lose 1 gnat per red in all your stacks", [1, 3, 3]),
        ("steal 1 gnat from everyone per stack", [9, 1, 1]),
        ("gain 1 gnat if the most gnats; gain 3 gnats if a teal or a yellow", [6, 3, 3]),
    ],
)
def test_a_power_has_a_hats_groups_caps_and_conditions(effect, purses):
    pond = table(frog("New", "pink", 1, 0, f"When placed: {effect}"))
    pond.stack(0, 1, "Red", "Red")
    pond.stack(0, 2, "Twins")
    for player, gnats in zip(pond.players, (5, 3, 3), strict=True):
        player.gnats = gnats
    pond.catch("New", "place 1")
    assert pond.purses() == purses


def test_a_purple_card_counts_in_all_its_players_stacks():
    pond = table({"type": "action", "name": "Tally", "effect": "A Rest: gain 1 gnat per red; gain 5 gnats if a teal"})
    pond.stack(0, 1, "Red")
    pond.stack(0, 3, "Twins")
    pond.give(0, "Tally")
    pond.play("Tally", "rest", "rest")
    assert pond.purses()[0] == 3


def test_a_score_against_rivals_is_the_same_whatever_their_lily_pads():
    pond = table(hat("5 if the most points in all your stacks"))
    pond.stack(0, 1, "Teal", hat="Fez")
    pond.stack(1, 1, "Red", "Joker", "Joker", "Joker", "Joker")
    views = []
    for name in ("Tall Reeds", "Staircase"):
        pond.pad(1, name)
        views.append(pond.state.view(0))
    assert (views[0] == views[1], pond.score(0)["hats"]) == (True, 5)


class TestPreviewsAndBots:
    def deciding(self, caught, *rows, arrange=lambda pond: None):
        pond = table(*rows)
        arrange(pond)
        pond.catch(caught)
        return pond, {move["action"]: move for move in pond.state.game.moves(pond.state, 0)}

    def choice(self, pond):
        return pond.state.config.actions.names[pond.state.game.strategy().player().choose(pond.state, 0, Dice(1))]

    def test_a_move_in_another_stack_shows_what_it_does_for_the_lily_pad(self):
        def arrange(pond):
            pond.pad(0, "Mine")
            pond.stack(0, 1, "Red")

        pond, moves = self.deciding("Teal", pad("9 per teal in your other stacks"), arrange=arrange)
        assert [moves[f"place {n}"]["pad_change"] for n in (1, 2)] == [0, 9]
        assert self.choice(pond) in ("place 2", "place 3")
        assert "adds 9 more to Mine" in hint(pond.state.perspective(0), 0, 2)[0]["reason"]

    def test_an_end_power_is_previewed_and_put_where_it_scores(self):
        judge = frog("Judge", "red", 1, 0, "At the end: 9 per teal below it")
        pond, moves = self.deciding("Judge", judge, arrange=lambda pond: pond.stack(0, 3, "Teal"))
        assert (moves["place 3"]["note"], moves["place 2"]["note"]) == ("on stack 3, for 9 points", "on stack 2")
        assert self.choice(pond) == "place 3"

    def test_a_frog_that_costs_points_is_not_stacked(self):
        assert self.choice(self.deciding("Wart")[0]) in ("hold", "release")

    @staticmethod
    def worth_at_the_start(effect):
        pond = table(pad(effect))
        values = pond.state.game.strategy().player().card_values(pond.state, 0)
        return values.pad(pond.players, len(pond.cards.pads) - 1) - values.pad(pond.players, -1)

    @staticmethod
    def filled(form):
        words = {"FROGS": "pink", "COLOURS": "pink and blue", "MEASURE": "pink", "N": "2", "CONDITION": "a pink"}
        return " ".join(words.get(word, word) for word in form.split())

    @pytest.mark.parametrize("form", MEASURES)
    def test_the_bots_have_a_price_for_every_measure(self, form):
        where = Random(form).choice([measures.ALL, measures.OTHERS, measures.RIVALS])
        assert self.worth_at_the_start(f"2 per {self.filled(form)}") > 0.1
        assert form in measures.OF_A_PLAYER or self.worth_at_the_start(f"2 per {self.filled(form)} {where}") > 0.1

    @pytest.mark.parametrize("form", CONDITIONS)
    def test_the_bots_have_a_price_for_every_condition(self, form):
        assert self.worth_at_the_start(f"9 if {self.filled(form)}") > 0.1

    @pytest.mark.parametrize(
        "term", ["double pink", "2/5 for pink", "3 points", "1 per pink; double this card if a blue"]
    )
    def test_the_bots_have_a_price_for_every_term(self, term):
        assert self.worth_at_the_start(term) > (self.worth_at_the_start("1 per pink") if ";" in term else 0.1)


class TestOwnColours:
    def test_the_catalogue_and_the_terminal_have_the_hue(self):
        pond = table()
        pond.put("A1", "Teal")
        game = pond.state.game
        assert game.catalogue()["hues"] == {"teal": "#22aa99"}
        assert any(("Teal", "#22aa99") in line for line in game.picture(pond.state.view(0), Voice("ABC", 0)))

    @pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
    def test_they_survive_a_file_as_negative_points_do(self, suffix):
        rows = cardsets.read(cardsets.export([*CARDS, *FROGS], suffix))
        assert pondside.load("top_frog", cards=rows).catalogue() == table(pawns=("A1", "B2")).state.game.catalogue()

    @pytest.mark.parametrize(
        ("rows", "said"),
        [
            ([frog("Diver", "teal", 1, 1)], "add a row of type colour"),
            ([{**TEAL, "colour": "greenish"}], "isn't a hue"),
            ([{**TEAL, "name": "top"}], "already means something"),
            ([TEAL, TEAL], "already means something"),
            ([{**TEAL, "name": "no. 5"}], "can't name a colour"),
            ([{**TEAL, "name": f"tea{letter}"} for letter in "abcdefghijklm"], "at most 12"),
        ],
    )
    def test_a_bad_one_is_refused(self, rows, said):
        with pytest.raises(BadCardSet, match=said):
            from_rows(rows)
