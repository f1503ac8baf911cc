"""Italics and subscripts as plain text, for a PDF, whose time goes on its elements.

An invisible mark after a letter makes the PDF's fonts draw it italic or lowered. The PDF's text
has the letter alone. templates/fonts/for_paper.py builds the fonts from these tables.
"""

import re
from string import ascii_letters, digits

ITALIC, LEANING, BELOW = "\u2061\u2062\u2063"  # a leaning italic has room after it
LETTERS = ascii_letters + "ŷŶαβγδεμπρσχ"
SIGNS = digits + ".,/+−\u00a0"
_ONE = re.compile(f"[{LETTERS}{SIGNS}][{ITALIC}{LEANING}]?")
_RUN = re.compile(f"(?:{_ONE.pattern})+")
_ALL_MARKED = re.compile(f"(?:.[{ITALIC}{LEANING}{BELOW}]+)+")


def italic(text: str, leans: bool) -> str | None:
    """None if the fonts have no such letters."""
    if not text or not set(text).issubset(LETTERS):
        return None
    return ITALIC.join(text) + (LEANING if leans else ITALIC)


def lowered(text: str) -> str | None:
    """None if the fonts have no such letters, as for a subscript with a script of its own."""
    text = text.replace(" ", "\u00a0")
    return _ONE.sub(rf"\g<0>{BELOW}", text) if _RUN.fullmatch(text) else None


def is_all_marked(text: str) -> bool:
    return bool(_ALL_MARKED.fullmatch(text))
