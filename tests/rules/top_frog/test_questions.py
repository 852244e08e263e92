"""Effects that pause and ask, and the order in which effects act."""

import pickle

import pytest

import pondside
from pondside import CHANCE
from pondside.core.words import Voice
from pondside.games.top_frog.cards.parse.rows import BadCardSet, from_rows
from tests.support.dictation import chance
from tests.support.pond import CARDS, Pond


def frog(effect, power="placed", when="", name="New", weight=5):
    cells = {"colour": "red", "weight": str(weight), "points": "1", "power": power, "when": when}
    return {"type": "frog", "name": name, "effect": effect, **cells}


def purple(kind, when, effect, name="Trick"):
    return {"type": kind, "name": name, "when": when, "effect": effect}


def pond_with(*rows, pawns="A1 B2 C3"):
    return Pond(*pawns.split(), cards=[*CARDS, *rows])


def trick(effect, pawns="A1 B2 C3"):
    """Seat 0 holds a purple action that does this."""
    pond = pond_with(purple("action", "other", effect), pawns=pawns)
    pond.give(0, "Trick")
    return pond


def stacks(pond, seat):
    return [pond.labels(stack) for stack in pond.players[seat].stacks]


def told(pond, seat=None):
    seen = [event.seen_by(seat) for event in pond.log]
    return [pond.state.game.tell(facts, Voice(["Ann", "Ben", "Cal"])) for facts in seen if facts]


class TestRivals:
    def test_a_push_asks_whom_and_then_where_and_the_pushed_catch_lands_there(self):
        pond = trick("push a rival")
        pond.put("B1", "Groom")
        pond.play("trick", "catch", "rest")
        assert pond.legal(0) == ["seat 1", "seat 2"]
        pond.do(0, "seat 1")
        assert pond.legal(0) == ["space b1", "space a2", "space c2", "space b3"]
        assert pond.state.view(2)["question"] == {
            "seat": 0,
            "source": "Trick",
            "effect": "push a rival one space",
            "asks": "Push them where?",
            "kind": "space",
            "rival": 1,
            "frog": None,
        }
        pond.do(0, "space b1")
        assert (pond.pawn(1), pond.labels([pond.players[1].deciding])) == ("B1", ["Groom"])
        assert "Trick: Ann pushes Ben to B1." in told(pond)

    def test_a_question_with_one_answer_is_not_asked_and_one_with_none_does_nothing(self):
        pond = trick("steal 2 gnats from a rival; take a frog from a rival")
        pond.players[2].gnats = 3
        pond.play("trick", "rest", "rest")
        assert (pond.purses(), pond.state.view(None)["round"]) == ([2, 0, 1], 2)

    def test_a_frog_is_taken_only_from_the_top_of_a_stack_with_no_hat_and_is_settled_like_a_catch(self):
        pond = trick("take a frog of weight 5 or more from a rival")
        pond.stack(1, 1, "Cushion (pink", "Groom")
        pond.stack(1, 2, "Cushion (blue", hat="Party")
        pond.stack(1, 3, "Glutton", "Jockey (purple")
        pond.play("trick", "rest", "rest")
        assert pond.legal(0) == ["place 1", "place 2", "place 3", "hold", "release"]
        pond.do(0, "place 2")
        assert (stacks(pond, 0)[1], stacks(pond, 1)[0]) == (["Groom"], ["Cushion"])

    def test_a_swap_leaves_both_stacks_lawful_and_sets_off_no_power(self):
        pond = trick("swap a frog with a rival")
        pond.stack(0, 1, "Groom", "Banker")
        pond.stack(0, 2, "Groom", "Jockey (purple")
        pond.stack(1, 1, "Glutton")
        pond.stack(1, 3, "Groom (pink")
        pond.play("trick", "rest", "rest")
        assert pond.legal(0) == ["stack 1", "stack 2"]
        pond.do(0, "stack 1")
        assert (stacks(pond, 0)[0], stacks(pond, 1)[2], pond.purses()) == (["Groom"] * 2, ["Banker"], [0, 0, 0])

    @pytest.mark.parametrize(("winners", "deciders"), [([1], [1]), ([0, 1], [])])
    def test_a_squander_is_won_only_by_a_lone_winner(self, winners, deciders):
        pond = pond_with(frog("win squanders", "visible"), pawns="B2 B2 C3")
        for seat in winners:
            pond.stack(seat, 1, "New")
        pond.stack(0, 2, "Grumbler")
        pond.play("catch", "catch", "rest")
        assert (pond.state.view(None)["deciders"], bool(pond.gnats())) == (deciders, not deciders)
        assert "Grumbler: Ann keeps the cards played." in told(pond)

    @pytest.mark.parametrize(("caught", "purses"), [("Groom (pink", [1, 2, 5]), ("Groom (blue", [3, 0, 5])])
    def test_a_power_reacts_to_a_rivals_catch(self, caught, purses):
        pond = pond_with(frog("steal 2 gnats from that rival", "visible", "rival catch pink"))
        pond.stack(1, 1, "New")
        pond.players[0].gnats, pond.players[2].gnats = 3, 5
        pond.catch(caught)
        assert pond.purses() == purses


