import pytest

from solver.errors import InputError
from solver.reading import Timeline, table_from_columns


def timeline(cells: str) -> Timeline:
    found = table_from_columns({"When": cells.split("|")}).fields[0].timeline()
    assert found
    return found


@pytest.mark.parametrize(
    ("cells", "period", "values"),
    [
        ("Nov|December|jan.|Mar", "month", [1, 2, 3, 5]),
        ("Mar|Feb|Jan", "month", [3, 2, 1]),
        ("Dec 2023||Feb 2024", "month", [1, None, 3]),
        ("Nov-19|Dec-19|Jan-20", "month", [1, 2, 3]),
        ("2010-10|2010-11|2011-01", "month", [1, 2, 4]),
        ("2020M12|2021M01", "month", [1, 2]),
        ("Q3|Q4|Q1", "quarter", [1, 2, 3]),
        ("2019 Q4|Q1 2020|3Q20", "quarter", [1, 2, 4]),
        ("2010-11|2011-12|2013-14", "year", [1, 2, 4]),
        ("2024-01-31|2024-02-29|2024-04-30", "month", [1, 2, 4]),
        ("2024-03-31|2024-06-30|2024-12-31", "quarter", [1, 2, 4]),
        ("1 Jul 2020|July 1, 2021|2023-07-01 00:00:00", "year", [1, 2, 4]),
        ("2024-01-15|2024-01-08|2024-01-01", "week", [3, 2, 1]),
        ("28/02/2024|01/03/2024", "day", [1, 3]),
        ("2/28/2023|3/1/2023", "day", [1, 2]),
        ("01.02.2024|01.03.2024", "month", [1, 2]),
        ("11/1/2020|12/1/2020|1/1/2021", "month", [1, 2, 3]),
        ("1/7/2020|1/10/2020|1/1/2021", "quarter", [1, 2, 3]),
        ("1/1/2020|1/1/2021", "year", [1, 2]),
    ],
)
def test_periods(cells: str, period: str, values: list[int | None]) -> None:
    found = timeline(cells)
    assert (found.period, found.values) == (period, values)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("01/02/2024|01/03/2024", "Row 1.*day or the month first"),
        ("Jan 5|Jan 12|Jan 19", "a day or a year"),
        ("Jan|Feb|Mra", "Row 3.*“Mra” is not a month"),
        ("2023-02-27|2023-02-29", "Row 2.*not a date"),
        ("Jan 2020|Q2 2020", "Row 2.*not written like"),
    ],
)
def test_refusals(cells: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        timeline(cells)


@pytest.mark.parametrize("cells", [["2010", "2011"], ["North", "May", "South"], ["1.5", "2.5"]])
def test_other_columns_have_none(cells: list[str]) -> None:
    assert table_from_columns({"a": cells}).fields[0].timeline() is None


@pytest.mark.parametrize(
    ("cells", "typed", "place"),
    [
        ("Jan 2024|Feb 2024", "Mar 2025", 15),
        ("Jan 2024|Feb 2024", "2023-12", 0),
        ("Jan 2024|Feb 2024", "7", 7),
        ("Q1 2024|Q2 2024", "May 2025", 6),
        ("2020-07-01|2021-07-01", "2025", 6),
        ("Oct|Nov|Dec", "February", 5),
        ("2024-01-01|2024-01-08", "29 Jan 2024", 5),
        ("28/02/2024|01/03/2024", "02/03/2024", 4),
    ],
)
def test_locating(cells: str, typed: str, place: int) -> None:
    assert timeline(cells).locate(typed) == place


@pytest.mark.parametrize(
    ("cells", "typed", "message"),
    [
        ("Jan 2024|Feb 2024", "Mar", "like Mar 2025"),
        ("Jan 2024|Feb 2024", "2025", "like Mar 2025"),
        ("Jan 2024|Feb 2024", "soon", "like Mar 2025"),
        ("2024-01-01|2024-01-02", "02/03/2024", "like 2025-03-31"),
        ("2024-01-01|2024-01-08", "2024-01-10", "whole number of weeks"),
        ("Q1|Q2|Q3|Q4", "Q1", "1 for the first in the data, or 5 for the next"),
    ],
)
def test_times_that_cannot_be_placed(cells: str, typed: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        timeline(cells).locate(typed)
