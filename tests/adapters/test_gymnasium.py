import copy
import pickle
from collections import Counter
from functools import partial
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import pondside
from pondside.adapters.episode import observation
from pondside.adapters.gymnasium import make, make_vec
from tests.support.encodings import asking_set, questions_answered

COPIERS = [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))]


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def finish(table, rng):
    """Play to the end of the episode. Gives the rewards, and how it ended."""
    rewards = []
    while True:
        _, reward, terminated, truncated, info = table.step(any_legal(table.action_masks(), rng))
        rewards.append(reward)
        assert "illegal" not in info
        if terminated or truncated:
            return rewards, (terminated, truncated)


class Watcher:
    """Plays its first legal action, and notes what it was given."""

    def __init__(self):
        self.seen = []

    def choose(self, seen):
        self.seen.append(seen)
        return np.int64(seen.legal_actions[0])


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize(("count", "opponents"), [(2, "easy"), (6, "random")])
def test_gymnasiums_own_checker(name, count, opponents, encoding):
    check_env(make(name, count, opponents, encoding=encoding))


@pytest.mark.parametrize("encoding", [1, 2])
def test_the_learner_gets_what_its_view_gives_and_only_when_it_has_a_choice(name, players, short, encoding):
    table, rng, ended = make(name, players, "random", encoding=encoding, **short), Random(0), False
    given, info = table.reset(seed=players)
    while not ended:
        seen = table.match.state.perspective(table.seat)
        expected = observation(table.encoding, seen.view, seen.legal_actions, table.action_space.n)
        assert np.array_equal(given, expected["observation"])
        assert np.array_equal(info["action_mask"], expected["action_mask"])
        assert len(seen.legal_actions) > 1
        place, steps = rng.randrange(len(seen.legal_actions)), len(table.match.actions)
        given, reward, ended, truncated, info = table.step(table.encoding.numbers(seen.view, seen.legal_actions)[place])
        assert (table.match.actions[steps], truncated) == ((table.seat, seen.legal_actions[place]), False)
    assert reward == pondside.restore(table.match.record()).state.returns()[table.seat]


@pytest.mark.parametrize("encoding", [1, 2])
def test_a_set_whose_effects_ask_plays_to_the_end(encoding):
    table, asked = make("top_frog", 3, ["easy", "random"], cards=asking_set(), encoding=encoding, round_limit=40), 0
    for seed in range(4):
        table.reset(seed=seed)
        assert finish(table, Random(seed))[1] == (True, False)
        asked += questions_answered(table.match, table.seat)
    assert asked > 2


def test_the_seat_rotates_unless_it_is_fixed():
    def seats(table, seed):
        return [table.reset(seed=given)[1]["seat"] for given in (seed, None, None, None)]

    assert seats(make("toad", 3), 4) == [1, 2, 0, 1]
    assert seats(make("toad", 3, seat=2), 4) == [2] * 4
    assert make_vec("toad", 4, 3).reset(seed=0)[1]["seat"].tolist() == [0, 1, 2, 0]


def test_opponents_sit_from_the_learners_left_and_get_only_real_choices():
    left, right = Watcher(), Watcher()
    table = make("top_frog", 3, [left, right], round_limit=3)
    table.reset(seed=2)
    finish(table, Random(0))
    assert [{seen.seat for seen in bot.seen} for bot in (left, right)] == [{0}, {1}]
    assert min(len(seen.legal_actions) for seen in left.seen + right.seen) > 1


def test_a_named_opponent_plays_as_that_bot():
    def toads(opponents):
        table = make("toad", 2, opponents, lives=1, turn_limit=8, seat=0)
        return sum(table.reset(seed=n) and finish(table, Random(n)) and table.match.state.toads[1] for n in range(12))

    assert toads("normal") > 6 > 2 > toads("random")


def test_a_bots_illegal_move_is_named():
    cheat = Watcher()
    table = make("toad", 2, cheat)
    table.reset(seed=0)
    cheat.choose = lambda seen: 500
    with pytest.raises(ValueError, match="it chose 500"):
        finish(table, Random(0))
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        table.step(0)


