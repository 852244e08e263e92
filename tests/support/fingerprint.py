"""Prints which build runs, and a digest of each of many seeded games: moves, events, views and the coach's figures."""

import hashlib
import json

import pondside
from pondside.bots.coach import hint
from pondside.core.dice import Dice
from pondside.core.native import is_compiled

SETTINGS = {"king_toad": [{}], "toad": [{}, {"preset": "totton"}], "top_frog": [{}]}
TABLES = [
    (["normal", "easy"], 2000),
    (["random", "normal", "easy", "normal", "random", "normal"], 600),
    (["expert:3", "normal", "normal"], 120),
]


def fingerprint(game, levels, steps):
    bots = [pondside.make_bot(level, game, seat) for seat, level in enumerate(levels)]
    record, log = pondside.play(game, bots, seed=1, max_steps=steps).record(), []
    state = pondside.restore(record, log).state
    told = [record.to_json(), [event.in_full() for event in log], [state.view(seat) for seat in range(game.players)]]
    told += [hint(state.perspective(seat), 1, 4) for seat in state.to_act() if seat >= 0]
    told += [state.play_out(Dice(1), 1000), state.view(0)]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()


if __name__ == "__main__":
    digests = {
        f"{name} {options} {levels}": fingerprint(pondside.load(name, len(levels), **options), levels, steps)
        for name, variants in SETTINGS.items()
        for options in variants
        for levels, steps in TABLES
    }
    print(json.dumps({"compiled": is_compiled(), "digests": digests}))
