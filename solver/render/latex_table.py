"""A table in LaTeX."""

from __future__ import annotations

from collections.abc import Iterable

from solver.sheets.model import Table, Text

from .columns import Part
from .decimal_point import PADDING, Fitted, unpadded
from .latex_math import command, environment, inline
from .layout import may_part


def tabular(table: Table, part: Part) -> str:
    rule = "" if table.style == "book" else "|"
    kinds = {"point": "N", "left": "L", "centre": "C"}
    columns = (
        f"{kinds[column.align]}{{{column.width - 2 * PADDING - 0.05:.2f}em}}" for column in part.columns
    )
    specification = rule + "".join(column + rule for column in columns)
    top, middle, bottom = [r"\hline"] * 3 if rule else (r"\toprule", r"\midrule", r"\bottomrule")
    end = r" \\ \hline" if rule else r" \\"

    def rows(lines: Iterable[list[Text]]) -> list[str]:
        return [" & ".join(map(_cell, cells)) + end for cells in zip(*lines, strict=True)]

    head = [top]
    if any(column.heading for column in part.columns):
        head.append(" & ".join(map(_heading, part.columns)) + rf" \\ {middle}")
    body = rows(column.cells for column in part.columns)
    if feet := rows(column.foot for column in part.columns):
        body += feet if rule else [middle, *feet]
    body += [] if rule else [bottom]

    caption = inline(part.caption)
    if may_part(table):
        # The caption is a row, so that it stays with the table.
        first = command("longcaption", str(len(part.columns)), caption)
        grid = environment(
            "longtable", "\n".join((first, *head, r"\endfirsthead", *head, r"\endhead", *body)), specification
        )
    else:
        grid = command("tablecaption", caption) + "\n" if caption else ""
        grid += environment("tabular", "\n".join((*head, *body)), specification)
    notes = [command("tablenote", inline(note)) for note in part.notes]
    settings = r"\footnotesize" * part.small + r"\handwriting" * (table.style == "to fill in")
    return environment(
        "printout" if table.style == "printout" else "display",
        "\n".join(filter(None, (settings, grid, *notes))),
    )


def _cell(line: Text) -> str:
    text, gap = unpadded(line)
    return inline(text) + (rf"\pad{{{gap:.2f}}}" if gap else "")


def _heading(column: Fitted) -> str:
    name = "numbershead" if column.align == "point" else "wordshead"
    return command(name, r"\\ ".join(map(_cell, column.heading))) if column.heading else ""
