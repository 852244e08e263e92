"""Whatever a spreadsheet holds is read rightly or named."""

import io

import openpyxl
import pytest
import xlsxwriter
from openpyxl.drawing.image import Image

from pondside import cardsets
from pondside.cardsets.grid import Omission
from tests.support.card_files import (
    MARSH,
    as_csv,
    as_picture,
    as_xlsx,
    faults,
    marsh,
    put,
    with_column,
    with_xml,
    zipped,
)

ROWS = cardsets.read(MARSH)
TITLES = {"pond": "Ponds", "frog": "1. Frogs", "hat": "HATS", "lily pad": "Lily-pads", "bonus": "Bonus cards"}


def told(data):
    return [str(warning) for warning in cardsets.check(data).warnings if "too few" not in warning.message]


def omitted(data):
    return [str(warning) for warning in cardsets.check(data).warnings if isinstance(warning, Omission)]


def headed(heading):
    lines = marsh()
    lines[0][2] = heading
    return lines


def by_type():
    """For each type, its lines with only the columns that it fills, and without the type."""
    tabs = {}
    for kind in dict.fromkeys(row["type"] for row in ROWS):
        rows = [row for row in ROWS if row["type"] == kind]
        columns = [c for c in marsh()[0][1:] if any(row.get(c, "1") != "1" for row in rows)]
        tabs[TITLES.get(kind, kind)] = [columns, *([row.get(column, "") for column in columns] for row in rows)]
    return tabs


def workbook(tabs):
    book = openpyxl.Workbook()
    for title, lines in tabs.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(file := io.BytesIO())
    return file.getvalue()


def without_hats():
    return [line for line in marsh() if line[0] != "hat"]


class TestCopies:
    @pytest.mark.parametrize("heading", ["Qty", "quantity", "Count", "# of copies", "copies in deck"])
    def test_the_column_has_other_names(self, heading):
        assert cardsets.check(as_csv(headed(heading))) == cardsets.check(MARSH)

    @pytest.mark.parametrize("heading", ["#", "No.", "Number", "n", "x", "No. of cards", "# in deck"])
    def test_a_number_sign_over_counts_is_read_and_told(self, heading):
        data = as_xlsx(headed(heading))
        assert cardsets.read(data) == ROWS
        assert "was read as the number of copies" in "".join(told(data))

    @pytest.mark.parametrize("ending", [".0", ",00", ".00E+00"])
    def test_counts_are_known_however_they_are_written(self, ending):
        lines = [[*line[:2], line[2] + ending * line[2].isdigit(), *line[3:]] for line in headed("#")]
        assert cardsets.read(as_csv(lines)) == ROWS

    @pytest.mark.parametrize("each_type_anew", [False, True])
    def test_a_number_sign_over_the_cards_own_numbers_gives_no_copies(self, each_type_anew):
        lines = headed("#")
        for place, line in enumerate(lines[1:], 1):
            line[2] = str(sum(other[0] == line[0] or not each_type_anew for other in lines[1 : place + 1]))
        assert {row.get("copies", "1") for row in cardsets.read(as_csv(lines))} == {"1"}
        assert omitted(as_csv(lines))[0].startswith("each card has one copy, since the column '#'")

    def test_notes_under_such_a_heading_stay_notes(self):
        lines = [[*line[:2], "yes" if line[2].isdigit() else line[2], *line[3:]] for line in headed("in deck")]
        assert {row.get("copies", "1") for row in cardsets.read(as_csv(lines))} == {"1"}

    def test_beside_a_copies_column_it_is_a_note(self):
        data = as_csv(with_column(marsh(), "#", Ferry="9"))
        assert (cardsets.read(data), told(data)) == (ROWS, ["taken as notes, and not read: '#'"])

    @pytest.mark.parametrize(("heading", "named"), [("Anzahl", "'anzahl'"), ("", "C")])
    def test_counts_under_another_heading_or_none_are_named(self, heading, named):
        assert omitted(as_csv(headed(heading)))[0].startswith(f"each card has one copy, since the column {named} ")


