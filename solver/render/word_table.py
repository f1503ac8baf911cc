"""A table in Word."""

from __future__ import annotations

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt

from solver.sheets.model import Table

from .columns import Part
from .decimal_point import unpadded
from .layout import may_part
from .word_math import add_text
from .word_styles import borders, element

_ALIGNMENTS = {"point": WD_ALIGN_PARAGRAPH.RIGHT, "left": None, "centre": WD_ALIGN_PARAGRAPH.CENTER}


def add_table(document: Document, table: Table, part: Part, indent: float) -> None:
    if part.caption:
        caption = document.add_paragraph(style="Caption")
        caption.paragraph_format.keep_with_next = True
        if table.style == "printout":
            caption.alignment, caption.paragraph_format.left_indent = WD_ALIGN_PARAGRAPH.LEFT, Pt(indent)
        add_text(caption, part.caption)
    _add_grid(document, table, part, indent)
    # Word would join two tables that have no paragraph between them.
    for note in part.notes or [()]:
        add_text(document.add_paragraph(style="Table note" if note else "After table"), note)


def _add_grid(document: Document, table: Table, part: Part, indent: float) -> None:
    style = document.styles["Small table text" if part.small else "Table text"]
    em = style.font.size.pt
    grid = document.add_table(0, len(part.columns))
    grid.autofit = False
    layout = grid._tbl.tblPr.xpath("w:tblLayout")[0]
    if table.style == "printout":
        layout.addprevious(element("tblInd", w=Pt(indent).twips, type="dxa"))
    else:
        grid.alignment = WD_TABLE_ALIGNMENT.CENTER
    _rule(layout, table)
    for column, fitted in zip(grid.columns, part.columns, strict=True):
        column.width = Pt(fitted.width * em)

    has_heading = any(column.heading for column in part.columns)
    texts = [
        [column.heading] * has_heading + [[line] for line in column.cells + column.foot]
        for column in part.columns
    ]
    rows = list(zip(*texts, strict=True))
    first_foot = len(rows) - len(part.columns[0].foot)
    for index, lines in enumerate(rows):
        row, is_heading = grid.add_row(), has_heading and not index
        row._tr.get_or_add_trPr().extend(map(element, ("cantSplit", "tblHeader")[: 1 + is_heading]))
        if table.style == "to fill in":
            row.height = Pt(2.1 * em)
        is_followed = index < len(rows) - 1 or bool(part.notes)
        keeps_next = is_followed and (not may_part(table) or index < 2 or index >= first_foot - 1)
        for cell, column, text in zip(row.cells, part.columns, lines, strict=True):
            if is_heading or index == first_foot:
                cell._tc.get_or_add_tcPr().append(
                    borders("tcBorders", "bottom" if is_heading else "top", 4, "000000")
                )
            cell.vertical_alignment = (
                WD_CELL_VERTICAL_ALIGNMENT.BOTTOM if is_heading else WD_CELL_VERTICAL_ALIGNMENT.CENTER
            )
            for place, line in enumerate(text or [()]):
                paragraph = cell.add_paragraph() if place else cell.paragraphs[0]
                paragraph._p.style = style.style_id  # far quicker than by name
                words, gap = unpadded(line)
                shape = paragraph.paragraph_format
                shape.alignment, shape.keep_with_next = _ALIGNMENTS[column.align], keeps_next
                shape.right_indent = Pt(gap * em)
                add_text(paragraph, words, "Strong" if is_heading else None)


def _rule(layout: BaseOxmlElement, table: Table) -> None:
    """Borders and cell margins, which Word wants on either side of the table's layout."""
    if table.style == "book":
        layout.addprevious(borders("tblBorders", "top bottom", 8, "000000"))
    else:
        layout.addprevious(borders("tblBorders", "top left bottom right insideH insideV", 4, "AAAAAA"))
    margins = element("tblCellMar")
    margins.extend(element(side, w=60, type="dxa") for side in ("left", "right"))
    layout.addnext(margins)
