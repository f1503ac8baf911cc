"""Finding a clear place for a label beside the point that it names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

from .frame import Frame
from .lettering import shorten, width_of
from .model import STYLES, Dots, Label, Path, Point, Shape

_STYLE = "accent note"
_DIRECTIONS = ((0, -1), (-1, -1), (1, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (0, 1))  # best first
_CLEARANCE = 2.5


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: _Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def covers(self, points: list[Point]) -> int:
        left, top, right, bottom = self
        return len([x for x, y in points if left < x < right and top < y < bottom])


def place_labels(frame: Frame, named: Sequence[tuple[Point, str]], drawn: Iterable[Shape]) -> list[Label]:
    """Each label where it covers least ink: nearest to its own point, clear of other labels, or left out."""
    ink = list(_ink(drawn))
    taken: list[_Box] = []
    labels = []
    for point, whole_text in named:
        text = shorten(whole_text, _STYLE, (frame.right - frame.left) / 2)
        free = [
            box
            for box in _boxes_around(point, width_of(text, _STYLE))
            if _is_within(box, frame)
            and not any(map(box.overlaps, taken))
            and all(box.distance(other) > box.distance(point) + 1 for other, _ in named if other != point)
        ]
        if text and free:
            box = min(free, key=lambda box: box.covers(ink))
            taken.append(box)
            labels.append(Label(_STYLE, (box.left + box.right) / 2, box.bottom - 4.2, text, "middle"))
    return labels


def _boxes_around(point: Point, text_width: float) -> Iterator[_Box]:
    half_width, half_height = text_width / 2 + _CLEARANCE, STYLES[_STYLE].width / 2 + _CLEARANCE
    for gap in (4, 11):
        for across, down in _DIRECTIONS:
            reach = gap * 0.6 if across and down else gap
            x, y = point[0] + across * (half_width + reach), point[1] + down * (half_height + reach)
            yield _Box(x - half_width, y - half_height, x + half_width, y + half_height)


def _is_within(box: _Box, frame: Frame) -> bool:
    across = frame.left <= box.left and box.right <= frame.width
    return across and frame.top - 7 <= box.top and box.bottom <= frame.bottom


def _ink(shapes: Iterable[Shape]) -> Iterator[Point]:
    """Points along all that is drawn. A dot counts for more than a stretch of line."""
    for shape in shapes:
        if isinstance(shape, Dots):
            yield from shape.points * 4
        elif isinstance(shape, Path) and not STYLES[shape.style].fill:
            for line in shape.lines:
                for start, end in pairwise(line):
                    yield from _along(start, end)


def _along(start: Point, end: Point) -> list[Point]:
    steps = ceil(dist(start, end) / 5) or 1
    across, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    return [(start[0] + across * step, start[1] + down * step) for step in range(steps)]