class TestTabs:
    def test_a_tab_for_each_type(self):
        assert by_type()["HATS"][0] == ["name", "effect"]
        assert cardsets.check(workbook(by_type())) == cardsets.check(MARSH)

    def test_a_file_for_each_type(self):
        assert cardsets.check(
            zipped({f"Set/{title}.csv": as_csv(lines) for title, lines in by_type().items()})
        ).rows == [row for title in sorted(by_type()) for row in ROWS if TITLES.get(row["type"], row["type"]) == title]

    @pytest.mark.parametrize("save", [as_csv, as_xlsx])
    def test_a_titled_block_for_each_type(self, save):
        lines = [line for title, block in by_type().items() for line in ([title], *block, [])]
        assert cardsets.read(save(lines)) == ROWS

    def test_a_second_header_may_have_another_order(self):
        lines = marsh()
        swapped = [[*line[:4], line[5], line[4], *line[6:]] for line in lines]
        assert cardsets.read(as_csv([*lines[:8], swapped[0], *swapped[8:]])) == ROWS

    def test_a_fault_names_its_tab_and_its_row_there(self):
        tabs = by_type()
        tabs["HATS"][2][1] = "4 per yelow"
        (fault,) = faults(workbook(tabs))
        assert (fault.row, fault.column, fault.message[:11]) == (3, "effect", "in 'HATS', ")

    def test_a_second_tab_whose_name_gives_no_type_is_named(self):
        extra = [["name", "effect"], ["Fez", "2 per red"]]
        said = "row 1: in 'More', 1 row under this header went unread, for want of a type"
        assert omitted(workbook({"Cards": marsh(), "More": extra}))[0].startswith(said)
        assert str(faults(workbook({"Cards": without_hats(), "More": extra}))[-1]).startswith(said)

    @pytest.mark.parametrize("line", [["Fez", "something with red?"], ["Beret", "2 points"]])
    def test_a_set_still_opens_beside_a_tab_of_ideas(self, line):
        data = workbook({"Cards": marsh(), "Hats": [["name", "effect"], line]})
        assert cardsets.read(data) == ROWS
        assert omitted(data)[0].startswith("row 2, column")
        assert "in 'Hats'" in omitted(data)[0]

    def test_whatever_else_goes_unread_is_named(self):
        def arrange(sheet):
            sheet.parent.create_sheet("Hats").append(["Fez", "2 per red"])
            sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"
            sheet.add_image(Image(io.BytesIO(as_picture())))
            sheet["M5"] = "a stray note"

        said = " ".join(told(as_xlsx([["hat", "Fez", *[""] * 6, "2 per red"], *marsh()], arrange)))
        parts = [
            "pictures inside",
            "'Sheet Copy' is hidden",
            "'Hats' has no row",
            "1 card above the header",
            "column M",
        ]
        assert [part for part in parts if part not in said] == []


class TestTotals:
    @pytest.mark.parametrize("save", [as_csv, as_xlsx])
    @pytest.mark.parametrize(
        "total",
        [["Total", "", "63"], ["", "TOTAL:", "=SUM(C2:C29)"], ["Frogs total", "", "41", "", "5,5"], ["", "", "63"]],
    )
    def test_a_row_of_totals_is_no_card(self, total, save):
        data = save([*marsh(), total])
        assert (cardsets.read(data), told(data)) == (ROWS, ["row 30: taken as a row of totals, and not read"])

    def test_each_tab_may_have_one_and_a_card_may_have_that_name(self):
        tabs = {title: [*lines, ["Total", "7"]] for title, lines in by_type().items()}
        tabs["HATS"][1][0] = "Total"
        assert cardsets.read(workbook(tabs)) == [
            row | {"name": row["name"].replace("Sou'wester", "Total")} for row in ROWS
        ]


class TestFormulas:
    def saved(self, column, *value, mode="auto"):
        lines = marsh()
        row = put(lines, "Ferry")
        with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
            book.set_calc_mode(mode)
            sheet = book.add_worksheet()
            for number, line in enumerate(lines):
                sheet.write_row(number, 0, line)
            sheet.write_formula(row - 1, lines[0].index(column), "=1+2", None, *value)
        return row, file.getvalue()

    @pytest.mark.parametrize("mode", ["auto", "manual"])
    @pytest.mark.parametrize("column", ["points", "weight", "copies", "name", "credit"])
    def test_one_that_was_never_calculated_is_not_read_as_0(self, column, mode):
        row, data = self.saved(column, mode=mode)
        assert [(f.row, f.column, "no saved value" in f.message) for f in faults(data)] == [(row, column, True)]

    def test_a_value_that_was_given_is_read(self):
        row, data = self.saved("points", 3)
        assert cardsets.read(data)[row - 2]["points"] == "3"

    def test_a_0_that_was_calculated_is_read(self):
        row, data = self.saved("points")
        calculated = with_xml(data, b' fullCalcOnLoad="1"', b"", "xl/workbook.xml")
        assert cardsets.read(calculated)[row - 2]["points"] == "0"
