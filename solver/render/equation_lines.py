"""An equation in fixed lines, for the formats that cannot be left to break it themselves."""

from __future__ import annotations

from typing import NamedTuple

from solver.engine.nodes import Node
from solver.sheets.model import Blank, Equation

from .boxes import span
from .breaking import pieces
from .layout import ROOM
from .measure import lead_width, width_of

_LINE = 0.82 * ROOM  # other typesetters space their formulas more widely
_INDENT = 2  # ems


class Piece(NamedTuple):
    relation: str  # kept out of the box, if there is one
    content: Node | Blank
    unit: str = ""
    boxed: bool = False

    @property
    def width(self) -> float:
        content = self.content.width if isinstance(self.content, Blank) else span(self.content)
        return content + 1.3 * bool(self.relation) + width_of((self.unit,)) + self.boxed


def equation_pieces(equation: Equation, lead: float = _INDENT) -> list[Piece]:
    """Its sides, cut where they would not fit a line that is indented by `lead`."""
    parts = []
    for side in equation.sides:
        first, *others = (
            [side.content] if isinstance(side.content, Blank) else pieces(side.content, _LINE - lead)
        )
        parts += [Piece(side.relation, first), *(Piece("", other) for other in others)]
    is_whole = not others
    parts[-1] = parts[-1]._replace(unit=equation.unit, boxed=equation.boxed == "result" and is_whole)
    return parts


def equation_lines(equation: Equation) -> list[list[Piece]]:
    """Later lines are to be indented by `lead_width`, which puts their relations under the first."""
    lead = lead_width(equation) or _INDENT
    lines: list[list[Piece]] = [[]]
    used = width_of(equation.label)
    for part in equation_pieces(equation, lead):
        if used + part.width > _LINE and used > lead + 0.1 and lines[-1]:
            lines.append([])
            used = lead
        lines[-1].append(part)
        used += part.width
    return lines