class TestCards:
    def test_a_frog_moves_only_to_where_it_fits(self):
        pond = trick("move a frog between stacks")
        pond.stack(0, 1, "Glutton")
        pond.stack(0, 2, "Groom")
        pond.stack(0, 3, "Banker", hat="Party")
        pond.play("trick", "rest", "rest")
        assert stacks(pond, 0) == [["Glutton", "Groom"], [], ["Banker"]]

    def test_a_frog_from_the_river_is_settled_before_the_catch_that_brought_it(self):
        pond = pond_with(frog("take a frog from the river", "visible", "catch"))
        pond.stack(0, 3, "New")
        pond.river("Groom", "coupon", "Glutton")
        pond.catch("Banker")
        assert pond.legal(0) == ["river 1", "river 3"]
        pond.do(0, "river 3", "place 1", "place 1")
        assert (stacks(pond, 0)[0], pond.purses()[0]) == (["Glutton", "Banker"], 2)

    def looking(self, effect, top=("groom (pink 5)", "coupon")):
        pond = trick(effect)
        pond.deck("Groom (pink", "Banker", "coupon", "coupon")
        pond.play("trick", "rest", "rest")
        for card in top:
            chance(pond.state, f"card {card}", log=pond.log)
        return pond

    def test_a_look_is_secret_and_the_cards_come_up_in_that_order(self):
        pond, twin = self.looking("look at the top 2 cards"), self.looking("look at the top 2 cards", ["coupon"] * 2)
        assert "Trick: Ann looks at the deck's top 2 cards: Groom (pink 5) and a coupon." in told(pond, 0)
        for seat in (1, None):
            assert (pond.state.view(seat), told(pond, seat)) == (twin.state.view(seat), told(twin, seat))
        pond.give(1, "Rest")
        pond.give(2, "Rest")
        pond.catch("Banker", "release")
        assert (pond.labels(pond.board.river)[-1], pond.labels(pond.board.top)) == ("Groom", ["coupon"])

    def test_one_of_the_top_cards_is_taken_and_the_rest_stay(self):
        pond = self.looking("take one of the top 2 cards")
        assert [move["note"] for move in pond.state.game.moves(pond.state, 0)] == [
            "take Groom (pink 5)",
            "take a coupon",
        ]
        pond.do(0, "top 1", "place 1")
        assert (stacks(pond, 0)[0], pond.labels(pond.board.top)) == (["Groom"], ["coupon"])

    def test_two_frogs_can_be_held_and_either_played_and_a_third_replaces_the_older(self):
        pond = pond_with(frog("hold two frogs", "visible"))
        pond.stack(0, 3, "New")
        for card in ("Banker", "Groom", "Glutton"):
            pond.catch(card, "hold")
            pond.refill()
            pond.give(1, "Rest")
            pond.give(2, "Rest")
        assert (pond.under(), {"frog", "second frog"} <= set(pond.legal(0))) == (["Banker"], True)
        pond.play("second frog", "rest", "rest")
        pond.do(0, "place 1")
        assert (stacks(pond, 0)[0], pond.labels([pond.players[0].held])) == (["Glutton"], ["Groom"])

    def test_any_one_discard_can_be_taken_back(self):
        pond = trick("take back a card")
        pond.give(0, "Leap north", discarded=True)
        pond.play("trick", "rest", "rest")
        pond.do(0, "regain leap north")
        assert pond.discards(0) == ["Catch", "Trick"]

    @pytest.mark.parametrize(("answer", "purses"), [("yes", [0, 0, 0]), ("no", [2, 0, 0])])
    def test_you_may_can_be_declined(self, answer, purses):
        pond = trick("you may lose 2 gnats")
        pond.players[0].gnats = 2
        pond.play("trick", "rest", "rest")
        pond.do(0, answer)
        assert pond.purses() == purses

    @pytest.mark.parametrize(("gnats", "asked"), [(1, False), (2, True)])
    def test_a_price_is_offered_only_to_a_player_who_can_pay_it(self, gnats, asked):
        pond = trick("you may pay 2 gnats to take back catches")
        pond.players[0].gnats = gnats
        pond.play("trick", "rest", "rest")
        assert (pond.legal(0) == ["yes", "no"]) == asked
        if asked:
            pond.do(0, "yes")
            assert (pond.purses()[0], "Catch" in pond.hand(0)) == (0, True)

    def test_choose_one_offers_the_options_that_can_be_done(self):
        pond = trick("choose one: gain 2 gnats, take a pink or blue frog from a rival or hop beside")
        pond.play("trick", "rest", "rest")
        assert pond.legal(0) == ["option 1", "option 3"]
        pond.do(0, "option 3", "space a2")
        assert pond.pawn(0) == "A2"


