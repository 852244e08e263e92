"""Ties King Toad's modules into a `Game`."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import cast

from pondside.core.encoding import Encoding
from pondside.core.game import About, Game, Move, Result, ranked
from pondside.core.options import NumberOption, SeatOption
from pondside.core.picture import Line
from pondside.core.words import Voice
from pondside.games.king_toad import notation, sampling
from pondside.games.king_toad.analysis import KingToadAnalysis
from pondside.games.king_toad.bot.hunches import watched_players
from pondside.games.king_toad.bot.strategy import KingToadStrategy
from pondside.games.king_toad.encoding.v1 import KingToadEncoding
from pondside.games.king_toad.encoding.v2 import KingToadEncoding2
from pondside.games.king_toad.events import KingToadEvent
from pondside.games.king_toad.lesson import LESSON
from pondside.games.king_toad.notation import COPIES, HAND_SIZE, KINDS
from pondside.games.king_toad.piles import size
from pondside.games.king_toad.rules import KingToadState
from pondside.games.king_toad.text import picture, words
from pondside.games.king_toad.text.terminal import KingToadTerminal
from pondside.games.king_toad.view import KingToadView, view
from pondside.i18n import say


class KingToad(Game):
    about = About(
        name="king_toad",
        title="King Toad",
        summary="Play 1, 2, 3, 4 in turn, and race to slap the number that the King calls.",
        min_players=2,
        max_players=6,
        options=[
            NumberOption(kind="number", name="tokens_to_win", label="Toad-kens to win", default=3, low=1, high=9),
            SeatOption(kind="seat", name="starter", label="Longest tongue starts", default=None),
        ],
        presets=[],
    )
    research_options = (
        NumberOption(kind="number", name="copies", label="Cards of each kind", default=COPIES, low=1, high=COPIES),
        NumberOption(kind="number", name="hand_size", label="Cards dealt", default=HAND_SIZE, low=1, high=HAND_SIZE),
    )
    rules_version = 1
    lesson = LESSON
    turn_events = ("round_began",)
    revealing_events = ()
    wire_types = MappingProxyType({"View": KingToadView, "Event": KingToadEvent})

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, options)
        self._set_notation(notation.SEAT_ACTIONS, notation.chance_outcomes(players))
        self._copies, self._hand_size = self.sizes["copies"], self.sizes["hand_size"]
        if (dealt := players * self._hand_size) > (pack := self._copies * KINDS):
            raise ValueError(f"the deal takes {dealt} cards, but copies={self._copies} makes a pack of {pack}")

    def new_state(self) -> KingToadState:
        tokens_to_win, starter = cast(int, self.options["tokens_to_win"]), cast(int | None, self.options["starter"])
        return KingToadState(self, watched_players(self.players), tokens_to_win, starter, self._copies, self._hand_size)

    def view(self, state: KingToadState, seat: int | None) -> KingToadView:
        return view(state, seat)

    def sample(self, view: KingToadView, rng: Random) -> KingToadState:
        return sampling.fill(self.new_state(), view, rng)

    def strategy(self) -> KingToadStrategy:
        return KingToadStrategy()

    def encodings(self) -> list[Callable[[], Encoding]]:
        tokens_to_win = cast(int, self.options["tokens_to_win"])
        return [partial(KingToadEncoding, self.players, tokens_to_win), partial(KingToadEncoding2, self)]

    def scores(self, state: KingToadState, seat: int) -> list[int]:
        return [player.tokens for player in state.seats]

    def variant(self, rng: Random) -> Mapping[str, object] | None:
        """Mostly single rounds, whose results are the least blurred by other luck."""
        return {"tokens_to_win": rng.choice((1, 1, 1, 1, 1, 1, 1, 2))}

    def analysis(self) -> KingToadAnalysis:
        return KingToadAnalysis(self)

    def terminal(self) -> KingToadTerminal:
        return KingToadTerminal(self)

    def move(self, state: KingToadState, seat: int, action: int) -> Move:
        return Move(action=self.action_name(seat, action), note=words.note(state, action))

    def result(self, state: KingToadState) -> Result:
        figures = [[player.tokens, size(player.hand)] for player in state.seats]
        return Result(
            reason=say("king_toad-result", tokens=state.tokens_to_win, rounds=state.round),
            columns=[say("king_toad-column-tokens"), say("king_toad-column-cards")],
            standings=ranked(state.winners(), figures, [(tokens, -cards) for tokens, cards in figures]),
        )

    def words(self, event: KingToadEvent, voice: Voice) -> str:
        return words.tell(event, voice)

    def picture(self, view: KingToadView, voice: Voice) -> list[Line]:
        return picture.draw(view, voice)
