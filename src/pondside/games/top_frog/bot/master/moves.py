"""Each move's features: what `normal` makes of it, and what it does here and now. None names a card."""

from typing import Final, final

from pondside.core import bits
from pondside.core.bits import EMPTY, BitSet
from pondside.core.learning import Sheet
from pondside.games.top_frog.bot.master.forecast import first_play, is_catch
from pondside.games.top_frog.bot.master.rehearsal import OUTCOME_SIZE, Outcome, Rehearsal
from pondside.games.top_frog.bot.master.standing import GROUP_OF, GROUPS
from pondside.games.top_frog.bot.master.survey import SPACE_SIZE, Survey
from pondside.games.top_frog.bot.policy import Policy
from pondside.games.top_frog.bot.selection_value import NEVER
from pondside.games.top_frog.bot.stack_value import StackValue
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.phases import Phase

KINDS: Final = {
    kind: number
    for number, kind in enumerate(
        (
            *("leap", "blocked", "catch", "rest", "other", "bonus", "frog", "regain", "pad"),
            *("place", "slide", "hold", "release", "hat", "no", "answer"),
        )
    )
}
KIND_COUNT: Final = 16

# Where each part of a row begins. A move fills in only the parts that bear on it.
CARDS: Final = 5 + KIND_COUNT
CATCHING: Final = CARDS + 5 + GROUPS
RESTING: Final = CATCHING + 13
SPACE: Final = RESTING + 9
STACK: Final = SPACE + SPACE_SIZE
HAT: Final = STACK + 14
RIVAL: Final = HAT + 4
REHEARSED: Final = RIVAL + 1
MOVE_SIZE: Final = REHEARSED + 6 + 2 * OUTCOME_SIZE

CLEAR: Final = 0.5
"""A difference in points that counts as a clear one."""
SPENDING: Final = 1.5
"""The rough cost of a gnat spent where `normal` never would."""
REHEARSALS: Final = 3
"""So many of `normal`'s favourite selections are rehearsed, and its favourite Catch and Rest too."""
HABIT: Final = 0.2
"""What `normal`'s rating of a rehearsed selection counts for, beside its swing."""


def _most(numbers: list[float]) -> float:
    most = NEVER
    for number in numbers:
        most = number if number > most else most
    return most


