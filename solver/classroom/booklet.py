"""Everybody's worksheets in one PDF, to print on both sides."""

from collections.abc import Mapping
from pathlib import Path

from pypdf import PdfReader, PdfWriter


def bind(worksheets: Mapping[str, Path], target: Path) -> None:
    """A blank page follows an odd number, so that each student starts on a new sheet of paper."""
    booklet = PdfWriter()
    for student, path in worksheets.items():
        worksheet = PdfReader(path)
        pages = [
            booklet.add_page(page, excluded_keys=("/Annots", "/StructParents")) for page in worksheet.pages
        ]
        booklet.add_outline_item(title=student, page_number=pages[0])
        if len(pages) % 2:
            booklet.add_blank_page()
        booklet.reset_translation(worksheet)  # or the booklet would keep every worksheet in memory
    booklet.add_metadata({"/Title": "All worksheets"})
    booklet.write(target)
