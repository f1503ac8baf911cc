"""Step-by-step regression: worked solutions, worksheets, and the checking of hand calculations."""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.errors import InputError

if TYPE_CHECKING:
    from solver.api import assign, check, grade, load, solve, worksheet
    from solver.documents import Answer, Document, Report, Solution
    from solver.problem.problem import Assignment, Problem

__all__ = [
    "Answer",
    "Assignment",
    "Document",
    "InputError",
    "Problem",
    "Report",
    "Solution",
    "assign",
    "check",
    "grade",
    "load",
    "solve",
    "worksheet",
]


def __getattr__(name: str) -> object:
    """SymPy is loaded on first use, so that `solver --help` need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
    return getattr(import_module("solver.api"), name, None) or getattr(
        import_module("solver.documents"), name
    )
