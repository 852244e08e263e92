"""What a stack is worth: the points that it has, and those that it may yet earn."""

from typing import Final

from pondside.games.top_frog.bot.draw_chances import MAX_OFFERS, DrawChances, Prospects
from pondside.games.top_frog.bot.weights import Weights
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.conditions import all_hold
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import NO_CARD, CardSet, Frog, frog_points
from pondside.games.top_frog.cards.scene import Scene
from pondside.games.top_frog.cards.scoring import total_of
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.score import scene as scene_of

USUAL_VALUE: Final = {
    effects.GAIN: 1.0,
    effects.LOSE: -0.9,
    effects.STEAL: 0.7,
    effects.STEAL_AROUND: 1.8,
    effects.COLLECT: 0.7,
    effects.TAKE_BACK: 0.7,
    effects.TAKE_BACK_ONE: 0.4,
    effects.KEEP: 0.5,
    effects.WRAP: 0.3,
    effects.GO: 0.15,
    effects.DROP: 0.0,  # gnats in the pond are as much the rivals' as this player's
    effects.STEAL_FROM: 1.3,
    effects.PUSH: 0.5,
    effects.TAKE_FROG: 3.0,
    effects.SWAP: 1.2,
    effects.WIN: 1.0,
    effects.MOVE: 0.6,
    effects.FISH: 2.0,
    effects.LOOK: 0.05,
    effects.DRAW: 1.2,
    effects.HOLD_TWO: 0.3,
    effects.TAKE_BACK_ANY: 0.6,
    effects.HOP: 0.6,
    effects.CATCH: 2.0,
    effects.DIAGONAL: 0.15,
}
"""An effect's worth, for each of its N, where the position isn't known. Those that refer to other effects or to a
purple card are worked out from them. Weight powers count through what the frog fits on."""
LONG: Final = 20
"""With so many rounds left, a lasting advantage has its full worth."""


class ValueContext:
    """All that a stack's worth depends on, besides the stack: the hats on display, and the rounds left."""

    def __init__(
        self, cards: CardSet, draws: DrawChances, weights: Weights, hats: list[int], rounds: int, seats: int
    ) -> None:
        self.cards = cards
        self.draws = draws
        self.weights = weights
        self.hats = hats
        self.rounds = rounds
        self.time = min(1.0, rounds / LONG)
        self.room = draws.room[_offers(rounds * weights.room_offers)]
        self.goal_offers = _offers(rounds * weights.goal_offers)
        self.hat_chance = min(1.0, rounds / 4) * len(hats) / (len(hats) + seats / 2)
        self._known: dict[tuple[int, ...], StackValue] = {}

    def stack_value(self, players: list[Player], seat: int, stack: int, pad: int) -> "StackValue":
        """A stack of a player's, with this lily pad under it. Nothing secret is read."""
        frogs, hat, scene = (
            players[seat].stacks[stack],
            players[seat].hats[stack],
            scene_of(self.cards, players, seat, stack),
        )
        if self.cards.looks_around:
            return StackValue(self, frogs.copy(), hat, pad, scene)
        key = tuple([*frogs, hat, pad])  # noqa: C409 (compiled, a starred tuple is slower)
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = StackValue(self, frogs.copy(), hat, pad, scene)
        return known

    def usual_value(self, fired: tuple[Effect, ...], stack: list[Frog], scene: Scene) -> float:
        value = 0.0
        for effect in fired:
            if effect.conditions and not all_hold(effect.conditions, stack, scene):
                continue
            value += self._effect_value(effect, stack, scene)
        return value

    def _effect_value(self, effect: Effect, stack: list[Frog], scene: Scene) -> float:
        if effect.form == effects.GET:
            value = self.purple_value(self.cards.action_named[effect.what])
        elif effect.parts:
            value = max([self._effect_value(part, stack, scene) for part in effect.parts]) - effect.amount
        else:
            times = max(1, effect.amount) if effect.per is None else effect.gnats(stack, scene)
            value = times * USUAL_VALUE[effect.form]
        return max(0.0, value) if effect.optional else value

    def purple_value(self, number: int) -> float:
        card = self.cards.actions[number]
        is_catch = card.kind == "catch" and not card.bonus
        value = self.weights.purple_catch if is_catch else self.weights.purple_other
        for effect in card.effects:
            if effect.form == effects.GAIN:
                value += 2 * effect.amount
            elif effect.form in effects.QUESTIONS:
                value += 1.0 if effect.parts else USUAL_VALUE[effect.form]
        return value * self.time


def _offers(count: float) -> int:
    return max(0, min(MAX_OFFERS, int(count + 0.5)))


