"""A teacher's own parts, and assignments of several problems."""

from collections import Counter
from fractions import Fraction

import pytest
from calculator import rounds_to
from proofreading import faults

import solver

PARTS = """
version = 1
data = {x = [3, 4, 6, 4, 2, 5], y = [6, 8, 9, 5, 4.5, 9.5]}
[[part]]
ask = ["b1", "b0"]
marks = 3
[[part]]
text = "Test the slope at 5%."
ask = ["t_crit", "decision_t", "residual[4]"]
[[part]]
text = "Test it at 1%."
ask = ["t_crit", "decision_t", "b1"]
alpha = 0.01
[[part]]
ask = ["y_hat"]
at = 6
[[part]]
text = "Comment on the fit."
"""
ASSIGNMENT = """
version = 1
title = "Week 3"
[[problem]]
file = "airline"
ask = "b1"
[[problem]]
file = "parts.toml"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "parts.toml").write_text(PARTS)
    (tmp_path / "week.toml").write_text(ASSIGNMENT)
    return tmp_path


def test_a_name_carries_its_problem_and_its_part_where_two_ask_for_it(folder):
    questions = solver.solve(folder / "week.toml").exercise.questions
    names = "1.b1 2a.b1 2.b0 2b.t_crit 2b.decision_t 2.residual[4] 2c.t_crit 2c.decision_t 2c.b1 2.y_hat"
    assert [question.name for question in questions] == names.split()
    assert questions[1].marks == Fraction(3, 2)


def test_each_part_is_solved_under_its_own_settings(folder):
    solution = solver.solve(folder / "week.toml")
    for name, figure in {
        "1.b1": ".0407",
        "2b.t_crit": "2.776",
        "2c.t_crit": "4.604",
        "2.y_hat": "9.5",
    }.items():
        assert rounds_to(solution[name].decimal, figure)
    assert (solution["2b.decision_t"].shown, solution["2c.decision_t"].shown) == ("reject", "do not reject")
    assert solution["2.residual[4]"].exact == -2


@pytest.mark.parametrize("book", ["black", "render"])
def test_no_step_is_worked_twice(folder, book):
    solution = solver.solve(folder / "parts.toml", book=book)
    times = Counter(step["id"] for step in solution.as_dict()["steps"])
    depend_on_alpha = {"t_crit", "decision_t"}
    assert {id for id, count in times.items() if count > 1} == depend_on_alpha
    assert str(solution).count("12.5/10") == 1
    assert faults(solution) == []


@pytest.mark.parametrize("level", ["guided", "tables", "questions"])
def test_a_worksheet_puts_every_question(folder, level):
    text = str(solver.worksheet(folder / "parts.toml", level=level))
    assert [
        words for words in ("(a)", "[3 marks]", "at 1%", "row 4", "(e) Comment") if words not in text
    ] == []


def test_asking_for_something_else_sets_the_parts_aside(folder):
    assert [
        question.name for question in solver.solve(folder / "parts.toml", ask="r").exercise.questions
    ] == ["r"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("b1", "problem's number"),
        ("3.b1", "no problem 3"),
        ("2z.b1", r"no part \(z\)"),
        ("2.t_crit", "2b.t_crit or 2c.t_crit"),
        ("2.residual", "is a column"),
        ("2.residual[7]", "no row 7"),
    ],
)
def test_an_unclear_name_is_refused(folder, name, words):
    with pytest.raises(solver.InputError, match=words):
        solver.solve(folder / "week.toml").exercise.question(name)


def test_a_refusal_says_which_problem_and_part(folder):
    (folder / "parts.toml").write_text(PARTS.replace("at = 6", ""))
    with pytest.raises(solver.InputError, match=r"In problem 2: In part \(d\): .*--at"):
        solver.solve(folder / "week.toml")
