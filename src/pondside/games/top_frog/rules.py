"""The rules of Top Frog: the set-up, the selection, and the order of a round's steps."""

from __future__ import annotations

from typing import Final

from pondside.core.events import Event, Log
from pondside.core.game import Game
from pondside.core.notation import CHANCE
from pondside.core.state import State
from pondside.games.top_frog import events, powers, resolve
from pondside.games.top_frog.box import PADS_OFFERED, Box
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.pieces import NO_ACTION, Board, Player, spread
from pondside.games.top_frog.score import merit, score

# The phases. Chance acts in the first six.
PAWNS: Final = 0
POND: Final = 1
HATS: Final = 2
RIVER: Final = 3
PADS: Final = 4
REFILL: Final = 5
KEEP_PAD: Final = 6
SELECT: Final = 7
REGAIN: Final = 8
DECIDE: Final = 9
OVER: Final = 10


class TopFrogState(State):
    def __init__(self, game: Game, box: Box) -> None:
        super().__init__(game)
        self.box = box
        self.phase: int = PAWNS if box.layout.starts_by_lot else POND
        self.board = Board(box)
        self.players = [Player(box.cards, 0) for _ in range(box.players)]
        self._stand_pawns(0)
        self.round = 0
        self.last_round: int | None = None
        """The round after the one in which someone gained a third hat."""
        self.ending: events.Ending | None = None
        self.regains: list[tuple[int, ActionKind]] = []
        """The leapers who have yet to choose which Rest or Catch to take back."""
        self.deciders: list[int] = []
        """Who has yet to settle a caught card or a played frog."""

    def clone(self) -> TopFrogState:
        twin = TopFrogState.__new__(TopFrogState)
        twin.__dict__.update(self.__dict__)
        twin.board = self.board.clone()
        twin.players = [player.clone() for player in self.players]
        twin.regains = self.regains[:]
        twin.deciders = self.deciders[:]
        return twin

    def played(self, seat: int) -> Act:
        return self.box.actions.acts[self.players[seat].choice]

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

    def to_act(self) -> tuple[int, ...]:
        if self.phase < KEEP_PAD:
            return (CHANCE,)
        if self.phase == SELECT:
            return tuple(seat for seat, player in enumerate(self.players) if player.choice == NO_ACTION)
        if self.phase == KEEP_PAD:
            return tuple(seat for seat, player in enumerate(self.players) if player.pad == NO_CARD)
        if self.phase == REGAIN:
            return (self.regains[0][0],)
        return (self.deciders[0],) if self.phase == DECIDE else ()

    def seat_actions(self, seat: int) -> list[int]:
        player, actions = self.players[seat], self.box.actions
        if self.phase == SELECT:
            may_spend = player.gnats > 0 and not player.spent
            spends = [actions.spend + card for card, count in enumerate(player.discards) if count and may_spend]
            return self._selections(player) + spends
        if self.phase == KEEP_PAD:
            return sorted({actions.pad + pad for pad in player.offered})
        if self.phase == REGAIN:
            return [actions.regain + card for card in player.discarded(self.box.cards, self.regains[0][1])]
        if player.deciding == self.box.cards.coupon:
            hats = sorted(set(self.board.hats))
            return [actions.hat + hat * STACKS + stack for hat in hats for stack in player.open_stacks()]
        places = player.places(self.box, player.deciding)
        return places if player.choice == actions.frog else [*places, actions.hold, actions.release]

    def _selections(self, player: Player) -> list[int]:
        actions, hand = self.box.actions, player.hand
        legal = [
            action
            for card, count in enumerate(hand)
            if count
            for action in actions.selections[card]
            if all(hand[bonus] for bonus in actions.acts[action].bonuses)
        ]
        if player.held != NO_CARD and player.places(self.box, player.held):
            legal.append(actions.frog)
        return legal

    def chance_weights(self) -> list[tuple[int, int]]:
        cards, outcomes = self.box.cards, self.box.outcomes
        if self.phase == PAWNS:
            first, left = outcomes.lot, [1] * len(self.players)
        elif self.phase == HATS:
            first, left = (
                outcomes.hat,
                [hat.copies - self.board.hats.count(n) for n, hat in enumerate(cards.hats)],
            )
        elif self.phase == PADS:
            dealt = [pad for player in self.players for pad in player.offered]
            first, left = outcomes.pad, [pad.copies - dealt.count(n) for n, pad in enumerate(cards.pads)]
        else:
            first, left = 0, self.board.deck
        return [(first + n, count) for n, count in enumerate(left) if count]

    def chance_purpose(self) -> str:
        return ("pawns", "pond", "hats", "deck", "pads", "deck")[self.phase]

    def winners(self) -> list[int]:
        if self.phase != OVER:
            return []
        merits = [merit(self.box.cards, player) for player in self.players]
        return [seat for seat, own in enumerate(merits) if own == max(merits)]

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase < REFILL:
            self._set_up(action, log)
            return
        if self.phase == REFILL:
            self.board.deck[action] -= 1
            resolve.arrive(self, action, log)
        else:
            act = self.box.actions.acts[action]
            if act.verb == "pad":
                self._keep_pad(actor, act.card, log)
            elif act.verb == "spend":
                self._spend(actor, act.card, log)
            elif self.phase == SELECT:
                self._select(actor, action, log)
            elif self.phase == REGAIN:
                self.regains.pop(0)
                powers.take_back(self, actor, [act.card], None, log)
            else:
                resolve.decide(self, actor, act, log)
        self._go_on(log)

    # The set-up.

    def _stand_pawns(self, first: int) -> None:
        starts = self.box.layout.starts
        for seat, player in enumerate(self.players):
            player.space = starts[(seat - first) % len(self.players) % len(starts)]

    def _set_up(self, outcome: int, log: Log) -> None:
        board, layout, outcomes = self.board, self.box.layout, self.box.outcomes
        if self.phase == PAWNS:
            self._stand_pawns(outcome - outcomes.lot)
            self.phase = POND
        elif self.phase == POND:
            board.deck[outcome] -= 1
            board.pond[board.pond.index(NO_CARD)] = outcome
            if NO_CARD not in board.pond:
                self.phase = HATS
        elif self.phase == HATS:
            board.hats.append(outcome - outcomes.hat)
            if len(board.hats) == layout.hats:
                board.deck[self.box.cards.coupon] = layout.hats
                self.phase = RIVER
        elif self.phase == RIVER:
            board.deck[outcome] -= 1
            board.river.append(outcome)
            if len(board.river) == layout.river:
                self._wake_pond(log)
        else:
            self._deal_pad(outcome - outcomes.pad, log)

    def _wake_pond(self, log: Log) -> None:
        board = self.board
        if log is not None:
            log.append(
                Event(events.LaidOut(type="laid_out", pond=board.pond[:], river=board.river[:], hats=board.hats[:]))
            )
        for space in range(len(board.pond)):
            powers.fire_arrival(self, space, log)
        self.phase = PADS

    def _deal_pad(self, pad: int, log: Log) -> None:
        seat = next(seat for seat, player in enumerate(self.players) if len(player.offered) < PADS_OFFERED)
        player = self.players[seat]
        player.offered += (pad,)
        if len(player.offered) == PADS_OFFERED and log is not None:
            log.append(Event(None, seat, events.Pads(type="pads_dealt", seat=seat, pads=list(player.offered))))
        if len(self.players[-1].offered) == PADS_OFFERED:
            self.phase = KEEP_PAD

    def _keep_pad(self, seat: int, pad: int, log: Log) -> None:
        self.players[seat].pad = pad
        if log is not None:
            log.append(Event(None, seat, events.Pads(type="pad_kept", seat=seat, pads=[pad])))
        if not self.to_act():
            self.begin_round(log)

    # Select and reveal.

    def begin_round(self, log: Log) -> None:
        self.round += 1
        self.phase = SELECT
        if log is not None:
            last = self.round in (self.last_round, self.box.round_limit)
            log.append(Event(events.SelectionBegan(type="round_began", round=self.round, last=last)))
        for seat, player in enumerate(self.players):
            if not self._selections(player):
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
        if not self.to_act():
            self._reveal(log)

    def _reveal(self, log: Log) -> None:
        for seat, player in enumerate(self.players):
            act = self.played(seat)
            if act.verb == "frog":
                player.deciding, player.held = player.held, NO_CARD
            else:
                for card in (act.card, *act.bonuses):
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
        while self.phase == DECIDE and self.deciders and not self.seat_actions(self.deciders[0]):
            resolve.decide(self, self.deciders[0], Act("release"), log)  # a coupon, and no stack for a hat
        if self.phase == DECIDE and not self.deciders:
            resolve.discard_played(self)
            self.phase = REFILL
        if self.phase == REFILL and resolve.refill(self, log):
            self._end_round(log)

    def _end_round(self, log: Log) -> None:
        if not self.board.hats:
            self.ending = "last_hat"
        elif NO_CARD in self.board.pond:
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
