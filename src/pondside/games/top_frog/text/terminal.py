"""Top Frog at a keyboard."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final

from pondside.core.game import Game
from pondside.core.picture import Line, name_of
from pondside.core.terminal import Offer, Terminal
from pondside.core.words import Voice, counted
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text.deeds import what_it_does
from pondside.games.top_frog.text.lookup import look_up
from pondside.games.top_frog.text.moves import TopFrogMove, move
from pondside.games.top_frog.text.picture import DETAILS, draw
from pondside.games.top_frog.view import TopFrogView

COMPASS: Final = {"north": "n", "east": "e", "south": "s", "west": "w"}
COMPASS_POINTS: Final = COMPASS | {a + b: COMPASS[a] + COMPASS[b] for a in ("north", "south") for b in ("east", "west")}
NUMBERED: Final = ("place", "slide", "hat", "option", "stack", "their stack", "river", "top")
"""The verbs of the moves whose names end in a number."""
RULES: Final = (
    "Goal: score the most, from stacked frogs, hats, your secret lily pad and gnats.",
    "Each round, all choose an action at once. The card then lies in your discards.",
    "Leap: move one space, or through a whirlpool (@) to the far side. You take back a Rest and a Catch. At any other"
    " edge you are blocked, and get nothing.",
    "Rest: take back your discards. Gain a gnat (*) if you have company, and another if someone there plays a Catch.",
    "Catch: take the card on your space, and its gnats. If two catch there, nobody gets it, and gnats land beside it.",
    "Frog: stack the frog that you are holding.",
    "Spend: once a round, before choosing, pay a gnat to take back one discard.",
    "Stack a caught frog, hold it or release it. You have three stacks, and no frog can sit on a lighter one: pink 5"
    " weighs 5. Your lily pad scores for stack 1.",
    "A coupon buys a hat, which caps a stack and scores for it. Some frogs bring purple cards, which you play and take"
    " back like your others.",
    "The game ends with the last hat, a round after anyone's third hat, or when the pond can't be refilled.",
    "A rival's line has their space, points, gnats, whether they hold a Catch, and each stack's top card or its"
    " weight. A bar is a frog below it. Type any player's or card's name to see more.",
)


class TopFrogTerminal(Terminal):
    minor_events = ("arrived", "round_began", "chose", "took_back", "dropped", "laid_out", "pads_dealt", "pad_kept")
    examples = (
        "n, e, s, w or a space such as b2 leaps, c catches, r rests, and n + g adds a bonus card whose name starts"
        " with g. A number picks a stack, and a card or a rival is picked by name."
    )

    def __init__(self, game: Game, config: Config) -> None:
        super().__init__(game)
        self._config = config

    def rules(self) -> list[str]:
        return list(RULES)

    def pictures(self, view: TopFrogView, voice: Voice, width: int) -> Iterator[list[Line]]:
        return (draw(self._config, view, voice, width, detail) for detail in DETAILS)

    def look(self, view: TopFrogView, voice: Voice, words: str, width: int) -> list[Line]:
        return look_up(self._config, view, voice, words, width)

    def offers(self, state: TopFrogState, seat: int, voice: Voice) -> list[Offer]:
        return [Offer((m["action"],), _label(m, voice), m["note"]) for m in _moves(state, seat)]

    def menu(self, state: TopFrogState, seat: int, voice: Voice) -> list[Offer]:
        """A hat has one entry, a bonus card has one, and so do all the ways to spend a gnat."""
        cards, moves, menu = self._config.cards, _moves(state, seat), list[Offer]()
        for hat, group in groupby(
            (m for m in moves if m["verb"] == "hat"), lambda m: m["action"].rpartition(" on ")[0]
        ):
            ways = list(group)
            note = ", ".join(f"{m['points']:+} on {m['action'][-1]}" for m in ways)
            menu.append(Offer(_names(ways), hat, note))
        for m in moves:
            if m["verb"] not in ("hat", "spend") and not m["bonuses"]:
                menu.append(Offer((m["action"],), _label(m, voice), self._brief(state, seat, m)))
        for bonus in sorted({bonus for m in moves for bonus in m["bonuses"]}):
            card, joined = cards.actions[bonus], [m for m in moves if m["bonuses"] == [bonus]]
            menu.append(Offer(_names(joined), f"+ {card.name.lower()}", what_it_does(card.effects)))
        if spends := [m for m in moves if m["verb"] == "spend"]:
            wanted = ", ".join(name.removeprefix("spend ") for name in _names(spends))
            menu.append(Offer(_names(spends), "spend", f"a gnat for {wanted}"))
        return menu

    def _brief(self, state: TopFrogState, seat: int, move: TopFrogMove) -> str:
        """A selection's note, cut down to what the picture doesn't make plain."""
        cards, card = self._config.cards, move["points_at"]
        name = "" if card is None else "coupon" if card == cards.coupon else cards.frogs[card].name
        if move["verb"] in ("place", "slide"):
            pad = f", {move['pad_change']:+} for the lily pad" if move["pad_change"] else ""
            return move["note"] + pad
        if move["verb"] != "select":
            return name if move["verb"] in ("frog", "space") else move["note"]
        if move["direction"] is not None:
            return "blocked" if move["lands_on"] is None else f"{self._config.layout.name(move['lands_on'])} {name}"
        if self._act(move["action"]).kind == "rest":
            return f"take back {counted(sum(state.players[seat].discards), 'card')}"
        return name or move["note"]

    def _act(self, action: str) -> Act:
        return self._config.actions.acts[self.game.parse_action(0, action)]

    def spellings(self, state: TopFrogState, seat: int) -> Iterator[tuple[str, str]]:
        cards, layout = self._config.cards, self._config.layout
        if state.phase is Phase.SELECT:
            yield from (("c", "catch"), ("r", "rest"))
            yield from ((text, f"leap {way}") for way, letter in COMPASS.items() for text in (way, letter))
        for m in _moves(state, seat):
            action, verb, card = m["action"], m["verb"], m["points_at"]
            texts = [action[-1]] if verb in NUMBERED else []
            if verb in ("pad", "regain", "space", "hat"):
                texts.append(action.partition(" ")[2])
            if verb in ("place", "slide"):
                texts.append(f"stack {action[-1]}")
            elif verb == "hat":
                hat, stack = action[4:].rpartition(" on ")[::2]
                texts += [hat, f"{hat} hat", f"{hat} {stack}", f"hat {hat} {stack}", f"{hat} hat on {stack}"]
            elif verb == "select" and (way := m["direction"]) is not None:
                bonuses = "".join(f" + {cards.actions[bonus].name}" for bonus in m["bonuses"])
                played = cards.actions[self._act(action).card]
                if played.copies:
                    texts.append(f"{played.name} {COMPASS_POINTS[way]}{bonuses}")
                if not played.copies or way not in COMPASS:
                    texts += [way + bonuses, COMPASS_POINTS[way] + bonuses]
                if m["lands_on"] is not None and not played.copies and not bonuses:
                    texts.append(layout.name(m["lands_on"]))
            elif verb != "select" and card is not None:
                texts.append(cards.label(card))
                if card != cards.coupon:
                    frog = cards.frogs[card]
                    texts += [frog.name, f"{frog.colour} {frog.weight}"]
            yield from ((text, action) for text in texts)

    def refusal(self, view: TopFrogView, action: str) -> str:
        cards, act, own = self._config.cards, self._act(action), view["seats"][view["seat"] or 0]
        if view["phase"] == "select" and act.verb == "spend":
            if own["spent"] or not own["gnats"]:
                return "You have spent a gnat in this round already." if own["spent"] else "You have no gnat."
            return "That card isn't in your discards."
        for card in act.cards if view["phase"] == "select" else ():
            if card not in own["hand"]:
                where = "is in your discards" if card in own["discards"] else "isn't in your hand"
                return f"{cards.actions[card].name} {where}."
        return ""


def _moves(state: TopFrogState, seat: int) -> list[TopFrogMove]:
    return [move(state, seat, action) for action in state.legal_actions(seat)]


def _names(moves: list[TopFrogMove]) -> tuple[str, ...]:
    return tuple(move["action"] for move in moves)


def _label(move: TopFrogMove, voice: Voice) -> str:
    """A rival goes by name, and not by seat number."""
    return name_of(voice, move["card"] or 0) if move["verb"] == "seat" else move["action"]
