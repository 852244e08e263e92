import csv
import datetime
import pickle
import struct
import subprocess
import sys
import tracemalloc
import unicodedata

import pytest

from pondside import cardsets
from tests.support.card_files import MARSH, as_csv, as_text, as_xlsx, faults, marsh, parts, put, with_xml, zipped


@pytest.fixture
def lines():
    lines = marsh()
    put(lines, "Thistle", name="Épine", credit='Zoë, "Bo"; Åsa')
    put(lines, "Topper", effect="2 per colour pair; 1 per named Épine")
    return lines


def each_cell(change, *columns):
    return lambda lines: [
        [change(cell) if cell and (not columns or lines[0][n] in columns) else cell for n, cell in enumerate(line)]
        for line in lines
    ]


def numbers(ending):
    return each_cell(lambda cell: cell + ending if cell.isdigit() else cell)


HABITS = {
    "capitals": each_cell(str.upper, "type", "colour", "power", "when", "effect"),
    "stray spaces": each_cell(lambda cell: f" {cell.replace(' ', '  ')}\xa0\u200b"),
    "3.0": numbers(".0"),
    "3,0": numbers(",0"),
    "3.00E+00": numbers(".00E+00"),
    "color": each_cell(lambda cell: cell.replace("colour", "color")),
    "long dashes": each_cell(lambda cell: cell.replace("3-4", "3\u20134")),
    "accents apart": each_cell(lambda cell: unicodedata.normalize("NFD", cell), "effect"),
    "no 1 for one copy": each_cell(lambda cell: "" if cell == "1" else cell, "copies"),
    "empty rows": lambda lines: [new for line in lines for new in ([], line, [""] * 10)],
    "a title": lambda lines: [['"Marsh": name, type; and weight'], ["name", "Zoë"], [], *lines],
    "columns reordered": lambda lines: [["", *line[::-1]] for line in lines],
    "notes": lambda lines: [["Notes", *lines[0]], *(["too good,\nI think", *line] for line in lines[1:]), ["end"]],
    "a card left out": lambda lines: [*lines, ["# frog", "Draft", "?"], lines[0]],
}


class TestFilesAsPeopleSaveThem:
    @pytest.mark.parametrize("save", [as_csv, as_xlsx])
    @pytest.mark.parametrize("habit", HABITS)
    def test_a_habit_of_typing_changes_nothing(self, lines, habit, save):
        assert cardsets.read(save(HABITS[habit](lines))) == cardsets.read(as_csv(lines))

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
    @pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
    def test_any_separator_encoding_and_line_end_will_do(self, lines, encoding, separator, end):
        rows = cardsets.read(as_text(lines, delimiter=separator, lineterminator=end).encode(encoding))
        assert (rows, rows[3]["name"]) == (cardsets.read(as_csv(lines)), "Épine")

    @pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
    @pytest.mark.parametrize("word", ["Se\xf1or\u2019s", "\xde\xf3r", "\xc5\xc4\xd6", "\xc9pineVinette\u2122"])
    def test_accents_in_every_row_come_through(self, encoding, word):
        header, *cards = marsh()
        rows = cardsets.read(as_text([header, *([*card[:-1], word] for card in cards)]).encode(encoding))
        assert {row["credit"] for row in rows} == {word}

    def test_a_clean_file_gives_its_own_cells(self):
        with MARSH.open() as file:
            assert cardsets.read(MARSH) == [
                {c: text for c, text in row.items() if text} for row in csv.DictReader(file)
            ]

    def test_a_guessed_encoding_and_unread_columns_are_told(self, lines):
        warnings = cardsets.check(as_text(HABITS["notes"](lines)).encode("cp1252")).warnings
        assert ("cp1252, giving 'Épine'" in str(warnings[0]), "'notes'" in str(warnings[1])) == (True, True)

    def test_excels_separator_line_is_no_row(self, lines):
        row = put(lines, "Ferry", colour="ornage")
        assert [fault.row for fault in faults(b"sep=;\r\n" + as_text(lines, delimiter=";").encode())] == [row]

    def test_the_cards_are_found_among_several_sheets(self, lines):
        def arrange(sheet):
            sheet.parent.create_sheet("Read me", 0).append(["name", "of the set"])
            sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"

        assert cardsets.read(as_xlsx(lines, arrange)) == cardsets.read(as_csv(lines))
        [fault] = faults(as_xlsx(lines, lambda sheet: sheet.parent.copy_worksheet(sheet)))
        assert (fault.row, fault.message) == (2, "in 'Sheet Copy', 'Ditch' is also in row 2 of 'Sheet'")

    def test_a_merged_cell_holds_for_each_of_its_rows(self, lines):
        assert cardsets.read(as_xlsx(lines, lambda sheet: sheet.merge_cells("C5:C7"))) == cardsets.read(as_csv(lines))

    def test_a_formula_gives_its_saved_value_and_is_never_evaluated(self, lines):
        row = put(lines, "Ferry", copies="=1+1")
        assert [(f.row, f.column, "no saved value" in f.message) for f in faults(as_xlsx(lines))] == [
            (row, "copies", True)
        ]
        saved = with_xml(as_xlsx(lines), b"<f>1+1</f><v />", b"<f>1+1</f><v>7</v>")
        assert cardsets.read(saved)[row - 2]["copies"] == "7"

    @pytest.mark.parametrize(("save", "date"), [(as_xlsx, datetime.date(2026, 3, 4)), (as_csv, "04-Mar")])
    def test_a_date_made_of_a_range_is_explained(self, lines, save, date):
        row = put(lines, "Marsh", when=date)
        assert [(fault.row, fault.column, "date" in fault.message) for fault in faults(save(lines))] == [
            (row, "when", True)
        ]


