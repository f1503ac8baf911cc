from io import BytesIO
from pathlib import Path

import pytest
from reading.tables import contents, workbook

from solver.errors import InputError
from solver.reading import decode, read_file, read_grid, read_stream, read_table

FILES = Path(__file__).parent / "files"
X, Y = "1 2 4 5 8", "3 4 8 7 13"


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("decimal_comma.csv", {"x": "0.125 0.5 1.25 2", "y": "2.5 4 5.25 7.5"}),
        ("padded_thousands.csv", {"Ad Spend": "10 20 30 40", "Net Sales": "1200 1900 3100 3800"}),
        (
            "currency.csv",
            {
                "Store": "North/East/South/West",
                "Staff": "2 4 7 9",
                "Profit": "-150.50 420.00 1310.25 1980.00",
            },
        ),
        ("from_a_pdf.txt", {"x": "-2 -1 1 3", "y": "0.227 -0.054 0.123 -0.208"}),
        ("missing.csv", {"x": "1 2 3 4 5 6 7", "y": "2 _ 6 15 10 12 _"}),
        ("title_and_total.csv", {"Ads": X, "Sales": Y}),
        ("row_names.txt", {"hours": X, "score": Y}),
        ("no_header.dat", {"Column 1": X, "Column 2": Y}),
        ("windows.csv", {"Température (°C)": X, "Coût (€)": Y}),
        ("sum_row.csv", {"x": X, "y": Y}),
        ("sideways.txt", {"x": X, "y": Y}),
        ("unicode_text.txt", {"x": X, "y": Y}),
        ("mean_row.xlsx", {"x": X, "y": Y}),
    ],
)
def test_saved_files(file: str, expected: dict[str, str]) -> None:
    assert contents(read_table(read_file(FILES / file), file)) == expected


def test_a_typo_harms_only_its_own_column() -> None:
    x, y = read_table(read_file(FILES / "typo.csv")).fields
    assert x.numbers() == [1, 2, 4, 5, 8]
    assert y.is_numeric
    with pytest.raises(InputError, match="Row 3, column “y”: “8O” is not a number"):
        y.numbers()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Σx = 20,Σy = 35", "x,y\n−2,3", "x̄,ȳ", "m²,µg", "é", "x,y\n1,2"])
def test_unicode(text: str, encoding: str) -> None:
    assert decode(text.encode(encoding), "a.csv") == text


@pytest.mark.parametrize("text", ["Coût (€);°C", "£,y\n1,2", "“a”,b–c"])
def test_windows_text(text: str) -> None:
    assert decode(text.encode("cp1252"), "a.csv") == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\n,,\n,,\n", "empty"),
        (b"x,y\n", "no rows of data"),
        (bytes(range(256)) * 4, "binary"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls.*Save it as"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_files_that_hold_no_table(data: bytes, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_table(data, "a.csv")


def test_paths_that_are_not_files(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="folder"):
        read_file(tmp_path)
    with pytest.raises(InputError, match="no file"):
        read_file(tmp_path / "absent.csv")


def test_size_limit() -> None:
    assert len(read_stream(BytesIO(bytes(50_000_000)))) == 50_000_000
    with pytest.raises(InputError, match="50 MB"):
        read_stream(BytesIO(bytes(50_000_001)))


def test_row_limit() -> None:
    assert len(read_table("x,y\n" + "1,2\n" * 200_000).rows) == 200_000
    for text in ("x,y\n" + "1,2\n" * 200_001, "1,2\n" * 200_001):
        with pytest.raises(InputError, match="200,000 rows"):
            read_table(text)


def test_one_long_row_cannot_pad_out_all_the_others() -> None:
    with pytest.raises(InputError, match="8,000,000 cells"):
        read_table("x,y" + "," * 100_000 + "\n" + "1,2\n" * 1000)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Ann Lee\n\nBo Chen\n", [["Ann Lee"], ["Bo Chen"]]),
        ("Name\nLee, Ann\nChen, Bo\n", [["Name"], ["Lee, Ann"], ["Chen, Bo"]]),
        ("student,name\n007,Ann Lee\n", [["student", "name"], ["007", "Ann Lee"]]),
        ("student;b1\n001;0,04\n", [["student", "b1"], ["001", "0,04"]]),
        ("student,b0,b1\n001\n002\n003\n", [["student", "b0", "b1"], ["001"], ["002"], ["003"]]),
        (
            "student,b0\nAnn Lee 2\nBo Chen 3\nCy,4\n",
            [["student", "b0"], ["Ann Lee 2"], ["Bo Chen 3"], ["Cy", "4"]],
        ),
        (workbook({"A": [["b1"], [0.04], [0.040702]]}, {"A": "0.0000"}), [["b1"], ["0.0400"], ["0.040702"]]),
    ],
    ids=range(7),
)
def test_grids(data: bytes | str, expected: list[list[str]]) -> None:
    assert read_grid(data, "a.csv") == expected
