"""Sensible Top Frog, straight from a state: the `normal` bot, and how the search plays its worlds out."""

from typing import Final

from pondside.core.dice import Dice
from pondside.games.top_frog.bot.card_value import Appraiser, horizon, rounds_left
from pondside.games.top_frog.bot.draw_chances import odds_for
from pondside.games.top_frog.bot.selection_value import NEVER, Scales
from pondside.games.top_frog.bot.stack_value import Setting
from pondside.games.top_frog.bot.weights import Weights
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.components import Box
from pondside.games.top_frog.rules.phases import KEEP_PAD, SELECT
from pondside.games.top_frog.rules.state import TopFrogState

MAX_APPRAISALS: Final = 2000
"""After so many, all that was remembered is dropped."""
PAD_WHIM: Final = 1.0
"""The choice of lily pad is blurred by this much: its estimates are no better, and a fixed order can be read."""
TIE_BREAK: Final = 1e-3
"""So that a card gains nothing by coming first in its set."""


class Policy:
    """Plays any seat. It never reads another seat's lily pad or sealed choice, so it is fair on a true state too.

    What it remembers only saves work: a move depends on nothing but the position and the dice.
    """

    def __init__(self, box: Box, weights: Weights) -> None:
        self.box = box
        self.weights = weights
        self._odds = odds_for(box.cards, tuple(box.frog_copies))
        self._settings: dict[tuple[int, ...], Setting] = {}
        self._appraisers: list[Appraiser | None] = [None] * box.players
        self._appraisals = 0

    def choose(self, state: TopFrogState, seat: int, dice: Dice) -> int:
        """A move for a seat that is due."""
        legal, acts = state.seat_actions(seat), self.box.actions.acts
        if len(legal) == 1:
            return legal[0]
        appraiser = self.appraiser(state, seat)
        scales = Scales(state, appraiser) if state.phase == SELECT else None
        best, most = legal[0], NEVER
        for action in legal:
            if scales is None:
                blur = PAD_WHIM if state.phase == KEEP_PAD else TIE_BREAK
                worth = self.decision(state, appraiser, acts[action]) + blur * dice.fraction()
            else:
                worth = scales.weigh(acts[action]) + self.weights.whim * dice.fraction()
            if worth > most:
                best, most = action, worth
        return best

    def decision(self, state: TopFrogState, appraiser: Appraiser, act: Act) -> float:
        """The worth of any move but a selection."""
        player = state.players[appraiser.seat]
        if act.verb == "place":
            return appraiser.prospects[act.stack].placing(player.deciding)
        if act.verb == "slide":
            return appraiser.prospects[act.stack].sliding(player.deciding)
        if act.verb == "hat":
            return appraiser.prospects[act.stack].capping(act.card)
        if act.verb == "hold":
            return appraiser.holding(player.deciding) - appraiser.holding(player.held)
        if act.verb == "regain":
            return appraiser.setting.usual_worth(self.box.cards.actions[act.card].effects, [])
        return appraiser.pad(act.card) if state.phase == KEEP_PAD else 0.0

    def appraiser(self, state: TopFrogState, seat: int) -> Appraiser:
        known, rounds = self._appraisers[seat], horizon(rounds_left(state))
        if known is not None and known.setting.rounds == rounds and known.setting.hats == state.board.hats:
            if known.suits(state.players[seat]):
                return known
            setting = known.setting
        else:
            setting = self._setting(state.board.hats, rounds)
        self._appraisals += 1
        known = self._appraisers[seat] = Appraiser(state, seat, setting)
        return known

    def _setting(self, hats: list[int], rounds: int) -> Setting:
        if self._appraisals > MAX_APPRAISALS:
            self._settings.clear()
            self._appraisals = 0
        key = (rounds, *hats)
        if key not in self._settings:
            box = self.box
            self._settings[key] = Setting(box.cards, self._odds, self.weights, hats.copy(), rounds, box.players)
        return self._settings[key]
