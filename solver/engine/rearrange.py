"""A formula turned round to give one of its operands, as a student would rearrange it."""

from .expression import Expr, name, names, negative, power, product, quotient, root, shape, total


def solved_for(wanted: str, expr: Expr, result: str, *, never_negative: bool) -> Expr | None:
    """`wanted` from `result = expr`. None if it occurs twice, or if its sign would be a guess."""
    if names(expr).count(wanted) != 1:
        return None
    other = name(result)
    while not expr.is_Symbol:
        kind, parts = shape(expr)
        if kind == "call":
            return None
        inner = parts[0] if kind == "power" else next(part for part in parts if wanted in names(part))
        rest = [part for part in parts if part is not inner]
        if kind == "sum" and shape(inner)[0] == "negative":
            other, inner = total(*rest, negative(other)), shape(inner)[1][0]
        elif kind == "sum":
            other = total(other, *map(_opposite, rest))
        elif kind == "negative":
            other = negative(other)
        elif kind == "product":
            other = quotient(other, product(*rest))
        elif kind == "quotient":
            other = product(other, rest[0]) if inner is parts[0] else quotient(rest[0], other)
        elif kind == "root":
            other = power(other, 2)
        elif parts[1] == 2 and inner.is_Symbol and never_negative:
            other = root(other)
        else:
            return None
        expr = inner
    return other


def _opposite(term: Expr) -> Expr:
    kind, parts = shape(term)
    return parts[0] if kind == "negative" else negative(term)
