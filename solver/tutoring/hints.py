"""Hints in order: the idea, the formula, and the formula with numbers. After them comes the answer."""

from typing import NamedTuple

from solver.engine.rules import Lookup, Same, Total, Written
from solver.sheets.model import Block, Equation, Math, Paragraph, Side
from solver.sheets.voice import Voice
from solver.topics.exercises import Question
from solver.tutoring import choices
from solver.tutoring.lines import formula_sides, with_numbers
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Calculation, Choice, Task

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
    if isinstance(task.regression.quantities[task.id].rule, Written):
        if len(formula := formula_sides(task)) > 1:
            found.append(Hint("The formula", (Equation(tuple(formula)),)))
        if numbers := _numbers_hint(paper, task, paper.open_blanks(task)[0]):
            found.append(Hint("The formula with numbers", numbers))
    return found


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


def _numbers_hint(paper: Paper, task: Calculation, blank: Question) -> tuple[Block, ...]:
    numbers = with_numbers(task, blank, paper.basis(task, blank))
    if not numbers:
        return ()
    label = (f"Row {blank.row}:",) if task.is_column else ()
    line = Equation((Side("", task.regression.symbol(task.id)), numbers.side), label=label)
    if paper.is_ruined(task, blank):
        return Paragraph(Voice(task.regression).say("tutor", "hints", "more_digits")), line
    return (line,)
