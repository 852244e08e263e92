"""What a position of Top Frog holds, and who is due in it."""

from pondside.core.game import Game
from pondside.core.native import mypyc_attr
from pondside.core.notation import CHANCE
from pondside.core.state import NOBODY, State
from pondside.games.top_frog import events
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.rules.lookups import Lookups
from pondside.games.top_frog.rules.phases import Phase, Stage
from pondside.games.top_frog.rules.pieces import NO_ACTION, Board, Player
from pondside.games.top_frog.rules.score import merit
from pondside.games.top_frog.rules.tasks import Task


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    def __init__(self, game: Game, config: Config, lookups: Lookups) -> None:
        super().__init__(game)
        self.config = config
        self.lookups = lookups
        self.phase = Phase.PAWNS if config.layout.starts_by_lot else Phase.POND
        self.board = Board(config)
        self.players = [Player(config.cards, 0) for _ in range(config.players)]
        self.round = 0
        self.last_round: int | None = None
        """The round after the one in which someone gained a third hat."""
        self.ending: events.Ending | None = None
        self.stage = Stage.SELECTION
        self.pending: list[Task] = []
        """What is still to happen in this stage, with the next first. Play waits when that one asks for a choice."""
        self.stand_pawns(0)

    def stand_pawns(self, first: int) -> None:
        """The pawns take the starting spaces in turn, beginning with this seat."""
        starts = self.config.layout.starts
        for seat, player in enumerate(self.players):
            player.space = starts[(seat - first) % len(self.players) % len(starts)]

    def is_revealed(self) -> bool:
        """Whether this round's selections lie face up."""
        return self.stage is not Stage.SELECTION and self.stage is not Stage.CLEAN_UP

    def have_catches_met(self) -> bool:
        return self.stage is Stage.SQUANDERS or self.stage is Stage.CATCHES

    def do_next(self, tasks: list[Task]) -> None:
        """Put tasks ahead of all that are pending."""
        if tasks:
            self.pending = tasks + self.pending

    def played(self, seat: int) -> Act:
        return self.config.actions.acts[self.players[seat].choice]

    def playing(self, kind: ActionKind) -> list[int]:
        """The seats that have revealed this kind of action."""
        acts = self.config.actions.acts
        return [seat for seat, player in enumerate(self.players) if acts[player.choice].kind == kind]

    def company(self, seat: int) -> list[int]:
        """The other seats whose pawns are on this seat's space."""
        space = self.players[seat].space
        return [other for other, player in enumerate(self.players) if player.space == space and other != seat]

    def play(self, action: int) -> events.Play:
        act = self.config.actions.acts[action]
        card = act.card if act.verb == "select" else None
        name = self.config.actions.names[action]
        return events.Play(action=name, card=card, direction=act.direction, bonuses=list(act.bonuses))

    # Who is due.

    def is_due(self, actor: int) -> bool:
        phase, is_seat = self.phase, 0 <= actor < len(self.players)
        if phase is Phase.SELECT:
            return is_seat and self.players[actor].choice == NO_ACTION
        if self.pending:
            return actor == self.pending[0].seat
        if phase is Phase.KEEP_PAD:
            return is_seat and self.players[actor].pad == NO_CARD
        return phase is not Phase.OVER and actor == CHANCE

    def to_act(self) -> tuple[int, ...]:
        if self.phase is Phase.SELECT:
            return tuple([seat for seat, player in enumerate(self.players) if player.choice == NO_ACTION])
        if self.phase is Phase.KEEP_PAD:
            return tuple([seat for seat, player in enumerate(self.players) if player.pad == NO_CARD])
        return () if self.phase is Phase.OVER else (self.first_due(),)

    def first_due(self) -> int:
        if self.phase is Phase.SELECT:
            for seat, player in enumerate(self.players):
                if player.choice == NO_ACTION:
                    return seat
            return NOBODY
        if self.pending:
            return self.pending[0].seat
        for actor in range(CHANCE, len(self.players)):
            if self.is_due(actor):
                return actor
        return NOBODY

    def winners(self) -> list[int]:
        if self.phase is not Phase.OVER:
            return []
        merits = [merit(self.config.cards, self.players, seat) for seat in range(len(self.players))]
        return [seat for seat, own in enumerate(merits) if own == max(merits)]
