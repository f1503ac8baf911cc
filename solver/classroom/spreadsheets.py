"""CSV files that a spreadsheet opens as they were meant."""

import csv
from collections.abc import Iterable
from io import StringIO


def as_text_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running =1+1 as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "'")) else text


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    buffer = StringIO()
    csv.writer(buffer).writerows(map(as_text_cell, row) for row in rows)
    text = buffer.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to read José
