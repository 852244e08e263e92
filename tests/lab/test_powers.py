"""What the lab counts of powers and purple cards, against what the rules did."""

from collections import Counter
from random import Random

import pytest

import pondside
from pondside.core.analysis import FIRED, HAD
from pondside.games.top_frog.analysis.powers import DROPPED, FROG, POINTS, POND_CARDS, PURPLE, TAKEN_BACK
from pondside.lab.balance.figures import figures
from pondside.lab.balance.findings import findings
from pondside.lab.balance.job import BalanceJob, play, seat_players
from tests.support.inventor import Inventor

REST = [
    *({"type": "hat", "name": f"Cap {n}", "effect": "2 per frog"} for n in range(3)),
    *({"type": "lily pad", "name": f"Pad {n}", "points": "3", "effect": "at least 2 frogs"} for n in range(4)),
]


def frog(name, power="", effect="", when="", weight=5, colour="green"):
    cells = {"colour": colour, "weight": str(weight), "points": "2", "power": power, "when": when, "effect": effect}
    return {"type": "frog", "name": name, "copies": "6", **cells}


def use_in(rows, games=8, bot="normal", players=2):
    """The powers' counts, and every event."""
    game, use, log = pondside.load("top_frog", players, cards=rows, round_limit=30), Counter(), []
    for seed in map(str, range(games)):
        match = play(game, seat_players(game, [bot] * players, seed), seed)
        _, events = game.analysis().summary(match.actions)
        use.update(game.analysis().power_use(events, match.state.view(None)))
        log += events
    return use, log


def test_a_power_that_always_acts_fires_once_a_copy_and_earns_what_it_says():
    use, _ = use_in(
        [
            frog("Banker", "placed", "gain 3 gnats; lose 1 gnat"),
            frog("Honeypot", "arrival", "drop 2 gnats here"),
            frog("Sower", "placed", "drop 1 gnat everywhere"),
            frog("Queen", "end", "4 points"),
            *REST,
        ]
    )
    for name in ("Banker", "Honeypot", "Sower", "Queen"):
        assert use[FROG, name, FIRED] == use[FROG, name, HAD] > 0
    for name, what, each in (("Banker", POINTS, 2), ("Honeypot", DROPPED, 2), ("Queen", POINTS, 4)):
        assert use[FROG, name, what] == each * use[FROG, name, HAD]


def test_a_weight_power_fires_only_when_the_frog_would_not_fit_without_it():
    atlas = frog("Atlas", "weight", "carries up to 9", weight=1)
    needed, _ = use_in([atlas, frog("Heavy", weight=8), frog("Heavier", weight=9), *REST])
    needless, _ = use_in([atlas, frog("Light", weight=1), frog("Lighter", weight=0), *REST])
    assert 0 < needed[FROG, "Atlas", FIRED] <= needed[FROG, "Atlas", HAD]
    assert needless[FROG, "Atlas", HAD] > needless[FROG, "Atlas", FIRED] == 0


def test_powers_that_leave_no_event_of_their_own_are_counted():
    rows = [
        frog("Voyager", "visible", "wrap at every edge"),
        frog("Fencer", "visible", "win squanders"),
        frog("Juggler", "visible", "hold two frogs"),
        *REST,
    ]
    use, log = use_in(rows, games=40, bot="random")
    # The small pond's own whirlpools are at the top and foot of its middle column.
    leaps = [event for event in log if event["type"] == "leapt" and event["whirlpool"]]
    unusual = [leap for leap in leaps if leap["direction"] in ("east", "west") or leap["start"] % 3 != 1]
    assert len(leaps) > use[FROG, "Voyager", FIRED] == len(unusual) > 0
    assert use[FROG, "Fencer", POND_CARDS] == sum(event["type"] == "won_squander" for event in log) > 0
    assert 0 < use[FROG, "Juggler", FIRED] < sum(event["type"] == "held" for event in log)


def test_a_purple_card_is_counted_apart_from_the_frog_that_gives_it():
    snap = {"type": "action", "name": "Snap", "copies": "2", "when": "catch", "effect": "take back leaps"}
    use, log = use_in([frog("Snapper", "placed", "get Snap"), frog("Plain"), frog("Light", weight=1), snap, *REST])
    plays = [play["action"] for event in log if event["type"] == "revealed" for play in event["plays"]]
    assert use[PURPLE, "Snap", FIRED] == sum("snap" in play.lower() for play in plays) > 0
    assert use[PURPLE, "Snap", HAD] == use[FROG, "Snapper", FIRED] < use[FROG, "Snapper", HAD]
    assert use[PURPLE, "Snap", TAKEN_BACK] > 0


@pytest.mark.parametrize("seed", range(12))
def test_in_invented_sets_every_gnat_is_credited_to_a_listed_power(seed):
    rows = [row for row in Inventor(seed).rows() if row["type"] != "pond"]
    rows = [{**row, "copies": "4"} if row["type"] in ("frog", "hat", "lily pad") else row for row in rows]
    rows[0] |= {"type": "frog", "copies": "12"}
    rows = [row | {"power": "placed", "effect": "nothing"} if row.get("power") == "end" else row for row in rows]
    players = Random(seed).choice([2, 3])
    use, log = use_in(rows, games=2, bot="easy", players=players)
    listed = {(power.kind, power.name) for power in pondside.load("top_frog", players, cards=rows).analysis().powers()}
    assert {(kind, name) for (kind, name, _), amount in use.items() if amount} <= listed
    gnats = sum({"gained": 1, "lost": -1}.get(event["type"], 0) * event.get("gnats", 0) for event in log)
    assert sum(amount for (*_, what), amount in use.items() if what == POINTS) == gnats


def test_the_report_names_an_idle_power_but_not_one_that_is_always_on():
    rows = [
        frog("Waiter", "covered", "gain 1 gnat", when="pink"),
        frog("Twins", "weight", "counts as 2 frogs"),
        frog("Banker", "placed", "gain 1 gnat"),
        *REST,
    ]
    job = BalanceJob([pondside.load("top_frog", cards=[*rows, frog("Rose", weight=9, colour="pink")])], rivals=())
    found = figures(job, map(job.outcome, range(20)))
    assert [(power.name, power.fired, power.earned, power.idle) for power in found.powers] == [
        ("Waiter", 0, {}, True),
        ("Twins", None, {}, False),
        ("Banker", 1, {"points": 1}, False),
    ]
    headlines = {finding.headline for finding in findings(found, job.games[0].analysis())}
    assert {"Waiter's power is hardly ever used.", "Banker's power earns the most."} <= headlines