class TestReach:
    def test_a_catch_beside_is_aimed_after_the_leaps_and_can_be_squandered(self):
        pond = pond_with(purple("bonus", "catch", "catch beside"), pawns="A1 B1 C3")
        pond.give(0, "Trick")
        pond.play("catch + trick", "catch", "rest")
        assert pond.legal(0) == ["space b1", "space a2"]
        pond.do(0, "space b1")
        assert any(line.startswith("Ann and Ben squander") for line in told(pond))

    def test_a_leap_can_end_in_a_catch(self):
        pond = pond_with(purple("action", "leap", "catch here"))
        pond.give(0, "Trick")
        pond.put("B1", "Groom", gnats=2)
        pond.play("trick east", "rest", "rest")
        pond.do(0, "place 1")
        assert (stacks(pond, 0)[0], pond.purses()[0], "Catch" in pond.hand(0)) == (["Groom"], 2, True)

    def test_once_the_catches_have_met_a_further_catch_takes_its_card_at_once(self):
        pond = pond_with(frog("catch diagonally"))
        pond.put("B2", "Banker")
        pond.catch("New", "place 1", "place 1")
        assert stacks(pond, 0)[0] == ["New", "Banker"]

    @pytest.mark.parametrize(("start", "way", "end"), [("A1", "southeast", "B2"), ("A2", "northwest", "A2")])
    def test_a_diagonal_leap_uses_no_whirlpool(self, start, way, end):
        pond = pond_with(purple("action", "leap", "leap diagonally"), pawns=f"{start} B2 C3")
        pond.give(0, "Trick")
        pond.play(f"trick {way}", "rest", "rest")
        assert pond.pawn(0) == end

    def test_a_bonus_for_any_action_joins_each_kind(self):
        pond = pond_with(purple("bonus", "any", "gain 1 gnat", "Luck"), purple("action", "other", "gain 2 gnats"))
        pond.give(0, "Luck", "Trick", "Catch")
        assert {"rest + luck", "catch + luck", "leap east + luck", "trick + luck"} <= set(pond.legal(0))
        pond.play("trick + luck", "rest", "rest")
        assert (pond.purses()[0], pond.discards(0)) == (3, ["Luck", "Trick"])