class StackValue:
    """One stack in one setting. `pad` is `NO_CARD` for a stack that isn't on a lily pad, or whose pad isn't known."""

    def __init__(
        self, context: ValueContext, frogs: list[int], hat: int, pad: int, scene: Scene, owned_only: bool = False
    ) -> None:
        """With `owned_only` it leaves out what cards that the player doesn't have yet may bring."""
        self.context = context
        self.frogs = frogs
        self.stack = stack = context.cards.stack(frogs)
        self.top = frogs[-1] if frogs else context.draws.empty
        self.scene = scene
        self.hat = hat
        self.pad = pad
        self.points = frog_points(stack, scene)
        """What the stack would score if the game ended now."""
        self.room = 0.0
        self.hat_hope = 0.0
        self.pad_hope = 0.0
        """What the lily pad and the frogs' end powers may yet add."""
        self.power = 0.0
        self._gains: dict[int, float] = {}
        for place in range(len(stack)):
            frog = stack[place]
            if frog.has_terms:
                self._hope_for(context.draws.endings[frogs[place]], scene.at(place), frog.points, True)
        if hat != NO_CARD:
            self.points += context.cards.hats[hat].score(stack, scene)
        elif not owned_only:
            self._look_ahead()
        if pad != NO_CARD:
            self._judge_pad()
        self.value = self.points + self.room + self.hat_hope + self.pad_hope + self.power

    def _look_ahead(self) -> None:
        context, weights = self.context, self.context.weights
        self.room = weights.room * context.room[self.top]
        if context.hat_chance > 0:
            best = together = 0.0
            for hat in context.hats:
                hope = self._hope_of(hat)
                best = hope if hope > best else best
                together += hope
            self.hat_hope = context.hat_chance * (
                weights.best_hat * best + weights.any_hat * together / len(context.hats)
            )
        if self.stack:
            power = self.stack[-1].power
            if power.kind == "visible" or power.kind == "covered":
                sure = 1.0 if power.other is None else 0.4
                self.power = (
                    weights.power * sure * context.time * context.usual_value(power.effects, self.stack, self.scene)
                )

    def _hope_of(self, hat: int) -> float:
        context, hope, scene = self.context, 0.0, self.scene.with_hat()
        prospects = context.draws.hats[hat]
        for number, term in enumerate(prospects.terms):
            if term.measure is not None or term.points < 0:
                hope += term.score(self.stack, scene)
            else:
                chance = prospects.goals[number].chance(self.stack, scene, self.top, context.goal_offers, 1.0)
                points = hope * (term.times - 1) if term.times else float(term.points)
                hope += points * (1.0 if chance == 1.0 else context.weights.hat_hope * chance)
        return hope

    def _hope_for(self, prospects: Prospects, scene: Scene, printed: int, is_scoring: bool) -> None:
        """Adds what a card that the player has may gain or lose by the end."""
        context, capped = self.context, self.hat != NO_CARD
        offers = 0 if capped and not prospects.looks_around else context.goal_offers
        top, hat = (context.draws.empty, 1.0) if capped else (self.top, context.hat_chance)
        now = total_of(prospects.terms, self.stack, scene, printed) if is_scoring else 0
        self.pad_hope += context.weights.pad_hope * (
            prospects.expected(self.stack, scene, top, offers, hat, printed) - now
        )

    def _judge_pad(self) -> None:
        context, pad = self.context, self.context.cards.pads[self.pad]
        prospects, points = context.draws.pads[self.pad], pad.score(self.stack, self.scene)
        self.points += points
        if pad.goal is None or pad.goal.points < 0 or prospects.looks_around:
            self._hope_for(prospects, self.scene, 0, len(self.stack) > 0)
        elif not points:  # the usual lily pad, which is judged more quickly
            offers, hat = (context.goal_offers, context.hat_chance) if self.hat == NO_CARD else (0, 1.0)
            chance = prospects.goals[0].chance(self.stack, self.scene, self.top, offers, hat)
            self.pad_hope += context.weights.pad_hope * chance * pad.goal.points

    def placing(self, card: int) -> float:
        """The gain from putting a frog on top, with the powers that this sets off."""
        known = self._gains.get(card)
        if known is not None:
            return known
        context, frog = self.context, self.context.cards.frogs[card]
        below = self.stack[-1] if self.stack else None
        placed = StackValue(context, [*self.frogs, card], self.hat, self.pad, self.scene)
        gain, after = placed.value - self.value, placed.stack
        if below is not None and below.power.is_set_off_by_a_frog() and powers.allows(below, frog):
            gain += context.usual_value(below.power.effects, after, self.scene)
        if frog.power.kind == "placed" and powers.allows(frog, below):
            gain += context.usual_value(frog.power.effects, after, self.scene)
        self._gains[card] = gain
        return gain

    def sliding(self, card: int) -> float:
        return StackValue(self.context, [card, *self.frogs], self.hat, self.pad, self.scene).value - self.value

    def capping(self, hat: int) -> float:
        gain = StackValue(self.context, self.frogs, hat, self.pad, self.scene.with_hat()).value - self.value
        power = self.stack[-1].power
        return gain + self.context.usual_value(power.effects, self.stack, self.scene) if power.moment == "hat" else gain
