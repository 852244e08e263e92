"""King Toad as `master` learns it. The four numbers are alike, so features count them on from the one in question."""

from importlib.resources import files
from typing import Final, cast, final

from pondside.core.bits import contains
from pondside.core.dice import Dice
from pondside.core.learning import LearningProblem, Sheet
from pondside.core.native import i64
from pondside.core.state import State
from pondside.games.king_toad import clues
from pondside.games.king_toad.bot import policy
from pondside.games.king_toad.bot.hunches import watched
from pondside.games.king_toad.notation import CALL, DRAW, KEEP, KINDS, KING, NUMBERS, PLAY, SLAP
from pondside.games.king_toad.piles import count, one, size
from pondside.games.king_toad.position import Phase
from pondside.games.king_toad.rules import KingToadState

RIVALS: Final = 5
HAND_SIZE: Final = 2 * NUMBERS + 7
RIVAL_SIZE: Final = 12
POSITION_SIZE: Final = 21 + HAND_SIZE + RIVALS * RIVAL_SIZE
MOVE_SIZE: Final = 19 + HAND_SIZE + RIVALS * NUMBERS


@final
class Rival:
    """What the hunches say of a hand, given how many of each kind the seat hasn't seen."""

    def __init__(self, state: KingToadState, seat: i64, unseen: i64) -> None:
        player = watched(state.seats[seat])
        self.cards = size(player.hand)
        self.needs = state.tokens_to_win - player.tokens
        self.surprises = float(player.surprises) / float(state.round)
        self.holds = _chances_of_holding(player.hunches, unseen)
        self.may_hold = self.holds if player.clues == player.hunches else _chances_of_holding(player.clues, unseen)
        """The same from the clues, which are certain."""


def _chances_of_holding(left: clues.Clues, unseen: i64) -> list[float]:
    lacks = [1.0] * KINDS
    while left:
        clue, among = clues.newest(left), 0.0
        for kind in range(i64(KINDS)):
            among += float(count(unseen, kind)) if contains(clue, kind) else 0.0
        for kind in range(i64(KINDS)):
            if among and contains(clue, kind):
                lacks[kind] *= 1 - float(count(unseen, kind)) / among
        left = clues.without_newest(left)
    return [1 - chance for chance in lacks]


@final
class Lap:
    """A rough forecast of the play up to the seat's next turn."""

    def __init__(self, rivals: list[Rival], draws: list[float]) -> None:
        self._rivals = rivals
        self._draws = draws
        self.needed = [0.0] * NUMBERS
        """The chance that each number is needed then."""
        self.lost = self.upset = self.shed = 0.0
        """The chances that a rival goes out or plays a King Toad first, and how many cards the rivals lose."""

    def follow(self, first: int, needed: int, chance: float) -> None:
        """With this chance, play goes on from the rival `first`, who needs this number."""
        if chance < 0.01:
            return
        if first == len(self._rivals):
            self.needed[needed] += chance
            return
        rival = self._rivals[first]
        plays = chance * rival.holds[needed]
        calls = (chance - plays) * rival.holds[KING] if rival.cards > 1 else 0.0
        draws = chance - plays - calls
        lucky, crowned = draws * self._draws[needed], draws * self._draws[KING]
        self.upset += calls + crowned
        self.shed += plays + calls - (draws - lucky - crowned)
        if rival.cards == 1:
            self.lost, plays = self.lost + plays, 0.0
        self.follow(first + 1, (needed + 1) % NUMBERS, plays + lucky)
        self.follow(first + 1, needed, draws - lucky - crowned)

    def race(self, called: int, without: int) -> float:
        """Follow a race among all the rivals but one. Gives the chance that none of them has the card."""
        nobody, racers = 1.0, 0.0
        for place, rival in enumerate(self._rivals):
            if place != without:
                nobody, racers = nobody * (1 - rival.holds[called]), racers + rival.holds[called]
        for place, rival in enumerate(self._rivals):
            if place != without and rival.holds[called]:
                wins = (1 - nobody) * rival.holds[called] / racers
                self.shed += wins
                if rival.cards == 1:
                    self.lost += wins
                else:
                    self.follow(place + 1, (called + 1) % NUMBERS, wins)
        return nobody


