"""A position as one seat sees it: who leads, how near the end is, and who is after which card."""

from math import exp, log, sqrt
from typing import Final, final

from pondside.core import bits
from pondside.core.bits import EMPTY, BitSet
from pondside.core.learning import Sheet
from pondside.games.top_frog.bot.card_value import rounds_left
from pondside.games.top_frog.bot.master.forecast import Traffic
from pondside.games.top_frog.bot.master.standing import STANDING_SIZE, Facts, Stacks, Standing
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState

TABLE_SIZE: Final = 40
SPACE_SIZE: Final = 30
RIVAL_SIZE: Final = STANDING_SIZE + 6
LEAD_UNIT: Final = 8.0
LEADS: Final = 20
"""Where the features are that give the lead over the best rival and over the average one, in such units."""
POSITION_SIZE: Final = TABLE_SIZE + SPACE_SIZE + STANDING_SIZE + 2 * RIVAL_SIZE


@final
class Contest:
    """The rivals who are on a space, and those who can leap to it."""

    def __init__(self, rivals: list[Standing], space: int, leader: Standing) -> None:
        self.there = self.catchers = self.buyers = self.resters = self.earlier = 0
        self.their_prize = self.eagerness = self.comers_prize = 0.0
        self.strict, self.loose = Traffic(), Traffic()
        self.has_leader = leader.space == space
        for rival in rivals:
            self.strict.add(rival.forecast.strict, rival.space, space)
            self.loose.add(rival.forecast.loose, rival.space, space)
            if rival.space == space:
                self.there += 1
                self.catchers += int(rival.catches > 0)
                self.buyers += int(rival.can_buy_catch)
                self.resters += int(rival.rests > 0)
                if rival.catches or rival.can_buy_catch:
                    self.their_prize = max(self.their_prize, rival.here)
                    self.eagerness = max(self.eagerness, rival.here - rival.best / 2)
                continue
            self.earlier += int(rival.space < space and rival.catches > 0)  # their space is filled first
            if bits.contains(rival.reach, space):
                self.comers_prize = max(self.comers_prize, rival.prize(space))


