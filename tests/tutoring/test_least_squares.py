from fractions import Fraction

import pytest

import solver
from solver.sheets.model import plain
from solver.tutoring.least_squares import STEPS, LeastSquares


def picture_of(source, **options):
    return LeastSquares(solver.solve(source, **options).exercise.problems[0].regression)


def test_a_level_line_at_the_mean_leaves_all_the_variation():
    picture = picture_of("triple-a")
    assert picture.through(STEPS // 2, STEPS // 2).sse == Fraction("22.5")
    assert picture.best.sse == Fraction("6.875")


@pytest.mark.parametrize("source", ["huntsville", "airline-by-hand"])
def test_no_line_beats_the_best(source):
    picture, steps = picture_of(source), range(0, STEPS + 1, STEPS // 4)
    assert all(picture.through(left, right).sse > picture.best.sse for left in steps for right in steps)


def test_the_excess_is_the_difference_of_the_sums_as_printed():
    picture = picture_of("airline")
    trial = picture.through(20, 90)
    yours, best = (Fraction(plain(line.shown_sse)) for line in (trial, picture.best))
    assert Fraction(plain(picture.excess(trial))) == yours - best
    assert picture.excess(picture.best) == ()


def test_the_squares_areas_are_in_proportion_to_the_sum():
    picture = picture_of("airline")
    trials = picture.best, picture.through(20, 90)
    best, other = (sum(square.side**2 for square in trial.squares) / float(trial.sse) for trial in trials)
    assert best == pytest.approx(other)
