"""The stylesheets, and the fonts that they name."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache

from solver.templating import FOLDER

FACES = {"regular": "font-weight:400", "italic": "font-style:italic", "bold": "font-weight:700"}


def font_faces(address: Callable[[str], str]) -> str:
    return "".join(
        f'@font-face{{font-family:"Solver Serif";{style};src:url({address(face)})}}\n'
        for face, style in FACES.items()
    )


def css(name: str) -> str:
    return (FOLDER / "html" / f"{name}.css").read_text(encoding="utf-8")


def _embedded(face: str) -> str:
    return "data:font/woff2;base64," + b64encode((FOLDER / "fonts" / f"{face}.woff2").read_bytes()).decode()


@cache
def stylesheet(address: Callable[[str], str] = _embedded) -> str:
    """For a browser: the fonts, and rules that reach nothing outside an element of class "sheet"."""
    return font_faces(address) + css("sheet") + css("browser")
