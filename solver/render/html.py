"""A sheet as HTML: one file that needs nothing else, or a fragment for another page."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache

from markupsafe import Markup

from solver.plots.svg import as_svg
from solver.sheets.model import Block, Item, Section, Sheet, walk
from solver.templating import FOLDER, environment

from . import columns, layout
from .decimal_point import Fitted
from .html_text import Links, equation, inline

__all__ = ["document", "fragment", "inline", "page", "stylesheet"]

_FACES = {"regular": "font-weight:400", "italic": "font-style:italic", "bold": "font-weight:700"}


def page(sheet: Sheet, paper: str = "letter") -> str:
    return document(sheet, paper, stylesheet() + css("window"), fixed=False)


def document(sheet: Sheet, paper: str, styles: str, fixed: bool) -> str:
    """A whole page. With `fixed`, tables carry their widths, which spares a PDF engine measuring them."""
    template = environment("html").get_template("page.html")
    body = _blocks(sheet.blocks, fixed)
    return template.render(sheet=sheet, paper=paper, styles=Markup(styles), body=body)


def fragment(blocks: Sequence[Block | Section]) -> Markup:
    """The blocks alone, with no styles of their own, to go inside an element of class "sheet"."""
    return _blocks(tuple(blocks), fixed=False)


@cache
def stylesheet() -> str:
    """The fonts, and rules that reach nothing outside an element of class "sheet"."""

    def embedded(face: str) -> str:
        return (
            "data:font/woff2;base64," + b64encode((FOLDER / "fonts" / f"{face}.woff2").read_bytes()).decode()
        )

    return font_faces(embedded) + css("sheet") + css("browser")


def font_faces(address: Callable[[str], str]) -> str:
    return "".join(
        f'@font-face{{font-family:"Solver Serif";{style};src:url({address(face)})}}\n'
        for face, style in _FACES.items()
    )


def css(name: str) -> str:
    return (FOLDER / "html" / f"{name}.css").read_text(encoding="utf-8")


def _blocks(blocks: tuple[Block | Section, ...], fixed: bool) -> Markup:
    template = environment("html").get_template("blocks.html")
    helpers = {
        "inline": inline,
        "equation": equation,
        "as_svg": as_svg,
        "fit": columns.fit,
        "zip": zip,
        "pixels": _pixels,
    }
    return Markup(template.render(scopes=_scopes(blocks), fixed=fixed, layout=layout, **helpers))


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
