"""How a sheet begins: the story, the variables, and the data or the figures given."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from solver.engine.nodes import Node, Operator, row
from solver.engine.rounding import Printed
from solver.problem.model import Model, Variable
from solver.problem.rows import notes_on
from solver.sheets import columns
from solver.sheets.amounts import phrase
from solver.sheets.equations import figure
from solver.sheets.model import Block, Math, Paragraph, Table, TableColumn, Text, plain
from solver.sheets.sentences import series
from solver.sheets.tables import from_rows
from solver.sheets.working import Working
from solver.wording import counted

_MOST_ROWS_ON_A_WORKSHEET = 300
_LETTERS_TO_A_LINE = 92
_ROWS_TO_A_FOLD = 14


def opening(working: Working, story: str, with_plot: bool) -> list[Block]:
    regression, model = working.regression, working.regression.model
    working.add(*(Paragraph((" ".join(lines.split()),)) for lines in story.split("\n\n") if lines.strip()))
    if working.solution.by_hand:
        working.explain("sheet", "by_hand", tone="note", places=_places(working))
    if model.rows:
        legend = [
            (Math(regression.symbol(term.id)), f" is {_meaning(term.variable, term.level)}")
            for term in model.terms
        ]
        working.explain("data", "variables", legend=legend, first_time=_first_time(model))
        working.add(
            working.table(_data_table(working)), *(Paragraph((note,), "note") for note in _notes(working))
        )
    else:
        given = [Math(_given(working, id)) for id in regression.given]
        working.explain("data", "given", given=series(given), is_named=model.response.name != "y")
    for variable in model.predictors:
        if variable.levels:
            working.add(Paragraph(working.voice.say("data", "dummies", variable=variable)))
            working.add(working.table(_coding_table(working, variable)))
    figures = working.figures
    if with_plot and model.rows and working.draft.is_worksheet and figures.has_one_x:
        working.add(working.figure(figures.empty_axes()))
    elif with_plot and model.rows and not working.draft.is_worksheet and (scatter := figures.scatter()).plots:
        working.add(working.figure(scatter))
    return working.take()


def _first_time(model: Model) -> str:
    """The time that is counted as 1, where the data's own numbers are not used."""
    time = model.predictors[0]
    if time.timeline:
        return time.labels[0]
    return str(Printed.in_full(model.coding.start)) if model.coding else ""


def _notes(working: Working) -> list[str]:
    """A student need not hear of a totals row that was under the teacher's data."""
    model = working.regression.model
    last = max(model.rows)
    is_below = all(entry.row > last for entry in model.left_out)
    unseen = notes_on(model.left_out) if working.draft.is_worksheet and is_below else []
    return [note for note in model.notes if note not in unseen]


def _meaning(variable: Variable, level: str | None) -> str:
    return phrase(variable) if level is None else f"1 for {variable.category(level)}"


def _given(working: Working, id: str) -> Node:
    typed = working.regression.given[id]
    value = typed.value if typed.digits is None else Printed(typed.digits)
    return row(working.regression.symbol(id), Operator("="), figure(working.regression, id, value))


def _places(working: Working) -> list[Text]:
    """The places that were asked for by name, gathered by their number."""
    named = {
        id: places
        for id, places in working.solution.precision.named.items()
        if id in working.regression.needed
    }
    return [
        (
            *series(
                dict.fromkeys(Math(working.regression.symbol(id)) for id in named if named[id] == places)
            ),
            f" to {counted(places, 'place')}",
        )
        for places in dict.fromkeys(named.values())
    ]


def _data_table(working: Working) -> Table:
    regression, model = working.regression, working.regression.model
    most = _MOST_ROWS_ON_A_WORKSHEET if working.draft.is_worksheet else columns.MOST_ROWS
    places, gap = columns.places_shown(model, most)
    first_terms = {term.variable: term for term in reversed(model.terms)}

    def column(variable: Variable) -> TableColumn:
        if variable.labels:
            return TableColumn(
                (variable.heading,), tuple((variable.labels[at],) for at in places), align="left"
            )
        id = "y" if variable is model.response else model.source(first_terms[variable])
        return TableColumn((variable.heading,), columns.cells(regression, id, places), regression.symbol(id))

    order = (
        (model.response, *model.predictors)
        if regression.book.by_deviations
        else (*model.predictors, model.response)
    )
    stub = columns.stub(model, places)
    body = [
        stub,
        *(
            column(variable)
            for variable in order
            if (variable.heading,) != stub.heading or not variable.timeline
        ),
    ]
    caption = working.voice.say("tables", "data", "caption")
    if gap:
        return Table(
            caption,
            tuple(body),
            gap,
            (working.voice.say("tables", "notes", "data_gap", count=f"{len(model.rows):,}"),),
            stub=1,
        )
    widths = [
        max(len(plain(cell)) for cell in line) + 2
        for line in zip(*(column.cells for column in body), strict=True)
    ]
    if (
        len(body) <= 4
        and sum(widths) + min(24, max(len(plain(c.heading)) for c in body)) <= _LETTERS_TO_A_LINE
    ):
        return _sideways(caption, body)
    return _folded(caption, body)


def _sideways(caption: Text, body: Sequence[TableColumn]) -> Table:
    """A few short rows take less room as exercises print them, one variable to a line."""
    first, *rest = body
    names = tuple(
        (*column.heading, *((", ", Math(column.symbol)) if column.symbol else ())) for column in rest
    )
    across = [
        TableColumn(label, tuple(column.cells[place] for column in rest), align="centre")
        for place, label in enumerate(first.cells)
    ]
    return Table(caption, (TableColumn(first.heading, names, align="left"), *across), stub=1)


def _folded(caption: Text, body: Sequence[TableColumn]) -> Table:
    """A long, narrow table in two or three blocks side by side."""
    count = len(body[0].cells)
    width = sum(max(9, *(len(plain(cell)) + 2 for cell in column.cells)) for column in body)
    folds = max(1, min(3, ceil(count / _ROWS_TO_A_FOLD), _LETTERS_TO_A_LINE // width))
    height = ceil(count / folds)
    blocks = tuple(
        replace(column, cells=(column.cells[start : start + height] + ((),) * height)[:height])
        for start in range(0, count, height)
        for column in body
    )
    return Table(caption, blocks, stub=1, folds=len(blocks) // len(body))


def _coding_table(working: Working, variable: Variable) -> Table:
    terms = [term for term in working.regression.model.terms if term.variable is variable]
    rows = [
        [
            (level + " (baseline)" * (level == variable.levels[0]),),
            *((str(int(term.level == level)),) for term in terms),
        ]
        for level in variable.levels
    ]
    headings = (variable.name, *(working.regression.symbol(term.id) for term in terms))
    return from_rows(working.voice.say("tables", "coding", "caption", variable=variable), headings, rows)
