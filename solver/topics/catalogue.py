"""Every quantity that a problem defines, on the routes that the book and the options choose."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from solver.engine.quantity import Quantities, Quantity
from solver.errors import InputError
from solver.topics import correlation, diagnostics, fit, intervals, line, sums, tests
from solver.topics.definitions import Context
from solver.topics.names import resolve
from solver.wording import listed, quoted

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
        quantity.id: quantity._replace(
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
    is_on_the_path: dict[str, bool] = {}
    return any(_leads_back(id, quantities, is_on_the_path) for id in changed)


def _leads_back(id: str, quantities: Quantities, is_on_the_path: dict[str, bool]) -> bool:
    if id not in is_on_the_path:
        is_on_the_path[id] = True
        for need in quantities[id].needs:
            if is_on_the_path.get(need) is not False and _leads_back(need, quantities, is_on_the_path):
                return True
        is_on_the_path[id] = False
    return is_on_the_path[id]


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
