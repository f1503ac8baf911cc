"""Worksheets with less help than the guided one: tables only, or questions only."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from solver.sheets.equations import has_symbol, line_to_fill_in
from solver.sheets.lines import paragraph
from solver.sheets.model import Blank, Block, Equation, Item, Side, Space, Table, Text, walk
from solver.sheets.working import Working

_LINES_FOR_A_STEP = 1.4
_MOST_LINES = 14
_MOST_RULED = 4


def with_less_help(
    working: Working, guided: list[Block], asked: Sequence[str], question: Text, topic: str | None = None
) -> list[Block]:
    """The guided blocks, or the question with room in proportion to the work that they hold."""
    cells = cell_lines(working, topic)
    if not holds_work(guided) and not asked and not cells:
        return []
    if working.draft.help == "guided":
        return guided
    everything = list(walk(tuple(guided)))
    tables = [block for block in everything if isinstance(block, Table)]
    kept = tables if working.draft.help == "tables" else []
    lines = _LINES_FOR_A_STEP * sum(isinstance(block, Equation | Space) for block in everything)
    lines += sum(len(table.columns[0].cells) + 2 for table in tables if table not in kept)
    answers = [
        block for id in asked if not working.quantities[id].is_column for block in answer_line(working, id)
    ]
    answers += cells
    answers += [block for block in everything if isinstance(block, Equation) and block.boxed == "all"]
    sentences = sum(isinstance(block, Space) and block.ruled for block in everything)
    answers += [Space(min(sentences + 1, _MOST_RULED), ruled=True)] * bool(sentences and question)
    if not answers and not question:
        return [*kept]
    return [*paragraph(question), *kept, Space(min(ceil(lines), _MOST_LINES)), *answers]


def answer_line(working: Working, id: str) -> list[Block]:
    regression, name = working.regression, working.voice.name(id)
    if id in regression.given:
        return []
    line = line_to_fill_in(regression, id, boxed=True, with_formula=False)
    sides = line.sides if has_symbol(regression, id) else (Side("", Blank(9)),)
    return [Equation(sides, line.boxed, line.unit, label=(*name, ":"))]


def cell_lines(working: Working, topic: str | None) -> list[Block]:
    """A line for each single cell that is asked for: in one topic, or in all."""
    return [
        block
        for id, row in working.regression.cells
        if topic in (None, working.quantities[id].topic)
        for block in (*paragraph((f"In row {row}:",)), *answer_line(working, id))
    ]


def room_for_words(marks: Decimal | None) -> list[Block]:
    return [Space(min(3 + int(marks or 0), 10), ruled=True)]


def holds_work(blocks: Sequence[Block]) -> bool:
    return any(isinstance(block, Item | Equation | Table | Space) for block in blocks)
