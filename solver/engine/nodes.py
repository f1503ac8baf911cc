"""The display tree of a formula, which writers print as SVG, HTML, LaTeX or text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Letters:
    text: str
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Number:
    decimal: Decimal


@dataclass(frozen=True, slots=True)
class Operator:
    sign: str  # "" is multiplication by standing side by side
    spaced: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Over:
    top: Node
    bottom: Node


@dataclass(frozen=True, slots=True)
class Radical:
    inside: Node


@dataclass(frozen=True, slots=True)
class Script:
    base: Node
    below: Node | None = None
    above: Node | None = None


@dataclass(frozen=True, slots=True)
class Fence:
    inside: Node
    marks: str = "()"
    needed: bool = True  # False where the brackets only say "times", as in 1.25(3)


Node = Letters | Number | Operator | Row | Over | Radical | Script | Fence
TIMES, DOT, PLUS, MINUS = Operator(""), Operator("·"), Operator("+"), Operator("−")
SIGMA = Letters("Σ")


def row(*items: Node) -> Node:
    flat = [part for item in items for part in (item.items if isinstance(item, Row) else (item,))]
    return flat[0] if len(flat) == 1 else Row(tuple(flat))


def joined(items: Iterable[Node], between: Node) -> Node:
    return row(*[part for item in items for part in (between, item)][1:])


def raised(base: Node, exponent: Node) -> Node:
    if isinstance(base, Script) and base.above is None:
        return Script(base.base, base.below, exponent)
    return Script(base, above=exponent)


def guarded(node: Node) -> Node:
    """The node in brackets if a sign before it, or a factor beside it, would change its meaning."""
    return Fence(node) if is_signed(node) or is_sum(node) else node


def is_sum(node: Node) -> bool:
    depth = 0
    for item in node.items if isinstance(node, Row) else ():
        depth += (item == Letters("(")) - (item == Letters(")"))
        if item in (PLUS, MINUS) and not depth:
            return True
    return False


def first_of(node: Node) -> Node:
    return node.items[0] if isinstance(node, Row) else node


def is_signed(node: Node) -> bool:
    start = first_of(node)
    return isinstance(start, Operator) or (isinstance(start, Number) and start.decimal < 0)
