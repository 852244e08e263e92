"""Top Frog's encoding 2. Cards are given by their features, so its shape depends only on the number of players."""

from typing import ClassVar, Final, final

from pondside.core.floats import Numbers, packed
from pondside.core.game import Game
from pondside.core.native import i64, mypyc_attr
from pondside.core.scaled import Scale, ScaledEncoding
from pondside.games.top_frog.cards.effects import CHOOSE
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD
from pondside.games.top_frog.cards.traits import HEAVIEST
from pondside.games.top_frog.encoding import features, limits
from pondside.games.top_frog.encoding.actions import ActionNumbers
from pondside.games.top_frog.encoding.common import choice_known, mark_any, score_known
from pondside.games.top_frog.encoding.features import CardFeatures
from pondside.games.top_frog.layout import DIRECTIONS, Layout
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.config import PADS_OFFERED, Config
from pondside.games.top_frog.rules.phases import Phase, Stage
from pondside.games.top_frog.rules.pieces import NO_ACTION
from pondside.games.top_frog.rules.score import hat_points, pad_points, scene
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.view import TopFrogView

PHASES: Final = {phase: place for place, phase in enumerate(Phase)}
STAGES: Final = {stage: place for place, stage in enumerate(Stage)}
HEIGHT: Final = 10
"""How many of a stack's frogs are given in order. Of a taller stack's other frogs, only the top one is given."""
UNDER: Final = 3
HELD: Final = 3
"""Two frogs in hand, and the card that waits to be settled."""
SPACE: Final = 5
COUPONS: Final = limits.COLOURS + 1
WEIGHTS: Final = COUPONS + 1
TALLY: Final = WEIGHTS + HEAVIEST + 1
"""A pile is tallied by each colour, wild, coupons, and each weight."""
PLAY: Final = limits.ACTION_CARDS + len(DIRECTIONS) + 2


@final
class Slots:
    """A part with a row for each of some cards. `rows` has each card's features."""

    def __init__(self, start: int, rows: list[list[float]], width: int) -> None:
        self._start: i64 = start
        self._width: i64 = width
        self._rows = [packed(row[:width]) for row in rows] + [packed([0.0] * width)]
        """The last is for `NO_CARD`."""

    def put(self, out: Numbers, slot: i64, card: i64) -> None:
        if card != NO_CARD:
            out.paste(self._start + slot * self._width, self._rows[card])

    def put_all(self, out: Numbers, first: i64, cards: list[int], most: int) -> None:
        count = min(most, len(cards))
        while count and cards[count - 1] == NO_CARD:
            count -= 1
        if count:
            out.paste(self._start + first * self._width, b"".join([self._rows[cards[n]] for n in range(count)]))


