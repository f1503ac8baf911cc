"""The commonest answer of all is an equation: ŷ = 1.57 + .0407x."""

import re

from solver.topics.names import bare

_NAME = re.compile(r"(?P<prefix>[0-9]{0,4}[a-z]?\.)?(?P<name>.*)", re.DOTALL)
_NAMES = ("y", "yhat", "line", "equation")
_TERM = re.compile(
    r"(?i)(?P<sign>[+-]?)\(?(?P<number>-?[\d.,]*\d(?:e[+-]?\d+)?)\)?(?:[*·×]?(?P<x>[xt])_?(?P<j>\d{0,2}))?"
)
_PLAIN = str.maketrans("−–₀₁₂₃₄₅₆₇₈₉", "--0123456789", " ")


def coefficients_in(name: str, text: str) -> dict[str, str] | None:
    """Each coefficient as it was typed, or None if this is not an equation."""
    named, right = _NAME.fullmatch(name.strip()), text[-500:].rpartition("=")[2].translate(_PLAIN)
    terms = list(_TERM.finditer(right))
    if not named or bare(named["name"]) not in _NAMES or "".join(term[0] for term in terms) != right:
        return None
    found = {
        f"{named['prefix'] or ''}b{(term['j'] or 1) if term['x'] else 0}": _signed(
            term["sign"], term["number"]
        )
        for term in terms
    }
    return found if len(found) == len(terms) and any(term["x"] for term in terms) else None


def _signed(sign: str, number: str) -> str:
    return ("-" * (sign == "-") + number).removeprefix("--")
