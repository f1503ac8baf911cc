"""A book's table, filled in from a solution or left for a student to fill in."""

from collections.abc import Sequence
from fractions import Fraction

from solver.engine.nodes import Node, Operator, row
from solver.engine.quantity import Trait
from solver.engine.rounding import Printed, rounded
from solver.engine.rules import Total
from solver.problem.model import Model
from solver.sheets.equations import figure, on_one_line, relation, substituted
from solver.sheets.model import Blank, Math, Side, Table, TableColumn, Text
from solver.sheets.voice import Voice
from solver.topics.layouts import Tabulation
from solver.topics.regression import Regression

MOST_ROWS = 60
_ROWS_AT_EACH_END = 10
_MOST_UNNUMBERED = 20
NO_VALUE: Text = ("—",)


def places_shown(model: Model, most: int = MOST_ROWS) -> tuple[Sequence[int], int | None]:
    """The rows to print, and after how many of them the rest are left out."""
    count = len(model.rows)
    if count <= most:
        return range(count), None
    return [*range(_ROWS_AT_EACH_END), *range(count - _ROWS_AT_EACH_END, count)], _ROWS_AT_EACH_END


def stub(model: Model, places: Sequence[int]) -> TableColumn:
    """What names each row: its own label, its month, or its number in the file."""
    named = model.row_names or next((v for v in model.predictors if v.timeline), None)
    if named:
        return TableColumn((named.heading,), tuple((named.labels[place],) for place in places), align="left")
    return TableColumn(("Row",), tuple((str(model.rows[place]),) for place in places), align="centre")


def heading(regression: Regression, id: str) -> Text:
    model = regression.model
    if id == "y":
        return (model.response.heading,)
    for term in model.terms:
        if (
            id == term.id
            and ((model.coding and term.variable.is_time) or term.variable.timeline)
            and term.power == 1
        ):
            return ("Period",)
        if id in (term.id, model.source(term)):
            return (term.variable.heading if term.power == 1 and term.level is None else term.name,)
    return Voice(regression).about(id, "heading")


def cells(regression: Regression, id: str, places: Sequence[int]) -> tuple[Text, ...]:
    printed = regression.solution.cells(id, places)
    return tuple((Math(figure(regression, id, cell)),) if cell else NO_VALUE for cell in printed)


def filled_in(held: Tabulation, caption: Text) -> Table:
    regression = held.regression
    places, gap = places_shown(regression.model)
    columns = [
        TableColumn(
            heading(regression, id),
            worked_cells(held, id) or cells(regression, id, places),
            regression.symbol(id),
            tuple(_foot(regression, total) for total in held.feet.get(id, ())),
        )
        for id in held.columns
    ]
    names = [stub(regression.model, places)] * _names_its_rows(held)
    return Table(caption, (*names, *columns), gap, _notes(held, gap), stub=1)


def _names_its_rows(held: Tabulation) -> bool:
    """The books' tables know a row by its x and y, which does while those stand as in the data."""
    model = held.regression.model
    is_plain = model.is_simple and len(model.rows) <= _MOST_UNNUMBERED and not model.notes
    is_labelled = held.id == "sums" and (model.row_names or model.terms[0].variable.timeline)
    return not is_plain or bool(is_labelled) or held.id in ("diagnostics", "further_errors")


def to_fill_in(held: Tabulation, caption: Text, *, first_row_worked: bool) -> Table:
    regression = held.regression
    places, gap = places_shown(regression.model)
    columns = []
    for id in held.columns:
        quantity = regression.quantities[id]
        is_data = quantity.topic == "data"
        from_data_alone = first_row_worked and Trait.UNROUNDED in quantity.traits and len(places) > 1
        given = cells(regression, id, places if is_data else places[:from_data_alone])
        feet = tuple(
            (Math(row(_label(regression, total), Operator("="))), Blank(_room_for_a_total(regression, id)))
            for total in held.feet.get(id, ())
        )
        empty: tuple[Text, ...] = ((),) * (len(places) - len(given))
        columns.append(TableColumn(heading(regression, id), given + empty, regression.symbol(id), feet))
    names = [stub(regression.model, places)] * (_names_its_rows(held) or _asks_by_row(regression))
    return Table(caption, (*names, *columns), gap, stub=1, style="to fill in")


