from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import repeat

import pandas as pd
import pytest
from reading.tables import contents

from solver.errors import InputError
from solver.reading import table_from_columns, table_from_rows


def test_python_values() -> None:
    values = [1, 0.1, 2.0, Decimal("4.280"), Fraction(1, 8), "1,234.5", None, float("nan")]
    assert contents(table_from_columns({"y": values})) == {"y": "1 0.1 2 4.280 0.125 1234.5 _ _"}


def test_a_data_frame() -> None:
    frame = pd.DataFrame(
        {
            "single": pd.Series([0.1, 2.5], dtype="float32"),
            "whole": pd.Series([1, pd.NA], dtype="Int64"),
            "day": pd.to_datetime(["2024-01-31", None]),
            "group": pd.Categorical(["a", None]),
            "flag": [True, False],
            7: [1, 2],
        }
    )
    assert contents(table_from_columns(frame)) == {
        "single": "0.1 2.5",
        "whole": "1 _",
        "day": "2024-01-31/_",
        "group": "a/_",
        "flag": "True/False",
        "7": "1 2",
    }


def test_rows() -> None:
    rows = [(date(2024, 1, 1), 3), (date(2024, 2, 1), 4.5)]
    assert contents(table_from_rows([("Day", "y"), *rows])) == {"Day": "2024-01-01/2024-02-01", "y": "3 4.5"}
    assert list(contents(table_from_rows(rows))) == ["Column 1", "Column 2"]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({}, "no rows"),
        ({"x": [Fraction(1, 3)]}, "1/3 has no exact decimal"),
        ({"x": [1, 2], "y": [1]}, "differ in length"),
        ({"x": "123"}, "must be a list"),
        ({"x": 5}, "must be a list"),
        ({"x": [1, float("inf")]}, "“inf” is not a number"),
        ({"x": [10**5000]}, "40 digits"),
        ({"x": repeat(1)}, "200,000 rows"),
    ],
)
def test_refusals(columns: dict[str, list[object]], message: str) -> None:
    with pytest.raises(InputError, match=message):
        contents(table_from_columns(columns))
