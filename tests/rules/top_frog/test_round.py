import pytest

from pondside.games.top_frog.analysis.experiment import redeal
from pondside.games.top_frog.rules.pieces import spread
from tests.support.pond import PLAIN, Pond

LEAPS = ["Leap north", "Leap east", "Leap south", "Leap west"]


class TestSelect:
    def test_a_gnat_takes_one_card_back_once_a_round(self):
        pond = Pond("B1", "B2")
        pond.players[0].gnats = 2
        pond.give(0, "Rest", discarded=True)
        pond.do(0, "spend catch")
        assert ("catch" in pond.legal(0), "spend rest" in pond.legal(0), pond.purses()) == (True, False, [1, 0])
        pond.play("leap north", "rest")
        assert "spend leap north" in pond.legal(0)

    def test_without_a_gnat_there_is_no_spending(self):
        assert "spend catch" not in Pond("B1", "B2").legal(0)

    def test_a_spend_returns_every_sealed_choice_and_by_ruling_they_may_spend_too(self):
        pond = Pond("B2", "B2", "B2")
        pond.players[0].gnats = pond.players[1].gnats = 1
        pond.do(0, "rest")
        pond.do(1, "spend catch")
        assert (pond.state.to_act(), "spend catch" in pond.legal(0)) == ((0, 1, 2), True)

    def test_the_others_cannot_tell_the_card_or_whether_a_bonus_is_with_it(self):
        plain, bonus = Pond("B1", "B2"), Pond("B1", "B2")
        for pond, action in ((plain, "rest"), (bonus, "leap east + gallop")):
            pond.give(0, "Gallop")
            pond.do(0, action)
        assert (plain.state.view(1), plain.log[0].seen_by(1)) == (bonus.state.view(1), None)

    def test_ruling_a_bonus_card_joins_only_a_card_that_it_modifies(self):
        pond = Pond("B1", "B2")
        pond.give(0, "Gallop")
        assert [move for move in pond.legal(0) if "gallop" in move] == [f"{leap.lower()} + gallop" for leap in LEAPS]

    def test_ruling_a_held_frog_can_be_chosen_only_if_it_has_a_place(self):
        pond = Pond("B1", "B2")
        pond.players[0].held = pond.card("Glutton")
        pond.stack(0, 1, "Banker")
        pond.stack(0, 2, "Banker")
        assert "frog" in pond.legal(0)
        pond.stack(0, 3, "Banker")
        assert "frog" not in pond.legal(0)

    def test_ruling_a_player_with_nothing_to_choose_takes_back_the_discard_pile(self):
        pond = Pond("A1", "B2")
        pond.give(0, "Rest", *LEAPS[1:], discarded=True)
        pond.play("leap north", "rest")
        assert (pond.hand(0), pond.discards(0)) == (["Rest", "Catch", *LEAPS], [])


class TestLeap:
    @pytest.mark.parametrize(("direction", "end"), [("north", "B1"), ("east", "C2"), ("south", "B3"), ("west", "A2")])
    def test_a_leap_moves_one_space(self, direction, end):
        pond = Pond("B2", "A1", "A1")
        pond.play(f"leap {direction}", "rest", "rest")
        assert pond.pawn(0) == end

    def test_a_whirlpool_leads_to_the_far_end(self):
        pond = Pond("B1", "A2", "B3")
        pond.play("leap north", "leap west", "leap south")
        assert [pond.pawn(seat) for seat in range(3)] == ["B3", "C2", "B1"]

    def test_ruling_a_leap_takes_back_rest_and_catch_by_itself(self):
        pond = Pond("B1", "B2")
        pond.give(0, "Rest", "Leap west", discarded=True)
        pond.play("leap east", "rest")
        assert pond.discards(0) == ["Leap east", "Leap west"]

    def test_with_two_catches_discarded_the_leaper_chooses_one(self):
        pond = Pond("B1", "B2")
        pond.give(0, "Snap", discarded=True)
        pond.play("leap east", "rest")
        assert pond.legal(0) == ["regain catch", "regain snap"]
        pond.do(0, "regain snap")
        assert pond.discards(0) == ["Catch", "Leap east"]

    def test_a_blocked_leap_stays_put_and_takes_nothing_back(self):
        pond = Pond("A1", "B2")
        pond.play("leap west", "rest")
        assert (pond.pawn(0), pond.discards(0)) == ("A1", ["Catch", "Leap west"])


