"""Running text and displayed equations in HTML."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup, escape

from solver.engine.nodes import Operator, row
from solver.sheets.model import Blank, Emphasis, Equation, Inline, Key, Math, Side, Text, plain

from .boxes import span
from .breaking import pieces, slashed
from .html_math import PHONE, formula
from .layout import ROOM
from .marked_letters import is_all_marked
from .measure import lead_width, side_widths
from .spelling import in_font

Links = Mapping[int, str]  # a step's number, and the id of its element


def inline(text: Text, links: Links | None = None, on_paper: bool = False) -> Markup:
    return Markup("".join([_part(part, links or {}, on_paper) for part in text]))


def heading(text: Text, links: Links, on_paper: bool) -> Markup:
    """Mathematics is never bold. On paper marked letters see to that, but anything else needs a wrapper."""
    parts = [_part(part, links, on_paper) for part in text]
    for place, part in enumerate(text):
        if on_paper and isinstance(part, Math) and not is_all_marked(parts[place]):
            parts[place] = f'<span class="math">{parts[place]}</span>'
    return Markup("".join(parts))


def _part(part: Inline, links: Links, on_paper: bool) -> str:
    match part:
        case str():
            return str(escape(in_font(part)))
        case Math(node):
            return formula(slashed(node), on_paper=on_paper)
        case Emphasis(words, strong):
            tag = "strong" if strong else "em"
            return f"<{tag}>{escape(in_font(words))}</{tag}>"
        case Blank() if on_paper:
            return plain((part,))
        case Blank(width):
            spaces = "\u2007" * round(2 * width)
            return f'<span class="blank" role="img" aria-label="blank">{spaces}</span>'
        case Key(step) if step in links:
            return f'<a class="key" href="#{links[step]}" aria-label="step {step}">{step}</a>'
        case Key(step):
            return f'<span class="key">{step}</span>'


def equation(block: Equation, on_paper: bool = False) -> Markup:
    """One paragraph. If it will not fit a line on paper, its lines are aligned on the first relation."""
    lead, widths = lead_width(block), side_widths(block)
    hangs = lead and block.boxed != "all" and lead + sum(widths[1:]) > ROOM - 2.3
    room = ROOM - (lead + 1.5 if hangs else 2.5)
    sides = [_side(side, room, on_paper) for side in block.sides]
    unit = f" {escape(block.unit)}" if block.unit else ""
    if block.boxed == "result":
        relation, content = block.sides[-1].relation, block.sides[-1].content
        box = _boxed(_side(Side("", content), room - 2, on_paper) + unit, widths[-1], on_paper)
        sides[-1] = _led(relation, box, on_paper)
    else:
        sides[-1] += unit
    for index in range(2, len(sides)):  # a relation would be lost among the lines of a long sum
        if max(widths[index - 1 : index + 1]) > room:
            sides[index] = "<br>" + sides[index]
    if block.boxed == "all":
        sides = [_boxed(" ".join(sides), sum(widths), on_paper)]
    if block.label:
        sides[0] = f'<span class="label">{inline(block.label, {}, on_paper)}</span> {sides[0]}'
    kind = "equation" + " by-hand" * any(isinstance(side.content, Blank) for side in block.sides)
    if hangs:
        cells = f"<span>{sides[0]}\u00a0</span><span>{' '.join(sides[1:])}</span>"
        return Markup(f'<p class="{kind} long">{cells}</p>')
    return Markup(f'<p class="{kind}">{" ".join(sides)}</p>')


def _led(relation: str, html: str, on_paper: bool) -> str:
    """A box or a blank, kept with the relation before it."""
    led = f"{escape(relation)}\u00a0{html}"
    return html if not relation else led if on_paper else f'<span class="math">{led}</span>'


def _boxed(html: str, width: float, on_paper: bool) -> str:
    """On paper, a box round one line of plain type is part of that line, which is much quicker to set."""
    is_plain = on_paper and width < ROOM / 2 and "<svg" not in html
    return f'<span class="answer{" plain" * is_plain}">{html}</span>'


def _side(side: Side, room: float, on_paper: bool) -> str:
    if isinstance(side.content, Blank):
        return _led(side.relation, _part(side.content, {}, on_paper), on_paper)
    node = row(Operator(side.relation), side.content) if side.relation else side.content
    html = formula(node, room, displayed=True, on_paper=on_paper)
    # A side that only a phone need break is kept together, so that lines end before a relation if they can.
    is_kept = not on_paper and span(node) < room and len(pieces(node, PHONE)) > 1
    return f'<span class="side">{html}</span>' if is_kept else html
