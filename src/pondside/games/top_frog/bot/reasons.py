"""One reason for each move, made of facts that the seat can check on the table."""

from pondside.core.events import Event
from pondside.games.top_frog.bot.selection_value import among
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.model import NO_CARD, Pad
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import powers, queue
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import spread
from pondside.games.top_frog.rules.score import hat_offer
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text.answers import answer_note
from pondside.games.top_frog.text.card_names import action_name, card_name, frog_label
from pondside.games.top_frog.text.counting import terms_text, wanted_text
from pondside.games.top_frog.text.deeds import what_it_does
from pondside.games.top_frog.text.outcomes import change
from pondside.games.top_frog.text.words import deck_card
from pondside.i18n import Words, say


class Reasons:
    """For a seat that is due, in a state sampled from its perspective. No rival's lily pad or choice is read."""

    def __init__(self, state: TopFrogState, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self.cards = state.config.cards
        self.here = state.config.layout.name(self.player.space)

    def of(self, act: Act) -> Words:
        cards = self.cards
        if self.state.phase is Phase.ASK:
            source = card_name(cards, self.state.pending[0].effect.source)
            return say("top_frog-reason-answer", source=source, answer=answer_note(self.state, act))
        match act.kind or act.verb:
            case "other":
                return say(
                    "top_frog-reason-other",
                    space=self.here,
                    effect=what_it_does(cards.actions[act.card].effects, cards, says_may=False),
                )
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
                return say("top_frog-reason-frog", card=frog_label(cards, card), points=self._points_for(card))
            case "place" | "slide":
                return self._stacking(act)
            case "hat":
                return self._hat(act)
            case "hold" | "release":
                return self._not_stacking(act)
            case "pad":
                return self._pad(cards.pads[act.card])
        return say("top_frog-reason-regain", card=action_name(cards, act.card))

    def _pad(self, pad: Pad) -> Words:
        name = card_name(self.cards, pad.name)
        if pad.goal is None:
            return say("top_frog-reason-pad", pad=name, scoring=terms_text(pad.terms, self.cards))
        return say(
            "top_frog-reason-pad-goal",
            pad=name,
            points=pad.goal.points,
            goal=wanted_text(pad.goal.conditions, self.cards),
        )

    # Selections.

    def _catchers(self, space: int) -> int:
        """How many rivals on a space have a Catch in hand."""
        rivals = [rival for rival in self.state.players if rival.space == space and rival is not self.player]
        return sum(among(rival.hand, self.state.lookups.catches) > 0 for rival in rivals)

    def _has_discarded_a_catch(self) -> bool:
        return among(self.player.discards, self.state.lookups.catches) > 0

    def _threat(self) -> Words:
        if catchers := self._catchers(self.player.space):
            return say("top_frog-threat-catchers", rivals=catchers, space=self.here)
        return say(
            "top_frog-threat-harmless" if self.state.company(self.seat) else "top_frog-threat-alone", space=self.here
        )

    def _prize(self, space: int) -> dict[str, Words]:
        """Two arguments: a pond card with its gnats, and its use to the player."""
        card, gnats = self.state.board.pond[space], self.state.board.gnats[space]
        name = deck_card(self.cards, card)
        return {
            "prize": say("top_frog-prize-with-gnats", card=name, gnats=gnats) if gnats else name,
            "use": self._use(card),
        }

    def _use(self, card: int) -> Words:
        cards, hats = self.cards, self.state.board.hats
        if card == cards.coupon:
            stacks = self.player.open_stacks()
            scores = [hat_offer(cards, self.state.players, self.seat, n, hat) for hat in hats for n in stacks]
            return say("top_frog-use-hat", points=max(scores)) if scores else say("top_frog-use-no-hat")
        if not self.player.has_room(cards, card):
            return say("top_frog-use-misfit")
        if any(change(self.state, self.seat, act, card)["pad"] > 0 for act in self._places(card)):
            return say("top_frog-use-pad", goal=self._has_goal())
        return say("top_frog-use-stack", points=self._points_for(card))

    def _catch(self, act: Act) -> Words:
        played = [effect for card in act.cards for effect in self.cards.actions[card].effects]
        if reach := tuple(effect for effect in played if effect.form == effects.CATCH):
            return say("top_frog-reason-far-catch", effect=what_it_does(reach, self.cards, says_may=False))
        key = "top_frog-reason-risky-catch" if self._catchers(self.player.space) else "top_frog-reason-catch"
        return say(key, **self._prize(self.player.space), threat=self._threat())

    def _rest(self) -> Words:
        if self._catchers(self.player.space):
            return say("top_frog-reason-rest-by-catcher", threat=self._threat())
        discards = spread(self.player.discards)
        if not discards:
            return say("top_frog-reason-rest-in-place", space=self.here)
        near = deck_card(self.cards, self.state.board.pond[self.player.space])
        if len(discards) == 1:
            return say("top_frog-reason-rest-for-card", card=action_name(self.cards, discards[0]), near=near)
        return say(
            "top_frog-reason-rest-for-cards", cards=len(discards), catch=self._has_discarded_a_catch(), near=near
        )

    def _leap(self, act: Act) -> Words:
        landing = powers.landing(self.state, self.player, act)
        if landing.blocked:
            return say("top_frog-reason-blocked", space=self.here)
        space = self.state.config.layout.name(landing.space)
        return say(
            "top_frog-reason-leap", catch=self._has_discarded_a_catch(), space=space, **self._prize(landing.space)
        )

    def _spend(self, card: int) -> Words:
        name = action_name(self.cards, card)
        if card in self.state.lookups.catches:
            return say("top_frog-reason-spend-for-catch", card=name, **self._prize(self.player.space))
        if card in self.state.lookups.rests:
            return say("top_frog-reason-spend-for-rest", card=name, threat=self._threat())
        return say("top_frog-reason-spend", card=name)

    # Caught cards.

    def _places(self, card: int) -> list[Act]:
        return [self.state.config.actions.acts[action] for action in self.player.places(self.state.config, card)]

    def _points_for(self, card: int) -> int:
        """What a frog would add to the frogs' points in its best place."""
        gains = [change(self.state, self.seat, act, card)["frogs"] for act in self._places(card)]
        return max(gains) if gains else self.cards.frogs[card].points

    def _has_goal(self) -> bool:
        return self.cards.pads[self.player.pad].goal is not None

    def _to_come(self, top: int) -> dict[str, int]:
        """Two arguments: how many frogs are still in play, and how many of them could go on this one."""
        board, frogs = self.state.board, self.cards.frogs
        loose = [*board.pond, *board.river, *spread(board.deck), *board.under]
        left = [card for card in loose if card not in (NO_CARD, self.cards.coupon)]
        return {"left": len(left), "fitting": sum(frogs[card].fits_on(frogs[top]) for card in left)}

    def _stacking(self, act: Act) -> Words:
        card = self.player.deciding
        gain = change(self.state, self.seat, act, card)
        if gain["pad"] > 0:
            key = "top_frog-reason-meets-goal" if self._has_goal() else "top_frog-reason-adds-to-pad"
            pad = card_name(self.cards, self.cards.pads[self.player.pad].name)
            return say(key, points=gain["frogs"], pad=pad, more=gain["pad"])
        if act.verb == "slide":
            return say("top_frog-reason-slide", points=gain["frogs"], stack=act.stack + 1)
        if gifts := self._gifts(act):
            return say("top_frog-reason-gifts", points=gain["frogs"], gifts=gifts)
        return say("top_frog-reason-stack", points=gain["frogs"], **self._to_come(card))

    def _gifts(self, act: Act) -> list[Words]:
        """The gnats and purple cards that the powers set off by a placement bring."""
        after, later = self.state.clone(), len(self.state.pending) - 1
        log: list[Event] = []
        queue.answer(after, act.number, log)
        while len(after.pending) > later and queue.advance(after, log):
            pass
        gnats = after.players[self.seat].gnats - self.player.gnats
        got = [event.public["card"] for event in log if event.public and event.public["type"] == "got"]
        purple: list[Words] = [say("top_frog-gift", card=action_name(self.cards, card)) for card in got]
        return [say("top_frog-gnats", gnats=gnats), *purple] if gnats > 0 else purple

    def _not_stacking(self, act: Act) -> Words:
        card = self.player.deciding
        if not self.player.has_room(self.cards, card):
            return say(f"top_frog-reason-{act.verb}-misfit", card=frog_label(self.cards, card))
        return say(f"top_frog-reason-{act.verb}", card=frog_label(self.cards, card), **self._to_come(card))

    def _hat(self, act: Act) -> Words:
        hat, stack = card_name(self.cards, self.cards.hats[act.card].name), act.stack + 1
        points = hat_offer(self.cards, self.state.players, self.seat, act.stack, act.card)
        if change(self.state, self.seat, act)["pad"] > 0:
            return say("top_frog-reason-hat-for-pad", hat=hat, points=points, stack=stack, goal=self._has_goal())
        key = "top_frog-reason-last-hat" if len(self.state.board.hats) == 1 else "top_frog-reason-hat"
        return say(key, hat=hat, points=points, stack=stack)
