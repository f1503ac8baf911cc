"""The short way of writing a symbol that the topics and the sentences use."""

import re
import unicodedata
from functools import lru_cache

from .nodes import Letters, Node, Operator, Script, raised, row

_TOKEN = re.compile(
    r"""_(?:\{(?P<below>[^}]*)\}|(?P<short>[^\W_²]+))|(?P<above>²)|\^(?P<raised>\{[^}]*\}|\d+)
    |"(?P<word>[^"]*)"|\ (?P<sign>[−+=<>≠≤≥±])\ |(?P<upright>[A-Z]{2,}(?![\u0302\u0304])|Σ)
    |(?P<letter>[^\W\d_²][\u0302\u0304]?)|(?P<other>.)""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def notation(text: str) -> Node:
    """A symbol from the way the books' modules write it: SS_xy, r², ŷ, "df"_{"reg"}.

    One letter is a variable, so italic. A run of capitals is a name, as is a word in quotes.
    """
    items: list[Node] = []
    for token in _TOKEN.finditer(unicodedata.normalize("NFD", text).replace("=\u0338", "≠")):
        kind = token.lastgroup or ""
        part = token[kind]
        if kind in ("below", "short"):
            items.append(Script(items.pop(), below=notation(part)))
        elif kind in ("above", "raised"):
            items.append(raised(items.pop(), notation(part.replace("²", "2").strip("{}"))))
        elif kind == "sign":
            items.append(Operator(part))
        else:
            items.append(Letters(unicodedata.normalize("NFC", part), italic=kind == "letter"))
    return row(*items)
