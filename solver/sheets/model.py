"""The Sheet: what a document shows, in no format yet. Every string in it is plain text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from solver.engine.linear import as_text
from solver.engine.nodes import Node
from solver.plots.model import Plot


@dataclass(frozen=True, slots=True)
class Math:
    node: Node


@dataclass(frozen=True, slots=True)
class Emphasis:
    """A term where it is first explained, or with `strong` a decision or a verdict."""

    text: str
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Blank:
    """A place to write an answer in."""

    width: float = 6  # in ems


@dataclass(frozen=True, slots=True)
class Key:
    """A small raised number that points to the step with that number."""

    step: int


Inline = str | Math | Emphasis | Blank | Key
Text = tuple[Inline, ...]
Tone = Literal["plain", "reading", "note", "warning", "small"]


@dataclass(frozen=True)
class Paragraph:
    text: Text
    tone: Tone = "plain"  # a reading says an answer in the problem's words; a note is an aside


@dataclass(frozen=True)
class Bullets:
    items: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Side:
    relation: str  # to the side before it: "=" or "≈", and "" for the first
    content: Node | Blank


@dataclass(frozen=True)
class Equation:
    """symbol = formula = numbers = result. It may break before a relation, or in a long sum."""

    sides: tuple[Side, ...]
    boxed: Literal["", "result", "all"] = ""  # the last side with its unit, or the whole of it
    unit: str = ""
    label: Text = ()  # a few words before it: "Yours", "Right"


@dataclass(frozen=True)
class TableColumn:
    heading: Text
    cells: tuple[Text, ...]
    symbol: Node | None = None  # under the heading
    foot: tuple[Text, ...] = ()  # a line for each row under the totals rule: Σx = 930
    # "point" lines up the decimal points of the last number in each cell: 5.75, or 2 + 1.25(3) = 5.75.
    align: Literal["point", "left", "centre"] = "point"


@dataclass(frozen=True)
class Table:
    caption: Text  # with its number, if it has one
    columns: tuple[TableColumn, ...]
    gap_after: int | None = None  # rows are left out after this many
    notes: tuple[Text, ...] = ()
    stub: int = 0  # the first columns that name the rows, and repeat if a wide table is split
    style: Literal["book", "printout", "to fill in"] = "book"
    folds: int = 1  # like blocks of columns side by side, each with its own rows and stub


@dataclass(frozen=True)
class Figure:
    caption: Text  # with its number
    plots: tuple[Plot, ...]  # one, or panels two to a row


@dataclass(frozen=True)
class Space:
    """Room to write by hand."""

    lines: int
    ruled: bool = False


@dataclass(frozen=True)
class Item:
    """A numbered step. Its title stays with its first block, and its words with its equations."""

    number: int | None
    title: Text
    blocks: tuple[Block, ...]
    verdict: Literal["", "right", "carried", "wrong"] = ""  # in a marked report


Block = Paragraph | Bullets | Equation | Table | Figure | Space | Item


@dataclass(frozen=True)
class Section:
    label: str  # "1", "(a)" or none
    title: Text
    blocks: tuple[Block | Section, ...]  # an assignment's problems are sections of sections
    marks: str = ""  # "3 marks"
    is_question: bool = False  # the title is the teacher's sentence, not a heading


@dataclass(frozen=True)
class Sheet:
    title: str
    kind: str  # "Worked solution", "Worksheet", "Marked work"
    blocks: tuple[Block | Section, ...]
    details: tuple[str, ...] = ()  # beside the kind: the notation, the due date, the student
    fields: tuple[tuple[str, str], ...] = ()  # lines to write on, and what is on them: ("Name", "")
    credit: str = ""


def walk(blocks: tuple[Block | Section, ...]) -> Iterator[Block | Section]:
    """Every block in reading order, with those inside items and sections."""
    for block in blocks:
        yield block
        if isinstance(block, Item | Section):
            yield from walk(block.blocks)


def plain(text: Text) -> str:
    return "".join(map(_plain, text))


def _plain(part: Inline) -> str:
    match part:
        case str():
            return part
        case Math(node):
            return as_text(node)
        case Emphasis(words):
            return words
        case Blank(width):
            return "_" * round(2 * width)
        case Key(step):
            return f"[{step}]"
