"""A sheet as HTML: one file that needs nothing else, or a fragment for another page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from solver.plots.frame import FULL_SIZE
from solver.plots.svg import as_svg
from solver.sheets.model import Block, Figure, Item, Section, Sheet, Table, walk
from solver.templating import environment

from . import columns, layout
from .decimal_point import Fitted
from .html_text import Links, equation, heading, inline
from .styles import css, stylesheet

_NARROW = 21.5  # ems


def page(sheet: Sheet, paper: str = "letter") -> str:
    return document(sheet, paper, stylesheet() + css("window"), on_paper=False)


def document(sheet: Sheet, paper: str, styles: str, on_paper: bool) -> str:
    """A whole page. `on_paper`, it has few elements and its tables carry their widths, which saves time."""
    template = environment("html").get_template("page.html")
    body = _blocks(sheet.blocks, on_paper)
    return template.render(sheet=sheet, paper=paper, styles=Markup(styles), body=body)


def fragment(blocks: Sequence[Block | Section]) -> Markup:
    """The blocks alone, with no styles of their own, to go inside an element of class "sheet"."""
    return _blocks(tuple(blocks), on_paper=False)


def _blocks(blocks: tuple[Block | Section, ...], on_paper: bool) -> Markup:
    template = environment("html").get_template("blocks.html")
    paired = _paired(blocks)
    html = template.render(
        scopes=_scopes(blocks),
        with_ids=not on_paper or _has_keys(blocks),
        on_paper=on_paper,
        layout=layout,
        is_paired=lambda block: id(block) in paired,
        inline=partial(inline, on_paper=on_paper),
        heading=partial(heading, on_paper=on_paper),
        equation=partial(equation, on_paper=on_paper),
        as_svg=partial(as_svg, on_paper=on_paper),
        fit=columns.fit,
        pixels=_pixels,
        zip=zip,
    )
    return Markup(html)


def _paired(blocks: tuple[Block | Section, ...]) -> set[int]:
    """The identities of each narrow table and the plot that follows it, which can stand side by side."""
    paired = set()
    for siblings in (blocks, *(block.blocks for block in walk(blocks) if isinstance(block, Section))):
        for table, figure in pairwise(siblings):
            if isinstance(table, Table) and isinstance(figure, Figure) and _can_shrink(figure):
                width = sum(column.width for part in columns.fit(table) for column in part.columns)
                if width < _NARROW and not layout.may_part(table):
                    paired |= {id(table), id(figure)}
    return paired


def _can_shrink(figure: Figure) -> bool:
    """Graph paper, to plot on by hand, is larger than other plots and must stay so."""
    return len(figure.plots) == 1 and figure.plots[0].width <= FULL_SIZE[0]


def _has_keys(blocks: tuple[Block | Section, ...]) -> bool:
    """Whether anything points to a step. One with an id shares no style with others, so is slow to print."""
    return any(isinstance(block, Table) and block.style == "printout" for block in walk(blocks))


def _pixels(column: Fitted) -> int:
    """A width that a browser takes as a wish, and that a strict content policy allows."""
    return round(16 * column.width)


def _scopes(blocks: tuple[Block | Section, ...]) -> list[tuple[Block | Section, Links]]:
    """Each block with the steps that its keys point to. Every problem of an assignment has its own step 1."""

    def steps(within: tuple[Block | Section, ...]) -> list[int]:
        return [item.number for item in walk(within) if isinstance(item, Item) and item.number is not None]

    numbers = steps(blocks)
    if len(set(numbers)) == len(numbers):
        links = {number: f"step-{number}" for number in numbers}
        return [(block, links) for block in blocks]
    return [
        (block, {number: f"step-{place}-{number}" for number in steps((block,))})
        for place, block in enumerate(blocks, 1)
    ]
