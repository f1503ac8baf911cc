"""A column as a variable: numbers with their unit, categories with their baseline, or time."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from solver import limits
from solver.engine.column import Column
from solver.errors import InputError
from solver.problem.model import Variable
from solver.problem.roles import folded
from solver.problem.rows import pick
from solver.problem.units import Unit, implied_unit, read_unit
from solver.reading import Field, Table
from solver.wording import listed, quoted


def named_variable(heading: str, name: str, unit: str) -> Variable:
    return Variable(name, heading, read_unit(unit) if unit else implied_unit(name))


def variable_from(
    table: Table, field: Field, cells: Sequence[Any], unit: str | None, baseline: str | None
) -> Variable:
    unit = unit or field.unit
    heading = field.heading if not unit or unit in field.heading else f"{field.name} ({unit})"
    position = next(place for place, other in enumerate(table.fields, 1) if other is field)
    variable = replace(named_variable(heading, field.name, unit), position=position)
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


def as_time(variable: Variable, field: Field, kept: Sequence[int]) -> Variable:
    if timeline := field.timeline():
        unit = implied_unit(timeline.period)
        return replace(variable, is_time=True, timeline=timeline, unit=unit, labels=pick(field.cells, kept))
    return replace(
        variable, is_time=True, unit=variable.unit if variable.unit.label else implied_unit("period")
    )


def periods(kept: Sequence[int]) -> Variable:
    numbers = Column.of([Decimal(place + 1) for place in kept])
    return replace(named_variable("Period", "Period", ""), numbers=numbers, is_time=True)


def row_names(table: Table, used: Sequence[Field], kept: Sequence[int]) -> Variable | None:
    """The first column, if all that it does is name the rows."""
    first = table.fields[0]
    if any(first is field for field in used) or len(set(first.cells)) < len(first.cells):
        return None
    if first.is_numeric and list(first.cells) != [str(row) for row in table.rows]:
        return None
    return Variable(first.name, first.heading, position=1, labels=pick(first.cells, kept))
