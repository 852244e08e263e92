"""How one player stands, in figures that mean the same in any card set."""

from typing import Final, final

from pondside.core import bits
from pondside.core.bits import EMPTY, BitSet
from pondside.core.learning import Sheet
from pondside.games.top_frog.bot.card_value import CardValues
from pondside.games.top_frog.bot.draw_chances import DrawChances
from pondside.games.top_frog.bot.master.forecast import Forecast
from pondside.games.top_frog.bot.selection_value import among
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import with_parts
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState

STANDING_SIZE: Final = 49
UNKNOWN: Final = -999.0

EFFECT_GROUPS: Final = (
    (effects.GAIN, effects.COLLECT, effects.STEAL, effects.STEAL_AROUND, effects.STEAL_FROM),
    (effects.TAKE_BACK, effects.TAKE_BACK_ONE, effects.TAKE_BACK_ANY, effects.KEEP),
    (effects.CATCH,),
    (effects.WIN,),
    (effects.FISH, effects.DRAW, effects.TAKE_FROG),
    (effects.HOP, effects.GO, effects.WRAP, effects.DIAGONAL),
    (effects.PUSH, effects.SWAP, effects.MOVE),
)
GROUPS: Final = 7
GROUP_OF: Final = {form: group for group, forms in enumerate(EFFECT_GROUPS) for form in forms}
FAR_CATCH: Final = 2
WINS: Final = 3


@final
class Facts:
    """What is worked out once for a card set and a pond."""

    def __init__(self, config: Config, draws: DrawChances) -> None:
        cards, layout = config.cards, config.layout
        self.spaces = layout.rows * layout.columns
        self.groups = [_groups(card.effects) for card in cards.actions]
        """For each action card, the kinds of effect that it has, as a bit set."""
        self.room = [_share(draws, fitting) for fitting in draws.fitting]
        """For each top of a stack, the share of the frogs that fit on it."""
        self.usual_worth = 0.0
        for card, share in enumerate(draws.shares):
            self.usual_worth += share * draws.worth[card]
        self.gifts = [0] * (len(cards.frogs) + 1)
        """For each card of the deck: 2 if it brings a way to catch, 1 if another purple card, or else 0."""
        for card, frog in enumerate(cards.frogs):
            for effect in with_parts(frog.power.effects):
                if effect.form == effects.GET:
                    gift = cards.action_named[effect.what]
                    catches = cards.actions[gift].kind == "catch" and not cards.actions[gift].bonus
                    self.gifts[card] = 2 if catches or bits.contains(self.groups[gift], FAR_CATCH) else 1
        self._config = config
        self._hops = [-1] * (2 * len(cards.actions) * self.spaces)

    def reach(self, state: TopFrogState, pile: list[int], but: int, space: int, wraps: bool) -> BitSet:
        """Where the Leaps of a pile lead from a space, without bonus cards, and without one copy of the card `but`."""
        found: BitSet = EMPTY
        for card in state.lookups.leaps:
            if pile[card] > (1 if card == but else 0):
                place = (card * self.spaces + space) * 2 + int(wraps)
                if self._hops[place] < 0:
                    self._hops[place] = self._landings(state, card, space, wraps)
                found |= self._hops[place]
        return found

    def _landings(self, state: TopFrogState, card: int, space: int, wraps: bool) -> BitSet:
        found: BitSet = EMPTY
        actions = self._config.actions
        for action in actions.selections[card]:
            landing = state.lookups.landings[action].start_at(space, wraps)
            if not actions.acts[action].bonuses and not landing.blocked:
                found |= bits.just(landing.space)
        return found


def _groups(fired: tuple[effects.Effect, ...]) -> int:
    found = 0
    for effect in with_parts(fired):
        if effect.form in GROUP_OF:
            found |= 1 << GROUP_OF[effect.form]
    return found


def _share(draws: DrawChances, cards: list[int]) -> float:
    share = 0.0
    for card in cards:
        share += draws.shares[card]
    return share


@final
class Stacks:
    """The sums over a player's stacks. They last as long as the `CardValues` do."""

    def __init__(self, state: TopFrogState, values: CardValues, facts: Facts, hidden_pad: bool) -> None:
        self.values = values
        self.points = self.room = self.hat_hope = self.pad_hope = self.power = 0.0
        self.most_room = self.all_room = self.resting = self.leaping = self.catching = 0.0
        self.open = self.empty = self.hats = self.frogs = 0
        self.wins_squanders = False
        for stack in values.stack_values:
            self.points += stack.points
            self.room += stack.room
            self.hat_hope += stack.hat_hope
            self.pad_hope += stack.pad_hope
            self.power += stack.power
            self.frogs += len(stack.frogs)
            if stack.hat != NO_CARD:
                self.hats += 1
                continue
            self.most_room = max(self.most_room, facts.room[stack.top])
            self.all_room += facts.room[stack.top]
            if not stack.frogs:
                self.empty += 1
                continue
            self.open += 1
            self.wins_squanders = self.wins_squanders or state.lookups.wins[stack.top]
            if moment := state.lookups.moments[stack.top]:
                worth = values.context.usual_value(stack.stack[-1].power.effects, stack.stack, stack.scene)
                if moment.endswith("rest"):
                    self.resting += worth
                elif moment.endswith(("leap", "whirlpool")):
                    self.leaping += worth
                else:
                    self.catching += worth
        if hidden_pad:
            self.points += _pad_guess(values)
        self.capping = values.stacking(values.cards.coupon)


