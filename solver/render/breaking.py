"""Where a formula that is too wide for its line may break."""

from __future__ import annotations

from solver.engine.nodes import TIMES, Fence, Letters, Node, Operator, Over, Radical, Row, row

from .boxes import span
from .spelling import is_flat

_WEAKEST_FIRST = (frozenset("=≈≠<>≤≥"), frozenset("±"), frozenset("+−"), frozenset("·×"))
_LONG_BRACKET = 12  # ems
_UNREADABLE = 60  # ems: scaled down to fit a page, a wider fraction or root could not be read


def pieces(node: Node, room: float, strength: int = 0) -> list[Node]:
    """The node in parts of at most `room` ems where that can be done, each beginning with its sign."""
    if strength == len(_WEAKEST_FIRST) or span(node) <= room:
        return [node]
    parts: list[list[Node]] = [[]]
    for item in _items(node, opened=strength > 1):
        if parts[-1] and isinstance(item, Operator) and item.spaced and item.sign in _WEAKEST_FIRST[strength]:
            parts.append([])
        parts[-1].append(item)
    return [piece for part in parts for piece in pieces(row(*part), room, strength + 1)]


def _items(node: Node, opened: bool) -> list[Node]:
    """A row's items. Opening it takes apart long brackets that have no need to stretch."""
    if isinstance(node, Row):
        return [part for item in node.items for part in _items(item, opened)]
    if isinstance(node, Over) and span(node) > _UNREADABLE:
        return _items(_with_slash(node), opened)
    if isinstance(node, Radical) and span(node) > _UNREADABLE:
        return [Letters("√("), *_items(node.inside, opened), Letters(")")]
    if opened and isinstance(node, Fence) and is_flat(node) and span(node) > _LONG_BRACKET:
        return [Letters(node.marks[0]), *_items(node.inside, opened), Letters(node.marks[1])]
    return [node]


def slashed(node: Node) -> Node:
    """Simple fractions with a slash, so that they do not spread the lines of a paragraph."""
    if isinstance(node, Over) and is_flat(node.top) and is_flat(node.bottom):
        return _with_slash(node)
    if isinstance(node, Row) and TIMES not in node.items:
        return row(*map(slashed, node.items))
    return node


def _with_slash(node: Over) -> Node:
    top, bottom = (Fence(part) if _is_compound(part) else part for part in (node.top, node.bottom))
    return row(top, Letters("/"), bottom)


def _is_compound(node: Node) -> bool:
    items = node.items if isinstance(node, Row) else (node,)
    return any(isinstance(item, Operator | Over) for item in items)
