"""Quick and seeded. PONDSIDE_FUZZ=100 makes each test a hundred times as long."""

import json
from collections import Counter
from pathlib import Path

import pytest

import pondside
from pondside import cardsets
from pondside.core.words import Voice
from pondside.games.top_frog.cards.parse.rows import from_rows
from tests.support.card_files import MARSH, parts, zipped
from tests.support.inventor import TIMES, Inventor

RECORDS = sorted((Path(__file__).parents[1] / "fixtures" / "format-1").glob("*[gd].json"))
ODD_VALUES = [None, True, -1, 7, 10**30, 1.5, "", "chance", "\ud800", [], [[]], [None], {}, {"cards": 1}, [{"": 1}]]


def play_and_tell(rows, players, seed):
    """A whole game, replayed from its record with all that a table would show."""
    game = pondside.load("top_frog", players, cards=rows, round_limit=30)
    levels = ["normal", "random", "easy"]
    match = pondside.play(
        game, [pondside.make_bot(levels[(seat + seed) % 3], game, seed) for seat in range(players)], seed
    )
    assert match.state.is_over()
    record = pondside.Record.from_json(match.record().to_json())
    again, voice, log = pondside.Match(game), Voice(match.names, 0), []
    for step, (actor, action) in enumerate(match.actions):
        if actor != pondside.CHANCE and step % 11 == 0:
            assert game.moves(again.state, actor)
            assert game.picture(again.state.view(actor), voice)
        again.apply(actor, action, log)
    assert all(game.tell(told, voice) for event in log if (told := event.seen_by(0)))
    assert min(seat["gnats"] for seat in again.state.view(None)["seats"]) >= 0
    assert game.result(pondside.restore(record).state) == game.result(again.state)
    json.dumps(game.catalogue())


@pytest.mark.parametrize("seed", range(4 * TIMES))
def test_a_set_that_passes_the_check_plays_to_the_end_at_every_count_that_it_claims(seed):
    rows = Inventor(seed).rows()
    rows[0] |= {"type": "frog", "copies": "1" if seed % 4 == 3 else "12"}
    try:
        report = cardsets.check(cardsets.export(rows, ".csv"))
    except cardsets.BadCardSet as error:
        assert all("too few" in fault.message for fault in error.faults)  # noqa: PT017
        return
    assert cardsets.read(cardsets.export(report.rows, ".xlsx")) == report.rows
    assert cardsets.sheets(report.rows) == cardsets.sheets(rows)
    for players in range(2, 7):
        if players in report.players:
            play_and_tell(report.rows, players, seed)
        else:
            with pytest.raises(cardsets.BadCardSet, match="too few"):
                pondside.load("top_frog", players, cards=report.rows)


def outcome(read, data):
    try:
        read(data)
    except cardsets.BadCardSet as error:
        assert error.faults  # noqa: PT017
        assert all(fault.message and fault.suggestion for fault in error.faults)  # noqa: PT017
        return "refused"
    return "read"


def test_a_damaged_phrase_is_read_or_refused_with_a_suggestion():
    outcomes = Counter()
    for seed in range(10 * TIMES):
        inventor = Inventor(seed)
        rows = inventor.rows()
        for share in (0.03, 0.03, 1):
            damaged = [
                {**row, column: inventor.damaged(row.get(column, ""))} if inventor.rng.random() < share else row
                for row in rows
                for column in [inventor.pick(["effect", "effect", "effect", "when", "name"])]
            ]
            outcomes[outcome(lambda rows: cardsets.export(from_rows(rows).rows, ".csv"), damaged)] += 1
    assert outcomes.keys() == {"read", "refused"}


@pytest.mark.parametrize(("kind", "files"), [("utf-8", 60), ("utf-16", 20), ("zip", 40), ("xml", 20)])
def test_a_damaged_file_is_read_or_refused_with_a_suggestion(kind, files):
    inventor, workbook = Inventor(kind), cardsets.export(cardsets.read(MARSH), ".xlsx")
    contents, outcomes = parts(workbook), Counter()
    for _ in range(files * TIMES):
        if kind == "xml":
            part = inventor.pick([*contents, *["xl/worksheets/sheet1.xml"] * 8])
            data = zipped({**contents, part: inventor.damaged(contents[part])})
        else:
            data = inventor.damaged(workbook if kind == "zip" else MARSH.read_text().encode(kind))
        outcomes[outcome(cardsets.check, data)] += 1
    assert outcomes["refused"] > files // 4


def with_an_odd_value(value, inventor):
    if not (isinstance(value, dict | list) and value) or inventor.rng.random() < 0.15:
        return (
            inventor.damaged(value) if isinstance(value, str) and inventor.number(0, 1) else inventor.pick(ODD_VALUES)
        )
    twin = value.copy()
    key = inventor.pick(list(value) if isinstance(value, dict) else range(len(value)))
    if inventor.rng.random() < 0.1:
        del twin[key]
    else:
        twin[key] = with_an_odd_value(value[key], inventor)
    return twin


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_damaged_record_is_replayed_or_refused_as_a_bad_record(path):
    inventor, data, refused = Inventor(path.stem), path.read_bytes(), 0
    for number in range(100 * TIMES):
        damaged = json.dumps(with_an_odd_value(json.loads(data), inventor)) if number % 3 else inventor.damaged(data)
        try:
            pondside.restore(pondside.Record.from_json(damaged)).record().to_json()
        except pondside.BadRecord:
            refused += 1
    assert refused > 50
