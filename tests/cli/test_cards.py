import json
import re
import sys

import pytest

import pondside
from pondside import cardsets
from pondside.cardsets import paper
from tests.support.card_files import LANTERNS, MARSH, as_csv, marsh, put


@pytest.mark.parametrize("file", ["ours.csv", "ours.xlsx"])
def test_an_export_checks_as_our_set(run, file):
    assert run("cards", "export", file).returncode == 0
    done = run("cards", "check", file, "--json")
    ours = {"players": [2, 3, 4, 5, 6], "cards": pondside.load("top_frog").card_rows()}
    assert (done.returncode, done.stderr, json.loads(done.stdout)) == (0, "", ours)


@pytest.mark.parametrize(("command", "file"), [("export", "mine.csv"), ("print", "mine.html")])
def test_somebodys_file_is_replaced_only_by_force(run, tmp_path, command, file):
    (tmp_path / file).write_text("mine")
    done = run("cards", command, file)
    assert (done.returncode, "--force" in done.stderr, (tmp_path / file).read_text()) == (2, True, "mine")
    assert run("cards", command, file, "--force").returncode == 0
    assert "Gallop" in (tmp_path / file).read_text()


def test_sheets_are_made_again_after_an_edit(run, tmp_path):
    lines = marsh()
    for name in ("Ferry", "Barge"):
        put(lines, "Ferry", name=name)
        (tmp_path / "mine.csv").write_bytes(as_csv(lines))
        assert run("cards", "print", "mine.csv").returncode == 0
        assert name in (tmp_path / "mine.html").read_text()


def test_a_pdf_is_made_again_unless_a_reader_has_added_notes_to_it(run, tmp_path):
    assert "on both sides" in run("cards", "print", MARSH, "--out", "a.pdf").stdout
    assert "14 pages of Letter" in run("cards", "print", MARSH, "--out", "a.pdf", "--paper=letter", "--no-backs").stdout
    noted = (tmp_path / "a.pdf").read_bytes() + b"\n% notes\n%%EOF"
    (tmp_path / "a.pdf").write_bytes(noted)
    assert "--force" in run("cards", "print", MARSH, "--out", "a.pdf").stderr
    assert (tmp_path / "a.pdf").read_bytes() == noted


def test_a_folders_sheets_are_written_beside_it_and_nothing_replaces_a_card_set(run, tmp_path, monkeypatch):
    (tmp_path / "v1.2").mkdir()
    for name in ("v1.2/cards.csv", "cards.pdf"):
        (tmp_path / name).write_bytes(MARSH.read_bytes())
    assert "it is a card set" in run("cards", "print", "--out", "cards.pdf", "--force").stderr
    monkeypatch.chdir(tmp_path / "v1.2")
    assert "part of the card set" in run("cards", "tabletop", ".", "--out", "table").stderr
    assert run("cards", "print", ".").returncode == 0
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["cards.csv", "cards.pdf", "v1.2", "v1.2.html"]
    assert (tmp_path / "cards.pdf").read_bytes() == MARSH.read_bytes()


def test_a_tabletop_export_for_friends_has_only_web_addresses(run, tmp_path):
    assert run("cards", "tabletop", MARSH, "--out", "a/b", "--url", "https://example.org/frogs/").returncode == 0
    addresses = re.findall('URL": "(.*)"', (tmp_path / "a/b/top-frog-marsh.json").read_text())
    found = {tmp_path / "a/b" / address.removeprefix("https://example.org/frogs/") for address in addresses}
    assert found == set((tmp_path / "a/b/images").iterdir())


def test_without_the_print_extra_the_html_page_is_made_and_the_rest_say_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    for module in ("typeset", "tabletop"):
        monkeypatch.delitem(sys.modules, f"pondside.cardsets.paper.{module}", raising=False)
        monkeypatch.delattr(paper, module, raising=False)
    for done in (run("cards", "print", "--out", "a.pdf"), run("cards", "tabletop", "--out", "table")):
        assert (done.returncode, "pip install '.[print]'" in done.stderr, done.stderr.count("\n")) == (2, True, 1)
    assert run("cards", "print").returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["top-frog.html"]


