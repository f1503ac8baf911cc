"""Words that mark a row as something other than data."""

import re
from typing import NamedTuple

from solver.reading.numerals import ASCII_FORMS

_NOTE = re.compile(
    r"(?i)#(?![a-z/]+[!?0]|n/a$|nv$|\d+$| of )|//|[*†‡]+ ?[^\W\d]|(?:data )?(?:sources?|notes?|nb) ?:"
    r"|page \d+(?: of \d+)?$|>(?: [a-z]|$)"  # a page number, or R's prompt
)
_WORDS = {
    "total": r"(?:grand |sub-? ?|column )?totals?|sums?|σ|∑|summe|gesamt|somme|suma|soma"
    r"|totale|totaal|totales|totaux|overall",
    "mean": r"means?|averages?|avg|ave|mittelwert|durchschnitt|moyenne|média|promedio|[xy]-? ?bar|x̄|ȳ",
    "statistic": r"median|mode|min(?:imum)?|max(?:imum)?|range|count|n|s"
    r"|s\.?d|st(?:d|andard)?\.? ?dev(?:iation)?|std"
    r"|var(?:iance)?|s\.?e|slope|intercept|correlation|r|r[²2]|r\^2|r[- ]squared?|b[01]|ss?[xy]{2}",
}
_ANY = "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
_STARTS = re.compile(rf"(?:{_ANY})(?:(?<=[σ∑])|(?![^\W_]))(?P<rest>.*)", re.DOTALL)
_ENDS = re.compile(rf"\s(?:(?P<total>{_WORDS['total']})|(?P<mean>{_WORDS['mean']}))$")
_NOTHING_MORE = re.compile(r"\W*(?:(?:of )?[xy²2^]{1,4}\b)?\W*(?:\(.*\)|[=:].*|[-\d.,\s$%]*)")


class SummaryLabel(NamedTuple):
    kind: str  # "total", "mean" or "statistic"
    is_bare: bool  # "Total" and "Σx = 20" are; "Total Recall" is not


def is_note(cell: str) -> bool:
    return bool(_NOTE.match(cell))


def summary_label(cell: str) -> SummaryLabel | None:
    text = (cell if cell.isascii() else cell.translate(ASCII_FORMS))[:80].lower().strip("*_ :.")
    match = _STARTS.match(text) or _ENDS.search(text)
    if not match:
        return None
    parts = match.groupdict()
    kind = next(kind for kind in _WORDS if parts.get(kind))
    is_bare = "rest" in parts and (text[0] in "σ∑" or bool(_NOTHING_MORE.fullmatch(parts["rest"])))
    return SummaryLabel(kind, is_bare) if is_bare or kind != "statistic" else None
