"""The games behind a balance report."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

import numpy as np

from pondside.bots.master import direct_player
from pondside.core.analysis import Card, Chooser, GameSummary, Power, PowerUse, Trial
from pondside.core.chance import SeededChance
from pondside.core.dice import Dice
from pondside.core.events import Facts
from pondside.core.game import Game
from pondside.core.learning import LearnedPolicy
from pondside.core.match import MAX_STEPS, Match
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY
from pondside.lab.balance.effects import Lots, Sums, lots_of, trial_sums
from pondside.lab.balance.families import Families
from pondside.lab.runner import DIED
from pondside.lab.simulate import cause, repeat_own_bots
from pondside.lab.watch import watched_bot

RIVALS: Final = ("easy", "random")
SKILL_EVERY: Final = 5
"""Each rival is met once for this many ordinary games: differences in skill are large, and soon measured."""


class CardSample(NamedTuple):
    """What the cards did in an ordinary game, and in its trial game."""

    usage: Sums
    powers: PowerUse
    trials: Sums
    family_trials: Sums
    family_lots: Lots


class Sample(NamedTuple):
    """What one ordinary game showed, with the results of the skill game and the card experiment that go with it."""

    players: int
    summary: GameSummary | None = None
    """None if a game was stopped, or failed."""
    failure: str | None = None
    skill: tuple[str, float] | None = None
    """The rivals' level, and the share that the job's bot won among them."""
    cards: CardSample | None = None


class BalanceJob(NamedTuple):
    """One game at several player counts. The counts take turns, so a job that is cut short is still balanced."""

    games: Sequence[Game]
    bot: str = "normal"
    seed: int = 0
    rivals: Sequence[str] = RIVALS
    """The levels among which the bot's skill is measured."""

    def cards(self) -> list[Card]:
        return self.games[0].analysis().cards()

    def powers(self) -> list[Power]:
        return self.games[0].analysis().powers()

    def outcome(self, number: int) -> Sample:
        game, deal = self.games[number % len(self.games)], number // len(self.games)
        try:
            return self._play(game, deal)
        except (Exception, SystemExit) as error:
            return Sample(game.players, failure=cause(error))

    def lost(self, number: int) -> Sample:
        return Sample(self.games[number % len(self.games)].players, failure=DIED)

    def _play(self, game: Game, deal: int) -> Sample:
        # Player counts that shared their deals would count as more evidence than they are.
        seed, bots = f"{self.seed}/{game.players} players/{deal}", [self.bot] * game.players
        match = play(game, seat_players(game, bots, seed), seed)
        if not match.state.is_over():
            return Sample(game.players)
        summary, events = game.analysis().summary(match.actions)
        sample = Sample(game.players, summary, skill=self._skill(game, deal, f"{seed}/skill"))
        if not game.takes_card_sets:
            return sample
        return sample._replace(cards=_card_sample(match, events, _trials(game, bots, f"{seed}/trial")))

    def _skill(self, game: Game, deal: int, seed: str) -> tuple[str, float] | None:
        lap, turn = divmod(deal, SKILL_EVERY)
        if turn >= len(self.rivals):
            return None
        own = lap % game.players
        bots = [self.bot if seat == own else self.rivals[turn] for seat in range(game.players)]
        state = play(game, seat_players(game, bots, seed), seed).state
        return (self.rivals[turn], state.returns()[own]) if state.is_over() else None


class TwoJobs(NamedTuple):
    """Two studies with the same seed and player counts."""

    first: BalanceJob
    second: BalanceJob

    def outcome(self, number: int) -> tuple[Sample, Sample]:
        return self.first.outcome(number), self.second.outcome(number)

    def lost(self, number: int) -> tuple[Sample, Sample]:
        return self.first.lost(number), self.second.lost(number)


@lru_cache(maxsize=16)
def _families(game: Game) -> Families:
    """Wording every card takes too long to do for each game."""
    return Families(game.analysis().cards())


def _card_sample(match: Match, events: Sequence[Facts], trials: Sequence[Trial]) -> CardSample:
    analysis, end = match.game.analysis(), match.state.view(None)
    usage = np.array(analysis.usage(events, end), dtype=float)
    lots = lots_of(trials, len(usage))
    pooled = _families(match.game).lots(lots)
    return CardSample(usage, analysis.power_use(events, end), trial_sums(lots), trial_sums(pooled), pooled)


def seat_players(game: Game, bots: Sequence[str], seed: str) -> list[Chooser]:
    repeat_own_bots(bots, seed)
    learned = {bot: direct_player(bot, game) for bot in set(bots)}
    return [_chooser(game, bot, learned[bot], f"{seed}/seat {seat}") for seat, bot in enumerate(bots)]


def _chooser(game: Game, bot: str, learned: LearnedPolicy | None, seed: str) -> Chooser:
    if learned is not None:
        dice = Dice(Random(seed).getrandbits(32))
        return lambda state, seat: learned.choose(state, seat, dice)
    if quick := game.analysis().quick_chooser(bot, seed):
        return quick
    made = watched_bot(bot, game, seed)
    return lambda state, seat: made.choose(state.perspective(seat))


def play(game: Game, players: Sequence[Chooser], seed: str) -> Match:
    match, chance = Match(game), SeededChance(seed)
    state = match.state
    while (actor := chance.next_actor(state)) != NOBODY and len(match.actions) < MAX_STEPS:
        match.apply(actor, chance.pick(state) if actor == CHANCE else players[actor](state, actor))
    return match


def _trials(game: Game, bots: Sequence[str], seed: str) -> list[Trial]:
    experiment = game.analysis().experiment(seat_players(game, bots, seed), seed)
    state = play(game, [experiment.choose] * game.players, seed).state
    return experiment.trials(state) if state.is_over() else []
