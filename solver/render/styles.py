"""The stylesheets, and the fonts that they name."""

from collections.abc import Callable

from solver.templating import FOLDER

FACES = {"regular": "font-weight:400", "italic": "font-style:italic", "bold": "font-weight:700"}


def font_faces(address: Callable[[str], str]) -> str:
    return "".join(
        f'@font-face{{font-family:"Solver Serif";{style};src:url({address(face)})}}\n'
        for face, style in FACES.items()
    )


def css(name: str) -> str:
    return (FOLDER / "html" / f"{name}.css").read_text(encoding="utf-8")
