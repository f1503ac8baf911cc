"""The t and F curves: their shapes, and how much of each to show."""

from __future__ import annotations

from math import copysign, exp, log, log1p, sqrt
from typing import Literal

from solver.wording import counted

from .model import Plot, Point
from .rejection import Test, Value, rejection_plot
from .tracing import evenly

_STEPS = 120
_TAIL_ROOM = 1.45  # the axis runs this far past the critical value, so that the region shows
_FARTHEST = 3.3  # a critical value beyond so many times the curve's body would squash it to a spike


def t_curve(
    df: float,
    statistic: float,
    critical: float,
    tail: Literal["two", "left", "right"],
    statistic_label: str,
    critical_label: str,
) -> Plot:
    """`critical` is a positive size for two tails, and has its sign for one."""
    edge, gap, (seen, limit) = _window(4, statistic, critical)
    curve = [(t, exp(-(df + 1) / 2 * log1p(t * t / df))) for t in evenly(-edge, edge, _STEPS)]
    given = Value(limit, critical_label)
    lower = {"two": Value(-limit, "−" + critical_label), "left": given, "right": None}[tail]
    upper = None if tail == "left" else given
    gaps = (-gap, gap) if gap else ()
    test = Test("t", Value(seen, statistic_label), lower, upper, (-edge, edge), Value(0, "0"), gaps)
    freedom = f"{counted(round(df), 'degree')} of freedom"
    return rejection_plot(test, curve, freedom)


def f_curve(
    df1: float,
    df2: float,
    statistic: float,
    critical: float,
    statistic_label: str,
    critical_label: str,
) -> Plot:
    spread = sqrt(2 / df1 + 2 / df2)
    # With many degrees of freedom on both sides, the whole curve is close to 1.
    start = 1 - 4 * spread if spread < 0.15 else 0
    edge, gap, (seen, limit) = _window(min(1 + 4 * spread, 6) - start, statistic - start, critical - start)
    test = Test(
        "F",
        Value(start + seen, statistic_label),
        None,
        Value(start + limit, critical_label),
        (start, start + edge),
        Value(1, "1") if start else Value(0, "0"),
        (start + gap,) if gap else (),
    )
    freedom = f"{df1:,.0f} and {df2:,.0f} degrees of freedom"
    return rejection_plot(test, _f_heights(df1, df2, start, edge), freedom)


def _f_heights(df1: float, df2: float, start: float, length: float) -> list[Point]:
    """The density, as a share of its greatest height in the picture."""
    # For df1 = 1 it is infinite at 0, so the curve starts a little way in. Steps are short where it is steep.
    first = 0.21 if df1 < 2 else 1e-4
    places = [start + length * root**2 for root in evenly(first, 1, _STEPS)]
    logs = [(df1 / 2 - 1) * log(f) - (df1 + df2) / 2 * log1p(df1 * f / df2) for f in places]
    peak = max(logs)
    return [(f, exp(height - peak)) for f, height in zip(places, logs, strict=True)]


def _window(body: float, statistic: float, critical: float) -> tuple[float, float, tuple[float, float]]:
    """Where the axis ends, where it is broken (or 0), and where the two values are drawn on it."""
    if abs(critical) <= _FARTHEST * body:
        edge = max(body, _TAIL_ROOM * abs(critical))
        if abs(statistic) <= 1.3 * edge:
            edge = max(edge, 1.08 * abs(statistic))
        return edge, 0, (statistic, critical)

    def drawn_at(value: float) -> float:
        """Past the break, values keep their order but not their distances."""
        if abs(value) <= body:
            return value
        return copysign(body * (1 + 0.35 * log(abs(value) / body) / log(abs(critical) / body)), value)

    return 2 * body, body, (drawn_at(statistic), drawn_at(critical))
