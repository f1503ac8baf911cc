"""The Python API."""

from decimal import Decimal
from fractions import Fraction

import numpy
import pandas
import pytest

import solver

COLUMNS = {"x": [3, 4, 6, 4, 2, 5], "y": [6, 8, 9, 5, 4.5, 9.5]}
ROWS = [("x", "y"), *zip(*COLUMNS.values(), strict=True)]


@pytest.mark.parametrize(
    "source",
    [
        COLUMNS,
        {name: numpy.array(cells) for name, cells in COLUMNS.items()},
        ROWS,
        pandas.DataFrame(COLUMNS),
        "\n".join(f"{x},{y}" for x, y in ROWS),
        "triple-a",
        solver.load("Triple_A"),
    ],
    ids=lambda source: type(source).__name__,
)
def test_every_kind_of_source(source):
    assert solver.solve(source)["b1"].exact == Fraction(5, 4)


def test_a_float_is_taken_as_it_is_written():
    assert solver.solve({"x": [0.1, 0.2, 0.3], "y": [0.3, 0.6, 0.9]})["sse"].exact == 0


@pytest.mark.parametrize("source", [None, 5, [], {}, [1, 2], {"x": [1, 2], "y": [1]}, "gone.csv"])
def test_an_unusable_source_is_refused(source):
    with pytest.raises(solver.InputError):
        solver.solve(source)


def test_an_answer_has_its_digits_its_value_and_its_unit():
    solution = solver.solve("airline-by-hand")
    assert str(solution["slope"]) == "0.0407 $1,000 per passenger"
    assert (solution["se"].shown, solution["se"].exact) == ("0.1773", None)
    assert float(solution["se"]) == pytest.approx(0.1772175)
    assert "b1" in solution and "b2" not in solution
    with pytest.raises(ValueError, match="not a number"):
        float(solution["decision_t"])


def test_a_step_and_a_table_can_be_had_alone():
    solution = solver.solve(COLUMNS, ask="b1")
    assert "12.5/10 = 1.25" in str(solution.step("b1")) and "1.25" in solution.step("b1")._repr_html_()
    assert solution.tables["sums"].columns["xy"][-1] == Decimal("47.5")
    assert solution.tables["sums"].to_dataframe()["x2"].sum() == 106
    with pytest.raises(KeyError, match="ask="):
        solution.step("r")


def test_a_document_is_saved_by_its_extension(tmp_path):
    solver.worksheet(COLUMNS, level="questions").save(tmp_path / "sheet.html")
    assert "Worksheet" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_a_refusal_names_its_option():
    with pytest.raises(solver.InputError, match="guided, tables or questions") as refusal:
        solver.worksheet(COLUMNS, level="easy")
    assert refusal.value.option == "level"
