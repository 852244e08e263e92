"""The master: its names, its weights, its features and its search. Its strength is the ladder's to measure."""

import pickle
from collections import Counter
from random import Random

import pytest

import pondside
from pondside.bots import master
from pondside.bots.coach import hint, review
from pondside.bots.search import appraise
from pondside.cli.arguments import bot_names
from pondside.core.bot import SearchProblem, Strategy
from pondside.core.dice import Dice
from pondside.core.tensors import Tensor, packed, unpacked
from pondside.games import GAMES
from pondside.games.top_frog.cards.invented import invented
from pondside.lab.simulate import Simulation
from pondside.lab.watch import is_own
from tests.support.decisions import decisions
from tests.support.inventor import Inventor
from tests.support.pond import Pond
from tests.support.probes import PROBES


def direct(game):
    return master.direct_player("master:0", game)


def a_choice(name):
    return next(state.perspective(seat) for state, seat in decisions(name, 2) if len(state.legal_actions(seat)) > 3)


def played(game, steps):
    """The positions of a game of `master:0` with some wild moves, each with a seat that is due."""
    state, player, dice = game.new_state(), direct(game), Dice(0)
    while (due := state.to_act()) and steps:
        actor = due[dice.below(len(due))]
        if actor == pondside.CHANCE:
            state.apply(actor, state.random_outcome(dice))
            continue
        yield state, actor, player
        steps -= 1
        state.apply(actor, player.choose(state, actor, dice) if dice.below(6) else state.random_action(actor, dice))


class TestNames:
    @pytest.mark.parametrize(
        ("name", "said"),
        [
            ("master:", "whole number from 0"),
            ("master:-1", "whole number from 0"),
            ("master:1000001", "whole number from 0"),
            ("master@", "goes after the @"),
            ("master:0@nowhere.safetensors", "can't use the weights in nowhere.safetensors: No such file"),
            (f"master@{__file__}", "isn't a file of weights"),
            ("mastr", "did you mean 'master'"),
        ],
    )
    def test_a_bad_one_is_explained(self, name, said):
        with pytest.raises(ValueError, match=said):
            pondside.make_bot(name, pondside.load("toad"))

    def test_a_files_name_keeps_its_case_and_is_no_bot_of_the_users(self):
        names = bot_names("Master:0@C:/My@Set.safetensors, MASTER@A, Mine:Bot")
        assert names == ["master:0@C:/My@Set.safetensors", "master@A", "Mine:Bot"]
        assert list(map(is_own, names)) == [False, False, True]

    def test_only_the_policy_alone_plays_straight_on_states(self):
        game = pondside.load("toad")
        assert [master.direct_player(name, game) for name in ("master", "master:1", "normal")] == [None] * 3


class TestWeights:
    def written(self, tmp_path, change):
        tensors, notes = unpacked(pondside.load("king_toad").strategy().learning_problem().shipped())
        change(tensors, notes)
        (tmp_path / "mine").write_bytes(packed(tensors, notes))
        return f"master:0@{tmp_path / 'mine'}"

    def test_a_file_decides_the_moves(self, tmp_path):
        def contrary(tensors, notes):
            for name in ("score.weight", "liking.weight"):
                tensors[name] = Tensor(tensors[name].shape, [-value for value in tensors[name].values])

        seen = a_choice("king_toad")
        scores = direct(seen.game).scores(seen.sample(Random(0)), seen.seat, seen.legal_actions)
        moves = [
            pondside.make_bot(name, seen.game).choose(seen) for name in ("master:0", self.written(tmp_path, contrary))
        ]
        assert moves == [seen.legal_actions[scores.index(extreme(scores))] for extreme in (max, min)]

    @pytest.mark.parametrize(
        ("change", "said"),
        [
            (lambda tensors, notes: notes.update(game="toad"), "trained for toad, not king_toad"),
            (lambda tensors, notes: notes.update(features="0"), "another version"),
            (lambda tensors, notes: tensors.pop("mix.weight"), "no mix.weight"),
            (lambda tensors, notes: tensors.update({"win.bias": Tensor((2,), [0, 0])}), "no win.bias"),
            (lambda tensors, notes: notes.update(padding=" " * 2_000_000), "larger than 2,000,000 bytes"),
        ],
    )
    def test_one_that_doesnt_fit_is_refused(self, tmp_path, change, said):
        with pytest.raises(ValueError, match=said):
            pondside.make_bot(self.written(tmp_path, change), pondside.load("king_toad"))


