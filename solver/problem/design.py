"""From a table and the options to a Model: rows kept, variables read, time coded."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

from solver import limits
from solver.engine.column import Column
from solver.errors import InputError, listed, quoted
from solver.problem.model import Coding, Model, Variable, terms_of
from solver.problem.options import Options, is_on, pairs, single
from solver.problem.roles import choose, find, folded, matching
from solver.problem.settings import whole_number
from solver.problem.units import Unit, implied_unit, read_unit
from solver.reading import Field, Table, split_heading

_MOST_ROWS_NAMED = 40
_DECADES = {10: "decades", 100: "centuries"}


def model_of(table: Table, options: Options) -> Model:
    is_trend = is_on(options, "trend") or is_on(options, "code-time")
    y, xs = choose(table, options, is_trend)
    baselines = _baselines(table, options, xs)
    if not y.is_numeric:
        raise InputError(f"{quoted(y.heading)} holds text, and y must be numbers. Choose another --y.", "y")
    # Months and dates are the time of a trend, unless they were said to be categories.
    is_trend = is_trend or (len(xs) == 1 and xs[0].is_time and id(xs[0]) not in baselines)
    time = xs[0] if is_trend and xs else None
    cells = [_cells(field, field is time, id(field) in baselines) for field in (y, *xs)]
    kept, notes = _complete_rows(table, (y, *xs), cells)
    if time and any(cells[1][later] < cells[1][earlier] for earlier, later in pairwise(kept)):
        kept = sorted(kept, key=cells[1].__getitem__)
        notes.append("The rows are put in order of time. They keep their numbers.")

    units = {id(find(name, table, "unit")): unit for name, unit in pairs(options, "unit")}
    response, *predictors = (
        _variable(table, field, _pick(own, kept), units.get(id(field)), baselines.get(id(field)))
        for field, own in zip((y, *xs), cells, strict=True)
    )
    if is_trend:
        predictors[:1] = [_as_time(predictors[0], time, kept) if time else _periods(kept)]
    terms = terms_of(predictors, _degree(options, predictors))
    model = Model(
        response,
        terms,
        intercept=not is_on(options, "no-intercept"),
        coding=_coding(predictors[0]) if is_on(options, "code-time") else None,
        rows=_pick(table.rows, kept),
        row_names=_row_names(table, (y, *xs), kept),
        notes=(*table.notes, *notes),
    )
    _check_size(model)
    return model


def model_without_data(options: Options, k: int) -> Model:
    """For summary figures. --y and --x may give the variables their names and units."""
    for name in ("categorical", "degree", "code-time"):
        if single(options, name) not in (None, "no"):
            raise InputError(f"--{name} needs data, and --given has none.", name)
    named = options.get("x") or (["x"] if k == 1 else [f"x{number}" for number in range(1, k + 1)])
    if len(named) != k:
        raise InputError(f"k is {k}, so give --x {k} times or not at all.", "x")
    headings = [single(options, "y") or "y", *named]
    variables = [_named(heading, *split_heading(heading)) for heading in headings]
    for name, unit in pairs(options, "unit"):
        found = matching(name, variables) or {"y": [0], "x": [1]}.get(folded(name))
        if not found:
            raise InputError(f"--unit is for {listed(headings, 'or')}, not {quoted(name)}.", "unit")
        own = variables[found[0]].name
        variables[found[0]] = _named(f"{own} ({unit})", own, unit)
    variables[1] = replace(variables[1], is_time=is_on(options, "trend"))
    return Model(variables[0], terms_of(variables[1:]), not is_on(options, "no-intercept"))


def step_unit(model: Model) -> Unit:
    """The unit of coded time, which is one step of the calendar's."""
    unit = model.terms[0].variable.unit
    if not model.coding or model.coding.step == 1:
        return unit
    name = _DECADES.get(int(model.coding.step)) if unit.rest == "years" else None
    return Unit(name or "periods", rest=name or "periods")


def _named(heading: str, name: str, unit: str) -> Variable:
    return Variable(name, heading, read_unit(unit) if unit else implied_unit(name))


def _pick(cells: Sequence[Any], kept: Sequence[int]) -> Sequence[Any]:
    return cells if isinstance(kept, range) else [cells[place] for place in kept]


def _baselines(table: Table, options: Options, xs: Sequence[Field]) -> dict[int, str]:
    baselines = {}
    for entry in options.get("categorical", ()):
        name, _, baseline = (entry, "", "") if matching(entry, table.fields) else entry.partition("=")
        field = find(name.strip(), table, "categorical")
        if not any(field is x for x in xs):
            raise InputError(f"{quoted(field.heading)} is not an x column. Add it with --x.", "categorical")
        baselines[id(field)] = baseline.strip()
    return baselines


def _cells(field: Field, is_time: bool, is_category: bool) -> Sequence[Any]:
    if is_time and (timeline := field.timeline()):
        return timeline.values
    if is_time and (is_category or not field.is_numeric):
        raise InputError(
            f"A trend's first --x is its time, and {quoted(field.heading)} holds categories.", "x"
        )
    return field.numbers() if field.is_numeric and not is_category else field.labels()


