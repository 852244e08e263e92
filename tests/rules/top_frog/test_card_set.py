import pytest

import pondside
from pondside.games.top_frog.cards.parse.rows import BadCardSet
from pondside.games.top_frog.cards.parse.shipped import shipped
from pondside.games.top_frog.text.card_text import power_text


def edited(name, **cells):
    rows = pondside.load("top_frog").card_rows()
    next(row for row in rows if row["name"] == name).update(cells)
    return rows


def test_our_set_has_the_size_that_the_rules_give():
    cards = shipped()
    frogs, purple = cards.frogs, [card for card in cards.actions if card.copies]
    assert (sum(frog.copies for frog in frogs), sum(frog.plus_copies for frog in frogs)) == (48, 16)
    assert ({frog.weight for frog in frogs}, len({frog.colour for frog in frogs})) == (set(range(1, 10)), 4)
    assert len({power_text(frog.power) for frog in frogs}) >= 20
    assert {frog.power.kind for frog in frogs} == {"visible", "covered", "weight", "arrival", "placed"}
    assert (len(cards.hats), len(cards.pads), len(purple)) == (12, 12, 6)
    assert {(True, "leap"), (False, "catch")} <= {(card.bonus, card.kind) for card in purple}


def test_only_the_cards_known_from_the_published_game_credit_it():
    credited = {row["name"] for row in shipped().rows if "Top Frog" in row["credit"]}
    assert credited == {"Fairy", "Party", "Sprout", "Gallop", "Groom", "Puffer", "Burrower"}


def test_a_cards_text_follows_its_data():
    game = pondside.load("top_frog", cards=edited("Groom", effect="gain 5 gnats"))
    assert game.catalogue()["frogs"][0]["text"] == "When covered by a Groom: gain 5 gnats."


def test_every_fault_is_listed_with_its_row_and_column():
    with pytest.raises(BadCardSet) as refusal:
        pondside.load("top_frog", cards=edited("Groom", colour="purpel", weight="21", effect="fly"))
    assert {(row, column) for row, column, _ in refusal.value.faults} == {(2, "colour"), (2, "weight"), (2, "effect")}
    assert "did you mean 'purple'" in str(refusal.value)


def test_a_set_too_small_for_the_players_is_refused():
    rows = [row for row in shipped().rows if row["name"] != "Sunset"]
    assert pondside.load("top_frog", players=5, cards=rows).players == 5
    with pytest.raises(ValueError, match="too few lily pads for 6 players"):
        pondside.load("top_frog", players=6, cards=rows)


def test_a_record_carries_its_card_set():
    game = pondside.load("top_frog", cards=edited("Party", effect="9 per frog"), round_limit=5)
    match = pondside.play(game, [pondside.make_bot("normal", game, seat) for seat in range(2)])
    again = pondside.restore(pondside.Record.from_json(match.record().to_json()))
    assert again.game.catalogue() == game.catalogue() != pondside.load("top_frog").catalogue()


@pytest.mark.parametrize("players", range(2, 7))
def test_masquerade_is_played_by_name_and_its_record_holds_the_cards(players):
    game = pondside.load("top_frog", players=players, cards="Masquerade")
    match = pondside.play(game, [pondside.make_bot("random", game, seat) for seat in range(players)], seed=players)
    assert pondside.restore(match.record()).game.card_rows() == shipped("masquerade").rows


def test_a_set_that_does_not_ship_is_refused_by_name():
    with pytest.raises(ValueError, match="masquerade"):
        pondside.load("top_frog", cards="mine.csv")
