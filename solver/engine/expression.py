"""A formula as an unevaluated SymPy expression, in the very shape that the book prints."""

import ast
from functools import lru_cache
from typing import Any, Literal

from sympy import Add, Function, Integer, Mul, Pow, S, Symbol

Expr = Any  # SymPy ships no type information
Shape = Literal["name", "number", "sum", "negative", "product", "quotient", "power", "root", "call"]


def negative(part: Expr) -> Expr:
    return Mul(S.NegativeOne, part, evaluate=False)


def total(*terms: Expr) -> Expr:
    return Add(*terms, evaluate=False)


def product(*factors: Expr) -> Expr:
    return Mul(*factors, evaluate=False)


def quotient(top: Expr, bottom: Expr) -> Expr:
    return Mul(top, Pow(bottom, S.NegativeOne, evaluate=False), evaluate=False)


def power(base: Expr, exponent: int) -> Expr:
    return Pow(base, Integer(exponent), evaluate=False)


def root(part: Expr) -> Expr:
    return Pow(part, S.Half, evaluate=False)


def name(identifier: str) -> Expr:
    return Symbol(identifier)


def shape(expr: Expr) -> tuple[Shape, tuple[Any, ...]]:
    """What an expression is to a reader, and its parts. Every reading of a formula starts here."""
    parts = expr.args
    if expr.is_Symbol:
        return "name", (expr.name,)
    if expr.is_Integer:
        return "number", (int(expr),)
    if expr.is_Add:
        return "sum", parts
    if expr.is_Pow:
        return ("root", parts[:1]) if parts[1] is S.Half else ("power", (parts[0], int(parts[1])))
    if not expr.is_Mul:
        return "call", (expr.func.__name__, *parts)
    if parts[0] is S.NegativeOne:
        return "negative", parts[1:]
    if parts[-1].is_Pow and parts[-1].exp is S.NegativeOne:
        return "quotient", (parts[0], parts[1].base)
    return "product", parts


def names(expr: Expr) -> list[str]:
    """The free symbols in reading order, with repeats."""
    return [expr.name] if expr.is_Symbol else [found for part in expr.args for found in names(part)]


def source(expr: Expr) -> str:
    """The formula in its quantities' names: sum_xy - sum_x*sum_y/n."""
    kind, parts = shape(expr)

    def inner(part: Expr, *looser: Shape) -> str:
        return f"({source(part)})" if shape(part)[0] in ("sum", *looser) else source(part)

    if kind == "sum":
        return " + ".join(map(inner, parts)).replace("+ -", "- ")
    if kind == "negative":
        return f"-{inner(parts[0])}"
    if kind == "product":
        return "*".join(inner(part, "quotient") for part in parts)
    if kind == "quotient":
        return f"{inner(parts[0])}/{inner(parts[1], 'product', 'quotient')}"
    if kind == "power":
        return f"{inner(parts[0], 'product', 'quotient', 'negative')}^{parts[1]}"
    if kind in ("root", "call"):
        function, *arguments = parts if kind == "call" else ("sqrt", *parts)
        return f"{function}({', '.join(map(source, arguments))})"
    return str(parts[0])


@lru_cache(maxsize=4096)
def parse(source: str) -> Expr:
    """Build one of the project's own formulas. SymPy's parser would reorder it, and runs its text as code."""
    return _build(ast.parse(source, mode="eval").body)


def _build(node: ast.expr) -> Expr:
    match node:
        case ast.Name(identifier):
            return name(identifier)
        case ast.Constant(int(number)):
            return Integer(number)
        case ast.UnaryOp(ast.USub(), part):
            return negative(_build(part))
        case ast.BinOp(left, ast.Add(), right):
            return total(*_chain(left, "sum"), _build(right))
        case ast.BinOp(left, ast.Sub(), right):
            return total(*_chain(left, "sum"), negative(_build(right)))
        case ast.BinOp(left, ast.Mult(), right):
            return product(*_chain(left, "product"), _build(right))
        case ast.BinOp(left, ast.Div(), right):
            return quotient(_build(left), _build(right))
        case ast.BinOp(left, ast.Pow(), ast.Constant(int(exponent))):
            return power(_build(left), exponent)
        case ast.Call(ast.Name("sqrt"), [part]):
            return root(_build(part))
        case ast.Call(ast.Name(function), parts):
            return _function(function)(*map(_build, parts))
    raise SyntaxError(f"not a formula: {ast.unparse(node)}")


def _chain(node: ast.expr, kind: Shape) -> tuple[Expr, ...]:
    built = _build(node)
    found, parts = shape(built)
    return parts if found == kind else (built,)


_function = lru_cache(Function)
