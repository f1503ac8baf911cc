"""A formula with fractions or roots as SVG, whose numbers are still text."""

from markupsafe import escape

from solver.engine.linear import as_text
from solver.engine.nodes import Node
from solver.plots.metrics import text_width

from .boxes import RULE, Run, Stroke, lay_out

_MIDDLE = 0.2365  # half the font's x-height, where `vertical-align: middle` puts the centre of a picture
_UNITS = 20  # to an em


def svg(node: Node, room: float) -> str:
    """Padded to be centred on the line, so that it needs no style of its own and stays put when scaled."""
    box = lay_out(node)
    runs, strokes = box.ink()
    reach = max(box.up - _MIDDLE, box.down + _MIDDLE) + RULE
    scale = min(1, room / box.width)
    view = f"0 {-(reach + _MIDDLE) * _UNITS:.1f} {box.width * _UNITS:.1f} {2 * reach * _UNITS:.1f}"
    return (
        f'<svg role="img" viewBox="{view}" width="{box.width * scale:.3f}em" '
        f'height="{2 * reach * scale:.3f}em" font-family="Solver Serif,serif">'
        f"<title>{escape(as_text(node))}</title>{_texts(runs)}{_paths(strokes)}</svg>"
    )


def _texts(runs: list[Run]) -> str:
    """One element for each style of type, with a place for every character: elements cost time in a PDF."""
    styles: dict[tuple[float, bool], list[tuple[str, str, str]]] = {}
    for x, y, text, size, italic in runs:
        for character in text:
            if not character.isspace():
                place = (character, f"{x * _UNITS:.1f}", f"{-y * _UNITS:.1f}")
                styles.setdefault((size, italic), []).append(place)
            x += text_width(character, size, "italic" if italic else "regular")
    elements = []
    for (size, italic), places in styles.items():
        characters, across, down = zip(*places, strict=True)
        style = f'font-size="{size * _UNITS:.3g}"' + ' font-style="italic"' * italic
        where = f'x="{" ".join(across)}" y="{" ".join(down)}"'
        elements.append(f"<text {where} {style}>{escape(''.join(characters))}</text>")
    return "".join(elements)


def _paths(strokes: list[Stroke]) -> str:
    lines = "".join(_outline(stroke) for stroke in strokes if not stroke.crescent)
    crescents = "".join(_outline(stroke) for stroke in strokes if stroke.crescent)
    pen = f'stroke="#000" stroke-width="{RULE * _UNITS:.2f}" stroke-linejoin="round"'
    html = f'<path d="{lines}" fill="none" {pen}/>' if lines else ""
    return html + (f'<path d="{crescents}" stroke="#000" stroke-width=".5"/>' if crescents else "")


def _outline(stroke: Stroke) -> str:
    points = [f"{x * _UNITS:.1f} {-y * _UNITS:.1f}" for x, y in stroke.points]
    return "M{0}Q{1} {2}Q{3} {0}".format(*points) if stroke.crescent else "M" + "L".join(points)
