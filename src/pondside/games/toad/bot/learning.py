"""Toad as `master` learns it. A move is described by the hand that it leaves, and what it offers the next player."""

from importlib.resources import files
from typing import Final, cast, final

from pondside.core import bits
from pondside.core.dice import Dice
from pondside.core.learning import LearningProblem, Sheet
from pondside.core.state import State
from pondside.games.toad.bot import policy
from pondside.games.toad.bot.hand_value import BLACK, KINDS, HandEvaluator
from pondside.games.toad.bot.weights import TUNED
from pondside.games.toad.notation import DISCARD, DRAW, KEEP, NO_CARD, SKIP, SPOTS, TAKE, card_set, choice
from pondside.games.toad.position import KNOWN, Phase, Status
from pondside.games.toad.rules import ToadState
from pondside.games.toad.spots import TARGET, distance, is_toad, spots

HAND_SIZE: Final = 14
CARD_SIZE: Final = 9
POSITION_SIZE: Final = 16 + HAND_SIZE + 2 * 11
MOVE_SIZE: Final = 12 + HAND_SIZE + 2 * CARD_SIZE
CLEAR: Final = 0.08
"""A difference in a hand's value that counts as a clear one."""


@final
class Rival:
    """What everyone has seen of a player's hand and latest turn."""

    def __init__(self, state: ToadState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.known = [card for card in state.hands[seat] if state.last_shuffled[card] == KNOWN]
        self.hidden = len(state.hands[seat]) - len(self.known)
        self.red, self.black = spots(self.known)
        self.turn = state.last_turns[seat]

    def write(self, out: Sheet) -> None:
        turn = self.turn
        out.put(len(self.known) / 2)
        out.put(self.hidden / 2)
        out.put(max(self.red, self.black) / 8)
        out.put(min(self.red, self.black) / 8)
        out.flag(self.red == TARGET or self.black == TARGET)
        out.put(self.state.lives[self.seat] / 2)
        out.flag(self.state.status[self.seat] is Status.FACE_UP)
        out.one_of(-1 if turn is None else 0 if turn.take < DRAW else 1, 2)
        out.flag(turn is not None and turn.threw == NO_CARD)
        out.put(sum([SPOTS[card] == TARGET for card in self.state.row(self.seat) if card != NO_CARD]))

    def write_card(self, out: Sheet, card: int) -> None:
        """A card that this player could take next."""
        kind, turn = KINDS[card], self.turn
        have = self.red if kind < BLACK else self.black
        offered = [] if turn is None else [*bits.members(turn.offered), *self.state.row(self.seat)]
        out.put(SPOTS[card] / 5)
        out.flag(SPOTS[card] == TARGET)
        out.flag(SPOTS[card] <= 2)
        out.flag(have + SPOTS[card] == TARGET)
        out.flag(have + SPOTS[card] > TARGET)
        out.put(have / 8)
        out.flag(any(other != NO_CARD and KINDS[other] == kind for other in offered))
        out.flag(turn is not None and turn.threw != NO_CARD and KINDS[turn.threw] & BLACK == kind & BLACK)
        out.flag(not self.hidden and _finishes(self.known, card))


def _finishes(hand: list[int], card: int) -> bool:
    full = [*hand, card]
    return is_toad(full) or any(is_toad([held for held in full if held != thrown]) for thrown in hand)


@final
class Planner:
    """Looks one turn beyond the heuristic, for one seat."""

    def __init__(self, state: ToadState, seat: int) -> None:
        self._state = state
        self._seat = seat
        unseen = policy.drawable(state, seat)
        self._evaluator = HandEvaluator(TUNED, unseen)
        copies, self._draws = [0] * (2 * BLACK), []
        for card in sorted(unseen):
            if not copies[KINDS[card]]:
                self._draws.append(card)
            copies[KINDS[card]] += 1
        self._odds = [copies[KINDS[card]] / len(unseen) for card in self._draws]

    def holding(self, hand: list[int], row: list[int]) -> HandEvaluator:
        policy.set_hand(self._evaluator, self._state, self._seat, hand, row)
        return self._evaluator

    def best_throw(self, hand: list[int], row: list[int]) -> int:
        action = self.holding(hand, row).best(card_set(hand) | choice(KEEP), DISCARD)
        return NO_CARD if action == KEEP else action - DISCARD

    def drawing(self, hand: list[int], row: list[int]) -> tuple[float, float]:
        """The mean value of a draw and its best discard, and the chance that they make a toad."""
        evaluator, mean, toad = self.holding(hand, row), 0.0, 0.0
        for place, card in enumerate(self._draws):
            value = evaluator.value(TAKE + card)
            mean += self._odds[place] * value
            toad += self._odds[place] if value >= TUNED.toad_now else 0.0
        return mean, toad

    def write_hand(self, out: Sheet, hand: list[int], row: list[int]) -> None:
        """A hand at the end of a turn, and what the next turn offers it."""
        red, black = spots(hand)
        done = red == TARGET and black == TARGET
        out.flag(done)
        out.flag(done and len(hand) == 2 and self._state.lives[self._seat] < self._state.telling.lives)
        if done:
            out.go_to(out.at + HAND_SIZE - 2)
            return
        mean, toad = self.drawing(hand, row)
        best = second = 0.0
        for card in row:
            value = self._evaluator.value(TAKE + card)
            if value > best:
                best, second = value, best
            elif value > second:
                second = value
        out.flag(red == TARGET or black == TARGET)
        out.put(len(hand) / 3)
        out.put(distance(hand) / 8)
        out.put((max(0, red - TARGET) + max(0, black - TARGET)) / 5)
        out.flag(any(SPOTS[card] == TARGET for card in hand))
        out.put(2 * self._evaluator.value(KEEP))
        out.put(2 * mean)
        out.put(8 * toad)
        out.flag(best >= TUNED.toad_now)
        out.put(2 * min(best, 1.2))
        out.put(2 * min(second, 1.2))
        out.put(2 * min(max(best, mean), 1.2))


class ToadLearning(LearningProblem):
    def __init__(self) -> None:
        super().__init__(1, POSITION_SIZE, MOVE_SIZE)
        self.worlds, self.trust, self.half_trust = 400, 1500.0, 400

    def shipped(self) -> bytes:
        return files("pondside.games.toad.bot").joinpath("master.safetensors").read_bytes()

    def usual(self, state: State, seat: int, dice: Dice) -> int:
        table = cast(ToadState, state)
        return policy.choose(table, HandEvaluator(TUNED, policy.drawable(table, seat)))

    def moves(self, state: State, seat: int) -> list[int]:
        """A toad is always claimed, and nothing else is."""
        if cast(ToadState, state).phase is Phase.DECLARING:
            return [policy.declaration(cast(ToadState, state))]
        return state.seat_actions(seat)

    def describe(self, state: State, seat: int, moves: list[int], position: Sheet, rows: Sheet) -> None:
        table = cast(ToadState, state)
        hand, row = table.hands[seat], [card for card in table.row(seat) if card != NO_CARD]
        others = [(seat + step) % len(table.lives) for step in range(1, len(table.lives))]
        rivals = [Rival(table, other) for other in others if table.is_in_hand(other)]
        planner, lives = Planner(table, seat), [table.lives[other] for other in others]
        position.flag(table.phase is Phase.TAKING)
        position.flag(table.telling.own_rows)
        position.flag(table.telling.each_toad_costs)
        position.one_of(len(rivals) - 1, 3)
        position.put(len(rivals) / 3)
        position.put((len(lives) - lives.count(0)) / 3)
        position.put(table.lives[seat] / 2)
        position.flag(table.lives[seat] == 1)
        position.flag(table.lives[seat] < table.telling.lives)
        position.put(table.lives[seat] - max(lives))
        position.put(4 * table.lives[seat] / (table.lives[seat] + sum(lives)) - 1)
        position.put(table.turns[seat] / 3)
        position.put(1 / max(1, table.telling.turn_limit - table.turns[seat]))
        position.flag(table.status[seat] is Status.FACE_UP)
        planner.write_hand(position, hand, row)
        for rival in rivals[:2]:
            rival.write(position)
        if moves and table.phase is not Phase.DECLARING:
            evaluator = planner.holding(hand, row)
            values = [evaluator.value(action) for action in moves]
            best = max(values)
            for number, action in enumerate(moves):
                rows.go_to(number * MOVE_SIZE)
                rows.liking((best - values[number]) / CLEAR)
                rows.flag(values[number] == best)
                rows.put(2 * values[number])
                _write_move(rows, planner, action, hand, row, rivals[0])


def _write_move(out: Sheet, planner: Planner, action: int, hand: list[int], row: list[int], next_up: Rival) -> None:
    taken = action - TAKE if action < DRAW else NO_CARD
    thrown = action - DISCARD if DISCARD <= action < KEEP else NO_CARD
    out.flag(taken in row)
    out.flag(taken != NO_CARD and taken not in row)
    out.flag(action == DRAW)
    out.flag(action == SKIP)
    out.flag(thrown != NO_CARD)
    out.flag(action == KEEP)
    if action == DRAW:
        mean, toad = planner.drawing(hand, row)
        out.put(2 * mean)
        out.put(8 * toad)
        return
    if action < DISCARD:
        hand, row = hand if action == SKIP else [*hand, taken], [card for card in row if card != taken]
        thrown = planner.best_throw(hand, row)
    out.go_to(out.at + 2)
    out.flag(thrown != NO_CARD)
    planner.write_hand(out, [card for card in hand if card != thrown], row)
    cards = out.at
    if thrown != NO_CARD:
        next_up.write_card(out, thrown)
    if taken != NO_CARD:
        out.go_to(cards + CARD_SIZE)
        next_up.write_card(out, taken)