def _asks_by_row(regression: Regression) -> bool:
    return bool(regression.cells) or any(regression.quantities[id].is_column for id in regression.asked)


def _room_for_a_total(regression: Regression, id: str) -> float:
    """Judged from the length of the data's own cells, since a total's would give it away."""
    longest = max(len(str(regression.solution.shown(column, 0))) for column in regression.model.columns)
    return min(3.5 + longest * (0.2 if regression.quantities[id].topic == "data" else 0.6), 8)


def _has_room_for_working(held: Tabulation, id: str) -> bool:
    """Only while the numbers are short enough for their working to fit a page."""
    if not held.shows_working or held.regression.quantities[id].topic == "data":
        return False
    first = [held.regression.solution.shown(column, 0) for column in held.columns]
    means = [held.regression.solution.shown(mean) for mean in ("mean_x", "mean_y")]
    return sum(len(str(cell)) for cell in (*first, *means)) <= (44 if len(held.columns) <= 4 else 30)


def worked_cells(held: Tabulation, id: str) -> tuple[Text, ...]:
    """Each with its working, as in (3 − 4)² = 1; or none, where the table does not show that."""
    regression, (places, _) = held.regression, places_shown(held.regression.model)
    steps = regression.solution.steps_alike(id, places) if _has_room_for_working(held, id) else None
    worked: list[Text] = []
    for step in steps or ():
        numbers = substituted(regression, step)
        if numbers and isinstance(step.result, Printed):
            result = Side(relation(step.result_exact), figure(regression, id, step.result))
            worked.append((Math(on_one_line(Side("", numbers), result)),))
        else:
            worked.append(NO_VALUE)
    return tuple(worked)


def _label(regression: Regression, id: str) -> Node:
    rule = regression.quantities[id].rule
    by_its_formula = isinstance(rule, Total) and not regression.book.by_deviations and id != "press"
    if id == "sum_dy2" and regression.book.by_deviations and regression.model.intercept:
        return regression.symbol("sst")
    return regression.formula(rule) if by_its_formula else regression.symbol(id)


def _foot(regression: Regression, id: str) -> Text:
    shown = regression.solution.shown(id)
    if not isinstance(shown, Printed):
        return NO_VALUE
    return (
        Math(
            on_one_line(
                Side("", _label(regression, id)), Side(relation(shown.exact), figure(regression, id, shown))
            )
        ),
    )


def _notes(held: Tabulation, gap: int | None) -> tuple[Text, ...]:
    regression, voice = held.regression, Voice(held.regression)
    places, _ = places_shown(regression.model)
    worked = {id: regression.solution.cells(id, places) for id in held.columns}
    notes = ["gap"] * bool(gap)
    if any(cell is None for column in worked.values() for cell in column):
        notes.append("holes")
    if not regression.solution.by_hand and any(
        cell and not cell.exact for c in worked.values() for cell in c
    ):
        misses = not gap and any(_misses(held, id, column) for id, column in worked.items())
        notes.append("misses" if misses else "rounded")
    return tuple(
        voice.say("tables", "notes", note, count=f"{len(regression.model.rows):,}") for note in notes
    )


def _misses(held: Tabulation, id: str, column: list[Printed | None]) -> bool:
    """Whether the cells as shown fail to add up to the total as shown."""
    solution = held.regression.solution
    added = sum((Fraction(cell.decimal) for cell in column if cell), Fraction(0))
    totals = [total for total in held.feet.get(id, ()) if isinstance(solution.quantities[total].rule, Total)]
    shown = [(total, solution.shown(total)) for total in totals]
    return any(
        isinstance(n, Printed) and rounded(added, solution.places(total)) != n.decimal for total, n in shown
    )
