"""The games behind a balance report."""

from collections.abc import Sequence
from typing import Final, NamedTuple, cast

from pondside.core.chance import SeededChance
from pondside.core.game import Game
from pondside.core.match import MAX_STEPS, Match
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY
from pondside.games.top_frog.game import TopFrog
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.lab.effects import Card, Sums, Trial, trial_sums
from pondside.lab.games import reader, top_frog_cards
from pondside.lab.games.reader import Player, Story
from pondside.lab.games.top_frog_trial import Lots
from pondside.lab.runner import DIED
from pondside.lab.simulate import cause, repeat_own_bots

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

    def _read(self, game: Game, deal: int) -> Reading:
        # Player counts that shared their deals would count as more evidence than they are.
        seed, bots = f"{self.seed}/{game.players} players/{deal}", [self.bot] * game.players
        match = play(game, seat_players(game, bots, seed), seed)
        if not match.state.is_over():
            return Reading(game.players)
        story, events = reader(game).story(match)
        reading = Reading(game.players, story, skill=self._skill(game, deal, f"{seed}/skill"))
        if not isinstance(game, TopFrog):
            return reading
        usage = top_frog_cards.usage(game, events, match.state.view(None))
        return reading._replace(usage=usage, trials=trial_sums(_trials(game, bots, f"{seed}/trial"), len(usage)))

    def _skill(self, game: Game, deal: int, seed: str) -> tuple[str, float] | None:
        lap, turn = divmod(deal, SKILL_EVERY)
        if turn >= len(RIVALS):
            return None
        own = lap % game.players
        bots = [self.bot if seat == own else RIVALS[turn] for seat in range(game.players)]
        state = play(game, seat_players(game, bots, seed), seed).state
        return (RIVALS[turn], state.returns()[own]) if state.is_over() else None


def seat_players(game: Game, bots: Sequence[str], seed: str) -> list[Player]:
    repeat_own_bots(bots, seed)
    return [reader(game).player(bot, f"{seed}/seat {seat}") for seat, bot in enumerate(bots)]


def play(game: Game, players: Sequence[Player], seed: str) -> Match:
    match, chance = Match(game), SeededChance(seed)
    state = match.state
    while (actor := chance.next_actor(state)) != NOBODY and len(match.actions) < MAX_STEPS:
        match.apply(actor, chance.pick(state) if actor == CHANCE else players[actor](state, actor))
    return match


def _trials(game: TopFrog, bots: Sequence[str], seed: str) -> list[Trial]:
    lots = Lots(game, seat_players(game, bots, seed), seed)
    state = cast(TopFrogState, play(game, [lots.choose] * game.players, seed).state)
    return lots.trials(state) if state.is_over() else []
