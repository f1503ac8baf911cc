"""One answer as a gap of a Moodle cloze question, such as {2:NUMERICAL:=0.6:0.005~1.67:0.005#advice}."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from html import escape

from solver.checking.foreseen import Foreseen
from solver.engine.numbers import PRECISE, Real, to_decimal
from solver.engine.quantity import Quantity, Trait
from solver.engine.rounding import Printed, is_unrounded, places_for_figures, rounded
from solver.engine.rules import DO_NOT_REJECT, REJECT
from solver.topics.exercises import Question

Span = tuple[Decimal, Decimal]  # the least and the greatest number accepted

_OVER_HALF = Decimal("0.51")  # of the last digit, so that floating point cannot lose a tie
_TOO_NEAR_TO_BLAME = Decimal("0.02")  # so near the answer, loose rounding is as likely as a mistake
_MOST_PLACES_IN_A_P_VALUE = 8
_GAP_SYNTAX = str.maketrans({mark: f"&#{ord(mark)};" for mark in "{}~\\"})


def gap(question: Question, weight: int, foreseen: Foreseen) -> str:
    exact = question.exact
    if isinstance(exact, Real):
        kind, choices = "NUMERICAL", list(_numerical(question, foreseen))
    elif isinstance(exact, str):
        kind = "MULTICHOICE"
        choices = [f"{'=' * (said == exact)}{said} the null hypothesis" for said in (REJECT, DO_NOT_REJECT)]
    else:
        kind, choices = "SHORTANSWER", ["=undefined", "=none"]
    return f"{{{weight}:{kind}:{'~'.join(choices)}}}"


def _numerical(question: Question, foreseen: Foreseen) -> Iterator[str]:
    """Moodle takes the first that matches, and shows the very first as the right answer."""
    quantity = question.regression.quantities[question.id]
    key = question.regression.solution.shown(question.id, question.place)
    if isinstance(key, Printed):
        yield f"={_plain(key.decimal)}:0"
    honest = foreseen.honest_values(question)
    spans = {span for value in honest for span in _as_written(value, quantity)}
    yield from (f"={_with_tolerance(span)}" for span in _joined(spans))
    exact = to_decimal(honest[0])
    for mistake, value in foreseen.mistaken_values(question):
        if abs((number := to_decimal(value)) - exact) > _TOO_NEAR_TO_BLAME * abs(exact):
            yield f"{_with_tolerance(_around(number, figures=3))}#{_as_feedback(mistake.advice)}"


@cache
def _as_feedback(advice: str) -> str:
    """Moodle decodes a gap's feedback once, and then shows it as HTML."""
    return escape(escape(advice, quote=False), quote=False).translate(_GAP_SYNTAX)


def _as_written(value: Real, quantity: Quantity) -> list[Span]:
    """The value to four or more figures, and each coarser rounding that the checker would accept."""
    number = to_decimal(value)
    if is_unrounded(quantity) or not value:
        return [(number, number)]
    two_figures = places_for_figures(value, 2)
    places = [two_figures + 1, *[two_figures] * (two_figures >= 0)]
    if Trait.PROBABILITY in quantity.traits:
        places += range(2, min(two_figures, _MOST_PLACES_IN_A_P_VALUE + 1))
    points = [rounded(value, count) for count in places]
    return [_around(number, figures=4), *((point, point) for point in points)]


def _around(number: Decimal, figures: int) -> Span:
    reach = _OVER_HALF.scaleb(number.adjusted() + 1 - figures, PRECISE) if number else 0
    return number - reach, number + reach


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for low, high in sorted(spans):
        if joined and low <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return joined


def _with_tolerance(span: Span) -> str:
    low, high = span
    if low == high:
        return f"{_plain(low)}:0"
    return f"{_plain((low + high) / 2, figures=8)}:{_plain((high - low) / 2, figures=5)}"


def _plain(number: Decimal, figures: int = 15) -> str:
    """Moodle compares floating-point numbers, so it is given no more than those can hold."""
    return f"{float(number):.{figures}g}"
