"""A formula, or a number, as the display tree that shows it."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from .expression import Expr, shape
from .nodes import (
    DOT,
    MINUS,
    PLUS,
    SIGMA,
    TIMES,
    Fence,
    Letters,
    Node,
    Number,
    Operator,
    Over,
    Radical,
    Script,
    first_of,
    guarded,
    is_signed,
    joined,
    raised,
    row,
)
from .notation import notation
from .numbers import LOSSLESS, Irrational
from .rounding import Printed
from .step import PrintedOperand

Leaves = Callable[[str], Node]
_VANISHING = -10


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
        return raised(base if alone and not is_signed(base) else Fence(base), Number(Decimal(parts[1])))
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
    sums = [first_of(factor) == SIGMA for factor in factors]
    for index, factor in enumerate(factors):
        shown = guarded(factor)
        if sums[index] and (index < len(factors) - 1 or any(sums[:index])):
            shown = Fence(factor, needed=False)
        elif index and isinstance(shown, Number):
            shown = Fence(shown, needed=False)
        start = first_of(shown)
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


def _with_sign_of(size: Node, like: Node) -> Node:
    if is_signed(like):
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
