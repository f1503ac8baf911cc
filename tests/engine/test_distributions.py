"""t and F against SciPy, and against mpmath or a closed form where floats run out."""

from fractions import Fraction

import mpmath
import pytest
from scipy import stats

from solver.engine.distributions import f_critical, f_tail, t_critical, t_right_tail, t_two_tails
from solver.engine.numbers import to_decimal

FREEDOM = [1, 2, 3, 10, 199_998, 10**7]
AREAS = ["1e-12", "0.001", "0.025", "0.5", "0.9", "0.999999"]


def close_to(expected):
    return pytest.approx(expected, rel=1e-7, abs=1e-300)


@pytest.mark.parametrize("df", FREEDOM)
def test_t_agrees_with_scipy(df):
    for t in ("-30", "-1", "0", "0.001", "1.96", "9.4", "100"):
        assert float(t_right_tail(Fraction(t), Fraction(df))) == close_to(stats.t.sf(float(t), df))
    for area in AREAS:
        assert stats.t.sf(float(t_critical(Fraction(area), Fraction(df))), df) == close_to(float(area))


@pytest.mark.parametrize("df1", [1, 3, 30])
@pytest.mark.parametrize("df2", FREEDOM)
def test_f_agrees_with_scipy(df1, df2):
    degrees = Fraction(df1), Fraction(df2)
    for f in ("0", "0.0001", "1", "4.96", "30"):
        assert float(f_tail(Fraction(f), *degrees)) == close_to(stats.f.sf(float(f), df1, df2))
    for area in AREAS:
        assert stats.f.sf(float(f_critical(Fraction(area), *degrees)), df1, df2) == close_to(float(area))


@pytest.mark.parametrize(("f", "df1", "df2"), [(9, 1, 4), (2, 30, 7), (10**40, 3, 200), (1, 5, 1)])
def test_tail_areas_have_over_twenty_digits(f, df1, df2):
    with mpmath.workdps(60):
        expected = mpmath.betainc(df2 / 2, df1 / 2, 0, mpmath.mpf(df2) / (df2 + df1 * f), regularized=True)
        found = mpmath.mpf(str(to_decimal(f_tail(*map(Fraction, (f, df1, df2))))))
        assert abs(found / expected - 1) < 1e-24


@pytest.mark.parametrize(("f", "df2"), [(3, 10**12), (10**4, 10**5), (10**50, 199_998)])
def test_extreme_tails_agree_with_the_closed_form_for_two_terms(f, df2):
    with mpmath.workdps(60):
        expected = (1 + mpmath.mpf(2 * f) / df2) ** (-df2 // 2)
        found = mpmath.mpf(str(to_decimal(f_tail(*map(Fraction, (f, 2, df2))))))
        assert abs(found / expected - 1) < 1e-21


def test_short_fractions_come_out_exact():
    assert t_two_tails(Fraction(1), Fraction(1)) == Fraction(1, 2)
    assert f_critical(Fraction(1, 20), Fraction(2), Fraction(2)) == 19
