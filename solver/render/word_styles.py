"""An empty Word document with the sheet's page and named styles, which a teacher can change in one place."""

from __future__ import annotations

from typing import NamedTuple

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor

from .layout import MEASURE, TYPE_SIZE

INDENT = 19  # points, for a step
_ACCENT = "1F4477"
_PAGES = {"letter": (Pt(612), Pt(792)), "a4": (Mm(210), Mm(297))}


class _Look(NamedTuple):
    size: float = TYPE_SIZE
    before: float = 0
    after: float = 4
    bold: bool = False
    colour: str = "000000"
    centred: bool = False
    keeps_next: bool = False
    borders: str = ""  # the sides that have one
    shade: str = ""


_LOOKS = {
    "Normal": _Look(),
    "Title": _Look(19, after=2, bold=True),
    "Subtitle": _Look(after=10, borders="bottom"),
    "Heading 1": _Look(13, 13, bold=True, colour=_ACCENT, keeps_next=True),
    "Heading 2": _Look(11.5, 10, bold=True, colour=_ACCENT, keeps_next=True),
    "Question": _Look(10.5, 14, keeps_next=True),
    "Step": _Look(before=6, after=3),
    "Equation": _Look(before=1),
    "Equation to fill in": _Look(before=9),
    "Reading": _Look(borders="left"),
    "Note": _Look(9.5, 6, 6, shade="F1F2F4"),
    "Warning": _Look(before=6, after=6, borders="top left bottom right"),
    "Small": _Look(9),
    "Name line": _Look(before=10, after=8),
    "Writing line": _Look(before=10, after=0),
    "Caption": _Look(9.5, 6, 6, centred=True),
    "Figure": _Look(before=6, after=0, centred=True, keeps_next=True),
    "Table text": _Look(9.5, 1, 0),
    "Small table text": _Look(8.5, 1, 0),
    "Table note": _Look(9, 3, 4, centred=True),
    "After table": _Look(4, after=0),
    "Header": _Look(8.5, colour="444444"),
    "Footer": _Look(8.5, colour="444444", centred=True),
}


def blank_document(paper: str) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = width, _ = _PAGES[paper]
    page.left_margin = page.right_margin = Pt((width.pt - MEASURE) / 2)
    page.top_margin = page.bottom_margin = Pt(62)
    page.different_first_page_header_footer = True
    for name, look in _LOOKS.items():
        _define(document, name, look)
    key = document.styles.add_style("Key", WD_STYLE_TYPE.CHARACTER)
    key.element.get_or_add_rPr().append(element("shd", val="clear", fill="DDE4F0"))
    key.font.superscript, key.font.color.rgb = True, RGBColor.from_string(_ACCENT)
    answer = document.styles.add_style("Answer", WD_STYLE_TYPE.CHARACTER)
    answer.font.size = Pt(12)  # as LibreOffice sets the equation before it
    answer.element.rPr.append(element("bdr", val="single", sz=6, space=2, color=_ACCENT))
    # The template is from Word 2010, and would open in compatibility mode.
    for setting in document.settings.element.xpath(".//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    return document


def element(name: str, **attributes: object) -> BaseOxmlElement:
    """For what python-docx has no property for."""
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})


def borders(name: str, sides: str, eighths: int, colour: str, space: int = 0) -> BaseOxmlElement:
    lines = element(name)
    lines.extend(element(side, val="single", sz=eighths, space=space, color=colour) for side in sides.split())
    return lines


def _define(document: Document, name: str, look: _Look) -> None:
    styles = document.styles
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for inherited in style.element.xpath("w:pPr | w:rPr"):
        style.element.remove(inherited)
    if name != "Normal":
        style.base_style = styles["Normal"]
    style.font.name, style.font.size, style.font.bold = "Times New Roman", Pt(look.size), look.bold or None
    style.font.color.rgb = RGBColor.from_string(look.colour)
    properties = style.element.get_or_add_pPr()
    if look.borders:
        properties.append(borders("pBdr", look.borders, 10, _ACCENT, space=4))
    if look.shade:  # a border in its colour pads it
        properties.append(borders("pBdr", "top left bottom right", 4, look.shade, space=3))
        properties.append(element("shd", val="clear", fill=look.shade))
    if name == "Question":
        properties.append(element("outlineLvl", val=1))
    shape = style.paragraph_format
    shape.space_before, shape.space_after, shape.line_spacing = Pt(look.before), Pt(look.after), 1.05
    shape.keep_with_next, shape.widow_control = look.keeps_next, True
    shape.alignment = WD_ALIGN_PARAGRAPH.CENTER if look.centred else None
