"""Formulas in HTML: flat ones as ordinary type, and the rest as SVG whose numbers are still text."""

from __future__ import annotations

import re
from itertools import groupby

from markupsafe import escape

from solver.engine.display import Fence, Letters, Node, Number, Operator, Row, Script, row
from solver.engine.linear import as_text
from solver.plots.metrics import text_width

from .boxes import RULE, Box, Stroke, lay_out, span
from .breaking import pieces
from .layout import ROOM
from .spelling import is_flat, leans, spelling

PHONE = 16  # ems: what is left of a line on a narrow screen
_MIDDLE = 0.2365  # half the font's x-height, where `vertical-align: middle` puts the centre of a picture
_BREAKABLE = re.compile(r"[(|-]|(?<!<)/|(?<!<i) ")  # where a browser might end a line
_UNITS = 20  # to an em, in the SVG


def formula(node: Node, room: float = ROOM, displayed: bool = False) -> str:
    """Unbreakable pieces, with a space wherever a line may end."""
    if isinstance(node, Number | Letters):
        return _flat(node)
    return " ".join(_piece(piece, room, displayed) for piece in pieces(node, PHONE))


def _piece(node: Node, room: float, displayed: bool) -> str:
    items = node.items if isinstance(node, Row) else (node,)
    has_long_words = any(isinstance(item, Letters) and len(item.text) > PHONE for item in items)
    if span(node) > PHONE + 3 and not has_long_words:  # it cannot break, so it must be able to shrink
        sign = isinstance(items[0], Operator)
        html = _flat(row(*items[:sign])) + _svg(row(*items[sign:]), room - 1.5)
    else:
        runs = groupby(items, is_flat)
        html = "".join(_flat(row(*run)) if flat else _svg(row(*run), room - 1.5) for flat, run in runs)
    html = html.removeprefix("\u00a0")
    # Every element costs time in a PDF, so there is no wrapper where it would change nothing.
    needs_wrapper = _BREAKABLE.search(html) or (not displayed and "\u00a0" in html)
    return f'<span class="math">{html}</span>' if needs_wrapper and not has_long_words else html


def _flat(node: Node, small: bool = False) -> str:
    match node:
        case Letters(italic=True):
            return f"<i{' class=lean' * leans(node)}>{escape(spelling(node))}</i>"
        case Number():
            return spelling(node)
        case Letters():
            return str(escape(spelling(node)))
        case Operator():
            return str(escape(spelling(node).strip() if small else spelling(node)))
        case Row(items):
            return "".join([_flat(item, small) for item in items]).replace("</i><i>", "")
        case Fence(inside, marks):
            return f"{marks[0]}{_flat(inside, small)}{marks[1]}"
        case Script(base, below, None) if below:
            return f"{_flat(base, small).replace(' class=lean>', '>')}<sub>{_flat(below, True)}</sub>"
        case Script(base, None, above) if above:
            return f"{_flat(base, small)}<sup>{_flat(above, True)}</sup>"
    raise TypeError(f"{node} is not flat")


def _svg(node: Node, room: float) -> str:
    """Padded to be centred on the line, so that it needs no style of its own and stays put when scaled."""
    box = lay_out(node)
    reach = max(box.up - _MIDDLE, box.down + _MIDDLE) + RULE
    scale = min(1, room / box.width)
    view = f"0 {-(reach + _MIDDLE) * _UNITS:.1f} {box.width * _UNITS:.1f} {2 * reach * _UNITS:.1f}"
    return (
        f'<svg role="img" viewBox="{view}" width="{box.width * scale:.3f}em" '
        f'height="{2 * reach * scale:.3f}em" font-family="Solver Serif,serif">'
        f"<title>{escape(as_text(node))}</title>{_texts(box)}{_paths(box)}</svg>"
    )


def _texts(box: Box) -> str:
    """One element for each style of type, with a place for every character: elements cost time in a PDF."""
    styles: dict[tuple[float, bool], list[tuple[str, str, str]]] = {}
    for x, y, text, size, italic in box.runs:
        for character in text:
            if not character.isspace():
                place = (character, f"{x * _UNITS:.1f}", f"{-y * _UNITS:.1f}")
                styles.setdefault((size, italic), []).append(place)
            x += text_width(character, size, "italic" if italic else "regular")
    elements = []
    for (size, italic), places in styles.items():
        characters, across, down = zip(*places, strict=True)
        style = f'font-size="{size * _UNITS:.3g}"' + ' font-style="italic"' * italic
        where = f'x="{" ".join(across)}" y="{" ".join(down)}"'
        elements.append(f"<text {where} {style}>{escape(''.join(characters))}</text>")
    return "".join(elements)


def _paths(box: Box) -> str:
    lines = "".join(_outline(stroke) for stroke in box.strokes if not stroke.crescent)
    crescents = "".join(_outline(stroke) for stroke in box.strokes if stroke.crescent)
    pen = f'stroke="#000" stroke-width="{RULE * _UNITS:.2f}" stroke-linejoin="round"'
    html = f'<path d="{lines}" fill="none" {pen}/>' if lines else ""
    return html + (f'<path d="{crescents}" stroke="#000" stroke-width=".5"/>' if crescents else "")


def _outline(stroke: Stroke) -> str:
    points = [f"{x * _UNITS:.1f} {-y * _UNITS:.1f}" for x, y in stroke.points]
    return "M{0}Q{1} {2}Q{3} {0}".format(*points) if stroke.crescent else "M" + "L".join(points)
