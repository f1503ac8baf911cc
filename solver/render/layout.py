"""What every writer agrees on: the measure, how an item opens, and what may part across pages."""

from __future__ import annotations

from solver.sheets.model import (
    Blank,
    Block,
    Figure,
    Item,
    Math,
    Paragraph,
    Sheet,
    Side,
    Table,
    Text,
    plain,
    walk,
)

TYPE_SIZE = 10  # points
MEASURE = 492  # points, the same on either paper
ROOM = 47.3  # ems: the measure, less a step's indent
SHORT_TABLE = 14  # rows
_WIDE_TABLE, _NARROW_COLUMN = 90, 12  # letters
VERDICT_MARKS = {"right": "✓", "carried": "→", "wrong": "×"}


def running_title(sheet: Sheet) -> str:
    return sheet.title if len(sheet.title) <= 80 else f"{sheet.title[:78]}…"


def as_words(side: Side) -> Text:
    return (side.content if isinstance(side.content, Blank) else Math(side.content),)


def run_in(item: Item) -> tuple[Text, Text, tuple[Block, ...]]:
    """An item's title, the words that follow it on its line, and its other blocks."""
    first = item.blocks[0] if item.blocks else None
    if isinstance(first, Paragraph) and first.tone == "plain":
        return _stopped(item.title), first.text, item.blocks[1:]
    return _stopped(item.title), (), item.blocks


def _stopped(title: Text) -> Text:
    return title if plain(title)[-1:] in ".?!:" else (*title, ".")


def may_part(block: Block) -> bool:
    """Whether a page may end inside the block. Keeping a tall one whole would leave a hole before it."""
    if isinstance(block, Table):
        return row_count(block) > SHORT_TABLE
    if isinstance(block, Figure):
        return len(block.plots) > 6
    if isinstance(block, Item):
        inside = list(walk(block.blocks))
        displays = [inner for inner in inside if isinstance(inner, Table | Figure)]
        is_split = any(isinstance(inner, Table) and _is_wide(inner) for inner in displays)
        is_tall = len(displays) > 1 or len(inside) > 9 or is_split
        return is_tall or any(isinstance(inner, Figure) or may_part(inner) for inner in displays)
    return False


def _is_wide(table: Table) -> bool:
    """Whether it may be printed in parts, one under another."""
    lengths = ([len(plain(cell)) for cell in (*column.cells[:1], *column.foot)] for column in table.columns)
    return sum(max([_NARROW_COLUMN, *own]) for own in lengths) > _WIDE_TABLE


def row_count(table: Table) -> int:
    return max((len(column.cells) for column in table.columns), default=0)