TABLES = {
    "king_toad": lambda: pondside.load("king_toad", 2),
    "king_toad for six": lambda: pondside.load("king_toad", 6),
    "toad": lambda: pondside.load("toad", 2),
    "totton for six": lambda: pondside.load("toad", 6, preset="totton"),
    "top_frog": lambda: pondside.load("top_frog", 2),
    "masquerade for five": lambda: pondside.load("top_frog", 5, cards="masquerade"),
    "invented": lambda: pondside.load("top_frog", 3, cards=invented(Random(0), 3)),
    **{f"wild set {n}": lambda n=n: pondside.load("top_frog", 2, cards=Inventor(n).rows()) for n in (0, 2, 3)},
}


@pytest.mark.parametrize("table", TABLES)
def test_features_depend_on_no_secret_and_on_nothing_remembered(table):
    game, rng = TABLES[table](), Random(0)
    for step, (state, seat, player) in enumerate(played(game, 150)):
        if step % 3 == 0:
            twin = state.clone()
            PROBES[game.name].change_secrets(twin, seat, rng)
            moves = player.problem.moves(state, seat)
            assert set(moves) <= set(state.legal_actions(seat))
            for other in (twin, state.perspective(seat).sample(rng)):
                fresh = direct(game)
                assert fresh.problem.moves(other, seat) == moves
                assert fresh.features(other, seat, moves) == player.features(state, seat, moves)


def test_top_frogs_lead_is_read_from_its_features():
    pond, leads = Pond("A1", "B2", "C3"), []
    for gnats in ((0, 0, 0), (8, 0, 0), (0, 8, 0)):
        for player, count in zip(pond.players, gnats, strict=True):
            player.gnats = count
        player = direct(pond.state.game)
        leads.append(player.problem.lead(player.features(pond.state, 0, [])[0]))
    assert [lead - leads[0] for lead in leads] == pytest.approx([0, 1, -0.75], abs=0.04)


def test_top_frogs_features_know_no_card_by_name():
    rows = invented(Random(3), 2)
    renamed = [
        {key: text.replace("Frog ", "Toad ").replace("Purple ", "Lilac ") for key, text in row.items()} for row in rows
    ]
    games = [played(pondside.load("top_frog", cards=cards), 60) for cards in (rows, renamed)]
    for both in zip(*games, strict=True):
        first, second = (player.features(state, seat, state.legal_actions(seat)) for state, seat, player in both)
        assert first == second


@pytest.mark.parametrize("seed", range(10))
def test_an_invented_set_can_be_played_to_its_end(seed):
    players = 2 + seed % 5
    game = pondside.load("top_frog", players, cards=invented(Random(seed), players))
    state, policy, dice = game.new_state(), game.strategy().player(), Dice(seed)
    while (actor := state.first_due()) >= pondside.CHANCE:
        state.apply(actor, state.random_outcome(dice) if actor < 0 else policy.choose(state, actor, dice))
    assert state.ending != "round_limit"


def test_the_policy_alone_beats_normal_at_top_frog_for_four():
    game = pondside.load("top_frog", 4)
    assert sum(shares[0] for shares in Simulation(game, ["master:0", *["normal"] * 3]).shares(60)) > 19


