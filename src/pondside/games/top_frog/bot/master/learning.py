"""Top Frog as `master` learns it."""

from importlib.resources import files
from typing import cast

from pondside.core.dice import Dice
from pondside.core.learning import LARGEST, LearningProblem, Sheet, feature
from pondside.core.state import State
from pondside.games.top_frog.bot.card_value import CardValues
from pondside.games.top_frog.bot.draw_chances import draw_chances_for
from pondside.games.top_frog.bot.master.moves import MOVE_SIZE, MoveWriter
from pondside.games.top_frog.bot.master.standing import Facts, Stacks
from pondside.games.top_frog.bot.master.survey import LEAD_UNIT, LEADS, POSITION_SIZE, Survey
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.cards.model import BASIC_CARDS
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.score import score
from pondside.games.top_frog.rules.state import TopFrogState


class TopFrogLearning(LearningProblem):
    """What it remembers only saves work."""

    def __init__(self, policy: Policy) -> None:
        super().__init__(1, POSITION_SIZE, MOVE_SIZE)
        self.worlds, self.reach, self.trust, self.half_trust, self.temperature = 160, 16.0, 400.0, 10, 0.3
        config = policy.config
        self.policy = policy
        self._facts = Facts(config, draw_chances_for(config.cards, tuple(config.frog_copies)))
        self._own: list[Stacks | None] = [None] * config.players
        self._shown: list[Stacks | None] = [None] * config.players

    def shipped(self) -> bytes:
        return files("pondside.games.top_frog.bot").joinpath("master.safetensors").read_bytes()

    def moves(self, state: State, seat: int) -> list[int]:
        position = cast(TopFrogState, state)
        legal, acts = position.seat_actions(seat), position.config.actions.acts
        if position.phase is not Phase.SELECT:
            return legal
        return [action for action in legal if not _is_wasteful(position, seat, acts[action])]

    def describe(self, state: State, seat: int, moves: list[int], position: Sheet, rows: Sheet) -> None:
        survey = self.survey(cast(TopFrogState, state), seat)
        survey.write(position)
        if moves:
            MoveWriter(survey, self.policy, rows).write(moves)

    def survey(self, state: TopFrogState, seat: int) -> Survey:
        values, own = self.policy.card_values(state, seat), self._own[seat]
        if own is None or own.values is not values:
            own = self._own[seat] = Stacks(state, values, self._facts, False)
        found, seats = [own], len(state.players)
        for step in range(1, seats):
            rival = (seat + step) % seats
            shown = self._shown[rival]
            if shown is None or shown.values.context is not values.context or not shown.values.suits(state.players):
                in_sight = CardValues(state, rival, values.context, False)
                shown = self._shown[rival] = Stacks(state, in_sight, self._facts, True)
            found.append(shown)
        return Survey(state, found, self._facts)

    def usual(self, state: State, seat: int, dice: Dice) -> int:
        return self.policy.choose(cast(TopFrogState, state), seat, dice)

    def habit(self, state: State, seat: int, dice: Dice) -> int:
        """Rest whenever in company, and otherwise play as `normal` does."""
        position = cast(TopFrogState, state)
        if position.phase is Phase.SELECT and position.company(seat):
            for card in position.lookups.rests:
                if position.players[seat].hand[card]:
                    return position.config.actions.selections[card][0]
        return self.usual(state, seat, dice)

    def is_sealed(self, state: State) -> bool:
        return cast(TopFrogState, state).phase is Phase.SELECT

    def lead(self, position: bytes) -> float:
        return (feature(position, LEADS) + feature(position, LEADS + 1)) / 2

    def leads(self, state: State) -> list[float]:
        """Over the best rival and over the average one, in equal parts."""
        ended = cast(TopFrogState, state)
        totals = [score(ended.config.cards, ended.players, seat)["total"] for seat in range(len(ended.players))]
        leads = []
        for seat, own in enumerate(totals):
            others = totals[:seat] + totals[seat + 1 :]
            lead = (own - (max(others) + sum(others) / len(others)) / 2) / LEAD_UNIT
            leads.append(max(-LARGEST, min(lead, LARGEST)))
        return leads


def _is_wasteful(state: TopFrogState, seat: int, act: Act) -> bool:
    """A bonus card on a blocked leap, or a gnat spent on a plain Leap or on a card that is in hand."""
    player = state.players[seat]
    if act.verb == "spend":
        return player.hand[act.card] > 0 or (act.card < len(BASIC_CARDS) and act.card in state.lookups.leaps)
    return act.kind == "leap" and len(act.bonuses) > 0 and powers.landing(state, player, act).blocked
