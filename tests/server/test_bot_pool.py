import asyncio
from types import SimpleNamespace

import pytest

from pondside.games import GAMES
from pondside.server.workers import bot_jobs, bot_pool, lane
from pondside.server.workers.bot_pool import BotPool
from pondside.tables.play.pace import THINKING
from tests.support import faulty_jobs
from tests.support.room import play_out


def seen_at(room, game):
    room.table(game)
    state = next(iter(room.site.registry.tables.values())).controller.live.match.state
    return state.perspective(state.to_act()[0])


def answers(seen, *batches, most=None):
    """Each batch is asked at once, as "LEVEL TABLE", with "race" added for a race and "hint" for a level.

    Gives what was asked and its answer, in the order of answering. With `most` it waits for only so many of a batch.
    """

    async def ask():
        pool, queue, found = BotPool(), asyncio.Queue(), []
        for batch in batches:
            for job in batch:
                level, table, *race = job.split()

                def answer(value, job=job):
                    queue.put_nowait((job, value))

                if level == "hint":
                    pool.advise(seen, answer, table)
                else:
                    pool.think(level, seen, answer, table, bool(race))
            found += [await queue.get() for _ in batch[:most]]
        await pool.close()
        return found

    return asyncio.run(ask())


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(bot_pool, "DEADLINE", 300)


@pytest.mark.parametrize("game", GAMES)
def test_real_bots_answer_from_another_process(room, game, caplog, patient):
    seen = seen_at(room, game)
    found = answers(seen, ["easy A", "random A"], ["normal A"], ["expert A race"])
    assert all(action in seen.legal_actions for _, action in found)
    assert "failed" not in caplog.text


@pytest.mark.parametrize(
    ("level", "logged"),
    [("easy", "crashed"), ("expert", "out of time"), ("random", "illegal"), ("os:system", "no such level")],
)
def test_a_faulty_bot_gets_a_logged_legal_fallback_and_the_next_is_unharmed(room, caplog, monkeypatch, level, logged):
    seen = seen_at(room, "toad")
    monkeypatch.setattr(bot_jobs, "move", faulty_jobs.move)
    monkeypatch.setattr(bot_pool, "DEADLINE", 2 if level == "expert" else 300)
    found = answers(seen, [f"{level} A"], ["normal A"])
    assert (found[0][1] in seen.legal_actions, found[1][1]) == (True, seen.legal_actions[0])
    assert (caplog.text.count("failed"), logged in caplog.text) == (1, True)


def test_a_hint_comes_from_another_process_and_a_failed_one_is_empty(room, caplog, monkeypatch, patient):
    seen = seen_at(room, "toad")
    ((_, advice),) = answers(seen, ["hint A"])
    assert [seen.game.parse_action(0, move["action"]) in seen.legal_actions for move in advice] == [True] * 3
    monkeypatch.setattr(bot_jobs, "advice", faulty_jobs.crash)
    assert (answers(seen, ["hint A"]), "A hint failed" in caplog.text) == ([("hint A", [])], True)


@pytest.mark.parametrize("game", GAMES)
def test_an_expert_stops_searching_when_its_time_is_up_and_with_no_time_does_not_begin(room, game, monkeypatch):
    seen, ticks = seen_at(room, game), []
    monkeypatch.setattr(bot_jobs, "monotonic", lambda: ticks.append(0) or len(ticks) * THINKING / 2.5)
    assert (bot_jobs.move("expert", seen, 0) in seen.legal_actions, len(ticks)) == (True, 1)
    assert (bot_jobs.move("expert", seen, THINKING) in seen.legal_actions, len(ticks) < 9) == (True, True)


def test_stalled_searches_hold_up_no_race_hint_or_quick_move(room, monkeypatch, patient):
    monkeypatch.setattr(bot_pool, "cores", lambda: 2)
    monkeypatch.setattr(bot_jobs, "move", faulty_jobs.move)
    searches = [f"expert {table}" for table in range(60)]
    found = answers(seen_at(room, "toad"), [*searches, "normal A race", "hint A", "normal A"], most=3)
    assert sorted(job for job, _ in found) == ["hint A", "normal A", "normal A race"]


@pytest.fixture
def simulated(monkeypatch):
    """Two cores, on a clock that only the jobs move. A job uses all its time, and answers with when it ended."""
    now, running = 0.0, []

    async def call(pool, deadline, function, *arguments):
        nonlocal now
        running.append(end := now + arguments[-1])
        for _ in range(5):  # for the other place to be filled
            await asyncio.sleep(0)
        while end > min(running):
            await asyncio.sleep(0)
        running.remove(now := end)
        return SimpleNamespace(seconds=arguments[-1], end=end)

    class Anything(list):
        def __contains__(self, _):
            return True

    monkeypatch.setattr(bot_pool, "call", call)
    monkeypatch.setattr(bot_pool, "cores", lambda: 2)
    monkeypatch.setattr(lane, "monotonic", lambda: now)
    return SimpleNamespace(legal_actions=Anything())


def test_a_lone_expert_has_all_its_time_and_five_share_it_without_a_word(simulated, caplog):
    assert answers(simulated, ["expert A"])[0][1].seconds == THINKING
    jobs = [job for _, job in answers(simulated, ["expert A"] * 5)]
    assert max(job.end for job in jobs) <= 2 * THINKING + 1e-9
    assert (min(job.seconds for job in jobs) >= THINKING / 4, caplog.text) == (True, "")


def test_under_load_every_search_ends_on_time_a_small_table_gets_its_share_and_it_is_logged_once(simulated, caplog):
    found = answers(simulated, [f"expert {table}" for table in range(60) for _ in range(5)] + ["expert small"])
    assert max(job.end for _, job in found) <= THINKING + 1e-9
    place = [asked for asked, _ in found].index("expert small")
    assert (place < 65, found[place][1].seconds > 3 * found[place - 3][1].seconds) == (True, True)
    assert caplog.text.count("short of time for experts' searches") == 1


def test_a_cancelled_job_is_never_answered_and_one_that_is_waiting_never_runs(simulated):
    async def ask():
        pool, queue = BotPool(), asyncio.Queue()
        jobs = [pool.think("expert", simulated, queue.put_nowait, "A", False) for _ in range(5)]
        for _ in range(2):
            await asyncio.sleep(0)
        for job in jobs[:4]:
            job.cancel()
        await asyncio.wait([job.task for job in jobs])
        return [job.begun for job in jobs], queue.qsize()

    assert asyncio.run(ask()) == ([True, True, False, False, True], 1)


def test_a_table_gives_its_code_with_each_job_and_marks_only_a_races(room, monkeypatch):
    asked, think = [], room.think

    def noted(*job, race, **more):
        asked.append((job[1].view, job[3], race))
        return think(*job, race, **more)

    monkeypatch.setattr(room, "think", noted)
    (ann,) = room.table("king_toad", people=1, bots=2, tokens_to_win=1)
    play_out(room, [ann])
    assert {(view["phase"] == "race", table, race) for view, table, race in asked} == {
        (True, ann.code, True),
        (False, ann.code, False),
    }
