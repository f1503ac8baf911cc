"""How wide text is in the bundled fonts."""

import json
from functools import cache
from unicodedata import combining, east_asian_width

from solver.templating import FOLDER


class _Widths(dict[str, int]):
    """Advance widths in thousandths of the size. A letter that the font lacks gets a generous guess."""

    def __missing__(self, letter: str) -> int:
        if combining(letter):
            return 0
        return 1000 if east_asian_width(letter) in "WF" else 650


@cache
def _faces() -> dict[str, _Widths]:
    faces = json.loads((FOLDER / "fonts" / "widths.json").read_bytes())
    return {face: _Widths(widths) for face, widths in faces.items()}


def text_width(text: str, size: float, face: str = "regular") -> float:
    """The width in the units of `size`, without kerning. The faces are regular, italic and bold."""
    return sum(map(_faces()[face].__getitem__, text)) * size / 1000
