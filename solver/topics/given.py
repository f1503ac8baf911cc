"""Problems without data: all that summary figures lead to, by the same formulas run in any direction."""

from collections.abc import Iterator, Mapping

from solver.engine.quantity import Quantities, Quantity, Trait
from solver.engine.rearrange import solved_for
from solver.engine.rules import Formula, Lookup, Rule, Same, Written
from solver.problem.model import Model
from solver.topics.names import is_decision
from solver.wording import listed

Way = tuple[str, Written]

# True of any fit, but never the way to go when there is data.
_IDENTITIES = (
    ("r2", "df_reg*f/(df_reg*f + df_err)"),
    ("f", "(r2/df_reg)/((1 - r2)/df_err)"),
    ("df_total", "df_reg + df_err"),
)
_OF_A_LINE = (
    ("b1", "r*(s_y/s_x)"),
    ("ssr", "b1*ss_xy"),
    ("ssr", "b1**2*ss_xx"),
    ("t_b1", "signed(sqrt(f), b1)"),
    ("r", "t_b1/sqrt(t_b1**2 + df_err)"),
)


def ways(quantities: Quantities, model: Model) -> list[Way]:
    """Every formula that needs no rows, the book's own first."""
    own = [(id, quantity.rule) for id, quantity in quantities.items()]
    routes = [(id, rule) for id, quantity in quantities.items() for rule in quantity.routes.values()]
    identities = [(id, Formula(how)) for id, how in _IDENTITIES + _OF_A_LINE * model.is_simple]
    found = [
        (id, rule) for id, rule in (*own, *routes, *identities) if isinstance(rule, Formula | Same | Lookup)
    ]
    if model.is_simple:
        found.append(("t_r", Same("t_b1")))
    return list(dict.fromkeys(found))


def reachable(quantities: Quantities, model: Model, known: set[str]) -> dict[str, Quantity]:
    """The quantities that follow from the known ones, each with the rule that reaches it."""
    forwards = ways(quantities, model)
    every_way = [*forwards, *_turned_round(forwards, quantities)]
    rules: dict[str, Rule | None] = dict.fromkeys(known)
    # Starting again after each find keeps to the book's formulas wherever they will do.
    while way := next((way for way in every_way if _is_next(way, rules)), None):
        rules[way[0]] = way[1]
    if "df_err" not in rules:  # a test is set out with its degrees of freedom and its p-value
        rules = {id: rule for id, rule in rules.items() if not is_decision(id)}
    return {
        id: quantity._replace(rule=rules[id], routes={}) for id, quantity in quantities.items() if id in rules
    }


def _is_next(way: Way, reached: Mapping[str, object]) -> bool:
    return way[0] not in reached and all(need in reached for need in way[1].needs)


def _turned_round(forwards: list[Way], quantities: Quantities) -> Iterator[Way]:
    for id, rule in sorted(forwards, key=lambda way: len(way[1].needs)):
        for need in () if isinstance(rule, Lookup) else rule.needs:
            wanted = quantities[need]
            if wanted.rule is None and Trait.INTERNAL in wanted.traits:
                continue  # a level or a point is stated, never found
            never_negative = (wanted.bounds[0] or 0) >= 0 and wanted.bounds[0] is not None
            if (expr := solved_for(need, rule.expr, id, never_negative=never_negative)) is not None:
                yield need, Same(expr) if isinstance(rule, Same) else Formula(expr)


def what_is_missing(id: str, quantities: Quantities, model: Model, known: set[str]) -> str:
    """A sentence that says which further figures would reach a quantity."""
    reached = reachable(quantities, model, known)
    offers = [
        other
        for other, quantity in quantities.items()
        if other not in reached and other != id and _can_be_given(quantity)
        if quantity.topic in ("data", "sums", "line", "residuals", "fit", "correlation")
        or other.startswith("se_")
    ]
    if enough := [other for other in offers if id in reachable(quantities, model, known | {other})][:5]:
        return f"Give {listed(enough, 'or')} as well."
    lacking = [
        [need for need in rule.needs if need not in reached]
        for target, rule in ways(quantities, model)
        if target == id and all(_can_be_given(quantities[need]) or need in reached for need in rule.needs)
    ]
    fewest = min(lacking, key=len, default=[])
    return f"It needs {listed(fewest)}." if fewest else "It needs the data itself."


def _can_be_given(quantity: Quantity) -> bool:
    return Trait.INTERNAL not in quantity.traits and not quantity.is_column
