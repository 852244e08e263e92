"""The `normal` bot's play, chosen straight from a state. The search plays its sampled worlds out with it too."""

from typing import Final

from pondside.core.dice import Dice
from pondside.games.top_frog.bot.answer_value import answer_value
from pondside.games.top_frog.bot.card_value import CardValues, horizon, rounds_left
from pondside.games.top_frog.bot.draw_chances import draw_chances_for
from pondside.games.top_frog.bot.selection_value import NEVER, SelectionValues
from pondside.games.top_frog.bot.stack_value import ValueContext
from pondside.games.top_frog.bot.weights import Weights
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.powers import displaced_by_holding
from pondside.games.top_frog.rules.state import TopFrogState

MAX_VALUATIONS: Final = 2000
"""After this many, the cached values are dropped."""
PAD_NOISE: Final = 1.0
"""Noise added to the choice of lily pad. The estimates are no more exact, and rivals could learn a fixed order."""
TIE_BREAK: Final = 1e-3
"""So that a card gains nothing by coming first in its set."""


class Policy:
    """Plays any seat. It never reads another seat's lily pad or sealed choice, so it is fair on a true state too.

    What it remembers only saves work: a move depends on nothing but the position and the dice.
    """

    def __init__(self, config: Config, weights: Weights) -> None:
        self.config = config
        self.weights = weights
        self._draws = draw_chances_for(config.cards, tuple(config.frog_copies))
        self._contexts: dict[tuple[int, ...], ValueContext] = {}
        self._card_values: list[CardValues | None] = [None] * config.players
        self._valuations = 0

    def choose(self, state: TopFrogState, seat: int, dice: Dice) -> int:
        """A move for a seat that is due."""
        legal, acts = state.seat_actions(seat), self.config.actions.acts
        if len(legal) == 1:
            return legal[0]
        card_values = self.card_values(state, seat)
        selections = SelectionValues(state, card_values) if state.phase is Phase.SELECT else None
        best, most = legal[0], NEVER
        for action in legal:
            if selections is None:
                blur = PAD_NOISE if state.phase is Phase.KEEP_PAD else TIE_BREAK
                value = self.decision(state, card_values, acts[action]) + blur * dice.fraction()
            else:
                value = selections.weigh(acts[action]) + self.weights.noise * dice.fraction()
            if value > most:
                best, most = action, value
        return best

    def decision(self, state: TopFrogState, card_values: CardValues, act: Act) -> float:
        """The worth of any move but a selection."""
        player = state.players[card_values.seat]
        if state.phase is Phase.ASK:
            return answer_value(state, card_values.seat, card_values.context, act.number)
        if act.verb == "place":
            return card_values.placing(act.stack, player.deciding)
        if act.verb == "slide":
            return card_values.sliding(act.stack, player.deciding)
        if act.verb == "hat":
            return card_values.capping(act.stack, act.card)
        if act.verb == "hold":
            return card_values.holding(player.deciding) - card_values.holding(displaced_by_holding(state, player))
        if act.verb == "regain":
            return card_values.context.usual_value(self.config.cards.actions[act.card].effects, [], card_values.scene)
        return card_values.pad(state.players, act.card) if state.phase is Phase.KEEP_PAD else 0.0

    def card_values(self, state: TopFrogState, seat: int) -> CardValues:
        known, rounds = self._card_values[seat], horizon(rounds_left(state))
        if known is not None and known.context.rounds == rounds and known.context.hats == state.board.hats:
            if known.suits(state.players):
                return known
            context = known.context
        else:
            context = self._context(state.board.hats, rounds)
        self._valuations += 1
        known = self._card_values[seat] = CardValues(state, seat, context)
        return known

    def _context(self, hats: list[int], rounds: int) -> ValueContext:
        if self._valuations > MAX_VALUATIONS:
            self._contexts.clear()
            self._valuations = 0
        key = (rounds, *hats)
        if key not in self._contexts:
            config = self.config
            self._contexts[key] = ValueContext(
                config.cards, self._draws, self.weights, hats.copy(), rounds, config.players
            )
        return self._contexts[key]
