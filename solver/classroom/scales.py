"""The values that a column of data may take: its range, its steps and its decimal places."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import gcd
from random import Random

from solver.engine.column import Column
from solver.engine.rounding import exact_places, rounded

_MOST_TRIMMED = 0.12  # of the range, at each end
_TRIMMED_OF_A_STEP = 0.7  # so that an end of a short range, such as 2 to 5, sometimes moves too


@dataclass(frozen=True)
class Scale:
    """Values are counted in steps, so prices in hundreds stay in hundreds and counts stay whole."""

    step: Fraction
    counts: Sequence[int]  # the original column
    places: int
    is_padded: bool  # 4.280 beside 4.125, rather than 6 beside 4.5
    total_multiple: int  # a total that is a multiple of this has a mean as short as the original's

    @classmethod
    def of(cls, column: Column) -> Scale:
        size = gcd(*column.numerators) or 1
        step, counts = Fraction(size, column.denominator), [cell // size for cell in column.numerators]
        places = {-int(cell.as_tuple().exponent) for cell in column.typed or ()}
        mean_places = exact_places(step * sum(counts) / len(counts))
        is_short = mean_places is not None and mean_places <= max(places) + 1
        multiple = (len(counts) / step / 10 ** (mean_places or 0)).numerator if is_short else 1
        return cls(step, counts, max(places), len(places) == 1, multiple)

    def stretched(self, values: Sequence[float], random: Random, covering: Sequence[Fraction]) -> list[float]:
        """The values spread over nearly all of the original's range, and over the points to cover."""
        low, high = min(self.counts), max(self.counts)
        inside = [float(point / self.step) for point in covering]
        most = max(_MOST_TRIMMED * (high - low), _TRIMMED_OF_A_STEP * (high - low > 2))
        start = min([low + random.uniform(0, most), *inside])
        end = max([high - random.uniform(0, most), *inside])
        least = min(values)
        factor = (end - start) / (max(values) - least or 1)
        return [start + (value - least) * factor for value in values]

    def snapped(self, values: Sequence[float], random: Random) -> list[int]:
        """The nearest whole steps within the range, nudged until their mean is a short one."""
        low, high = min(self.counts), max(self.counts)
        counts = [min(max(round(value), low), high) for value in values]
        half = self.total_multiple // 2
        lacking = half - (sum(counts) + half) % self.total_multiple
        ends = {counts.index(min(counts)), counts.index(max(counts))}
        movable = sorted(set(range(len(counts))) - ends, key=lambda _: random.random())
        for done, place in enumerate(movable):
            moved = min(max(counts[place] - (-lacking // (len(movable) - done)), low), high)
            lacking -= moved - counts[place]
            counts[place] = moved
        return counts

    def column(self, counts: Sequence[int]) -> Column:
        return Column([count * self.step.numerator for count in counts], self.step.denominator)

    def written(self, count: int) -> Decimal:
        value = count * self.step
        return rounded(value, self.places if self.is_padded else exact_places(value) or 0)
