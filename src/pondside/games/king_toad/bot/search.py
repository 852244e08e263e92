"""King Toad for the search: it deals hands that fit the others' play, and plays each deal to the end of the round."""

from functools import cache
from random import Random
from typing import Final, cast

from pondside.core.bot import SearchProblem
from pondside.core.dice import Dice
from pondside.core.native import i64
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.state import State
from pondside.games.king_toad.bot import policy
from pondside.games.king_toad.bot.hunches import watched
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.sampling import Dealer, lay_out

TRUST: Final = 0.9
"""The share of worlds that follow the hunches. In the rest a rival may have held a card back."""
LONGEST_ROUND: Final = 2000


@cache
def game_chance(mine: int, others: tuple[int, ...]) -> float:
    """The chance of winning the game, from the Toad-kens that each seat still needs. Each round is an even chance.

    >>> game_chance(1, (2,))
    0.75
    """
    if not mine or 0 in others:
        return float(not mine)
    total = game_chance(mine - 1, others)
    for winner, needs in enumerate(others):
        total += game_chance(mine, tuple(sorted([*others[:winner], needs - 1, *others[winner + 1 :]])))
    return total / (len(others) + 1)


class KingToadProblem(SearchProblem):
    def __init__(self, seen: Perspective, dice: Dice) -> None:
        known = cast(KingToadState, seen.game.new_state())
        me, pile = lay_out(known, seen.view), seen.view["draw_pile"]
        super().__init__(seen, policy.choose(known, me, dice, True))
        self._known = known
        self._me: i64 = me
        # A rival who surprises us more than once a round isn't playing as the hunches assume.
        players = [watched(player) for player in known.seats]
        guesses = [player.hunches if player.surprises <= known.round else player.clues for player in players]
        self._guessing = Dealer(known, me, guesses, pile)
        self._certain = Dealer(known, me, [player.clues for player in known.seats], pile)
        self._chances = [self._if_round_goes_to(seat) for seat in range(known.players)]

    def _if_round_goes_to(self, winner: int) -> float:
        needs = [int(self._known.tokens_to_win - player.tokens) for player in self._known.seats]
        needs[winner] -= 1
        return game_chance(needs.pop(self._me), tuple(sorted(needs)))

    def budget(self) -> int:
        return 400

    def required_margin(self) -> float:
        return 0.4

    def world(self, rng: Random) -> State:
        state, dice = self._known.clone(), Dice(rng.getrandbits(32))
        if not ((dice.fraction() < TRUST and self._guessing.deal(state, dice)) or self._certain.deal(state, dice)):
            raise ValueError("no deal fits this view")
        return state

    def playout(self, world: State, action: int, luck: int) -> float:
        state, me = cast(KingToadState, world).clone(), self._me
        seats, noise, races = state.seats, Dice(luck), Dice(luck + 1)
        draws = [Dice(luck + 2 + seat) for seat in range(len(seats))]  # so that a seat draws alike after every move
        state.apply_unchecked(me, action, None)
        for _ in range(i64(LONGEST_ROUND)):
            if state.round != self._known.round or state.phase is Phase.OVER:
                break
            actor = state.first_due()
            if actor == CHANCE:
                action = state.random_outcome(draws[state.turn] if state.phase is Phase.DRAWING else races)
            else:
                action = policy.choose(state, actor, noise, actor == me)
            state.apply_unchecked(actor, action, None)
        for seat, player in enumerate(seats):
            if not player.hand:
                return self._chances[seat]
        return sum(self._chances) / len(seats)
