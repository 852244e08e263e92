"""Requests of every kind in any order, from one or two players and a spectator."""

from collections import Counter
from itertools import product
from random import Random
from typing import get_args

from pydantic import TypeAdapter

from pondside.games import GAMES
from pondside.protocol.requests import KINDS
from pondside.tables.messages import Reaction

SCHEMAS = {kind: TypeAdapter(request).json_schema() for kind, request in KINDS.items()}
WORDS = {
    "game": list(GAMES),
    "level": ["easy", "normal"],
    "name": ["Ann", "Zed", "Lily"],
    "frog": ["blue", "teal"],
    "pace": ["slow", "instant"],
    "reaction": get_args(Reaction),
    "options": [{}, {"starter": 2}, {"lives": 1}, {"round_limit": 1}],
    "bots": [[], ["easy"]],
}
ANYTHING = [-1, 0, 1, 2, 3, 500, True, False, "", "draw", "1.0.0.1", None]
OFTEN = ["act"] * 12 + ["take_back", "join", "start"] * 2


def request(rng, device, code):
    """Mostly with values that fit, so that it gets past the parser."""
    kind = rng.choice([*SCHEMAS, *OFTEN])
    schema, sight = SCHEMAS[kind], rng.choice(device.game["sights"]) if "game" in device.last else {}
    offer = kind == "take_back" and sight.get("take_back")
    fitting = WORDS | {
        "code": [code, device.code],
        "key": [guest["key"] for guest in device.table["removed"]] if kind == "readmit" else device.seats("key"),
        "request": [asked["request"] for asked in device.table["requests"]],
        "decision": [(offer or sight).get("decision")],
        "action": [move["action"] for move in sight.get("moves", [])],
    }
    fields = {}
    for name, field in schema["properties"].items():
        if name not in ("id", "type") and (name in schema["required"] or rng.random() < 0.4):
            values = fitting.get(name) or ([True, False] if "boolean" in str(field) else [0, 1, 200])
            fields[name] = rng.choice(ANYTHING if rng.random() < 0.05 else values)
    return kind, fields


def test_no_run_of_requests_causes_a_fault(rooms):
    done = Counter()
    for seed, (game, people, started) in enumerate([*product(GAMES, (1, 2), (False, True))] * 4):
        room, rng = rooms(seed=seed), Random(seed)
        devices = room.table(game, people, bots=1, start=started)
        devices.append(room.device().join(code := devices[0].code))
        for _ in range(150):
            device = rng.choice(devices)
            kind, fields = request(rng, device, code)
            outcome = device.send(kind, **fields)
            assert outcome != "fault", (seed, kind, fields)
            done[kind] += outcome in ("ok", None)  # a hint is answered later
            room.clock.run(rng.choice([0, 0.5, 3]))
    assert [kind for kind in SCHEMAS if not done[kind]] == ["hello"]
