"""What a move says that it would do, and what the catalogue says of the board."""

import pytest

from pondside import cardsets
from tests.support.pond import CARDS, MARSH, Pond, set_up

MARSH_FROGS = [row for row in cardsets.read(MARSH) if row["type"] in ("frog", "action", "bonus")]
NEW_KINDS = [
    {"type": "action", "name": "Lunge", "when": "leap", "effect": "catch here"},
    {"type": "action", "name": "Long Tongue", "when": "catch", "effect": "catch beside"},
    {
        "type": "frog",
        "name": "Pixie",
        "colour": "red",
        "weight": "0",
        "points": "1",
        "effect": "At the end: 1 per frog below this frog",
    },
]


def preview(pond, action):
    game = pond.state.game
    return game.move(pond.state, 0, game.parse_action(0, action))


def test_a_leap_says_where_it_lands_and_whether_by_a_whirlpool():
    pond = Pond("B1", "B2", "B2")
    assert [
        (move["lands_on"], move["whirlpool"]) for move in (preview(pond, "leap north"), preview(pond, "leap east"))
    ] == [
        (pond.names.index("B3"), True),
        (pond.names.index("C1"), False),
    ]


def test_a_blocked_leap_lands_nowhere_and_aims_at_nothing():
    move = preview(Pond("A1", "B2", "B2"), "leap north")
    assert (move["lands_on"], move["whirlpool"], move["fits"]) == (None, False, [])


@pytest.mark.parametrize(
    ("card", "fits"), [("Groom", [0]), ("Cushion (pink", []), ("Burrower", [0, 1, 2]), ("coupon", [0, 1])]
)
def test_a_leap_a_catch_and_a_held_frog_name_the_stacks_that_their_card_fits(card, fits):
    pond = Pond("B2", "A1", "A1")
    pond.stack(0, 1, "Groom")
    pond.stack(0, 2, "Acrobat")
    pond.stack(0, 3, "Groom", hat="Party")
    pond.put("B2", card)
    assert preview(pond, "catch")["fits"] == fits
    assert preview(pond, "rest")["fits"] == []
    pond.put("B2")
    pond.put("C2", card)
    assert preview(pond, "leap east")["fits"] == fits
    pond.players[0].held = pond.card(card)
    assert preview(pond, "frog")["fits"] == fits


@pytest.mark.parametrize(
    ("pad", "frogs", "card", "action", "sign"),
    [
        ("Open Sky", 3, "Groom", "place 1", 1),
        ("Open Sky", 3, "Groom", "place 2", 0),
        ("Open Sky", 3, "Burrower", "slide 1", 1),
        ("Open Sky", 1, "Groom", "place 1", 0),
        ("Open Sky", 4, "coupon", "hat party on 1", -1),
        ("Sunday Best", 4, "coupon", "hat party on 1", 1),
    ],
)
def test_a_placing_says_what_it_does_to_the_lily_pads_points(pad, frogs, card, action, sign):
    pond = Pond("B2", "A1", "A1")
    pond.pad(0, pad)
    pond.hats("Party", "Fairy")
    pond.stack(0, 1, *["Groom"] * frogs)
    pond.catch(card)
    said, before = preview(pond, action)["pad_change"], pond.score(0)["pad"]
    pond.do(0, action)
    assert said == pond.score(0)["pad"] - before == sign * pond.cards.pads[pond.players[0].pad].goal.points


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_catalogue_names_the_spaces_and_counts_what_the_endings_use_up(players):
    state = set_up(players)
    view, catalogue = state.view(None), state.game.catalogue()
    assert catalogue["spaces"][:2] == ["A1", "B1"]
    assert [len(catalogue["spaces"]), catalogue["river"], catalogue["hats_dealt"], catalogue["cards_to_come"]] == [
        len(view["pond"]),
        len(view["river"]),
        len(view["hats"]),
        sum(view["deck"]) + len(view["river"]),
    ]


@pytest.mark.parametrize(
    ("card", "below", "reason"),
    [
        ("Ferry", "Thistle", "Thistle carries no frog."),
        ("Ferry", "Mudlark", "Mudlark carries only frogs of odd weight."),
        ("Snob", "Hermit", "Snob sits only on a frog worth 2 or more."),
        ("Eddy", "Firefly", "Eddy (7) is too heavy to sit on Firefly (3)."),
        ("Firefly", "Mudlark", None),
        ("coupon", "Thistle", None),
    ],
)
def test_a_refused_stack_gives_the_true_reason(card, below, reason):
    pond = Pond("B2", "A1", "A1", cards=[*CARDS, *MARSH_FROGS])
    pond.stack(0, 1, below)
    pond.stack(0, 2, "Hermit", hat="Party")
    pond.stack(0, 3, *["Hermit"] * (card != "coupon"))
    assert preview(pond, "rest")["refusals"] == []
    pond.catch(card)
    first, capped, third = preview(pond, pond.legal(0)[0])["refusals"]
    assert first == reason
    if card == "coupon":
        assert (capped, third) == ("That stack already wears a hat.", "A hat needs a frog to sit on.")
    else:
        assert capped == "A hat caps that stack, so nothing more goes on top."


def test_a_frog_too_heavy_for_a_strong_one_is_told_its_strength():
    pond = Pond("B2", "A1", "A1")
    pond.stack(0, 1, "Atlas (pink 1)")
    pond.catch("Cushion (pink 9)")
    carries = pond.cards.frogs[pond.card("Atlas (pink 1)")].carries
    assert preview(pond, "hold")["refusals"][0] == f"Cushion (9) is too heavy for Atlas, which carries up to {carries}."


@pytest.mark.parametrize(
    ("action", "spaces"),
    [
        ("catch", ["A1"]),
        ("long tongue", ["B1", "A2"]),
        ("lunge east", ["B1"]),
        ("lunge north", []),
        ("leap east", []),
        ("rest", []),
    ],
)
def test_a_selection_says_where_it_could_catch(action, spaces):
    pond = Pond("A1", "B2", "B2", cards=[*CARDS, *NEW_KINDS])
    assert [pond.names[space] for space in preview(pond, action)["catches_on"]] == spaces


def test_a_held_frog_is_no_action_card_and_holding_another_names_the_one_that_it_costs():
    pond = Pond("A1", "B2", "B2")
    groom = pond.players[0].held = pond.card("Groom")
    assert (preview(pond, "frog")["card"], preview(pond, "frog")["points_at"]) == (None, groom)
    pond.catch("Baker")
    assert preview(pond, "hold")["points_at"] == groom


def test_a_placing_counts_end_powers_and_the_view_gives_each_frogs_share():
    pond = Pond("A1", "B2", "B2", cards=[*CARDS, *NEW_KINDS])
    pond.stack(0, 1, "Groom", "Groom")
    pond.catch("Pixie")
    assert [preview(pond, f"place {stack}")["open_change"] for stack in (1, 2)] == [3, 1]
    pond.do(0, "place 1")
    seat = pond.state.view(None)["seats"][0]
    shares = seat["stacks"][0]["frog_points"]
    assert (shares[-1], sum(shares)) == (3, seat["score"]["frogs"])
