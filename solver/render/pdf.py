"""A sheet as a PDF, by way of HTML."""

from solver.sheets.model import Sheet

from .html import document
from .typesetting import typeset


def pdf(sheet: Sheet, paper: str = "letter") -> bytes:
    return typeset(paged_html(sheet, paper))


def paged_html(sheet: Sheet, paper: str) -> str:
    return document(sheet, paper, styles="", on_paper=True)
