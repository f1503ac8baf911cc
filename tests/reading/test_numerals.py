import pytest

from solver.errors import InputError
from solver.reading import read_number, split_heading


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4.280", "4.280"), ("760.", "760"), (".11019", "0.11019"), (" +5 ", "5"), ("−.054", "-0.054"),
        ("(150.50)", "-150.50"), ("($1,310.25)", "-1310.25"), ("$(5)", "-5"), ("-$5", "-5"), ("5-", "-5"),
        ("3.5%", "3.5"), ("12,50 €", "12.50"), ("CHF 1'200.50", "1200.50"), ("1\u202f234,5", "1234.5"),
        ("1,861", "1861"), ("0,125", "0.125"), ("2,5", "2.5"), ("1234,567", "1234.567"),
        ("1.234.567", "1234567"), ("1.234,5", "1234.5"), ("12,34,567", "1234567"), ("１２.５", "12.5"),
        ("9.5e4", "95000"), ("4.70E-05", "0.0000470"), ("1.2 × 10^3", "1200"), ("1.2×10⁻³", "0.0012"),
        ("9" * 40, "9" * 40), ("1e100", "1" + "0" * 100),
    ],
)  # fmt: skip
def test_numbers_keep_their_places(text: str, expected: str) -> None:
    assert str(read_number(text)) == expected


@pytest.mark.parametrize(
    ("text", "decimal", "expected"),
    [("1,861", "comma", "1.861"), ("1.861", "comma", "1861"), ("1,861", "point", "1861")],
)
def test_a_stated_decimal_mark(text: str, decimal: str, expected: str) -> None:
    assert str(read_number(text, decimal)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "8O",
        "1.2.3",
        "1,2,3",
        "1 2",
        "--5",
        "(-5)",
        "(5",
        "10²",
        "½",
        "1/2",
        "nan",
        "inf",
        "1_000",
        "5 kg",
        "$5%",
        "1e",
    ],
)
def test_not_numbers(text: str) -> None:
    with pytest.raises(InputError, match="is not a number"):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("9" * 41, "40 digits"),
        ("1e101", "±100"),
        ("1e-101", "±100"),
        ("0e-999", "±100"),
        ("1e" + "9" * 30, "±100"),
    ],
)
def test_limits(text: str, limit: str) -> None:
    with pytest.raises(InputError, match=limit):
        read_number(text)


@pytest.mark.parametrize(
    ("heading", "name", "unit"),
    [
        ("Cost ($1,000)", "Cost", "$1,000"),
        ("Cost [$1,000]", "Cost", "$1,000"),
        ("Sales\n($ millions) ", "Sales", "$ millions"),
        ("Rate(%)", "Rate", "%"),
        ("Temperature（°C）", "Temperature", "°C"),
        ("Heat (J/(kg K))", "Heat", "J/(kg K)"),
        ("ln(x)", "ln(x)", ""),
        ("(y)", "(y)", ""),
        ("Age", "Age", ""),
    ],
)
def test_headings(heading: str, name: str, unit: str) -> None:
    assert split_heading(heading) == (name, unit)
