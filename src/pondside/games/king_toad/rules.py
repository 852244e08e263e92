"""The rules of King Toad."""

from __future__ import annotations

from typing import Final

from pondside.core.events import Event, Log
from pondside.core.game import Game
from pondside.core.notation import CHANCE
from pondside.core.state import Race, State
from pondside.games.king_toad import events
from pondside.games.king_toad.clues import Clues
from pondside.games.king_toad.notation import (
    CALL,
    COPIES,
    DRAW,
    FACES,
    HAND_SIZE,
    KEEP,
    KINDS,
    KING,
    LOT,
    NO_CARD,
    NUMBERS,
    PASS,
    PLAY,
    SLAP,
    faces,
)

# The phases. Chance acts in the first four.
STARTER: Final = 0
DEAL: Final = 1
DRAWING: Final = 2
QUICKEST: Final = 3
TURN: Final = 4
DRAWN: Final = 5
RACE: Final = 6
OVER: Final = 7

UNANSWERED: Final = -1


class KingToadState(State):
    """Hands and piles are counts of each kind of card."""

    def __init__(self, game: Game, tokens_to_win: int, starter: int | None) -> None:
        super().__init__(game)
        self.players = game.players
        self.tokens_to_win = tokens_to_win
        self.tokens = [0] * self.players
        self.round = 0
        self._begin_round(starter or 0)
        self.phase: int = STARTER if starter is None else DEAL

    def _begin_round(self, starter: int) -> None:
        self.phase = DEAL
        self.round += 1
        self.starter = starter
        self.turn = starter
        """Who is dealt to, who plays, or who is King."""
        self.needed = 0
        """The needed card, or in a race and an extra turn the called one."""
        self.extra_turn = False
        self.hands = [[0] * KINDS for _ in range(self.players)]
        self.draw_pile = [COPIES] * KINDS
        self.play_pile = [0] * KINDS
        self.top: int = NO_CARD
        self.drawn: int = NO_CARD
        self.reshuffles = 0
        self.answers: list[int] = [UNANSWERED] * self.players
        self.clues = Clues.before_deal(self.players)

    def clone(self) -> KingToadState:
        twin = KingToadState.__new__(KingToadState)
        twin.__dict__.update(self.__dict__)
        twin.tokens = self.tokens[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.draw_pile = self.draw_pile[:]
        twin.play_pile = self.play_pile[:]
        twin.answers = self.answers[:]
        twin.clues = self.clues.clone()
        return twin

    # Who may do what.

    def to_act(self) -> tuple[int, ...]:
        if self.phase < TURN:
            return (CHANCE,)
        if self.phase < RACE:
            return (self.turn,)
        if self.phase == RACE:
            return tuple(s for s in range(self.players) if s != self.turn and self.answers[s] == UNANSWERED)
        return ()

    def seat_actions(self, seat: int) -> list[int]:
        hand = self.hands[seat]
        if self.phase == RACE:
            return [SLAP, PASS] if hand[self.needed] else [PASS]
        if self.phase == DRAWN:
            return [*self._plays(self.drawn), KEEP]
        plays = [action for card in range(NUMBERS) if hand[card] for action in self._plays(card)]
        if hand[KING] and sum(hand) > 1:
            plays += self._plays(KING)
        return plays or [DRAW if sum(self.draw_pile) or sum(self.play_pile) > 1 else PASS]

    def _plays(self, card: int) -> list[int]:
        if card == KING:
            return [CALL, CALL + 1, CALL + 2, CALL + 3]
        return [PLAY + card] if self.extra_turn or card == self.needed else []

    def chance_weights(self) -> list[tuple[int, int]]:
        if self.phase == STARTER:
            return [(LOT + seat, 1) for seat in range(self.players)]
        if self.phase == QUICKEST:
            return [(LOT + seat, 1) for seat in self.racers()]
        return [(card, count) for card, count in enumerate(self.draw_pile) if count]

    def chance_purpose(self) -> str:
        if self.phase == STARTER:
            return "starter"
        if self.phase == QUICKEST:
            return f"round {self.round} races"
        return f"round {self.round} shuffle {self.reshuffles}"

    def race(self) -> Race | None:
        return Race(go=SLAP, stay=PASS, beats=self.needed + 1) if self.phase == RACE else None

    def racers(self) -> list[int]:
        return [seat for seat, answer in enumerate(self.answers) if answer == SLAP]

    def winners(self) -> list[int]:
        return [self.turn] if self.phase == OVER else []

    def apply_unchecked(self, actor: int, action: int, log: Log = None) -> None:
        if self.phase == STARTER:
            self.starter = self.turn = action - LOT
            self.phase = DEAL
        elif self.phase == DEAL:
            self._deal(action, log)
        elif self.phase == DRAWING:
            self._receive_draw(action, log)
        elif self.phase == RACE:
            self._answer(actor, action, log)
        elif self.phase == QUICKEST:
            self._settle_race(action - LOT, log)
        elif action < CALL:
            self._play_number(actor, action - PLAY, log)
        elif action < DRAW:
            self._play_king(actor, action - CALL, log)
        elif action == DRAW:
            self._draw(actor, log)
        else:
            self._play_nothing(actor, action, log)

    # A round.

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def _take_from_pile(self, card: int) -> None:
        self.draw_pile[card] -= 1
        self.hands[self.turn][card] += 1
        self.clues.gained(self.turn)

    def _deal(self, card: int, log: Log) -> None:
        self._take_from_pile(card)
        self.turn = self._left_of(self.turn)
        if sum(self.hands[self.turn]) < HAND_SIZE:
            return
        self.phase = TURN
        if log is not None:
            log.append(Event(events.RoundBegan(type="round_began", round=self.round, starter=self.starter)))
            for seat, hand in enumerate(self.hands):
                log.append(Event(None, seat, events.Dealt(type="dealt", seat=seat, cards=faces(hand))))

    def _put_on_pile(self, seat: int, card: int) -> None:
        self.hands[seat][card] -= 1
        self.play_pile[card] += 1
        self.top = card
        if self.phase == DRAWN:
            self.clues.played_drawn(seat, card)
            self.drawn = NO_CARD
        else:
            self.clues.played(seat, card)

    def _play_number(self, seat: int, card: int, log: Log) -> None:
        if log is not None:
            log.append(Event(events.Played(type="played", seat=seat, number=card + 1)))
        self._land_number(seat, card, log)

    def _land_number(self, seat: int, card: int, log: Log) -> None:
        self._put_on_pile(seat, card)
        self.needed = (card + 1) % NUMBERS
        self._pass_turn(seat)
        if not any(self.hands[seat]):
            self._win_round(seat, log)

    def _pass_turn(self, seat: int) -> None:
        self.turn = self._left_of(seat)
        self.extra_turn = False
        self.phase = TURN

    def _note_no_play(self, seat: int) -> None:
        numbers = (1 << NUMBERS) - 1 if self.extra_turn else 1 << self.needed
        self.clues.lacks(seat, numbers | (1 << KING if sum(self.hands[seat]) > 1 else 0))

    def _draw(self, seat: int, log: Log) -> None:
        self._note_no_play(seat)
        self.phase = DRAWING
        if any(self.draw_pile):
            return
        self.draw_pile, self.play_pile = self.play_pile, [0] * KINDS
        self.draw_pile[self.top] -= 1
        self.play_pile[self.top] = 1
        self.reshuffles += 1
        self.clues.reshuffled(self.draw_pile)
        if log is not None:
            log.append(Event(events.Reshuffled(type="reshuffled", cards=sum(self.draw_pile))))

    def _receive_draw(self, card: int, log: Log) -> None:
        self._take_from_pile(card)
        self.drawn = card
        self.phase = DRAWN
        if log is not None:
            seat = self.turn
            secret = events.Drew(type="drew", seat=seat, card=FACES[card])
            log.append(Event(events.Drew(type="drew", seat=seat, card=None), seat, secret))

    def _play_nothing(self, seat: int, action: int, log: Log) -> None:
        if action == KEEP:
            self.clues.kept_drawn(seat, self.drawn)
            self.drawn = NO_CARD
        else:
            self._note_no_play(seat)
        if log is not None:
            log.append(Event(events.TurnEnded(type="kept" if action == KEEP else "passed", seat=seat)))
        self._pass_turn(seat)

    def _win_round(self, seat: int, log: Log) -> None:
        self.tokens[seat] += 1
        tokens = self.tokens[seat]
        over = tokens == self.tokens_to_win
        if log is not None:
            log.append(Event(events.RoundWon(type="round_won", seat=seat, tokens=tokens, game_over=over)))
        if over:
            self.turn = seat
            self.phase = OVER
        else:
            self._begin_round(self._left_of(self.starter))

    # The King Toad and the race.

    def _play_king(self, seat: int, called: int, log: Log) -> None:
        self._put_on_pile(seat, KING)
        self.needed = called
        self.extra_turn = False
        self.phase = RACE
        if log is not None:
            log.append(Event(events.Called(type="called", seat=seat, number=called + 1)))

    def _answer(self, seat: int, action: int, log: Log) -> None:
        self.answers[seat] = action
        if log is not None:
            log.append(Event(None, seat, events.Answered(type="answered", seat=seat, slapped=action == SLAP)))
        if self.answers.count(UNANSWERED) > 1:  # the King never answers
            return
        racers = self.racers()
        for racer in racers:
            self.clues.showed(racer, self.needed)
        if len(racers) > 1:
            self.phase = QUICKEST
        else:
            self._settle_race(racers[0] if racers else None, log)

    def _settle_race(self, winner: int | None, log: Log) -> None:
        if log is not None:
            king, number, racers = self.turn, self.needed + 1, self.racers()
            log.append(Event(events.Raced(type="raced", king=king, number=number, racers=racers, winner=winner)))
        self.answers = [UNANSWERED] * self.players
        if winner is None:
            self.extra_turn = True
            self.phase = TURN
        else:
            self._land_number(winner, self.needed, log)
