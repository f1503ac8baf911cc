"""The result of reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.reading.field import Field


@dataclass(frozen=True)
class LeftOut:
    row: int
    reason: str  # reads after "Row 6 is left out: ", with no full stop


@dataclass(frozen=True)
class Table:
    fields: tuple[Field, ...]
    rows: Sequence[int]  # each kept row's number, from 1 under the header; blank rows are not counted
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()