@final
class Survey:
    """`stacks` has the seat's own first, and then the rivals' without their lily pads."""

    def __init__(self, state: TopFrogState, stacks: list[Stacks], facts: Facts) -> None:
        board, coupon = state.board, state.config.cards.coupon
        self.state = state
        self.facts = facts
        self.pond, self.river = board.pond.copy(), board.river.copy()
        self.coupons: BitSet = EMPTY
        for space in range(len(self.pond)):
            if self.pond[space] == NO_CARD and self.river:
                self.pond[space] = self.river.pop(0)
            if self.pond[space] == coupon:
                self.coupons |= bits.just(space)
        self.own = Standing(state, stacks[0], facts, self.pond)
        self.rivals = [Standing(state, each, facts, self.pond) for each in stacks[1:]]
        self.own.look_around()
        self.leader = self.rivals[0]
        """The rival who is expected to score most."""
        self.best_now = self.leader.now
        self.rivals_reach: BitSet = EMPTY
        for rival in self.rivals:
            rival.look_around()
            self.leader = rival if rival.expected > self.leader.expected else self.leader
            self.best_now = max(self.best_now, rival.now)
            self.rivals_reach |= rival.reach | bits.just(rival.space)
        self.here = Contest(self.rivals, self.own.space, self.leader)
        self.rounds = rounds_left(state)
        self.nearest: Standing | None = None
        """Of the other rivals."""
        for rival in self.rivals:
            if rival is not self.leader and (self.nearest is None or self._is_nearer(rival, self.nearest)):
                self.nearest = rival

    def coming(self, place: int) -> int:
        return self.river[place] if place < len(self.river) else NO_CARD

    def write(self, out: Sheet) -> None:
        self._write_clock(out)
        out.go_to(LEADS)
        self._write_leads(out)
        self._write_pond(out)
        out.go_to(TABLE_SIZE)
        self.write_space(out, self.own.space, NO_CARD)
        self.own.write(out, self.coupons, self.coming(0))
        self._write_rival(out, self.leader)
        if self.nearest is not None:
            self._write_rival(out, self.nearest)

    def _write_clock(self, out: Sheet) -> None:
        state, coupon = self.state, self.state.config.cards.coupon
        out.one_of(len(state.players) - 2, 5)
        out.flag(state.phase is Phase.SELECT)
        out.flag(state.phase is Phase.KEEP_PAD)
        out.put(self.rounds / 16)
        out.put(3 / (3 + max(0.0, self.rounds)))
        out.flag(self.rounds <= 0)
        out.put(4 / (4 + state.config.round_limit - state.round))
        out.one_of(len(state.board.hats), 3)
        out.put(len(state.board.hats) / 4)
        out.put(bits.how_many(self.coupons) / 2)
        out.flag(self.coming(0) == coupon)
        out.put(self.river.count(coupon))
        out.flag(len(state.board.hats) <= bits.how_many(self.coupons))
        out.flag(len(state.board.river) < state.config.layout.river)

    def _write_leads(self, out: Sheet) -> None:
        own, players = self.own, len(self.state.players)
        spread = sqrt(6 + 2 * max(0.0, self.rounds) / sqrt(players))
        together = mean = 0.0
        ahead = two_hats = 0
        for rival in self.rivals:
            together += exp(max(-30.0, (rival.expected - self.leader.expected) / spread))
            mean += rival.expected / (players - 1)
            ahead += int(rival.expected > own.expected)
            two_hats += int(rival.stacks.hats == 2)
        lead = own.expected - self.leader.expected
        out.put(lead / LEAD_UNIT)
        out.put((own.expected - mean) / LEAD_UNIT)
        out.put((lead / spread - log(together)) / 1.5)
        out.put((own.now - self.best_now) / 8)
        out.put((own.now - self.best_now) / 2 / (1 + max(0.0, self.rounds)))
        out.put(log(together))
        out.put(ahead / 2)
        out.put(two_hats)

    def _write_pond(self, out: Sheet) -> None:
        own, spaces = self.own, len(self.pond)
        total, gnats = 0.0, 0
        for space in range(spaces):
            total += own.prize(space)
            gnats += self.state.board.gnats[space]
        out.put(total / spaces / 2)
        out.put(own.best_of(bits.first(spaces)) / 4)
        out.put(gnats / 4)
        out.put(spaces / 12)
        out.put(self.facts.usual_worth / 2)
        out.put(own.worth(self.coming(1)) / 3)
        out.put(own.worth(self.coming(2)) / 3)
        catches = arrivals = 0.0
        for rival in self.rivals:
            catches += rival.here if rival.catches else 0.0
            arrivals += 0.0 if rival.catches else rival.best
        out.put(catches / len(self.rivals) / 3)
        out.put(arrivals / len(self.rivals) / 3)

    def write_space(self, out: Sheet, space: int, leap: int) -> None:
        """A space to stand on, and the way on from it once the card `leap` has been played."""
        state, own, facts, card = self.state, self.own, self.facts, self.pond[space]
        is_frog = card != NO_CARD and card != state.config.cards.coupon
        contest = self.here if space == own.space else Contest(self.rivals, space, self.leader)
        out.put(own.prize(space) / 3)
        out.put(state.board.gnats[space] / 2)
        out.flag(bits.contains(self.coupons, space))
        out.put(own.values.context.draws.worth[card] / 3 if is_frog else 0.0)
        out.one_of(facts.gifts[card] - 1 if is_frog else -1, 2)
        out.put(contest.there)
        out.put(contest.catchers)
        out.put(contest.buyers)
        out.put(contest.resters)
        out.put(contest.their_prize / 3)
        out.put(contest.eagerness / 2)
        out.flag(contest.has_leader)
        for traffic in (contest.strict, contest.loose):
            out.put(2 * (1 - traffic.uncaught))
            out.put(2 * traffic.staying)
            out.put(2 * traffic.arriving)
            out.put(traffic.uncaught * (1 - traffic.deserted) * own.prize(space) / 2)
        out.put(contest.comers_prize / 3)
        out.put(contest.earlier)
        onward = facts.reach(state, own.player.hand, leap, space, own.wraps)
        later = facts.reach(state, own.player.discards, NO_CARD, space, own.wraps)
        out.put(bits.how_many(onward) / 2)
        out.flag(onward == EMPTY)
        out.put(own.best_of(onward) / 3)
        out.put(own.best_of(onward & ~self.rivals_reach) / 3)
        out.put(own.best_of(onward | later) / 3)
        out.flag(onward & self.coupons != EMPTY)
        out.put(len(state.lookups.beside[space]) / 2 - 1)

    def _write_rival(self, out: Sheet, rival: Standing) -> None:
        out.put((self.own.expected - rival.expected) / 8)
        out.flag(rival.space == self.own.space)
        out.flag(bits.contains(rival.reach, self.own.space))
        out.flag(bits.contains(self.own.reach, rival.space))
        out.flag(rival.reach & self.own.reach != EMPTY)
        out.put(rival.prize(self.own.space) / 3)
        rival.write(out, self.coupons, self.coming(0))

    def _is_nearer(self, rival: Standing, other: Standing) -> bool:
        mine, theirs = self._nearness(rival), self._nearness(other)
        return mine > theirs or (mine == theirs and rival.expected > other.expected)

    def _nearness(self, rival: Standing) -> int:
        own = self.own
        if rival.space == own.space:
            return 4 if rival.catches else 3
        if bits.contains(rival.reach, own.space) or bits.contains(own.reach, rival.space):
            return 2
        return int(rival.reach & own.reach != EMPTY)
