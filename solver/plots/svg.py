"""A plot as inline SVG, with no ids and no CSS, so that any page can hold it."""

from collections.abc import Iterator

from markupsafe import Markup

from solver.templating import environment

from .lettering import width_of
from .model import STYLES, Dots, Label, Path, Plot, Shape

_BEFORE_THE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def as_svg(plot: Plot, on_paper: bool = False) -> Markup:
    """`on_paper`, the font is certain, so numbers are placed here, which is much quicker to draw."""
    shapes: list[Shape] = []
    letters: list[tuple[str, str, str]] = []
    for shape in plot.shapes:
        if on_paper and isinstance(shape, Label) and _is_tick_number(shape):
            letters += _letters(shape)
        else:
            shapes.append(shape)
    template = environment("plots").get_template("plot.svg")
    return Markup(
        template.render(plot=plot, shapes=shapes, letters=letters, styles=STYLES, path_data=_path_data)
    )


def _is_tick_number(label: Label) -> bool:
    return label.style == "tick label" and not label.text.strip("−0123456789.,")


def _letters(label: Label) -> Iterator[tuple[str, str, str]]:
    """Each with its x and y."""
    x = label.x - _BEFORE_THE_ANCHOR[label.anchor] * width_of(label.text, label.style)
    for letter in label.text:
        yield letter, f"{x:.2f}", f"{label.y:.2f}"
        x += width_of(letter, label.style)


def _path_data(shape: Path | Dots) -> str:
    if isinstance(shape, Dots):
        # A stroke of almost no length with round caps is a disc, and far cheaper to draw than two arcs.
        return "".join([f"M{x:.2f} {y:.2f}h.01" for x, y in shape.points])
    return "".join(["M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in line]) for line in shape.lines])
