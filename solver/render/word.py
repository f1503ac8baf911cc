"""A sheet as a Word document, with equations and tables that a teacher can edit."""

from __future__ import annotations

import io
from collections.abc import Sequence
from datetime import UTC, datetime

from docx.document import Document
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Pt
from docx.text.paragraph import Paragraph as WordParagraph

from solver.sheets.model import (
    Blank,
    Block,
    Bullets,
    Emphasis,
    Equation,
    Figure,
    Item,
    Paragraph,
    Section,
    Sheet,
    Space,
    Table,
    Text,
)

from .columns import fit
from .equation_lines import equation_lines
from .layout import MEASURE, TYPE_SIZE, VERDICT_MARKS, may_part, run_in, running_title
from .measure import lead_width
from .png import png
from .word_math import add_equation, add_text, storable
from .word_styles import INDENT, blank_document, element
from .word_table import add_table


def docx(sheet: Sheet, paper: str = "letter") -> bytes:
    document = blank_document(paper)
    properties = document.core_properties
    properties.title, properties.author, properties.comments = storable(running_title(sheet)), "", ""
    properties.created = properties.modified = datetime.now(UTC)
    _add_margins(document, sheet)
    _add(document, "Title", (sheet.title,))
    _add(document, "Subtitle", (Emphasis(sheet.kind, strong=True), *(f" · {it}" for it in sheet.details)))
    if sheet.fields:
        _add(
            document,
            "Name line",
            tuple(f"{name}\u00a0{value or '_' * 28}\u2003 " for name, value in sheet.fields),
        )
    _add_blocks(document, sheet.blocks)
    if sheet.credit:
        _add(document, "Small", (sheet.credit,)).paragraph_format.space_before = Pt(14)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _add_margins(document: Document, sheet: Sheet) -> None:
    page = document.sections[0]
    header = page.header.paragraphs[0]
    header.paragraph_format.tab_stops.add_tab_stop(Pt(MEASURE), WD_TAB_ALIGNMENT.RIGHT)
    add_text(header, (Emphasis(running_title(sheet)),))
    header.add_run(f"\t{storable(sheet.kind)}")
    for footer in (page.footer, page.first_page_footer):
        number = element("fldSimple", instr="PAGE")
        number.append(footer.paragraphs[0].add_run("1")._r)
        footer.paragraphs[0]._p.append(number)


def _add(document: Document, style: str, text: Text = (), indent: float = 0) -> WordParagraph:
    paragraph = document.add_paragraph(style=style)
    if style in ("Warning", "Reading", "Note"):  # their borders stand outside the text
        indent += 5
        paragraph.paragraph_format.right_indent = Pt(5)
    if indent:
        paragraph.paragraph_format.left_indent = Pt(indent)
    add_text(paragraph, text)
    return paragraph


def _add_blocks(
    document: Document, blocks: Sequence[Block | Section], indent: float = 0, level: int = 1
) -> None:
    for index, block in enumerate(blocks):
        following = blocks[index + 1] if index + 1 < len(blocks) else None
        match block:
            case Paragraph(text, tone):
                style = "Normal" if tone == "plain" else tone.capitalize()
                if tone == "reading":  # it stays with the answer that it reads
                    document.paragraphs[-1].paragraph_format.keep_with_next = True
                paragraph = _add(document, style, text, indent)
                opens_section = level > 1 and not index and following is not None
                if opens_section or (tone == "plain" and isinstance(following, Space | Equation)):
                    paragraph.paragraph_format.keep_with_next = True
            case Bullets(items):
                for text in items:
                    _add(document, "List Bullet", text, indent + INDENT)
            case Equation():
                _add_equation(document, block, indent + 12)
            case Table():
                for part in fit(block):
                    add_table(document, block, part, indent)
            case Figure():
                _add_figure(document, block)
            case Space():
                _add_space(document, block, indent, isinstance(following, Equation))
            case Item():
                _add_item(document, block)
            case Section(label, title, inner, marks, is_question):
                opening = (
                    Emphasis(f"{label}\u2002", strong=True) if is_question else f"{label}\u2002",
                ) * bool(label)
                worth = (Emphasis(f" [{marks}]"),) * bool(marks)
                _add(document, "Question" if is_question else f"Heading {level}", (*opening, *title, *worth))
                _add_blocks(document, inner, level=2)


def _add_space(document: Document, space: Space, indent: float, has_answer: bool) -> None:
    """Room to write stays in one piece, and with the blank for its answer."""
    leader = WD_TAB_LEADER.LINES if space.ruled else WD_TAB_LEADER.SPACES
    for left in reversed(range(space.lines)):
        line = _add(document, "Writing line", indent=indent)
        line.paragraph_format.tab_stops.add_tab_stop(Pt(MEASURE), WD_TAB_ALIGNMENT.RIGHT, leader)
        line.paragraph_format.keep_with_next = bool(left) or (has_answer and not space.ruled)
        line.add_run("\t")


def _add_item(document: Document, item: Item) -> None:
    title, words, others = run_in(item)
    opening = _add(document, "Step", indent=INDENT)
    if item.number is not None:
        opening.paragraph_format.first_line_indent = Pt(-INDENT)
        opening.add_run(f"{item.number}.\t", "Strong")
    add_text(opening, (f"{VERDICT_MARKS[item.verdict]} ", *title) if item.verdict else title, "Strong")
    add_text(opening, (" ", *words))
    opening.paragraph_format.keep_with_next = bool(others)
    _add_blocks(document, others, INDENT)
    if not may_part(item):
        for paragraph in opening._p.xpath("following-sibling::w:p")[:-1]:
            WordParagraph(paragraph, document).paragraph_format.keep_with_next = True


def _add_equation(document: Document, equation: Equation, indent: float) -> None:
    hanging = (lead_width(equation) or 2) * TYPE_SIZE
    lines = equation_lines(equation)
    for index, pieces in enumerate(lines):
        style = "Equation to fill in" if any(isinstance(it.content, Blank) for it in pieces) else "Equation"
        line = _add(document, style, indent=indent + hanging * bool(index))
        line.paragraph_format.keep_with_next = index < len(lines) - 1
        add_equation(line, pieces, () if index else equation.label, equation.boxed == "all")


def _add_figure(document: Document, figure: Figure) -> None:
    paragraph = _add(document, "Figure")
    room = MEASURE / 2 - 1 if len(figure.plots) > 1 else MEASURE
    for plot in figure.plots:
        picture = paragraph.add_run().add_picture(io.BytesIO(png(plot)), width=Pt(min(plot.width, room)))
        picture._inline.docPr.set("descr", storable(plot.description))
    _add(document, "Caption", figure.caption)
