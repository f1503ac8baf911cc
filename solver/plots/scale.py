"""The range of an axis, and its round ticks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import count, pairwise
from math import ceil, floor, log10
from typing import Literal, NamedTuple

from solver.wording import superscript

from .lettering import shorten, width_of

Kind = Literal["measure", "count", "time"]

_MARGIN = 0.04  # of the range, so that no point sits on an axis
_FINEST = 1e-14  # a narrower range, relative to its values, is lost in a float's rounding
_LABEL_GAP = 9
_POWER_NAMES = {6: "in millions", 9: "in billions", 12: "in trillions"}


class Scale(NamedTuple):
    low: float
    high: float
    ticks: tuple[float, ...]
    labels: tuple[str, ...]
    unit: str = ""  # "in millions", when the labels leave out a power of ten
    parts: int = 1  # how many round parts the step between ticks divides into

    def share(self, value: float) -> float:
        """How far along the axis a value is, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def value(self, share: float) -> float:
        return self.low + share * (self.high - self.low)

    def flush(self) -> Scale:
        """The same scale, ending at its outer ticks."""
        return self._replace(low=self.ticks[0], high=self.ticks[-1])

    def widest_label(self) -> float:
        return max(width_of(label, "tick label") for label in self.labels)


def round_scale(values: Sequence[float], length: float, *, upright: bool, kind: Kind = "measure") -> Scale:
    """The finest scale in steps of 1, 2 or 5 whose labels have room along `length` points."""
    low, high = _extent(values, kind)
    least_room = 17 if upright else 28

    def is_readable(scale: Scale) -> bool:
        room = length * (scale.ticks[1] - scale.ticks[0]) / (scale.high - scale.low)
        needed = least_room if upright else max(least_room, scale.widest_label() + _LABEL_GAP)
        return room >= needed or scale.ticks[1] - scale.ticks[0] >= high - low

    finest = (high - low) * least_room / length
    is_whole = kind != "measure" or (low % 1 == high % 1 == 0 and high - low >= 3)
    steps = _steps(max(finest, 1) if is_whole else finest)
    return next(filter(is_readable, (_stepped(low, high, *step, kind) for step in steps)))


def round_limits(values: Sequence[float], most: float) -> tuple[float, ...]:
    """Round numbers that cut the values' range into at most about so many equal classes."""
    low, high = _extent(values, "measure")
    return _stepped(low, high, *next(_steps((high - low) / most)), "measure").ticks


def named_scale(values: Sequence[float], length: float, names: Mapping[float, str]) -> Scale:
    """A scale for periods such as months, with as many of their names as have room."""
    low, high = _extent([min(values), max(values), min(names), max(names)], "time")
    margin = (high - low) * _MARGIN
    places = sorted(names)
    for stride in _strides(len(places) * 14 / length):
        ticks = tuple(places[::stride])
        labels = tuple(shorten(names[tick], "tick label", length / 4) for tick in ticks)
        scale = Scale(low - margin, high + margin, ticks, labels)
        needed = (scale.widest_label() + _LABEL_GAP / 2) / length
        if all(scale.share(after) - scale.share(before) >= needed for before, after in pairwise(ticks)):
            break
    return scale


def _strides(least: float) -> Iterator[int]:
    """Counts of periods that keep to the rhythm of quarters and years."""
    yield from (stride for stride in (1, 2, 3, 4, 6) if stride >= least)
    yield from count(12 * ceil(least / 12), 12)


def _extent(values: Sequence[float], kind: Kind) -> tuple[float, float]:
    low, high = min(values), max(values)
    size = max(abs(low), abs(high))
    if low == high:
        reach = 1 if kind != "measure" or not size else size / 10
        low, high = low - reach, high + reach
    widening = max(size * _FINEST - (high - low), 0) / 2
    return low - widening, high + widening


def _steps(least: float) -> Iterator[tuple[int, int]]:
    """Each round step from `least` upwards, as its digit and its power of ten."""
    for power in count(floor(log10(least))):
        yield from ((digit, power) for digit in (1, 2, 5) if digit * 10.0**power >= least)


def _stepped(low: float, high: float, digit: int, power: int, kind: Kind) -> Scale:
    step = Decimal(digit).scaleb(power)
    slack = Decimal("1e-6")  # the float nearest to a tick may lie just past it
    first, last = floor(Decimal(low) / step + slack), ceil(Decimal(high) / step - slack)
    exact = [step * index for index in range(first, max(last, first + 1) + 1)]
    ticks = tuple(map(float, exact))
    margin = (ticks[-1] - ticks[0]) * _MARGIN
    labels, unit = _labels(exact, "f" if kind == "time" and high < 10_000 else ",f")
    parts = 4 if digit == 2 else 5
    start = ticks[0] - margin if low - ticks[0] < margin / 2 else ticks[0]
    end = ticks[-1] + margin if ticks[-1] - high < margin / 2 else ticks[-1]
    return Scale(start, end, ticks, labels, unit, parts)


def _labels(ticks: list[Decimal], form: str) -> tuple[tuple[str, ...], str]:
    """The ticks in full, unless taking out a power of ten makes long labels much shorter."""

    def written(power: int) -> tuple[str, ...]:
        return tuple(format(tick.scaleb(-power), form).replace("-", "−") if tick else "0" for tick in ticks)

    in_full = written(0)
    longest = max(len(label.lstrip("−")) for label in in_full)
    if longest <= 8:
        return in_full, ""
    power = max(map(abs, ticks)).adjusted()
    if power - power % 3 in _POWER_NAMES:
        power -= power % 3
    scaled = written(power)
    if max(map(len, scaled)) > longest - 4:
        return in_full, ""
    return scaled, _POWER_NAMES.get(power, "in units of 10" + superscript(power))
