"""One reason for each move, made of facts that the seat can check on the table."""

from pondside.core.events import Event
from pondside.core.words import article, counted, listed
from pondside.games.top_frog.bot.selection_value import among
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import powers, queue
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import spread
from pondside.games.top_frog.rules.score import hat_offer
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text.answers import answer_note
from pondside.games.top_frog.text.counting import terms_text, wanted_text
from pondside.games.top_frog.text.deeds import what_it_does
from pondside.games.top_frog.text.outcomes import change
from pondside.games.top_frog.text.words import deck_card, stack_name


class Reasons:
    """For a seat that is due, in a state sampled from its perspective. No rival's lily pad or choice is read."""

    def __init__(self, state: TopFrogState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self.cards = state.config.cards
        self.here = state.config.layout.name(self.player.space)

    def of(self, act: Act) -> str:
        cards = self.cards
        if self.state.phase is Phase.ASK:
            return self._answer(act)
        match act.kind or act.verb:
            case "other":
                return f"It keeps you on {self.here}, and lets you {what_it_does(cards.actions[act.card].effects)}"
            case "catch":
                return self._catch(act)
            case "rest":
                return self._rest()
            case "leap":
                return self._leap(act)
            case "spend":
                return self._spend(act.card)
            case "frog":
                card = self.player.in_hand(act.card)
                return f"{cards.label(card)} scores nothing in your hand, and {self._points_for(card)} in a stack"
            case "place" | "slide":
                return self._stacking(act)
            case "hat":
                return self._hat(act)
            case "hold" | "release":
                return self._not_stacking(act)
            case "pad":
                pad = cards.pads[act.card]
                if pad.goal is None:
                    return f"{pad.name} scores {terms_text(pad.terms)}"
                return f"{pad.name} scores {counted(pad.goal.points, 'point')} for {wanted_text(pad.goal.conditions)}"
        return f"It puts your {cards.actions[act.card].name} back in your hand for the next round"

    def _answer(self, act: Act) -> str:
        return f"{self.state.pending[0].effect.source} lets you {answer_note(self.state, act)}"

    # Selections.

    def _catchers(self, space: int) -> int:
        """How many rivals on a space have a Catch in hand."""
        rivals = [rival for rival in self.state.players if rival.space == space and rival is not self.player]
        return sum(among(rival.hand, self.state.lookups.catches) > 0 for rival in rivals)

    def _threat(self) -> str:
        catchers = self._catchers(self.player.space)
        if catchers:
            return f"{counted(catchers, 'rival')} on {self.here} {'has' if catchers == 1 else 'have'} a Catch in hand"
        if self.state.company(self.seat):
            return f"no rival on {self.here} has a Catch in hand"
        return f"you are alone on {self.here}"

    def _prize(self, space: int) -> str:
        """A pond card, with its gnats and its use to the player."""
        board, cards, player = self.state.board, self.cards, self.player
        card, gnats = board.pond[space], board.gnats[space]
        name = deck_card(cards, card) + (f" with {counted(gnats, 'gnat')} on it" if gnats else "")
        if card == cards.coupon:
            stacks = player.open_stacks()
            scores = [hat_offer(cards, self.state.players, self.seat, n, hat) for hat in board.hats for n in stacks]
            use = (
                f"a hat of up to {counted(max(scores), 'point')}" if scores else "no hat, as you have no stack for one"
            )
            return f"{name}, which would buy {use}"
        if not player.has_room(cards, card):
            return f"{name}, which fits none of your stacks"
        if any(change(self.state, self.seat, act, card)["pad"] > 0 for act in self._places(card)):
            return f"{name}, which would {self._helps_pad()}"
        return f"{name}, which you can stack for {self._points_for(card)}"

    def _catch(self, act: Act) -> str:
        played = [effect for card in act.cards for effect in self.cards.actions[card].effects]
        if reach := tuple(effect for effect in played if effect.form == effects.CATCH):
            return f"It lets you {what_it_does(reach)}, which you choose after the leaps"
        joiner = "though" if self._catchers(self.player.space) else "and"
        return f"It goes for {self._prize(self.player.space)}, {joiner} {self._threat()}"

    def _rest(self) -> str:
        if self._catchers(self.player.space):
            return f"A Catch played on your space earns your Rest 2 gnats, and {self._threat()}"
        discards = spread(self.player.discards)
        if not discards:
            return f"It keeps you on {self.here}, where company would earn your Rest a gnat"
        catch = among(self.player.discards, self.state.lookups.catches) and len(discards) > 1
        what = counted(len(discards), "card") if len(discards) > 1 else f"your {self.cards.actions[discards[0]].name}"
        card = deck_card(self.cards, self.state.board.pond[self.player.space])
        return f"It brings back {what}{', a Catch among them,' if catch else ''} and keeps you by {card}"

    def _leap(self, act: Act) -> str:
        landing = powers.landing(self.state, self.player, act)
        if landing.blocked:
            return f"The edge blocks it, so you stay on {self.here} and play neither a Rest nor a Catch"
        regains = "brings back a Catch and " if among(self.player.discards, self.state.lookups.catches) else ""
        return (
            f"It {regains}takes you to {self.state.config.layout.name(landing.space)} and {self._prize(landing.space)}"
        )

    def _spend(self, card: int) -> str:
        bought = f"It buys back your {self.cards.actions[card].name}"
        if card in self.state.lookups.catches:
            return f"{bought}, to try for {self._prize(self.player.space)}"
        if card in self.state.lookups.rests:
            return f"{bought}, and {self._threat()}"
        return f"{bought} in time to play it this round"

    # Caught cards.

    def _places(self, card: int) -> list[Act]:
        return [self.state.config.actions.acts[action] for action in self.player.places(self.state.config, card)]

    def _points_for(self, card: int) -> str:
        """What a frog would add to the frogs' points in its best place."""
        gains = [change(self.state, self.seat, act, card)["frogs"] for act in self._places(card)]
        return counted(max(gains) if gains else self.cards.frogs[card].points, "point")

    def _helps_pad(self, s: str = "") -> str:
        has_goal = self.cards.pads[self.player.pad].goal is not None
        return f"meet{s} your lily pad's goal" if has_goal else f"add{s} to your lily pad's points"

    def _to_come(self, top: int) -> str:
        """How many frogs still in play could go on this one."""
        board, frogs = self.state.board, self.cards.frogs
        loose = [*board.pond, *board.river, *spread(board.deck), *board.under]
        left = [card for card in loose if card not in (NO_CARD, self.cards.coupon)]
        fitting = sum(frogs[card].fits_on(frogs[top]) for card in left)
        return f"{fitting} of the {counted(len(left), 'frog')} left in the pond, river and deck could go on top of it"

    def _stacking(self, act: Act) -> str:
        card, pad = self.player.deciding, self.cards.pads[self.player.pad]
        gain = change(self.state, self.seat, act, card)
        scores = f"It scores {counted(gain['frogs'], 'point')}"
        if gain["pad"] > 0 and pad.goal is not None:
            return f"{scores} and meets the goal of {pad.name}, which is worth {gain['pad']} more"
        if gain["pad"] > 0:
            return f"{scores} and adds {gain['pad']} more to {pad.name}"
        if act.verb == "slide":
            return f"{scores} and leaves the top of {stack_name(act.stack)} as it is"
        if gifts := self._gifts(act):
            return f"{scores} and brings you {listed(gifts)}"
        return f"{scores}, and {self._to_come(card)}"

    def _gifts(self, act: Act) -> list[str]:
        """The gnats and purple cards that the powers set off by a placement bring."""
        after, later = self.state.clone(), len(self.state.pending) - 1
        log: list[Event] = []
        queue.answer(after, act.number, log)
        while len(after.pending) > later and queue.advance(after, log):
            pass
        gnats = after.players[self.seat].gnats - self.player.gnats
        got = [event.public["card"] for event in log if event.public and event.public["type"] == "got"]
        purple = [article(f"{self.cards.actions[card].name} card") for card in got]
        return [counted(gnats, "gnat"), *purple] if gnats > 0 else purple

    def _not_stacking(self, act: Act) -> str:
        player, card = self.player, self.player.deciding
        label = self.cards.label(card)
        if not player.has_room(self.cards, card):
            fate = "it waits in your hand" if act.verb == "hold" else "it goes under the deck"
            return f"{label} fits none of your stacks, so {fate}"
        if act.verb == "hold":
            return f"It saves {label} for later: stacked now, {self._to_come(card)}"
        return f"It leaves your stacks as they are: with {label} stacked, {self._to_come(card)}"

    def _hat(self, act: Act) -> str:
        hat = self.cards.hats[act.card]
        points = counted(hat_offer(self.cards, self.state.players, self.seat, act.stack, act.card), "point")
        scores = f"The {hat.name} hat scores {points} on {stack_name(act.stack)}"
        if change(self.state, self.seat, act)["pad"] > 0:
            return f"{scores}, and {self._helps_pad('s')}"
        if len(self.state.board.hats) == 1:
            return f"{scores}, and as the last hat it ends the game"
        return scores
