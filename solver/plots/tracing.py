"""Curves as runs of straight segments."""

from __future__ import annotations

from collections.abc import Callable
from math import isclose

from .model import Point

Curve = Callable[[float], float]


def evenly(low: float, high: float, steps: int = 40) -> list[float]:
    return [low + (high - low) * step / steps for step in range(steps)] + [high]


def trace(curve: Curve, low: float, high: float, steps: int = 40) -> list[Point]:
    """Points along a curve, or only its ends if it is straight."""
    points = [(x, curve(x)) for x in evenly(low, high, steps)]
    first, last = points[0][1], points[-1][1]
    chord = evenly(first, last, steps)
    hair = abs(last - first) / 1000
    if all(isclose(y, on, rel_tol=1e-15, abs_tol=hair) for (_, y), on in zip(points, chord, strict=True)):
        return [points[0], points[-1]]
    return points
