"""Formulas and running text in TeX. A user's words never become commands."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from solver.engine.linear import digits
from solver.engine.nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script
from solver.sheets.model import Blank, Emphasis, Inline, Key, Math, Text

from .breaking import slashed
from .spelling import BAR, HAT, accented, is_flat


def _commands(pairs: str) -> dict[str, str]:
    return {pair[0]: f"\\{pair[1:]} " for pair in pairs.split()}


_SIGNS = {"−": "-", "′": "'"} | _commands(
    "·cdot ×times ±pm ≈approx ≠ne ≤le ≥ge √surd →to ∞infty ✓checkmark ⋮vdots ⋯cdots ΣSigma ΔDelta ΩOmega "
    "αalpha βbeta γgamma δdelta εvarepsilon μmu πpi ρrho σsigma χchi"
)
_ACCENTS = {HAT: "hat", BAR: "bar"}
_RESERVED = {mark: f"\\{mark}" for mark in "#$%&_{}"}
_IN_MATH = _RESERVED | {"\\": r"\backslash ", "~": r"\sim ", "^": r"\wedge "}
_IN_TEXT = str.maketrans(
    _RESERVED
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"`": r"\textasciigrave{}", '"': r"\textquotedbl{}", "[": "{[}", "]": "{]}", "*": "{*}"}
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LIGATURES = re.compile(r"([-<>,'])(?=\1)")
_SPACES = {"\u00a0": "~", "\u2007": r"\pad{0.5}", "\u2008": r"\pad{0.25}", "\u2009": r"\,", "\u202f": r"\,"}
_SPACES |= {"\u2002": r"\enspace{}", "\u2003": r"\quad{}"}
_LATIN = {*map(chr, range(0xA1, 0x17F)), *"ȘșȚț‘’“”–—…•†€"} - {*"ĦħĸĿŀŉŊŋŦŧ"}
_BELOW, _ABOVE = "₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_BEYOND_ASCII = re.compile(f"[A-Za-zβ][\u0302\u0304]|[{_BELOW}]+|[{_ABOVE}]+|[^\\x00-\\x7f]")


def math(node: Node) -> str:
    """The formula without delimiters, in commands that LaTeX and MathJax both know."""
    return _math(node).strip()


def _math(node: Node) -> str:
    match node:
        case Letters(text, italic):
            return _letters(text, italic)
        case Number(decimal):
            tex = digits(decimal).replace(",", "{,}").replace("−", "-")
            return f"{{{tex}}}" if decimal < 0 else tex
        case Operator(sign, spaced):
            tex = _SIGNS.get(sign, sign).strip()
            return f" {tex} " if spaced and sign else tex and f"{{{tex}}}"
        case Row(items):
            return "".join(map(_math, items))
        case Over(top, bottom):
            return rf"\dfrac{{{math(top)}}}{{{math(bottom)}}}"
        case Radical(inside):
            return rf"\sqrt{{{math(inside)}}}"
        case Fence(inside, marks) if is_flat(inside) and marks != "||":
            return marks[0] + math(inside) + marks[1]
        case Fence(inside, marks):
            return rf"\left{marks[0]}{math(inside)}\right{marks[1]}"
        case Script(base, below, above):
            tex = math(base) if isinstance(base, Letters | Number | Fence) else f"{{{math(base)}}}"
            return tex + (f"_{{{math(below)}}}" if below else "") + (f"^{{{math(above)}}}" if above else "")


@lru_cache(maxsize=1024)
def _letters(text: str, italic: bool) -> str:
    if apart := accented(text):
        return f"\\{_ACCENTS[apart[1]]}{{{_letters(apart[0], italic).strip()}}}"
    if text in _SIGNS:
        return _SIGNS[text]
    if re.fullmatch(r"[0-9()/|.]+|[A-Za-z]" if italic else r"[0-9()/|.]+", text):
        return text
    # The two engines escape reserved marks differently inside \text, but alike outside it.
    parts = re.split(r"([#$%&_{}\\~^])", _CONTROLS.sub(" ", text))
    return (
        "".join(_IN_MATH.get(part) or command("textit" if italic else "text", part) for part in parts if part)
        or "{}"
    )


def command(name: str, *arguments: str) -> str:
    return f"\\{name}" + "".join(f"{{{argument}}}" for argument in arguments)


def environment(name: str, body: str, *arguments: str) -> str:
    return f"{command('begin', name, *arguments)}\n{body}\n\\end{{{name}}}"


def escaped(words: str) -> str:
    return _LIGATURES.sub(r"\1{}", _CONTROLS.sub(" ", words).translate(_IN_TEXT))


def inline(text: Text) -> str:
    return "".join(map(_part, text))


def _part(part: Inline) -> str:
    match part:
        case str():
            return escaped(part).replace(" = ", "~=~")
        case Math(node):
            return f"${math(slashed(node)) or '{}'}$"
        case Emphasis(words, strong):
            return f"\\{'textbf' if strong else 'emph'}{{{escaped(words)}}}"
        case Blank(width):
            return rf"\blank{{{width:g}}}"
        case Key(step):
            return rf"\key{{{step}}}"


def for_any_engine(tex: str) -> str:
    """Characters that pdfLaTeX would stop at, as commands that show them or else say what is missing."""
    return _BEYOND_ASCII.sub(lambda match: _character(match[0]), unicodedata.normalize("NFC", tex))


def _character(text: str) -> str:
    if text[0] in _BELOW + _ABOVE:
        figures = unicodedata.normalize("NFKC", text).replace("−", "$-$")
        return f"\\text{'sub' if text[0] in _BELOW else 'super'}script{{{figures}}}"
    if len(text) == 2 or text in "ŷŶȳȲ" or text in _SIGNS:
        return rf"\ensuremath{{{_letters(text, italic=True).strip()}}}"
    return text if text in _LATIN else _SPACES.get(text, rf"\foreign{{{ord(text):04X}}}{{{text}}}")