class KingToadLearning(LearningProblem):
    def __init__(self) -> None:
        super().__init__(1, POSITION_SIZE, MOVE_SIZE)
        self.worlds, self.trust, self.half_trust = 1400, 1500.0, 600

    def shipped(self) -> bytes:
        return files("pondside.games.king_toad.bot").joinpath("master.safetensors").read_bytes()

    def usual(self, state: State, seat: int, dice: Dice) -> int:
        return policy.choose(cast(KingToadState, state), seat, dice, False)

    def describe(self, state: State, seat: int, moves: list[int], position: Sheet, rows: Sheet) -> None:
        table = cast(KingToadState, state)
        own, players = table.seats[seat], int(table.players)
        unseen = table.pack - table.play_pile - own.hand
        rivals = [Rival(table, (seat + step) % players, unseen) for step in range(1, players)]
        draws = [float(count(unseen, kind)) / float(max(size(unseen), i64(1))) for kind in range(KINDS)]
        position.one_of(players - 2, RIVALS)
        position.one_of((int(table.turn) - seat) % players - 1, RIVALS)  # the King, in a race
        position.flag(table.phase is Phase.DRAWN)
        position.flag(table.extra_turn)
        position.one_of(table.tokens_to_win - own.tokens - 2, 2)
        position.put(float(size(table.draw_pile)) / 24)
        position.put(float(min([rival.cards for rival in rivals]) - size(own.hand)) / 2)
        for step in range(NUMBERS):
            position.put(10 * draws[(table.needed + step) % NUMBERS] - 2)
        position.put(10 * draws[KING] - 2)
        _write_hand(position, own.hand, table.needed)
        for rival in rivals:
            position.put(float(rival.cards) / 4)
            position.one_of(rival.cards - 1, 3)
            position.put(float(rival.needs - 1) / 2)
            position.put(rival.surprises)
            position.put(rival.holds[KING])
            position.put(rival.may_hold[table.needed] - rival.holds[table.needed])
            _write_holds(position, rival, table.needed)
        usual = policy.choose(table, seat, Dice(0), True) if moves else 0
        for number, action in enumerate(moves):
            rows.go_to(number * MOVE_SIZE)
            _write_liking(rows, table, seat, action, usual)
            _write_move(rows, table, seat, action, rivals, Lap(rivals, draws))


def _write_hand(out: Sheet, hand: i64, first: i64) -> None:
    kinds = 0.0
    for step in range(i64(NUMBERS)):
        held = count(hand, (first + step) % NUMBERS)
        out.flag(held > 0)
        out.put(float(held - 1) if held else 0.0)
        kinds += 1.0 if held else 0.0
    out.flag(count(hand, KING) > 0)
    out.put(float(count(hand, KING)) / 2)
    out.put(float(size(hand)) / 4)
    out.one_of(size(hand) - count(hand, KING), 3)
    out.put(kinds / 2)


def _write_holds(out: Sheet, rival: Rival, first: i64) -> None:
    for step in range(i64(NUMBERS)):
        out.put(rival.holds[(first + step) % NUMBERS])


def _write_liking(out: Sheet, state: KingToadState, seat: i64, action: i64, usual: i64) -> None:
    value = _value(state, seat, action)
    if action >= DRAW:
        out.liking(0.0 if action == usual else 3.0)
    else:
        out.liking(max(0.0, 2 * (_value(state, seat, usual) - value)) if (action < CALL) == (usual < CALL) else 1.5)
    out.put(value / 2)


def _value(state: KingToadState, seat: i64, action: i64) -> float:
    if action < CALL:
        return policy.play_value(state.seats[seat].hand, action - PLAY, state.players)
    return policy.call_value(state, seat, action - CALL, True) if action < DRAW else 0.0


def _write_move(out: Sheet, state: KingToadState, seat: i64, action: i64, rivals: list[Rival], lap: Lap) -> None:
    hand, card, nobody = state.seats[seat].hand, state.needed, 0.0
    if action < CALL or action == SLAP:
        card = card if action == SLAP else action - PLAY
        hand -= one(card)
        lap.follow(0, (card + 1) % NUMBERS, 1.0)
    elif action < DRAW:
        hand, card = hand - one(KING), action - CALL
        nobody = lap.race(card, -1)
    elif state.phase is Phase.RACE:
        nobody = lap.race(card, (state.turn - seat + state.players) % state.players - 1)
    else:
        lap.follow(0, card, 1.0)
    out.one_of(0 if action < CALL else 1 if action < DRAW else action - KEEP + 2, 5)
    out.flag(hand == 0)
    ready = spare = single = 0.0
    for number in range(i64(NUMBERS)):
        held = count(hand, number)
        ready += lap.needed[number] if held else 0.0
        spare += lap.needed[number] if held > 1 else 0.0
        single += 1.0 if held == 1 else 0.0
    last = size(hand) == 1
    out.put(2 * ready)
    out.put(2 * spare)
    out.put(2 * ready if last else 0.0)
    out.put(single / 2)
    out.put(2 * nobody)
    out.put(2 * nobody if last else 0.0)
    out.put(2 * lap.lost)
    out.put(2 * lap.upset)
    out.put(lap.shed)
    out.put(rivals[0].may_hold[card] - rivals[0].holds[card])
    out.put(2 * lap.upset if size(hand) - count(hand, KING) == 1 else 0.0)
    _write_hand(out, hand, card)
    for rival in rivals:
        _write_holds(out, rival, card)
