"""The rules for variants, checked with statsmodels and SciPy rather than with the solver.

As a script it checks 1,000 variants of every example:  python tests/classroom/variant_rules.py [COUNT]
"""

import sys
from fractions import Fraction

import numpy as np
from scipy import stats
from statsmodels.regression.linear_model import OLS

import solver
from solver.classroom.variants import Variants
from solver.problem.examples import examples
from solver.problem.sources import from_contents
from solver.problem.writing import as_toml
from solver.topics.exercises import solve_exercise

CLEAR = 0.08 - 1e-9


def fitted(model):
    columns = []
    for term in model.terms:
        if term.level is not None:
            columns.append([float(label == term.level) for label in term.variable.labels])
            continue
        x = np.array(term.variable.numbers.typed, dtype=float)
        if model.coding and term.variable.is_time:
            x = (x - float(model.coding.start)) / float(model.coding.step) + 1
        columns.append(x**term.power)
    design = np.column_stack([np.ones(len(model.rows))] * model.intercept + columns)
    y = np.array(model.response.numbers.typed, dtype=float)
    return OLS(y, design, hasconst=model.intercept).fit(method="qr")


def against_critical(fit, regression):
    """Each test's statistic as a multiple of its critical value: over 1 rejects."""
    settings, first = regression.settings, int(regression.model.intercept)
    alpha, df = float(settings.alpha), fit.df_resid
    t = (fit.params[first] - float(settings.null_slope)) / fit.bse[first]
    t = {"two": abs(t), "right": t, "left": -t}[settings.tail]
    ratios = [t / stats.t.isf(alpha / 2 if settings.tail == "two" else alpha, df)]
    ratios.append(fit.fvalue / stats.f.isf(alpha, regression.model.k, df))
    if regression.model.k > 1:
        ratios += list(abs(fit.tvalues[first:]) / stats.t.isf(alpha / 2, df))
    return np.array(ratios)


def check_columns(new, old):
    assert list(new.rows) == list(old.rows)
    for now, was in zip((new.response, *new.predictors), (old.response, *old.predictors), strict=True):
        assert (now.heading, now.unit, list(now.labels)) == (was.heading, was.unit, list(was.labels))
        if was.numbers is None:
            continue
        cells, before = now.numbers.typed, was.numbers.typed
        assert min(before) <= min(cells) < max(cells) <= max(before)
        assert min(cell.as_tuple().exponent for cell in cells) >= min(c.as_tuple().exponent for c in before)
        if was.is_time or was.is_calendar:
            assert list(cells) == list(before)
        if old.k == 1 and sum(before) % len(before) == 0:
            assert sum(cells) % len(cells) == 0
    assert list(new.response.numbers.typed) != list(old.response.numbers.typed)


def check_data(new, old):
    check_columns(new.regression.model, old.regression.model)
    now, was = fitted(new.regression.model), fitted(old.regression.model)
    assert list(np.sign(now.params)) == list(np.sign(was.params))
    assert abs(now.rsquared**0.5 - was.rsquared**0.5) <= 0.08 + 1e-9 and now.ssr > 0
    for part, original in zip(new.parts, old.parts, strict=True):
        ratios = against_critical(now, part.regression)
        assert list(ratios > 1) == list(against_critical(was, original.regression) > 1)
        assert min(abs(ratios - 1)) >= CLEAR
        for point, before in zip(part.regression.points, original.regression.points, strict=True):
            assert list(inside(point)) == list(inside(before))


def inside(point):
    for variable, value in point.values.items():
        if variable.numbers is not None:
            yield Fraction(min(variable.numbers.typed)) <= value <= Fraction(max(variable.numbers.typed))


def check_anova_table(new, old):
    def r_and_f(problem):
        n, k, sst, mse = (float(problem.regression.given[id].value) for id in ("n", "k", "sst", "mse"))
        ssr = sst - mse * (n - k - 1)
        return (n, k), (ssr / sst) ** 0.5, ssr / k / mse / stats.f.isf(0.05, k, n - k - 1)

    (size, r, f), (size_was, r_was, f_was) = r_and_f(new), r_and_f(old)
    assert size == size_was and abs(r - r_was) <= 0.08 + 1e-9
    assert (f > 1) == (f_was > 1) and abs(f - 1) >= CLEAR


def check_variants(stated, count, seed=1):
    """How many of the variants differ. Each is read back from its file, as a class's are."""
    variants, files = Variants(stated), set()
    for student in range(count):
        files.add(text := as_toml(variants.of(seed, str(student))))
        exercise = solve_exercise(from_contents(text, "variant.toml", {}))
        for new, old in zip(exercise.problems, variants.original.problems, strict=True):
            (check_data if old.problem.table else check_anova_table)(new, old)
        solution = solver.Solution(exercise)
        assert all(solution[question.name].shown for question in exercise.questions)
    return len(files)


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 1000
    for name in examples():
        print(
            f"{name}: {total} keep the rules; {check_variants(solver.load(name), total)} differ", flush=True
        )