class TestFaults:
    @pytest.mark.parametrize("save", [as_csv, as_xlsx])
    def test_all_come_at_once_with_the_spreadsheets_row_numbers(self, lines, save):
        ferry = put(lines, "Ferry", colour="ornage", weight="2.5", credit="two\nlines")
        hunter = put(lines, "Hunter", effect="get Pounse; gian 2 gnats")
        found = faults(save([["My set"], [], *lines]))
        assert [(fault.row - 2, fault.column, fault.suggestion) for fault in found] == [
            (ferry, "colour", "did you mean 'orange'?"),
            (ferry, "weight", "write a whole number from 0 to 20"),
            (hunter, "effect", "did you mean 'get pounce'?"),
            (hunter, "effect", "did you mean 'gain 2 gnats'?"),
        ]
        assert pickle.loads(pickle.dumps(cardsets.BadCardSet(found))).faults == found

    @pytest.mark.parametrize(("column", "typed"), [("name", "nmae"), ("effect", "efect"), ("copies", "copys")])
    def test_a_misspelt_heading_is_one_fault_and_is_not_taken_for_notes(self, lines, column, typed):
        lines[0][lines[0].index(column)] = typed
        assert [(fault.row, fault.suggestion) for fault in faults(as_csv(lines))] == [(1, f"did you mean {column!r}?")]

    @pytest.mark.parametrize(
        ("name", "cells", "suggestion"),
        [
            ("Beret", {"effect": "5 if 3 red"}, "write 'at least 3' or 'exactly 3'"),
            ("Dandy", {"when": "catch a cuopon"}, "did you mean 'catch a coupon'?"),
        ],
    )
    def test_an_unclear_wording_gets_a_suggestion(self, lines, name, cells, suggestion):
        put(lines, name, **cells)
        assert [fault.suggestion for fault in faults(as_csv(lines))] == [suggestion]

    @pytest.mark.parametrize("credit", [";Me", ";", ""])
    def test_half_an_effect_is_not_lost_to_an_unquoted_semicolon(self, lines, credit):
        data = as_text(lines, delimiter=";") + f"hat;Fez;1;;;;;;2 per red; 1 per yellow{credit}\n"
        assert {fault.row for fault in faults(data.encode())} == {len(lines) + 1}

    def test_an_unclosed_quote_swallows_no_cards(self):
        noted = MARSH.read_bytes().replace(b"credit\n", b"credit,notes\n").replace(b"get Doze,\n", b'get Doze,,"hm\n')
        assert [(fault.row, "quote" in fault.message) for fault in faults(noted)] == [(16, True)]

    @pytest.mark.parametrize(
        ("data", "said"),
        [
            (b"", "no cards"),
            (b"a,b\n1,2\n", "no row names the columns"),
            (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
            (zipped({"content.xml": ""}), ".ods"),
            (zipped({"Index/Document.iwa": ""}), "Numbers"),
            (zipped({"cards.png": ""}), "no CSV or xlsx file"),
            (as_xlsx(marsh())[:2000], "damaged"),
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "text"),
            ("no/such.csv", "can't read the file"),
        ],
        ids=lambda value: value if isinstance(value, str) else "",
    )
    def test_another_kind_of_file_is_named(self, data, said):
        assert said in faults(data)[0].message


class TestLimits:
    def test_bytes_rows_and_copies(self, lines):
        assert "1,000,000 bytes" in str(faults(as_csv(lines) + b"\n" * cardsets.MAX_BYTES)[0])
        assert "at most 300 rows" in str(faults(as_csv(lines + lines[3:4] * 300))[0])
        assert "more than 2,000 rows" in str(faults(as_csv(lines + [["#"]] * 2000))[0])
        put(lines, "Ferry", copies="999999999")
        assert "from 1 to 20" in str(faults(as_csv(lines))[0])

    def test_a_zip_bomb_is_not_unpacked_whatever_size_it_states(self, lines):
        bomb = zipped({**parts(as_xlsx(lines)), "xl/sharedStrings.xml": b" " * 40_000_000})
        lying = bomb.replace(struct.pack("<I", 40_000_000), struct.pack("<I", 4_000))
        tracemalloc.start()
        said = [faults(data)[0].message for data in (bomb, lying)]
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert ("8,000,000 bytes" in said[0], "damaged" in said[1], peak < 20_000_000) == (True, True, True)

    @pytest.mark.parametrize(
        ("old", "new", "said"),
        [
            (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "XML entities"),
            (b"</sheetData>", b"<row/>" * 200_000 + b"</sheetData>", "limit on rows"),
            (b"</sheetData>", b"<row/>" * 30_000 + b"</sheetData>", "20,000 rows"),
            (b"</sheetData>", b'<row r="999999999999"><c><v>1</v></c></row></sheetData>', "damaged"),
        ],
        ids=["entities", "tags", "rows", "a far row"],
    )
    def test_an_xml_bomb_is_refused(self, lines, old, new, said):
        assert said in faults(with_xml(as_xlsx(lines), old, new))[0].message

    @pytest.mark.parametrize("stated", [b"A1:XFD1048576", b"A1:A1"])
    def test_a_sheets_stated_size_is_not_believed(self, lines, stated):
        data = with_xml(as_xlsx(lines), b"A1:J%d" % len(lines), stated)
        assert cardsets.read(data) == cardsets.read(as_csv(lines))


def test_importing_and_reading_csv_load_no_spreadsheet_library():
    code = f"from pondside import cardsets; cardsets.read({str(MARSH)!r})"
    code += "; import sys; print({'openpyxl', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
