"""What a player is likely to select, going by how `normal` would rate their selections."""

from math import exp
from typing import final

from pondside.games.top_frog.bot.card_value import CardValues
from pondside.games.top_frog.bot.selection_value import NEVER, SelectionValues
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.legal import selections_and_spends
from pondside.games.top_frog.rules.pieces import NO_ACTION
from pondside.games.top_frog.rules.state import TopFrogState


def first_play(state: TopFrogState, seat: int, card: int) -> Act | None:
    """A way to select a card alone that isn't a blocked leap. A bonus card has none."""
    actions = state.config.actions
    for action in actions.selections[card]:
        act = actions.acts[action]
        if not act.bonuses and not (act.kind == "leap" and powers.landing(state, state.players[seat], act).blocked):
            return act
    return None


def is_catch(state: TopFrogState, act: Act) -> bool:
    """Whether it is a Catch, or a gnat spent on one."""
    return act.card in state.lookups.catches if act.verb == "spend" else act.kind == "catch"


@final
class Odds:
    """Of a player's Catch, of a Rest or any other way to stay, and of a leap to each space."""

    def __init__(self, spaces: int) -> None:
        self._catch = self._stay = self._spend = self._whole = 0.0
        self._leaps = [0.0] * spaces

    def add(self, weight: float, catches: bool, spends: bool, landing: int) -> None:
        """`landing` is negative for a player who stays."""
        self._whole += weight
        if spends:
            self._spend += weight
        if catches:
            self._catch += weight
        elif landing < 0:
            self._stay += weight
        else:
            self._leaps[landing] += weight

    def catch(self) -> float:
        return self._share(self._catch)

    def stay(self) -> float:
        return self._share(self._stay)

    def spend(self) -> float:
        return self._share(self._spend)

    def leap(self, space: int) -> float:
        return self._share(self._leaps[space])

    def _share(self, weight: float) -> float:
        return weight / self._whole if weight else 0.0


@final
class Forecast:
    """A rival's is made from values without the lily pad. It is empty until `make` is called."""

    def __init__(self, spaces: int) -> None:
        self.weigher: SelectionValues | None = None
        self.worths: dict[int, float] = {}
        """What `normal` makes of each legal move."""
        self.best = 0.0
        self.strict = Odds(spaces)
        """For a player who keeps close to that."""
        self.loose = Odds(spaces)
        """For one with a mind of their own."""
        self._catch = self._other = NO_ACTION
        """The best Catch, and the best of the other moves."""

    def make(self, state: TopFrogState, values: CardValues) -> None:
        player, acts = state.players[values.seat], state.config.actions.acts
        weigher = self.weigher = SelectionValues(state, values)
        legal, catch, other = selections_and_spends(state, player), NEVER, NEVER
        for action in legal:
            worth = self.worths[action] = weigher.weigh(acts[action])
            if is_catch(state, acts[action]):
                if worth > catch:
                    self._catch, catch = action, worth
            elif worth > other:
                self._other, other = action, worth
        self.best = catch if catch > other else other
        for action in legal:
            if (worth := self.worths[action]) != NEVER:
                self._add(state, values.seat, acts[action], exp(worth - self.best))

    def _add(self, state: TopFrogState, seat: int, act: Act, weight: float) -> None:
        space, catches = -1, is_catch(state, act)
        if act.kind == "leap":
            landing = powers.landing(state, state.players[seat], act)
            space = -1 if landing.blocked else landing.space
        self.loose.add(weight, catches, act.verb == "spend", space)
        self.strict.add(weight * weight * weight * weight, catches, act.verb == "spend", space)

    def likeliest(self) -> int:
        return self._catch if self._catch != NO_ACTION and self.worths[self._catch] == self.best else self._other

    def opposite(self) -> int:
        """The best Catch if the likeliest move isn't one, and otherwise the best move that isn't."""
        return self._other if self.likeliest() == self._catch else self._catch

    def doubt(self) -> float:
        """The odds of the opposite kind of move."""
        if self.opposite() == NO_ACTION:
            return 0.0
        catch = (self.strict.catch() + self.loose.catch()) / 2
        return 1 - catch if self.likeliest() == self._catch else catch


@final
class Traffic:
    """What the rivals together are likely to do on one space in this round."""

    def __init__(self) -> None:
        self.uncaught = self.deserted = 1.0
        """The chances that none plays a Catch there, and that none is there after the leaps."""
        self.staying = self.arriving = 0.0
        """How many stay there without a Catch, and how many leap there."""

    def add(self, odds: Odds, start: int, space: int) -> None:
        """A rival who is on the space `start`."""
        catch, stay = (odds.catch(), odds.stay()) if start == space else (0.0, 0.0)
        leap = odds.leap(space)
        self.uncaught *= 1 - catch
        self.deserted *= 1 - catch - stay - leap
        self.staying += stay
        self.arriving += leap
