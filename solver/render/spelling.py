"""Formulas as ordinary type: which can be set so, and in what characters."""

import unicodedata

from solver.engine.linear import digits
from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script
from solver.wording import superscript

HAT, BAR = "\u0302", "\u0304"
_LEANING = frozenset("FHIJKMNPTUVWXYŶf")


def is_flat(node: Node) -> bool:
    """Whether the node can be set as a line of ordinary type."""
    match node:
        case Row(items):
            return all(map(is_flat, items))
        case Fence(inside):
            return is_flat(inside)
        case Script(base, below, above):
            return not (below and above) and is_flat(base) and is_flat(below or above or base)
    return not isinstance(node, Over | Radical)


def spelling(node: Letters | Number | Operator) -> str:
    """The characters that print a leaf, with the spaces around a sign."""
    if isinstance(node, Number):
        return digits(node.decimal)
    if isinstance(node, Letters):
        return in_font(node.text)
    space = "\u202f" if node.sign == "·" else "\u00a0"
    return f"{space}{node.sign}{space}" if node.spaced and node.sign else node.sign


def in_font(text: str) -> str:
    """The bundled font has ȳ only as a letter and a bar, and no em space."""
    return text.replace("ȳ", "y" + BAR).replace("Ȳ", "Y" + BAR).replace("\u2003", "\u2007\u2007")


def leans(node: Letters) -> bool:
    """Whether the last letter is an italic that would touch what follows it."""
    return node.italic and spelling(node).rstrip(HAT + BAR)[-1:] in _LEANING


def accented(text: str) -> tuple[str, str] | None:
    """The letter and the accent of ŷ or x̄, or None for any other text."""
    apart = unicodedata.normalize("NFD", text)
    return (apart[0], apart[1]) if len(apart) == 2 and apart[1] in (HAT, BAR) else None


def raised_digits(node: Node) -> str:
    """A whole power as ², which copies as a power where a raised 2 would join the number before it."""
    text = spelling(node) if isinstance(node, Letters | Number) else ""
    return superscript(text) if text.lstrip("−").isdecimal() else ""
