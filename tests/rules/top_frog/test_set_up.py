import pytest

import pondside
from pondside import CHANCE
from tests.support.dictation import chance, do, legal, odds
from tests.support.pond import Pond, set_up


@pytest.mark.parametrize(
    ("players", "shape", "river", "hats", "frogs"),
    [(2, (2, 3), 3, 3, 48), (3, (3, 3), 3, 5, 48), (4, (3, 3), 3, 6, 48), (5, (3, 4), 4, 8, 64), (6, (3, 4), 4, 9, 64)],
)
def test_the_player_count_sets_the_pond_river_hats_coupons_and_plus_frogs(players, shape, river, hats, frogs):
    state = set_up(players)
    view, catalogue = state.view(None), state.game.catalogue()
    assert (catalogue["rows"], catalogue["columns"]) == shape
    assert (len(view["river"]), len(view["hats"]), view["deck"][catalogue["coupon"]]) == (river, hats, hats)
    assert sum(view["deck"]) + river + len(view["pond"]) == frogs + hats


@pytest.mark.parametrize(("players", "spaces"), [(2, [1, 4]), (3, [4, 4, 4]), (4, [4, 4, 4, 4])])
def test_pawns_start_in_the_centre_or_by_ruling_for_two_in_the_middle_column(players, spaces):
    assert [seat["space"] for seat in set_up(players).view(None)["seats"]] == spaces


def test_ruling_five_pawns_alternate_between_the_central_spaces_from_a_seat_drawn_by_lot():
    state = pondside.load("top_frog", players=5).new_state()
    assert odds(state) == {f"seat {seat}": 0.2 for seat in range(5)}
    chance(state, "seat 3")
    assert [seat["space"] for seat in state.view(None)["seats"]] == [5, 6, 5, 5, 6]


@pytest.mark.parametrize(("players", "rows", "columns"), [(2, [], [1]), (3, [1], [1]), (5, [1], [1, 2])])
def test_ruling_whirlpools_join_the_middle_rows_and_columns(players, rows, columns):
    catalogue = pondside.load("top_frog", players=players).catalogue()
    assert (catalogue["whirlpool_rows"], catalogue["whirlpool_columns"]) == (rows, columns)


def test_the_first_pond_holds_no_coupon_but_the_first_river_may():
    assert "card coupon" not in odds(set_up(3, until="pond"))
    assert odds(set_up(3, until="river"))["card coupon"] == 5 / 44


def test_ruling_arrival_powers_resolve_in_reading_order_and_not_in_the_river():
    def gnats(*pond):
        state = set_up(2, until="pond")
        chance(state, *(f"card {frog}" for frog in pond), *(f"card groom ({c} 5)" for c in ("pink", "blue", "green")))
        chance(state, "card groom (purple 5)", "hat fairy", "hat party", "hat sprout")
        chance(state, "card honeypot (green 2)", "card coupon", "card coupon")
        return [space["gnats"] for space in state.view(None)["pond"]]

    assert gnats("honeypot (pink 7)", "piper (pink 5)") == [0, 3, 0, 0, 0, 0]
    assert gnats("piper (pink 5)", "honeypot (pink 7)") == [1, 2, 0, 0, 0, 0]


def test_everyone_starts_with_catch_discarded_face_up_and_no_gnat():
    pond = Pond("B1", "B2")
    assert pond.legal(0) == ["rest", "leap north", "leap east", "leap south", "leap west"]
    assert (pond.discards(0), pond.state.view(None)["seats"][0]["discards"], pond.purses()) == (["Catch"], [1], [0, 0])


def test_everyone_keeps_one_of_two_lily_pads_in_secret():
    state = set_up(2, until="pads")
    chance(state, "pad tall reeds", "pad paintbox", "pad sunset")
    assert "pad paintbox" not in legal(state, CHANCE)
    chance(state, "pad deep end")
    assert legal(state, 0) == ["pad tall reeds", "pad paintbox"]
    do(state, 0, "pad paintbox")
    assert [state.view(seat)["seats"][0]["pad"] for seat in (0, 1, None)] == [1, None, None]
