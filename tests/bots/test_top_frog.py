"""How Top Frog's bots judge positions. Their strength is the ladder's to measure."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

import pondside
from pondside import CHANCE, cardsets
from pondside.bots import mixing
from pondside.core.chance import pick
from pondside.core.dice import Dice
from tests.support.pond import CARDS, Pond, set_up
from tests.support.probes import PROBES, insides

LEVELS = ("easy", "normal", "expert:1", "master:1")
MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"


def choices(pond, level="normal", tries=12):
    """What seat 0 chooses, over several seeds."""
    game, seen = pond.state.game, pond.state.perspective(0)
    return Counter(game.action_name(0, pondside.make_bot(level, game, seed).choose(seen)) for seed in range(tries))


def positions(game, seed):
    """Every position of a game of `normal` played straight on the state, with who is due."""
    state, policy, dice = game.new_state(), game.strategy().player(), Dice(seed)
    while due := state.to_act():
        actor = due[dice.below(len(due))]
        if actor != CHANCE:
            yield state, actor
        state.apply(actor, state.random_outcome(dice) if actor == CHANCE else policy.choose(state, actor, dice))


def caught(card, *stacks, pad="Mirror Pool"):
    pond = Pond("A1", "C2")
    pond.pad(0, pad)
    for number, frogs in enumerate(stacks, 1):
        pond.stack(0, number, *frogs)
    pond.catch(card)
    return pond


class TestNormal:
    def test_it_puts_a_frog_where_it_wastes_least_room(self):
        assert set(choices(caught("Acrobat (pink", ["Glutton"], ["Snapper (blue"], ["Cushion"]))) == {"place 2"}

    def test_it_finishes_its_lily_pad(self):
        pond = caught("Piper (blue", ["Glutton (blue", "Duchess (green"], ["Honeypot (pink"], pad="Deep End")
        assert set(choices(pond)) == {"place 1"}

    def test_it_takes_the_hat_that_scores_most(self):
        pond = Pond("A1", "C2")
        pond.stack(0, 2, "Glutton (blue", "Cushion (blue", "Snapper (blue")
        pond.hats("Fairy", "Sailor", "Party")
        pond.catch("coupon")
        assert set(choices(pond)) == {"hat sailor on 2"}

    @pytest.mark.parametrize(
        ("points", "goal"),
        [("9", "at least 5 named Groom"), ("9", "a bottom red frog"), ("1", "at least 2 frogs")],
    )
    def test_it_keeps_the_lily_pad_that_it_can_expect_most_from(self, points, goal):
        poor = {"type": "lily pad", "name": "Poor", "points": points, "effect": goal}
        fair = {"type": "lily pad", "name": "Fair", "points": "4", "effect": "at least 3 frogs"}
        for pads in ([poor, fair], [fair, poor]):
            state = set_up(2, cards=[*pads, *CARDS])
            action = pondside.make_bot("normal", state.game, 0).choose(state.perspective(0))
            assert state.game.action_name(0, action) == "pad fair"

    def test_it_buys_back_its_catch_for_a_rich_card_but_not_for_a_useless_one(self):
        pond = Pond("A1", "C2")
        pond.players[0].gnats = 1
        pond.put("A1", "Glutton", gnats=8)
        assert set(choices(pond)) == {"spend catch"}
        for number in (1, 2, 3):
            pond.stack(0, number, "Banker")
        pond.put("A1", "Glutton")
        assert "spend catch" not in choices(pond)

    @pytest.mark.parametrize(("own", "rival", "ends"), [(20, 0, True), (0, 20, False)])
    def test_it_takes_the_last_hat_only_when_ahead(self, own, rival, ends):
        pond = Pond("A1", "C2")
        pond.stack(0, 2, "Glutton")
        pond.hats("Party")
        pond.deck("Groom")
        pond.put("A1", "coupon")
        pond.give(0, "Catch")
        pond.players[0].gnats, pond.players[1].gnats = own, rival
        assert choices(pond)["catch"] == 12 * ends


@pytest.mark.parametrize("players", [2, 4, 6])
def test_on_a_true_state_normal_reads_no_secret_and_moves_as_the_bot_does(players):
    game, rng, changed = pondside.load("top_frog", players), Random(0), 0
    policy = game.strategy().player()
    for step, (state, seat) in enumerate(positions(game, players)):
        twin = state.clone()
        PROBES["top_frog"].change_secrets(twin, seat, rng)
        changed += insides(twin.players) != insides(state.players)
        moves = [policy.choose(each, seat, Dice(Random(step).getrandbits(32))) for each in (state, twin)]
        assert moves == [game.strategy().choose(state.perspective(seat), Random(step))] * 2
    assert changed > 50


def test_easy_buries_a_stack_and_hoards_its_gnats():
    assert "place 2" not in choices(caught("Acrobat (pink", ["Glutton"], ["Snapper (blue"], ["Cushion"]), "easy")
    pond = Pond("A1", "C2")
    pond.players[0].gnats = 1
    pond.put("A1", "Glutton", gnats=8)
    assert "spend catch" not in choices(pond, "easy")


class TestExpert:
    def stand_off(self):
        """The last round, a point behind, on a frog that only seat 0 can use. It wins if the two choose unalike."""
        pond = Pond("B1", "B1", round_limit=1)
        pond.put("B1", "Sneezy (purple")
        for number in (1, 2, 3):
            pond.stack(1, number, "Banker")
        pond.players[0].gnats, pond.players[0].spent = 2, True
        pond.give(0, "Catch")
        pond.give(1, "Catch")
        return pond

    def test_it_reads_a_rivals_hand_from_the_open_discards(self):
        pond = Pond("B1", "B1")
        pond.give(0, "Catch")
        pond.put("B1", "Glutton", gnats=6)

        def options():
            problem = pond.state.game.strategy().search_problem(pond.state.perspective(0), Random(0))
            return [pond.state.game.action_name(1, action) for action in problem.options(1)]

        assert "catch" not in options()
        assert set(choices(pond, "expert:8", tries=4)) == {"catch"}
        pond.give(1, "Catch")
        assert "catch" in options()

    def test_it_guesses_a_lily_pad_from_the_stack_on_it(self):
        pond = Pond("B1", "B2", round_limit=10)
        pond.stack(1, 1, "Glutton (blue", "Jockey (green", "Baker (blue")
        problem, rng = pond.state.game.strategy().search_problem(pond.state.perspective(0), Random(0)), Random(0)
        worlds = [problem.world(rng) for _ in range(400)]
        guesses = Counter(pond.cards.pads[world.players[1].pad].name for world in worlds)
        assert guesses["Deep End"] > 2 * guesses["Sunset"] > 0
        assert not {pond.cards.pads[pad].name for pad in pond.players[0].offered} & set(guesses)
        assert all(world.view(0) == pond.state.view(0) for world in worlds[:20])

    def test_it_mixes_where_any_one_choice_could_be_punished(self):
        pond = self.stand_off()
        problem = pond.state.game.strategy().search_problem(pond.state.perspective(0), Random(0))
        mix = {pond.state.game.action_name(0, move): share for move, share in mixing.mix(problem, Random(0)).items()}
        assert mix == pytest.approx({"catch": 0.5, "rest": 0.5}, abs=0.25)

    def test_its_chances_add_up_and_follow_the_lead(self):
        pond, chances = Pond("A1", "B2", "C3"), []
        for gnats in (0, 6, 40):
            pond.players[0].gnats = gnats
            problem, rng = pond.state.game.strategy().search_problem(pond.state.perspective(0), Random(0)), Random(0)
            tries = [problem.outcome(problem.world(rng), {}, luck) for luck in range(10)]
            assert [sum(each) for each in tries] == pytest.approx([1] * 10)
            chances.append(sum(each[0] for each in tries) / 10)
        assert 0.15 < chances[0] < chances[1] < 0.95 < chances[2]

    def test_equal_experts_on_one_card_dont_squander_it_for_ever(self):
        pond = Pond("B2", "B2", "A1")
        pond.put("B2", "Glutton", gnats=6)
        for seat in (0, 1):
            pond.give(seat, "Catch")
            pond.players[seat].gnats = 20
        state, rng = pond.state, Random(0)
        bots = [pondside.make_bot(level, state.game, 0) for level in ("expert:4", "expert:4", "normal")]
        while pond.gnats().get("B2", 0) >= 6:
            assert state.round < 12
            actor = state.to_act()[0]
            state.apply(actor, pick(state, rng) if actor == CHANCE else bots[actor].choose(state.perspective(actor)))


@pytest.mark.parametrize("players", [2, 4])
def test_every_level_and_the_coach_play_a_users_set(players):
    game = pondside.load("top_frog", players, cards=cardsets.read(MARSH))
    strategy = game.strategy()
    for step, (state, seat) in enumerate(positions(game, 0)):
        if step % 8 == 0:
            seen = state.perspective(seat)
            assert all(pondside.make_bot(level, game, 0).choose(seen) in seen.legal_actions for level in LEVELS)
            assert all(strategy.reason(seen, action) for action in seen.legal_actions)
    assert state.is_over()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_was_made_for_another_table_plays_as_if_made_for_this_one(level):
    seen, other = Pond("A1", "B2", "C3").state.perspective(2), pondside.load("top_frog", cards=cardsets.read(MARSH))
    assert pondside.make_bot(level, other, 0).choose(seen) == pondside.make_bot(level, seen.game, 0).choose(seen)
