"""A designer can type what a card says, or say it in ordinary words. What could mean two things is refused."""

import re

import pytest

from pondside import cardsets
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.rows import BadCardSet, from_rows
from pondside.games.top_frog.cards.parse.shipped import shipped
from pondside.games.top_frog.text import card_text
from tests.support.inventor import TIMES, Inventor
from tests.support.pond import MARSH


def data(value):
    """Everything that a card is made of, as plain values that compare."""
    if isinstance(value, list | tuple):
        return [data(each) for each in value]
    fields = [name for name in dir(value) if not name.startswith("_") and not callable(getattr(value, name))]
    is_ours = type(value).__module__.startswith("pondside")
    return {name: data(getattr(value, name)) for name in fields} if is_ours else value


def card_of(row, cards):
    if row["type"].endswith("frog"):
        return next(frog for frog in cards.frogs if frog.label == f"{row['name']} ({row['colour']} {row['weight']})")
    pile = {"hat": cards.hats, "lily pad": cards.pads}.get(row["type"], cards.actions)
    return next(card for card in pile if card.name == row["name"])


def retyped(row, cards, alone):
    """The row with its card's text for an effect. `alone` clears the cells that the text makes needless."""
    if row["type"] in ("pond", "colour"):
        return row
    card, kind = card_of(row, cards), row["type"].removeprefix("plus ")
    texts = {"frog": card_text.frog_text, "hat": card_text.hat_text, "lily pad": card_text.pad_text}
    needless = {"frog": ["power", "when"], "lily pad": ["points"]}.get(kind, ["when"])
    if not alone or (kind == "frog" and card.is_plain):  # "No power." doesn't say which kind of power does nothing
        needless = []
    return {**row, **dict.fromkeys(needless, ""), "effect": texts.get(kind, card_text.action_text)(card)}


def meaning(cards):
    """A frog that waits to be covered by "frog" is the same as one that waits for any."""
    for frog in cards.frogs:
        if frog.power.is_set_off_by_a_frog() and frog.power.other and frog.power.other.is_any_frog():
            frog.power.other = None
    return data([cards.frogs, cards.hats, cards.pads, cards.actions])


@pytest.mark.parametrize("seed", ["pondside", "marsh", *range(20 * TIMES)])
def test_every_generated_text_reads_back_as_the_same_card(seed):
    named = {"pondside": lambda: shipped().rows, "marsh": lambda: cardsets.read(MARSH)}
    cards = from_rows(named.get(seed, Inventor(seed).rows)())
    for alone in (True, False):
        assert meaning(from_rows([retyped(row, cards, alone) for row in cards.rows])) == meaning(cards)


def test_texts_survive_a_file():
    cards = from_rows([{**row, "copies": "9"} if "copies" in row else row for row in Inventor(1).rows()])
    rows = [retyped(row, cards, True) for row in cards.rows]
    assert meaning(from_rows(cardsets.read(cardsets.export(rows, ".csv")))) == meaning(cards)


