"""Without "Help me count", only the King's tongue tells his number."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.wired import Wired

# All that can be seen, but for the King's own drawing. Labels for screen readers are left out.
SEEN = """() => {
    const page = document.querySelector(".page").cloneNode(true);
    page.querySelectorAll(".unseen, [hidden], [data-spot=king]").forEach((part) => part.remove());
    return page.innerHTML.replace(/ aria-[a-z]+="[^"]*"|<!---->/g, "");
}"""


@pytest.mark.parametrize(
    ("watching", "reflexes"), [(False, True), (False, False), (True, True)], ids=["racer", "by_lot", "spectator"]
)
def test_calls_of_two_numbers_look_alike_but_for_the_tongue(visit, server, rooms, watching, reflexes):
    """Ben holds a 1 and no 2. The wide screen has the whole log beside the board."""
    looks = {}
    for number in (1, 2):
        ann, ben, _ = rooms().king_toad("K12234", "13334K", "11222K")
        ann.must("set_rules", reflexes=reflexes)
        table = Wired(visit, server.url, ben, DESKTOP, watching)
        ann.act(f"king {number}")
        looks[number] = []
        for moment in (".race .bubble", "[data-mood=tongue]", "[data-mood=puffed]", ".race.go"):
            table.run_until(moment)
            if moment == ".race .bubble":
                expect(table.page.locator(".throne .fly")).to_have_count(4)
            looks[number].append(table.page.evaluate(SEEN).replace(ann.code, ""))
        table.me.hears(f"the call is {number}")
        if not watching and reflexes:
            table.me.hears("Tap your 1" if number == 1 else "You have no 2")
    assert looks[1] == looks[2]
    table.run(3000)
    table.me.sees("the call is 2")


def test_the_caller_sees_the_number_and_the_host_can_show_it_to_everyone(visit, server, room):
    ann, ben = room.king_toad("K12234", "133344")
    host, racer = (Wired(visit, server.url, device) for device in (ann, ben))
    ann.act("king 3")
    host.me.sees("You call 3!")
    racer.me.sees("Count his tongue, then tap that number!")
    host.me.press("Table")
    host.page.get_by_role("switch", name="Help me count").click()
    racer.me.sees("Tap your 3")
    racer.me.sees("the call is 3")
