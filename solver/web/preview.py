"""A problem's data as it was read, before anything is worked out from it."""

from solver import plots
from solver.errors import InputError
from solver.reading import Field, Table
from solver.sheets import model
from solver.sheets.figures import Figures
from solver.sheets.model import Block, Figure, Paragraph, TableColumn
from solver.sheets.voice import Voice
from solver.topics.regression import Regression
from solver.wording import counted

_MOST_ROWS = 20
_MOST_COLUMNS = 32
_MOST_NOTES = 8
_LONGEST_CELL = 40


def table_as_read(table: Table) -> list[Block]:
    count, fields = len(table.rows), table.fields[:_MOST_COLUMNS]
    half = _MOST_ROWS // 2
    gap = half if count > _MOST_ROWS else None
    places = [*range(half), *range(count - half, count)] if gap else range(count)
    columns = [
        TableColumn(("Row",), tuple((str(table.rows[at]),) for at in places), align="centre"),
        *(
            TableColumn(
                (field.heading,),
                tuple((str(field.cells[at])[:_LONGEST_CELL],) for at in places),
                align="point" if field.is_numeric else "left",
            )
            for field in fields
        ),
    ]
    notes = [*table.notes, *(f"Row {out.row} is left out: {out.reason}." for out in table.left_out)]
    caption = f"The table as it was read: {counted(count, 'row')}"
    return [
        model.Table((caption,), tuple(columns), gap, stub=1),
        *(Paragraph((note,), "note") for note in notes[:_MOST_NOTES]),
    ]


def scatter(table: Table, regression: Regression | None) -> list[Block]:
    """Until y and x are chosen, it shows the first two columns of numbers."""
    if regression:
        notes = [
            note for note in regression.model.notes if note not in table.notes and "left out:" not in note
        ]
        figure = Figures(Voice(regression)).scatter()
        return [*[figure] * bool(figure.plots), *(Paragraph((note,), "note") for note in notes[:_MOST_NOTES])]
    numeric = [field for field in table.fields[:_MOST_COLUMNS] if field.is_numeric]
    return _first_look(*numeric[:2]) if numeric[1:] else []


def _first_look(across: Field, up: Field) -> list[Block]:
    try:
        pairs = zip(across.numbers(), up.numbers(), strict=True)
    except InputError:  # reported once the column is chosen
        return []
    points = [(float(x), float(y)) for x, y in pairs if x is not None and y is not None]
    if not points:
        return []
    xs, ys = zip(*points, strict=True)
    plot = plots.scatter(xs, ys, across.heading, up.heading)
    return [Figure(("A first look, until y and x are chosen.",), (plot,))]