@final
class MoveWriter:
    def __init__(self, survey: Survey, policy: Policy, out: Sheet) -> None:
        self._survey = survey
        self._state = survey.state
        self._own = survey.own
        self._policy = policy
        self._out = out

    def write(self, moves: list[int]) -> None:
        state, out = self._state, self._out
        acts = [state.config.actions.acts[action] for action in moves]
        if state.phase is Phase.SELECT:
            self._write_selections(acts)
            return
        worths = [self._policy.decision(state, self._own.values, act) for act in acts]
        best = _most(worths)
        for number, act in enumerate(acts):
            row, worth = number * MOVE_SIZE, worths[number]
            out.go_to(row)
            out.liking((best - worth) / CLEAR)
            self._rating(act, worth, best)
            if state.phase is Phase.ASK:
                self._answer(act, row)
            else:
                self._decision(act, row, worth)

    def _rating(self, act: Act, worth: float, best: float) -> None:
        out = self._out
        out.liking((best - worth) / CLEAR)
        out.flag(worth == best)
        out.put((worth - best if self._state.phase is Phase.ASK else worth) / 3)
        out.flag(act.verb == "spend")

    def _write_selections(self, acts: list[Act]) -> None:
        out, rehearsal = self._out, Rehearsal(self._survey, self._policy)
        worths = [self._weigh(act) for act in acts]
        likely: list[Outcome | None] = [None] * len(acts)
        other: list[Outcome | None] = [None] * len(acts)
        merits = [NEVER] * len(acts)
        for place in self._favourites(acts, worths):
            first = likely[place] = rehearsal.likeliest(acts[place].number)
            second = other[place] = rehearsal.otherwise(acts[place].number) or first
            merits[place] = first.swing + rehearsal.doubt * (second.swing - first.swing) + HABIT * worths[place]
        best, most = _most(worths), _most(merits)
        for number, act in enumerate(acts):
            row, usual, unusual = number * MOVE_SIZE, likely[number], other[number]
            out.go_to(row)
            out.liking((2 + best - worths[number] if usual is None else most - merits[number]) / CLEAR)
            self._rating(act, worths[number], best)
            if act.verb == "spend":
                self._spend(act.card, row)
            elif act.verb == "select":
                self._selection(act, row)
            else:
                self._decision(act, row, worths[number])
            if usual is not None and unusual is not None:
                out.go_to(row + REHEARSED)
                out.flag(True)
                out.put((merits[number] - most) / 1.5)
                out.put(usual.swing / 2)
                out.put(unusual.swing / 2)
                out.put(4 * rehearsal.doubt)
                out.put(min(usual.swing, unusual.swing) / 2)
                usual.write(out)
                unusual.write(out)

    def _favourites(self, acts: list[Act], worths: list[float]) -> list[int]:
        """The places of the selections to rehearse."""
        state, left = self._state, worths.copy()
        found: list[int] = []
        has_catch = has_rest = False
        for _ in acts:
            place = left.index(_most(left))
            act, left[place] = acts[place], NEVER
            catches, rests = is_catch(state, act), act.card in state.lookups.rests and act.verb != "frog"
            is_wanted = len(found) < REHEARSALS or (catches and not has_catch) or (rests and not has_rest)
            if is_wanted and (act.verb != "spend" or first_play(state, self._own.values.seat, act.card) is not None):
                found.append(place)
                has_catch, has_rest = has_catch or catches, has_rest or rests
        return found

    def _weigh(self, act: Act) -> float:
        forecast = self._own.forecast
        worth = forecast.worths[act.number]
        if worth != NEVER:
            return worth
        play = first_play(self._state, self._own.values.seat, act.card)
        return -SPENDING if play is None or forecast.weigher is None else forecast.weigher.weigh(play) - SPENDING

    def _spend(self, card: int, row: int) -> None:
        """It is described as the selection that it allows."""
        play = first_play(self._state, self._own.values.seat, card)
        if play is not None:
            self._selection(play, row)
        else:
            self._out.one_of(KINDS["bonus"], KIND_COUNT)
            self._cards([card], self._own.space)

    def _selection(self, act: Act, row: int) -> None:
        out, own, survey, here = self._out, self._own, self._survey, self._survey.here
        kind, space = act.kind, own.space
        if kind == "leap":
            landing = powers.landing(self._state, own.player, act)
            kind, space = "blocked" if landing.blocked else kind, landing.space
        out.one_of(KINDS[kind], KIND_COUNT)
        self._cards(act.cards, space)
        if kind == "catch":
            out.go_to(row + CATCHING)
            out.put(own.here / 3)
            out.put(here.catchers)
            out.put(here.buyers)
            out.put(here.resters)
            out.put(here.eagerness / 2)
            out.put(own.worth(survey.coming(0)) / 3)
            out.flag(own.catches > 1)
            for traffic in (here.strict, here.loose):
                out.put(2 * (1 - traffic.uncaught))
                out.put(traffic.uncaught * own.here / 3)
                out.put((1 - traffic.uncaught) * here.their_prize / 3)
        elif kind == "rest":
            out.go_to(row + RESTING)
            out.put(here.there)
            out.put(here.catchers)
            out.put(here.eagerness / 2)
            for traffic in (here.strict, here.loose):
                out.put(2 * (1 - traffic.uncaught))
                out.put(2 * (1 - traffic.deserted))
            out.put(own.leaps_away / 2)
            out.flag(not own.catches)
        elif kind == "leap":
            out.go_to(row + SPACE)
            survey.write_space(out, space, act.card)

    def _cards(self, played: list[int], space: int) -> None:
        """The purple cards among those played, for a pawn that will be on this space."""
        state, out, values = self._state, self._out, self._own.values
        groups: BitSet = EMPTY
        purple, worth = 0, 0.0
        for card in played:
            if card >= len(BASIC_CARDS):
                purple += 1
                groups |= self._survey.facts.groups[card]
                worth += values.context.usual_value(state.config.cards.actions[card].effects, [], values.scene)
        if not purple:
            return
        out.flag(played[0] >= len(BASIC_CARDS))
        out.put(len(played) - 1)
        out.put(worth)
        out.put(state.board.gnats[space] / 2)
        out.put(sum([state.board.gnats[beside] for beside in state.lookups.beside[space]]) / 2)
        for group in range(GROUPS):
            out.flag(bits.contains(groups, group))

    def _decision(self, act: Act, row: int, worth: float) -> None:
        out, own, verb = self._out, self._own, act.verb
        out.one_of(KINDS[verb], KIND_COUNT)
        if verb == "regain":
            self._cards([act.card], own.space)
            return
        out.go_to(row + STACK)
        if verb == "pad":
            values = own.values
            self._change(
                values.stack_values[0], values.context.stack_value(self._state.players, values.seat, 0, act.card)
            )
        elif verb == "hat":
            self._hat(act, row)
        elif verb == "place" or verb == "slide":
            self._stacking(act, worth)
        else:
            out.go_to(row + STACK + 10)
            self._frog(own.player.in_hand(act.card) if verb == "frog" else own.player.deciding)

    def _change(self, before: StackValue, after: StackValue) -> None:
        out = self._out
        out.put((after.points - before.points) / 4)
        out.put((after.room - before.room) / 2)
        out.put((after.hat_hope - before.hat_hope) / 2)
        out.put((after.pad_hope - before.pad_hope) / 2)
        out.put(2 * (after.power - before.power))
        out.flag(before is self._own.values.stack_values[0])
        out.put(len(before.frogs) / 3)
        out.flag(not before.frogs)
        out.put(self._survey.facts.room[before.top])

    def _stacking(self, act: Act, worth: float) -> None:
        values, card = self._own.values, self._own.player.deciding
        before = values.stack_values[act.stack]
        frogs = [*before.frogs, card] if act.verb == "place" else [card, *before.frogs]
        after = StackValue(values.context, frogs, before.hat, before.pad, before.scene)
        self._change(before, after)
        self._out.put((worth - after.value + before.value) / 2)  # what its powers bring
        self._frog(card)

    def _frog(self, card: int) -> None:
        if card != self._state.config.cards.coupon:
            facts = self._survey.facts
            self._out.put(self._own.values.context.draws.worth[card] / 3)
            self._out.put(facts.room[card])
            self._out.one_of(facts.gifts[card] - 1, 2)

    def _hat(self, act: Act, row: int) -> None:
        out, own, survey = self._out, self._own, self._survey
        before, hat = own.values.stack_values[act.stack], self._state.config.cards.hats[act.card]
        after = StackValue(own.values.context, before.frogs, act.card, before.pad, before.scene.with_hat())
        self._change(before, after)
        wanted = by_leader = 0
        for rival in survey.rivals:
            for stack in rival.values.stack_values:
                if stack.frogs and stack.hat == NO_CARD:
                    points = hat.score(stack.stack, stack.scene.with_hat())
                    wanted = max(wanted, points)
                    by_leader = max(by_leader, points) if rival is survey.leader else by_leader
        out.go_to(row + HAT)
        out.put(wanted / 4)
        out.put(by_leader / 4)
        ends = len(self._state.board.hats) == 1 or own.stacks.hats == STACKS - 1
        out.flag(ends)
        out.put((own.now + after.points - before.points - survey.best_now) / 4 if ends else 0.0)

    def _answer(self, act: Act, row: int) -> None:
        out, survey = self._out, self._survey
        out.one_of(KINDS["no" if act.verb == "no" else "answer"], KIND_COUNT)
        if act.verb == "no":
            return
        out.go_to(row + CARDS + 5)
        effect = self._state.pending[0].effect
        out.one_of(GROUP_OF.get((effect.parts[act.card] if act.verb == "option" else effect).form, NO_CARD), GROUPS)
        if act.verb == "space":
            out.go_to(row + SPACE)
            survey.write_space(out, act.card, NO_CARD)
        elif act.verb == "river":
            out.go_to(row + STACK + 10)
            self._frog(self._state.board.river[act.card])
        elif act.verb == "seat":
            out.go_to(row + RIVAL)
            for rival in survey.rivals:
                if rival.values.seat == act.card:
                    out.put(1 + (rival.expected - survey.leader.expected) / 4)
