"""Box layout for formulas, after TeX's. Lengths are in ems from the left end of the baseline, y upwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script
from solver.plots.metrics import text_width

from .spelling import HAT, accented, leans, raised_digits, spelling

AXIS = 0.258  # the height of a minus sign, and so of a fraction's bar
RULE = 0.052
SCRIPT, DROP, RISE = 0.72, 0.2, 0.38  # a script's size, and how far it is lowered or raised
LEAN = 0.09  # the room after an italic that would touch what follows
_DESCENDING = frozenset("fgjpqyŷβγμρχ,()[]|/")

Points = tuple[tuple[float, float], ...]


class Run(NamedTuple):
    x: float
    y: float
    text: str
    size: float
    italic: bool


class Stroke(NamedTuple):
    points: Points
    crescent: bool = False  # a round bracket: its two tips, each followed by a curve's control point


class Box(NamedTuple):
    width: float
    up: float
    down: float
    marks: tuple[Run | Stroke, ...] = ()  # its own
    parts: Sequence[tuple[Box, float, float]] = ()  # the boxes inside it, each at its (x, y)

    def ink(self, x: float = 0, y: float = 0) -> tuple[list[Run], list[Stroke]]:
        """All that is drawn, with the box at (x, y). Most boxes are only ever measured."""
        runs, strokes = [], []
        for mark in self.marks:
            if isinstance(mark, Run):
                runs.append(Run(mark.x + x, mark.y + y, *mark[2:]))
            else:
                strokes.append(Stroke(tuple((a + x, b + y) for a, b in mark.points), mark.crescent))
        for box, across, height in self.parts:
            inner_runs, inner_strokes = box.ink(x + across, y + height)
            runs += inner_runs
            strokes += inner_strokes
        return runs, strokes


_laid_out: dict[tuple[int, float], tuple[Node, Box]] = {}  # the node is held so that its id is not reused


def span(node: Node) -> float:
    if isinstance(node, Row):
        return sum(map(span, node.items))
    return text_width(spelling(node), 1) if isinstance(node, Number) else lay_out(node).width


def lay_out(node: Node, size: float = 1) -> Box:
    """Remembered by identity, since equal nodes can differ in print: 1.5 equals 1.50."""
    if (known := _laid_out.get((id(node), size))) is None:
        if len(_laid_out) > 4096:
            _laid_out.clear()
        known = _laid_out[id(node), size] = node, _lay_out(node, size)
    return known[1]


def _lay_out(node: Node, size: float) -> Box:
    match node:
        case Letters():
            return _letters(node, size)
        case Number() | Operator():
            return _type(spelling(node) if size == 1 else spelling(node).strip(), size)
        case Row(items):
            return _side_by_side([lay_out(item, size) for item in items])
        case Over(top, bottom):
            return _fraction(lay_out(top, size), lay_out(bottom, size), size)
        case Radical(inside):
            return _radical(lay_out(inside, size), size)
        case Script():
            return _script(node, size)
        case Fence(inside, marks):
            box = lay_out(inside, size)
            if box.up + box.down < 1.45 * size:
                return _side_by_side([_type(marks[0], size), box, _type(marks[1], size)])
            return _side_by_side([_tall_mark(marks[0], box, size), box, _tall_mark(marks[1], box, size)])


def _type(text: str, size: float, italic: bool = False) -> Box:
    width = text_width(text, size, "italic" if italic else "regular")
    down = 0.05 if _DESCENDING.isdisjoint(text) else 0.22
    return Box(width, 0.72 * size, down * size, (Run(0, 0, text, size, italic),) if text else ())


def _letters(node: Letters, size: float) -> Box:
    text = spelling(node)
    box = _type(text, size, node.italic)
    if apart := accented(text):
        letter, accent = apart
        up = (0.88 if letter.isupper() or letter in "bdhklβ" else 0.68) * size
        box = box._replace(up=up)
        # WeasyPrint sets SVG text a character at a time, which would misplace a combining accent.
        if len(text) > 1:
            middle, reach, y = box.width / 2 + 0.17 * up * node.italic, 0.3 * box.width, up - 0.09 * size
            points = ((middle - reach, y), (middle, y + 0.11 * size * (accent == HAT)), (middle + reach, y))
            bare = _type(letter, size, node.italic)
            box = bare._replace(up=up, marks=(*bare.marks, Stroke(points)))
    return box._replace(width=box.width + LEAN * size) if leans(node) else box


def _placed(width: float, parts: Sequence[tuple[Box, float, float]], *strokes: Stroke) -> Box:
    up = down = 0.0
    for box, _, y in parts:
        up, down = max(up, box.up + y), max(down, box.down - y)
    return Box(width, up, down, strokes, parts)


def _side_by_side(boxes: list[Box]) -> Box:
    parts, x = [], 0.0
    for box in boxes:
        parts.append((box, x, 0.0))
        x += box.width
    return _placed(x, parts)


def _fraction(top: Box, bottom: Box, size: float) -> Box:
    width, axis, gap = max(top.width, bottom.width) + 0.36 * size, AXIS * size, 0.13 * size
    # The least shifts put the numbers of neighbouring fractions on common baselines.
    rise = axis + max(top.down + gap, 0.36 * size)
    drop = max(bottom.up + gap, 0.92 * size) - axis
    parts = [(top, (width - top.width) / 2, rise), (bottom, (width - bottom.width) / 2, -drop)]
    return _placed(width, parts, Stroke(((0.08 * size, axis), (width - 0.08 * size, axis))))


def _radical(inside: Box, size: float) -> Box:
    top, bottom = inside.up + 0.14 * size, -max(inside.down, 0.12 * size)
    hook = bottom + min(0.48 * (top - bottom), 0.85 * size)
    sign = min(0.5 * size + 0.14 * (top - bottom), 0.95 * size)
    width = sign + inside.width + 0.2 * size
    knee, foot = (0.24 * sign, hook), (0.54 * sign, bottom)
    outline = Stroke(((0.06 * sign, hook - 0.08 * size), knee, foot, (sign, top), (width - 0.06 * size, top)))
    shading = Stroke(((knee[0] - 0.03 * size, hook - 0.03 * size), (foot[0] - 0.01 * size, bottom)))
    box = _placed(width, [(inside, sign + 0.06 * size, 0)], outline, shading)
    return box._replace(up=top + RULE, down=RULE - bottom)


def _script(node: Script, size: float) -> Box:
    base = lay_out(node.base, size)
    parts = [(base, 0.0, 0.0)]
    if node.below:
        tuck = LEAN * size * (isinstance(node.base, Letters) and leans(node.base))
        drop = (0.28 if node.above else DROP) * size
        parts.append((lay_out(node.below, SCRIPT * size), base.width - tuck, -drop))
    if node.above:
        rise = max(RISE * size, base.up - 0.5 * size)
        if digits := raised_digits(node.above):
            parts.append((_type(digits, size)._replace(up=0.9 * size), base.width, rise - RISE * size))
        else:
            parts.append((lay_out(node.above, SCRIPT * size), base.width + 0.02 * size, rise))
    return _placed(max(x + box.width for box, x, _ in parts) + 0.03 * size, parts)


def _tall_mark(mark: str, inside: Box, size: float) -> Box:
    top, bottom, width = inside.up + 0.06 * size, -inside.down - 0.06 * size, 0.5 * size
    middle = (top + bottom) / 2
    if mark in "()":
        points: Points = ((0.88, top), (-0.56, middle), (0.88, bottom), (-0.34, middle))
    elif mark in "[]":
        points = ((0.9, top), (0.4, top), (0.4, bottom), (0.9, bottom))
    else:
        points = ((0.5, top), (0.5, bottom))
    points = tuple(((1 - share if mark in ")]" else share) * width, y) for share, y in points)
    return Box(width, top, -bottom, (Stroke(points, crescent=mark in "()"),))
