"""What the trials found."""

from collections import defaultdict
from dataclasses import dataclass, field

from .marking import Marked

CHECKER = "checker"


@dataclass(frozen=True)
class Failure:
    kind: str
    detail: str
    marked: Marked


@dataclass
class Tally:
    # For each measure and each marker, whether it held in each case.
    outcomes: dict[str, dict[str, list[bool]]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(list))
    )
    failures: list[Failure] = field(default_factory=list)

    def count(self, measure: str, held: bool, tolerances: dict[str, bool] | None = None) -> None:
        for marker, outcome in ({CHECKER: held} | (tolerances or {})).items():
            self.outcomes[measure][marker].append(outcome)

    def count_with_part(
        self, measure: str, part: str, held: bool, tolerances: dict[str, bool] | None = None
    ) -> None:
        self.count(measure, held, tolerances)
        self.count(f"{measure}: {part}", held, tolerances)

    def fail(self, kind: str, detail: str, marked: Marked) -> None:
        self.failures.append(Failure(kind, detail, marked))

    def share(self, measure: str, marker: str = CHECKER) -> float:
        outcomes = self.outcomes[measure][marker]
        return sum(outcomes) / len(outcomes)
