"""Names and numbers in the problem's own words: "each additional passenger", "$40.70"."""

from fractions import Fraction

from solver.engine.linear import digits
from solver.engine.numbers import Real, magnitude, to_fraction
from solver.engine.rounding import Printed, exact_places, places_for_figures, rounded
from solver.problem.model import Model, Term, Variable
from solver.problem.typed import read_typed
from solver.problem.units import SCALES, Unit, implied_unit, read_unit, scale_word, singular

_FIGURES = 4


def phrase(variable: Variable) -> str:
    """A heading inside a sentence. GDP, pH and New York keep their capitals."""
    name = variable.name
    return name[:1].lower() + name[1:] if len(name) > 1 and name[1:].islower() else name


def as_subject(variable: Variable) -> str:
    name = phrase(variable)
    return f"the {name}" if name.startswith("number of ") else name


def amount(value: Real, unit: Unit, in_full: bool = False) -> str:
    """To four figures with the unit's scale multiplied out: 0.0407 of $1,000 is $40.70."""
    size = magnitude(value) * unit.scale
    # Data in thousands may run just past a million, and an interval should not change its form there.
    is_large = unit.scale >= 10**6 or (unit.scale > 1 and size >= 10**7)
    word = scale_word(size) if is_large else ""
    size = size / SCALES.get(word, 1)
    if in_full:
        number = Printed.in_full(size).decimal
    elif unit.currency and not word and size >= 1:
        number = Printed.of(size, 0 if size >= 100 else 2).decimal
    else:
        number = Printed.of(size, max(0, places_for_figures(size, _FIGURES))).decimal
    if unit.currency and not word and number.as_tuple().exponent == -1:
        number = rounded(size, 2)  # cents
    text = f"{'−' * (value < 0)}{unit.currency}{digits(number)} {word}".strip()
    if unit.rest == "%" or unit.rest.startswith("/"):
        return text + unit.rest
    return f"{text} {unit.one if size == 1 == unit.scale and not unit.currency else unit.rest}".strip()


def is_in_full(exact: object, value: Real, unit: Unit) -> bool:
    """Whether the amount in words is the exact value, and needs no "about"."""
    return (
        value == exact
        and exact_places(value) is not None
        and amount(value, unit) == amount(value, unit, True)
    )


def change(value: Real, unit: Unit) -> str:
    """The size of a difference. One between percentages is in points."""
    return amount(magnitude(value), unit._replace(rest="percentage points") if unit.rest == "%" else unit)


def one_more(model: Model, term: Term) -> str:
    """What a slope is the effect of."""
    variable, unit = term.variable, term.variable.unit
    if variable.is_time:
        return f"each {model.step_unit.one or 'period'}"
    numbers = variable.numbers
    if numbers is not None and numbers.denominator == 1 and {*numbers.numerators} == {0, 1}:
        return f"going from 0 to 1 in {phrase(variable)}"
    if not unit.label:
        return f"each increase of 1 in {phrase(variable)}"
    if unit == implied_unit(variable.name) or unit.label[:6].lower() == variable.name[:6].lower():
        return f"each additional {unit.one}"
    one = {"%": "percentage point", unit.currency: f"{unit.currency}1"}.get(unit.one, unit.one)
    return f"each additional {one} of {phrase(variable)}"


def setting(variable: Variable, value: Fraction | str, typed: str = "") -> str:
    """A predictor at one value: "73 passengers", "local payroll = $600 million"."""
    if isinstance(value, str):
        return f"{phrase(variable)} = {value}"
    if variable.timeline and typed and not typed.isdigit():
        return typed
    if variable.is_calendar:
        return str(Printed.in_full(value))
    if variable.is_time:
        return f"{variable.unit.one or phrase(variable)} {Printed.in_full(value)}"
    words = amount(value, variable.unit, in_full=True)
    if variable.unit.label and variable.unit == implied_unit(variable.name):
        return words
    return f"{phrase(variable)} = {words}"


def converted_to(variable: Variable, value: Fraction | str, typed: str) -> str:
    """What goes into the equation, where that is not what was typed: "month 10", "10 °C"."""
    if isinstance(value, str):
        return ""
    if variable.timeline:
        return "" if typed.isdigit() else f"{variable.unit.one} {Printed.in_full(value)}"
    other_unit = read_unit(read_typed(typed).unit).rest
    is_same = singular(other_unit).lower() in ("", singular(variable.unit.rest).lower())
    return "" if is_same or variable.unit.currency else amount(value, variable.unit, in_full=True)


def span(variable: Variable) -> str:
    """The range of a predictor's data: "61 passengers to 97 passengers"."""
    assert variable.numbers is not None
    low, high = (setting(variable, to_fraction(end)) for end in variable.numbers.extremes)
    return f"{low} to {high.removeprefix(f'{phrase(variable)} = ')}"


def percent(value: Real, places: int = 1) -> str:
    """Never 100% or 0% for a share that is only nearly so."""
    share = value * 100
    while places < 12 and share not in (0, 100) and rounded(share, places) in (0, 100):
        places += 1
    return f"{digits(Printed.of(share, places).decimal)}%"


def about_percent(exact: object, value: Real) -> str:
    is_exact = value == exact and Printed.of(value, 3).exact
    return "about " * (not is_exact) + percent(value)
