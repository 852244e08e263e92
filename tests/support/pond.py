"""Top Frog positions that read at a glance."""

import json
from functools import cache
from pathlib import Path

import pondside
from pondside import CHANCE
from pondside.games.top_frog.rules.pieces import spread
from tests.support.dictation import chance, do, legal

CARDS = json.loads((Path(__file__).parents[1] / "fixtures/format-1/top_frog.json").read_text())["cards"]
"""The set that a stored record holds, so that balancing the shipped set changes no test of the rules."""
MARSH = Path(__file__).parents[2] / "examples" / "marsh.csv"
PLAIN = "Atlas (pink 1)"
"""A frog whose power does nothing unless it is stacked."""


@cache
def _game(players, options):
    """Shared, since reading a card set and working out its odds take far longer than a test."""
    return pondside.load("top_frog", players=players, **{"cards": CARDS, **json.loads(options)})


def set_up(players, until="keep_pad", **options):
    """Chance takes its first outcome each time."""
    state = _game(players, json.dumps(options)).new_state()
    while state.view(None)["phase"] != until:
        chance(state, legal(state, CHANCE)[0])
    return state


class Pond:
    """Round 1, with plain frogs in the pond and the river, and no gnats. Spaces are named as in "B2"."""

    def __init__(self, *pawns, **options):
        self.state = state = set_up(len(pawns), **options)
        self.cards, self.board, self.players = state.config.cards, state.board, state.players
        self.names = [state.config.layout.name(space) for space in range(len(self.board.pond))]
        self.log = []
        for seat, pawn in enumerate(pawns):
            do(state, seat, legal(state, seat)[0])
            self.players[seat].space = self.names.index(pawn)
        self.board.pond = [self.card(PLAIN)] * len(self.names)
        self.board.gnats = [0] * len(self.names)
        self.river(*[PLAIN] * len(self.board.river))

    def card(self, name):
        """A deck card, by its label or the start of it."""
        return next(card for card in range(self.cards.coupon + 1) if self.cards.label(card).startswith(name))

    def labels(self, cards):
        return [self.cards.label(card).partition(" (")[0] for card in cards]

    # Arranging.

    def put(self, space, card=PLAIN, gnats=0):
        self.board.pond[self.names.index(space)] = self.card(card)
        self.board.gnats[self.names.index(space)] = gnats

    def river(self, *cards):
        """The next first."""
        self.board.river = [self.card(card) for card in cards]

    def deck(self, *cards):
        self.board.deck = [[self.card(name) for name in cards].count(card) for card in range(len(self.board.deck))]

    def stack(self, seat, number, *frogs, hat=None):
        self.players[seat].set_stack(number - 1, [self.card(frog) for frog in frogs])
        if hat:
            self.players[seat].set_hat(number - 1, [hat.name for hat in self.cards.hats].index(hat))

    def hats(self, *names):
        self.board.hats = [[hat.name for hat in self.cards.hats].index(name) for name in names]

    def pad(self, seat, name):
        self.players[seat].pad = [pad.name for pad in self.cards.pads].index(name)

    def give(self, seat, *names, discarded=False):
        """Put action cards in a hand or a discard pile, taking a basic one from the other."""
        player = self.players[seat]
        to, other = (player.discards, player.hand) if discarded else (player.hand, player.discards)
        for card in (self.cards.action_named[name] for name in names):
            to[card] += 1
            if not self.cards.actions[card].copies:
                other[card], to[card] = 0, 1

    # Playing.

    def do(self, seat, *actions):
        do(self.state, seat, *actions, log=self.log)

    def play(self, *actions):
        """Everyone selects. Whoever plays "catch" is first given it."""
        for seat, action in enumerate(actions):
            if action.startswith("catch"):
                self.give(seat, "Catch")
            self.do(seat, action)

    def catch(self, card, *then):
        """Seat 0 catches a card alone, while the others rest."""
        self.put(self.pawn(0), card)
        self.play("catch", *["rest"] * (len(self.players) - 1))
        self.do(0, *then)

    def refill(self):
        while self.state.to_act() == (CHANCE,):
            chance(self.state, legal(self.state, CHANCE)[0], log=self.log)

    # Looking.

    def legal(self, seat):
        return legal(self.state, seat)

    def pawn(self, seat):
        return self.names[self.players[seat].space]

    def at(self, space):
        return self.labels([self.board.pond[self.names.index(space)]])[0]

    def gnats(self):
        return {name: gnats for name, gnats in zip(self.names, self.board.gnats, strict=True) if gnats}

    def purses(self):
        return [player.gnats for player in self.players]

    def hand(self, seat):
        return [self.cards.actions[card].name for card in spread(self.players[seat].hand)]

    def discards(self, seat):
        return [self.cards.actions[card].name for card in spread(self.players[seat].discards)]

    def under(self):
        return self.labels(self.state.view(None)["under"])

    def score(self, seat):
        return self.state.view(seat)["seats"][seat]["score"]

    def ending(self):
        return self.state.view(None)["ending"]