def test_seats_that_are_due_together_are_asked_in_any_order():
    table, first = make("top_frog", 3, "random", round_limit=1), Counter()
    for seed in range(60):
        table.reset(seed=seed)
        finish(table, Random(0))
        first[next(seat for seat, _ in table.match.actions if seat != pondside.CHANCE)] += 1
    assert min(first[seat] for seat in range(3)) >= 10


def test_the_score_rewards_add_up_to_the_final_lead(name):
    options = {"toad": {"turn_limit": 2}, "top_frog": {"round_limit": 25}}.get(name, {})
    table = make(name, 3, "random", reward="score", **options)
    table.reset(seed=3)
    rewards, _ = finish(table, Random(0))
    view = table.match.state.view(table.seat)
    key = {"king_toad": "tokens", "toad": "lives"}.get(name)
    scores = [seat[key] if key else seat["score"]["total"] for seat in view["seats"]]
    assert sum(rewards) == pytest.approx(scores.pop(table.seat) - sum(scores) / 2)
    assert any(rewards[:-1])


def test_a_score_holds_no_rivals_lily_pad_until_the_end():
    rows = pondside.load("top_frog").card_rows()
    rows = [row | {"points": "", "effect": "5 points"} if row["type"] == "lily pad" else row for row in rows]
    game = pondside.load("top_frog", 3, cards=rows)
    match = pondside.play(game, [pondside.make_bot("random", game, 1)] * 3, 1, 300)
    known = [[seat["score"]["total"] for seat in match.state.view(own)["seats"]] for own in range(3)]
    assert [game.scores(match.state, own) for own in range(3)] == known != [known[0]] * 3


def test_an_eliminated_learner_is_done_at_once():
    table, unfinished = make("toad", 4, "random", lives=1, turn_limit=1), 0
    for seed in range(10):
        table.reset(seed=seed)
        rewards, end = finish(table, Random(0))
        assert end == (True, False)
        if not table.match.state.is_over():
            unfinished += 1
            assert (table.game.eliminated(table.match.state).count(table.seat), rewards[-1]) == (1, 0)
    assert unfinished


def test_the_step_cap_truncates(name):
    table = make(name, 3, "random", max_steps=15)
    with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
        table.step(0)
    table.reset(seed=0)
    assert finish(table, Random(0))[1] == (False, True)
    assert sum(seat != pondside.CHANCE for seat, _ in table.match.actions) == 15
    assert table.action_masks().all()
    with pytest.raises(RuntimeError, match="over"):
        table.step(0)


def test_a_cap_that_leaves_no_choice_is_refused():
    with pytest.raises(ValueError, match="max_steps"):
        make("king_toad", 3, "random", max_steps=1, seat=2, starter=0).reset(seed=0)


def test_an_illegal_action_is_replaced_or_refused():
    lenient, strict = make("toad"), make("toad", on_illegal="raise")
    wrong = lenient.reset(seed=0)[1]["action_mask"].argmin()
    mask, steps = lenient.action_masks(), len(lenient.match.actions)
    assert lenient.step(wrong)[4]["illegal"]
    assert mask[lenient.match.actions[steps][1]]
    strict.reset(seed=0)
    for table, action in [(strict, wrong), *[(lenient, action) for action in (-1, 110, 1.0, None, True)]]:
        steps = len(table.match.actions)
        with pytest.raises(pondside.IllegalAction):
            table.step(action)
        assert len(table.match.actions) == steps


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_the_game_in_progress_but_unseeded_copies_then_differ(copier, name, short):
    table = make(name, 3, ["easy", "random"], encoding=2, **short)
    table.reset()
    twin = copier(table)
    assert finish(twin, Random(1)) == finish(table, Random(1))
    assert twin.match.record() == table.match.record()
    assert (twin.reset() and twin.match.actions) != (table.reset() and table.match.actions)


def test_the_state_begins_with_the_observation(name):
    table, batch = make(name, 3, encoding=2), make_vec(name, 2, 3, encoding=2)
    given, _ = table.reset(seed=1)
    batch.reset(seed=0)
    assert table.state_space.contains(table.state())
    assert np.array_equal(table.state()[: len(given)], given)
    assert np.array_equal(batch.state()[1], table.state())
    assert batch.single_state_space == table.state_space


