from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from reading.tables import contents, saved, shown, workbook

from solver.errors import InputError
from solver.reading import read_table

ROWS = [["x", "y"], [1, 3], [2, 4], [4, 8]]
XY = {"x": "1 2 4", "y": "3 4 8"}
SHEET = "xl/worksheets/sheet1.xml"


def edited(data: bytes, old: bytes, new: bytes) -> bytes:
    """The workbook with a change to its sheet's XML, for what openpyxl does not write."""
    result = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(result, "w", ZIP_DEFLATED, compresslevel=1) as target:
        assert old in source.read(SHEET)
        for part in source.namelist():
            target.writestr(part, source.read(part).replace(old, new) if part == SHEET else source.read(part))
    return result.getvalue()


def test_the_only_table_is_found() -> None:
    data = workbook({"Notes": [["Year", 2024], ["Version", 2]], "Empty": [], "Data": ROWS})
    assert contents(read_table(data)) == XY


def test_two_tables_need_a_choice() -> None:
    data = workbook({"Old": [["a", "b"], [5, 6], [7, 8]], "New": ROWS})
    with pytest.raises(InputError, match=r"“Old” and “New”.*--sheet"):
        read_table(data)
    with pytest.raises(InputError, match="no sheet “Newer”"):
        read_table(data, sheet="Newer")
    for options in (
        {"sheet": "new"},
        {"sheet": "2"},
        {"cell_range": "New!A1:B4"},
        {"cell_range": "'New'!A:B"},
    ):
        assert contents(read_table(data, **options)) == XY


@pytest.mark.parametrize(
    ("value", "number_format", "expected", "unit"),
    [
        (0.1 + 0.2, "General", "0.3", ""),
        (4.28, "0.000", "4.280", ""),
        (4.2857, "0.0", "4.2857", ""),
        (0.035, "0.0%", "3.5", "%"),
        (0.07, "0%", "7", "%"),
        (3.5, '0.0"%"', "3.5", "%"),
        (-1200, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-1200.00", "$"),
        (5, "#,##0.00\\ [$€-407]", "5.00", "€"),
        (5, "[$-409]0", "5", ""),
        (1.5e-5, "0.00E+00", "0.000015", ""),
        ("2,5", "@", "2.5", ""),
    ],
)
def test_cells(value: object, number_format: str, expected: str, unit: str) -> None:
    field = read_table(workbook({"A": [["x", "y"], [1, value]]}, {"B": number_format})).fields[1]
    assert (shown(field), field.unit) == (expected, unit)


def test_stored_numbers_ignore_the_decimal_option() -> None:
    data = workbook({"A": [["x", "y"], [1, 1.234], [2, "1,234"]]})
    assert contents(read_table(data, decimal="comma"))["y"] == "1.234 1.234"


def test_dates_shown_as_months() -> None:
    rows = [["Month", "y"], [datetime(2024, 1, 3), 1], [datetime(2024, 2, 9), 2]]
    timeline = read_table(workbook({"A": rows}, {"A": "mmm-yy"})).fields[0].timeline()
    assert timeline
    assert (timeline.period, timeline.values) == ("month", [1, 2])


@pytest.mark.parametrize(
    "last",
    [
        [["=SUM(A2:A4)", "=SUM(B2:B4)"]],
        [[None, "=ROUND(AVERAGE($B$2:$B$4),1)"]],
        [["=A2+A3+A4", "=B2+B3+B4"]],
        [[None, "=SUBTOTAL(109,Table1[y])"]],
        [["=SUM(A2:A4)", "=SUM(B2:B4)"], ["=A5/3", "=B5/3"]],
    ],
)
def test_a_formula_marks_a_summary(last: list[list[object]]) -> None:
    table = read_table(workbook({"A": ROWS + last}))
    assert contents(table) == XY
    assert [left.row for left in table.left_out] == list(range(4, 4 + len(last)))


def test_formulas_beside_the_table_leave_its_rows_alone() -> None:
    rows = [
        ["x", "y", None, "Low", 1],
        [1, 3, None, "High", 4],
        [2, 4, None, "Mid", "=AVERAGE(E1:E2)"],
        [4, 8],
    ]
    assert contents(read_table(workbook({"A": rows}))) == XY


def test_a_formula_marks_a_summary_sideways() -> None:
    table = read_table(workbook({"A": [["x", 1, 2, 4, "=SUM(B1:D1)"], ["y", 3, 4, 8, "=SUM(B2:D2)"]]}))
    assert contents(table) == XY


@pytest.mark.parametrize(
    "formula", ["=B3+4", "=B2+B3", "=SUM(A$2:A4)", "=AVERAGE(A2:A3)", "=Other!B2+SUM(Other!B1:B3)"]
)
def test_other_formulas_give_their_saved_result(formula: str) -> None:
    data = workbook({"A": [*ROWS[:3], [4, formula]]})
    with pytest.raises(InputError, match=r"Row 3.*no saved result"):
        contents(read_table(data))
    unset = b"<v></v>" if b"<v></v>" in ZipFile(BytesIO(data)).read(SHEET) else b"<v />"
    assert contents(read_table(edited(data, unset, b"<v>8</v>"))) == XY


def test_a_wrong_declared_size_loses_no_rows() -> None:
    assert contents(read_table(edited(workbook({"A": ROWS}), b'ref="A1:B4"', b'ref="A1:A1"'))) == XY


@pytest.mark.parametrize(
    ("filler", "times", "message"),
    [
        (b" ", 50_000_000, "50 MB"),
        (b"<row><c><v>1</v></c></row>", 200_000, "200,000 rows"),
        (b'<row><c r="XFD9"/></row>', 1000, "8,000,000 cells"),
        (b'<row r="2000000000"><c><v>1</v></c></row>', 1, "200,000 rows"),
        (b"<row>", 1, "damaged"),
    ],
)
def test_limits(filler: bytes, times: int, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_table(edited(workbook({"A": ROWS}), b"</sheetData>", filler * times + b"</sheetData>"))


def test_a_stray_cell_in_the_far_corner() -> None:
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active["XFD1048576"] = "end"
    assert contents(read_table(saved(book))) == XY


def test_an_open_document_file_is_told_how_to_save() -> None:
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(InputError, match=r"\.ods.*Save it as"):
        read_table(stream.getvalue())


def test_blank_rows_that_hold_only_formatting_are_not_read_to_the_end() -> None:
    blanks = b'<row><c s="0"/></row>' * 20_000 + b'<row r="damaged"/></sheetData>'
    assert contents(read_table(edited(workbook({"Data": ROWS}), b"</sheetData>", blanks))) == XY


def test_a_row_far_below_the_others_is_still_read() -> None:
    last = b'<row r="50000"><c r="A50000"><v>5</v></c><c r="B50000"><v>9</v></c></row></sheetData>'
    table = read_table(edited(workbook({"Data": ROWS}), b"</sheetData>", last))
    assert contents(table) == {"x": "1 2 4 5", "y": "3 4 8 9"}
