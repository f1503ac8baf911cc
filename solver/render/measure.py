"""The widths of text and of equations in the bundled font, in ems."""

from __future__ import annotations

import re

from solver.plots.metrics import text_width
from solver.sheets.model import Blank, Emphasis, Equation, Inline, Key, Math, Text

from .boxes import span
from .breaking import slashed
from .spelling import in_font

_BETWEEN_WORDS = re.compile(r"( )(?![^()]{0,11}\))")  # but not in a short bracket: ($ millions)
_RELATION, _WIDEST_LEAD = 1.2, 10
_KEY_SIZE, _KEY_GAP = 0.7, 0.49


def width_of(text: Text, face: str = "regular") -> float:
    return sum([_width(part, face) for part in text])


def _width(part: Inline, face: str) -> float:
    match part:
        case str():
            return text_width(in_font(part), 1, face)
        case Math(node):
            return span(slashed(node))
        case Emphasis(words, strong):
            return text_width(words, 1, "bold" if strong else "italic")
        case Blank(width):
            return text_width("0", round(2 * width))
        case Key(step):
            return text_width(str(step), _KEY_SIZE) + _KEY_GAP


def side_widths(equation: Equation) -> list[float]:
    """Each side with its relation, and the last with its unit."""
    widths = [
        _RELATION * bool(side.relation)
        + (side.content.width if isinstance(side.content, Blank) else span(side.content))
        for side in equation.sides
    ]
    widths[-1] += width_of((equation.unit,))
    return widths


def lead_width(equation: Equation) -> float:
    """What stands before the first relation, or 0 if that is too wide for later lines to hang under."""
    lead = side_widths(equation)[0] + width_of(equation.label) + 0.75 * bool(equation.label)
    return lead if lead < _WIDEST_LEAD and len(equation.sides) > 1 else 0


def words_of(text: Text) -> list[Text]:
    """The text cut at its spaces. A formula stays with what touches it."""
    words: list[Text] = [()]
    for part in text:
        for piece in _BETWEEN_WORDS.split(part) if isinstance(part, str) else [part]:
            if piece == " ":
                words.append(())
            elif piece:
                words[-1] += (piece,)
    return [word for word in words if word]


def wrapped(text: Text, room: float, face: str = "regular") -> list[Text]:
    """Lines of at most `room` ems, unless one word is wider."""
    lines: list[Text] = []
    for word in words_of(text):
        if lines and width_of((*lines[-1], " ", *word), face) <= room:
            lines[-1] += (" ", *word)
        else:
            lines.append(word)
    return lines