def test_gymnasium_makes_them_by_name():
    table = gymnasium.make("pondside/toad", players=3, encoding=2)
    batch = gymnasium.make_vec("pondside/toad", 2, players=3, encoding=2)
    assert np.array_equal(table.reset(seed=5)[0], batch.reset(seed=4)[0][1])
    assert np.array_equal(table.get_wrapper_attr("action_masks")(), batch.action_masks()[1])


@pytest.mark.parametrize(
    "given",
    [
        *({"opponents": bad} for bad in (["easy"] * 2, Watcher, 3)),
        *({"reward": "points"}, {"seat": 2}, {"encoding": 3}, {"on_illegal": "x"}, {"max_steps": 0}, {"live": 1}),
        *({"render_mode": "rgb"}, {"num_envs": 0}, {"autoreset_mode": "never"}),
    ],
)
def test_a_bad_argument_is_named(given):
    with pytest.raises(ValueError, match=next(iter(given)).removesuffix("s")):
        make_vec("toad", **given)


class TestBatches:
    @pytest.mark.parametrize(
        ("mode", "reward"),
        [*zip(AutoresetMode, ["win", "score", "win"], strict=True), (AutoresetMode.NEXT_STEP, "score")],
    )
    def test_a_batch_plays_as_gymnasiums_own_batch_of_single_environments(self, name, short, mode, reward):
        opponents = "easy" if name == "king_toad" else "random"
        settings = {"players": 3, "opponents": opponents, "reward": reward, "max_steps": 70, **short}
        ours = make_vec(name, 3, autoreset_mode=mode, **settings)
        theirs = SyncVectorEnv([partial(make, name, **settings)] * 3, autoreset_mode=mode)
        assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
        assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
        rng, ends = Random(0), 0
        for step in range(45):
            masks = ours.action_masks()
            actions = [any_legal(mask, rng) for mask in masks]
            if step == 1:
                actions[0] = masks[0].argmin()
            told = ours.step(actions)
            assert data_equivalence(told, theirs.step(np.array(actions)), exact=True)
            ended = told[2] | told[3]
            ends += ended.sum()
            if mode is AutoresetMode.DISABLED and ended.any():
                with pytest.raises(RuntimeError, match="reset_mask"):
                    ours.step(actions)
                assert np.array_equal(*[each.reset(options={"reset_mask": ended})[0] for each in (ours, theirs)])
        assert ends >= 3

    def test_a_step_leaves_earlier_arrays_alone(self):
        tables = make_vec("toad", 2, opponents="random")
        first = tables.reset(seed=0)
        kept = copy.deepcopy(first)
        tables.action_masks().fill(False)
        assert not tables.step(first[1]["action_mask"].argmax(axis=1))[4].get("illegal")
        assert data_equivalence(first, kept, exact=True)

    def test_a_refused_step_changes_no_game(self):
        tables = make_vec("toad", 2, on_illegal="raise")
        masks = tables.reset(seed=0)[1]["action_mask"]
        before, good = [match.record() for match in tables.matches], masks[0].argmax()
        for actions in ([good, masks[1].argmin()], [good], [good, -1], [good, 110], [1.0, 1.0], None, [[good, good]]):
            with pytest.raises(pondside.IllegalAction):
                tables.step(actions)
        assert [match.record() for match in tables.matches] == before

    def test_unseeded_games_differ(self):
        assert len(np.unique(make_vec("toad", 8, seat=0).reset()[0], axis=0)) == 8

    def test_gymnasiums_wrappers_count_its_episodes(self):
        tables = gymnasium.wrappers.vector.RecordEpisodeStatistics(make_vec("king_toad", 4, tokens_to_win=1))
        info = tables.reset(seed=0)[1]
        for _ in range(40):
            info = tables.step(info["action_mask"].argmax(axis=1))[4]
        assert set(tables.return_queue) == {0, 1}
