import pytest

from tests.support.pond import PLAIN, Pond


@pytest.fixture
def pond():
    return Pond("A2", "C3", "C1")


def places(pond):
    return [move for move in pond.legal(0) if move not in ("hold", "release")]


class TestStacks:
    def test_a_frog_weighs_no_more_than_the_one_below(self, pond):
        for number, below in enumerate(["Snapper (green 4)", "Groom", "Toffee (purple 6)"], 1):
            pond.stack(0, number, below)
        pond.catch("Groom")
        assert places(pond) == ["place 2", "place 3"]

    def test_a_hat_caps_a_stack(self, pond):
        pond.stack(0, 2, "Glutton", hat="Party")
        pond.catch("Groom")
        assert places(pond) == ["place 1", "place 3"]


class TestVisible:
    @pytest.mark.parametrize(
        ("frogs", "hat", "gnats"), [(["Duchess"], None, 2), (["Duchess", PLAIN], None, 1), (["Duchess"], "Party", 1)]
    )
    def test_it_works_on_top_and_is_lost_under_a_frog_or_a_hat(self, frogs, hat, gnats):
        pond = Pond("B1", "B1")
        pond.stack(0, 1, *frogs, hat=hat)
        pond.play("rest", "rest")
        assert pond.purses() == [gnats, 1]

    def test_ruling_two_copies_add_up(self):
        pond = Pond("B1", "B1")
        pond.stack(0, 1, "Duchess (purple")
        pond.stack(0, 2, "Duchess (green")
        pond.play("rest", "rest")
        assert pond.purses() == [3, 1]

    def test_surfer_collects_after_a_whirlpool(self, pond):
        pond.stack(0, 1, "Surfer")
        pond.put("C2", gnats=3)
        pond.play("leap west", "rest", "rest")
        assert (pond.purses()[0], pond.gnats()) == (3, {})

    def test_grumbler_keeps_a_squandered_catch(self):
        pond = Pond("B2", "B2", "A1")
        pond.stack(0, 1, "Grumbler")
        pond.play("catch", "catch", "rest")
        assert (pond.discards(0), pond.discards(1)) == ([], ["Catch"])

    def test_voyager_wraps_at_any_edge(self, pond):
        pond.stack(1, 1, "Voyager")
        pond.play("rest", "leap east", "rest")
        assert pond.pawn(1) == "A3"

    def test_bouncer_takes_back_after_a_blocked_leap(self, pond):
        pond.stack(1, 1, "Bouncer")
        pond.play("rest", "leap east", "rest")
        assert pond.discards(1) == ["Leap east"]

    @pytest.mark.parametrize(
        ("caught", "gnats"), [("Jockey (purple 2)", 1), ("Puffer", 1), ("Groom", 0), ("coupon", 0)]
    )
    def test_nanny_gains_for_a_light_frog(self, pond, caught, gnats):
        pond.stack(0, 1, "Nanny")
        pond.catch(caught)
        assert pond.purses()[0] == gnats

    def test_miser_gets_a_spent_gnat_back(self, pond):
        pond.stack(0, 1, "Miser")
        pond.players[0].gnats = 1
        pond.do(0, "spend catch")
        assert pond.purses()[0] == 1

    def test_bandit_steals_only_what_is_there(self):
        pond = Pond("A1", "B1", "C1")
        pond.stack(0, 1, "Bandit")
        pond.players[2].gnats = 2
        pond.play("leap east", "rest", "leap west")
        assert pond.purses() == [1, 1, 1]

    def test_sleepyhead_collects_beside_on_a_rest(self, pond):
        pond.stack(0, 1, "Sleepyhead")
        pond.put("A1", gnats=2)
        pond.put("A2", gnats=5)
        pond.play("rest", "rest", "rest")
        assert pond.purses()[0] == 2


class TestCovered:
    @pytest.mark.parametrize(("on_top", "gnats"), [("Groom (pink", 2), (PLAIN, 0)])
    def test_a_groom_covered_by_a_groom_gives_two_gnats(self, pond, on_top, gnats):
        pond.stack(0, 1, "Groom (blue")
        pond.catch(on_top, "place 1")
        assert pond.purses()[0] == gnats

    def test_only_the_frog_directly_below_fires(self, pond):
        pond.stack(0, 1, "Groom (blue", "Atlas")
        pond.catch("Groom (pink", "place 1")
        assert pond.purses()[0] == 0


