"""Finding the one miscopied cell, or the one row left out, that explains a student's answers."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from solver.checking.results import DataSlip, Result
from solver.checking.screening import Change, misfits
from solver.checking.verdicts import EFFORT, Judge
from solver.engine.column import Column
from solver.errors import InputError
from solver.problem.model import Model, Variable
from solver.problem.options import overridden
from solver.topics.exercises import SolvedProblem
from solver.topics.regression import Regression
from solver.topics.solving import solve_model

MOST_CELLS = 400
_MOST_TERMS = 5
_MOST_TRIED = 8
_LEAST_DIGITS = 6  # with fewer, some change would fit by chance


class _Candidate(NamedTuple):
    variable: Variable | None
    change: Change


def find_miscopy(problem: SolvedProblem, results: list[Result]) -> DataSlip | None:
    model = problem.regression.model
    numeric = [variable for variable in (model.response, *model.predictors) if variable.numbers is not None]
    if len(model.rows) * len(numeric) > MOST_CELLS or model.k > _MOST_TERMS or not _is_enough(results):
        return None
    candidates = [*_candidates(model, numeric)]
    scores = misfits(problem.regression, [candidate.change for candidate in candidates], results)
    ranked = sorted((score, place) for place, score in enumerate(scores) if score is not None)
    likeliest = ranked[:_MOST_TRIED]
    fitting = [
        (roundings, candidates[place])
        for _, place in likeliest
        if (roundings := _explains(problem, candidates[place], results)) is not None
    ]
    # One that needs no rounding to fit leaves no room for those that do.
    best = [candidate for roundings, candidate in fitting if not roundings] or [
        candidate for _, candidate in fitting
    ]
    if len(best) != 1:
        return None
    variable, change = best[0]
    in_data = (
        variable.numbers.typed[change.place]
        if variable and variable.numbers and variable.numbers.typed
        else None
    )
    return DataSlip(
        problem.number, model.rows[change.place], variable.heading if variable else None, in_data, change.used
    )


def _is_enough(results: list[Result]) -> bool:
    """One wrong value with right work after it needs no other explanation."""
    spoiled = [result for result in results if result.verdict in ("wrong", "carried")]
    digits = sum(result.answer.figures for result in spoiled if result.answer)
    return sum(result.verdict == "wrong" for result in spoiled) > 1 and digits >= _LEAST_DIGITS


def _candidates(model: Model, numeric: list[Variable]) -> Iterator[_Candidate]:
    sources = {model.response: "y"} | {term.variable: model.source(term) for term in model.terms}
    for variable in numeric:
        assert variable.numbers is not None
        for place, cell in enumerate(variable.numbers.typed or ()):
            yield from (
                _Candidate(variable, Change(place, sources[variable], used)) for used in miscopies_of(cell)
            )
    if len(model.rows) > len(model.coefficients) + 1:
        yield from (_Candidate(None, Change(place, None, None)) for place in range(len(model.rows)))


def miscopies_of(cell: Decimal) -> list[Decimal]:
    """A wrong digit, two digits exchanged, a shifted point, or a lost sign."""
    text = f"{abs(cell):f}"
    digits = [place for place, letter in enumerate(text) if letter != "."]
    found = [text[:place] + digit + text[place + 1 :] for place in digits for digit in "0123456789"]
    found += [text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :] for a, b in pairwise(digits)]
    signed = [Decimal(copy).copy_sign(cell) for copy in found]
    shifted = [Decimal(f"{cell.scaleb(shift):f}") for shift in (-2, -1, 1, 2)]
    return [copy for copy in dict.fromkeys([*signed, *shifted, -cell]) if copy != cell]


def _explains(problem: SolvedProblem, candidate: _Candidate, results: list[Result]) -> int | None:
    """If every answer is right on the changed data, how many of them need rounding to be so."""
    model = _changed(problem.regression.model, candidate)
    options = {
        part.regression: stated.options
        for part, stated in zip(problem.parts, problem.problem.parts, strict=False)
    }
    solved: dict[Regression, Regression] = {}
    moved = []
    for result in results:
        question = result.question
        if result.verdict in ("unreadable", "too_coarse") or (
            question.row and question.row not in model.rows
        ):
            continue
        if (own := question.regression) not in solved:
            try:
                solved[own] = solve_model(model, overridden(problem.problem.options, options.get(own, {})))
            except InputError:
                return None
        part = replace(question.part, regression=solved[own])
        moved.append(Result(replace(question, part=part), result.given, result.answer, "correct"))
    judge = Judge(effort=EFFORT // 10, patience=0)
    again: list[Result] = []
    for answer in moved:
        again.append(judge.verdict(answer, again))
        if again[-1].verdict == "wrong":
            return None
    return sum(result.verdict == "rounding" for result in again)


def _changed(model: Model, candidate: _Candidate) -> Model:
    place = candidate.change.place

    def edited(variable: Variable) -> Variable:
        cells = list(variable.numbers.typed or ()) if variable.numbers else []
        labels = list(variable.labels)
        if candidate.variable is None:
            del cells[place : place + 1], labels[place : place + 1]
        elif candidate.variable is variable and candidate.change.used is not None:
            cells[place] = candidate.change.used
        return replace(variable, numbers=Column.of(cells) if cells else None, labels=labels)

    variables = {variable: edited(variable) for variable in (model.response, *model.predictors)}
    return replace(
        model,
        response=variables[model.response],
        terms=tuple(term._replace(variable=variables[term.variable]) for term in model.terms),
        rows=[row for at, row in enumerate(model.rows) if candidate.variable or at != place],
    )
