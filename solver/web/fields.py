"""The problem's options as the fields of a form, in words for people who never type an option."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from solver.problem.options import OPTIONS, Options, as_options


class Field(NamedTuple):
    label: str
    help: str = ""


_FIELDS = {
    "y": Field("Predict (y)"),
    "x": Field("From (x)"),
    "book": Field("Book", "It sets the notation, the formulas and the tables."),
    "ask": Field(
        "What to find", "Tick nothing for the book’s whole solution, or the teacher’s own questions."
    ),
    "at": Field("Predict at", "A value of x, such as 73. With several x’s, one to a line: Age=20"),
    "given": Field("Summary figures", "One to a line, such as n=12"),
    "rounding": Field("Rounding", "By hand, each result is rounded and then carried on."),
    "places": Field("Decimal places", "For all, such as 3, or one to a line, such as b1=4"),
    "route": Field("Other formulas", "One to a line, such as sse=shortcut or b1=means"),
    "alpha": Field("Significance level", "0.05 if left empty"),
    "confidence": Field("Confidence level", "95% if left empty"),
    "tail": Field("Tails of the slope test"),
    "null-slope": Field("Slope to test against", "0 if left empty"),
    "unit": Field("Units", "Where a heading has none. One to a line, such as Age=years"),
    "trend": Field("x is time"),
    "code-time": Field("Count time as 1, 2, 3…"),
    "categorical": Field("Categories", "A column and its baseline, such as Condition=Good"),
    "degree": Field("Degree of the curve", "2 for a quadratic; empty for a line"),
    "no-intercept": Field("Through the origin"),
    "sheet": Field("Sheet", "The name of the workbook’s sheet"),
    "range": Field("Cells", "Such as A1:B10"),
    "decimal": Field("Decimal mark"),
}
FIELDS = {name: _FIELDS.get(name, Field(name.capitalize(), option.help)) for name, option in OPTIONS.items()}
CHOICE_WORDS = {
    "black": "Black, Business Statistics",
    "render": "Render, Quantitative Analysis",
    "a-level": "A-level: y = a + bx",
    "hand": "By hand",
    "two": "Two tails",
    "left": "Left tail",
    "right": "Right tail",
    "line": "The line",
    "fit": "How well it fits",
    "printout": "Software printouts",
}


def options_in(form: MultiDict[str, str]) -> Options:
    values: dict[str, object] = {}
    for name, option in OPTIONS.items():
        lines = [line for text in form.getlist(name) for line in text.splitlines() if line.strip()]
        values[name] = (lines if option.value else True) if lines else None
    return as_options(values)


def in_page_words(message: str) -> str:
    """A message about --at speaks of the field that stands for it."""
    options = "|".join(sorted(FIELDS, key=len, reverse=True))
    return re.sub(rf"(?<![\w-])--({options})\b", lambda found: f"“{FIELDS[found[1]].label}”", message)


def typed_answers(form: Mapping[str, str]) -> dict[str, str]:
    """By their names. A field for an answer is called a:b1, say, and a blank one is no answer."""
    return {key[2:]: text for key, text in form.items() if key.startswith("a:") and text.strip()}
