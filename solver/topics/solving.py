"""From a model and its options to a solved Regression."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from solver import limits
from solver.engine.quantity import Quantities, Trait
from solver.engine.rules import Value
from solver.engine.solution import Solution
from solver.errors import InputError
from solver.problem.design import model_without_data
from solver.problem.model import Model
from solver.problem.options import Options, pairs
from solver.problem.points import points_of
from solver.problem.settings import settings_of
from solver.problem.typed import Typed, read_typed
from solver.topics.asking import asked_of
from solver.topics.books import book_for
from solver.topics.catalogue import catalogue
from solver.topics.definitions import Context
from solver.topics.names import is_decision, lookup_name, resolve
from solver.topics.places import precision_for
from solver.topics.regression import Regression
from solver.topics.solvable import check_solvable
from solver.wording import quoted


def solve_model(model: Model, options: Options) -> Regression:
    context = _context(model, options)
    defined = catalogue(context)
    given: Mapping[str, Typed] = {}
    if model.rows:
        solution = Solution(defined, _inputs(context))
        check_solvable(model, solution.exact)
    else:
        given = _given(options, defined)
        solution = _from_figures(context, defined, given)
    topics, asked, cells = asked_of(context, defined, solution, set(solution.inputs))
    by_hand = context.settings.by_hand
    solution = replace(solution, by_hand=by_hand, exact_from=solution.exact)
    solution = replace(solution, precision=precision_for(context, defined, solution))
    return Regression(
        model, context.book, context.settings, context.points, defined, solution, topics, asked, cells, given
    )


def _context(model: Model, options: Options) -> Context:
    settings = settings_of(options)
    return Context(model, book_for(settings.book, model), settings, points_of(options, model))


def _inputs(context: Context) -> dict[str, Value]:
    model, settings = context.model, context.settings
    inputs: dict[str, Value] = {**model.columns, "one": Fraction(1), "k": Fraction(model.k)}
    inputs |= {"alpha": settings.alpha, "confidence": settings.confidence, "null_slope": settings.null_slope}
    if model.rows:
        inputs["n"] = Fraction(len(model.rows))
    if model.coding:
        inputs |= {"first_time": model.coding.start, "time_step": model.coding.step}
    for point in context.points:
        for term in model.terms:
            value = point.values[term.variable]
            number = Fraction(value == term.level) if isinstance(value, str) else value
            inputs[model.source(term) + point.named("_at")] = number
    return inputs


def _given(options: Options, defined: Quantities) -> dict[str, Typed]:
    given: dict[str, Typed] = {}
    for name, text in pairs(options, "given"):
        id = resolve(name, defined, "given")
        quantity, typed = defined[id], read_typed(text, "given")
        if quantity.is_column or is_decision(id) or (Trait.INTERNAL in quantity.traits and id[:2] != "c_"):
            raise InputError(f"{quoted(name)} is not a summary figure, so it cannot be given.", "given")
        typed = typed.as_proportion() if quantity.bounds[1] == 1 else typed
        if typed.unit:
            raise InputError(
                f"Give {id} as a bare number, not {quoted(text)}. --unit names the units.", "given"
            )
        if given.setdefault(id, typed).value != typed.value:
            raise InputError(f"{id} is given twice, with different values.", "given")
    return given


def _from_figures(context: Context, defined: Quantities, given: Mapping[str, Typed]) -> Solution:
    from solver.topics.consistency import Consistency
    from solver.topics.given import reachable, ways

    inputs = _inputs(context) | {id: typed.value for id, typed in given.items()}
    quantities = reachable(defined, context.model, set(inputs))
    settled = Consistency(quantities, inputs, given).settled(ways(defined, context.model))
    return Solution(quantities, inputs).overriding(settled)


def model_from_figures(options: Options) -> Model:
    """The model has as many terms as the figures say or imply, and otherwise one."""
    from solver.topics.given import reachable

    figures = dict(pairs(options, "given"))
    numbered = [int(found[1]) for name in figures if (found := re.search(r"(?i)b_?([0-9]{1,4})", name))]
    k = max(1, len(options.get("x", ())), *numbered)
    # Two terms make the formulas general, so that they can give k itself.
    bare: Any = {name: options[name] for name in options.keys() & {"no-intercept"}}
    probe = _context(model_without_data(bare, 2), bare)
    defined = catalogue(probe)
    inputs = {
        id: read_typed(text, "given").as_proportion().value
        for name, text in figures.items()
        if (id := lookup_name(name, defined)) and defined[id].topic in ("data", "residuals", "fit", "f_test")
        if not defined[id].is_column
    }
    quantities = reachable(defined, probe.model, set(inputs))
    if "k" in quantities and isinstance(found_k := Solution(quantities, inputs).exact["k"], Fraction):
        k = max(round(found_k), k)
    if k > limits.TERMS:
        raise InputError(
            f"The figures have k = {k}, which is past the limit of {limits.TERMS} terms.", "given"
        )
    return model_without_data(options, k)