class TestRest:
    def test_a_rest_takes_back_all_but_itself_and_alone_gains_nothing(self):
        pond = Pond("B1", "B2")
        pond.give(0, *LEAPS, discarded=True)
        pond.play("rest", "rest")
        assert (pond.discards(0), pond.purses()) == (["Rest"], [0, 0])

    def test_company_is_judged_after_the_leaps(self):
        pond = Pond("A1", "B1", "C3", "C3")
        pond.play("rest", "leap west", "rest", "leap north")
        assert pond.purses() == [1, 0, 0, 0]

    def test_a_catch_in_the_company_gives_a_second_gnat(self):
        pond = Pond("B2", "B2", "A1")
        pond.play("rest", "catch", "rest")
        assert pond.purses()[0] == 2

    def test_two_gnats_at_most_and_a_squandered_catch_counts(self):
        pond = Pond("B2", "B2", "B2", "B2")
        pond.play("rest", "catch", "catch", "catch")
        assert pond.purses() == [2, 0, 0, 0]

    def test_a_purple_catch_is_a_catch_for_rests_and_squanders(self):
        pond = Pond("B2", "B2", "B2")
        pond.give(1, "Gulp")
        pond.give(2, "Snap")
        pond.play("rest", "gulp", "snap")
        assert (pond.purses(), len(pond.gnats())) == ([2, 0, 0], 4)


class TestSquander:
    def test_the_frog_stays_and_by_ruling_one_gnat_goes_on_each_neighbour_not_through_whirlpools(self):
        pond = Pond("B1", "B1", "B1")
        pond.put("B1", "Groom", gnats=2)
        pond.play("catch", "catch", "catch")
        assert (pond.at("B1"), pond.gnats()) == ("Groom", {"A1": 1, "B1": 2, "C1": 1, "B2": 1})

    def test_a_coupon_goes_under_the_deck_and_by_ruling_its_gnats_return_to_the_supply(self):
        pond = Pond("A1", "A1", "C3")
        pond.put("A1", "coupon", gnats=3)
        pond.play("catch", "catch", "rest")
        assert (pond.under(), pond.gnats(), pond.purses()) == (["coupon"], {"B1": 1, "A2": 1}, [0, 0, 0])

    def test_with_two_players_the_frog_goes_under_too(self):
        pond = Pond("A1", "A1")
        pond.put("A1", "Groom")
        pond.play("catch", "catch")
        assert pond.under() == ["Groom"]

    def test_ruling_all_gnats_land_before_cards_leave_in_reading_order(self):
        pond = Pond("B1", "B1", "A1", "A1")
        pond.put("A1", "coupon")
        pond.put("B1", "coupon")
        pond.play(*["catch"] * 4)
        told = [(e.public["type"], e.public.get("gnats_on")) for e in pond.log if e.public][1:5]
        assert told == [("squandered", [1, 3]), ("squandered", [0, 2, 4]), ("went_under", None), ("went_under", None)]


