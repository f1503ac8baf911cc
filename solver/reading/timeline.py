"""A column of months, quarters or dates, counted in periods from 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from solver.errors import InputError
from solver.reading.times import full_year, parse_time
from solver.wording import quoted

Parts = dict[str, int]
Fault = Callable[[int, str], InputError]

_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}
_EXAMPLES = {
    "month": "Mar 2025",
    "quarter": "Q1 2025",
    "year": "2025",
    "week": "2025-03-31",
    "day": "2025-03-31",
}


class Moment(NamedTuple):
    precision: str  # "day", "month", "quarter" or "year"
    start: date
    has_year: bool

    def count(self, period: str) -> int:
        """Its place on a scale of days, or of whole calendar periods."""
        if period in _DAYS_IN:
            return self.start.toordinal()
        return (12 * self.start.year + self.start.month - 1) // _MONTHS_IN[period]


@dataclass(frozen=True)
class Timeline:
    values: list[Decimal | None]
    period: str  # "month", "quarter", "year", "week" or "day"
    first: Moment
    day_first: bool | None = None  # how the column writes 01/02/2024, if it does

    def locate(self, text: str) -> Decimal:
        """Where a typed time falls. A small whole number is the number of a period."""
        text = text.strip()
        is_whole = text.isascii() and text.isdigit()
        if is_whole and len(text) <= 3:
            return Decimal(text)
        parts = {"year": int(text)} if is_whole and len(text) == 4 else parse_time(text)
        moment = parts and self._moment(parts)
        if not moment or not self._can_place(moment):
            example = _EXAMPLES[self.period].removesuffix("" if self.first.has_year else " 2025")
            raise InputError(
                f"Cannot place {quoted(text)} among the data's {self.period}s. "
                f"Write it like {example}, or give the number of the {self.period}.",
                option="at",
            )
        steps = moment.count(self.period) - self.first.count(self.period)
        if not moment.has_year:
            return self._place_in_cycle(text, steps)
        periods, days_over = divmod(steps, _DAYS_IN.get(self.period, 1))
        if days_over:
            raise InputError(f"{quoted(text)} is not a whole number of weeks from the data's dates.", "at")
        return Decimal(periods + 1)

    def _moment(self, parts: Parts) -> Moment | None:
        if "day_or_year" in parts and self.period in _DAYS_IN:
            return None
        orders = [True, False] if self.day_first is None else [self.day_first]
        readings = {_moment(parts, day_first) for day_first in orders} - {None}
        return readings.pop() if len(readings) == 1 else None

    def _can_place(self, moment: Moment) -> bool:
        fine_enough = _MONTHS_IN.get(moment.precision, 0) <= _MONTHS_IN.get(self.period, 0)
        return fine_enough and moment.has_year == self.first.has_year

    def _place_in_cycle(self, text: str, steps: int) -> Decimal:
        cycle = 12 // _MONTHS_IN[self.period]
        place = steps % cycle + 1
        last = int(max(filter(None, self.values)))
        if last >= cycle:
            coming = last + (place - last - 1) % cycle + 1
            raise InputError(
                f"{quoted(text)} comes round every year. Give the number of the {self.period}: "
                f"{place} for the first in the data, or {coming} for the next one after it.",
                option="at",
            )
        return Decimal(place)


def build_timeline(cells: Sequence[str | None], fault: Fault) -> Timeline:
    """`fault` makes the error for the cell at an index."""
    parsed = {index: parts for index, cell in enumerate(cells) if cell and (parts := parse_time(cell))}
    parsed = _settle_school_years(parsed)
    _check_short_years(parsed, fault)
    day_first = _day_first(parsed, fault)
    moments: list[Moment] = []
    for index, parts in parsed.items():
        moment = _moment(parts, bool(day_first))
        if not moment:
            raise fault(index, "is not a date in the calendar")
        if moments and (moment.precision, moment.has_year) != (moments[0].precision, moments[0].has_year):
            raise fault(index, "is not written like the times above it")
        moments.append(moment)
    period = _period(moments)
    counts = [moment.count(period) for moment in moments]
    if not moments[0].has_year:
        counts = _unwrap(counts, cycle=12 // _MONTHS_IN[period])
    origin = min(counts)
    places = dict(
        zip(parsed, (Decimal((n - origin) // _DAYS_IN.get(period, 1) + 1) for n in counts), strict=True)
    )
    return Timeline(
        [places.get(index) for index in range(len(cells))], period, moments[counts.index(origin)], day_first
    )


def _settle_school_years(parsed: dict[int, Parts]) -> dict[int, Parts]:
    """2010-11 is November, unless every cell names a year and the next, as 2011-12 and 2012-13 do."""
    if all(
        "next_year" in parts
        or (parts.keys() == {"year", "month"} and parts["month"] == (parts["year"] + 1) % 100)
        for parts in parsed.values()
    ):
        return {index: {"year": parts["year"]} for index, parts in parsed.items()}
    return parsed


def _check_short_years(parsed: dict[int, Parts], fault: Fault) -> None:
    """In Jan-20 the number is a year only if it behaves like one: it stays while the months move on."""
    short = {index: parts for index, parts in parsed.items() if "day_or_year" in parts}
    steps = [(b["day_or_year"] - a["day_or_year"]) % 100 for a, b in pairwise(short.values())]
    moving = sum(a["month"] != b["month"] for a, b in pairwise(short.values()))
    if short and not (
        0 in steps and set(steps) <= {0, 1, 99} and moving >= len(steps) - steps.count(0) and moving
    ):
        raise fault(
            min(short), "may give a day or a year. Write the year in full, as in 2024-01-20 or Jan 2020"
        )


def _day_first(parsed: dict[int, Parts], fault: Fault) -> bool | None:
    numeric = {index: parts for index, parts in parsed.items() if "first" in parts}
    if any(parts["first"] > 12 for parts in numeric.values()):
        return True
    if any(parts["second"] > 12 for parts in numeric.values()):
        return False
    # Over several years, 1/1, 2/1, 3/1 are the firsts of months and not the first days of each January.
    always_one = [place for place in ("first", "second") if {p[place] for p in numeric.values()} == {1}]
    if len(always_one) == 1 and len({parts["year"] for parts in numeric.values()}) > 1:
        return always_one == ["first"]
    for index, parts in numeric.items():
        if parts["first"] != parts["second"]:
            raise fault(index, "may have the day or the month first. Write the dates like 2024-01-31")
    return None


def _moment(parts: Parts, day_first: bool) -> Moment | None:
    if "first" in parts:
        day, month = ("first", "second") if day_first else ("second", "first")
        parts = {"year": parts["year"], "month": parts[month], "day": parts[day]}
    elif "day_or_year" in parts:
        parts = {"year": full_year(parts["day_or_year"]), "month": parts["month"]}
    precision = next(part for part in ("day", "month", "quarter", "year") if part in parts)
    try:
        start = date(
            parts.get("year", 1), parts.get("month", 3 * parts.get("quarter", 1) - 2), parts.get("day", 1)
        )
    except ValueError:
        return None
    return Moment(precision, start, "year" in parts)


def _period(moments: Sequence[Moment]) -> str:
    """The longest period that the dates keep to. Months and quarters are their own period."""
    if moments[0].precision != "day":
        return moments[0].precision

    def spacing(period: str) -> int:
        return gcd(*(moment.count(period) - moments[0].count(period) for moment in moments))

    # The 30th of each month is the 28th in February, and month ends move about.
    latest = max(moment.start.day for moment in moments)
    if spacing("month") and all(m.start.day == latest or (m.start + timedelta(1)).day == 1 for m in moments):
        return next(
            period for period in ("year", "quarter", "month") if spacing("month") % _MONTHS_IN[period] == 0
        )
    return "week" if spacing("day") and spacing("day") % 7 == 0 else "day"


def _unwrap(counts: Sequence[int], cycle: int) -> list[int]:
    """Names with no year run on into the next year, or back into the last if the newest comes first."""
    forwards = [(b - a) % cycle for a, b in pairwise(counts)]
    is_reversed = len(forwards) > 1 and set(forwards) == {cycle - 1}
    return list(accumulate([-1] * len(forwards) if is_reversed else forwards, initial=counts[0]))
