"""Refusals of input that is too large. Each is made before the work that it would cost."""

from solver import limits
from solver.errors import InputError

# A file within the other limits can still spread a few values over billions of empty cells.
CELLS = 40 * limits.ROWS
SHEET_ROWS = 1_048_576


def check_bytes(count: int, name: str) -> None:
    if count > limits.FILE_BYTES:
        raise InputError(f"The limit is {limits.FILE_BYTES // 1_000_000} MB a file, and {name} is larger.")


def check_rows(count: int, name: str) -> None:
    if count > limits.ROWS:
        raise InputError(f"The limit is {limits.ROWS:,} rows, and {name} has more.")


def check_cells(count: int, name: str) -> None:
    if count > CELLS:
        raise InputError(
            f"The limit is {CELLS:,} cells, empty ones included, and {name} has more. "
            "Copy the table alone into a new file."
        )
