"""The rules of Top Frog: who is due, the selection, and the order of a round's steps."""

from __future__ import annotations

from typing import Final

from pondside.core.dice import Dice
from pondside.core.events import Event, Log
from pondside.core.game import Game
from pondside.core.native import mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, State
from pondside.games.top_frog import events
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import legal, powers, resolve, set_up
from pondside.games.top_frog.rules.components import Box
from pondside.games.top_frog.rules.lookups import Index
from pondside.games.top_frog.rules.phases import (
    DECIDE,
    HATS,
    KEEP_PAD,
    OVER,
    PADS,
    PAWNS,
    POND,
    REFILL,
    REGAIN,
    RIVER,
    SELECT,
)
from pondside.games.top_frog.rules.pieces import NO_ACTION, NO_SPACE, Board, Player, spread, total
from pondside.games.top_frog.rules.score import merit, score

PURPOSES: Final = {PAWNS: "pawns", POND: "pond", HATS: "hats", RIVER: "deck", PADS: "pads", REFILL: "deck"}


@mypyc_attr(allow_interpreted_subclasses=True)
class TopFrogState(State):
    def __init__(self, game: Game, box: Box, index: Index) -> None:
        super().__init__(game)
        self.box = box
        self.index = index
        self.phase: int = PAWNS if box.layout.starts_by_lot else POND
        self.board = Board(box)
        self.players = [Player(box.cards, 0) for _ in range(box.players)]
        self.round = 0
        self.last_round: int | None = None
        """The round after the one in which someone gained a third hat."""
        self.ending: events.Ending | None = None
        self.regains: list[tuple[int, ActionKind]] = []
        """The leapers who have yet to choose which Rest or Catch to take back."""
        self.deciders: list[int] = []
        """Who has yet to settle a caught card or a played frog."""
        set_up.stand_pawns(self, 0)

    def clone(self) -> TopFrogState:
        twin = TopFrogState.__new__(TopFrogState)
        twin.game = self.game
        twin.box = self.box
        twin.index = self.index
        twin.phase = self.phase
        twin.board = self.board.clone()
        twin.players = [player.clone() for player in self.players]
        twin.round = self.round
        twin.last_round = self.last_round
        twin.ending = self.ending
        twin.regains = self.regains.copy()
        twin.deciders = self.deciders.copy()
        return twin

    def played(self, seat: int) -> Act:
        return self.box.actions.acts[self.players[seat].choice]

    def playing(self, kind: ActionKind) -> list[int]:
        """The seats that have revealed a Leap, a Rest or a Catch."""
        acts = self.box.actions.acts
        return [seat for seat, player in enumerate(self.players) if acts[player.choice].kind == kind]

    def company(self, seat: int) -> list[int]:
        """The other seats whose pawns are on this seat's space."""
        space = self.players[seat].space
        return [other for other, player in enumerate(self.players) if player.space == space and other != seat]

    def play(self, action: int) -> events.Play:
        act = self.box.actions.acts[action]
        card = act.card if act.verb == "select" else None
        name = self.box.actions.names[action]
        return events.Play(action=name, card=card, direction=act.direction, bonuses=list(act.bonuses))

    # Who may do what.

    def is_due(self, actor: int) -> bool:
        if self.phase < KEEP_PAD:
            return actor == CHANCE
        if not 0 <= actor < len(self.players):
            return False
        if self.phase == SELECT:
            return self.players[actor].choice == NO_ACTION
        if self.phase == KEEP_PAD:
            return self.players[actor].pad == NO_CARD
        if self.phase == REGAIN:
            return actor == self.regains[0][0]
        return self.phase == DECIDE and actor == self.deciders[0]

    def to_act(self) -> tuple[int, ...]:
        return tuple([actor for actor in range(CHANCE, len(self.players)) if self.is_due(actor)])

    def first_due(self) -> int:
        for actor in range(CHANCE, len(self.players)):
            if self.is_due(actor):
                return actor
        return NOBODY

    def seat_actions(self, seat: int) -> list[int]:
        player = self.players[seat]
        if self.phase == SELECT:
            return legal.selections_and_spends(self, player)
        if self.phase == KEEP_PAD:
            return sorted({self.box.actions.pad + pad for pad in player.offered})
        if self.phase == REGAIN:
            return legal.regains(self, player, self.regains[0][1])
        return legal.fates(self, player)

    def allows(self, actor: int, action: int) -> bool:
        if actor == CHANCE:
            first, left = set_up.pile(self)
            return 0 <= action - first < len(left) and left[action - first] > 0
        acts = self.box.actions.acts
        if self.phase == SELECT:
            return 0 <= action < len(acts) and legal.in_selection(self, self.players[actor], acts[action])
        return action in self.seat_actions(actor)

    def chance_weights(self) -> list[tuple[int, int]]:
        first, left = set_up.pile(self)
        return [(first + n, count) for n, count in enumerate(left) if count]

    def random_outcome(self, dice: Dice) -> int:
        outcome, left = set_up.pile(self)
        ticket = int(dice.below(total(left)))
        for count in left:
            ticket -= count
            if ticket < 0:
                break
            outcome += 1
        return outcome

    def chance_purpose(self) -> str:
        return PURPOSES[self.phase]

    def winners(self) -> list[int]:
        if self.phase != OVER:
            return []
        merits = [merit(self.box.cards, player) for player in self.players]
        return [seat for seat, own in enumerate(merits) if own == max(merits)]

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase < REFILL:
            set_up.deal(self, action, log)
            return
        if self.phase == REFILL:
            self.board.deck[action] -= 1
            resolve.arrive(self, action, log)
        else:
            act = self.box.actions.acts[action]
            if self.phase == KEEP_PAD:
                self._keep_pad(actor, act.card, log)
            elif self.phase == REGAIN:
                self.regains.pop(0)
                powers.take_back(self, actor, [act.card], None, log)
            elif self.phase == DECIDE:
                resolve.decide(self, actor, act, log)
            elif act.verb == "spend":
                self._spend(actor, act.card, log)
            else:
                self._select(actor, action, log)
        self._go_on(log)

    def redeal(self, space: int, frog: int) -> None:
        """For experiments, at the start of a round: a frog from the shuffled deck changes places with a pond card."""
        board = self.board
        if not board.deck[frog]:
            raise ValueError(f"the deck holds no {self.box.cards.label(frog)}")
        board.deck[board.pond[space]] += 1
        board.deck[frog] -= 1
        board.pond[space] = frog
        powers.fire_arrival(self, space, None)

    def _keep_pad(self, seat: int, pad: int, log: Log) -> None:
        self.players[seat].pad = pad
        if log is not None:
            log.append(Event(None, seat, events.Pads(type="pad_kept", seat=seat, pads=[pad])))
        if self.first_due() == NOBODY:
            self.begin_round(log)

    # Select and reveal.

    def begin_round(self, log: Log) -> None:
        self.round += 1
        self.phase = SELECT
        if log is not None:
            last = self.round in (self.last_round, self.box.round_limit)
            log.append(Event(events.SelectionBegan(type="round_began", round=self.round, last=last)))
        for seat, player in enumerate(self.players):
            if not legal.can_select(self, player):
                powers.take_back(self, seat, spread(player.discards), None, log)

    def _spend(self, seat: int, card: int, log: Log) -> None:
        spender = self.players[seat]
        spender.gnats -= 1
        spender.spent = True
        powers.take_back(self, seat, [card], None, None)
        for player in self.players:
            player.choice = NO_ACTION
        if log is not None:
            log.append(Event(events.Spent(type="spent", seat=seat, card=card)))
        powers.fire_visible(self, seat, "spend", log)

    def _select(self, seat: int, action: int, log: Log) -> None:
        self.players[seat].choice = action
        if log is not None:
            log.append(Event(None, seat, events.Chose(type="chose", seat=seat, play=self.play(action))))
        if self.first_due() == NOBODY:
            self._reveal(log)

    def _reveal(self, log: Log) -> None:
        for seat, player in enumerate(self.players):
            act = self.played(seat)
            if player.choice == self.box.actions.frog:
                player.deciding, player.held = player.held, NO_CARD
            for card in act.cards:
                player.hand[card] -= 1
        if log is not None:
            plays = [self.play(player.choice) for player in self.players]
            log.append(Event(events.Revealed(type="revealed", plays=plays)))
        resolve.leaps(self, log)
        self.phase = REGAIN

    # Resolve, clean up and end.

    def _go_on(self, log: Log) -> None:
        """Run the round's steps until one needs a decision or a card."""
        if self.phase == REGAIN and not self.regains:
            resolve.rests(self, log)
            resolve.squanders_and_catches(self, log)
            self.phase = DECIDE
        while self.phase == DECIDE and self.deciders and self._has_useless_coupon(self.players[self.deciders[0]]):
            resolve.decide(self, self.deciders[0], Act("release"), log)
        if self.phase == DECIDE and not self.deciders:
            resolve.discard_played(self)
            self.phase = REFILL
        if self.phase == REFILL and resolve.refill(self, log):
            self._end_round(log)

    def _has_useless_coupon(self, player: Player) -> bool:
        return player.deciding == self.box.cards.coupon and not legal.fates(self, player)

    def _end_round(self, log: Log) -> None:
        if not self.board.hats:
            self.ending = "last_hat"
        elif self.board.first_empty() != NO_SPACE:
            self.ending = "pond_dry"
        elif self.round == self.last_round:
            self.ending = "third_hat"
        elif self.round == self.box.round_limit:
            self.ending = "round_limit"
        else:
            self.begin_round(log)
            return
        self.phase = OVER
        if log is not None:
            for seat, player in enumerate(self.players):
                points = score(self.box.cards, player)
                log.append(Event(events.Scored(type="scored", seat=seat, pad=player.pad, score=points)))
            log.append(Event(events.GameEnded(type="game_ended", ending=self.ending, winners=self.winners())))
