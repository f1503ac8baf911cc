"""Names as people type them, what --ask brings in, and each answer's unit."""

import pytest
from proofreading import faults

import solver

AIRLINE = solver.solve("airline")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("SSxy", "ss_xy"),
        ("Sxy", "ss_xy"),
        ("r^2", "r2"),
        ("r²", "r2"),
        ("R-sq", "r2"),
        ("slope", "b1"),
        ("b₀", "b0"),
        ("t", "t_test"),
        ("Σx²", "sum_x2"),
        ("x̄", "mean_x"),
        ("ŷ", "y_hat"),
        ("ŷ[2]", "fitted[2]"),
    ],
)
def test_the_books_spellings(typed, name):
    assert AIRLINE.exercise.question(typed).name == name


@pytest.mark.parametrize(
    ("ask", "answers"),
    [
        ("b1", "n sum_x sum_y sum_x2 sum_xy ss_xx ss_xy b1"),
        ("mean_x, mean_y", "n sum_x sum_y mean_x mean_y"),
        ("residual[3]", "n sum_x sum_y sum_x2 sum_xy ss_xx ss_xy b1 b0 residual[3]"),
    ],
)
def test_only_what_is_needed_is_worked(ask, answers):
    assert set(solver.solve("airline", ask=ask)) == set(answers.split())


@pytest.mark.parametrize("name", ["n", "alpha", "x", "leverage", "t_crit", "decision_f", "pred_r2", "vif_b2"])
def test_any_one_quantity_makes_a_sound_sheet(name):
    assert faults(solver.solve("jenny-wilson" if "vif" in name else "triple-a", ask=name)) == []


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ask": "residualz"}, "Did you mean residuals"),
        ({"ask": "b1[2]"}, "not a column"),
        ({"ask": "residual[13]"}, "no row 13"),
        ({"ask": "inverse", "degree": 2}, "not a number"),
        ({"places": "b7=2"}, "no quantity called “b7”"),
        ({"route": "sse=guess"}, "residuals or shortcut"),
        ({"route": "mse=sums"}, "only one route"),
        ({"route": ["r=r2", "r2=r"]}, "circle"),
    ],
)
def test_unknown_names_are_refused(options, words):
    with pytest.raises(solver.InputError, match=words):
        solver.solve("airline", **options)


@pytest.mark.parametrize(
    ("y", "x", "name", "unit"),
    [
        ("Cost ($1,000)", "Number of passengers", "b1", "$1,000 per passenger"),
        ("Cost ($1,000)", "Number of passengers", "se_b1", "$1,000 per passenger"),
        ("Cost ($1,000)", "Number of passengers", "se", "$1,000"),
        ("Cost ($1,000)", "Number of passengers", "sse", "($1,000)²"),
        ("Cost ($1,000)", "Number of passengers", "t_b1", ""),
        ("Cost ($1,000)", "Number of passengers", "r", ""),
        ("Mass (kg)", "Height (in)", "b1", "kg per in"),
        ("Mass (kg)", "Height (m)", "ss_xx", "m²"),
        ("Sales (units)", "Rate (%)", "b1", "units per percentage point"),
        ("Sales (units)", "Heat (°C)", "b1", "units per °C"),
        ("Sales ($)", "pH", "b1", "$ per unit of pH"),
        ("Score", "Hours", "b1", ""),
    ],
)
def test_each_answer_has_its_unit(y, x, name, unit):
    assert solver.solve({x: [1, 2, 4], y: [3, 4, 8]}, y=2)[name].unit == unit
