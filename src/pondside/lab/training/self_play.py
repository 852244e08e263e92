"""The games that the master learns from: at which tables they are played, against whom, and what is noted."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import nan
from random import Random
from typing import Final, NamedTuple

from pondside.bots import level_of, make_bot
from pondside.bots.master import direct_player
from pondside.bots.own import checked_choice
from pondside.bots.weights import network
from pondside.core.bot import Strategy
from pondside.core.dice import Dice
from pondside.core.game import Game
from pondside.core.learning import LearnedPolicy, LearningProblem, drawn, shares
from pondside.core.match import MAX_STEPS
from pondside.core.notation import CHANCE
from pondside.core.sealed import SealedProblem
from pondside.core.state import NOBODY, State
from pondside.games import find
from pondside.lab.runner import DIED
from pondside.lab.simulate import repeat_own_bots

Player = Callable[[State, int, Dice], int]

ALL_PLAYERS: Final = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6)
"""How often each player count is drawn. A larger table gives more decisions a game."""
TABLES: Final = 14
"""How many tables are in use at a time. Each update replaces one, since a new card set takes a while to work out."""
ALONE: Final = 0.4
"""The share of two-player games against `normal`. With more rivals it is divided by their number."""
MIXED: Final = 0.2
"""The share of games against a mixture. In the rest the learner plays every seat."""
SEARCHED: Final = 0.4
"""The share of decisions whose moves are tried out, in a course that does so."""
LIKELY: Final = 4
UNLIKELY: Final = 1
"""How many of the policy's best moves are tried, and how many of its others."""


class Course(NamedTuple):
    """What is to be learned."""

    game: str
    settings: str | None = None
    """The game's options and cards as JSON. With None they vary, as the game sees fit."""
    players: Sequence[int] = ALL_PLAYERS
    against: str | None = None
    """The bot in every other seat, in place of the league."""
    seed: int = 0
    worlds: int = 0
    """In how many worlds a decision's moves are tried. With none, the policy learns from the games' results."""

    def plain_game(self) -> Game:
        return _game(self.game, self.players[0], self.settings or "{}")

    def learning_problem(self) -> LearningProblem:
        game = self.plain_game()
        if (problem := game.strategy().learning_problem()) is None:
            raise ValueError(f"{game.about['title']} has no features to learn from")
        return problem


class Track(NamedTuple):
    """One seat's decisions in one game, and how it ended for that seat."""

    positions: bytes
    moves: bytes
    counts: list[int]
    """How many moves each decision had."""
    chosen: list[int]
    odds: list[float]
    """How likely the chosen move was."""
    tries: list[float]
    """For each move of each decision, its winning chance in the search, or NaN. Empty in a course with no search."""
    leads: list[float]
    """How far ahead the seat seemed at each decision."""
    win: float
    lead: float
    weak_rivals: float
    """The share of its rivals that played by a heuristic. It helps the value to judge, and the policy isn't told."""


class Episode(NamedTuple):
    players: int
    tracks: list[Track]
    test: float | None
    """The learner's share of the win, if it played alone against `normal` or the course's own opponent."""
    fault: str | None = None


class SelfPlay(NamedTuple):
    """The games of one update, as a `Runner`'s job."""

    course: Course
    update: int
    weights: bytes
    older_weights: bytes

    def outcome(self, number: int) -> Episode:
        course, seed = self.course, f"train {self.course.seed}/{self.update}/{number}"
        rng = Random(seed)
        game = _table(course, self.update + number % TABLES)
        strategy = game.strategy()
        problem = strategy.learning_problem()
        assert problem is not None
        learner = LearnedPolicy(problem, network(self.weights, game, problem))
        roles = self._roles(game.players, rng)
        repeat_own_bots([course.against or "normal"], seed)
        learned_seats = [seat for seat, role in enumerate(roles) if self._is_learned(role)]
        teacher = _Teacher(strategy, learner, learned_seats, course.worlds, rng) if course.worlds else None
        diaries = {seat: _Diary(learner, teacher) for seat, role in enumerate(roles) if role == "learner"}
        try:
            players = [
                diaries[seat].choose if seat in diaries else self._rival(role, game, problem, f"{seed}/{seat}")
                for seat, role in enumerate(roles)
            ]
            state = _played(game, players, rng)
        except ValueError as error:
            return Episode(game.players, [], None, f"{course.against or 'a game'} failed: {error}")
        if not state.is_over():
            return Episode(game.players, [], None)
        wins, leads = state.returns(), problem.leads(state)
        weak = 0.0 if course.against else sum(role in ("normal", "habit") for role in roles) / (game.players - 1)
        tracks = [diary.track(wins[seat], leads[seat], weak) for seat, diary in diaries.items() if diary.counts]
        is_test = roles.count("against" if course.against else "normal") == game.players - 1
        return Episode(game.players, tracks, wins[roles.index("learner")] if is_test else None)

    def lost(self, number: int) -> Episode:
        return Episode(0, [], None, DIED)

    def _roles(self, players: int, rng: Random) -> list[str]:
        roll = rng.random()
        if self.course.against:
            roles = ["against"] * players
        elif roll < ALONE / (players - 1):
            roles = ["normal"] * players
        elif roll > 1 - MIXED:
            roles = rng.choices(("learner", "older", "older", "habit", "habit", "normal"), k=players)
        else:
            roles = ["learner"] * players
        roles[rng.randrange(players)] = "learner"
        return roles

    def _is_learned(self, role: str) -> bool:
        return role in ("learner", "older") or (role == "against" and level_of(self.course.against or "") == "master")

    def _rival(self, role: str, game: Game, problem: LearningProblem, seed: str) -> Player:
        name = self.course.against if role == "against" else role
        if role == "habit":
            return problem.habit
        if role == "older":
            return LearnedPolicy(problem, network(self.older_weights, game, problem)).choose
        assert name is not None
        if name == "normal":
            return problem.usual
        if direct := direct_player(name, game):
            return LearnedPolicy(problem, direct.network).choose
        bot = make_bot(name, game, seed)
        return lambda state, seat, _: checked_choice(bot, state.perspective(seat))


