"""The games behind a balance report."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pondside.bots import make_bot
from pondside.core.game import Game
from pondside.games.top_frog.game import TopFrog
from pondside.lab.effects import Card, Sums, trial_sums
from pondside.lab.games import reader, top_frog_cards
from pondside.lab.games.reader import Story
from pondside.lab.games.top_frog_trial import TrialGame
from pondside.lab.runner import DIED
from pondside.lab.simulate import Simulation, cause

RIVALS: Final = ("easy", "random")
SKILL_EVERY: Final = 5
"""Each rival is met once for this many ordinary games: differences in skill are large, and soon measured."""


class Reading(NamedTuple):
    """What an ordinary game showed, with the games that go with it."""

    players: int
    story: Story | None = None
    """None if a game was stopped, or failed."""
    failure: str | None = None
    skill: tuple[str, float] | None = None
    """The rivals' level, and the share that the study's bot won among them."""
    usage: Sums | None = None
    trials: Sums | None = None


class Study(NamedTuple):
    """One game at several player counts, which take turns, so that a study cut short is just a smaller one."""

    games: Sequence[Game]
    bot: str = "normal"
    seed: int = 0

    def cards(self) -> list[Card]:
        return top_frog_cards.cards(game) if isinstance(game := self.games[0], TopFrog) else []

    def outcome(self, number: int) -> Reading:
        game, deal = self.games[number % len(self.games)], number // len(self.games)
        try:
            return self._read(game, deal)
        except (Exception, SystemExit) as error:
            return Reading(game.players, failure=cause(error))

    def lost(self, number: int) -> Reading:
        return Reading(self.games[number % len(self.games)].players, failure=DIED)

    def _seed(self, game: Game) -> int:
        """Each player count has its own, or they would share their deals and count as more evidence than they are."""
        return 10 * self.seed + game.players

    def _read(self, game: Game, deal: int) -> Reading:
        match = Simulation(game, [self.bot] * game.players, self._seed(game)).play(deal)
        if not match.state.is_over():
            return Reading(game.players)
        story, events = reader(game).story(match)
        reading = Reading(game.players, story, skill=self._skill(game, deal))
        if not isinstance(game, TopFrog):
            return reading
        seed = f"{self._seed(game)}/{deal}/trial"
        bots = [make_bot(self.bot, game, f"{seed}/bot {seat}") for seat in range(game.players)]
        usage = top_frog_cards.usage(game, events, match.state.view(None))
        return reading._replace(usage=usage, trials=trial_sums(TrialGame(game, bots, seed).play(), len(usage)))

    def _skill(self, game: Game, deal: int) -> tuple[str, float] | None:
        number, turn = divmod(deal, SKILL_EVERY)
        if turn >= len(RIVALS):
            return None
        simulation = Simulation(game, [self.bot, *[RIVALS[turn]] * (game.players - 1)], self._seed(game))
        state = simulation.play(number).state
        return (RIVALS[turn], state.returns()[simulation.seat(0, number)]) if state.is_over() else None
