"""Everybody's worksheets in one PDF, to print on both sides."""

import os
import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from pypdfium2 import PdfDocument, raw

_AT_A_TIME = 200  # worksheets held in memory
_TRAILER = 150  # bytes
_RANDOM_ID = re.compile(rb"<[0-9A-F]{32}>")


def bind(target: Path, worksheets: Iterable[bytes]) -> None:
    """The same worksheets give the same file, so it has neither a date nor a random ID."""
    raw.FPDF_SetSandBoxPolicy(raw.FPDF_POLICY_MACHINETIME_ACCESS, False)
    waiting, longer = iter(worksheets), target.with_suffix(".longer")
    while batch := list(islice(waiting, _AT_A_TIME)):
        is_begun = target.exists()
        with PdfDocument(target) if is_begun else PdfDocument.new() as booklet:
            for worksheet in batch:
                _add(booklet, worksheet)
            booklet.save(longer, flags=raw.FPDF_INCREMENTAL if is_begun else 0)
        _clear_id(longer)
        longer.replace(target)


def _add(booklet: PdfDocument, worksheet: bytes) -> None:
    with PdfDocument(worksheet) as pages:
        booklet.import_pages(pages)
        if len(pages) % 2:  # so that the next student starts on a new sheet of paper
            booklet.new_page(*pages.get_page_size(0)).close()


def _clear_id(path: Path) -> None:
    with path.open("r+b") as file:
        start = file.seek(-_TRAILER, os.SEEK_END)
        trailer = _RANDOM_ID.sub(b"<%032d>" % 0, file.read())
        file.seek(start)
        file.write(trailer)
