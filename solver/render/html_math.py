"""Formulas in HTML: flat ones as ordinary type, and the rest as pictures."""

from __future__ import annotations

import re
from itertools import groupby

from markupsafe import escape

from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Row, Script, row

from .boxes import span
from .breaking import pieces
from .layout import ROOM
from .marked_letters import ITALIC, LEANING, italic, lowered
from .spelling import is_flat, leans, raised_digits, spelling
from .svg_math import svg

PHONE = 16  # ems: what is left of a line on a narrow screen
_BREAKABLE = re.compile(r"[(|-]|(?<!<)/|(?<!<i) |^−[^\d<]")  # where a browser might end a line
_JOINER = "\u2060"  # no line ends beside it
_NEEDS_JOINING = re.compile(r"[()|-]|(?<!<)/|^−")


def formula(node: Node, room: float = ROOM, *, displayed: bool = False, on_paper: bool = False) -> str:
    """Unbreakable pieces, with a space wherever a line may end."""
    if isinstance(node, Number) or (isinstance(node, Letters) and not node.text.startswith("−")):
        return _flat(node, on_paper)
    if on_paper:
        return " ".join(_on_paper(piece, room) for piece in pieces(node, room if displayed else PHONE))
    return " ".join(_on_screen(piece, room, displayed) for piece in pieces(node, PHONE))


def _on_screen(node: Node, room: float, displayed: bool) -> str:
    items = _items(node)
    has_long_words = any(isinstance(item, Letters) and len(item.text) > PHONE for item in items)
    if span(node) > PHONE + 3 and not has_long_words:  # it cannot break, so it must be able to shrink
        sign = isinstance(items[0], Operator)
        html = _flat(row(*items[:sign])) + svg(row(*items[sign:]), room - 1.5)
    else:
        runs = groupby(items, is_flat)
        html = "".join(_flat(row(*run)) if flat else svg(row(*run), room - 1.5) for flat, run in runs)
    html = html.removeprefix("\u00a0")
    needs_wrapper = _BREAKABLE.search(html) or (not displayed and "\u00a0" in html)
    return f'<span class="math">{html}</span>' if needs_wrapper and not has_long_words else html


def _on_paper(node: Node, room: float) -> str:
    """Held together by joiners, since a wrapper would cost time."""
    items = _items(node)
    sign = isinstance(items[0], Operator)
    runs = [(True, items[:sign]), (False, items[sign:])] if span(node) > room else groupby(items, is_flat)
    parts = [
        _NEEDS_JOINING.sub(rf"{_JOINER}\g<0>{_JOINER}", _flat(row(*run), on_paper=True))
        if flat
        else svg(row(*run), room - 1.5)
        for flat, run in runs
    ]
    return _JOINER.join(parts).removeprefix("\u00a0")


def _items(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Row) else (node,)


def _flat(node: Node, on_paper: bool = False, small: bool = False) -> str:
    match node:
        case Letters(italic=True):
            marked = on_paper and italic(spelling(node), leans(node))
            return marked or f"<i{' class=lean' * leans(node)}>{escape(spelling(node))}</i>"
        case Number():
            return spelling(node)
        case Letters():
            return str(escape(spelling(node)))
        case Operator():
            return str(escape(spelling(node).strip() if small else spelling(node)))
        case Row(items):
            return "".join([_flat(item, on_paper, small) for item in items]).replace("</i><i>", "")
        case Fence(inside, marks):
            return f"{marks[0]}{_flat(inside, on_paper, small)}{marks[1]}"
        case Script(base, below, None) if below:  # it tucks under a leaning letter
            tucked = _flat(base, on_paper, small).replace(" class=lean>", ">").replace(LEANING, ITALIC)
            html = _flat(below, on_paper, small=True)
            return tucked + ((on_paper and lowered(html)) or f"<sub>{html}</sub>")
        case Script(base, None, above) if above:
            return _flat(base, on_paper, small) + (
                raised_digits(above) or f"<sup>{_flat(above, on_paper, small=True)}</sup>"
            )
    raise TypeError(f"{node} is not flat")
