import pytest
from reading.tables import shown

from solver.errors import InputError
from solver.reading import Field, read_table


def column(cells: str, separator: str = ",", decimal: str | None = None) -> Field:
    """The cells between the bars, as the second column of a file."""
    rows = [f'{row}{separator}"{cell}"' for row, cell in enumerate(cells.split("|"), 11)]
    return read_table("\n".join([f"x{separator}y", *rows]), decimal=decimal).fields[1]


@pytest.mark.parametrize(
    ("cells", "separator", "expected", "unit"),
    [
        ("1,861|2,000", ",", "1861 2000", ""),
        ("1,861|0,125", ",", "1.861 0.125", ""),
        ("1,861|950|12.5", ",", "1861 950 12.5", ""),
        ("1,861|2,000", ";", "1.861 2.000", ""),
        ("1.200,5|950|2.300", ";", "1200.5 950 2300", ""),
        ("4.280|4.5", ";", "4.280 4.5", ""),
        ("4.280|4.080", "\t", "4.280 4.080", ""),
        ("$1,200|($300)|50", ";", "1200 -300 50", "$"),
        ("3.5%|0|12 %", ",", "3.5 0 12", "%"),
        ("3.5%|0.4|1.2", ",", "3.5 0.4 1.2", "%"),
        (" $-   | $1,200.00 | $(3.00)", ",", "0 1200.00 -3.00", "$"),
        ("2,00|#NULL!|,50", "\t", "2.00 _ 0.50", ""),
        ("5 kg|7kg|9 kg", ",", "5 7 9", "kg"),
        ("$5 million|$7.5 million", ",", "5 7.5", "$ million"),
        ("1|NA|n/a|-|.|#N/A||NULL|nan|2", ",", "1 _ _ _ _ _ _ _ _ 2", ""),
    ],
)
def test_numbers(cells: str, separator: str, expected: str, unit: str) -> None:
    field = column(cells, separator)
    assert (shown(field), field.unit) == (expected, unit)


@pytest.mark.parametrize(
    ("cells", "separator", "message"),
    [
        ("one|2|3", ",", "Row 1, column “y”: “one” is not a number"),
        ("1|2|three", ",", "Row 3, column “y”: “three” is not a number"),
        ("3|1O|2O", ",", "Row 2, column “y”: “1O” is not a number"),
        ("#DIV/0!|2|3", ",", "Row 1, column “y”: “#DIV/0!”"),
        ("1|2|1.2.3", ",", "Row 3"),
        ("1|2|" + "9" * 41, ",", "Row 3.*40 digits"),
        ("1|2|1e101", ",", "Row 3.*±100"),
        ("3.5%|4%|0.05", ",", "Row 3.*same unit"),
        ("$3|$4|€5", ",", "Row 3.*same unit"),
        ("3 kg|4 kg|500 g", ",", "Row 3.*same unit"),
        ("4.280|4,080|4.420", ",", "Row 2.*“4,080” has a comma.*--decimal"),
        ("7.43|7,480|8.00", ",", "Row 2.*“7,480” has a comma.*--decimal"),
        ("95.000|119.000", ";", "“95.000” may have a decimal point or a thousands separator.*--decimal"),
        ("1.200|950", "\t", "--decimal"),
        ("1,200|950", ";", "--decimal"),
    ],
)
def test_faults(cells: str, separator: str, message: str) -> None:
    field = column(cells, separator)
    assert field.is_numeric
    with pytest.raises(InputError, match=message):
        field.numbers()


def test_the_decimal_option_settles_doubt() -> None:
    assert shown(column("95.000|119.000", ";", "comma")) == "95000 119000"
    assert shown(column("95.000|119.000", ";", "point")) == "95.000 119.000"


def test_a_column_follows_its_neighbours() -> None:
    assert shown(read_table("x\ty\n0,5\t1,250\n1\t2,125").fields[1]) == "1.250 2.125"
    assert shown(read_table("x;y\n0.5;1,250\n1;2,125").fields[1]) == "1250 2125"


def test_a_likely_reading_is_noted() -> None:
    (note,) = read_table("x\ty\n1\t1,250\n2\t2,125").notes
    assert "thousands separator; --decimal comma" in note


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("None|Mild|NA||Severe", "None/Mild/_/_/Severe"),
        ("EU|NA|APAC|N/A", "EU/NA/APAC/_"),
        ("Good|good|Good|Good.|Mint", "Good/Good/Good/Good/Mint"),
        ("AA|Aa|aa", "AA/Aa/aa"),
        ("Café|Cafe\u0301|Bar", "Café/Café/Bar"),
        ("1A|2A|1B", "1A/2A/1B"),
        ("1st|2nd|1st", "1st/2nd/1st"),
        ("18-24|25-34|18-24", "18-24/25-34/18-24"),
    ],
)
def test_categories(cells: str, expected: str) -> None:
    assert shown(column(cells)) == expected


def test_numbers_as_categories() -> None:
    assert column("1|2|none|1").labels() == ["1", "2", None, "1"]
