"""A sheet's blocks as Moodle shows them: plain HTML, TeX for its math filter, and plots as attached files."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from solver.engine.linear import as_text
from solver.engine.nodes import Letters, Number, Operator
from solver.plots.model import Plot
from solver.plots.svg import as_svg
from solver.render import layout
from solver.render.breaking import slashed
from solver.render.equation_lines import Piece, equation_pieces
from solver.render.latex_math import command, math
from solver.sheets.model import (
    Blank,
    Block,
    Emphasis,
    Equation,
    Inline,
    Key,
    Math,
    Section,
    TableColumn,
    Text,
    plain,
)
from solver.templating import environment, for_xml

# Moodle's filters see through entities, so an invisible joiner splits \( and $$ and their like.
_STARTS_A_FILTER = re.compile(r"\\|\$(?=\$)|@(?=@)|\[(?=/?tex|\[)")
_ALIGNMENTS = {"point": "", "centre": "", "left": Markup(' style="text-align:left"')}
_BRACES = str.maketrans({"{": "&#123;", "}": "&#125;"})


class Html(NamedTuple):
    text: Markup
    pictures: dict[str, bytes]  # by the names that the text calls them


def as_html(blocks: Sequence[Block | Section]) -> Html:
    pictures: dict[str, bytes] = {}

    def attach(plot: Plot) -> str:
        name = f"plot-{len(pictures) + 1}.svg"
        pictures[name] = for_xml(as_svg(plot)).encode()
        return name

    template = environment("moodle").get_template("blocks.html")
    text = template.render(
        blocks=blocks,
        layout=layout,
        inline=inline,
        words=words,
        formula=lambda node: inline((Math(node),)),
        equation=_equation,
        attach=attach,
        row=_row,
        alignments=_ALIGNMENTS,
        rows=partial(zip_longest, fillvalue=()),
    )
    return Html(Markup(text), pictures)


@lru_cache(maxsize=1024)
def words(text: str) -> Markup:
    """A user's text, which can open neither a tag, a gap nor a formula."""
    return Markup(escape(_STARTS_A_FILTER.sub("\\g<0>\u2060", text)).translate(_BRACES))


def inline(text: Text) -> Markup:
    return Markup("".join(map(_part, text)))


def _row(cells: Sequence[Text], columns: Sequence[TableColumn]) -> Markup:
    pairs = zip(cells, columns, strict=True)
    html = "".join(
        f"<td{_ALIGNMENTS[column.align]}>{''.join(map(_part, cell))}</td>" for cell, column in pairs
    )
    return Markup(f"<tr>{html}</tr>")


def _part(part: Inline) -> str:
    match part:
        case str():
            return words(part)
        case Math(Number() as number):  # tables of these are then quick to show, and can be copied
            return as_text(number)
        case Math(node):
            return _tex(math(slashed(node)))
        case Emphasis(text, strong):
            return f"<strong>{words(text)}</strong>" if strong else f"<em>{words(text)}</em>"
        case Key(step):
            return f"<sup>[{step}]</sup>"
        case Blank():
            return plain((part,))


def _tex(formula: str) -> str:
    """Without a colon, no braces of a formula can be taken for a gap."""
    return rf"\({escape(formula, quote=False).replace(':', '&#58;')}\)"


def _equation(equation: Equation) -> Markup:
    """Each side is a formula of its own, so that a narrow screen can break the line between them."""
    pieces = [_piece(piece) for piece in equation_pieces(equation)]
    if equation.boxed == "all" and len(pieces) <= 2:
        pieces = [command("boxed", " ".join(pieces))]
    return Markup(" ".join(_tex(rf"\displaystyle {piece}") for piece in pieces))


def _piece(piece: Piece) -> str:
    tex = r"\ldots" if isinstance(piece.content, Blank) else math(piece.content)
    tex += rf"\ {math(Letters(piece.unit))}" if piece.unit else ""
    return f"{math(Operator(piece.relation))} {command('boxed', tex) if piece.boxed else tex}".strip()
