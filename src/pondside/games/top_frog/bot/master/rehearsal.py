"""Plays one round through by the rules, to see what a selection brings and how it leaves the players placed.

It stops before any card is drawn, and knows no rival's lily pad or sealed choice, so it tells nothing secret.
"""

from typing import Final, final

from pondside.core.learning import Sheet
from pondside.games.top_frog.bot.master.forecast import first_play, is_catch
from pondside.games.top_frog.bot.master.standing import Standing
from pondside.games.top_frog.bot.master.survey import Survey
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.selection_value import NEVER, SelectionValues, among
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import Step

OUTCOME_SIZE: Final = 17
NEXT_MOVE: Final = 0.8
"""The share of a player's best move in the next round that counts."""
FIRST_GNAT: Final = 0.6
"""What it is worth to be able to spend."""
LEAST_DOUBT: Final = 0.12
"""A rival's move with smaller odds than this isn't rehearsed."""


@final
class Outcome:
    """How a rehearsed round went. `gains` has each seat's points from it, gnats included.

    `undisturbed` keeps the rivals' outlooks, for the moves that leave them alone.
    """

    def __init__(self, survey: Survey, after: TopFrogState, gains: list[float], undisturbed: dict[int, float]) -> None:
        self._survey = survey
        self.after = after
        self.gains = gains
        self._own = self._outlook(survey.own)
        self._leader = self._rivals_outlook(survey.leader, undisturbed)
        self._nearest = 0.0 if survey.nearest is None else self._rivals_outlook(survey.nearest, undisturbed)
        others = self._leader + self._nearest
        for rival in survey.rivals:
            others += gains[rival.values.seat]
        self.swing = gains[survey.own.values.seat] + self._own - others / len(survey.rivals)
        """How much the seat gains on its rivals, in this round and by how it stands for the next."""

    def _rivals_outlook(self, rival: Standing, undisturbed: dict[int, float]) -> float:
        seat, players = rival.values.seat, self.after.players
        if players[seat].space == players[self._survey.own.values.seat].space:
            return self._outlook(rival)
        if seat not in undisturbed:
            undisturbed[seat] = self._outlook(rival)
        return undisturbed[seat]

    def _outlook(self, before: Standing) -> float:
        """How much better a player's best move will be than it is now."""
        after = self.after
        spending = int(after.players[before.values.seat].gnats > 0) - int(before.player.gnats > 0)
        return NEXT_MOVE * (SelectionValues(after, before.values).best() - before.forecast.best) + FIRST_GNAT * spending

    def write(self, out: Sheet) -> None:
        survey, after, gains = self._survey, self.after, self.gains
        own, leader = survey.own.values.seat, survey.leader.values.seat
        out.put(gains[own] / 3)
        out.put(self._own / 2)
        out.put(gains[leader] / 3)
        out.put(self._leader / 2)
        out.put(self._nearest / 2)
        for seat in (own, leader):
            player = after.players[seat]
            out.flag(among(player.hand, after.lookups.catches) > 0)
            out.flag(after.board.pond[player.space] == after.config.cards.coupon)
            out.put(after.board.gnats[player.space] / 2)
        catchers = company = 0
        for rival in survey.rivals:
            player = after.players[rival.values.seat]
            if player.space == after.players[own].space:
                company += 1
                catchers += int(among(player.hand, after.lookups.catches) > 0)
        out.put(company)
        out.put(catchers)
        out.put(among(after.players[own].hand, after.lookups.leaps) / 2)
        out.flag(among(after.players[own].hand, after.lookups.rests) > 0)
        ends = not after.board.hats or after.last_round != survey.state.last_round
        out.flag(ends)
        out.put((survey.own.now + gains[own] - survey.best_now - gains[leader]) / 4 if ends else 0.0)


@final
class Rehearsal:
    """Every rival makes their likeliest selection. The one who matters most may also do the opposite: catch, or not."""

    def __init__(self, survey: Survey, policy: Policy) -> None:
        self._survey = survey
        self._policy = policy
        self._start = start = survey.state.clone()
        start.board.top, start.board.top_seen_by = (), ()
        start.players[survey.own.values.seat].choice = NO_ACTION
        self._seats = [survey.own] * len(start.players)
        self._doubted: Standing | None = None
        self.doubt = 0.0
        """The odds that this rival does the opposite."""
        self._usual_outlooks: dict[int, float] = {}
        self._other_outlooks: dict[int, float] = {}
        for rival in survey.rivals:
            self._seats[rival.values.seat] = rival
            player = start.players[rival.values.seat]
            player.choice, player.pad, player.offered = NO_ACTION, NO_CARD, ()
            matters = rival.space == survey.own.space or len(survey.rivals) == 1
            if matters and (doubt := rival.forecast.doubt()) > max(self.doubt, LEAST_DOUBT):
                self._doubted, self.doubt = rival, doubt

    def likeliest(self, action: int) -> Outcome:
        return self._played(action, None)

    def otherwise(self, action: int) -> Outcome | None:
        return None if self._doubted is None else self._played(action, self._doubted)

    def _played(self, own_action: int, contrary: Standing | None) -> Outcome:
        survey, state = self._survey, self._start.clone()
        gains = [0.0] * len(self._seats)
        for each in self._seats:
            likely = each.forecast.opposite() if each is contrary else each.forecast.likeliest()
            seat = each.values.seat
            state.apply_unchecked(seat, _laid(state, seat, own_action if each is survey.own else likely), None)
        while state.pending and (seat := state.first_due()) >= 0:
            if state.phase is Phase.DECIDE:
                gains[seat] += self._settle(state, self._seats[seat])
            else:
                state.apply_unchecked(seat, self._answer(state, self._seats[seat]), None)
        for seat, each in enumerate(self._seats):
            gains[seat] += state.players[seat].gnats - each.player.gnats
        act = state.config.actions.acts[own_action]
        if act.card >= len(BASIC_CARDS) or act.bonuses or is_catch(state, act):
            return Outcome(survey, state, gains, {})
        return Outcome(survey, state, gains, self._usual_outlooks if contrary is None else self._other_outlooks)

    def _settle(self, state: TopFrogState, standing: Standing) -> float:
        """A frog is credited at its worth and not stacked, since valuing the new stack would take far longer."""
        values = standing.values
        card = state.players[values.seat].deciding
        if state.pending[0].step is Step.SETTLE:
            gain = values.catching(state, card) - values.context.weights.card
        else:
            gain = values.stacking(card) - values.holding(card)
        is_coupon = card == state.config.cards.coupon
        action = state.seat_actions(values.seat)[0] if is_coupon else state.config.actions.release
        state.apply_unchecked(values.seat, action, None)
        return gain

    def _answer(self, state: TopFrogState, standing: Standing) -> int:
        best, most = NO_ACTION, NEVER
        for action in state.seat_actions(standing.values.seat):
            worth = self._policy.decision(state, standing.values, state.config.actions.acts[action])
            if best == NO_ACTION or worth > most:
                best, most = action, worth
        return best


def _laid(state: TopFrogState, seat: int, action: int) -> int:
    """The selection that a move stands for. A spend is paid, and its card is played."""
    act = state.config.actions.acts[action]
    if act.verb != "spend":
        return action
    state.players[seat].gnats -= 1
    state.players[seat].take_back(act.card)
    play = first_play(state, seat, act.card)
    assert play is not None
    return play.number
