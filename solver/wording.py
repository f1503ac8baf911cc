"""Small pieces of English, for messages and sheets alike."""

from collections.abc import Iterable, Sequence

_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Items as a sentence lists them: "a, b and c"."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def abridged(items: Sequence[object], most: int) -> list[str]:
    """The first few for a list in a sentence, and how many more there are."""
    return [*map(str, items[:most]), *[f"{len(items) - most:,} more"] * (len(items) > most)]


def quoted(text: object) -> str:
    """A user's text inside a message: on one line, and not too long to read."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(text)[:61])
    return f"“{line}”" if len(line) <= 60 else f"“{line[:57]}…”"


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    from difflib import get_close_matches

    near = get_close_matches(typed[:80], list(choices), n=1)
    return f" Did you mean {near[0]}?" if near else ""


def counted(count: int | str, noun: str) -> str:
    """1 row, but 1,200 rows."""
    number = count if isinstance(count, str) else f"{count:,}"
    return f"{number} {noun}{'s' * (number != '1')}"


def superscript(number: int | str) -> str:
    return str(number).translate(_RAISED)


def reason_for(fault: OSError) -> str:
    """The system's own words, to end a sentence."""
    return str(fault.strerror or fault).lower()
