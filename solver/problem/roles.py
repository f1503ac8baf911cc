"""Which column is y and which are x. The books order them differently, so it is never guessed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Protocol

from solver.errors import InputError
from solver.problem.options import Options
from solver.reading import Field, Table
from solver.wording import abridged, listed, quoted, suggestion

_TIME_HEADING = re.compile(r"(?i)(year|yr|quarter|month|week|day|date|period|time|t)s?")
_MOST_LISTED = 12


class Named(Protocol):
    @property
    def heading(self) -> str: ...
    @property
    def name(self) -> str: ...


def folded(text: str) -> str:
    """Text without the differences that nobody means: case, spacing and the coding of accents."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def matching(typed: str, columns: Sequence[Named]) -> list[int]:
    """The places of the columns that best fit a typed name."""
    wanted = folded(typed)
    for fits in (
        lambda column: column.heading == typed,
        lambda column: folded(column.heading) == wanted,
        lambda column: folded(column.name) == wanted,
    ):
        if found := [place for place, column in enumerate(columns) if fits(column)]:
            return found
    return []


def find(typed: str, table: Table, option: str) -> Field:
    found = matching(typed, table.fields)
    if len(found) > 1:
        places = listed((place + 1 for place in found), "or")
        raise InputError(f"Several columns are called {quoted(typed)}. Use --{option} {places}.", option)
    if found:
        return table.fields[found[0]]
    if re.fullmatch("[0-9]{1,6}", typed) and 1 <= int(typed) <= len(table.fields):
        return table.fields[int(typed) - 1]
    hint = suggestion(typed, [field.name for field in table.fields])
    raise InputError(f"There is no column {quoted(typed)} for --{option}.{hint} {_on_offer(table)}", option)


def choose(table: Table, options: Options, is_trend: bool) -> tuple[Field, list[Field]]:
    """y and the x columns. A trend has no x if the rows are simply in order."""
    xs = [find(typed, table, "x") for typed in options.get("x", ())]
    y = find(options["y"][0], table, "y") if "y" in options else None

    def unused() -> list[Field]:
        return [field for field in table.fields if not any(field is taken for taken in (y, *xs))]

    def only(fields: list[Field]) -> Field | None:
        return fields[0] if len(fields) == 1 else None

    y = y or only([field for field in unused() if folded(field.name) == "y"])
    if not xs and (x := only([field for field in unused() if folded(field.name) == "x"])):
        xs = [x]
    if not xs and is_trend:
        times = [field for field in unused() if field.is_time or _TIME_HEADING.fullmatch(field.name)]
        xs = times if len(times) == 1 else []
        if len(times) > 1:  # such as Year and Quarter
            y = y or only([field for field in unused() if field.is_numeric and field not in times])
            if y and any(map(_only_rises, times)):
                return y, []
    if xs or is_trend:
        y = y or only([field for field in unused() if field.is_numeric])
    if y is None:
        raise InputError(
            f"Say which column to predict with --y, and from which with --x. {_on_offer(table)}", "y"
        )
    if not xs and (unused() or not is_trend):
        x = only([field for field in unused() if field.is_numeric]) or only(unused())
        if x is None:
            raise InputError(f"Say which column to predict from with --x. {_on_offer(table)}", "x")
        xs = [x]
    for place, field in enumerate(xs):
        if any(field is other for other in (y, *xs[:place])):
            raise InputError(
                f"{quoted(field.heading)} is used twice. Give --y and each --x its own column.", "x"
            )
    return y, xs


def _only_rises(field: Field) -> bool:
    """Whether the column shows the rows to be in order of time."""
    numbers = [number for number in field.numbers() if number is not None] if field.is_numeric else []
    return "year" in folded(field.name) and bool(numbers) and numbers == sorted(numbers)


def _on_offer(table: Table) -> str:
    headings = [f"{place} {quoted(field.heading)}" for place, field in enumerate(table.fields, 1)]
    names = abridged(headings, _MOST_LISTED)
    return f"The columns are {listed(names)}." if names[1:] else f"The only column is {names[0][2:]}."
