"""Hints in order: the idea, the formula, and the formula with numbers. After them comes the answer."""

from typing import NamedTuple

from solver.engine.display import PLUS, Node, guarded, joined
from solver.engine.rounding import Printed
from solver.engine.rules import Lookup, Same, Total, Written
from solver.engine.solution import Solution
from solver.engine.step import Step
from solver.sheets.equations import figure, in_symbols, relation, substituted
from solver.sheets.model import Block, Equation, Math, Paragraph, Side
from solver.sheets.voice import Voice
from solver.topics.exercises import Question
from solver.tutoring import choices
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Calculation, Choice, Task

_MOST_ADDED = 15
_MOST_NAMED = 8


class Hint(NamedTuple):
    name: str
    blocks: tuple[Block, ...]


def hints(paper: Paper, task: Task) -> list[Hint]:
    """All that the task has. For a column they are about its first empty cell."""
    if isinstance(task, Choice):
        return [Hint("The idea", (Paragraph(choices.say(task, paper.own(task), "idea")),))]
    assert isinstance(task, Calculation)
    found = [Hint("The idea", _idea(task))]
    rule = task.regression.quantities[task.id].rule
    if isinstance(rule, Written):
        formula = in_symbols(task.regression, Step(task.id, rule, ""))
        if formula[0].content != formula[1].content:  # Σx² is its own formula
            found.append(Hint("The formula", (Equation(tuple(formula)),)))
        if numbers := _with_numbers(paper, task, paper.open_blanks(task)[0]):
            found.append(Hint("The formula with numbers", numbers))
    return found


def numbers_side(task: Calculation, blank: Question, solution: Solution) -> Side | None:
    """None where there is no such line, or where it would be the answer itself."""
    rule = task.regression.quantities[task.id].rule
    if isinstance(rule, Total):
        added = _added_up(task, rule, solution)
        return Side("=", added) if added else None
    # A cell that looks at its neighbour cannot be written from its own row.
    if not isinstance(rule, Written) or isinstance(rule, Same) or "change(" in rule.source:
        return None
    step = solution.step(task.id, blank.place)
    numbers = substituted(task.regression, step)
    return Side(relation(step.operands_exact), numbers) if numbers else None


def _idea(task: Calculation) -> tuple[Block, ...]:
    regression = task.regression
    rule = regression.quantities[task.id].rule
    needs = rule.needs if isinstance(rule, Written) and len(rule.needs) <= _MOST_NAMED else ()
    kind = {Total: "total", Same: "same", Lookup: "lookup"}.get(type(rule), "formula")  # type: ignore[arg-type]
    how = Voice(regression).say(
        "tutor",
        "hints",
        kind if rule and needs else "matrix",
        needs=[Math(regression.symbol(n)) for n in needs],
    )
    return (Paragraph((*task.idea, " ", *how) if task.idea else how),)


def _with_numbers(paper: Paper, task: Calculation, blank: Question) -> tuple[Block, ...]:
    numbers = numbers_side(task, blank, paper.basis(task, blank))
    if not numbers:
        return ()
    label = (f"Row {blank.row}:",) if task.is_column else ()
    line = Equation((Side("", task.regression.symbol(task.id)), numbers), label=label)
    if paper.is_ruined(task, blank):
        return Paragraph(Voice(task.regression).say("tutor", "hints", "more_digits")), line
    return (line,)


def _added_up(task: Calculation, rule: Total, solution: Solution) -> Node | None:
    count = len(task.regression.model.rows)
    if not rule.expr.is_Symbol or count > _MOST_ADDED:
        return None
    column = rule.needs[0]
    cells = [solution.shown(column, place) for place in range(count)]
    printed = [figure(task.regression, column, cell) for cell in cells if isinstance(cell, Printed)]
    return joined(map(guarded, printed), PLUS)
