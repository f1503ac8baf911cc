"""Every quantity that a problem defines, on the routes that the book and the options choose."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from solver.engine.quantity import Quantities, Quantity
from solver.errors import InputError, listed, quoted
from solver.topics import correlation, diagnostics, fit, intervals, line, sums, tests
from solver.topics.definitions import Context
from solver.topics.names import resolve

DEFINITIONS: dict[str, Callable[[Context], Iterable[Quantity]]] = {
    "data": sums.data,
    "sums": sums.sums,
    "line": line.coefficients,
    "prediction": line.predictions,
    "residuals": fit.residuals,
    "fit": fit.fit,
    "correlation": correlation.correlation,
    "t_test": tests.t_tests,
    "f_test": tests.f_test,
    "intervals": intervals.intervals,
    "diagnostics": diagnostics.diagnostics,
    "printout": diagnostics.printout,
}


def catalogue(context: Context) -> dict[str, Quantity]:
    chosen = context.settings.routes
    if chosen:  # a topic may look at them, so they go by the quantities' own names
        plain = catalogue(replace(context, settings=replace(context.settings, routes={})))
        chosen = _routes(chosen, plain)
        context = replace(context, settings=replace(context.settings, routes=chosen))
    routes, symbols = {**context.book.routes, **chosen}, context.book.symbols
    quantities = {
        quantity.id: replace(
            quantity,
            topic=topic,
            rule=quantity.routes.get(routes.get(quantity.id, ""), quantity.rule),
            symbol=symbols.get(quantity.id, quantity.symbol),
        )
        for topic, define in DEFINITIONS.items()
        for quantity in define(context)
    }
    if is_circular(quantities, chosen):
        raise InputError(
            "These routes go round in a circle, as r from r² and r² from r do. Change one.", "route"
        )
    return quantities


def is_circular(quantities: Quantities, changed: Iterable[str]) -> bool:
    """Whether a quantity whose rule was changed now depends on itself."""
    sound: set[str] = set()

    def leads_back(id: str, path: tuple[str, ...]) -> bool:
        if id in sound or id in path:
            return id in path
        rule = quantities[id].rule
        if rule and any(leads_back(need, (*path, id)) for need in rule.needs):
            return True
        sound.add(id)
        return False

    return any(leads_back(id, ()) for id in changed)


def _routes(typed: Mapping[str, str], quantities: Quantities) -> dict[str, str]:
    routes = {resolve(name, quantities, "route"): route.lower() for name, route in typed.items()}
    for id, route in routes.items():
        if not quantities[id].routes:
            others = listed(id for id, quantity in quantities.items() if quantity.routes)
            raise InputError(f"Here {id} has only one route. Those with more are {others}.", "route")
        if route not in quantities[id].routes:
            known = listed(quantities[id].routes, "or")
            raise InputError(f"The route to {id} is {known}, not {quoted(route)}.", "route")
    return routes
