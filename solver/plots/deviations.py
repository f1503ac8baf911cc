"""One point's deviation from the mean, split into the part that the line explains and the error."""

from __future__ import annotations

from collections.abc import Sequence

from .cloud import cloud_of
from .frame import Axis, Frame, lay_out, x_axis
from .lettering import width_of
from .model import Dots, Label, Path, Plot, Point, Shape
from .tracing import Curve, trace

_SIZE = (390, 195)
_MARGIN = 112  # on the right, where the brackets and their names cannot meet the data
_NAME_HEIGHT = 25
# Accents are drawn, because the font has no barred letters. Each is in points from the top of its letter.
_HAT, _BAR = ((-1.7, -1.1), (0, -2.8), (1.7, -1.1)), ((-2.1, -1.6), (2.1, -1.6))
_Accent = tuple[Point, ...]


def deviations(
    x: Sequence[float],
    y: Sequence[float],
    x_title: str,
    y_title: str,
    curve: Curve,
    mean_y: float,
    *,
    y_symbol: str,
    is_time: bool = False,
) -> Plot:
    cloud = cloud_of(x, y)
    fitted = trace(curve, min(x), max(x))
    heights = [mean_y, *(height for _, height in (*cloud.points, *fitted))]
    frame = lay_out(x_axis(x, x_title, is_time), Axis(heights, y_title), _SIZE, beside=_MARGIN)

    def clarity(point: Point) -> float:
        """Both parts should be long and point the same way, and the point be near the margin."""
        error, explained = point[1] - curve(point[0]), curve(point[0]) - mean_y
        shorter = min(abs(error), abs(explained)) * (1 + frame.x_scale.share(point[0]))
        return shorter if (error > 0) == (explained > 0) else -shorter

    chosen_x, chosen_y = max(cloud.points, key=clarity)
    at, seen, fit, mean = frame.x(chosen_x), frame.y(chosen_y), frame.y(curve(chosen_x)), frame.y(mean_y)
    inner, outer = frame.right + 9, frame.right + 70
    error_y, explained_y = _apart((seen + fit) / 2, (fit + mean) / 2, frame)
    brackets = (_bracket(inner, seen, fit), _bracket(inner, fit, mean), _bracket(outer, seen, mean))
    shapes: list[Shape] = [
        Path("level", (frame.level(mean_y),)),
        Path("guide", tuple(((at, height), (frame.right + 3, height)) for height in (seen, fit))),
        Path("curve", (((at, seen), (at, mean)),)),
        Dots("ring", ((at, seen),)),
        *cloud.shapes(frame, [Path("fit", (frame.points(fitted),))]),
        Path("axis", brackets),
        _name_of_mean(frame, mean, frame.points(cloud.points) + frame.points(fitted)),
        *_name(inner + 5, error_y, "Error", y_symbol, (), _HAT),
        *_name(inner + 5, explained_y, "Explained", y_symbol, _HAT, _BAR),
        *_name(outer + 5, (error_y + explained_y) / 2, "Total", y_symbol, (), _BAR),
    ]
    description = (
        f"Scatter plot of {y_title} against {x_title} ({cloud.in_words()}), where one point's total "
        "deviation from the mean is split into the part that the fitted line explains and the error."
    )
    return frame.plot(description, shapes)


def _apart(first: float, second: float, frame: Frame) -> tuple[float, float]:
    """Two heights moved, if need be, so that a name fits at each."""
    half = max(abs(first - second), _NAME_HEIGHT) / 2
    middle = min(max((first + second) / 2, frame.top + half + 4), frame.bottom - half - 6)
    return (middle - half, middle + half) if first <= second else (middle + half, middle - half)


def _bracket(x: float, one_end: float, other_end: float) -> tuple[Point, ...]:
    return (x - 4, one_end), (x, one_end), (x, other_end), (x - 4, other_end)


def _name_of_mean(frame: Frame, mean: float, points: Sequence[Point]) -> Label:
    """At whichever end and side of the mean line is clearest."""
    places = [(x, y) for x in (frame.left + 16, frame.right - 12) for y in (mean - 3.5, mean + 9.5)]
    x, y = min(places, key=lambda at: sum(abs(x - at[0]) < 14 and -10 < y - at[1] < 4 for x, y in points))
    return Label("note", x, y, "Mean", "middle")


def _name(x: float, middle: float, word: str, symbol: str, first: _Accent, second: _Accent) -> list[Shape]:
    """A word, over the difference between two accented symbols."""
    baseline = middle + 8.5
    letter = width_of(symbol, "note", italic=True)
    top, slant = (baseline - 6.1, 1.2) if symbol[:1].isupper() else (baseline - 4.3, 0.6)
    starts = (x, x + letter + 11)
    accents = tuple(
        tuple((start + letter / 2 + slant + across, top + down) for across, down in accent)
        for start, accent in zip(starts, (first, second), strict=True)
        if accent
    )
    return [
        Label("note", x, middle - 3, word),
        *(Label("note", start, baseline, symbol, italic=True) for start in starts),
        Label("note", x + letter + 5.5, baseline, "−", "middle"),
        Path("axis", accents),
    ]
