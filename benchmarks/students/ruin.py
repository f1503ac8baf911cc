"""Honest answers that are still not right: ruined by rounding, or too coarse."""

from fractions import Fraction

from .digits import significant_digits
from .working import P_VALUES, HandWorking, Working, split_cell

NEVER_NEGATIVE = {"ss_xx", "ss_yy", "sse", "ssr", "sst", "mse", "msr", "r2", "f"}
AT_MOST_ONE = {"r", "r2"}


def is_set_apart(question: str, hand: HandWorking, exact: Working) -> bool:
    try:
        typed = hand.typed(question)
        if _follows_from_ruin(split_cell(question)[0], hand, exact):
            return True
        if question in P_VALUES:
            is_tiny = max(hand.result(question), exact.result(question)) < Fraction(1, 1000)
            return not is_tiny and _is_ruined(question, hand.result(question), exact.result(question))
        is_coarse = significant_digits(typed) < 2 and Fraction(typed) != exact.result(question)
        return is_coarse or _is_ruined(question, Fraction(typed), exact.result(question))
    except ArithmeticError:
        return True


def _follows_from_ruin(name: str, hand: HandWorking, exact: Working) -> bool:
    earlier, waiting = set(), list(hand.needs(name))
    while waiting:
        if (need := waiting.pop()) not in earlier:
            earlier.add(need)
            waiting += hand.needs(need)
    # A column is judged by its total: one tiny residual that is 10% off ruins nothing.
    numbers = (need for need in earlier if isinstance(exact.result(need), Fraction))
    return any(_is_ruined(need, hand.carried(need), exact.result(need)) for need in numbers)


def _is_ruined(name: str, value: Fraction, exact: Fraction) -> bool:
    impossible = (name in NEVER_NEGATIVE and value < 0 <= exact) or (
        name in AT_MOST_ONE and abs(value) > 1 >= abs(exact)
    )
    return impossible or (exact != 0 and abs(value - exact) > abs(exact) / 10)
