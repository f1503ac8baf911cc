"""The answers, gathered at the end of a problem."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from solver.sheets.fitted import fitted_equation, has_equation, is_equation_asked
from solver.sheets.lines import paragraph
from solver.sheets.model import Block, Section, Table, Text
from solver.sheets.tables import from_rows
from solver.sheets.working import Working

_EXACT = 2  # the place of that column
_DETAILS_OF_A_TERM = ("se_b", "t_b", "b_low", "b_high")


def summary(workings: Mapping[str, Working]) -> list[Section]:
    """`workings` go by their parts' letters. A single answer needs no summary."""
    rows = [
        _row(letter, working, id, None)
        for letter, working in workings.items()
        for id in sorted(working.regression.asked, key=lambda id: working.step_of(id) or 0)
        if not working.quantities[id].is_column and id not in working.regression.given
        if letter or _is_headline(working, id)
    ]
    rows += [_row(letter, own, *cell) for letter, own in workings.items() for cell in own.regression.cells]
    if len(rows) < 2:
        return []
    first = next(iter(workings.values()))
    note = first.voice.say("sheet", "summary") if any(row[_EXACT] for row in rows) else ()
    blocks = (*_equation(workings), *paragraph(note), _table(rows, first.solution.by_hand))
    return [Section("", ("Answers",), blocks)]


def _is_headline(working: Working, id: str) -> bool:
    """A whole solution's summary leaves out table values, and the detail of each of many terms."""
    regression = working.regression
    minor = ("t_crit", "f_crit", "t_interval", *_DETAILS_OF_A_TERM * (regression.model.k > 2))
    return bool(regression.settings.ask) or regression.defined[id].kind not in minor


def _row(letter: str, working: Working, id: str, row: int | None) -> list[Text]:
    solution, voice, regression = working.solution, working.voice, working.regression
    place = regression.model.rows.index(row) if row else None
    differs = solution.by_hand and solution.differs(id, place)
    return [
        (f"({letter}) " * bool(letter), *voice.name_and_symbol(id), f", row {row}" * bool(row)),
        (voice.shown(id, solution, place),),
        (voice.shown(id, solution.unrounded, place),) if differs else (),
        (regression.unit(id),),
        (str(working.step_of(id) or ""),),
    ]


def _table(rows: Sequence[Sequence[Text]], by_hand: bool) -> Table:
    headings = ["Quantity", "By hand" if by_hand else "Value", "Exact", "Unit", "Step"]
    used = [place for place in range(len(headings)) if any(any(row[place]) for row in rows)]
    words = [used.index(place) for place in (0, 3) if place in used]
    cells = [[row[place] for place in used] for row in rows]
    return from_rows((), [headings[place] for place in used], cells, words)


def _equation(workings: Mapping[str, Working]) -> list[Block]:
    for working in workings.values():
        regression = working.regression
        if is_equation_asked(regression) and has_equation(regression):
            return [replace(fitted_equation(regression), label=working.voice.say("sheet", "equation"))]
    return []
