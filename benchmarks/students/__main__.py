"""python -m benchmarks.students [--seed S] [--sheets N] [--failures]"""

from argparse import ArgumentParser

from .measures import simulate
from .report import describe, table


def main() -> None:
    parser = ArgumentParser(description="Measure the checker on simulated students.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sheets", type=int, default=360, help="whole honest sheets; other papers follow")
    parser.add_argument("--failures", action="store_true", help="print each failure as a case to run again")
    options = parser.parse_args()
    tally = simulate(options.seed, options.sheets)
    print(table(tally))
    if options.failures:
        for failure in sorted(tally.failures, key=lambda failure: failure.kind):
            print(f"\n{describe(failure)}")


if __name__ == "__main__":
    main()
