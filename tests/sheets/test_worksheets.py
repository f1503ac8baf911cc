"""A worksheet gives no answer away, at any level of help."""

import re

import pytest
from proofreading import blocks_of, words_in

import solver
from solver.problem.options import TOPICS
from solver.sheets.model import Bullets, Equation, Figure, Paragraph, Table

LEVELS = ["guided", "tables", "questions"]
XS = {"a": [113, 127, 149, 151, 173, 191], "b": [17, 61, 29, 83, 47, 37]}
YS = [211, 263, 307, 349, 401, 457]
SHUFFLED = [211, 457, 349, 401, 307, 263]  # with the same first row, which a guided sheet works
MODELS = {
    "black": {"x": "a", "at": 160},
    "render by hand": {"x": "a", "at": 160, "book": "render", "rounding": "hand", "tail": "right"},
    "trend": {"x": "a", "at": 200, "code_time": True},
    "plane": {"x": ["a", "b"], "at": ["a=160", "b=40"]},
    "cubic": {"x": "a", "degree": 3},
}


def answers_in(text, solution):
    """Only those with so many digits that they cannot be there by chance."""
    shown = {answer.shown.lstrip("-") for answer in solution.values() if answer.shown}
    telling = {figure for figure in shown if len(figure.replace(".", "").strip("0")) >= 5}
    return telling & set(re.findall(r"\d+(?:\.\d+)?", text.replace(",", "")))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("model", MODELS)
def test_no_answer_is_in_the_text_or_the_html(model, level):
    data, options = {**XS, "y": YS}, {**MODELS[model], "ask": TOPICS}
    solution, worksheet = solver.solve(data, **options), solver.worksheet(data, level=level, **options)
    assert len(answers_in(str(solution), solution)) > 10
    assert answers_in(str(worksheet) + words_in(worksheet, "html"), solution) == set()


@pytest.mark.parametrize("level", LEVELS)
def test_no_answer_is_in_the_pdf(level):
    options = {"ask": "line, fit, decision_t"}
    text = words_in(solver.worksheet("airline", level=level, **options), "pdf")
    assert "4.280" in text and "Name" in text
    assert answers_in(text, solver.solve("airline", **options)) == set()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("model", MODELS)
def test_other_answers_give_the_same_words_formulas_and_figures(model, level):
    one, other = (
        solver.worksheet({**XS, "y": ys}, level=level, ask=TOPICS, **MODELS[model]).sheet
        for ys in (YS, SHUFFLED)
    )
    assert blocks_of(one, Paragraph | Bullets | Equation | Figure) == blocks_of(
        other, Paragraph | Bullets | Equation | Figure
    )


@pytest.mark.parametrize("level", LEVELS)
def test_the_holes_in_an_anova_table_stay_holes(level):
    numbers = re.findall(r"\d+(?:\.\d+)?", str(solver.worksheet("anova-with-holes", level=level)))
    assert "500" in numbers and not {"160", "340", "16", "0.62", "0.68"} & set(numbers)


def test_each_level_gives_less_help():
    guided, tables, questions = (solver.worksheet("airline", level=level) for level in LEVELS)
    assert ["SSxy/SSxx" in str(sheet) for sheet in (guided, tables, questions)] == [True, False, False]
    assert ["3,721" in str(sheet) for sheet in (guided, tables, questions)] == [True, False, False]
    assert len(blocks_of(tables.sheet, Table)) > len(blocks_of(questions.sheet, Table)) == 1


def test_even_the_barest_worksheet_says_how_time_is_counted():
    months = {"Month": ["Jan 2025", "Feb 2025", "Mar 2025"], "y": [4, 7, 8]}
    for source, first in (("homework-trend", "2010"), (months, "Jan 2025")):
        sheet = solver.worksheet(source, trend=True, level="questions")
        assert f"x = 1 for {first}" in " ".join(str(sheet).split())
