import csv
import io

import openpyxl
import pytest

import pondside
from pondside import cardsets
from pondside.games.top_frog.layout import LAYOUTS
from tests.support.card_files import MARSH, as_xlsx

RISKY = ["=1/0", "-2", "@SUM(A1)", "007", "1-3", "3 May", "TRUE", "'=A1", "''7", "'Tis", "_x000A_", "#N/A", "Épine"]


@pytest.fixture
def risky():
    hats = [{"type": "hat", "name": t, "copies": "1", "effect": "1 per red", "credit": f"{t};{t}"} for t in RISKY]
    return cardsets.read(MARSH) + hats


@pytest.mark.parametrize("ending", [".csv", ".XLSX"])
def test_an_export_reads_back_exactly(risky, ending):
    for rows in (risky, pondside.load("top_frog").card_rows() + cardsets.our_ponds()):
        assert cardsets.read(cardsets.export(rows, ending)) == rows


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_a_count_or_a_score_that_looks_like_a_number_reads_back(ending):
    rows = cardsets.read(MARSH)
    rows[0]["when"], rows[1]["when"] = "2", "3-4"
    rows.append({"type": "hat", "name": "Fez", "copies": "1", "effect": "3"})
    assert cardsets.read(cardsets.export(rows, ending)) == rows


def test_no_csv_cell_starts_a_formula_whichever_separator_the_spreadsheet_uses(risky):
    text = cardsets.export(risky, ".csv").decode("utf-8-sig")
    for separator in ",;":
        cells = [cell for line in csv.reader(io.StringIO(text), delimiter=separator) for cell in line]
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    assert set(RISKY[3:7]) & {line[1] for line in csv.reader(io.StringIO(text))} == set()


def test_an_exported_csv_file_reads_the_same_after_being_saved_as_a_workbook(risky):
    rows = [row for row in risky if "_x" not in row["name"]]  # which openpyxl would save unescaped
    text = cardsets.export(rows, ".csv").decode("utf-8-sig")
    assert cardsets.read(as_xlsx(csv.reader(io.StringIO(text)))) == rows


def test_a_workbook_holds_text_and_numbers_and_no_formula(risky):
    sheet = openpyxl.load_workbook(io.BytesIO(cardsets.export(risky, ".xlsx"))).active
    assert {(cell.data_type, cell.number_format) for cell in sheet["B"][1:]} == {("s", "@")}
    assert (sheet["C4"].value, sheet.cell(sheet.max_row - len(RISKY) + 1, 2).value) == (4, "=1/0")


def test_writing_replaces_a_file_only_on_request(tmp_path, risky):
    (path := tmp_path / "mine.csv").write_text("mine")
    with pytest.raises(FileExistsError):
        cardsets.write(risky, path)
    cardsets.write(risky, path, overwrite=True)
    assert cardsets.read(path) == risky


def test_our_ponds_as_rows_are_our_layouts():
    rows = pondside.load("top_frog").card_rows() + cardsets.our_ponds()
    assert pondside.load("top_frog", cards=rows).config.cards.layouts == LAYOUTS