class TestSearch:
    def decide(self, chances, worlds, hurry=None):
        """Between the policy's two best moves, when a search finds these chances for them."""
        seen = a_choice("king_toad")
        learned, tries = direct(seen.game), []
        scores = learned.scores(seen.sample(Random(0)), seen.seat, seen.legal_actions)
        ranked = [action for _, action in sorted(zip(scores, seen.legal_actions, strict=True), reverse=True)]

        class Told(SearchProblem):
            def playout(self, world, action, luck):
                tries.append(action)
                return dict(zip(ranked, chances, strict=False)).get(action, 0.0)

        class Telling(Strategy):
            def choose(self, seen, rng):
                return ranked[0]

            def search_problem(self, seen, rng):
                return Told(seen, ranked[0])

        return ranked.index(master.decide(seen, Telling(), learned, Random(0), worlds, hurry)), tries.count(ranked[0])

    def test_it_overrules_the_policy_only_for_a_real_gain(self):
        assert self.decide([0.1, 0.9], 0) == (0, 0)
        assert self.decide([0.5, 0.5], 200)[0] == 0
        assert self.decide([0.1, 0.9], 200)[0] == 1

    def test_it_stops_once_no_move_can_catch_up_or_time_is_up(self):
        assert self.decide([0.9, 0.1], 5000) == (0, master.FIRST_CULL)
        assert self.decide([0.5, 0.5], 5000, lambda: True) == (0, 1)

    def test_it_takes_a_sure_win_in_the_last_round(self):
        pond = Pond("B1", "A3", "C3", round_limit=1)
        pond.put("B1", "Glutton", gnats=3)
        pond.give(0, "Catch")
        pond.players[1].gnats = 2
        game, seen = pond.state.game, pond.state.perspective(0)
        assert {game.action_name(0, pondside.make_bot("master", game, seed).choose(seen)) for seed in range(3)} == {
            "catch"
        }

    @pytest.mark.parametrize(("level", "positions"), [("master:0", 200), ("master:1", 24)])
    def test_it_mixes_sealed_choices_and_no_others(self, level, positions):
        mixed = Counter()
        for state, seat in decisions("top_frog", 2)[:positions]:
            seen = state.perspective(seat)
            mixed[state.phase.value] += len({pondside.make_bot(level, seen.game, n).choose(seen) for n in range(4)}) > 1
        assert mixed["select"] > 0
        assert level != "master:0" or mixed.total() == mixed["select"]

    @pytest.mark.parametrize("name", GAMES)
    def test_a_copy_plays_on_alike(self, name):
        game = pondside.load(name)
        bots = [bot := pondside.make_bot("master:2", game, 1), pickle.loads(pickle.dumps(bot))]
        first, second = (pondside.play(game, [each, each], max_steps=50).actions for each in bots)
        assert first == second


class TestCoach:
    @pytest.mark.parametrize("name", GAMES)
    def test_hints_and_reviews_take_the_level(self, name):
        seen = a_choice(name)
        advice = hint(seen, 0, 4, level="master")
        assert {seen.game.parse_action(seen.seat, each["action"]) for each in advice} <= set(seen.legal_actions)
        match = pondside.play(seen.game, [pondside.make_bot("random", seen.game, 0)] * 2, max_steps=45)
        points = review(match, 0, iterations=2, level="master")["points"]
        assert points
        assert all(0 <= point["chance"] <= 1 for point in points)

    def test_top_frogs_chances_follow_the_lead(self):
        pond, chances = Pond("A1", "B2", "C3"), []
        for gnats in (0, 6, 30):
            pond.players[0].gnats = gnats
            chances.append(appraise(pond.state.perspective(0), Random(0), 6, level="master")[0].chance)
            assert sum(direct(pond.state.game).chances(pond.state)) == pytest.approx(1)
        assert 0.1 < chances[0] < chances[1] < 0.9 < chances[2]

    def test_a_level_that_doesnt_search_is_refused(self):
        with pytest.raises(ValueError, match="expert, master"):
            hint(a_choice("toad"), level="normal")
