"""A sheet as plain text, for a terminal or an email."""

from __future__ import annotations

import re
from collections.abc import Iterable

from solver.sheets.model import (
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
    plain,
)

from .layout import VERDICT_MARKS, as_words, run_in
from .text_table import length, table_lines, wrap

COLUMNS = 88
_INDENT = "    "
_MARGINS = {"reading": "| ", "note": ": ", "warning": "! "}
_SIGN = re.compile(" ([=≠−]) ")
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def text(sheet: Sheet) -> str:
    lines = [*_underlined(sheet.title, "="), *wrap(" · ".join((sheet.kind, *sheet.details)), COLUMNS)]
    for name, value in sheet.fields:
        lines += wrap(f"{name}: {value or '_' * 30}", COLUMNS)
    lines += ["", *_blocks(sheet.blocks, COLUMNS, "-")]
    if sheet.credit:
        lines += ["", *wrap(sheet.credit, COLUMNS)]
    # A terminal would obey control characters that came in with the data.
    return _UNPRINTABLE.sub(" ", "\n".join(line.rstrip() for line in lines)).strip("\n") + "\n"


def _underlined(title: str, rule: str) -> list[str]:
    lines = wrap(title, COLUMNS)
    return [*lines, rule * max(map(length, lines))]


def _blocks(blocks: Iterable[Block | Section], room: int, rule: str = "", tight: bool = False) -> list[str]:
    lines: list[str] = []
    last: Block | Section | None = None
    for block in blocks:
        close = isinstance(block, Equation) and isinstance(last, Equation | Paragraph)
        close |= tight and isinstance(block, Paragraph) and isinstance(last, Equation | Paragraph)
        lines += [""] * bool(last and not close) + _block(block, room, rule)
        last = block
    return lines


def _block(block: Block | Section, room: int, rule: str) -> list[str]:
    match block:
        case Paragraph(words, tone):
            margin = _MARGINS.get(tone, "")
            return [margin + line for line in _prose(plain(words), room - len(margin))]
        case Bullets(items):
            return [line for item in items for line in _hanging("• ", plain(item), room)]
        case Equation():
            return ["  " + line for line in _equation(block, room - 2)]
        case Table():
            return table_lines(block, room)
        case Figure(caption, plots):
            described = (line for plot in plots for line in _hanging("  ", f"[{plot.description}]", room))
            return [*wrap(plain(caption), room), *described]
        case Space(count, ruled):
            return ["", "_" * room] * count if ruled else [""] * count
        case Item():
            return _item(block, room)
        case Section(label, title, blocks, marks, is_question):
            label += "." * label.isdigit()
            heading = " ".join(filter(None, (label, plain(title), marks and f"[{marks}]")))
            lines = wrap(heading, room) if is_question else _underlined(heading, rule)
            return [*lines, "", *_blocks(blocks, room, "~")]


def _prose(words: str, room: int) -> list[str]:
    """No line ends inside a short formula, such as α = 0.05."""
    return [line.replace("\u00a0", " ") for line in wrap(_SIGN.sub("\u00a0\\1\u00a0", words), room)]


def _hanging(lead: str, words: str, room: int) -> list[str]:
    first, *others = _prose(words, room - length(lead))
    return [lead + first, *(" " * length(lead) + line for line in others)]


def _item(item: Item, room: int) -> list[str]:
    title, words, blocks = run_in(item)
    number = "" if item.number is None else f"{item.number}."
    opening = " ".join(filter(None, (VERDICT_MARKS.get(item.verdict), plain(title), plain(words))))
    lines = _hanging(f"{number:>3} ", opening, room)
    lines += [""] * bool(blocks and isinstance(blocks[0], Table | Figure))
    return lines + [_INDENT + line for line in _blocks(blocks, room - len(_INDENT), tight=True)]


def _equation(equation: Equation, room: int) -> list[str]:
    """On one line if it fits, and otherwise with each relation under the first."""
    sides = [f"{side.relation} {plain(as_words(side))}" for side in equation.sides]
    first = f"{plain(equation.label)} {sides[0].strip()}".strip()
    sides = [first, *sides[1:]]
    sides[-1] = f"{sides[-1]} {equation.unit}".rstrip()
    if length(whole := " ".join(sides)) <= room:
        return [whole]
    beside = length(first) < room // 3 and len(sides) > 1
    indent = length(first) + 1 if beside else 2
    rest = [line for side in sides[1:] for line in _broken_sum(side, room - indent)]
    lines = [f"{first} {rest.pop(0)}"] if beside else _broken_sum(first, room)
    return lines + [" " * indent + line for line in rest]


def _broken_sum(side: str, room: int) -> list[str]:
    first, *others = wrap(re.sub(r"(?<!\S)([=≈+−±]) ", "\\1\u00a0", side), room - 2)
    return [line.replace("\u00a0", " ") for line in (first, *("  " + line for line in others))]