def _complete_rows(
    table: Table, fields: Sequence[Field], cells: Sequence[Sequence[Any]]
) -> tuple[Sequence[int], list[str]]:
    """The places of the rows with every value, and a note on each row that is left out."""
    lacking: defaultdict[int, list[str]] = defaultdict(list)
    for field, column in zip(fields, cells, strict=True):
        for place in [place for place, cell in enumerate(column) if cell is None]:
            lacking[place].append(quoted(field.heading))
    reasons: defaultdict[str, list[int]] = defaultdict(list)
    for place, headings in sorted(lacking.items()):
        reasons[f"no value for {listed(headings)}"].append(table.rows[place])
    for left_out in table.left_out:
        reasons[left_out.reason].append(left_out.row)
    notes = [f"{_rows_are(rows)} left out: {reason}." for reason, rows in reasons.items()]
    places = range(len(table.rows))
    kept = [place for place in places if place not in lacking] if lacking else places
    if not kept:
        raise InputError(
            f"No row has a value for each of {listed(quoted(field.heading) for field in fields)}."
        )
    return kept, notes


def _rows_are(rows: Sequence[int]) -> str:
    more = [f"{len(rows) - _MOST_ROWS_NAMED:,} more"] * (len(rows) > _MOST_ROWS_NAMED)
    return f"Rows {listed([*rows[:_MOST_ROWS_NAMED], *more])} are" if rows[1:] else f"Row {rows[0]} is"


def _variable(
    table: Table, field: Field, cells: Sequence[Any], unit: str | None, baseline: str | None
) -> Variable:
    unit = unit or field.unit
    heading = field.heading if not unit or unit in field.heading else f"{field.name} ({unit})"
    position = next(place for place, other in enumerate(table.fields, 1) if other is field)
    variable = replace(_named(heading, field.name, unit), position=position)
    if isinstance(cells[0], Decimal):
        return replace(variable, numbers=Column.of(cells))
    levels = list(dict.fromkeys(cells))
    if len(levels) == 1:
        raise InputError(
            f"{quoted(heading)} is {quoted(levels[0])} in every row, so it has nothing to compare. "
            "Leave it out.",
            "x",
        )
    if len(levels) > limits.TERMS + 1:
        raise InputError(
            f"{quoted(heading)} has {len(levels):,} categories, "
            f"which is past the limit of {limits.TERMS} terms.",
            "x",
        )
    first = level_named(baseline, variable.name, levels, "categorical") if baseline else levels[0]
    return replace(variable, unit=Unit(), labels=cells, levels=(first, *(lv for lv in levels if lv != first)))


def level_named(typed: str, variable: str, levels: Sequence[str], option: str) -> str:
    found = [level for level in levels if level == typed] or [
        level for level in levels if folded(level) == folded(typed)
    ]
    if len(found) != 1:
        known = listed(map(quoted, levels), "or")
        raise InputError(f"{quoted(variable)} has no category {quoted(typed)}. Use {known}.", option)
    return found[0]


def _as_time(variable: Variable, field: Field, kept: Sequence[int]) -> Variable:
    if timeline := field.timeline():
        unit = implied_unit(timeline.period)
        return replace(variable, is_time=True, timeline=timeline, unit=unit, labels=_pick(field.cells, kept))
    return replace(
        variable, is_time=True, unit=variable.unit if variable.unit.label else implied_unit("period")
    )


def _periods(kept: Sequence[int]) -> Variable:
    numbers = Column.of([Decimal(place + 1) for place in kept])
    return replace(_named("Period", "Period", ""), numbers=numbers, is_time=True)


def _coding(time: Variable) -> Coding:
    assert time.numbers is not None
    times = sorted(set(time.numbers.numerators))
    gaps = {later - earlier for earlier, later in pairwise(times)}
    step = gaps.pop() if len(gaps) == 1 else time.numbers.denominator
    return Coding(Fraction(times[0], time.numbers.denominator), Fraction(step, time.numbers.denominator))


def _degree(options: Options, predictors: Sequence[Variable]) -> int:
    degree = whole_number(single(options, "degree") or "1", "degree", least=1)
    if degree > limits.TERMS:
        raise InputError(f"--degree {degree} is past the limit of {limits.TERMS} terms.", "degree")
    if degree > 1 and (len(predictors) > 1 or predictors[0].levels):
        raise InputError("--degree needs exactly one x, of numbers.", "degree")
    return degree


def _row_names(table: Table, used: Sequence[Field], kept: Sequence[int]) -> Variable | None:
    """The first column, if all that it does is name the rows."""
    first = table.fields[0]
    if any(first is field for field in used) or len(set(first.cells)) < len(first.cells):
        return None
    if first.is_numeric and list(first.cells) != [str(row) for row in table.rows]:
        return None
    return Variable(first.name, first.heading, position=1, labels=_pick(first.cells, kept))


def _check_size(model: Model) -> None:
    if model.k > limits.TERMS:
        raise InputError(
            f"The model has {model.k} terms, which is past the limit of {limits.TERMS} terms.", "x"
        )
    needed = len(model.coefficients)
    if len(model.rows) < needed:
        raise InputError(
            f"There are too few rows: {needed} coefficients need at least {needed}, and the data has "
            f"{len(model.rows)}. Add rows{' or use fewer terms' * (model.k > 1)}."
        )
