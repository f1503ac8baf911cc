"""Marking a set of answers: each in the order of the working, with one slip charged once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from solver.checking import mistakes
from solver.checking.equations import coefficients_in
from solver.checking.results import DataSlip, Marking, Result
from solver.checking.verdicts import Judge, as_typed
from solver.engine.quantity import with_needs
from solver.errors import InputError
from solver.topics.exercises import Exercise, SolvedProblem
from solver.wording import quoted

_FEW = 5  # with so few answers to go on, a slip takes a longer search


def mark(exercise: Exercise, answers: Mapping[str, str]) -> Marking:
    typed = _read(exercise, answers)
    results: list[Result] = []
    for problem in exercise.problems:
        own = _in_turn(_in_working_order(problem, [r for r in typed if r.question.problem is problem]))
        results += _with_data_slip(problem, own)
    data_slip = next((result.data_slip for result in results if result.data_slip), None)
    return Marking({result.question.name: result for result in results}, data_slip)


def _in_turn(typed: Sequence[Result]) -> list[Result]:
    judge = Judge(patience=4 if len(typed) <= _FEW else 1)
    results: list[Result] = []
    for answer in typed:
        results.append(judge.verdict(answer, results))
    # A student may work in another order than the key: r from r², say, and not r² from r.
    for place, result in enumerate(results):
        later = [other for other in results[place + 1 :] if result.question not in other.follows]
        if (
            result.verdict == "wrong"
            and not result.mistake
            and result.question.id in ("r", "t_r", "f")
            and later
        ):
            again = judge.verdict(typed[place], [*results[:place], *later])
            results[place] = again if again.earns_marks else result
    return results


def _read(exercise: Exercise, answers: Mapping[str, str]) -> list[Result]:
    found: dict[str, Result] = {}
    for name, text in chain(*((coefficients_in(*pair) or dict([pair])).items() for pair in answers.items())):
        result = as_typed(exercise.question(name), text)
        first = found.setdefault(result.question.name, result)
        if first.given != text and (first.value is None or first.value != result.value):
            raise InputError(
                f"{result.question.name} is answered twice: {quoted(first.given)} and {quoted(text)}."
            )
    return list(found.values())


def _in_working_order(problem: SolvedProblem, typed: list[Result]) -> list[Result]:
    """The book's order, with each quantity after all that it needs."""
    order: dict[str, int] = {}
    for regression in dict.fromkeys(result.question.regression for result in typed):
        topics = regression.book.topics
        ids = sorted(regression.quantities, key=lambda id: topics.index(regression.defined[id].topic))
        for id in with_needs(regression.quantities, ids):
            order.setdefault(id, len(order))
    return sorted(typed, key=lambda r: (order[r.question.id], r.question.part.letter, r.question.row or 0))


def _with_data_slip(problem: SolvedProblem, results: list[Result]) -> list[Result]:
    spoiled = [result for result in results if result.verdict in ("wrong", "carried")]
    if len(spoiled) < 2 or not problem.regression.model.rows:
        return results
    from solver.checking.miscopies import find_miscopy

    found = find_miscopy(problem, results)
    return (
        [_blamed(result, spoiled[0], found) if result in spoiled else result for result in results]
        if found
        else results
    )


def _blamed(result: Result, first: Result, slip: DataSlip) -> Result:
    plain = Result(result.question, result.given, result.answer, "carried", data_slip=slip)
    if result is not first:
        return replace(plain, follows=(first.question,))
    mistake = mistakes.ROW_LEFT_OUT if slip.used is None else mistakes.MISCOPIED
    return replace(plain, verdict="wrong", mistake=mistake.name)
