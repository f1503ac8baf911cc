"""Data written out in a line, as exercises give it: `x: 1, 2, 4` or `(1, 3), (2, 4)`."""

import re

from solver.reading.cells import is_text
from solver.reading.grid import Row

_LONGEST = 20_000
_NAMED_LIST = re.compile(r"([^\W\d][^:=\t;]{0,60}?) *(?:[:=]|<-)\s*(?:c?\(|[\[{])?(.+?)[\]}]?[.;]?")
_BETWEEN_VALUES = re.compile(r"[,;]?\s+|;")
_PAIR = re.compile(r"\( *([^(),;]{1,45}?) *[,;] *([^(),;]{1,45}?) *\)")


def split_lists(text: str) -> list[Row] | None:
    """The rows of text that is nothing but such lists."""
    if len(text) > _LONGEST:
        return None
    pairs = _PAIR.findall(text)
    if len(pairs) > 1 and not _PAIR.sub("", text).strip(" \t\n,;.{}[]"):
        return [("x", "y"), *(pair for pair in pairs if pair != ("x", "y"))]
    rows = [_named_list(line.strip()) for line in text.split("\n") if line.strip()]
    return rows if len(rows) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) > 3 else None


def _named_list(line: str) -> Row:
    match = _NAMED_LIST.fullmatch(line)
    if not match:
        return ()
    listing = match[2].removesuffix(")") if match[2].count(")") > match[2].count("(") else match[2]
    values = _BETWEEN_VALUES.split(listing.strip(" ,"))
    values = values if len(values) > 1 else values[0].split(",")
    return (match[1], *values) if 2 * sum(map(is_text, values)) < len(values) else ()