class _Teacher(NamedTuple):
    """Tries a decision's moves as the expert would. The seats that play by a policy make their sealed choices by it."""

    strategy: Strategy
    learner: LearnedPolicy
    learned_seats: list[int]
    worlds: int
    rng: Random

    def tries(self, state: State, seat: int, moves: list[int], odds: list[float]) -> list[float]:
        rng, found = self.rng, [nan] * len(moves)
        if rng.random() >= SEARCHED:
            return found
        order = sorted(range(len(moves)), key=lambda place: -odds[place])
        places = order[:LIKELY] + rng.sample(order[LIKELY:], min(UNLIKELY, len(order[LIKELY:])))
        problem, totals = self.strategy.search_problem(state.perspective(seat), rng), [0.0] * len(moves)
        for _ in range(self.worlds):
            world, luck = problem.world(rng), rng.getrandbits(32)
            if isinstance(problem, SealedProblem):
                choices = self._sealed_choices(problem, world)
                for place in places:
                    totals[place] += problem.outcome(world, {**choices, seat: moves[place]}, luck)[seat]
            else:
                for place in places:
                    totals[place] += problem.playout(world, moves[place], luck)
        for place in places:
            found[place] = totals[place] / self.worlds
        return found

    def _sealed_choices(self, problem: SealedProblem, world: State) -> dict[int, int]:
        rivals = [rival for rival in problem.rivals()[:2] if rival in self.learned_seats]
        choices = {rival: self.learner.choose_at(world, rival, self.rng.random()) for rival in rivals}
        return {rival: action for rival, action in choices.items() if action in problem.options(rival)}


class _Diary:
    """Plays a seat by drawing every move from the policy, and notes what it saw and did."""

    def __init__(self, learner: LearnedPolicy, teacher: _Teacher | None) -> None:
        self._learner = learner
        self._teacher = teacher
        self._tries: list[float] = []
        self._positions: list[bytes] = []
        self._moves: list[bytes] = []
        self._chosen: list[int] = []
        self._odds: list[float] = []
        self._leads: list[float] = []
        self.counts: list[int] = []

    def choose(self, state: State, seat: int, dice: Dice) -> int:
        learner = self._learner
        moves = learner.problem.moves(state, seat)
        if len(moves) == 1:
            return moves[0]
        position, rows = learner.features(state, seat, moves)
        odds = shares(learner.network.scores(position, rows), 1.0)
        chosen = drawn(odds, dice.fraction())
        self._positions.append(position)
        self._moves.append(rows)
        self._chosen.append(chosen)
        self._odds.append(odds[chosen])
        self._leads.append(learner.problem.lead(position))
        self.counts.append(len(moves))
        if self._teacher is not None:
            self._tries += self._teacher.tries(state, seat, moves, odds)
        return moves[chosen]

    def track(self, win: float, lead: float, weak_rivals: float) -> Track:
        features = b"".join(self._positions), b"".join(self._moves)
        return Track(*features, self.counts, self._chosen, self._odds, self._tries, self._leads, win, lead, weak_rivals)


def _played(game: Game, players: list[Player], rng: Random) -> State:
    """Seats that are due together are asked in an order drawn for the game, as in any other seeded play."""
    state, dice = game.new_state(), Dice(rng.getrandbits(32))
    order = rng.sample(range(game.players), game.players)
    for _ in range(MAX_STEPS):
        actor = state.first_due()
        if actor == NOBODY:
            break
        if actor == CHANCE:
            state.apply_unchecked(CHANCE, state.random_outcome(dice), None)
            continue
        for actor in order:
            if state.is_due(actor):
                state.apply_unchecked(actor, players[actor](state, actor, dice), None)
                break
    return state


@lru_cache(maxsize=2 * TABLES)
def _table(course: Course, number: int) -> Game:
    players = course.players[number % len(course.players)]
    game = _game(course.game, players, course.settings or "{}")
    options = None if course.settings else game.variant(Random(f"train {course.seed}/table {number}"))
    return game if options is None else type(game)(players, options)


@lru_cache(maxsize=16)
def _game(name: str, players: int, settings: str) -> Game:
    return find(name)(players, json.loads(settings))
