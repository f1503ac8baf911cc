"""A plot as a PNG picture, for Word."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from solver.plots.model import STYLES, Dots, Label, Plot, Point
from solver.templating import FOLDER

from .spelling import in_font

# Pillow does not smooth lines, so the picture is drawn at 648 dots an inch and reduced to 216.
_SCALE, _REDUCTION = 9, 3
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def png(plot: Plot) -> bytes:
    image = Image.new("RGB", (round(plot.width * _SCALE), round(plot.height * _SCALE)), "white")
    pen = ImageDraw.Draw(image)
    for shape in plot.shapes:
        style = STYLES[shape.style]
        if isinstance(shape, Label):
            _label(image, shape)
        elif isinstance(shape, Dots):
            for centre in _scaled(shape.points):
                pen.circle(centre, style.width * _SCALE / 2, fill=style.colour)
        elif style.fill:
            for line in shape.lines:
                pen.polygon(_scaled(line), fill=style.colour)
        else:
            for run in (run for line in shape.lines for run in dashes(line, style.dash)):
                pen.line(_scaled(run), fill=style.colour, width=round(style.width * _SCALE), joint="curve")
    file = io.BytesIO()
    image.reduce(_REDUCTION).save(file, "PNG")
    return file.getvalue()


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def dashes(line: Sequence[Point], pattern: Sequence[float]) -> Iterator[Sequence[Point]]:
    """The runs of a line that are inked."""
    if not pattern:
        yield line
        return
    lengths, inked = cycle(pattern), True
    left = next(lengths)
    for start, end in pairwise(line):
        while (distance := math.dist(start, end)) > left:
            share = left / distance
            stop = (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1]))
            if inked:
                yield start, stop
            start, left, inked = stop, next(lengths), not inked
        left -= distance
        if inked:
            yield start, end


@cache
def _font(italic: bool, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FOLDER / "fonts" / f"{'italic' if italic else 'regular'}.ttf", size * _SCALE)


def _label(image: Image.Image, label: Label) -> None:
    style, words = STYLES[label.style], in_font(" ".join(label.text.splitlines()))
    font, anchor = _font(label.italic, style.width), _ANCHORS[label.anchor]
    [(x, y)] = _scaled([(label.x, label.y)])
    if not label.rotation:
        ImageDraw.Draw(image).text((x, y), words, style.colour, font, anchor)
        return
    reach = math.ceil(max(map(abs, font.getbbox(words, anchor=anchor)))) + _SCALE
    mask = Image.new("L", (2 * reach, 2 * reach))
    ImageDraw.Draw(mask).text((reach, reach), words, 255, font, anchor)
    image.paste(style.colour, (round(x) - reach, round(y) - reach), mask.rotate(label.rotation))