class TestOrder:
    def test_a_hat_sets_off_the_covered_power_below_it_and_the_visible_ones(self):
        pond = pond_with(frog("gain 2 gnats", "covered", "hat"), frog("gain 1 gnat", "visible", "hat", "Fan"))
        pond.stack(0, 1, "New")
        pond.stack(0, 2, "Fan")
        pond.stack(0, 3, "New")
        pond.hats("Party", "Fairy")
        pond.catch("coupon", "hat party on 1")
        assert [line for line in told(pond) if "gain" in line] == ["New: Ann gains 2 gnats.", "Fan: Ann gains 1 gnat."]

    def test_a_frog_that_waits_for_a_hat_is_not_set_off_by_a_frog(self):
        pond = pond_with(frog("gain 2 gnats", "covered", "hat"))
        pond.stack(0, 1, "New")
        pond.catch("Atlas", "place 1")
        assert pond.purses()[0] == 0

    def test_one_seats_effects_are_finished_before_the_next_seats_begin(self):
        pond = trick("you may gain 3 gnats; steal 9 gnats from everyone")
        pond.give(1, "Trick")
        pond.play("trick", "trick", "rest")
        pond.do(0, "yes")
        assert (pond.state.to_act(), pond.purses()) == ((1,), [3, 0, 0])

    def test_a_question_after_a_spend_is_answered_before_anyone_chooses_again(self):
        pond = pond_with(frog("hop beside", "visible", "spend"))
        pond.stack(1, 1, "New")
        pond.players[1].gnats = 1
        pond.do(0, "rest")
        pond.do(1, "spend catch")
        assert pond.state.to_act() == (1,)
        pond.do(1, "space b1")
        assert (pond.state.to_act(), pond.pawn(1)) == ((0, 1, 2), "B1")

    def test_a_played_frog_whose_place_has_gone_can_be_held_again(self):
        pond = trick("swap a frog with a rival")
        pond.stack(0, 1, "Banker")
        pond.stack(1, 1, "Glutton")
        pond.stack(1, 2, "Banker (green", hat="Party")
        pond.stack(1, 3, "Acrobat", hat="Fairy")
        pond.players[1].held = pond.card("Groom")
        pond.play("trick", "frog", "rest")
        assert pond.legal(1) == ["hold", "release"]

    def test_a_question_half_answered_survives_a_clone_and_a_pickle(self):
        pond = trick("push a rival")
        pond.play("trick", "rest", "rest")
        pond.do(0, "seat 2")
        copies = [pond.state.clone(), pickle.loads(pickle.dumps(pond.state))]
        before = pond.state.view(0)
        pond.do(0, "space c2")
        for copy in copies:
            assert copy.view(0) == before
            copy.apply(0, copy.game.parse_action(0, "space c2"))
            assert copy.view(0) == pond.state.view(0)


@pytest.mark.parametrize("level", ["easy", "normal", "expert:4", "master:4"])
def test_bots_take_the_better_answer(level):
    pond = trick("you may lose 9 gnats; choose one: gain 1 gnat or gain 9 gnats")
    pond.players[0].gnats = 9
    pond.play("trick", "rest", "rest")
    bot = pondside.make_bot(level, pond.state.game, 0)
    for _ in range(2):
        pond.state.apply(0, bot.choose(pond.state.perspective(0)))
    assert (pond.purses()[0], CHANCE in pond.state.to_act()) == (18, False)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (frog("push that rival"), "needs the moment 'rival catch'"),
        (frog("choose one: gain 1 gnat"), "among 2 to 4 effects"),
        (frog("look at the top 5 cards"), "from 1 to 4"),
        (frog("push a rival", "arrival"), "doesn't work in an arrival power"),
        (frog("you may drop 1 gnat here", "arrival"), "you may"),
        (frog("you may hold two frogs", "visible"), "you may"),
        (purple("bonus", "leap", "leap diagonally"), "doesn't work in a bonus for a leap"),
        (purple("bonus", "other", "gain 1 gnat"), "unknown action"),
    ],
)
def test_an_effect_that_makes_no_sense_there_is_refused(row, said):
    with pytest.raises(BadCardSet, match=said):
        from_rows([row])
