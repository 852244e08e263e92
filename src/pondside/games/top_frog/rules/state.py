"""The rules of Top Frog: in each phase, the legal actions and the step that carries them out."""

from __future__ import annotations

from pondside.core.dice import Dice
from pondside.core.events import Log
from pondside.core.native import i64, mypyc_attr
from pondside.core.notation import CHANCE
from pondside.games.top_frog.rules import legal, queue, resolve, round, set_up
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import total
from pondside.games.top_frog.rules.position import Position


@mypyc_attr(allow_interpreted_subclasses=True)
class TopFrogState(Position):
    def clone(self) -> TopFrogState:
        twin = TopFrogState.__new__(TopFrogState)
        twin.game = self.game
        twin.config = self.config
        twin.lookups = self.lookups
        twin.phase = self.phase
        twin.board = self.board.clone()
        twin.players = [player.clone() for player in self.players]
        twin.round = self.round
        twin.last_round = self.last_round
        twin.ending = self.ending
        twin.stage = self.stage
        twin.pending = self.pending.copy()
        return twin

    def seat_actions(self, seat: int) -> list[int]:
        player = self.players[seat]
        if self.phase is Phase.SELECT:
            return legal.selections_and_spends(self, player)
        if self.phase is Phase.KEEP_PAD:
            return sorted({self.config.actions.pad + pad for pad in player.offered})
        return queue.choices(self)

    def allows(self, actor: int, action: int) -> bool:
        if actor == CHANCE:
            first, left = set_up.pile(self)
            return 0 <= action - first < len(left) and left[action - first] > 0
        acts = self.config.actions.acts
        if self.phase is Phase.SELECT:
            return 0 <= action < len(acts) and legal.in_selection(self, self.players[actor], acts[action])
        return action in self.seat_actions(actor)

    def chance_weights(self) -> list[tuple[int, int]]:
        first, left = set_up.pile(self)
        return [(first + n, count) for n, count in enumerate(left) if count]

    def chance_actions(self) -> list[int]:
        first, left = set_up.pile(self)
        return [first + n for n, count in enumerate(left) if count]

    def random_outcome(self, dice: Dice) -> int:
        first, left = set_up.pile(self)
        ticket, place = dice.below(total(left)), i64(0)
        for count in left:
            ticket -= count
            if ticket < 0:
                break
            place += 1
        return first + place

    def chance_purpose(self) -> str:
        return "deck" if self.phase in (Phase.RIVER, Phase.REFILL, Phase.PEEK) else self.phase.value

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        phase = self.phase
        if phase is Phase.SELECT:
            act = self.config.actions.acts[action]
            if act.verb == "spend":
                round.spend(self, actor, act.card, log)
            else:
                round.select(self, actor, action, log)
        elif self.pending:
            queue.answer(self, action, log)
            round.go_on(self, log)
        elif phase is Phase.REFILL:
            self.board.deck[action] -= 1
            resolve.arrive(self, action, log)
            round.refill(self, log)
        elif phase is Phase.KEEP_PAD:
            round.keep_pad(self, actor, self.config.actions.acts[action].card, log)
        else:
            set_up.deal(self, action, log)
