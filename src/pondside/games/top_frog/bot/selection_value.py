"""Weighs one player's selections: what each brings now, and what it sets up for the next round."""

from typing import Final

from pondside.games.top_frog.bot.card_value import CardValues
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.conditions import all_hold
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD, Frog
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules import legal, powers, questions
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import Step, Task

NEVER: Final = -1000.0
BLOCKED: Final = -3.0


def among(pile: list[int], cards: list[int]) -> int:
    """How many of these cards a hand or a discard pile has."""
    count = 0
    for card in cards:
        count += pile[card]
    return count


class SelectionValues:
    """For one seat in one position. Of the rivals it reads only pawns, stacks, and what their open discards tell."""

    def __init__(self, state: TopFrogState, card_values: CardValues) -> None:
        self.state = state
        self.card_values = card_values
        self.weights = card_values.context.weights
        self.player = state.players[card_values.seat]
        self.future = 1.0 if card_values.context.rounds else 0.0
        """Nothing is set up in the last round."""
        river = state.board.river
        self.coming = card_values.catching(state, river[0]) if river else 0.0
        """The worth of the card that fills the next empty space."""
        self._wraps = powers.wraps(state, self.player)
        self._showing = [stack for stack in range(STACKS) if self._has_moment(stack)]
        """The stacks whose top frog has a power that acts at some moment."""
        self.uncaught = 1.0
        self.deserted = 1.0
        self.catch = self.rest = self.leap = 0.0
        self._weigh_kinds()

    def weigh(self, act: Act) -> float:
        if act.verb == "select":
            return self._selection(act)
        if act.verb == "frog":
            held = self.player.in_hand(act.card)
            return self.weights.play_frog + self.card_values.stacking(held) - self.card_values.holding(held)
        return self._spend(act.card)

    def best(self) -> float:
        """The worth of the best legal move, or 0 if there is none."""
        acts, best = self.state.config.actions.acts, NEVER
        for action in legal.selections_and_spends(self.state, self.player):
            worth = self.weigh(acts[action])
            best = worth if worth > best else best
        return 0.0 if best == NEVER else best

    def prize(self, space: int) -> float:
        board = self.state.board
        return self.card_values.catching(self.state, board.pond[space]) + board.gnats[space]

    def _has_moment(self, stack: int) -> bool:
        top = self.player.showing(stack)
        return top != NO_CARD and bool(self.state.lookups.moments[top])

    def _watch(self, space: int) -> None:
        """Sets the chances that no rival on a space catches, and that none of them stays there."""
        state, weights = self.state, self.weights
        self.uncaught = self.deserted = 1.0
        for rival in state.players:
            if rival.space == space and rival is not self.player:
                catches = self._catches(rival) if among(rival.hand, state.lookups.catches) else 0.0
                rests = weights.rival_rests if among(rival.hand, state.lookups.rests) else 0.0
                self.uncaught *= 1 - catches
                self.deserted *= (1 - catches) * (1 - rests)

    def _catches(self, rival: Player) -> float:
        weights, cards, board = self.weights, self.state.config.cards, self.state.board
        card = board.pond[rival.space]
        usable = len(rival.open_stacks()) > 0 if card == cards.coupon else rival.has_room(cards, card)
        greed = weights.rival_greed * min(3, board.gnats[rival.space])
        return max(0.0, min(0.95, weights.rival_catches + greed + (weights.rival_fit if usable else 0.0)))

    def _next_round(self, prize: float) -> float:
        """Catching on the watched space next round. If a rival takes its card, the river's next one comes."""
        there = self.uncaught * prize + (1 - self.uncaught) * self.coming
        return there * (1 - self.weights.crowd * (1 - self.deserted))

    def _weigh_kinds(self) -> None:
        """What any Catch, any Rest and any Leap are worth, before their own effects and where they land."""
        state, weights, player = self.state, self.weights, self.player
        lookups, here = state.lookups, player.space
        prize = self.prize(here)
        self._watch(here)
        lost_catch = 1.0 if among(player.discards, lookups.catches) and not among(player.hand, lookups.catches) else 0.0

        self.catch = self.uncaught * (prize + self._visible("catch", here))
        self.catch += (1 - self.uncaught) * (weights.squander + weights.denial * prize)
        self.catch += weights.catch + self.future * weights.catch_again * self.coming
        if player.spent:
            self.catch += weights.having_spent

        alone = self.deserted
        for rival in state.players:
            if rival.space != here:
                alone *= 1 - weights.rival_arrives
        self.rest = weights.rest + weights.rest_gnats * (2 - alone - self.uncaught)
        self.rest += self._visible("rest", here) + alone * self._visible("lone rest", here)
        self.rest += (1 - alone) * self._visible("crowded rest", here)
        self.rest += self.future * (
            weights.after_rest * self._next_round(prize)
            + weights.rest_for_leap * among(player.discards, lookups.leaps)
            + weights.rest_for_catch * lost_catch
        )

        self.leap = self.future * (
            weights.leap_for_catch * lost_catch
            + (weights.leap_for_rest if among(player.discards, lookups.rests) else 0.0)
            - weights.last_leaps / max(1, among(player.hand, lookups.leaps))
        )

    def _selection(self, act: Act) -> float:
        space = self.player.space
        if act.kind == "leap":
            landing = self.state.lookups.landings[act.number].start_at(space, self._wraps)
            if landing.blocked:
                return BLOCKED + self._visible("blocked leap", space)
            space = landing.space
            value = self.leap + self._landing(space) + self._visible("leap", space)
            if landing.whirlpool:
                value += self._visible("whirlpool", space)
        elif act.kind == "other":
            self._watch(space)
            value = self.future * self.weights.after_rest * self._next_round(self.prize(space))
        else:
            value = self.catch if act.kind == "catch" else self.rest
        for card in act.cards:
            if card >= len(BASIC_CARDS):
                fired = self._due(card)
                value += self._effects(fired, space, [], self.card_values.scene)
                if act.kind == "catch" and self.state.lookups.reaches and effects.CATCH in [e.form for e in fired]:
                    value -= self.catch - self.weights.catch  # it goes elsewhere instead
        return value - self.weights.bonus_card * (len(act.cards) - 1)

    def _due(self, card: int) -> tuple[Effect, ...]:
        """The effects of an action card whose conditions hold."""
        cards = self.state.config.cards
        fired, scene = cards.actions[card].effects, self.card_values.scene
        if not cards.looks_around:  # a purple card's condition always does
            return fired
        return tuple([effect for effect in fired if all_hold(effect.conditions, cards.stack([]), scene)])

    def _landing(self, space: int) -> float:
        self._watch(space)
        weights = self.weights
        value = weights.after_leap * self._next_round(self.prize(space)) + weights.company * (1 - self.deserted)
        return self.future * value

    def _spend(self, card: int) -> float:
        """A gnat is spent only on a Catch or a Rest that would be played at once."""
        lookups, hand = self.state.lookups, self.player.hand
        if card in lookups.catches and not among(hand, lookups.catches):
            value = self.catch - self.weights.spend_for_catch
        elif card in lookups.rests and not among(hand, lookups.rests):
            value = self.rest - self.weights.spend_for_rest
        else:
            return NEVER
        here = self.player.space
        return value + self._visible("spend", here) + self._effects(self._due(card), here, [], self.card_values.scene)

    def _visible(self, moment: str, space: int) -> float:
        """What the player's visible powers would bring at a moment."""
        value = 0.0
        for stack in self._showing:
            top = self.player.showing(stack)
            if self.state.lookups.moments[top] == moment:
                power = self.state.config.cards.frogs[top].power
                if power.other is None:
                    own = self.card_values.stack_values[stack]
                    value += self._effects(power.effects, space, own.stack, own.scene)
        return value

    def _effects(self, fired: tuple[Effect, ...], space: int, stack: list[Frog], scene: Scene) -> float:
        """What effects would bring here and now, for a pawn on this space."""
        state, value = self.state, 0.0
        for effect in fired:
            if effect.form == effects.COLLECT:
                value += among(state.board.gnats, powers.spaces(state, effect, space))
            elif effect.form == effects.TAKE_BACK:
                value += self.future * self.weights.rest_for_leap * len(powers.taken_back(state, self.player, effect))
            elif effect.form == effects.CATCH:
                value += max([0.0, *[self._reaching(at) for at in powers.spaces(state, effect, space)]])
            elif effect.form == effects.WIN:
                self._watch(space)
                value += (1 - self.uncaught) * self.prize(space)
            elif effect.form in (effects.TAKE_FROG, effects.FISH, effects.SWAP, effects.STEAL_FROM):
                possible = questions.ways(state, Task(Step.EFFECT, self.card_values.seat, effect))
                value += self.card_values.context.usual_value((effect,), stack, scene) if possible else 0.0
            elif effect.form not in (effects.GO, effects.WRAP, effects.DIAGONAL):
                value += self.card_values.context.usual_value((effect,), stack, scene)
        return value

    def _reaching(self, space: int) -> float:
        """A catch on any space, which the rivals there may spoil."""
        self._watch(space)
        return self.uncaught * self.prize(space)
