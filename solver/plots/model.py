"""A plot as geometry in points, from the top left corner with y downwards. Shapes are painted in order."""

from __future__ import annotations

from typing import Literal, NamedTuple

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

INK, ACCENT, GREY = "#1a1a1a", "#1f4477", "#666666"


class Style(NamedTuple):
    colour: str  # "#rrggbb"
    width: float = 0  # a line's thickness, a dot's diameter, or the size of type
    dash: tuple[float, ...] = ()  # lengths on and off
    fill: bool = False  # a path is filled with the colour, and has no outline


STYLES = {
    "axis": Style(INK, 0.6),
    "grid": Style("#b4b4b4", 0.4),
    "fine grid": Style("#dedede", 0.3),
    "thread": Style("#777777", 0.6),
    "guide": Style(INK, 0.6, (1, 1.8)),
    "level": Style(GREY, 0.7, (4, 2.5)),
    "curve": Style(INK, 1),
    "fit": Style(ACCENT, 1.3),
    "zero": Style(ACCENT, 0.8),
    "carried on": Style(ACCENT, 1.3, (4, 2.5)),
    "region": Style(ACCENT, 2.2),
    "pale area": Style("#e2e8f1", fill=True),
    "area": Style("#b3c2da", fill=True),
    "arrowhead": Style(ACCENT, fill=True),
    "dot": Style(INK, 4.2),
    "small dot": Style(INK, 3.2),
    "fine dot": Style(GREY, 1.9),
    "ring": Style(ACCENT, 7),
    "hole": Style("#ffffff", 4.6),
    "tick label": Style(INK, 8.5),
    "title": Style(INK, 9.5),
    "note": Style(INK, 8.5),
    "accent note": Style(ACCENT, 9),
}


class Path(NamedTuple):
    """Separate runs of straight segments, or polygons if the style fills."""

    style: str
    lines: tuple[tuple[Point, ...], ...]


class Dots(NamedTuple):
    """Solid discs. An open marker is a white disc on a larger one."""

    style: str
    points: tuple[Point, ...]


class Label(NamedTuple):
    """One line of plain text, with its anchor on the baseline at (x, y)."""

    style: str
    x: float
    y: float
    text: str
    anchor: Anchor = "start"
    italic: bool = False
    rotation: int = 0  # degrees anticlockwise about the anchor: 90 reads upwards


Shape = Path | Dots | Label


class Plot(NamedTuple):
    width: float
    height: float
    description: str  # one sentence, for those who cannot see the picture
    shapes: tuple[Shape, ...]