class TestCatch:
    def test_a_lone_catch_takes_the_gnats_including_a_squanders(self):
        pond = Pond("A1", "B1", "B1")
        pond.put("A1", gnats=2)
        pond.play("catch", "catch", "catch")
        assert pond.purses() == [3, 0, 0]

    def test_a_frog_may_be_placed_on_any_stack_held_or_put_under(self):
        pond = Pond("B1", "B2")
        pond.catch("Groom")
        assert pond.legal(0) == ["place 1", "place 2", "place 3", "hold", "release"]

    def test_the_gnats_are_kept_when_the_frog_is_let_go(self):
        pond = Pond("B1", "B2")
        pond.put("B1", "Groom", gnats=2)
        pond.play("catch", "rest")
        pond.do(0, "release")
        assert (pond.under(), pond.purses()) == (["Groom"], [2, 0])

    def test_ruling_the_frog_held_before_goes_under_the_deck(self):
        pond = Pond("B1", "B2")
        pond.players[0].held = pond.card("Baker")
        pond.catch("Groom", "hold")
        assert (pond.labels([pond.players[0].held]), pond.under()) == (["Groom"], ["Baker"])

    def test_a_coupon_must_buy_any_hat_for_a_stack_with_a_frog_and_no_hat(self):
        pond = Pond("B1", "B2")
        pond.hats("Fairy", "Party")
        pond.stack(0, 1, "Groom", hat="Crown")
        pond.stack(0, 3, "Groom")
        pond.catch("coupon")
        assert pond.legal(0) == ["hat fairy on 3", "hat party on 3"]
        pond.do(0, "hat party on 3")
        assert (len(pond.board.hats), pond.under()) == (1, [])

    def test_ruling_a_coupon_with_no_such_stack_goes_under_the_deck(self):
        pond = Pond("B1", "B2")
        pond.catch("coupon")
        assert pond.under() == ["coupon"]

    def test_ruling_catchers_decide_in_reading_order_and_then_held_frogs_in_seat_order(self):
        pond, order = Pond("C3", "A3", "A1", "C1"), []
        pond.players[0].held = pond.players[2].held = pond.card("Groom")
        pond.play("frog", "catch", "frog", "catch")
        for _ in range(4):
            order += pond.state.to_act()
            pond.do(order[-1], "place 1")
        assert order == [3, 1, 0, 2]

    def test_a_played_held_frog_must_go_on_a_stack(self):
        pond = Pond("B1", "B2")
        pond.players[0].held = pond.card("Groom")
        pond.play("frog", "rest")
        assert pond.legal(0) == ["place 1", "place 2", "place 3"]

    def test_ruling_cards_under_the_deck_come_up_in_order(self):
        pond = Pond("C1", "A1")
        pond.deck()
        pond.put("C1", "Groom")
        pond.put("A1", "Baker")
        pond.play("catch", "catch")
        pond.do(1, "release")
        pond.do(0, "release")
        assert pond.labels(pond.board.river) == ["Atlas", "Baker", "Groom"]


class TestCleanUp:
    def test_empty_spaces_fill_in_reading_order_from_the_rivers_right_which_then_refills(self):
        pond = Pond("A2", "C1")
        pond.river("Baker", "Honeypot", "Groom")
        pond.deck("Jockey", "Jockey")
        pond.play("catch", "catch")
        pond.do(1, "hold")
        pond.do(0, "hold")
        pond.refill()
        assert (pond.at("C1"), pond.at("A2"), pond.gnats()) == ("Baker", "Honeypot", {"A2": 2})
        assert (pond.labels(pond.board.river), pond.discards(0)) == (["Groom", "Jockey", "Jockey"], ["Catch"])

    def test_ruling_when_the_river_runs_dry_spaces_fill_from_the_deck(self):
        pond = Pond("A1", "C1", "A3", "C3")
        pond.deck("Jockey")
        pond.play(*["catch"] * 4)
        for seat in range(4):
            pond.do(seat, "hold")
        pond.refill()
        assert (pond.at("C3"), pond.ending()) == ("Jockey", None)

    def test_ruling_a_gnat_aimed_at_an_empty_space_is_lost(self):
        pond = Pond("A1", "B1")
        pond.river("Sneezy", PLAIN, PLAIN)
        pond.play("catch", "catch")
        pond.do(0, "hold")
        pond.do(1, "hold")
        assert pond.gnats() == {"A2": 1}


def test_a_seat_sees_what_each_hat_would_score_on_its_stacks():
    pond = Pond("B1", "B2")
    pond.hats("Party", "Sailor")
    pond.stack(0, 2, "Glutton (blue", "Baker (blue")
    assert [pond.state.view(seat)["hat_offers"] for seat in (0, None)] == [[[0, 2, 0], [0, 4, 0]], []]


def test_a_redealt_frog_changes_places_with_the_pond_card_and_arrives():
    pond = Pond("B1", "B2")
    pond.deck("Honeypot")
    redeal(pond.state, 0, pond.card("Honeypot"))
    assert (pond.at("A1"), pond.gnats(), pond.labels(spread(pond.board.deck))) == ("Honeypot", {"A1": 2}, ["Atlas"])
    with pytest.raises(ValueError, match="the deck holds no Honeypot"):
        redeal(pond.state, 1, pond.card("Honeypot"))
