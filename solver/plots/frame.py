"""A pair of titled axes, and the mapping from data to the picture."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .lettering import LINE_HEIGHT, width_of, wrap
from .model import Label, Path, Plot, Point, Shape
from .scale import Kind, Scale, named_scale, round_scale

FULL_SIZE, PANEL_SIZE = (330, 185), (225, 150)
TICK = 3
TICK_LABEL_DROP = 12.5


def size_of(small: bool) -> Point:
    return PANEL_SIZE if small else FULL_SIZE


class Axis(NamedTuple):
    """What an axis has to show."""

    values: Sequence[float]
    title: str
    kind: Kind = "measure"
    names: Mapping[float, str] | None = None


def x_axis(
    values: Sequence[float], title: str, is_time: bool, names: Mapping[float, str] | None = None
) -> Axis:
    return Axis(values, title, "time" if is_time else "measure", names)


class Frame(NamedTuple):
    """The picture's size, the edges of the data's area in it, and the scales along them."""

    width: float
    height: float
    left: float
    top: float
    right: float
    bottom: float
    x_scale: Scale
    y_scale: Scale
    titles: tuple[Label, ...]

    def x(self, value: float) -> float:
        return self.left + self.x_scale.share(value) * (self.right - self.left)

    def y(self, value: float) -> float:
        return self.bottom - self.y_scale.share(value) * (self.bottom - self.top)

    def points(self, data: Iterable[Point]) -> tuple[Point, ...]:
        return tuple([(self.x(x), self.y(y)) for x, y in data])

    def level(self, value: float) -> tuple[Point, Point]:
        return (self.left, self.y(value)), (self.right, self.y(value))

    def upright(self, value: float) -> tuple[Point, Point]:
        return (self.x(value), self.top), (self.x(value), self.bottom)

    def plot(self, description: str, shapes: Iterable[Shape]) -> Plot:
        """The shapes with the axes drawn over them."""
        return Plot(self.width, self.height, description, (*shapes, *self._axes(), *self.titles))

    def _axes(self) -> list[Shape]:
        left, bottom = self.left, self.bottom
        lines: list[tuple[Point, ...]] = [((left, self.top), (left, bottom), (self.right, bottom))]
        labels = []
        free_from = 0.0
        for x, text in zip(map(self.x, self.x_scale.ticks), self.x_scale.labels, strict=True):
            lines.append(((x, bottom), (x, bottom + TICK)))
            half = width_of(text, "tick label") / 2
            if x - half >= free_from:  # numbers of a dozen digits may not all have room
                labels.append(Label("tick label", x, bottom + TICK_LABEL_DROP, text, "middle"))
                free_from = x + half + 3
        for y, text in zip(map(self.y, self.y_scale.ticks), self.y_scale.labels, strict=True):
            lines.append(((left, y), (left - TICK, y)))
            labels.append(Label("tick label", left - TICK - 2.5, y + 2.8, text, "end"))
        return [Path("axis", tuple(lines)), *labels]


def lay_out(x: Axis, y: Axis, size: Point, *, above: float = 0, beside: float = 0) -> Frame:
    """Give the words the room they need and the data the rest, less any kept `above` or `beside` it."""
    width, height = size
    # Each margin depends on the others, so the scales are chosen for the usual margins.
    y_scale = round_scale(y.values, height - above - 38, upright=True, kind=y.kind)
    y_lines = wrap(y.title, "title", height - 12, y_scale.unit)
    gutter = LINE_HEIGHT * len(y_lines) + 2
    left = gutter + y_scale.widest_label() + 10

    x_scale = _x_scale(x, width - beside - left - 16)
    left = max(left, gutter + width_of(x_scale.labels[0], "tick label") / 2 + 1)
    right = width - max(beside, 8, width_of(x_scale.labels[-1], "tick label") / 2 + 1)
    middle = (left + right) / 2
    room = 2 * min(middle - gutter, width - middle) - 4
    x_lines = wrap(x.title, "title", room, x_scale.unit)

    titles, top = [], 7 + above
    bottom = height - 19 - LINE_HEIGHT * len(x_lines)
    for row, line in enumerate(x_lines):
        titles.append(_axis_title(middle, bottom + 26.5 + LINE_HEIGHT * row, line, 0))
    half_length = max((width_of(line, "title") / 2 for line in y_lines), default=0)
    centre = min(max((top + bottom) / 2, half_length + 2), height - half_length - 2)
    for row, line in enumerate(y_lines):
        titles.append(_axis_title(9 + LINE_HEIGHT * row, centre, line, 90))
    return Frame(width, height, left, top, right, bottom, x_scale, y_scale, tuple(titles))


def _axis_title(x: float, y: float, text: str, rotation: int) -> Label:
    """A single letter is a variable: italic, and never on its side."""
    if len(text) == 1:
        return Label("title", x, y, text, "middle", italic=True)
    return Label("title", x, y, text, "middle", rotation=rotation)


def _x_scale(axis: Axis, length: float) -> Scale:
    if axis.names:
        return named_scale(axis.values, length, axis.names)
    return round_scale(axis.values, length, upright=False, kind=axis.kind)
