"""The writers: a Sheet as text, HTML, PDF, LaTeX or Word. Each is imported only when it is used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solver.choices import FORMATS, PAPERS
from solver.errors import InputError
from solver.wording import listed, quoted

if TYPE_CHECKING:
    from solver.sheets.model import Sheet

_NO_WORD = """A Word file needs the word extra. In the project's folder, run: pip install ".[word]\""""


def render(sheet: Sheet, format: str, paper: str = "letter") -> bytes:
    if paper not in PAPERS:
        raise InputError(f"The paper can be {listed(PAPERS, 'or')}, not {quoted(paper)}.", "paper")
    match format:
        case "text":
            from .text import text

            return text(sheet).encode()
        case "html":
            from .html import page

            return page(sheet, paper).encode()
        case "pdf":
            from .pdf import pdf

            return pdf(sheet, paper)
        case "tex":
            from .latex import latex

            return latex(sheet, paper).encode()
        case "docx":
            try:
                from .word import docx
            except ModuleNotFoundError as error:
                raise InputError(_NO_WORD, "format") from error
            return docx(sheet, paper)
    raise InputError(f"The format can be {listed(FORMATS, 'or')}, not {quoted(format)}.", "format")
