"""A step that is a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solver.engine.quantity import Trait
from solver.engine.rules import Total
from solver.sheets import columns
from solver.sheets.equations import column_formula, row_line
from solver.sheets.model import Block
from solver.topics.layouts import Tabulation

if TYPE_CHECKING:
    from solver.sheets.working import Working

_NO_FIRST_ROW = ("residual_change", "change_sq")


def work(working: Working, held: Tabulation) -> None:
    quantities, draft = working.quantities, working.draft
    feet = [id for ids in held.feet.values() for id in ids]
    terms = [id for id in held.columns if quantities[id].topic == "data"]
    rules = [rule for id in held.columns if (rule := quantities[id].rule)]
    operands = [need for rule in rules for need in rule.needs if need not in held.columns]
    means = [id for id in feet if not isinstance(quantities[id].rule, Total)]
    working.prepare(dict.fromkeys([*terms, *operands, *means]))
    if not (new := [id for id in held.columns if not working.is_done(id)]):
        return
    title, why, caption = (
        working.voice.say(
            "tables", held.id, key, columns=held.columns, feet=feet, is_one_more=held.is_one_more
        )
        for key in ("title", "why", "caption")
    )
    if draft.is_worksheet:
        table = columns.to_fill_in(held, caption, first_row_worked=draft.help == "guided")
    else:
        table = columns.filled_in(held, caption)
    lines = [line for id in new for line in _how_to_fill(working, held, id)]
    # A total with a name of its own, such as SSE, gets its own step after the table.
    finished = [*new, *(id for id in feet if id.startswith("sum_"))]
    working.item(title, [*lines, working.table(table)], why, finished)
    draft.tabulated.append(held)


def _how_to_fill(working: Working, held: Tabulation, id: str) -> list[Block]:
    """The first row's working, unless the heading or the cells themselves show it."""
    regression = working.regression
    if Trait.UNROUNDED in working.quantities[id].traits:
        return []
    if working.draft.is_worksheet or id in _NO_FIRST_ROW:
        return [*column_formula(regression, id)]
    if columns.worked_cells(held, id):
        return []
    return [row_line(regression, id, 0)]
