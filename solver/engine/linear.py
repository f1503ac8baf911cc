"""A display tree on one line: for people to read, or for a calculator."""

from decimal import Decimal

from solver.wording import superscript

from .nodes import Fence, Letters, Node, Number, Operator, Over, Radical, Row, Script, is_sum

_BELOW = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_RUN_ON = frozenset("abexy")
_KEYS = {"": "*", "·": "*", "×": "*", "−": "-"}


def digits(decimal: Decimal) -> str:
    """A number as the sheets write it: −5,355.26."""
    return format(decimal, ",f").replace("-", "−")


def as_text(node: Node) -> str:
    return _write(node, keyed=False)


def as_calculation(node: Node) -> str:
    """In + - * / ^ ( ) and sqrt() alone, with the very digits that the sheet prints."""
    return _write(node, keyed=True)


def _write(node: Node, keyed: bool) -> str:
    match node:
        case Letters(text):
            return text
        case Number(decimal):
            return format(decimal, "f") if keyed else digits(decimal)
        case Operator(sign) if keyed and _KEYS.get(sign) == "*":
            return "*"
        case Operator(sign, spaced):
            sign = _KEYS.get(sign, sign) if keyed else sign
            return f" {sign} " if spaced and sign else sign
        case Row(items):
            return "".join(_write(item, keyed) for item in items)
        case Over(top, bottom):
            above = _bracketed(top, keyed, is_sum(top) or isinstance(top, Over))
            return f"{above}/{_bracketed(bottom, keyed, not _stands_alone(bottom))}"
        case Radical(inside):
            return ("sqrt" if keyed else "√") + _bracketed(inside, keyed, keyed or not _stands_alone(inside))
        case Fence(inside, marks, needed):
            return _write(inside, keyed).join(marks) if needed or not keyed else _write(inside, keyed)
        case Script(base, below, above):
            return _write(base, keyed) + _subscript(below, base) + _superscript(above, keyed)


def _bracketed(node: Node, keyed: bool, needed: bool) -> str:
    return _write(Fence(node) if needed else node, keyed)


def _stands_alone(node: Node) -> bool:
    return node.decimal >= 0 if isinstance(node, Number) else not isinstance(node, Row | Over)


def _subscript(node: Node | None, base: Node) -> str:
    """Run on as in SSxy and se, except where that would read as a product: t_r, s_b₁."""
    text = as_text(node) if node else ""
    if text.isdigit() or not text:
        return text.translate(_BELOW)
    if not text.isalnum():
        return f"_({text})"
    return text if len(as_text(base)) > 1 or _RUN_ON.issuperset(text) else f"_{text}"


def _superscript(node: Node | None, keyed: bool) -> str:
    if node is None:
        return ""
    return f"^{as_calculation(node)}" if keyed else superscript(as_text(node).replace(",", ""))
