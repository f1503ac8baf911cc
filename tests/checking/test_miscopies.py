"""One changed cell, found from the answers that NumPy gives on the changed data."""

from pathlib import Path

import numpy
import pytest

import solver

X = [61, 63, 67, 69, 70, 74, 76, 81, 86, 91, 95, 97]
Y = [4.28, 4.08, 4.42, 4.17, 4.48, 4.30, 4.82, 4.70, 5.11, 5.13, 5.64, 5.56]


def slip_from(x, y):
    b1, b0 = numpy.polyfit(x, y, 1)
    answers = {"b1": f"{b1:.4e}", "b0": f"{b0:.4e}", "r": f"{numpy.corrcoef(x, y)[0, 1]:.4f}"}
    return solver.check({"x": X, "y": Y}, answers).as_dict()


def test_the_books_misprint_is_found():
    data = (Path(__file__).parents[2] / "worked_examples" / "jenny_wilson.csv").read_text()
    answers = {"b0": "146,630.89", "b1": "43.82", "b2": "-2,898.69"}
    report = solver.check(data.replace("142800", "142000"), answers, y=1, x=[2, 3]).as_dict()
    assert report["data_slip"] == {
        "row": 5,
        "column": "Selling price ($)",
        "in_data": "142000",
        "used": "142800",
    }
    assert [result["verdict"] for result in report["results"].values()] == ["wrong", "carried", "carried"]


@pytest.mark.parametrize(
    ("column", "row", "used"), [("x", 9, 68), ("y", 3, 4.92), ("y", 11, 56.4), ("y", 2, -4.08), ("x", 1, 31)]
)
def test_a_miscopied_cell_is_found(column, row, used):
    data = {"x": list(X), "y": list(Y)}
    data[column][row - 1] = used
    slip = slip_from(**data)["data_slip"]
    assert (slip["column"], slip["row"], float(slip["used"])) == (column, row, used)


def test_a_row_left_out_is_found():
    slip = slip_from(X[:5] + X[6:], Y[:5] + Y[6:])["data_slip"]
    assert (slip["row"], slip["used"]) == (6, None)


def test_two_changed_cells_are_not_blamed_on_one():
    assert slip_from([41, *X[1:]], [*Y[:-1], 5.96])["data_slip"] is None
