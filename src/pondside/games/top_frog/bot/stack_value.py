"""What a stack is worth: the points that it has, and those that it may yet earn."""

from typing import Final

from pondside.games.top_frog.bot.draw_chances import MAX_OFFERS, Odds
from pondside.games.top_frog.bot.weights import Weights
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import NO_CARD, CardSet, Frog
from pondside.games.top_frog.cards.scoring import all_hold
from pondside.games.top_frog.rules import powers

USUAL_WORTH: Final = {
    effects.GAIN: 1.0,
    effects.GAIN_PER: 1.0,
    effects.LOSE: -0.9,
    effects.STEAL: 0.7,
    effects.STEAL_AROUND: 1.8,
    effects.COLLECT: 0.7,
    effects.TAKE_BACK: 0.7,
    effects.TAKE_BACK_ONE: 0.4,
    effects.KEEP: 0.5,
    effects.WRAP: 0.3,
    effects.GO: 0.15,
}
"""An effect's worth, for each of its N, where the position isn't known. Any that is missing counts for nothing."""
LONG: Final = 20
"""With so many rounds left, a lasting advantage has its full worth."""


class Setting:
    """All that a stack's worth depends on, besides the stack: the hats on display, and the rounds left."""

    def __init__(self, cards: CardSet, odds: Odds, weights: Weights, hats: list[int], rounds: int, seats: int) -> None:
        self.cards = cards
        self.odds = odds
        self.weights = weights
        self.hats = hats
        self.rounds = rounds
        self.time = min(1.0, rounds / LONG)
        self.room = odds.room[_offers(rounds * weights.room_offers)]
        self.goal_offers = _offers(rounds * weights.goal_offers)
        self.hat_odds = min(1.0, rounds / 4) * len(hats) / (len(hats) + seats / 2)
        self._known: dict[tuple[int, ...], Prospect] = {}

    def prospect(self, frogs: list[int], hat: int, pad: int) -> "Prospect":
        key = tuple([*frogs, hat, pad])  # noqa: C409 (compiled, a starred tuple is slower)
        known = self._known.get(key)
        if known is None:
            top = frogs[-1] if frogs else self.odds.empty
            known = self._known[key] = Prospect(self, self.cards.stack(frogs), top, hat, pad)
        return known

    def usual_worth(self, fired: tuple[Effect, ...], stack: list[Frog]) -> float:
        worth = 0.0
        for effect in fired:
            if effect.conditions and not all_hold(effect.conditions, stack, False):
                continue
            if effect.form == effects.GET:
                worth += self.purple_worth(self.cards.action_named[effect.what])
            else:
                times = max(1, effect.amount) * (1 if effect.per is None else effect.per.of(stack, False))
                worth += times * USUAL_WORTH.get(effect.form, 0.0)
        return worth

    def purple_worth(self, number: int) -> float:
        card = self.cards.actions[number]
        is_catch = card.kind == "catch" and not card.bonus
        worth = self.weights.purple_catch if is_catch else self.weights.purple_other
        for effect in card.effects:
            if effect.form == effects.GAIN:
                worth += 2 * effect.amount
        return worth * self.time


def _offers(count: float) -> int:
    return max(0, min(MAX_OFFERS, int(count + 0.5)))


class Prospect:
    """One stack in one setting. `pad` is `NO_CARD` for a stack that isn't on a lily pad, or whose pad isn't known."""

    def __init__(self, setting: Setting, stack: list[Frog], top: int, hat: int, pad: int) -> None:
        self.setting = setting
        self.stack = stack
        self.top = top
        self.hat = hat
        self.pad = pad
        self.points = 0
        """What the stack would score if the game ended now."""
        self.room = 0.0
        self.hat_hope = 0.0
        self.pad_hope = 0.0
        self.power = 0.0
        self._gains: dict[int, float] = {}
        for frog in stack:
            self.points += frog.points
        if hat != NO_CARD:
            self.points += setting.cards.hats[hat].score(stack)
        else:
            self._look_ahead()
        if pad != NO_CARD:
            self._judge_pad()
        self.worth = self.points + self.room + self.hat_hope + self.pad_hope + self.power

    def _look_ahead(self) -> None:
        setting, weights = self.setting, self.setting.weights
        self.room = weights.room * setting.room[self.top]
        if setting.hat_odds > 0:
            best = together = 0.0
            for hat in setting.hats:
                hope = self._hope_of(hat)
                best = hope if hope > best else best
                together += hope
            self.hat_hope = setting.hat_odds * (
                weights.best_hat * best + weights.any_hat * together / len(setting.hats)
            )
        if self.stack:
            power = self.stack[-1].power
            if power.kind == "visible" or power.kind == "covered":
                sure = 1.0 if power.other is None else 0.4
                self.power = weights.power * sure * setting.time * setting.usual_worth(power.effects, self.stack)

    def _hope_of(self, hat: int) -> float:
        setting, hope = self.setting, 0.0
        goals = setting.odds.hats[hat]
        for number, term in enumerate(setting.cards.hats[hat].terms):
            if term.measure is not None or term.points < 0:
                hope += term.score(self.stack)
            else:
                chance = goals[number].chance(self.stack, self.top, setting.goal_offers, 1.0)
                hope += term.points * (1.0 if chance == 1.0 else setting.weights.hat_hope * chance)
        return hope

    def _judge_pad(self) -> None:
        setting, capped = self.setting, self.hat != NO_CARD
        pad = setting.cards.pads[self.pad]
        offers, hat = (0, 1.0) if capped else (setting.goal_offers, setting.hat_odds)
        chance = setting.odds.pads[self.pad].chance(self.stack, self.top, offers, hat)
        if chance == 1.0 and pad.score(self.stack, capped):
            self.points += pad.points
        else:
            self.pad_hope = setting.weights.pad_hope * chance * pad.points

    def placing(self, card: int) -> float:
        """The gain from putting a frog on top, with the powers that this sets off."""
        known = self._gains.get(card)
        if known is not None:
            return known
        setting, frog = self.setting, self.setting.cards.frogs[card]
        below = self.stack[-1] if self.stack else None
        after = self.stack.copy()
        after.append(frog)
        gain = Prospect(setting, after, card, self.hat, self.pad).worth - self.worth
        if below is not None and below.power.kind == "covered" and powers.allows(below, frog):
            gain += setting.usual_worth(below.power.effects, after)
        if frog.power.kind == "placed" and powers.allows(frog, below):
            gain += setting.usual_worth(frog.power.effects, after)
        self._gains[card] = gain
        return gain

    def sliding(self, card: int) -> float:
        after = [self.setting.cards.frogs[card], *self.stack]
        return Prospect(self.setting, after, self.top, self.hat, self.pad).worth - self.worth

    def capping(self, hat: int) -> float:
        return Prospect(self.setting, self.stack, self.top, hat, self.pad).worth - self.worth
