"""Sensible Top Frog: go for the card that is worth most, allowing for the rivals who may want it too."""

from random import Random
from typing import Final, cast

from pondside.core.bot import Strategy
from pondside.core.perspective import Perspective
from pondside.games.top_frog import powers
from pondside.games.top_frog.cards.model import ActionKind
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.phases import SELECT
from pondside.games.top_frog.rules import TopFrogState
from pondside.games.top_frog.worth import Appraiser

TEMPO: Final = 1.0
"""What a round is worth in points."""
RIVAL_CATCHES: Final = 0.5
"""How often a player with a Catch in hand plays it."""
WHIM: Final = 0.7
"""Selections are blurred by up to this much, so that equal bots don't mirror each other for ever."""


class TopFrogStrategy(Strategy):
    def choose(self, seen: Perspective, rng: Random) -> int:
        state = cast(TopFrogState, seen.sample(rng))
        acts = state.box.actions.acts
        judge = _Judge(state, seen.seat)
        if state.phase != SELECT:
            return max(seen.legal_actions, key=lambda action: judge.decision(acts[action]))
        worth = {action: judge.selection(acts[action]) + rng.random() * WHIM for action in seen.legal_actions}
        best = max(worth, key=worth.__getitem__)
        frog = state.box.actions.frog
        return frog if frog in worth and judge.frog_is_due(worth[best]) else best


class _Judge:
    def __init__(self, state: TopFrogState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self.cards = state.box.cards
        self.appraiser = Appraiser(state, seat)
        self._catching: dict[int, float] = {}

    def decision(self, act: Act) -> float:
        appraiser, card = self.appraiser, self.player.deciding
        match act.verb:
            case "pad":
                return appraiser.pad(self.cards.pads[act.card], [], False)
            case "regain":
                return appraiser.effects(self.cards.actions[act.card].effects)
            case "place" | "slide":
                return appraiser.stacking(card, act)
            case "hat":
                return appraiser.capping(act.card, act.stack)
            case "hold":
                return appraiser.holding(card) - appraiser.holding(self.player.held)
        return 0.0

    def frog_is_due(self, best_other: float) -> bool:
        gain = self.appraiser.best_stacking(self.player.held)
        return gain > (best_other if self.appraiser.time == 0 else max(TEMPO, best_other - TEMPO))

    def selection(self, act: Act) -> float:
        if act.verb == "frog":
            return -100.0
        card = self.cards.actions[act.card]
        if act.verb == "spend":
            useful = card.kind == "catch" and not card.bonus and not self._holds(self.seat, "catch")
            # A margin above the gnat's own point, so that the Catch is still the choice once it is in hand.
            return self._catch() - 1 - WHIM if useful else -100.0
        extras = [effect for played in (act.card, *act.bonuses) for effect in self.cards.actions[played].effects]
        extra = self.appraiser.effects(extras) - 0.2 * len(act.bonuses)
        if card.kind == "catch":
            return self._catch() + extra
        if card.kind == "rest":
            return self._rest() + extra
        landing = powers.landing(self.state, self.player, act)
        return -3 * TEMPO if landing.blocked else self._next_round(landing.space) + extra

    def _holds(self, seat: int, kind: ActionKind) -> bool:
        actions, hand = self.cards.actions, self.state.players[seat].hand
        return any(count and actions[n].kind == kind and not actions[n].bonus for n, count in enumerate(hand))

    def _worth(self, card: int) -> float:
        if card not in self._catching:
            self._catching[card] = self.appraiser.catching(card)
        return self._catching[card]

    def _prize(self, space: int) -> float:
        return self._worth(self.state.board.pond[space]) + self.state.board.gnats[space]

    def _rivals(self, space: int) -> list[int]:
        return [s for s, player in enumerate(self.state.players) if player.space == space and s != self.seat]

    def _left_alone(self, space: int) -> float:
        """The odds that no rival on this space plays a Catch this round."""
        return (1 - RIVAL_CATCHES) ** sum(self._holds(rival, "catch") for rival in self._rivals(space))

    def _catch(self) -> float:
        return self._prize(self.player.space) * self._left_alone(self.player.space)

    def _next_round(self, space: int) -> float:
        """Being on a space next round with a Catch in hand. If its card goes, the river's next one comes."""
        if self.appraiser.time == 0:
            return -TEMPO
        stays, river = self._left_alone(space), self.state.board.river
        prize = stays * self._prize(space) + (1 - stays) * (self._worth(river[0]) if river else 0.0)
        return prize * 0.85 ** len(self._rivals(space)) - TEMPO

    def _rest(self) -> float:
        space = self.player.space
        gnats = 0.5 * bool(self._rivals(space)) + 1.5 * (1 - self._left_alone(space))
        return self._next_round(space) + gnats + 0.25 * (sum(self.player.discards) - 2) * self.appraiser.time
