"""The sheets' sentences, which live in templates/sentences as Jinja templates.

In a sentence $b_1$ is mathematics in the book's notation, *this* is a term and **this** is strong.
Those marks are read before the template runs, so a user's text is never taken for one.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, Template
from jinja2.nativetypes import NativeEnvironment

from solver.sheets.model import Blank, Emphasis, Inline, Key, Math, Text
from solver.templating import FOLDER, bytecode_cache

_MARKS = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\$(?P<math>[^$]+)\$|\*\*(?P<strong>[^*]+)\*\*|\*(?P<term>[^*]+)\*"
)
_SPACES = re.compile(r"[ \n]{2,}|\n")


class Letter(str):
    """A variable that has only a letter for its name, and so is set as mathematics."""

    math: Math


@cache
def entries(file: str) -> Mapping[str, Mapping[str, str]]:
    return tomllib.loads((FOLDER / "sentences" / f"{file}.toml").read_text(encoding="utf-8"))


def has(file: str, entry: str, key: str) -> bool:
    return key in entries(file).get(entry, ())


def sentence(file: str, entry: str, key: str, context: Mapping[str, Any]) -> Text:
    """Nothing, if the entry has no such sentence."""
    found = _prepared(file, entry, key)
    return text_of(found.generate(context)) if isinstance(found, Template) else found


def fixed_words(file: str, entry: str, key: str) -> Text | None:
    """A sentence that speaks of nothing, and so needs no context. None for any other."""
    found = _prepared(file, entry, key)
    return None if isinstance(found, Template) else found


@cache
def _prepared(file: str, entry: str, key: str) -> Text | Template:
    if not has(file, entry, key):
        return ()
    source = entries(file)[entry][key]
    if not re.search(r"[{$*]", source):
        return (" ".join(source.split()),)
    return _environment().get_template(f"{file}/{entry}/{key}")


def text_of(pieces: Iterable[object]) -> Text:
    """Pieces as one Text, with single spaces."""
    text: list[Inline] = []
    for piece in (part for item in pieces for part in (item if isinstance(item, tuple) else (item,))):
        if isinstance(piece, Letter):
            text.append(piece.math)
        elif isinstance(piece, Math | Emphasis | Blank | Key):
            text.append(piece)
        elif text and isinstance(text[-1], str):
            text[-1] += str(piece)
        else:
            text.append(str(piece))
    text = [_SPACES.sub(" ", piece) if isinstance(piece, str) else piece for piece in text]
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if text and isinstance(piece := text[end], str):
            text[end] = strip(piece)
    return tuple(piece for piece in text if piece != "")


def series(items: Iterable[object], joiner: str = "and") -> Text:
    """Symbols or words as a sentence lists them."""
    *first, last = [*items] or [""]
    commas = [piece for item in first for piece in (item, ", ")][:-1]
    return text_of([*commas, f" {joiner} " * bool(first), last])


def _source(name: str) -> str:
    file, entry, key = name.split("/")
    words = " ".join(entries(file)[entry][key].split())
    return _MARKS.sub(_as_call, words.replace("$ = ", "$\u00a0=\u00a0"))  # no line ends inside α = 0.05


def _as_call(mark: re.Match[str]) -> str:
    return f"{{{{ {mark.lastgroup}_({mark[mark.lastgroup]!r}) }}}}" if mark.lastgroup else mark[0]


@cache
def _environment() -> NativeEnvironment:
    """Its templates give objects, not markup; each writer escapes the text in its own way."""
    environment = NativeEnvironment(
        loader=FunctionLoader(_source),
        undefined=StrictUndefined,
        auto_reload=False,
        bytecode_cache=bytecode_cache(),
    )
    # In place of Jinja's own, which would be copied for every sentence.
    environment.globals = {"term_": Emphasis, "strong_": lambda text: Emphasis(text, strong=True)}
    environment.filters.update(series=series, sentence_case=lambda text: text[:1].upper() + text[1:])
    return environment
