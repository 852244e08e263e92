"""Positions at which a seat must move, from seeded games."""

from functools import cache
from random import Random

import pondside
from pondside.core.chance import pick


@cache
def decisions(name, players, games=2, wildness=0.0, preset=None):
    """(state, seat) pairs, played by `normal` with a share of random moves. Clone a state before changing it."""
    game, found = pondside.load(name, players, **({"preset": preset} if preset else {})), []
    for seed in range(games):
        rng, state, bot = Random(seed), game.new_state(), pondside.make_bot("normal", game, seed)
        while not state.is_over():
            actor = state.to_act()[0]
            if actor == pondside.CHANCE:
                state.apply(actor, pick(state, rng))
                continue
            found.append((state.clone(), actor))
            seen = state.perspective(actor)
            state.apply(actor, rng.choice(seen.legal_actions) if rng.random() < wildness else bot.choose(seen))
    return found
