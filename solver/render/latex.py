"""A sheet as one LaTeX file for a teacher to edit. Its look is set by the commands in the preamble."""

from __future__ import annotations

from collections.abc import Iterable

from solver.engine.nodes import Letters, Operator
from solver.sheets.model import (
    Blank,
    Block,
    Bullets,
    Equation,
    Figure,
    Item,
    Paragraph,
    Section,
    Sheet,
    Space,
    Table,
    walk,
)
from solver.templating import FOLDER

from . import tikz
from .columns import fit
from .equation_lines import Piece, equation_lines
from .latex_math import command, environment, escaped, for_any_engine, inline, math
from .latex_table import tabular
from .layout import VERDICT_MARKS, may_part, run_in, running_title
from .measure import lead_width, width_of

_SHRINKS_PAST = 30  # ems: a wider line is measured by TeX, and scaled down if it must be


def latex(sheet: Sheet, paper: str = "letter") -> str:
    plots = [plot for block in walk(sheet.blocks) if isinstance(block, Figure) for plot in block.plots]
    details = "".join(f" · {escaped(detail)}" for detail in sheet.details)
    body = [
        tikz.styles(plots),
        command("runninghead", escaped(running_title(sheet)), escaped(sheet.kind)),
        r"\begin{document}",
        command("sheettitle", escaped(sheet.title), escaped(sheet.kind), details),
        "\n".join(command("field", escaped(name), escaped(value)) for name, value in sheet.fields),
        _blocks(sheet.blocks),
        command("credit", escaped(sheet.credit)) if sheet.credit else "",
        "\\end{document}\n",
    ]
    preamble = (FOLDER / "tex" / "preamble.tex").read_text(encoding="utf-8")
    opening = f"\\documentclass[{paper}paper,fleqn]{{article}}\n{preamble}\n"
    return opening + for_any_engine("\n\n".join(filter(None, body)))


def _blocks(blocks: Iterable[Block | Section], level: int = 0) -> str:
    """A display follows its words with no blank line, which would let a page end between them."""
    parts: list[str] = []
    is_opening = True  # opening words stay with what they introduce
    for block in blocks:
        keep = r"\keep" * (is_opening and bool(parts))
        parts += ["\n" if isinstance(block, Equation) else f"{keep}\n\n", _block(block, level)]
        is_opening = is_opening and isinstance(block, Paragraph)
    return "".join(parts).lstrip("\n")


def _block(block: Block | Section, level: int) -> str:
    match block:
        case Paragraph(text, tone):
            return inline(text) if tone == "plain" else command(f"{tone}text", inline(text))
        case Bullets(items):
            return environment("itemize", "\n".join(rf"\item {inline(text)}" for text in items)) * bool(items)
        case Equation():
            return _equation(block)
        case Table():
            return "\n\n".join(tabular(block, part) for part in fit(block))
        case Figure(caption, plots):
            return environment("plots", "\n\\allowbreak\n".join(map(tikz.picture, plots)), inline(caption))
        case Space(lines, ruled):
            return command("ruledlines" if ruled else "emptylines", str(lines))
        case Item(number, _, _, verdict):
            title, words, others = run_in(block)
            mark = f"{VERDICT_MARKS[verdict]} " if verdict else ""
            body = _blocks((Paragraph(words), *others))
            name = "longstep" if may_part(block) or any(map(_is_split, others)) else "step"
            return environment(name, body, "" if number is None else f"{number}.", mark + inline(title))
        case Section(label, title, blocks, marks, is_question):
            name = "question" if is_question else "subheading" if level else "heading"
            heading = inline(title) + (command("worth", escaped(marks)) if marks else "")
            return f"{command(name, escaped(label), heading)}\n{_blocks(blocks, level + 1)}"


def _is_split(block: Block) -> bool:
    """The parts of a wide table, one under another, may be taller than a page."""
    return isinstance(block, Table) and len(fit(block)) > 1


def _equation(equation: Equation) -> str:
    pieces = equation_lines(equation)
    lines = [[_piece(piece) for piece in line] for line in pieces]
    label = rf"\textit{{{inline(equation.label)}}}\quad " if equation.label else ""
    if len(lines) == 1:
        tex = " ".join(lines[0])
    else:
        lines[0].insert(1 if lead_width(equation) else 0, "&")
        indent = " \\\\\n  & " + "\\quad " * (not lead_width(equation))
        rows = indent.join(" ".join(line) for line in lines)
        tex = f"\\begin{{aligned}}[t]\n  {rows}\n\\end{{aligned}}"
    tex = label + (command("answer", tex) if equation.boxed == "all" else tex)
    widest = max(sum(piece.width for piece in line) for line in pieces) + width_of(equation.label)
    return rf"\[ {command('shrunk', tex) if widest > _SHRINKS_PAST else tex} \]"


def _piece(piece: Piece) -> str:
    if isinstance(piece.content, Blank):
        tex = command("blank" if piece.boxed else "working", f"{piece.content.width:g}")
    else:
        tex = math(piece.content)
    tex += rf"\ {math(Letters(piece.unit))}" if piece.unit else ""
    return f"{math(Operator(piece.relation))} {command('answer', tex) if piece.boxed else tex}".strip()