class TestWeight:
    def test_puffer_goes_as_a_three_on_a_four_and_then_carries_a_five(self, pond):
        pond.stack(0, 1, "Snapper (green 4)")
        pond.catch("Puffer", "place 1")
        pond.refill()
        pond.give(1, "Rest")
        pond.give(2, "Rest")
        pond.catch("Groom")
        assert "place 1" in places(pond)

    def test_ruling_burrower_slides_under_any_stack_even_capped_and_fires_nothing(self, pond):
        pond.stack(0, 1, "Sweetheart (purple 8)", hat="Party")
        pond.catch("Burrower (pink")
        assert places(pond) == ["place 2", "place 3", "slide 1"]
        pond.do(0, "slide 1")
        assert (pond.labels(pond.players[0].stacks[0]), pond.purses()[0]) == (["Burrower", "Sweetheart"], 0)

    def test_hitchhiker_sits_on_its_colours_whatever_the_weights(self, pond):
        for number, below in enumerate(["Banker (green", "Banker (purple", "Glutton (purple"], 1):
            pond.stack(0, number, below)
        pond.catch("Hitchhiker (purple")
        assert places(pond) == ["place 1", "place 3"]


class TestArrival:
    def test_it_never_fires_in_a_stack(self, pond):
        pond.catch("Honeypot", "place 1")
        assert (pond.gnats(), pond.purses()[0]) == ({}, 0)

    @pytest.mark.parametrize(
        ("frog", "gnats"),
        [("Rainmaker (purple", {"B2": 1, "C2": 1}), ("Rainmaker (blue", {"A1": 1, "A3": 1}), ("Milliner", {"B3": 2})],
    )
    def test_gnats_go_where_the_card_says(self, pond, frog, gnats):
        pond.put("B3", "coupon")
        pond.river(frog, PLAIN, PLAIN)
        pond.catch(PLAIN, "hold")
        assert pond.gnats() == gnats


class TestPlaced:
    @pytest.mark.parametrize(("choice", "got"), [("place 1", True), ("hold", False)])
    def test_it_fires_on_joining_a_stack_and_not_when_held(self, pond, choice, got):
        pond.catch("Jockey", choice)
        assert ("Gallop" in pond.hand(0)) == got

    def test_ruling_with_no_copy_left_one_gets_nothing(self, pond):
        pond.board.supply[pond.cards.action_named["Gallop"]] = 0
        pond.catch("Jockey", "place 1")
        assert "Gallop" not in pond.hand(0)

    @pytest.mark.parametrize(("frog", "gnats"), [("Banker (purple", 3), ("Painter (purple", 2)])
    def test_a_gain_per_measure_counts_the_new_frog(self, pond, frog, gnats):
        pond.stack(0, 1, "Baker (pink", "Voyager (pink")
        pond.catch(frog, "place 1")
        assert pond.purses()[0] == gnats


class TestPurpleCards:
    def test_they_are_discarded_and_regained_like_any_card(self, pond):
        pond.give(0, "Gallop")
        pond.play("leap east + gallop", "leap north", "leap south")
        assert pond.discards(0) == ["Leap east", "Gallop"]
        pond.play("rest", "rest", "rest")
        assert "Gallop" in pond.hand(0)

    @pytest.mark.parametrize(
        ("start", "direction", "end", "regains"),
        [
            ("A1", "east", "C1", True),
            ("B1", "east", "C1", True),
            ("C1", "east", "C1", False),
            ("B2", "west", "C2", True),
        ],
    )
    def test_ruling_gallop_is_two_single_steps_and_blocked_only_by_the_first(self, start, direction, end, regains):
        pond = Pond(start, "A3", "A3")
        pond.give(0, "Gallop")
        pond.play(f"leap {direction} + gallop", "rest", "rest")
        assert (pond.pawn(0), "Catch" in pond.hand(0)) == (end, regains)

    def test_ruling_two_copies_of_a_bonus_do_not_add_up(self, pond):
        pond.give(0, "Gallop", "Gallop")
        assert max(move.count("gallop") for move in pond.legal(0)) == 1

    def test_ruling_a_bonus_may_join_a_purple_action(self, pond):
        pond.give(1, "Somersault", "Gallop")
        pond.play("rest", "somersault east + gallop", "rest")
        assert pond.pawn(1) == "B3"

    def test_a_purple_catch_and_its_bonus_both_pay_when_it_lands(self, pond):
        pond.give(0, "Gulp", "Sticky Tongue")
        pond.put("B2", gnats=2)
        pond.play("gulp + sticky tongue", "rest", "rest")
        assert pond.purses()[0] == 3
