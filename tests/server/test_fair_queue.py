"""No address can lock the others out."""

import asyncio

import pytest

from pondside.server.workers.fair_queue import FairQueue, QueueFull


def outcome(addresses, giving_up=(), most_waiting=3):
    """All come in order to two places, with room for three to wait. Gives those served, and those turned away."""
    line, served, turned_away = FairQueue(2, most_waiting), [], []

    async def come(address, name, all_here):
        try:
            async with line.place(address):
                served.append(name)
                await all_here.wait()
                await asyncio.sleep(0)
        except QueueFull:
            turned_away.append(name)

    async def crowd():
        all_here = asyncio.Event()
        tasks = [asyncio.create_task(come(address, f"{address}{n}", all_here)) for n, address in enumerate(addresses)]
        await asyncio.sleep(0)
        for number in giving_up:
            tasks[number].cancel()
        all_here.set()
        await asyncio.wait(tasks, timeout=10)

    asyncio.run(crowd())
    return " ".join(served), " ".join(sorted(turned_away))


def test_one_address_alone_has_the_whole_line():
    assert outcome("aaaaaa") == ("a0 a1 a2 a3 a4", "a5")


def test_a_newcomer_gets_into_a_line_that_one_address_has_filled_and_takes_the_next_place():
    assert outcome("aaaaaba") == ("a0 a1 b5 a2 a3", "a4 a6")


def test_those_who_ask_for_much_take_turns_with_those_who_ask_for_little():
    assert outcome("aaaabbbccd", most_waiting=None) == ("a0 a1 b4 a2 c7 d9 b5 a3 c8 b6", "")


def test_among_equals_the_first_to_come_is_served_and_the_last_turned_away():
    assert outcome("abcdef") == ("a0 b1 c2 d3 e4", "f5")


@pytest.mark.parametrize(("giving_up", "served"), [([0, 1], "a0 b1 c2 d3 e4"), ([2, 3], "a0 b1 e4")])
def test_those_who_give_up_keep_no_place(giving_up, served):
    assert outcome("abcde", giving_up) == (served, "")
