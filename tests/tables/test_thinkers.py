import asyncio
import sys

import pytest

from pondside.games import GAMES
from pondside.tables.thinkers import Thinkers

FAULTY = """
import json, os, sys, time
print("ready", flush=True)
for line in sys.stdin:
    job = json.loads(line)
    if job["level"] == "crash":
        os._exit(1)
    if job["level"] == "stall":
        time.sleep(60)
    print({"illegal": 9999, "babble": "what?"}.get(job["level"], job["seen"][2][0]), flush=True)
"""


def seen_at(room, game):
    room.table(game)
    state = next(iter(room.site.hall.tables.values())).director.live.match.state
    return state.perspective(state.to_act()[0])


def answers(seen, *batches, **settings):
    """Each batch of levels is asked at once. Gives (level, action) in the order of answering."""

    async def ask():
        thinkers, queue, found = Thinkers(**settings), asyncio.Queue(), []
        for batch in batches:
            for level in batch:
                thinkers.think(level, seen, lambda action, level=level: queue.put_nowait((level, action)))
            found += [await queue.get() for _ in batch]
        await thinkers.close()
        return found

    return asyncio.run(ask())


@pytest.mark.parametrize("game", GAMES)
def test_real_bots_answer_from_another_process(room, game, caplog):
    seen = seen_at(room, game)
    assert all(action in seen.legal_actions for _, action in answers(seen, ["normal", "random"], ["normal"]))
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("fault", "logged"), [("crash", "crashed"), ("stall", "out of time"), ("illegal", "illegal"), ("babble", "what?")]
)
def test_a_faulty_bot_gets_a_logged_legal_fallback_and_the_next_is_unharmed(room, caplog, fault, logged):
    seen = seen_at(room, "toad")
    found = answers(seen, [fault], ["sound"], command=[sys.executable, "-c", FAULTY], deadline=1)
    assert (found[0][1] in seen.legal_actions, found[1][1]) == (True, seen.legal_actions[0])
    assert (len(caplog.records), logged in caplog.text) == (1, True)


def test_stalled_bots_do_not_hold_up_another(room):
    found = answers(seen_at(room, "toad"), ["stall"] * 3 + ["sound"], command=[sys.executable, "-c", FAULTY])
    assert found[0][0] == "sound"
