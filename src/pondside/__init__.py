"""Play and study three frog games: King Toad, Toad and Top Frog.

>>> import pondside
>>> game = pondside.load("king_toad", players=2, starter=0)
>>> state = game.new_state()
>>> state.to_act() == (pondside.CHANCE,)
True
>>> [game.action_name(pondside.CHANCE, card) for card, _ in state.chance_outcomes()]
['card 1', 'card 2', 'card 3', 'card 4', 'card K']
"""

from pondside.bots import make_bot
from pondside.core.bot import Bot
from pondside.core.errors import BadRecord, IllegalAction, UnknownAction
from pondside.core.events import Event
from pondside.core.game import Game
from pondside.core.match import Match, play
from pondside.core.notation import CHANCE
from pondside.core.perspective import Perspective
from pondside.core.record import Record
from pondside.core.state import State
from pondside.games import load, restore

__all__ = [
    "CHANCE",
    "BadRecord",
    "Bot",
    "Event",
    "Game",
    "IllegalAction",
    "Match",
    "Perspective",
    "Record",
    "State",
    "UnknownAction",
    "load",
    "make_bot",
    "play",
    "restore",
]
