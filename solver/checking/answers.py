"""An answer as a student typed it, and what it takes to agree with it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from solver.engine.numbers import Real, to_fraction
from solver.engine.quantity import Trait
from solver.engine.rounding import Printed, exact_places, rounded
from solver.engine.rules import DO_NOT_REJECT, REJECT, Value
from solver.errors import InputError
from solver.problem.typed import Typed, read_typed
from solver.problem.units import converted
from solver.topics.names import is_decision
from solver.topics.regression import Regression

_LONGEST = 200
_NEARLY = Fraction(102, 100)
_LEAST_BEFORE_ZEROS = 2
_WORKING = re.compile(r"^.*[\d)²]\s*[=≈]\s*")  # 235.14/79.43 = 2.96
_TWO_WAYS = re.compile(r"[-−]?\d{1,3},\d{3}")
_DECISIONS = {
    DO_NOT_REJECT: r"(do not|dont|cannot|cant|can not|not|fail(s|ed)? to) reject(ed)?|accept|retain|keep"
    r"|(not |non ?|in)significant|dnr|ftr",
    REJECT: r"reject(ed)?|significant|accept (h ?[1a₁]|alternative)",
}
_AROUND_A_DECISION = re.compile(r"\b(we|so|is|the|null|hypothesis|h ?[0o₀]|statistically)\b")
_BOUND = re.compile(r"(?i)(?:p\s*)?(<=?|≤|>=?|≥|less than|below|above)\s*(.+)")
_DRESSING = re.compile(r"(?i)^(?:about|approx\.?|[≈~=]|±|\+/-)\s*|\s+per\s.*$|/[^\W\d]+$|(?<=\d)[.,;]$")


@dataclass(frozen=True)
class Answer:
    value: Fraction | str  # a number in the data's units, or a decision
    places: int | None = None  # None where it is exact: a fraction, or a decision
    figures: int = 0
    bound: Literal["", "<", ">"] = ""  # as in p < .001
    idle_zeros: int = 0  # the last zeros of 146,600 may only be holding places

    def agrees(self, value: Value) -> bool:
        """Whether the value, rounded to the digits typed, is this answer."""
        if isinstance(self.value, str) or not isinstance(value, Real):
            return self.value == value
        if self.bound:
            return value < self.value if self.bound == "<" else value > self.value
        if self.places is None:
            return value == self.value
        return any(rounded(value, places) == self.value for places in self._possible_places)

    def is_cut_from(self, value: Value) -> bool:
        """Whether it is the value with its later digits cut off."""
        if not isinstance(value, Real) or not isinstance(self.value, Fraction) or self.bound:
            return False
        scales = [Fraction(10) ** places for places in self._possible_places]
        return self.figures > 0 and any(int(to_fraction(value) * s) == self.value * s for s in scales)

    def for_a_search(self) -> "Answer":
        """Too many workings give 12,000 to two figures, so there it counts as three."""
        return replace(self, idle_zeros=max(0, min(self.idle_zeros, self.figures - _LEAST_BEFORE_ZEROS - 1)))

    @property
    def possible_figures(self) -> list[int]:
        return [self.figures - zeros for zeros in range(len(self._possible_places))]

    @property
    def _possible_places(self) -> list[int]:
        return [] if self.places is None else [self.places - zeros for zeros in range(self.idle_zeros + 1)]


def read_answer(text: str, regression: Regression, id: str, exact: Value) -> Answer | None:
    """None if it is unreadable. Nothing typed is ever run."""
    if len(text) > _LONGEST:
        return None
    if is_decision(id):
        return _decision(text)
    text = _WORKING.sub("", text.strip())
    bound = _BOUND.fullmatch(text) if Trait.PROBABILITY in regression.defined[id].traits else None
    try:
        as_typed = read_typed(text := _DRESSING.sub("", bound[2] if bound else text))
    except InputError:
        return None
    readings = _readings(as_typed, regression, id, exact)
    if _TWO_WAYS.fullmatch(text):  # 1,570 may have a decimal comma
        other = read_typed(text.replace(",", "."))
        readings = [other] if 0 < _distance(other.value, exact) < _NEARLY else readings
    typed = min(readings, key=lambda reading: _distance(reading.value, exact))
    if typed.digits is None and typed.value != exact and (places := exact_places(typed.value)) is not None:
        typed = Typed(typed.value, Printed.of(typed.value, places).decimal)  # 407/10000 is .0407
    figures = len(typed.digits.as_tuple().digits) if typed.digits else 0
    whole = str(as_typed.value) if as_typed.places == 0 else ""
    idle_zeros = max(0, min(len(whole) - len(whole.rstrip("0")), figures - _LEAST_BEFORE_ZEROS))
    side: Literal["", "<", ">"] = "" if not bound else "<" if bound[1][0].lower() in "<≤lb" else ">"
    return Answer(typed.value, typed.places, figures, side, idle_zeros)


def _decision(text: str) -> Answer | None:
    letters = re.sub(r"['’]", "", re.sub(r"[_.,:()-]", " ", text.lower()))
    words = " ".join(_AROUND_A_DECISION.sub("", letters).split())
    return next((Answer(said) for said, pattern in _DECISIONS.items() if re.fullmatch(pattern, words)), None)


def _readings(typed: Typed, regression: Regression, id: str, exact: Value) -> list[Typed]:
    """What the number can mean. $40.70 is .0407 where cost is in $1,000, and so is a bare 40.70."""
    quantity, unit = regression.defined[id], regression.model.response.unit
    if quantity.bounds[1] == 1 or id.startswith("r_"):
        as_percent = typed.scaled(Fraction(1, 100))
        is_percent = quantity.kind.endswith("r2") and 0 < _distance(as_percent.value, exact) < _NEARLY
        return [as_percent if is_percent else typed.as_proportion()]
    if (
        (unit.scale == 1 and not typed.unit)
        or not unit.label
        or not regression.unit(id).startswith(unit.label)
    ):
        return [typed]
    if not typed.unit:
        in_full = typed.scaled(Fraction(1, unit.scale))
        return [typed, in_full] if 0 < _distance(in_full.value, exact) < _NEARLY else [typed]
    try:
        return [converted(typed, unit), *[typed] * (typed.unit == unit.currency)]
    except InputError:
        return [typed]


def _distance(value: Fraction, exact: Value) -> Fraction:
    """As a ratio, so that a wrong answer is still read in the scale that was meant."""
    size = abs(to_fraction(exact)) if isinstance(exact, Real) and value and exact else None
    return Fraction(0) if size is None else max(abs(value) / size, size / abs(value))
