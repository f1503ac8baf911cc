"""What students are likely to answer, for a quiz system that cannot search as the checker does."""

from collections.abc import Iterable
from functools import lru_cache

from solver.checking.habits import Habit, habits
from solver.checking.mistakes import Mistake
from solver.checking.replay import Method, Replays
from solver.engine.numbers import Real
from solver.engine.solution import damage
from solver.topics.exercises import Question

_USUAL = (
    Habit("tables"),
    Habit("book"),
    *habits(("written", "all"), [(4, None), (3, None), (None, 4), (2, 3)]),
)
_replays = lru_cache(maxsize=4)(Replays)


def honest_values(question: Question) -> list[Real]:
    """The exact value, the key's, and what the usual ways of rounding give unless they ruin it."""
    regression, exact, place = question.regression, question.exact, (question.id, question.place)
    replays = [_replays(regression)(Method(habit=habit)) for habit in _USUAL]
    rounded = [replay.at(place) for replay in replays if replay]
    key = regression.solution.working[question.id]
    sound = [value for value in rounded if not damage(regression.quantities[question.id], value, exact)]
    return list(dict.fromkeys(value for value in (exact, key, *sound) if isinstance(value, Real)))


def mistaken_values(question: Question, others: Iterable[str] = ()) -> list[tuple[Mistake, Real]]:
    """What each known slip gives, where that differs from the exact value.

    A slip in the working of one of the `others` that this answer builds on is left to that one.
    """
    replays, exact = _replays(question.regression), question.exact
    plain = replays(Method())
    behind = set(plain.behind(question.id)) if plain else set()
    for earlier in behind.intersection(others) - {question.id}:
        behind -= set(plain.behind(earlier) if plain else ())
    found: dict[Real, Mistake] = {}
    for slip in replays.slips:
        if behind & slip.formulas.keys() and (replay := replays(Method(slips=(slip,)))):
            value = replay.at((question.id, question.place))
            if isinstance(value, Real) and value != exact:
                found.setdefault(value, slip.mistake)
    return [(mistake, value) for value, mistake in found.items()]
