"""Tail areas and critical values of F, and of t as its square root, to over 25 digits."""

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from itertools import count

import mpmath

from .numbers import Irrational, Real, square_root, to_decimal, to_fraction

_WORKING = Context(prec=42, Emax=MAX_EMAX, Emin=MIN_EMIN)
_CLOSE = Decimal("1e-31")
_MP = mpmath.mp.clone()
_MP.dps = 50
HALF = Fraction(1, 2)
MOST_FREEDOM = 10**12  # each digit of a degree of freedom costs one of the working digits


@lru_cache(maxsize=256)
def _log_beta(df1: Fraction, df2: Fraction) -> Decimal:
    a, b = (_MP.mpf(df.numerator) / (2 * df.denominator) for df in (df1, df2))
    return Decimal(str(_MP.loggamma(a) + _MP.loggamma(b) - _MP.loggamma(a + b)))


def _beta_fraction(a: Decimal, b: Decimal, x: Decimal) -> Decimal:
    """The incomplete beta function's continued fraction. mpmath's series hangs at large df."""
    tiny = Decimal("1e-200")
    c, d = Decimal(1), 1 / (1 - (a + b) * x / (a + 1) or tiny)
    result = d
    for m in count(1):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            c, d = 1 + term / c or tiny, 1 / (1 + term * d or tiny)
            result *= c * d
        if abs(c * d - 1) < _CLOSE:
            break
    return result


def _tail_and_height(f: Decimal, df1: Fraction, df2: Fraction) -> tuple[Decimal, Decimal]:
    """The area to the right of f, and f times the density there."""
    a, b = to_decimal(df2) / 2, to_decimal(df1) / 2
    x, rest = a / (a + b * f), b * f / (a + b * f)
    height = (a * x.ln() + b * rest.ln() - _log_beta(df1, df2)).exp()
    if x < (a + 1) / (a + b + 2):
        return height * _beta_fraction(a, b, x) / a, height
    return 1 - height * _beta_fraction(b, a, rest) / b, height


def _settled(result: Decimal) -> Real:
    """Some look-ups are short fractions (the area beyond t = 1 with 1 df), and must round as such."""
    short = Context(prec=27, Emax=MAX_EMAX, Emin=MIN_EMIN).normalize(result)
    is_short = len(short.as_tuple().digits) < 12 and short.adjusted() > -12
    return Fraction(short) if is_short and short != 1 else Irrational(result)


def _degrees(*dfs: Real) -> list[Fraction]:
    if any(not 0 < df <= MOST_FREEDOM for df in dfs):
        raise ZeroDivisionError
    return [to_fraction(df) for df in dfs]


@lru_cache(maxsize=4096)
def f_tail(f: Real, df1: Real, df2: Real) -> Real:
    """P(F > f)."""
    degrees = _degrees(df1, df2)
    if f <= 0:
        return Fraction(1)
    with localcontext(_WORKING):
        return _settled(_tail_and_height(to_decimal(f), *degrees)[0])


@lru_cache(maxsize=1024)
def f_critical(area: Real, df1: Real, df2: Real) -> Real:
    """The f with this area to its right: Newton's method on log f, kept inside a bracket."""
    degrees = _degrees(df1, df2)
    if not 0 < area < 1:
        raise ZeroDivisionError
    with localcontext(_WORKING):
        target = to_decimal(area).ln()
        low, guess, high = Decimal(-600), Decimal(1), Decimal(600)
        for _ in range(300):
            tail, height = _tail_and_height(guess.exp(), *degrees)
            miss = tail.ln() - target
            low, high = (guess, high) if miss > 0 else (low, guess)
            step = max(min(miss * tail / height, Decimal(4)), Decimal(-4))
            if abs(step) < 100 * _CLOSE:
                break
            guess = guess + step if low < guess + step < high else (low + high) / 2
        return _settled(guess.exp())


def t_two_tails(t: Real, df: Real) -> Real:
    """P(|T| > |t|)."""
    return f_tail(t * t, Fraction(1), df)


def t_right_tail(t: Real, df: Real) -> Real:
    """P(T > t)."""
    beyond = t_two_tails(t, df) / 2
    return beyond if t > 0 else Fraction(1) - beyond


def t_critical(area: Real, df: Real) -> Real:
    """The t with this area to its right."""
    if area > HALF:
        return -t_critical(Fraction(1) - area, df)
    if area == HALF:
        return Fraction(0)
    size = square_root(f_critical(area * 2, Fraction(1), df))
    return _settled(to_decimal(size))


def z_critical(area: Real) -> Real:
    """The normal curve's value, which is used only to recognise it where t belongs."""
    from statistics import NormalDist

    return Irrational(Decimal(-NormalDist().inv_cdf(float(area))))
