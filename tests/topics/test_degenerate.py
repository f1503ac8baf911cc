"""What has no value is explained, and the rest is solved. Only data with no line at all is refused."""

import pytest
from proofreading import faults, words_in
from random_problems import BOOKS, ROUNDINGS

import solver
from solver.choices import FORMATS
from solver.problem.options import TOPICS

PLANE = {"a": [1, 2, 4, 5], "b": [3, 1, 9, 2]}
TWO_XS = {"x": ["a", "b"], "at": {"a": 1, "b": 2}}
CASES = {  # the data, its options, exact answers, and what has no value
    "perfect": ({"x": [3, 6, 9, 15], "y": [1, 2, 3, 5]}, {}, {"b0": 0, "se": 0, "r": 1}, "t_b1 f t_r p_f"),
    "two points": ({"x": [1, 3], "y": [3, 7]}, {}, {"b1": 2, "sse": 0, "r2": 1}, "se mse t_crit pi_low"),
    "constant y": ({"x": [1, 2, 4], "y": [5, 5, 5]}, {}, {"b0": 5, "b1": 0}, "r r2 t_b1 decision_f"),
    "no slope": ({"x": [1, 2, 3], "y": [1, 2, 1]}, {}, {"b1": 0, "r": 0, "f": 0, "p_f": 1}, ""),
    "lone x": ({"x": [1, 1, 1, 5], "y": [1, 2, 0, 9]}, {}, {"leverage[4]": 1}, "std_residual[4] press"),
    "one row": ({"x": [2], "y": [6]}, {"no_intercept": True}, {"b1": 3}, "se s_x"),
    "zero y": ({"x": [1, 2, 4], "y": [0, 0, 0]}, {"no_intercept": True}, {"b1": 0}, "r2 mape"),
    "perfect plane": ({**PLANE, "y": [4, 3, 13, 7]}, TWO_XS, {"b0": 0, "b2": 1, "y_hat": 3}, "t_b2 f"),
    "level trend": ({"x": [1, 2, 3], "y": [4, 4, 4]}, {"code_time": True}, {"y_hat": 4}, "durbin_watson"),
}


def solved(case, **settings):
    data, options, _, _ = CASES[case]
    return solver.solve(data, **{"at": 2, "ask": TOPICS, **options, **settings})


@pytest.mark.parametrize("rounding", ROUNDINGS)
@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("case", CASES)
def test_what_has_no_value_says_why(case, book, rounding):
    solution, (_, _, exact, undefined) = solved(case, book=book, rounding=rounding), CASES[case]
    assert {name: solution[name].exact for name in exact} == exact
    assert all(solution[name].undefined and solution[name].shown is None for name in undefined.split())
    assert faults(solution) == []


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("case", "book", "rounding", "reason"),
    [
        ("perfect", "black", "hand", "the fit is perfect"),
        ("two points", "render", "exact", "no degrees of freedom"),
        ("constant y", "a-level", "hand", "no variation"),
    ],
)
def test_every_format_gives_the_reason(case, book, rounding, reason, format):
    assert reason in words_in(solved(case, book=book, rounding=rounding, ask=None), format)


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        ({"Dose": [2, 2, 2], "y": [1, 2, 3]}, {}, "“Dose” is 2 in every row"),
        ({"x": [0, 0], "y": [1, 2]}, {"no_intercept": True}, "“x” is 0 in every row"),
        ({"x": [1], "y": [1]}, {}, "too few rows"),
        ({"a": [1, 2], "b": [5, 3], "y": [1, 2]}, {"x": ["a", "b"]}, "too few rows"),
        ({"x": [1, 1, 2, 2], "y": [1, 2, 3, 5]}, {"degree": 2}, "only 2 different values"),
        ({"a": [1, 2, 3], "b": [3, 5, 7], "y": [1, 5, 2]}, {"x": ["a", "b"]}, "“a” and “b” are collinear"),
        ({"Soil": ["clay"] * 3, "y": [1, 2, 3]}, {}, "“Soil” is “clay” in every row"),
    ],
)
def test_data_with_no_line_is_refused_by_name(data, options, words):
    with pytest.raises(solver.InputError, match=words):
        solver.solve(data, **options)
