"""Prints which build runs, and a digest of each of many seeded games: moves, events, views, tensors and hints."""

import hashlib
import json

import pondside
from pondside.bots.coach import hint
from pondside.core.dice import Dice
from pondside.core.native import is_compiled
from pondside.games import GAMES

PRESETS = {name: [preset["name"] for preset in kind.about["presets"]] or [None] for name, kind in GAMES.items()}
TABLES = [
    (["normal", "easy"], 2000),
    (["random", "normal", "easy", "normal", "random", "normal"], 600),
    (["expert:3", "normal", "normal"], 120),
    (["master:0", "master:3"], 120),
]


def fingerprint(name, preset, levels, steps):
    about = GAMES[name].about
    levels = (levels * 3)[: max(about["min_players"], min(len(levels), about["max_players"]))]
    game = pondside.load(name, len(levels), **({"preset": preset} if preset else {}))
    bots = [pondside.make_bot(level, game, seat) for seat, level in enumerate(levels)]
    record, log = pondside.play(game, bots, seed=1, max_steps=steps).record(), []
    state = pondside.restore(record, log).state
    told = [record.to_json(), [event.in_full() for event in log], [state.view(seat) for seat in range(game.players)]]
    told += [game.encoding().encode(state.view(0)).tolist()]
    told += [hint(state.perspective(seat), 1, 4) for seat in state.to_act() if seat >= 0]
    told += [state.play_out(Dice(1), 1000), state.view(0)]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()


if __name__ == "__main__":
    digests = {
        f"{name} {preset} {levels}": fingerprint(name, preset, levels, steps)
        for name, presets in PRESETS.items()
        for preset in presets
        for levels, steps in TABLES
    }
    print(json.dumps({"compiled": is_compiled(), "digests": digests}))
