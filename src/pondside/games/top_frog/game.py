"""Ties Top Frog's modules into a `Game`."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Final, cast

from pondside.core.encoding import Encoding
from pondside.core.game import About, Game, Result, Rows, ranked
from pondside.core.options import NumberOption
from pondside.core.picture import Line
from pondside.core.words import Voice
from pondside.games.top_frog import sampling
from pondside.games.top_frog.analysis.report import TopFrogAnalysis
from pondside.games.top_frog.bot.strategy import TopFrogStrategy
from pondside.games.top_frog.cards.invented import invented
from pondside.games.top_frog.cards.ours import SETS
from pondside.games.top_frog.cards.parse.rows import from_rows
from pondside.games.top_frog.cards.parse.shipped import shipped
from pondside.games.top_frog.catalogue import TopFrogCatalogue, catalogue
from pondside.games.top_frog.encoding.common import score_known
from pondside.games.top_frog.encoding.v1 import TopFrogEncoding
from pondside.games.top_frog.encoding.v2 import TopFrogEncoding2
from pondside.games.top_frog.events import TopFrogEvent
from pondside.games.top_frog.lesson import LESSON
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.lookups import Lookups
from pondside.games.top_frog.rules.score import merit, score
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.text import picture, words
from pondside.games.top_frog.text.moves import TopFrogMove, move
from pondside.games.top_frog.text.terminal import TopFrogTerminal
from pondside.games.top_frog.view import TopFrogView, view
from pondside.i18n import Words, say

INVENTED: Final = 0.35
"""The share of training that is on invented card sets."""


class TopFrog(Game):
    """Besides its options it takes `cards`: a card set's rows, or the name of a set that ships."""

    about = About(
        name="top_frog",
        title="Top Frog",
        summary="Outguess the others round the pond, stack the frogs you catch, and top them with hats.",
        min_players=2,
        max_players=6,
        options=[NumberOption(kind="number", name="round_limit", label="Round limit", default=100, low=1, high=999)],
        presets=[],
    )
    rules_version = 1
    lesson = LESSON
    takes_card_sets = True
    card_sets = SETS
    turn_events = ("round_began", "revealed")
    revealing_events = ("revealed", "looked")
    wire_types = MappingProxyType(
        {"View": TopFrogView, "Event": TopFrogEvent, "Move": TopFrogMove, "Catalogue": TopFrogCatalogue}
    )

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        super().__init__(players, {name: value for name, value in options.items() if name != "cards"})
        given = options.get("cards")
        cards = shipped() if given is None else shipped(given) if isinstance(given, str) else from_rows(given)
        self.config = Config(cards, self.players, cast(int, self.options["round_limit"]))
        self.lookups = Lookups(self.config)
        self._set_notation(self.config.actions.names, self.config.outcomes.names)

    def new_state(self) -> TopFrogState:
        return TopFrogState(self, self.config, self.lookups)

    def view(self, state: TopFrogState, seat: int | None) -> TopFrogView:
        return view(state, seat)

    def sample(self, view: TopFrogView, rng: Random) -> TopFrogState:
        return sampling.fill(self.new_state(), view, rng)

    def strategy(self) -> TopFrogStrategy:
        return TopFrogStrategy(self.config)

    def encodings(self) -> list[Callable[[], Encoding]]:
        return [partial(TopFrogEncoding, self.config), partial(TopFrogEncoding2, self, self.config)]

    def scores(self, state: TopFrogState, seat: int) -> list[int]:
        return [score_known(state, other, seat) for other in range(self.players)]

    def variant(self, rng: Random) -> Mapping[str, object] | None:
        return {"cards": invented(rng, self.players)} if rng.random() < INVENTED else None

    def analysis(self) -> TopFrogAnalysis:
        return TopFrogAnalysis(self, self.config)

    def terminal(self) -> TopFrogTerminal:
        return TopFrogTerminal(self, self.config)

    def move(self, state: TopFrogState, seat: int, action: int) -> TopFrogMove:
        return move(state, seat, action)

    def result(self, state: TopFrogState) -> Result:
        assert state.ending is not None
        scores = [score(self.config.cards, state.players, seat) for seat in range(self.players)]
        merits = [merit(self.config.cards, state.players, seat) for seat in range(self.players)]
        first, second = sorted(merits, reverse=True)[:2]
        reason = say("top_frog-result", ending=state.ending, rounds=state.round)
        if first != second and first[0] == second[0]:
            tie = say("top_frog-tie-to-hats" if first[1] > second[1] else "top_frog-tie-to-tallest")
            reason = say("list-sentences", items=reason, last=tie)
        figures = [[s["frogs"], s["hats"], s["pad"], s["gnats"], s["total"]] for s in scores]
        return Result(
            reason=reason,
            columns=[say(f"top_frog-column-{part}") for part in ("frogs", "hats", "pad", "gnats", "total")],
            standings=ranked(state.winners(), figures, merits),
        )

    def words(self, event: TopFrogEvent, voice: Voice) -> Words:
        return words.tell(self.config, event, voice)

    def picture(self, view: TopFrogView, voice: Voice) -> list[Line]:
        return picture.draw(self.config, view, voice)

    def card_rows(self) -> Rows:
        return [dict(row) for row in self.config.cards.rows]

    def catalogue(self) -> TopFrogCatalogue:
        return catalogue(self.config)
