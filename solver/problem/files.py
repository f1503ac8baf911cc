"""Problem files and assignment files, in TOML."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from string import ascii_lowercase
from typing import Any

from solver.errors import InputError
from solver.problem.options import PART_OPTIONS, Options, as_options, overridden, single
from solver.problem.problem import Assignment, Part, Problem
from solver.reading import Table, decode, read_table, table_from_columns, table_from_rows
from solver.wording import listed, quoted, suggestion

VERSION = 1
_WORDS = ("title", "story", "credit")
_KEY = re.compile(r"^[\w\s-]{1,80}=\s*")
_MOST_MARKS = 1000
Keys = dict[str, Any]


@dataclass(frozen=True)
class Neighbours:
    """How a file reaches the files that it names. This is the only way that it can."""

    read: Callable[[str], bytes]
    problem: Callable[[str, Options], Problem]


def table_in(data: bytes | str, name: str, options: Options) -> Table:
    sheet, cells, decimal = (single(options, key) for key in ("sheet", "range", "decimal"))
    return read_table(data, name, sheet=sheet, cell_range=cells, decimal=decimal)


def parse(data: bytes | str, name: str, options: Options, neighbours: Neighbours) -> Problem | Assignment:
    """The problem or assignment in a file. `options` win over its own."""
    text = data if isinstance(data, str) else decode(data, name)
    try:
        keys = tomllib.loads(_as_meant(text), parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as fault:
        doubled = re.search(r"^\s*\[(part|problem)\]", text, re.MULTILINE)
        advice = (
            f"Write [[{doubled[1]}]]"
            if doubled
            else 'Put text, and a number with a unit, in straight quotes (")'
        )
        raise InputError(f"{name} cannot be read as a problem file: {fault}. {advice}.") from None
    try:
        _check_version(keys.pop("version", None))
        read = _assignment if "problem" in keys else _problem
        return read(keys, options, neighbours)
    except InputError as fault:
        raise InputError(f"In {name}: {fault}", fault.option) from None


def _as_meant(text: str) -> str:
    """Without what pasting adds: a Markdown fence, and no-break spaces around a key."""
    lines = (line for line in text.lstrip("\ufeff").splitlines() if not line.startswith("```"))
    return "\n".join(_KEY.sub(lambda key: key[0].replace("\xa0", " "), line) for line in lines)


def _check_version(version: object) -> None:
    if version is None:
        raise InputError(f"Put the line version = {VERSION} at the top.")
    if str(version) not in (f"{VERSION}", f"{VERSION}.0"):
        raise InputError(
            f"This program reads version {VERSION}, not {quoted(version)}. "
            "A newer regression-solver may read the file."
        )


def _assignment(keys: Keys, options: Options, neighbours: Neighbours) -> Assignment:
    _refuse_others(keys, ("title", "due", "problem"), "An assignment")
    problems = []
    for entry in _entries(keys, "problem"):
        vary, file = entry.pop("vary", True), _words(entry, "file")
        if not isinstance(vary, bool):
            raise InputError(f"vary is true or false, not {quoted(vary)}.")
        if file:
            own = as_options(entry, ("file", "vary"))
            problem = neighbours.problem(file, overridden(own, options))
        elif entry.keys() & {"data", "given"}:
            problem = _problem(entry, options, neighbours)
        else:
            raise InputError('Each [[problem]] needs file = "…": a problem file, or an example\'s name.')
        problems.append(replace(problem, vary=vary))
    if not problems:
        raise InputError("An assignment needs at least one [[problem]].")
    return Assignment(tuple(problems), _words(keys, "title"), _words(keys, "due"))


def _problem(keys: Keys, options: Options, neighbours: Neighbours) -> Problem:
    title, story, credit = (_words(keys, key) for key in _WORDS)
    parts = tuple(map(_part, _entries(keys, "part")))
    if len(parts) > len(ascii_lowercase):
        raise InputError(f"A problem has at most {len(ascii_lowercase)} parts, (a) to (z).")
    data = keys.pop("data", None)
    own = as_options(keys, (*_WORDS, "data", "part"))
    problem = Problem(None, own, title, story, credit, parts).with_options(options)
    return problem if data is None else replace(problem, table=_table(data, problem.options, neighbours))


def _table(data: object, options: Options, neighbours: Neighbours) -> Table:
    if isinstance(data, str):
        if "\n" in data.strip():
            return table_in(data, "the table", options)
        return table_in(neighbours.read(data.strip()), data.strip(), options)
    if isinstance(data, dict):
        return table_from_columns(data, single(options, "decimal"))
    if isinstance(data, list):
        return table_from_rows(data)
    raise InputError('data is a file\'s name in quotes, or the table itself between """ and """.')


def _part(keys: Keys) -> Part:
    _refuse_others(keys, ("text", "marks", "answer", *PART_OPTIONS), "A [[part]]")
    text, marks = _words(keys, "text"), keys.pop("marks", None)
    is_number = type(marks) is int or (isinstance(marks, Decimal) and marks.is_finite())
    if marks is not None and not (is_number and 0 <= marks <= _MOST_MARKS):
        raise InputError(f"marks is a number from 0 to {_MOST_MARKS:,}, not {quoted(marks)}.")
    if not text and "ask" not in keys:
        raise InputError("Each [[part]] needs text, ask, or both.")
    answer = _words(keys, "answer")
    return Part(text, as_options(keys), None if marks is None else Decimal(marks), answer)


def _entries(keys: Keys, name: str) -> list[Keys]:
    entries = keys.pop(name, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"Start each {name} with the line [[{name}]], in double brackets.")
    return entries


def _words(keys: Keys, name: str) -> str:
    value = keys.pop(name, "")
    if isinstance(value, list | dict):
        raise InputError(f"{name} is text in quotes.")
    return str(value).strip()


def _refuse_others(keys: Mapping[str, object], allowed: tuple[str, ...], owner: str) -> None:
    for key in keys:
        if key.replace("_", "-") not in allowed:
            hint = suggestion(key.lower(), allowed) or f" Its keys are {listed(allowed)}."
            raise InputError(f"{owner} has no key called {quoted(key)}.{hint}")
