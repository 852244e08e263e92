"""Ties Toad's modules into a `Game`."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import cast

from pondside.core.encoding import Encoding
from pondside.core.game import About, Game, Move, Result, ranked
from pondside.core.options import Choice, ChoiceOption, NumberOption, Preset
from pondside.core.picture import Line
from pondside.core.words import Voice
from pondside.games.toad import notation, sampling
from pondside.games.toad.analysis import ToadAnalysis
from pondside.games.toad.bot.strategy import ToadStrategy
from pondside.games.toad.encoding.history import ToadHistory
from pondside.games.toad.encoding.v1 import ToadEncoding
from pondside.games.toad.encoding.v2 import ToadEncoding2
from pondside.games.toad.events import ToadEvent
from pondside.games.toad.lesson import LESSON
from pondside.games.toad.notation import HAND_SIZE, PACK, PACK_ORDER, ROW_SIZE, card_set
from pondside.games.toad.position import Telling
from pondside.games.toad.rules import ToadState
from pondside.games.toad.text import picture, words
from pondside.games.toad.text.terminal import ToadTerminal
from pondside.games.toad.view import ToadView, view
from pondside.i18n import say


class Toad(Game):
    about = About(
        name="toad",
        title="Toad",
        summary="Take and throw cards until you hold exactly ten red spots and ten black.",
        min_players=2,
        max_players=6,
        options=[
            ChoiceOption(
                kind="choice",
                name="open_cards",
                label="Open cards",
                default="own",
                choices=[
                    Choice(value="own", label="A row each"),
                    Choice(value="shared", label="One shared row"),
                ],
            ),
            ChoiceOption(
                kind="choice",
                name="life_loss",
                label="Who loses a life",
                default="each_toad",
                choices=[
                    Choice(value="each_toad", label="All, at each toad"),
                    Choice(value="last_player", label="The last one left"),
                ],
            ),
            NumberOption(kind="number", name="lives", label="Lives", default=3, low=1, high=9),
            NumberOption(kind="number", name="turn_limit", label="Turns each per hand", default=30, low=1, high=200),
        ],
        presets=[
            Preset(name="default", label="The usual way", values={"open_cards": "own", "life_loss": "each_toad"}),
            Preset(
                name="totton",
                label="The Totton way",
                values={"open_cards": "shared", "life_loss": "last_player"},
            ),
        ],
    )
    research_options = (
        NumberOption(kind="number", name="pack_size", label="Cards in the pack", default=PACK, low=4, high=PACK),
        NumberOption(kind="number", name="hand_size", label="Cards dealt", default=HAND_SIZE, low=1, high=HAND_SIZE),
        NumberOption(kind="number", name="row_size", label="Cards in a row", default=ROW_SIZE, low=0, high=ROW_SIZE),
    )
    rules_version = 1
    lesson = LESSON
    turn_events = ("hand_began",)
    revealing_events = ("declared",)  # a verdict would count the spots for a player whose counter is off
    wire_types = MappingProxyType({"View": ToadView, "Event": ToadEvent})

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, options)
        self._set_notation(notation.SEAT_ACTIONS, notation.chance_outcomes(players))
        self._telling = Telling(
            own_rows=self.options["open_cards"] == "own",
            each_toad_costs=self.options["life_loss"] == "each_toad",
            lives=cast(int, self.options["lives"]),
            turn_limit=cast(int, self.options["turn_limit"]),
            pack=card_set(list(PACK_ORDER[: self.sizes["pack_size"]])),
            hand_size=self.sizes["hand_size"],
            row_size=self.sizes["row_size"],
        )
        dealt = players * self._telling.hand_size + (players if self._telling.own_rows else 1) * self._telling.row_size
        if dealt > self.sizes["pack_size"]:
            raise ValueError(f"the deal takes {dealt} cards, but pack_size is {self.sizes['pack_size']}")

    def new_state(self) -> ToadState:
        return ToadState(self, self._telling)

    def view(self, state: ToadState, seat: int | None) -> ToadView:
        return view(state, seat)

    def sample(self, view: ToadView, rng: Random) -> ToadState:
        return sampling.fill(self.new_state(), view, rng)

    def strategy(self) -> ToadStrategy:
        return ToadStrategy()

    def encodings(self) -> list[Callable[[], Encoding]]:
        lives, turn_limit = self._telling.lives, self._telling.turn_limit
        return [partial(ToadEncoding, self.players, lives, turn_limit), partial(ToadEncoding2, self)]

    def information_state(self) -> ToadHistory | None:
        return ToadHistory(self.encoding(2), self._telling.turn_limit) if self._telling.lives == 1 else None

    def scores(self, state: ToadState, seat: int) -> list[int]:
        return state.lives.copy()

    def variant(self, rng: Random) -> Mapping[str, object] | None:
        """Mostly short games, whose results are the least blurred by other luck."""
        return {
            "open_cards": rng.choice(("own", "shared")),
            "life_loss": rng.choice(("each_toad", "last_player")),
            "lives": rng.choice((1, 1, 1, 2, 3)),
        }

    def analysis(self) -> ToadAnalysis:
        return ToadAnalysis(self)

    def terminal(self) -> ToadTerminal:
        return ToadTerminal(self)

    def move(self, state: ToadState, seat: int, action: int) -> Move:
        return Move(action=self.action_name(seat, action), note=words.note(state, seat, action))

    def result(self, state: ToadState) -> Result:
        figures = [[lives, toads] for lives, toads in zip(state.lives, state.toads, strict=True)]
        return Result(
            reason=say("toad-result", hands=state.hand_number),
            columns=[say("toad-column-lives"), say("toad-column-toads")],
            standings=ranked(state.winners(), figures, figures),
        )

    def words(self, event: ToadEvent, voice: Voice) -> str:
        return words.tell(event, voice)

    def picture(self, view: ToadView, voice: Voice) -> list[Line]:
        return picture.draw(view, voice)
