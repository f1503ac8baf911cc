"""Where a formula that is too wide for its line may break."""

from __future__ import annotations

from solver.engine.display import TIMES, Fence, Letters, Node, Operator, Over, Row, row

from .boxes import is_flat, lay_out

_WEAKEST_FIRST = (frozenset("=≈≠<>≤≥"), frozenset("±"), frozenset("+−"), frozenset("·×"))
_LONG_BRACKET = 12  # ems


def pieces(node: Node, room: float, strength: int = 0) -> list[Node]:
    """The node in parts of at most `room` ems where that can be done, each beginning with its sign."""
    if strength == len(_WEAKEST_FIRST) or lay_out(node).width <= room:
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
    if opened and isinstance(node, Fence) and is_flat(node) and lay_out(node).width > _LONG_BRACKET:
        return [Letters(node.marks[0]), *_items(node.inside, opened), Letters(node.marks[1])]
    return [node]


def slashed(node: Node) -> Node:
    """Simple fractions with a slash, so that they do not spread the lines of a paragraph."""
    if isinstance(node, Over) and is_flat(node.top) and is_flat(node.bottom):
        top, bottom = (Fence(part) if _has_signs(part) else part for part in (node.top, node.bottom))
        return row(top, Letters("/"), bottom)
    if isinstance(node, Row) and TIMES not in node.items:
        return row(*map(slashed, node.items))
    return node


def _has_signs(node: Node) -> bool:
    return isinstance(node, Row) and any(isinstance(item, Operator) for item in node.items)
