"""The data's points: which of them to draw when there are too many, and how."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest
from math import ceil
from operator import itemgetter
from random import Random
from typing import NamedTuple

from .frame import Frame
from .model import Dots, Path, Point, Shape

MOST_POINTS = 1000
_UNUSUAL = 150  # of those, how many are kept for being far from the rest
_CELLS = 24  # along each side of the grid that finds them
_DENSE = 150  # more points than this run together


class Cloud(NamedTuple):
    points: Sequence[Point]  # those to draw
    total: int
    joined: bool = False

    def shapes(self, frame: Frame, lines: Sequence[Shape]) -> list[Shape]:
        """A few points sit on top of the lines, but a dense cloud goes under them."""
        points = frame.points(self.points)
        shapes: list[Shape] = [Path("thread", (points,))] if self.joined else []
        if not self.joined or len(points) <= _DENSE:
            crowding = len(points) * 250 / (frame.right - frame.left)
            style = "dot" if crowding <= 40 else "small dot" if crowding <= 250 else "fine dot"
            shapes.append(Dots(style, points))
        return [*shapes, *lines] if len(points) > _DENSE else [*lines, *shapes]

    def in_words(self) -> str:
        words = f"{self.total:,} points" + (" joined in order" if self.joined else "")
        if len(self.points) < self.total:
            words += f", thinned to {len(self.points):,} that include the extremes"
        return words


def cloud_of(x: Sequence[float], y: Sequence[float], joined: bool = False) -> Cloud:
    if joined:
        points = sorted(zip(x, y, strict=True), key=itemgetter(0))
        return Cloud(_outline(points) if len(x) > MOST_POINTS else points, len(x), joined)
    kept = _sample(tuple(x), tuple(y)) if len(x) > MOST_POINTS else range(len(x))
    return Cloud([(x[index], y[index]) for index in kept], len(x))


def thinned_ranks(total: int) -> Sequence[int]:
    """Which of so many sorted values to draw: both tails whole, and the middle evenly."""
    if total <= MOST_POINTS:
        return range(total)
    stride = ceil((total - 2 * _UNUSUAL) / (MOST_POINTS - 2 * _UNUSUAL))
    return [*range(_UNUSUAL), *range(_UNUSUAL, total - _UNUSUAL, stride), *range(total - _UNUSUAL, total)]


def _outline(points: list[Point]) -> list[Point]:
    """The ends of a series, and the lowest and highest point of each short stretch."""
    stretch = ceil(len(points) / (MOST_POINTS // 2 - 1))
    kept = {points[0], points[-1]}
    for start in range(0, len(points), stretch):
        part = points[start : start + stretch]
        kept.update((min(part, key=itemgetter(1)), max(part, key=itemgetter(1))))
    return sorted(kept)


@lru_cache(maxsize=1)  # several of a sheet's plots show the same points
def _sample(x: tuple[float, ...], y: tuple[float, ...]) -> list[int]:
    """A fair sample, the four extremes, and a point from each of the emptiest cells of a grid."""
    cells = [across * (_CELLS + 1) + up for across, up in zip(_strips(x), _strips(y), strict=True)]
    crowds = Counter(cells)
    member = dict(zip(cells, range(len(cells)), strict=True))
    kept = {member[cell] for cell in nsmallest(_UNUSUAL, crowds, key=crowds.__getitem__)}
    kept.update(values.index(extreme(values)) for values in (x, y) for extreme in (min, max))
    # At random, because every kth row of seasonal data can be the same season.
    kept.update(Random(0).sample(range(len(x)), MOST_POINTS - len(kept)))
    return sorted(kept)


def _strips(values: Sequence[float]) -> list[int]:
    low = min(values)
    strip = (max(values) - low) / _CELLS or 1
    return [int((value - low) / strip) for value in values]
