"""A step's line with its numbers. Once it has the student's answer too, it must add up to that answer."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from solver.engine.evaluation import apply
from solver.engine.nodes import PLUS, guarded, joined
from solver.engine.rounding import Printed
from solver.engine.rules import Same, Total, Value, Written
from solver.engine.solution import Solution
from solver.engine.step import Step, value_of
from solver.sheets.equations import figure, in_symbols, relation, substituted
from solver.sheets.model import Equation, Side
from solver.topics.exercises import Question
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Calculation

_MOST_ADDED = 15


class Numbers(NamedTuple):
    side: Side
    keyed: Value  # what a calculator gives from them, as they are printed


def formula_sides(task: Calculation) -> list[Side]:
    """The symbol, and the formula unless that is the same: Σx² is its own formula."""
    sides = in_symbols(task.regression, Step(task.id, task.regression.quantities[task.id].rule, ""))
    return sides[:1] if sides[0].content == sides[-1].content else sides


def with_numbers(task: Calculation, blank: Question, solution: Solution) -> Numbers | None:
    """None where there is no such line, or where it would be the answer itself."""
    rule = task.regression.quantities[task.id].rule
    if isinstance(rule, Total):
        return _added_up(task, rule, solution)
    # A cell that looks at its neighbour cannot be written from its own row.
    if not isinstance(rule, Written) or isinstance(rule, Same) or "change(" in rule.source:
        return None
    step = solution.step(task.id, blank.place)
    if not (numbers := substituted(task.regression, step)):
        return None
    keyed = apply(rule, lambda id: value_of(step.operands[id]))
    return Numbers(Side(relation(step.operands_exact), numbers), keyed)


def finished_line(paper: Paper, task: Calculation) -> Equation:
    blank, sides = task.about, formula_sides(task)
    value = paper.accepted[blank.name].value
    if numbers := _numbers_behind(paper, task):
        sides.append(numbers.side)
        is_exact = numbers.side.relation == "=" and value == numbers.keyed
    else:
        is_exact = value in (blank.exact, paper.own(task).solution.working.result(task.id))
    return Equation((*sides, paper.answer_side(blank, relation(is_exact))), "result", task.unit)


def _numbers_behind(paper: Paper, task: Calculation) -> Numbers | None:
    """Those on the paper, or those that a calculator kept. A student who used neither gets none."""
    if not (answer := paper.accepted[task.about.name].answer):
        return None
    places = {} if answer.places is None or answer.bound else {task.id: answer.places}
    for solution in (paper.own(task).solution, task.regression.solution.unrounded):
        for printed in (solution, _to_places(solution, places)):
            numbers = with_numbers(task, task.about, printed)
            if numbers and answer.agrees(numbers.keyed):
                return numbers
    return None


def _to_places(solution: Solution, places: Mapping[str, int]) -> Solution:
    """An answer with many digits needs longer operands."""
    named = {**solution.precision.named, **places}
    return replace(solution, precision=replace(solution.precision, named=named))


def _added_up(task: Calculation, rule: Total, solution: Solution) -> Numbers | None:
    count = len(task.regression.model.rows)
    if not rule.expr.is_Symbol or count > _MOST_ADDED:
        return None
    column = rule.needs[0]
    shown = (solution.shown(column, place) for place in range(count))
    cells = [cell for cell in shown if isinstance(cell, Printed)]
    if not cells:
        return None
    added = joined((guarded(figure(task.regression, column, cell)) for cell in cells), PLUS)
    is_exact = all(cell.exact for cell in cells)
    return Numbers(Side(relation(is_exact), added), sum((cell.value for cell in cells), Fraction(0)))
