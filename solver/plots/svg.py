"""A plot as inline SVG, with no ids and no CSS, so that any page can hold it."""

from markupsafe import Markup

from solver.templating import environment

from .model import STYLES, Dots, Path, Plot


def as_svg(plot: Plot) -> Markup:
    template = environment("plots").get_template("plot.svg")
    return Markup(template.render(plot=plot, styles=STYLES, path_data=_path_data))


def _path_data(shape: Path | Dots) -> str:
    if isinstance(shape, Dots):
        # A stroke of almost no length with round caps is a disc, and far cheaper to draw than two arcs.
        return "".join([f"M{x:.2f} {y:.2f}h.01" for x, y in shape.points])
    return "".join(["M" + "L".join([f"{x:.2f} {y:.2f}" for x, y in line]) for line in shape.lines])