def text_of(kind, effect, **cells):
    frog = {"type": "frog", "colour": "red", "weight": "5", "points": "1"}
    row = {**(frog if kind == "frog" else {"type": kind}), "name": "New", "effect": effect, **cells}
    cards = from_rows(
        [row, {**frog, "name": "Groom"}, {"type": "bonus", "name": "Gallop", "when": "leap", "effect": "go 2 spaces"}]
    )
    return retyped(row, cards, False)["effect"]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("2 points per pink", "+2 per pink frog."),
        ("2 for each pink", "+2 per pink frog."),
        ("+2 per purple frog, -1 per blue frog.", "+2 per purple frog, -1 per blue frog."),
        ("Score two pts for every Groom and lose 1 per blue", "+2 per Groom, -1 per blue frog."),
        ("3 points for every pair of pink frogs", "+3 per 2 pink frogs."),
        ("7 if 3+ pink", "+7 for at least 3 pink frogs."),
        ("If it has more than 2 pinks: +7", "+7 for at least 3 pink frogs."),
        ("7 if 2 or fewer frogs", "+7 for at most 2 frogs."),
        ("7 if fewer pink than blue", "+7 for more blue frogs than pink frogs."),
        ("\N{MINUS SIGN}1 per color (max 3)", "-1 per different colour (up to 3 points)."),
        ("2/5 for 2/3 pink", "+0/+2/+5 for 1/2/3 or more pink frogs."),
        ("5 if all the same colour", "+5 for frogs all of the same colour."),
        ("5 if it is the tallest stack", "+5 for more frogs than any rival's stack."),
        ("5 if you have the tallest stack", "+5 if you have more frogs in your tallest stack than any rival."),
        ("5 if you have the most gnats", "+5 if you have more gnats than any rival."),
        ("5 if more pink than any rival", "+5 if you have more pink frogs in all your stacks than any rival."),
        ("5 if (a pink or a blue) and no red", "+5 for no red frog and either a pink frog or a blue frog."),
        ("Pink frogs score double", "Double the points of pink frogs."),
        ("x2 this stack if no red", "Double the points of frogs if the stack has no red frog."),
    ],
)
def test_a_hat_takes_ordinary_words(typed, text):
    assert text_of("hat", typed) == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Gain a gnat.", "gain 1 gnat"),
        ("gain two gnats", "gain 2 gnats"),
        ("gain Gallop", "get a Gallop card"),
        ("Take 2 gnats, then take back your discards", "gain 2 gnats and take back your whole discard pile"),
        ("gain 1 gnat per 2 frogs", "gain 1 gnat per 2 frogs in this stack"),
        ("gain a gnat per pair of frogs", "gain 1 gnat per 2 frogs in this stack"),
        ("gain 1 gnat per frog up to 3", "gain 1 gnat per frog in this stack (up to 3 gnats)"),
        ("If you have no gnats, gain 3 gnats", "gain 3 gnats if you have no gnat"),
    ],
)
def test_a_power_takes_ordinary_words(typed, text):
    assert text_of("frog", typed, power="placed") == f"When placed: {text}."


@pytest.mark.parametrize(
    ("kind", "typed", "cells", "text"),
    [
        ("frog", "", {}, "No power."),
        ("frog", "Counts as two frogs", {}, "Counts as 2 frogs."),
        ("frog", "When you rest alone, gain a gnat", {}, "While on top: when you rest alone, gain 1 gnat."),
        ("frog", "When you place this frog, gain a gnat.", {}, "When placed: gain 1 gnat."),
        ("frog", "When it is placed on a pink frog, gain a gnat", {}, "When placed on a pink frog: gain 1 gnat."),
        ("frog", "When this frog is covered, gain a gnat", {}, "When covered by a frog: gain 1 gnat."),
        ("frog", "When an opponent catches, gain a gnat", {}, "While on top: when a rival catches, gain 1 gnat."),
        ("frog", "2 per frog above it", {"power": "end"}, "At the end: +2 per frog above this frog."),
        ("lily pad", "per pink", {"points": "2"}, "+2 per pink frog."),
        (
            "lily pad",
            "3+ gnats; a hat",
            {"points": "4"},
            "+4 if you have at least 3 gnats and the stack on it has a hat.",
        ),
        ("action", "gain a gnat per pink", {"when": "rest"}, "A Rest: gain 1 gnat per pink frog in all your stacks."),
    ],
)
def test_other_cards_take_ordinary_words(kind, typed, cells, text):
    assert text_of(kind, typed, **cells) == text


