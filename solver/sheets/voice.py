"""What a sentence may speak of. Only a reading is given the answers, so no other sentence can leak one."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from solver.engine.nodes import Letters
from solver.engine.numbers import Real
from solver.engine.rounding import Printed
from solver.engine.solution import Solution
from solver.problem.model import Variable
from solver.problem.points import Point
from solver.sheets import amounts
from solver.sheets.equations import figure, has_symbol
from solver.sheets.model import Math, Text
from solver.sheets.sentences import Letter, fixed_words, sentence
from solver.topics.names import is_at_a_point
from solver.topics.regression import Regression

_READINGS = ("reading", "warning", "conclusion")


class _ByName:
    """Lets a template write s.b1 or s[id]."""

    def __init__(self, find: Callable[[str], object]) -> None:
        self._find = find

    def __getitem__(self, id: str) -> object:
        return self._find(id)


def _unbroken(amount: str) -> Text:
    """A line may end between a minus sign and a currency sign, unless they are set as mathematics."""
    number, space, rest = amount.partition(" ")
    return (
        (Math(Letters(number)), space + rest)
        if number.startswith("−") and not number[1].isdigit()
        else (amount,)
    )


def _where(point: Point) -> list[str]:
    return [amounts.setting(x, value, point.typed[x]) for x, value in point.values.items()]


class Voice:
    def __init__(self, regression: Regression) -> None:
        self.regression = regression
        self._points: dict[int, dict[str, Any]] = {}

    def say(self, file: str, entry: str, key: str = "text", **more: object) -> Text:
        if (fixed := fixed_words(file, entry, key)) is not None:
            return fixed
        answers = self._answers if key.startswith(_READINGS) else {}
        return sentence(file, entry, key, {**self._stated, **answers, **more})

    def about(self, id: str, key: str) -> Text:
        """One of a quantity's own sentences: its name, title, why, prompt or reading."""
        regression = self.regression
        quantity, model = regression.defined[id], regression.model
        rule = regression.quantities.get(id, quantity).rule
        own: dict[str, Any] = {"id": id, "j": quantity.number}
        own["route"] = next((name for name, route in quantity.routes.items() if route == rule), "")
        if is_at_a_point(id) or quantity.family.endswith("_at"):
            if quantity.number not in self._points:
                self._points[quantity.number] = self._at(regression.points[quantity.number - 1])
            own |= self._points[quantity.number]
        elif quantity.number:
            term = model.terms[quantity.number - 1]
            own |= {
                "term": term,
                "x": self._subject(term.variable),
                "one_more": amounts.one_more(model, term),
            }
        return self.say(quantity.topic, quantity.kind, key, **own)

    def name(self, id: str) -> Text:
        """What to call a quantity in a list."""
        return self.about(id, "name") or self.about(id, "title") or (Math(self.regression.symbol(id)),)

    def name_and_symbol(self, id: str) -> Text:
        """A name that has a symbol in it gets no other."""
        name = self.name(id)
        is_bare = has_symbol(self.regression, id) and not any(isinstance(part, Math) for part in name)
        return (*name, ", ", Math(self.regression.symbol(id))) if is_bare else name

    def _subject(self, variable: Variable) -> str:
        return self._as_letter(amounts.as_subject(variable))

    def _as_letter(self, name: str) -> str:
        if not (found := re.fullmatch(r"(?i)([xy])([0-9]{0,2})", name)):
            return name
        letter = Letter(name)
        letter.math = Math(self.regression.book.written("_".join(filter(None, found.groups()))))
        return letter

    def _at(self, point: Point) -> dict[str, Any]:
        conversions = [
            (typed, words)
            for variable, typed in point.typed.items()
            if (words := amounts.converted_to(variable, point.values[variable], typed))
        ]
        return {
            "point": point,
            "where": _where(point),
            "conversions": conversions,
            "data_ranges": [*map(amounts.span, point.outside)],
        }

    @cached_property
    def _stated(self) -> dict[str, Any]:
        regression = self.regression
        model, settings = regression.model, regression.settings
        first = model.terms[0]
        return {
            "model": model,
            "book": regression.book,
            "settings": settings,
            "points": regression.points,
            "all_points": lambda: [", ".join(_where(point)) for point in regression.points],
            "asked": regression.asked,
            "defined": regression.defined,
            "quantities": regression.quantities,
            "needed": regression.needed,
            "topics": regression.topics,
            "has_data": bool(model.rows),
            "y": self._as_letter(amounts.phrase(model.response)),
            "x": self._subject(first.variable),
            "xs": [self._subject(variable) for variable in model.predictors],
            "term": first,
            "one_more": amounts.one_more(model, first),
            "shape": "line" if model.k == 1 else "curve" if model.is_polynomial else "equation",
            "alpha": str(Printed.in_full(settings.alpha)),
            "confidence": amounts.percent(settings.confidence, 10),
            "null_slope": Math(figure(regression, "null_slope", Printed.in_full(settings.null_slope))),
            "s": _ByName(lambda id: Math(regression.symbol(id))),
            "math_": lambda text: Math(regression.book.written(text)),
        }

    @cached_property
    def _answers(self) -> dict[str, Any]:
        solution, unit = self.regression.solution, self.regression.model.response.unit
        value = solution.working.number
        return {
            "v": _ByName(lambda id: self.shown(id, solution)),
            "exact": _ByName(lambda id: self.shown(id, solution.unrounded)),
            "is_perfect": lambda: "sse" in solution.quantities and solution.exact["sse"] == 0,
            "q": _ByName(lambda id: solution.working[id]),
            "known": lambda id: id in solution.quantities and isinstance(solution.working[id], Real | str),
            "amount": lambda id: _unbroken(amounts.amount(value(id), unit)),
            "change": lambda id: amounts.change(value(id), unit),
            "signed_change": lambda id: _unbroken("−" * (value(id) < 0) + amounts.change(value(id), unit)),
            "about": lambda id: "" if amounts.is_in_full(solution.exact[id], value(id), unit) else "about",
            "percent": lambda id: amounts.percent(value(id)),
            "about_percent": lambda id: amounts.about_percent(solution.exact[id], value(id)),
            "largest": lambda kind: max(
                solution.exact.number(id)
                for id, quantity in solution.quantities.items()
                if quantity.kind == kind
            ),
            "zero_is_outside": any(
                variable.numbers is None
                or not variable.numbers.extremes[0] <= 0 <= variable.numbers.extremes[1]
                for variable in self.regression.model.predictors
                if not variable.levels
            ),
        }

    def shown(self, id: str, solution: Solution, place: int | None = None) -> Math | str:
        result = solution.shown(id, place)
        if isinstance(result, Printed):
            return Math(figure(self.regression, id, result))
        return result if isinstance(result, str) else "no value"