def _pad_guess(values: CardValues) -> float:
    """What a rival's lily pad scores now. Players build for theirs, so a pad that would score is the likelier."""
    first = values.stack_values[0]
    points = whole = 0.0
    for pad in values.cards.pads:
        score = pad.score(first.stack, first.scene)
        weight = pad.copies * (1.0 + max(0, score))
        points, whole = points + weight * score, whole + weight
    return points / whole


@final
class Standing:
    """One player in one position. `pond` has the river's cards in the spaces that they are about to fill."""

    def __init__(self, state: TopFrogState, stacks: Stacks, facts: Facts, pond: list[int]) -> None:
        values, lookups = stacks.values, state.lookups
        player = state.players[values.seat]
        self.stacks = stacks
        self.values = values
        self.player = player
        self.space = player.space
        self._state = state
        self._pond = pond
        self._prizes = [UNKNOWN] * len(pond)
        self.catches, self.catches_away = among(player.hand, lookups.catches), among(player.discards, lookups.catches)
        self.rests, self.rests_away = among(player.hand, lookups.rests), among(player.discards, lookups.rests)
        self.leaps_away = among(player.discards, lookups.leaps)
        self.can_buy_catch = not self.catches and self.catches_away > 0 and player.may_spend()
        self.wraps = powers.wraps(state, player)
        self.purple = 0.0
        self.purple_in_hand = 0
        self.groups: BitSet = EMPTY
        """The kinds of effect that the purple cards in hand have."""
        for card in range(len(BASIC_CARDS), len(player.hand)):
            if owned := player.hand[card] + player.discards[card]:
                self.purple += owned * values.context.purple_value(card)
                if player.hand[card]:
                    self.purple_in_hand += player.hand[card]
                    self.groups |= facts.groups[card]
        self.holding = values.holding(player.held)
        self.unsettled = 0.0 if player.deciding == NO_CARD else values.catching(state, player.deciding)
        self.now = stacks.points + player.gnats
        """The score if the game ended now."""
        self.expected = self.now + self.purple + self.holding + self.unsettled
        self.expected += 0.7 * stacks.room + 0.9 * (stacks.hat_hope + stacks.pad_hope) + 2 * stacks.power
        self.reach = facts.reach(state, player.hand, NO_CARD, player.space, self.wraps)
        self.here = self.best = self.second = 0.0
        self.forecast = Forecast(len(pond))
        if state.phase is Phase.SELECT:
            self.forecast.make(state, values)

    def look_around(self) -> None:
        """Finds the prize on the player's space, and the best two that a Leap in hand leads to."""
        self.here, left = self.prize(self.space), self.reach
        while left:
            prize = self.prize(bits.lowest(left))
            if prize > self.best:
                self.best, self.second = prize, self.best
            elif prize > self.second:
                self.second = prize
            left = bits.without_lowest(left)

    def prize(self, space: int) -> float:
        """What catching there is worth to this player."""
        known = self._prizes[space]
        if known == UNKNOWN:
            known = self._prizes[space] = self.worth(self._pond[space]) + self._state.board.gnats[space]
        return known

    def worth(self, card: int) -> float:
        return 0.0 if card == NO_CARD else self.values.catching(self._state, card)

    def best_of(self, spaces: BitSet) -> float:
        best = 0.0
        while spaces:
            best = max(best, self.prize(bits.lowest(spaces)))
            spaces = bits.without_lowest(spaces)
        return best

    def write(self, out: Sheet, coupons: BitSet, coming: int) -> None:
        stacks, player = self.stacks, self.player
        out.put(stacks.points / 24)
        out.put(stacks.room / 4)
        out.put(stacks.hat_hope / 4)
        out.put(stacks.pad_hope / 3)
        out.put(stacks.power * 2)
        out.put(stacks.most_room)
        out.put(stacks.all_room / 2)
        out.put(stacks.open / 2)
        out.put(stacks.empty / 2)
        out.one_of(stacks.hats - 1, STACKS)
        out.put(stacks.capping / 4)
        out.put(stacks.resting)
        out.put(stacks.leaping)
        out.put(stacks.catching)
        out.flag(stacks.wins_squanders or bits.contains(self.groups, WINS))
        out.flag(bits.contains(self.groups, FAR_CATCH))
        out.flag(self.wraps)
        out.put(player.gnats / 10)
        out.one_of(player.gnats, 2)
        out.flag(player.spent)
        out.flag(player.held != NO_CARD)
        out.put(0.0 if player.held == NO_CARD else self.values.stacking(player.held) / 3)
        out.put(self.unsettled / 4)
        out.flag(self.catches > 0)
        out.flag(self.catches > 1)
        out.flag(self.can_buy_catch)
        out.put(max(0, self.catches + self.catches_away - 1))
        out.flag(self.rests > 0)
        out.put(self.leaps_away / 2)
        out.one_of(bits.how_many(self.reach), 3)
        out.put(self.purple / 2)
        out.put(self.purple_in_hand / 2)
        out.put(self.here / 3)
        out.put(self.here / 3 if self.catches else 0.0)
        out.put(self.best / 3)
        out.put(self.second / 3)
        out.put(self.worth(coming) / 3)
        out.flag(bits.contains(coupons, self.space))
        out.flag(coupons & self.reach != EMPTY)
        out.put(self.forecast.best / 3)
        out.put(2 * self.forecast.strict.catch())
        out.put(2 * self.forecast.strict.stay())
        out.put(2 * self.forecast.strict.spend())
        out.put(2 * self.forecast.loose.catch())