@mypyc_attr(allow_interpreted_subclasses=True)
class TopFrogEncoding2(ScaledEncoding):
    private: ClassVar[tuple[str, ...]] = ("top", "offered", "pad", "pad_points", "score", "play")

    def __init__(self, game: Game, config: Config) -> None:
        limits.check_layout(config.layout)
        self.features = cards = CardFeatures(config.cards)
        self._actions = ActionNumbers(config, cards.slots)
        super().__init__(game, self._actions.size)
        self._slot_of = [cards.slots.index(card) for card in range(len(cards.slots))]
        slots = {colour: slot for slot, colour in enumerate(cards.colours)}
        self._colour_of = [slots.get(frog.colour, limits.COLOURS) for frog in config.cards.frogs]
        self._weight_of = [frog.weight for frog in config.cards.frogs]
        self._first_answer = self._actions.starts["yes"]
        self._add_board(config, cards)
        self._add_own(cards)
        self._add_seats(cards)
        self._add_question(cards)

    def _slots(self, name: str, shape: tuple[int, ...], meaning: str, rows: list[list[float]], width: int) -> Slots:
        return Slots(self.add(name, (*shape, width), meaning, 1, -1), rows, width)

    def _frogs(self, name: str, shape: tuple[int, ...], meaning: str) -> Slots:
        return self._slots(name, shape, f"{meaning}: FROG", self.features.deck, len(features.FROG))

    def _traits(self, name: str, shape: tuple[int, ...], meaning: str) -> Slots:
        return self._slots(name, shape, f"{meaning}: TRAITS", self.features.deck, len(features.TRAITS))

    def _scoring(self, name: str, shape: tuple[int, ...], meaning: str, rows: list[list[float]]) -> Slots:
        return self._slots(name, shape, f"{meaning}: HAT", rows, len(features.HAT))

    def _add_board(self, config: Config, cards: CardFeatures) -> None:
        self._phase = self.add("phase", (len(PHASES),), "pawns, pond, hats, ..., as in the view")
        self._stage = self.add("stage", (len(STAGES),), "selection, leaps, rests, ..., as in the view")
        self._round = self.count("round", (1,), "the round's number", 15)
        self._rounds_left = self.count("rounds_left", (1,), "the most rounds that can follow this one", 3)
        self._spaces = self.add("spaces", (limits.SPACES, SPACE), "in use, row/4, column/4, whirlpool across and down")
        self._geometry = packed(_geometry(config.layout))
        self._pond = self._frogs("pond", (limits.SPACES,), "each space's card, in reading order")
        self._pond_gnats = self.count("pond_gnats", (limits.SPACES,), "the gnats on each space", 2)
        self._river = self._frogs("river", (limits.RIVER,), "the next card to enter is first")
        self._deck = self.count("deck", (TALLY,), "shuffled cards of each colour, wild, coupons, each weight", 4)
        self._under = self.count("under", (TALLY,), "the same for the cards under the deck", 2)
        self._next_under = self._traits("next_under", (UNDER,), "the first of those")
        self._seen_by = self.add("seen_by", (limits.LOOK, self.players), "who has looked at the deck's first cards")
        self._hats = self._scoring("hats", (limits.HATS,), "those on display", cards.hats)
        self._on_display = self.add("on_display", (limits.HATS,), "which of those places hold a hat")
        self._purple = self.add("purple", (limits.PURPLE, len(features.PURPLE)), "each slot's card: PURPLE", 1, -1)
        self._purple_cards = packed([n for card in cards.slots[len(BASIC_CARDS) :] for n in cards.actions[card]])
        self._supply = self.count("supply", (limits.ACTION_CARDS,), "cards left, by slot: 6 basic, 8 purple", 2)

    def _add_own(self, cards: CardFeatures) -> None:
        self._top = self._frogs("top", (limits.LOOK,), "the deck's first cards, where it has looked")
        self._offered = self._scoring("offered", (PADS_OFFERED,), "the lily pads that it was dealt", cards.pads)
        self._pad = self._scoring("pad", (), "the one that it kept", cards.pads)
        self._pad_points = self.count("pad_points", (1,), "what that scores now", 4, True)
        self._own_held = self._frogs("own_held", (HELD,), "its two frogs in hand, and the card to settle")
        self._own_hats = self._scoring("own_hats", (STACKS,), "its stacks' hats", cards.hats)
        self._hat_offers = self.count("hat_offers", (limits.HATS, STACKS), "each hat's score on its stacks", 4, True)
        self._fits = self.add("fits", (limits.SPACES, STACKS), "whether each space's frog can go on its stacks")
        self._leaps = self.add("leaps", (len(DIRECTIONS), limits.SPACES), "where its basic leaps would land")

    def _add_seats(self, cards: CardFeatures) -> None:
        players = self.players
        self._space = self.add("space", (players, limits.SPACES), "each pawn's space")
        self._aim = self.add("aim", (players, limits.SPACES), "where each seat is about to catch")
        self._gnats = self.count("gnats", (players,), "gnats held", 4)
        self._score = self.count("score", (players,), "with the lily pad only where it is known", 20, True)
        self._spent = self.add("spent", (players,), "whether a gnat was spent in this round")
        self._keeps = self.add("keeps", (players,), "whether this round's cards will stay in hand")
        self._hand = self.count("hand", (players, limits.ACTION_CARDS), "action cards in hand, by slot", 1)
        self._discards = self.count("discards", (players, limits.ACTION_CARDS), "those discarded", 1)
        self._play = self.add("play", (players, PLAY), "its own selection, or all once revealed: slots, way, frog")
        self._held = self._traits("held", (players, HELD), "frogs in hand, and the card to settle")
        self._stacks = self._traits("stacks", (players, STACKS, HEIGHT), "from the bottom up, lily pad first")
        self._heights = self.count("heights", (players, STACKS), "how many frog cards", 3)
        self._tops = self._frogs("tops", (players, STACKS), "each stack's top frog")
        self._capped = self.add("capped", (players, STACKS), "whether it has a hat")
        self._hat_points = self.count("hat_points", (players, STACKS), "what that scores now", 4, True)

    def _add_question(self, cards: CardFeatures) -> None:
        width = len(features.EFFECT)
        self._waiting = self.add("waiting", (self.players,), "whose choice the round is waiting for")
        self._question = self._slots("question", (), "the effect that is asking: EFFECT", cards.effects, width)
        self._options = self._slots("options", (limits.OPTIONS,), "those of a choice: EFFECT", cards.effects, width)
        self._from_stack = self.add("from_stack", (STACKS,), "the stack of the frog whose effect it is")
        self._answers = self.add("answers", (self.num_actions - self._first_answer,), "so far, as actions from yes on")

    def number(self, state: TopFrogState, seat: int, action: int) -> int:
        return self._actions.number(action, seat, state.board.hats, state.players[seat].offered)

    def numbers(self, view: TopFrogView, actions: list[int]) -> list[int]:
        seat = view["seat"]
        assert seat is not None
        return [self._actions.number(action, seat, view["hats"], view["offered"]) for action in actions]

    def _write_state(self, state: TopFrogState, own: int, out: Numbers) -> None:
        self._write_board(state, own, out)
        self._write_own(state, own, out)
        for place in range(self.players):
            self._write_seat(state, own, place, out)
        if state.pending and state.pending[0].seat >= 0:
            out.mark(self._waiting + (state.pending[0].seat - own) % self.players)
        if state.phase is Phase.ASK:
            self._write_question(state, own, out)

    def _write_board(self, state: TopFrogState, own: int, out: Numbers) -> None:
        board, limit = state.board, state.config.round_limit
        out.mark(self._phase + PHASES[state.phase])
        out.mark(self._stage + STAGES[state.stage])
        self._round.put(out, 0, state.round)
        self._rounds_left.put(out, 0, min(state.last_round or limit, limit) - state.round)
        out.paste(self._spaces, self._geometry)
        self._pond.put_all(out, 0, board.pond, limits.SPACES)
        _put_counts(out, self._pond_gnats, board.gnats)
        self._river.put_all(out, 0, board.river, limits.RIVER)
        self._tally(out, self._deck, board.deck)
        under = [0] * len(board.deck)
        for card in board.under:
            under[card] = under[card] + 1
        self._tally(out, self._under, under)
        self._next_under.put_all(out, 0, board.under, UNDER)
        for place, seats in enumerate(board.top_seen_by):
            for seat in seats:
                out.mark(self._seen_by + place * self.players + (seat - own) % self.players)
            if own in seats:
                self._top.put(out, place, board.top[place])
        self._hats.put_all(out, 0, board.hats, limits.HATS)
        for place in range(len(board.hats)):
            out.mark(self._on_display + place)
        out.paste(self._purple, self._purple_cards)
        self._put_cards(out, self._supply, 0, board.supply)

    def _tally(self, out: Numbers, scale: Scale, pile: list[int]) -> None:
        """Compiled, `+=` on a list's item is slower than what is written here."""
        tally = [0] * TALLY
        for frog, colour in enumerate(self._colour_of):
            if count := pile[frog]:
                weight = WEIGHTS + self._weight_of[frog]
                tally[colour], tally[weight] = tally[colour] + count, tally[weight] + count
        tally[COUPONS] = pile[-1]
        _put_counts(out, scale, tally)

    def _put_cards(self, out: Numbers, scale: Scale, row: int, counts: list[int]) -> None:
        for card, count in enumerate(counts):
            if count:
                scale.put(out, row * limits.ACTION_CARDS + self._slot_of[card], count)

    def _write_own(self, state: TopFrogState, own: int, out: Numbers) -> None:
        cards, actions, me = state.config.cards, state.config.actions, state.players[own]
        self._offered.put_all(out, 0, list(me.offered), PADS_OFFERED)
        self._pad.put(out, 0, me.pad)
        self._pad_points.put(out, 0, pad_points(cards, state.players, own))
        self._own_held.put_all(out, 0, [me.held, me.also_held, me.deciding], HELD)
        self._own_hats.put_all(out, 0, me.hats, STACKS)
        for stack in me.open_stacks():
            frogs, seen = cards.stack(me.stacks[stack]), scene(cards, state.players, own, stack).with_hat()
            for place, hat in enumerate(state.board.hats):
                self._hat_offers.put(out, place * STACKS + stack, cards.hats[hat].score(frogs, seen))
        for space, card in enumerate(state.board.pond):
            if card != NO_CARD and card != cards.coupon:
                for stack in range(STACKS):
                    if me.may_place(cards, card, stack):
                        out.mark(self._fits + space * STACKS + stack)
        for way in range(len(DIRECTIONS)):
            leap = actions.acts[actions.selections[state.lookups.leaps[way]][0]]
            out.mark(self._leaps + way * limits.SPACES + powers.landing(state, me, leap).space)

    def _write_seat(self, state: TopFrogState, own: int, place: int, out: Numbers) -> None:
        seat = (own + place) % self.players
        player = state.players[seat]
        mark_any(out, self._space + place * limits.SPACES, player.space)
        mark_any(out, self._aim + place * limits.SPACES, player.aim)
        self._gnats.put(out, place, player.gnats)
        self._score.put(out, place, score_known(state, seat, own))
        out[self._spent + place] = player.spent
        out[self._keeps + place] = player.keeps_played
        self._put_cards(out, self._hand, place, player.hand)
        self._put_cards(out, self._discards, place, player.discards)
        if choice_known(state, seat, own) != NO_ACTION:
            self._write_play(state, seat, self._play + place * PLAY, out)
        self._held.put_all(out, place * HELD, [player.held, player.also_held, player.deciding], HELD)
        for stack, frogs in enumerate(player.stacks):
            if frogs:
                row = place * STACKS + stack
                self._stacks.put_all(out, row * HEIGHT, frogs, HEIGHT)
                self._heights.put(out, row, len(frogs))
                self._tops.put(out, row, frogs[-1])
                out[self._capped + row] = player.hats[stack] != NO_CARD
                self._hat_points.put(out, row, hat_points(state.config.cards, state.players, seat, stack))

    def _write_play(self, state: TopFrogState, seat: int, start: int, out: Numbers) -> None:
        act, ways = state.played(seat), start + limits.ACTION_CARDS
        for card in act.cards:
            out.mark(start + self._slot_of[card])
        if act.verb == "frog":
            out.mark(ways + len(DIRECTIONS) + act.card)
        elif act.direction is not None and act.card >= len(BASIC_CARDS):
            out.mark(ways + state.config.cards.actions[act.card].directions.index(act.direction))

    def _write_question(self, state: TopFrogState, own: int, out: Numbers) -> None:
        task = state.pending[0]
        self._question.put(out, 0, task.effect.number)
        if task.effect.form == CHOOSE:
            self._options.put_all(out, 0, [part.number for part in task.effect.parts], limits.OPTIONS)
        mark_any(out, self._from_stack, task.stack)
        for answer in task.answers:
            mark_any(out, self._answers, self.number(state, own, answer) - self._first_answer)


def _geometry(layout: Layout) -> list[float]:
    found: list[float] = []
    for space in range(layout.rows * layout.columns):
        row, column = divmod(space, layout.columns)
        found += [1.0, row / 4, column / 4]
        found += [float(row in layout.whirlpool_rows), float(column in layout.whirlpool_columns)]
    return found


def _put_counts(out: Numbers, scale: Scale, counts: list[int]) -> None:
    for place, count in enumerate(counts):
        scale.put(out, place, count)
