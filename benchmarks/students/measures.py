"""A seeded run of all the trials."""

from random import Random

from .habits import AMOUNTS
from .miscopies import CHANGES
from .slips import SLIP_NAMES
from .tally import CHECKER, Tally
from .trials import SPREADS, try_guess, try_honest_work, try_miscopy, try_slip


def simulate(seed: int, sheets: int) -> Tally:
    """Each whole honest sheet comes with two shorter papers, four guesses, a slip and a miscopy."""
    tally = Tally()
    for index in range(sheets):
        trials = [
            *((try_honest_work, amount) for amount in AMOUNTS),
            *((try_guess, spread) for spread in SPREADS),
            (try_slip, SLIP_NAMES[index % len(SLIP_NAMES)]),
            (try_miscopy, list(CHANGES)[index % len(CHANGES)]),
        ]
        for trial, variant in trials:
            # A generator for each case, so that a longer run begins with a shorter one's cases.
            trial(Random(f"{seed} {index} {variant}"), tally, variant)
    return tally


def measure(seed: int, sheets: int) -> dict[str, float]:
    """Each measure as a share from 0 to 1. A tolerance's ends in, say, ` (1% tolerance)`."""
    tally = simulate(seed, sheets)
    return {
        name if marker == CHECKER else f"{name} ({marker} tolerance)": tally.share(name, marker)
        for name, markers in tally.outcomes.items()
        for marker in markers
    }
