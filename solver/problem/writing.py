"""A problem or an assignment as a file that needs no other, and that reads back as the same problem."""

import re
from collections.abc import Sequence
from decimal import Decimal

import tomli_w

from solver.errors import InputError
from solver.problem.files import VERSION, Keys
from solver.problem.options import OPTIONS, READING_OPTIONS, Options, is_on
from solver.problem.problem import Assignment, Part, Problem
from solver.reading import Field, Table, read_table
from solver.reading.numerals import COMMA, POINT, Exact, parse_numeral

_MARKS_SWAPPED = str.maketrans(".,", ",.")
_UNUSUAL_LINE_END = re.compile("[\x85\u2028\u2029]")


def as_toml(stated: Problem | Assignment) -> str:
    """Notes on how the data's own file was read are not kept, since they are not true of this one."""
    if isinstance(stated, Problem):
        text = _dumped({"version": VERSION, **_problem(stated)})
    else:
        text = _dumped({"version": VERSION, **_filled(title=stated.title, due=stated.due)})
        text += "\n" + _dumped({"problem": [{"vary": p.vary, **_problem(p)} for p in stated.problems]})
    return _UNUSUAL_LINE_END.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _dumped(keys: Keys) -> str:
    return tomli_w.dumps(keys, multiline_strings=True)


def _filled(**keys: object) -> Keys:
    return {name: value for name, value in keys.items() if value}


def _problem(problem: Problem) -> Keys:
    keys = _filled(title=problem.title, story=problem.story, credit=problem.credit)
    keys |= _options(problem.options)
    if problem.table:
        keys |= {"decimal": POINT, "data": _data(problem.table)}
    return keys | _filled(part=[_part(part) for part in problem.parts])


def _part(part: Part) -> Keys:
    keys = _filled(text=part.text, answer=part.answer) | _options(part.options)
    if part.marks is not None:
        keys["marks"] = int(part.marks) if part.marks == int(part.marks) else Decimal(part.marks)
    return keys


def _options(options: Options) -> Keys:
    return {
        name: is_on(options, name) if not OPTIONS[name].value else typed if typed[1:] else typed[0]
        for name, typed in options.items()
        if name not in READING_OPTIONS
    }


def _data(table: Table) -> str | dict[str, list[str]]:
    """A table to read by eye. Where its layout could be misread, a list for each column instead."""
    columns = _columns(table)
    text = _ruled([[heading, *cells] for heading, cells in columns.items()])
    return text if _reads_as(text, table) else columns


def _columns(table: Table) -> dict[str, list[str]]:
    # A remark stands in for each row that was left out, so that the later rows keep their numbers.
    remarks = {left_out.row: f"Note: {left_out.reason}" for left_out in table.left_out}
    columns: dict[str, list[str]] = {}
    for field in table.fields:
        key, cells = field.heading, dict(zip(table.rows, _with_points(field), strict=True))
        while key in columns:
            key += " "  # keys must differ, and reading drops the space
        blanks = {} if columns else remarks
        columns[key] = [cells.get(row, blanks.get(row, "")) for row in range(1, table.rows[-1] + 1)]
    return columns


def _with_points(field: Field) -> list[str]:
    has_commas = field.is_numeric and field.mark.name == COMMA
    return [
        cell.translate(_MARKS_SWAPPED)
        if has_commas and not isinstance(cell, Exact) and parse_numeral(cell)
        else str(cell)
        for cell in field.cells
    ]


def _ruled(columns: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in columns]
    rows = (" | ".join(map(str.rjust, row, widths)) for row in zip(*columns, strict=True))
    return "".join(f"| {row} |\n" for row in rows)


def _reads_as(text: str, table: Table) -> bool:
    try:
        read = read_table(text, decimal=POINT)
    except InputError:
        return False
    return list(read.rows) == list(table.rows) and [(f.heading, list(f.cells)) for f in read.fields] == [
        (field.heading, _with_points(field)) for field in table.fields
    ]
