"""One display tree for a formula, which writers print as SVG, HTML, LaTeX or text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from .expression import Expr, shape
from .numbers import LOSSLESS, Irrational
from .rounding import Printed
from .step import PrintedOperand


@dataclass(frozen=True, slots=True)
class Letters:
    text: str
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Number:
    decimal: Decimal


@dataclass(frozen=True, slots=True)
class Operator:
    sign: str  # "" is multiplication by standing side by side
    spaced: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Over:
    top: Node
    bottom: Node


@dataclass(frozen=True, slots=True)
class Radical:
    inside: Node


@dataclass(frozen=True, slots=True)
class Script:
    base: Node
    below: Node | None = None
    above: Node | None = None


@dataclass(frozen=True, slots=True)
class Fence:
    inside: Node
    marks: str = "()"
    needed: bool = True  # False where the brackets only say "times", as in 1.25(3)


Node = Letters | Number | Operator | Row | Over | Radical | Script | Fence
Leaves = Callable[[str], Node]
TIMES, DOT, PLUS, MINUS = Operator(""), Operator("·"), Operator("+"), Operator("−")
SIGMA = Letters("Σ")
_VANISHING = -10
_TOKEN = re.compile(
    r"""_(?:\{(?P<below>[^}]*)\}|(?P<short>[^\W_²]+))|(?P<above>²)|\^(?P<raised>\{[^}]*\}|\d+)
    |"(?P<word>[^"]*)"|\ (?P<sign>[−+=<>≠≤≥±])\ |(?P<upright>[A-Z]{2,}(?![\u0302\u0304])|Σ)
    |(?P<letter>[^\W\d_²][\u0302\u0304]?)|(?P<other>.)""",
    re.VERBOSE,
)


def row(*items: Node) -> Node:
    flat = [part for item in items for part in (item.items if isinstance(item, Row) else (item,))]
    return flat[0] if len(flat) == 1 else Row(tuple(flat))


def joined(items: Iterable[Node], between: Node) -> Node:
    return row(*[part for item in items for part in (between, item)][1:])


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


def raised(base: Node, exponent: Node) -> Node:
    if isinstance(base, Script) and base.above is None:
        return Script(base.base, base.below, exponent)
    return Script(base, above=exponent)


def number(operand: PrintedOperand) -> Node:
    """Printed digits, or an exact value in closed form."""
    if isinstance(operand, Printed):
        return Number(operand.decimal)
    if operand < 0:
        return row(Operator("−", spaced=False), number(-operand))
    if isinstance(operand, Irrational):
        return Radical(number(operand.square or Fraction(0)))
    top, bottom = Number(Decimal(operand.numerator)), Number(Decimal(operand.denominator))
    return top if operand.denominator == 1 else Over(top, bottom)


def is_vanishing(decimal: Decimal) -> bool:
    return bool(decimal) and decimal.adjusted() < _VANISHING


def probability(printed: Printed) -> Node:
    """A p-value may have thousands of leading zeros, so a vanishing one takes a power of ten."""
    if not is_vanishing(printed.decimal):
        return Number(printed.decimal)
    exponent = printed.decimal.adjusted()
    ten = Script(Number(Decimal(10)), above=Number(Decimal(exponent)))
    return row(Number(LOSSLESS.scaleb(printed.decimal, -exponent)), Operator("×"), ten)


def display(expr: Expr, leaf: Leaves) -> Node:
    """The expression with `leaf`'s symbols or numbers for its names. Nothing is simplified."""
    kind, parts = shape(expr)
    if kind == "name":
        return leaf(parts[0])
    if kind == "number":
        return Number(Decimal(parts[0]))
    if kind == "sum":
        return row(_term(parts[0], leaf, first=True), *(_term(part, leaf) for part in parts[1:]))
    if kind == "negative":
        return row(Operator("−", spaced=False), guarded(display(parts[0], leaf)))
    if kind == "product":
        return _product([display(part, leaf) for part in parts])
    if kind == "quotient":
        return Over(display(parts[0], leaf), display(parts[1], leaf))
    if kind == "root":
        return Radical(display(parts[0], leaf))
    if kind == "power":
        base = display(parts[0], leaf)
        alone = isinstance(base, Letters | Number) or (isinstance(base, Script) and base.above is None)
        return raised(base if alone and not _is_signed(base) else Fence(base), Number(Decimal(parts[1])))
    return _CALLS[parts[0]](*(display(part, leaf) for part in parts[1:]))


