"""What is on the paper so far: finished working, and the numbers that the next task draws on."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.engine.numbers import Real
from solver.engine.rules import Written
from solver.sheets import columns
from solver.sheets.equations import on_one_line
from solver.sheets.fitted import fitted_equation
from solver.sheets.lines import paragraph
from solver.sheets.model import Block, Equation, Math, Paragraph, Table, TableColumn, Text
from solver.sheets.voice import Voice
from solver.topics.regression import Regression
from solver.tutoring import choices
from solver.tutoring.lines import finished_line, formula_sides
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Calculation, Choice, Task


class Entry(NamedTuple):
    name: Text
    line: Text


def working(paper: Paper, task: Task) -> list[Block]:
    """A finished task, as the student would have written it down."""
    if isinstance(task, Choice):
        return _statement(paper, task)
    assert isinstance(task, Calculation)
    if task.is_column:
        return [_table(paper.own(task, finished=True), [*_columns_needed(task), task.id], _places(task))]
    following = paper.asked[paper.asked.index(task) + 1 :][:1]
    if any(isinstance(other, Choice) and other.about is task.about for other in following):
        return [finished_line(paper, task)]  # its meaning is the next question
    return [finished_line(paper, task), *_reading(paper.own(task, finished=True), task.id)]


def operands(paper: Paper, task: Calculation) -> Table | None:
    """The columns that a column or a total is worked from."""
    ids, own = _columns_needed(task), paper.own(task)
    if task.is_column:
        return _table(own, ids, _places(task))
    return _table(own, ids, *columns.places_shown(own.model)) if ids else None


def entries(paper: Paper, task: Task) -> list[Entry]:
    """The single numbers that the student has found, and can use in this task."""
    usable = paper.lesson.holds_in[task.regression]
    return [
        Entry(done.called, (Math(on_one_line(formula_sides(done)[0], paper.answer_side(done.about, "="))),))
        for done in paper.finished
        if done in usable and isinstance(done, Calculation) and not done.is_column
    ]


def legend(regression: Regression) -> list[Text]:
    """What each letter stands for."""
    ids = ["y", *(term.id for term in regression.model.terms)] if regression.model.rows else []
    return [(Math(regression.symbol(id)), ": ", *columns.heading(regression, id)) for id in ids]


def stated(regression: Regression) -> list[Text]:
    """The figures that come with the problem, as far as its steps use them."""
    quantities, voice = regression.quantities, Voice(regression)
    ids = [id for id in quantities if id in regression.needed or id in regression.given]
    return [
        (Math(regression.symbol(id)), " = ", voice.shown(id, regression.solution))
        for id in ids
        if quantities[id].rule is None and not quantities[id].is_column and id != "one"
    ]


def line_so_far(paper: Paper, task: Task) -> Equation | None:
    """The fitted equation, once all its coefficients are found."""
    found = {done.id for done in paper.finished if done in paper.lesson.holds_in[task.regression]}
    if all(f"b{j}" in found for j in task.regression.model.coefficients):
        return fitted_equation(paper.own(task))
    return None


def _reading(own: Regression, id: str) -> list[Block]:
    if not isinstance(own.solution.working[id], Real | str):
        return []
    voice = Voice(own)
    return [*paragraph(voice.about(id, "reading"), "reading"), *paragraph(voice.about(id, "warning"), "note")]


def _statement(paper: Paper, task: Choice) -> list[Block]:
    own = paper.own(task)
    if task.kind == "meaning":
        return _reading(own, task.id)
    if task.kind == "hypotheses":
        return [Paragraph(choices.say(task, own, "reading"))]
    blocks = paragraph(Voice(own).about(task.id, "conclusion"))
    if own.solution.working[task.id] != task.regression.solution.exact[task.id]:
        facts = {"id": task.id, "how": "other decision", "culprits": (), "inherited": False}
        blocks += paragraph(Voice(task.regression).say("sheet", "ruined", "warning", **facts), "warning")
    return blocks


def _columns_needed(task: Calculation) -> list[str]:
    quantities = task.regression.quantities
    rule = quantities[task.id].rule
    needs = rule.needs if rule and (isinstance(rule, Written) or task.is_column) else ()
    return [need for need in needs if quantities[need].is_column]


def _places(task: Calculation) -> list[int]:
    return [blank.place for blank in task.blanks if blank.place is not None]


def _table(own: Regression, ids: Sequence[str], places: Sequence[int], gap: int | None = None) -> Table:
    body = [
        TableColumn(columns.heading(own, id), columns.cells(own, id, places), own.symbol(id)) for id in ids
    ]
    count = f"{len(own.model.rows):,}"
    notes = (Voice(own).say("tables", "notes", "data_gap", count=count),) if gap else ()
    return Table((), (columns.stub(own.model, places), *body), gap, notes, stub=1)
