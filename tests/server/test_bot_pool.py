import asyncio
import sys

import pytest

from pondside.games import GAMES
from pondside.server.workers import bot_jobs, processes
from pondside.server.workers.bot_pool import BotPool, job_for
from pondside.tables.play.pace import THINKING

FAULTY = """
import json, os, sys, time
print("ready", flush=True)
for line in sys.stdin:
    job = json.loads(line)
    if job["level"] == "crash":
        os._exit(1)
    if job["level"] == "stall":
        time.sleep(60)
    print({"illegal": 9999, "babble": "what?"}.get(job["level"], sys.argv[1]), flush=True)
"""


def faulty(seen):
    """The command of a worker whose level names its fault. Any other level makes the first legal move."""
    return [sys.executable, "-c", FAULTY, str(seen.legal_actions[0])]


def seen_at(room, game):
    room.table(game)
    state = next(iter(room.site.registry.tables.values())).controller.live.match.state
    return state.perspective(state.to_act()[0])


def answers(seen, *batches, **settings):
    """Each batch of levels is asked at once. Gives (level, action) in the order of answering."""

    async def ask():
        bot_pool, queue, found = BotPool(**settings), asyncio.Queue(), []
        for batch in batches:
            for level in batch:
                bot_pool.think(level, seen, lambda action, level=level: queue.put_nowait((level, action)))
            found += [await queue.get() for _ in batch]
        await bot_pool.close()
        return found

    return asyncio.run(ask())


@pytest.mark.parametrize("game", GAMES)
def test_real_bots_answer_from_another_process(room, game, caplog):
    seen = seen_at(room, game)
    assert all(action in seen.legal_actions for _, action in answers(seen, ["easy", "random"], ["normal"]))
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("fault", "logged"), [("crash", "crashed"), ("stall", "out of time"), ("illegal", "illegal"), ("babble", "what?")]
)
def test_a_faulty_bot_gets_a_logged_legal_fallback_and_the_next_is_unharmed(room, caplog, fault, logged):
    seen = seen_at(room, "toad")
    found = answers(seen, [fault], ["sound"], command=faulty(seen), deadline=1)
    assert (found[0][1] in seen.legal_actions, found[1][1]) == (True, seen.legal_actions[0])
    assert (len(caplog.records), logged in caplog.text) == (1, True)


def hinted(seen, **settings):
    async def ask():
        bot_pool, queue = BotPool(**settings), asyncio.Queue()
        bot_pool.advise(seen, queue.put_nowait)
        advice = await queue.get()
        await bot_pool.close()
        return advice

    return asyncio.run(ask())


def test_a_hint_comes_from_another_process_and_a_failed_one_is_empty(room, caplog):
    seen = seen_at(room, "toad")
    advice = hinted(seen, deadline=60)
    assert [seen.game.parse_action(0, move["action"]) in seen.legal_actions for move in advice] == [True] * 3
    assert (hinted(seen, command=[sys.executable, "-c", "print()"]), "A hint failed" in caplog.text) == ([], True)


@pytest.mark.parametrize("game", GAMES)
def test_an_expert_stops_searching_when_its_time_is_up(room, game, monkeypatch):
    seen, ticks = seen_at(room, game), []
    monkeypatch.setattr(bot_jobs, "monotonic", lambda: ticks.append(0) or len(ticks) * THINKING / 2.5)
    assert (bot_jobs.think(job_for("expert", seen)) in seen.legal_actions, len(ticks) < 8) == (True, True)


def test_stalled_bots_do_not_hold_up_another(room):
    seen = seen_at(room, "toad")

    async def first_answer():
        bot_pool, levels = BotPool(faulty(seen), deadline=30), asyncio.Queue()
        for level in ["stall"] * 3 + ["sound"]:
            bot_pool.think(level, seen, lambda _, level=level: levels.put_nowait(level))
        first = await levels.get()
        await bot_pool.close()
        return first

    assert asyncio.run(first_answer()) == "sound"


def test_a_burst_of_quick_jobs_does_not_start_a_worker_for_each(monkeypatch):
    monkeypatch.setattr(processes, "STARTING_AT_ONCE", 1)
    says_its_id = "import os, sys; print(flush=True); [print(os.getpid(), flush=True) for _ in sys.stdin]"

    async def burst():
        pool = processes.Workers([sys.executable, "-c", says_its_id])
        ids = await asyncio.gather(*(pool.ask({}, 30) for _ in range(8)))
        await pool.close()
        return set(ids)

    assert len(asyncio.run(burst())) < 8
