"""From a table and options to a model: columns, categories, time, points and levels."""

from fractions import Fraction

import pytest

import solver

SHOP = {"Ads": [1, 2, 3, 5], "Sales ($)": [3, 5, 7, 11], "Town": ["Ely", "Rye", "Ely", "Diss"]}


@pytest.mark.parametrize(
    "options", [{"y": "sales"}, {"y": "SALES ($)", "x": "ads"}, {"y": 2, "x": 1}, {"x": "Ads"}]
)
def test_columns_go_by_heading_or_position(options):
    assert solver.solve(SHOP, **options)["b1"].exact == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"y": None}, "--y.* 1 “Ads”, 2 “Sales"),
        ({"y": "Sails"}, "Did you mean Sales"),
        ({"y": 4}, "no column “4”"),
        ({"y": "Town", "x": "Ads"}, "y must be numbers"),
        ({"x": "Sales"}, "used twice"),
        ({"categorical": "Town"}, "not an x column"),
        ({"x": "Town", "categorical": "Town=Hull"}, "no category “Hull”"),
        ({"x": "Town", "at": "Hull"}, "no category “Hull”. Use “Ely”, “Rye” or “Diss”"),
        ({"x": "Town", "degree": 2}, "exactly one x"),
        ({"x": "Town", "trend": True}, "holds categories"),
        ({"x": ["Ads", "Town"], "at": "Ads=1"}, "Add --at for “Town”"),
        ({"x": ["Ads", "Town"], "at": 1}, "COL=VALUE"),
        ({"at": "soon"}, "In --at"),
        ({"given": "n=4"}, "either data or --given"),
        ({"degree": 0}, "from 1 up"),
        ({"alpha": 5}, "between 0 and 1"),
        ({"confidence": "100%"}, "between 0 and 1"),
        ({"places": -1}, "whole number"),
        ({"book": "blue"}, "black, render or a-level"),
        ({"alpha": [0.1, 0.2]}, "one value"),
        ({"trend": "yes"}, "true or false"),
        ({"rouding": "hand"}, "Did you mean rounding"),
    ],
)
def test_unusable_options_say_what_to_do(options, words):
    with pytest.raises(solver.InputError, match=words):
        solver.solve(SHOP, **{"y": "Sales", **options})


def test_levels_keep_the_order_in_which_they_appear():
    solution = solver.solve(SHOP, y="Sales", x="Town", at="diss")
    assert [solution[name].exact for name in ("b0", "b1", "b2", "y_hat")] == [5, 0, 6, 11]


def test_a_repeated_column_starts_the_next_point():
    solution = solver.solve(SHOP, y="Sales", at=[4, "Ads=10"])
    assert (solution["y_hat"].exact, solution["y_hat_2"].exact) == (9, 21)
    assert [note.split()[0] for note in solution.as_dict()["notes"]] == ["y_hat_2"]


def test_levels_may_be_percentages():
    solution = solver.solve("airline", alpha="1%", confidence="99%")
    assert (solution["t_crit"].shown, solution["t_interval"].shown) == ("3.1693", "3.1693")


@pytest.mark.parametrize(
    ("times", "at", "slope", "forecast"),
    [
        ([1990, 2000, 2010], 2030, 2, 9),
        ([2010, 2011, 2012], "2012.5", 2, 6),
        (["Jan 2020", "Feb 2020", "Mar 2020"], "Jan 2021", 2, 25),
        (["2020 Q3", "2020 Q4", "2021 Q1"], "2021 Q2", 2, 7),
        ([2012, 2011, 2010], 2013, -2, -1),
    ],
)
def test_time_is_coded_and_a_forecast_stays_in_the_original_time(times, at, slope, forecast):
    solution = solver.solve({"When": times, "y": [1, 3, 5]}, x="When", code_time=True, at=at)
    assert (solution["b1"].exact, solution["y_hat"].exact) == (slope, forecast)


def test_a_trend_without_a_time_counts_the_rows():
    assert solver.solve({"Sales": [1, 2, 4]}, trend=True)["b1"].exact == Fraction(3, 2)
