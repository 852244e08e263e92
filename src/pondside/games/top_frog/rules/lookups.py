"""Answers that the rules look up every round, worked out once for a game."""

from pondside.core.native import mypyc_attr
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import ActionKind
from pondside.games.top_frog.layout import FIXED_PLACES, Landing
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.config import Config


@mypyc_attr(serializable=True)
class Leap:
    """Where one selection lands from each space."""

    def __init__(self, plain: list[Landing], wrapping: list[Landing]) -> None:
        self.plain = plain
        self.wrapping = wrapping
        """For a player to whom every edge is a whirlpool."""

    def start_at(self, space: int, wraps: bool) -> Landing:
        return self.wrapping[space] if wraps else self.plain[space]


@mypyc_attr(serializable=True)
class Lookups:
    def __init__(self, config: Config) -> None:
        cards, layout = config.cards, config.layout
        self.river = layout.river
        spaces = range(layout.rows * layout.columns)
        self.around = {place: [layout.around(place, space) for space in spaces] for place in FIXED_PLACES}
        self.beside = self.around["beside"]
        self.moments = [frog.power.moment if frog.power.kind == "visible" else "" for frog in cards.frogs]
        self.crowded_leaps = "crowded leap" in self.moments
        """Whether any power needs a leaper's company looked for."""
        self.rival_catches = "rival catch" in self.moments
        self.reaches = cards.uses(effects.CATCH)
        self.has_other_actions = any(card.kind == "other" for card in cards.actions)
        self.wraps = [_has(frog.power.effects, effects.WRAP) for frog in cards.frogs]
        self.wins = [_has(frog.power.effects, effects.WIN) for frog in cards.frogs]
        self.holds_two = [_has(frog.power.effects, effects.HOLD_TWO) for frog in cards.frogs]
        self.arrives = [frog.power.kind == "arrival" for frog in cards.frogs] + [False]
        """For each card of the deck, whether it has an arrival power."""
        self.rests = _of_kind(config, "rest")
        self.catches = _of_kind(config, "catch")
        self.leaps = _of_kind(config, "leap")
        self.bonuses = [number for number, card in enumerate(cards.actions) if card.bonus]
        acts = config.actions.acts
        self.lone_selections = [[way for way in ways if not acts[way].bonuses] for ways in config.actions.selections]
        """For each action card, the ways to select it with no bonus card."""
        self.landings = [_leap(config, act) for act in config.actions.acts[: config.actions.frog]]
        """For each selection of an action card; empty for those that are no leap."""

    def of_kind(self, kind: str) -> list[int]:
        """The action cards that are a Rest, a Catch or a Leap. Bonus cards are none of these."""
        return self.rests if kind == "rest" else self.catches if kind == "catch" else self.leaps


def _of_kind(config: Config, kind: ActionKind) -> list[int]:
    return [number for number, card in enumerate(config.cards.actions) if card.kind == kind and not card.bonus]


def _has(in_force: tuple[Effect, ...], form: str) -> bool:
    return any(effect.form == form for effect in in_force)


def _leap(config: Config, act: Act) -> Leap:
    layout, direction = config.layout, act.direction
    if direction is None:
        return Leap([], [])
    played = tuple([effect for card in act.cards for effect in config.cards.actions[card].effects])
    steps = 1 + sum(effect.amount - 1 for effect in played if effect.form == effects.GO)
    spaces = range(layout.rows * layout.columns)
    return Leap(
        [layout.leap(space, direction, steps, _has(played, effects.WRAP)) for space in spaces],
        [layout.leap(space, direction, steps, True) for space in spaces],
    )
