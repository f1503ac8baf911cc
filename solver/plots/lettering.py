"""Fitting words into the room that a plot has for them."""

from __future__ import annotations

from .metrics import text_width
from .model import STYLES, Label

LINE_HEIGHT = 11
_LONGEST = 300  # letters: more than any plot can show, so the rest are never measured


def width_of(text: str, style: str, italic: bool = False) -> float:
    return text_width(text, STYLES[style].width, "italic" if italic else "regular")


def shorten(text: str, style: str, room: float) -> str:
    """Cut text that is too wide, but keep a unit in brackets at its end."""
    text = " ".join(text[:_LONGEST].split())
    if width_of(text, style) <= room:
        return text
    bracket = text[text.rfind(" (") :] if text.endswith(")") and " (" in text else ""
    end = "…" + (bracket if width_of(bracket, style) < room * 0.7 else "")
    return text[: _letters_within(text, style, room - width_of(end, style))].rstrip() + end


def wrap(text: str, style: str, room: float, ending: str = "") -> list[str]:
    """At most two lines. The ending says how to read the numbers, so it is never cut."""
    text = " ".join(text[:_LONGEST].split())
    whole = ", ".join(filter(None, (text, ending)))
    if width_of(whole, style) <= room:
        return [whole] if whole else []
    if ending:
        return [shorten(text, style, room), ending]
    most = _letters_within(text, style, room)
    spaces = [index for index, letter in enumerate(text[: most + 1]) if letter == " "]
    cut = min(spaces, key=lambda index: abs(index - len(text) / 2), default=most)
    return [text[:cut], shorten(text[cut:], style, room)]


def symbol_and_words(style: str, x: float, y: float, symbol: str, words: str) -> list[Label]:
    """An italic symbol and the upright text after it, as in "t = 2.5", starting at x."""
    after = x + width_of(symbol + " ", style, italic=True)
    return [Label(style, x, y, symbol, italic=True), Label(style, after, y, words)]


def _letters_within(text: str, style: str, room: float) -> int:
    for count, letter in enumerate(text):
        room -= width_of(letter, style)
        if room < 0:
            return count
    return len(text)
