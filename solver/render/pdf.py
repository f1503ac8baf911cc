"""A sheet as a PDF, by way of HTML."""

from solver.sheets.model import Sheet

from .html import css, document, font_faces
from .typesetting import typeset


def pdf(sheet: Sheet, paper: str = "letter") -> bytes:
    return typeset(paged_html(sheet, paper))


def paged_html(sheet: Sheet, paper: str) -> str:
    styles = font_faces("font:{}".format) + css("sheet") + css("paged")
    return document(sheet, paper, styles, fixed=True)
