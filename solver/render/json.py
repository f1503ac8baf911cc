"""A solution as JSON, for scripts. Unlike the sheet, it keeps every row."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from typing import TYPE_CHECKING, Any

from solver.engine.display import display, is_vanishing, number
from solver.engine.linear import as_calculation, as_text
from solver.engine.numbers import Real, Undefined, closed_form, to_decimal
from solver.engine.quantity import Trait
from solver.engine.rounding import Printed
from solver.engine.rules import Formula, Total, Written
from solver.engine.step import Result
from solver.sheets.columns import heading
from solver.sheets.draft import Draft, Worked
from solver.sheets.model import plain
from solver.topics.exercises import Exercise, SolvedProblem
from solver.topics.layouts import Tabulation
from solver.topics.regression import Regression

if TYPE_CHECKING:
    from solver.checking.results import Marking

VERSION = 1
_TWENTY_DIGITS = Context(prec=20, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)
Json = dict[str, Any]
Where = tuple[Regression, str, int | None]  # an answer's regression, quantity and, for a cell, its place


def solution(exercise: Exercise, draft: Draft) -> Json:
    prefixes = {problem.regression.model: _prefix(problem) for problem in exercise.problems}
    return {
        "version": VERSION,
        "answers": {name: answer(*where) for name, where in named_answers(exercise).items()},
        "steps": [_step(worked, prefixes[worked.regression.model]) for worked in draft.worked],
        "tables": [table(held, prefixes[held.regression.model]) for held in draft.tabulated],
        "left_out": [
            {
                **({"problem": problem.number} if problem.number else {}),
                "row": entry.row,
                "reason": entry.reason,
            }
            for problem in exercise.problems
            for entry in problem.regression.model.left_out
        ],
        "notes": [note for problem in exercise.problems for note in _notes(problem)],
    }


def named_answers(exercise: Exercise) -> dict[str, Where]:
    found: dict[str, Where] = {}
    for problem in exercise.problems:
        own = [problem.regression, *(part.regression for part in problem.parts if part.letter)]
        for regression in own:
            for id in regression.answers:
                found.setdefault(_prefix(problem) + id, (regression, id, None))
    return found | {
        question.name: (question.regression, question.id, question.place) for question in exercise.questions
    }


def answer(regression: Regression, id: str, place: int | None = None) -> Json:
    exact = regression.solution.exact.cell(id, place)
    if isinstance(exact, Undefined):
        return {"undefined": exact.reason}
    shown = regression.solution.shown(id, place)
    by_hand = (
        {"shown": None, "hand_undefined": shown.reason}
        if isinstance(shown, Undefined)
        else {"shown": as_shown(regression, id, shown)}
    )
    if not isinstance(exact, Real):
        return by_hand
    return {
        "exact": closed_form(exact),
        "decimal": twenty_digits(exact),
        **by_hand,
        "unit": regression.unit(id),
    }


def twenty_digits(value: Real) -> str:
    digits = _TWENTY_DIGITS.plus(to_decimal(value))
    return _written(digits, digits.adjusted() < -100)


def as_shown(regression: Regression, id: str, result: Result) -> str | None:
    if not isinstance(result, Printed):
        return result if isinstance(result, str) else None
    return _written(
        result.decimal, Trait.PROBABILITY in regression.defined[id].traits and is_vanishing(result.decimal)
    )


def _written(digits: Decimal, with_exponent: bool) -> str:
    return format(digits, "e" if with_exponent else "f")


def _prefix(problem: SolvedProblem) -> str:
    return f"{problem.number}." if problem.number else ""


def _step(worked: Worked, prefix: str) -> Json:
    regression, id, number_on_sheet = worked
    quantity = regression.quantities[id]
    rule, formula, calculation, shown = quantity.rule, None, None, None
    if isinstance(rule, Written):
        formula = f"sum({rule.source})" if isinstance(rule, Total) else rule.source
    if not quantity.is_column and isinstance(regression.solution.working[id], Real | str):
        step = regression.solution.step(id)
        shown = as_shown(regression, id, step.result)
        if isinstance(rule, Formula) and step.operands:
            calculation = as_calculation(display(rule.expr, lambda need: number(step.operands[need])))
    return {
        "id": prefix + id,
        "step": number_on_sheet,
        "formula": formula,
        "calculation": calculation,
        "shown": shown,
    }


def table(held: Tabulation, prefix: str = "") -> Json:
    regression = held.regression
    places = range(len(regression.model.rows))

    def column(id: str) -> Json:
        totals = [
            total for total in held.feet.get(id, ()) if isinstance(regression.quantities[total].rule, Total)
        ]
        return {
            "id": id,
            "heading": plain(heading(regression, id)) or as_text(regression.symbol(id)),
            "cells": [cell and str(cell) for cell in regression.solution.cells(id, places)],
            "total": as_shown(regression, totals[0], regression.solution.shown(totals[0]))
            if totals
            else None,
        }

    return {
        "id": prefix + held.id,
        "rows": list(regression.model.rows),
        "columns": [*map(column, held.columns)],
    }


def report(marking: Marking) -> Json:
    from solver.sheets.explanations import explanation

    results = {}
    for name, result in marking.results.items():
        key = answer(result.question.regression, result.question.id, result.question.place)
        results[name] = {
            "given": result.given,
            "verdict": result.verdict,
            "mistake": result.mistake,
            "also": list(result.also),
            "key": key.get("shown"),
            "decimal": key.get("decimal"),
            "explanation": plain(explanation(result)),
        }
    slip = marking.data_slip and {
        key: format(value, "f") if isinstance(value, Decimal) else value
        for key, value in marking.data_slip._asdict().items()
        if key != "problem" or value
    }
    return {"version": VERSION, "results": results, "data_slip": slip}


def _notes(problem: SolvedProblem) -> Iterator[str]:
    lead = f"Problem {problem.number}: " * bool(problem.number)
    yield from (lead + note for note in problem.regression.model.notes)
    for part in problem.parts:
        regression = part.regression
        for point in regression.points:
            if point.outside:
                yield f"{lead}{point.named('y_hat')} is an extrapolation: it lies outside the data."
        if regression.solution.by_hand:
            for id, how in regression.solution.damaged(
                i for i in regression.answers if i in regression.needed
            ).items():
                yield f"{lead}Carrying rounded values has ruined {id}: {how}."
