"""What students are likely to answer, for a quiz system that cannot search as the checker does."""

from collections.abc import Iterable

from solver.checking.habits import Habit, habits
from solver.checking.mistakes import Mistake
from solver.checking.replay import Method, Replays
from solver.engine.numbers import Real
from solver.engine.solution import damage
from solver.topics.exercises import Question
from solver.topics.regression import Regression

_USUAL = (
    Habit("tables"),
    Habit("book"),
    *habits(("written", "all"), [(4, None), (3, None), (None, 4), (2, 3)]),
)


class Foreseen:
    def __init__(self, regression: Regression, others: Iterable[str] = ()) -> None:
        """`others` are the quantities that are asked too. A slip in one of them is left to that one."""
        self._replays, self._others = Replays(regression), frozenset(others)
        self._honest = [replay for habit in _USUAL if (replay := self._replays(Method(habit=habit)))]

    def honest_values(self, question: Question) -> list[Real]:
        """The exact value, the key's, and what the usual ways of rounding give unless they ruin it."""
        regression, exact = question.regression, question.exact
        values = (replay.at((question.id, question.place)) for replay in self._honest)
        rounded = {id(value): value for value in values}.values()  # replays share their equal results
        key = regression.solution.working[question.id]
        sound = [value for value in rounded if not damage(regression.quantities[question.id], value, exact)]
        return list(dict.fromkeys(value for value in (exact, key, *sound) if isinstance(value, Real)))

    def mistaken_values(self, question: Question) -> list[tuple[Mistake, Real]]:
        """What each known slip gives, where that differs from the exact value."""
        exact, plain = question.exact, self._honest[0]
        behind = set(plain.behind(question.id))
        for earlier in (behind & self._others) - {question.id}:
            behind.difference_update(plain.behind(earlier))
        found: dict[Real, Mistake] = {}
        for slip in self._replays.slips:
            if not behind.isdisjoint(slip.formulas) and (replay := self._replays(Method(slips=(slip,)))):
                value = replay.at((question.id, question.place))
                if isinstance(value, Real) and value != exact:
                    found.setdefault(value, slip.mistake)
        return [(mistake, value) for value, mistake in found.items()]
