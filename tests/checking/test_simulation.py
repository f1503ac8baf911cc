"""A short seeded run of the simulated students. `python -m benchmarks.students` is the long one."""

from itertools import cycle, islice
from random import Random

from benchmarks.students.habits import AMOUNTS
from benchmarks.students.report import describe
from benchmarks.students.slips import SLIP_NAMES
from benchmarks.students.tally import Tally
from benchmarks.students.trials import SPREADS, try_guess, try_honest_work, try_slip

SEED = 1


def run(trial, variants, cases):
    random, tally = Random(SEED), Tally()
    for variant in islice(cycle(variants), cases):
        trial(random, tally, variant)
    return tally


def failures(tally):
    return "\n\n".join(map(describe, tally.failures))


def test_honest_rounding_is_accepted_and_never_blamed_on_the_data():
    tally = run(try_honest_work, AMOUNTS, 90)
    assert tally.share("honest answers accepted") >= 0.99, failures(tally)
    assert tally.share("data slips reported on honest work") == 0, failures(tally)


def test_guesses_are_refused_alone_and_after_right_answers():
    tally = run(try_guess, SPREADS, 20)
    assert tally.share("guesses accepted") <= 0.01, failures(tally)


def test_slips_are_named_and_charged_once():
    tally = run(try_slip, SLIP_NAMES, 5 * len(SLIP_NAMES))
    # The long run is held to 95%. A sample this small strays from that by several points.
    assert tally.share("slips named and charged once") >= 0.9, failures(tally)
