"""A plot as a TikZ picture."""

from __future__ import annotations

from collections.abc import Iterable

from solver.plots.model import STYLES, Dots, Label, Plot, Point, Shape

from .latex_math import escaped

_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}


def picture(plot: Plot) -> str:
    frame = rf"\useasboundingbox (0,0) rectangle ({plot.width:g},{plot.height:g});"
    return "\n".join((r"\begin{plot}", frame, *map(_shape, plot.shapes), r"\end{plot}%"))


def styles(plots: Iterable[Plot]) -> str:
    """The styles that the plots use, by name, so that one edit changes every figure."""
    lines = []
    for name, shape in {shape.style: shape for plot in plots for shape in plot.shapes}.items():
        style = STYLES[name]
        options = [f"color=plot {name}"]
        if isinstance(shape, Label):
            options.append(rf"font=\fontsize{{{style.width:g}}}{{{style.width:g}}}\selectfont")
        elif not style.fill:
            options.append(f"line width={style.width:g}bp")
        if isinstance(shape, Dots):
            options.append("line cap=round")
        if style.dash:
            options.append("dash pattern=on {:g}bp off {:g}bp".format(*style.dash))
        lines.append(rf"\definecolor{{plot {name}}}{{HTML}}{{{style.colour[1:].upper()}}}")
        lines.append(rf"\tikzset{{plot {name}/.style={{{', '.join(options)}}}}}")
    return "\n".join(lines)


def _shape(shape: Shape) -> str:
    style = f"plot {shape.style}"
    if isinstance(shape, Label):
        words = rf"\textit{{{escaped(shape.text)}}}" if shape.italic else escaped(shape.text)
        options = f"{style}, anchor={_ANCHORS[shape.anchor]}" + f", rotate={shape.rotation}" * bool(
            shape.rotation
        )
        return rf"\node[{options}] at {_at((shape.x, shape.y))} {{{words}}};"
    if isinstance(shape, Dots):
        runs = [f"{_at(point)} -- +(.01,0)" for point in shape.points]
    else:
        runs = [" -- ".join(map(_at, line)) for line in shape.lines]
    return f"\\{'fill' if STYLES[shape.style].fill else 'draw'}[{style}] " + "\n  ".join(runs) + ";"


def _at(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"