def test_faults_are_listed_as_lines_and_as_json(run, tmp_path):
    row = put(lines := marsh(), "Ferry", colour="ornage", points="many")
    (tmp_path / "bad.csv").write_bytes(as_csv(lines))
    done = run("cards", "check", "bad.csv", "--json")
    assert (done.returncode, [fault["column"] for fault in json.loads(done.stdout)["faults"]]) == (
        2,
        ["colour", "points"],
    )
    assert f"row {row}, column colour: unknown colour 'ornage' (did you mean 'orange'?)" in done.stderr
    assert run("play", "top_frog", "--cards", "bad.csv").stderr == done.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["cards", "export", "ours.ods"], "ends in .csv or .xlsx"),
        (["cards", "export", "no/folder.csv"], "can't write"),
        (["cards", "check", "."], "the set has no CSV or xlsx file"),
        (["cards", "print", "--out", "cards.docx"], "ends in .pdf or .html"),
        (["cards", "print", "--bleed", "3"], "are for a PDF"),
        (["cards", "print", "--out", "a.pdf", "--bleed", "nan"], "from 0 to 5 mm"),
        (["cards", "print", "--out", "a.pdf", "--paper", "A3"], "letter"),
        (["cards", "print", "--out", "no/folder.pdf"], "can't write"),
        (["cards", "tabletop", "--out", "table", "--url", "example.org"], "isn't a folder's address"),
        (["play", "toad", "--cards", MARSH], "Toad has no card sets"),
        (["play", "top_frog", "--players", "5", "--cards", MARSH], "too few hats for 5 players"),
        (["compare", MARSH, MARSH, "--games", "0"], "--games must be"),
    ],
)
def test_a_mistake_gets_its_cause_and_status_2(run, arguments, said):
    done = run(*arguments)
    assert (done.returncode, said in done.stderr, done.stderr.count("\n")) == (2, True, 1)


@pytest.mark.parametrize(
    "line",
    [
        "play top_frog --record",
        "simulate top_frog --games 1 --csv",
        "simulate top_frog --replay 0 --record",
        "balance --games 1 --out",
    ],
)
def test_no_output_replaces_a_card_set_even_one_with_faults(run, tmp_path, line):
    put(lines := marsh(), "Ferry", colour="ornage")
    (tmp_path / "mine.csv").write_bytes(as_csv(lines))
    done = run(*line.split(), "mine.csv")
    assert (done.returncode, "--cards" in done.stderr, (tmp_path / "mine.csv").read_bytes()) == (2, True, as_csv(lines))


def test_a_typed_in_set_is_played_and_its_record_holds_it(run, tmp_path):
    done = run("play", "top_frog", "--cards", MARSH, "--option", "round_limit=3", "--seed", "1", typed="1\n" * 50)
    [saved] = tmp_path.rglob("*.json")
    assert (done.returncode, pondside.Record.from_json(saved.read_bytes()).cards) == (0, cardsets.read(MARSH))


def test_a_shipped_set_is_taken_by_name_unless_a_file_has_that_name(run, tmp_path):
    done = run("cards", "check", "masquerade", "--json")
    assert (done.stderr, json.loads(done.stdout)["players"]) == ("", [2, 3, 4, 5, 6])
    assert run("cards", "export", "copy.xlsx", "--cards", "masquerade").returncode == 0
    assert cardsets.read(tmp_path / "copy.xlsx") == pondside.load("top_frog", cards="masquerade").card_rows()
    (tmp_path / "masquerade").write_bytes(MARSH.read_bytes())
    assert json.loads(run("cards", "check", "masquerade", "--json").stdout)["cards"] == cardsets.read(MARSH)


def test_playing_takes_a_folder_and_tells_of_what_went_unread(run):
    play = ["play", "top_frog", "--option", "round_limit=1", "--cards"]
    whole, part = (run(*play, cards, typed="1\n" * 50) for cards in (LANTERNS, LANTERNS / "cards.csv"))
    assert (whole.returncode, whole.stderr, part.returncode) == (0, "", 0)
    assert "column image: taken as notes, since the file came without its pictures" in part.stderr