@pytest.mark.parametrize(
    ("kind", "typed", "cells", "said"),
    [
        ("hat", "7 if 3 pink", {}, "'at least 3' or 'exactly 3'"),
        ("hat", "2 for pink", {}, "'2 per pink frog' or"),
        ("hat", "5 if a pink and a blue or a red", {}, "two ways"),
        ("hat", "5 if a pink or a blue and a red", {}, "two ways"),
        ("hat", "5 if you have 3+ pink", {}, "this stack or all of yours"),
        ("hat", "double if no red", {}, "the frogs' points or this card's"),
        ("hat", "double this card", {}, "no points to multiply"),
        ("hat", "2 per frog above it", {}, "can't count above this frog"),
        ("hat", "2 per pink please", {}, "can't be read from 'please' on .leave that out"),
        ("hat", "2 per teal", {}, "a row of type colour"),
        ("hat", "5 if", {}, "write a condition"),
        ("frog", "When placed: drop a gnat", {}, "write a place"),
        ("frog", "When placed: keep it", {}, "go on with 'played', 'the' or 'your'"),
        ("hat", "2 per", {}, "stops short"),
        ("hat", "2 per named Bride", {}, "no frog named 'bride'"),
        ("frog", "gain 1 gnat and get Gallop if a pink", {"power": "placed"}, "how many of these effects"),
        ("frog", "you may lose 1 gnat and get Gallop", {"power": "placed"}, "how many of these effects"),
        ("frog", "gain 1 gnat per gnat", {"power": "placed"}, "add a cap"),
        ("frog", "counts as 2", {"power": "weight"}, "a weight or a number of frogs"),
        ("frog", "Counts as any colour", {}, "column colour.*write wild"),
        ("frog", "When placed: gain a gnat", {"power": "covered"}, "column power.*first words"),
        ("frog", "When you leap, gain a gnat", {"when": "rest"}, "column when.*first words"),
        ("frog", "When coverd: gain a gnat", {}, "did you mean 'when covered: gain a gnat'"),
        ("frog", "gain a gnat", {}, "column power: this cell is empty"),
        ("lily pad", "+5 if a hat", {"points": "4"}, "its own points"),
        ("lily pad", "a hat; 2 per pink", {"points": "4"}, "some have none"),
        ("action", "Play with a Leap: go 2 spaces", {}, "write bonus"),
        ("action", "leap and then catch", {"when": "leap"}, "write 'catch here'"),
        ("action", "go 2 spaces if a pink", {"when": "leap"}, "is fixed"),
        ("action", "gain 1 gnat per frog in this stack", {"when": "rest"}, "can't count in this stack"),
    ],
)
def test_what_is_ambiguous_or_senseless_gets_one_message(kind, typed, cells, said):
    with pytest.raises(BadCardSet, match=said) as refusal:
        text_of(kind, typed, **cells)
    assert len(refusal.value.faults) == 1


@pytest.mark.parametrize(
    ("name", "text"), [("Pink", "+1 per pink frog."), ("Hat", "+1 per hat."), ("Mud", "+1 per Mud.")]
)
def test_a_frogs_name_takes_no_word_from_the_vocabulary(name, text):
    frog = {"type": "frog", "name": name, "colour": "red", "weight": "5", "points": "1"}
    assert (
        card_text.hat_text(from_rows([frog, {"type": "hat", "name": "Fez", "effect": f"1 per {name}"}]).hats[0]) == text
    )


@pytest.mark.parametrize(("typed", "text"), [("gain 2 gnats", "gain 2 gnats"), ("get 2 gnats", "get a 2 Gnats card")])
def test_a_purple_cards_name_takes_no_word_from_the_vocabulary(typed, text):
    cards = from_rows([{"type": "action", "name": "2 Gnats", "when": "rest", "effect": typed}])
    assert card_text.action_text(cards.actions[-1]) == f"A Rest: {text}."


def test_a_set_with_too_much_text_is_refused_unread():
    with pytest.raises(BadCardSet, match="60,000 characters"):
        from_rows([{"type": "hat", "name": f"Hat {n}", "effect": "1," * 300} for n in range(101)])


def test_every_rule_that_the_grammar_names_exists():
    named = set(re.findall(r"'([A-Z_]+)'", repr([items for lines in GRAMMAR.rules.values() for _, items in lines])))
    assert named - set(GRAMMAR.rules) == {"N", "COLOUR", "FROG_NAME", "BARE_NAME", "PURPLE"}
