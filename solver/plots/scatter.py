"""Scatter plots: bare, with a fitted curve and its predictions, or empty for plotting by hand."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle

from .cloud import cloud_of
from .frame import Axis, Frame, lay_out, size_of, x_axis
from .lettering import LINE_HEIGHT, shorten, width_of
from .model import Dots, Label, Path, Plot, Point, Shape
from .placing import place_labels
from .scale import Scale
from .tracing import Curve, evenly, trace

Band = Callable[[float], tuple[float, float]]
Mark = tuple[float, float, str]

_HAND_SIZE = (400, 240)
_BAND_STEPS = 12
_SWATCH = 14
_KEY_ENTRY = _SWATCH + 16  # an entry's width, less its words


def scatter(
    x: Sequence[float],
    y: Sequence[float],
    x_title: str,
    y_title: str,
    *,
    curve: Curve | None = None,
    residuals: bool = False,
    joined: bool = False,
    marked: Sequence[Mark] = (),
    bands: Sequence[tuple[str, Band]] = (),
    x_labels: Mapping[float, str] | None = None,
    is_time: bool = False,
    small: bool = False,
) -> Plot:
    """The curve is solid over the data, and dashed where it is carried on to a marked point."""
    cloud = cloud_of(x, y, joined)
    marks = [(mark_x, mark_y) for mark_x, mark_y, _ in marked]
    low, high = min(x), max(x)
    reach = [low, high, *(mark_x for mark_x, _ in marks)]
    start, end = min(reach), max(reach)
    fitted = trace(curve, low, high) if curve else []
    carried = [trace(curve, *ends) for ends in ((low, start), (high, end)) if curve and ends[0] != ends[1]]
    areas = sorted(((name, _outline(band, start, end)) for name, band in bands), key=_breadth, reverse=True)

    runs = [cloud.points, marks, fitted, *carried, *(outline for _, outline in areas)]
    heights = [height for run in runs for _, height in run]
    size = size_of(small)
    key_rows = _key_rows([name for name, _ in areas], size[0] - 70)
    across = x_axis(reach, x_title, is_time, x_labels)
    above, beside = LINE_HEIGHT * key_rows, _room_for_last_forecast(marked, high)
    frame = lay_out(across, Axis(heights, y_title), size, above=above, beside=beside)

    shapes = _bands(frame, areas, key_rows)
    if curve and residuals:
        drops = [frame.points((point, (point[0], curve(point[0])))) for point in cloud.points]
        shapes.append(Path("thread", tuple(drops)))
    lines: list[Shape] = [Path("fit", (frame.points(fitted),))] if fitted else []
    if carried:
        lines.append(Path("carried on", tuple(map(frame.points, carried))))
    shapes += cloud.shapes(frame, lines)
    if marked:
        points = [shape for shape in shapes[-1:] if isinstance(shape, Dots)]
        shapes += [*_predictions(frame, marked, shapes), *points]  # again, so that a ring hides none

    extras = [f"the fitted {'line' if len(fitted) == 2 else 'curve'}"] if curve else []
    extras += ["each point's residual"] if curve and residuals else []
    extras += [f"a shaded band ({name})" for name, _ in bands]
    extras += [f"a marked prediction ({text})" if text else "a marked prediction" for _, _, text in marked]
    return frame.plot(
        f"Scatter plot of {y_title} against {x_title}: {'; '.join([cloud.in_words(), *extras])}.", shapes
    )


def hand_frame(
    x: Sequence[float], y: Sequence[float], x_title: str, y_title: str, *, is_time: bool = False
) -> Frame:
    """The frame of `empty_axes`, for putting points on that picture."""
    frame = lay_out(x_axis(x, x_title, is_time), Axis(y, y_title), _HAND_SIZE)
    return frame._replace(x_scale=_squared(frame.x_scale), y_scale=_squared(frame.y_scale))


def empty_axes(
    x: Sequence[float], y: Sequence[float], x_title: str, y_title: str, *, is_time: bool = False
) -> Plot:
    """Graph paper that covers the data's range."""
    frame = hand_frame(x, y, x_title, y_title, is_time=is_time)
    fine = (*map(frame.upright, _rulings(frame.x_scale)), *map(frame.level, _rulings(frame.y_scale)))
    bold = (*map(frame.upright, frame.x_scale.ticks), *map(frame.level, frame.y_scale.ticks))
    description = f"Empty axes with a grid, for plotting {y_title} against {x_title}."
    return frame.plot(description, [Path("fine grid", fine), Path("grid", bold)])


def _squared(scale: Scale) -> Scale:
    """Margins of whole squares, so that the grid has a clean edge."""
    square = (scale.ticks[1] - scale.ticks[0]) / scale.parts
    low = scale.ticks[0] - square * (scale.low < scale.ticks[0])
    return scale._replace(low=low, high=scale.ticks[-1] + square * (scale.high > scale.ticks[-1]))


def _rulings(scale: Scale) -> list[float]:
    squares = round((scale.high - scale.low) / (scale.ticks[1] - scale.ticks[0]) * scale.parts)
    return evenly(scale.low, scale.high, squares)


def _room_for_last_forecast(marked: Sequence[Mark], last_x: float) -> float:
    """Forecasts crowd into a corner, so the last of several is named in the margin."""
    beyond = sorted(mark for mark in marked if mark[0] > last_x)
    return min(width_of(beyond[-1][2], "accent note") + 6, 50) if len(beyond) > 1 else 0


def _predictions(frame: Frame, marked: Sequence[Mark], drawn: list[Shape]) -> list[Shape]:
    points = frame.points((x, y) for x, y, _ in marked)
    # Lines across to the y axis would run through the other predictions' labels.
    corners = 3 if len(points) == 1 else 2
    guides = tuple(((x, frame.bottom), (x, y), (frame.left, y))[:corners] for x, y in points)
    shapes: list[Shape] = [Path("guide", guides), Dots("ring", points), Dots("hole", points)]
    named = list(zip(points, (text for _, _, text in marked), strict=True))
    return [*shapes, *place_labels(frame, named, drawn + shapes)]


def _outline(band: Band, start: float, end: float) -> list[Point]:
    limits = [(x, band(x)) for x in evenly(start, end, _BAND_STEPS)]
    return [(x, low) for x, (low, _) in limits] + [(x, high) for x, (_, high) in reversed(limits)]


def _breadth(area: tuple[str, list[Point]]) -> float:
    _, outline = area
    return outline[-1][1] - outline[0][1]


def _key_rows(names: list[str], room: float) -> int:
    """One row for the whole key if it fits, or else a row for each name."""
    fits = sum(width_of(name, "note") + _KEY_ENTRY for name in names) <= room
    return 1 if names and fits else len(names)


def _bands(frame: Frame, areas: list[tuple[str, list[Point]]], key_rows: int) -> list[Shape]:
    """The broadest band first and palest, each with its entry in the key above the frame."""
    shapes: list[Shape] = []
    x, y = frame.left + 6, frame.top - 6 - LINE_HEIGHT * (key_rows - 1)
    for (name, outline), style in zip(areas, cycle(("pale area", "area"))):
        swatch = ((x, y - 6.5), (x + _SWATCH, y - 6.5), (x + _SWATCH, y + 0.5), (x, y + 0.5))
        text = shorten(name, "note", frame.width - x - _SWATCH - 5)
        shapes += [Path(style, (frame.points(outline), swatch)), Label("note", x + _SWATCH + 4, y, text)]
        x, y = (x + width_of(text, "note") + _KEY_ENTRY, y) if key_rows == 1 else (x, y + LINE_HEIGHT)
    return shapes
