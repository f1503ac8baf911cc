"""The picture of a test: a curve, its shaded rejection regions, and a pointer at the statistic."""

from __future__ import annotations

from bisect import bisect
from math import copysign
from typing import NamedTuple

from .frame import FULL_SIZE, TICK, TICK_LABEL_DROP
from .lettering import shorten, symbol_and_words, width_of
from .model import Label, Path, Plot, Point, Shape

_SIZE = (FULL_SIZE[0], 122)
_MARGIN = 8
_REGION, _ELSEWHERE = "Rejection region", "Do not reject"


class Value(NamedTuple):
    at: float
    label: str


class Test(NamedTuple):
    symbol: str
    statistic: Value
    lower: Value | None  # the critical values
    upper: Value | None
    ends: tuple[float, float]  # of the axis
    origin: Value
    breaks: tuple[float, ...]  # where the axis stops being to scale


class _Stage(NamedTuple):
    width: float
    top: float  # of the curve
    base: float
    ends: tuple[float, float]

    def x(self, value: float) -> float:
        low, high = self.ends
        return _MARGIN + (value - low) / (high - low) * (self.width - 2 * _MARGIN)

    def inside(self, middle: float, text_width: float) -> float:
        """The nearest place to `middle` at which centred text is whole."""
        return min(max(middle, text_width / 2 + 1), self.width - text_width / 2 - 1)


def rejection_plot(test: Test, heights: list[Point], freedom: str) -> Plot:
    """`heights` traces the density from left to right, with its peak at 1."""
    width, height = _SIZE
    stage = _Stage(width, 24, height - 31, test.ends)
    curve = tuple((stage.x(x), stage.base - share * (stage.base - stage.top)) for x, share in heights)
    regions = [(limit, way) for limit, way in ((test.lower, -1), (test.upper, 1)) if limit]
    shapes: list[Shape] = []
    for limit, way in regions:
        shapes += _region(stage, curve, stage.x(limit.at), way)
    shapes += [Path("curve", (curve,)), *_axis(stage, test), *_statistic(stage, test)]
    shapes += _name_of_the_rest(stage, test)

    where = " and ".join(f"{'above' if way > 0 else 'below'} {limit.label}" for limit, way in regions)
    description = (
        f"The {test.symbol} distribution with {freedom}, with the rejection region shaded {where}, "
        f"and the statistic marked at {test.statistic.label}."
    )
    return Plot(width, height, description, tuple(shapes))


def _region(stage: _Stage, curve: tuple[Point, ...], x: float, way: int) -> list[Shape]:
    """A thin tail hardly shows, so the axis under it is heavy and an arrow above names it."""
    edge, arrow_y = stage.x(stage.ends[way > 0]), stage.top - 8
    after = min(max(bisect(curve, (x,)), 1), len(curve) - 1)
    (x0, y0), (x1, y1) = curve[after - 1], curve[after]
    cut = (x, y0 + (y1 - y0) * max(x - x0, 0) / (x1 - x0))
    tail = curve[after:] if way > 0 else curve[after - 1 :: -1]
    middle = stage.inside((x + edge) / 2, width_of(_REGION, "note"))
    return [
        Path("area", (((x, stage.base), cut, *tail, (edge, stage.base)),)),
        Path("region", (((x, stage.base + 0.8), (edge, stage.base + 0.8)),)),
        Path("zero", (((x, stage.base), (x, arrow_y), (edge - 4 * way, arrow_y)),)),
        _arrowhead((edge, arrow_y), way, 0),
        Label("note", middle, arrow_y - 5.5, _REGION, "middle"),
    ]


def _name_of_the_rest(stage: _Stage, test: Test) -> list[Label]:
    left = stage.x(test.lower.at if test.lower else test.ends[0])
    right = stage.x(test.upper.at if test.upper else test.ends[1])
    if right - left < width_of(_ELSEWHERE, "note") + 30:
        return []
    return [Label("note", (left + right) / 2, stage.top - 13.5, _ELSEWHERE, "middle")]


def _axis(stage: _Stage, test: Test) -> list[Shape]:
    """Numbers step aside for the statistic's pointer, and are left out rather than overlap."""
    base, pointer = stage.base, stage.x(test.statistic.at)
    lines: list[tuple[Point, ...]] = [((_MARGIN, base), (stage.width - _MARGIN, base))]
    if test.ends[0] == 0:
        lines.append(((_MARGIN, base), (_MARGIN, stage.top)))
    for x in map(stage.x, test.breaks):
        lines += [((x + shift - 1.5, base + 4), (x + shift + 1.5, base - 4)) for shift in (-1.3, 1.3)]
    labels: list[Label] = []
    for value in filter(None, (test.upper, test.lower, test.origin)):
        x, text = stage.x(value.at), shorten(value.label, "tick label", stage.width / 4)
        half = width_of(text, "tick label") / 2
        lines.append(((x, base), (x, base + TICK + 1)))
        if abs(x - pointer) < half + 3.5:
            x = pointer + copysign(half + 3.5, x - pointer)
        crowded = any(abs(x - other.x) < half + width_of(other.text, other.style) / 2 + 3 for other in labels)
        if not crowded and x == stage.inside(x, 2 * half):
            labels.append(Label("tick label", x, base + TICK_LABEL_DROP + 1, text, "middle"))
    return [Path("axis", tuple(lines)), *labels]


def _statistic(stage: _Stage, test: Test) -> list[Shape]:
    """An arrow up to the axis, or along it when the statistic is off the scale."""
    (low, high), at = test.ends, test.statistic.at
    words = shorten("= " + test.statistic.label, "accent note", stage.width / 2)
    text_width = width_of(test.symbol + " ", "accent note", italic=True) + width_of(words, "accent note")
    baseline = stage.base + 27
    if low <= at <= high:
        middle = stage.x(at)
        tip = (middle, stage.base + 1)
        shaft, head = ((middle, baseline - 9), (middle, stage.base + 5)), _arrowhead(tip, 0, -1)
    else:
        way = 1 if at > high else -1
        edge, y = stage.x(test.ends[way > 0]), baseline - 2.6
        middle = edge - way * (23 + text_width / 2)
        shaft, head = ((edge - 19 * way, y), (edge - 4 * way, y)), _arrowhead((edge, y), way, 0)
    start = stage.inside(middle, text_width) - text_width / 2
    return [
        Path("fit", (shaft,)),
        head,
        *symbol_and_words("accent note", start, baseline, test.symbol, words),
    ]


def _arrowhead(tip: Point, across: int, down: int) -> Path:
    x, y = tip[0] - 6 * across, tip[1] - 6 * down
    return Path("arrowhead", ((tip, (x + 2.3 * down, y + 2.3 * across), (x - 2.3 * down, y - 2.3 * across)),))
