"""The one error that users are meant to see."""

from collections.abc import Iterable, Sequence


class InputError(ValueError):
    """Input or options that cannot be used. The message says what to do about it."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option  # lets a form put the message beside its cause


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