def _term(expr: Expr, leaf: Leaves, first: bool = False) -> Node:
    kind, parts = shape(expr)
    if first:
        return display(expr, leaf)
    if kind == "negative":
        return row(MINUS, guarded(display(parts[0], leaf)))
    return row(PLUS, guarded(display(expr, leaf)))


def _product(factors: list[Node]) -> Node:
    items: list[Node] = []
    sums = [_first(factor) == SIGMA for factor in factors]
    for index, factor in enumerate(factors):
        shown = guarded(factor)
        if sums[index] and (index < len(factors) - 1 or any(sums[:index])):
            shown = Fence(factor, needed=False)
        elif index and isinstance(shown, Number):
            shown = Fence(shown, needed=False)
        start = _first(shown)
        two_names = isinstance(start, Script | Letters) and bool(items) and _runs_on(items[-1])
        start = start.base if isinstance(start, Script) else start
        is_word = isinstance(start, Letters) and len(start.text) > 2
        crowded = isinstance(start, Number | Over) or is_word or two_names
        items += [DOT if crowded else TIMES, shown]
    return row(*items[1:])


def _runs_on(factor: Node) -> bool:
    """Whether a symbol straight after it would read as part of its name: t·se, MSE·df."""
    base = factor.base if isinstance(factor, Script) else factor
    return factor in map(notation, "tz") or (
        isinstance(base, Letters) and base.text[:2] in ("MS", "SS", "df")
    )


def guarded(node: Node) -> Node:
    """The node in brackets if a sign before it, or a factor beside it, would change its meaning."""
    return Fence(node) if _is_signed(node) or is_sum(node) else node


def is_sum(node: Node) -> bool:
    depth = 0
    for item in node.items if isinstance(node, Row) else ():
        depth += (item == Letters("(")) - (item == Letters(")"))
        if item in (PLUS, MINUS) and not depth:
            return True
    return False


def _first(node: Node) -> Node:
    return node.items[0] if isinstance(node, Row) else node


def _is_signed(node: Node) -> bool:
    start = _first(node)
    return isinstance(start, Operator) or (isinstance(start, Number) and start.decimal < 0)


def _with_sign_of(size: Node, like: Node) -> Node:
    if _is_signed(like):
        return row(Operator("−", spaced=False), size)
    return size if isinstance(like, Number | Over) else row(Operator("±", spaced=False), size)


def _inline(node: Node) -> Node:
    """A fraction with a slash, to fit a subscript."""
    return row(guarded(node.top), Letters("/"), guarded(node.bottom)) if isinstance(node, Over) else node


def _table_value(letter: str) -> Callable[..., Node]:
    return lambda *where: Script(notation(letter), below=joined(map(_inline, where), Letters(", ")))


def _chance(letter: str, beyond: Node, *degrees: Node) -> Node:
    return row(notation("P"), Fence(row(_table_value(letter)(*degrees), Operator(">"), beyond)))


_CALLS: dict[str, Callable[..., Node]] = {
    "abs": lambda inside: Fence(inside, "||"),
    "signed": _with_sign_of,
    "change": lambda column: row(Letters("Δ"), guarded(column)),
    "t_critical": _table_value("t"),
    "z_critical": _table_value("z"),
    "f_critical": _table_value("F"),
    "t_two_tails": lambda t, df: row(Number(Decimal(2)), TIMES, _chance("t", Fence(t, "||"), df)),
    "t_right_tail": lambda t, df: _chance("t", t, df),
    "t_left_tail": lambda t, df: row(notation("P"), Fence(row(_table_value("t")(df), Operator("<"), t))),
    "f_tail": lambda f, df1, df2: _chance("F", f, df1, df2),
    "reject_if_above": lambda statistic, critical: row(statistic, Operator(">"), critical),
}
