"""From a table and the options to a Model."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

from solver import limits
from solver.errors import InputError
from solver.problem.model import Coding, Model, Variable, terms_of
from solver.problem.options import Options, is_on, pairs, single
from solver.problem.roles import choose, find, folded, matching
from solver.problem.rows import complete_rows, notes_on, pick
from solver.problem.settings import whole_number
from solver.problem.variables import as_time, named_variable, periods, row_names, variable_from
from solver.reading import Field, Table, split_heading
from solver.wording import listed, quoted


def model_of(table: Table, options: Options) -> Model:
    is_trend = is_on(options, "trend") or is_on(options, "code-time")
    y, xs = choose(table, options, is_trend)
    baselines = _baselines(table, options, xs)
    if not y.is_numeric:
        fault = "holds text" if any(y.labels()) else "is empty"
        raise InputError(f"{quoted(y.heading)} {fault}, and y must be numbers. Choose another --y.", "y")
    # Months and dates are the time of a trend, unless they were said to be categories.
    is_trend = is_trend or (len(xs) == 1 and xs[0].is_time and id(xs[0]) not in baselines)
    time = xs[0] if is_trend and xs else None
    cells = [_cells(field, field is time, id(field) in baselines) for field in (y, *xs)]
    kept, left_out = complete_rows(table, (y, *xs), cells)
    notes = notes_on(left_out)
    if time and any(cells[1][later] < cells[1][earlier] for earlier, later in pairwise(kept)):
        if len({cells[1][place] for place in kept}) < len(kept):
            raise InputError(
                f"{quoted(time.heading)} goes back and repeats, so by itself it is not the time. If the rows "
                "are in order, leave out --x and they count as periods. Otherwise sort them first.",
                "x",
            )
        kept = sorted(kept, key=cells[1].__getitem__)
        notes.append("The rows are put in order of time. They keep their numbers.")

    units = {id(find(name, table, "unit")): unit for name, unit in pairs(options, "unit")}
    response, *predictors = (
        variable_from(table, field, pick(own, kept), units.get(id(field)), baselines.get(id(field)))
        for field, own in zip((y, *xs), cells, strict=True)
    )
    if is_trend:
        predictors[:1] = [as_time(predictors[0], time, kept) if time else periods(kept)]
    if is_trend and not time:
        notes.append("The rows are taken as periods 1, 2, 3 and so on, in the order of the data.")
    terms = terms_of(predictors, _degree(options, predictors))
    model = Model(
        response,
        terms,
        intercept=not is_on(options, "no-intercept"),
        coding=_coding(predictors[0]) if is_on(options, "code-time") else None,
        rows=pick(table.rows, kept),
        row_names=row_names(table, (y, *xs), kept),
        left_out=tuple(left_out),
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
    variables = [named_variable(heading, *split_heading(heading)) for heading in headings]
    for name, unit in pairs(options, "unit"):
        found = matching(name, variables) or {"y": [0], "x": [1]}.get(folded(name))
        if not found:
            raise InputError(f"--unit is for {listed(headings, 'or')}, not {quoted(name)}.", "unit")
        own = variables[found[0]].name
        variables[found[0]] = named_variable(f"{own} ({unit})", own, unit)
    variables[1] = replace(variables[1], is_time=is_on(options, "trend"))
    return Model(variables[0], terms_of(variables[1:]), not is_on(options, "no-intercept"))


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
