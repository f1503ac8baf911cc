"""The marked report: what is right, where it first went wrong, and what to do next."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from solver.checking.results import Marking, Result
from solver.sheets.comparisons import side_by_side
from solver.sheets.explanations import explanation
from solver.sheets.model import Block, Emphasis, Item, Paragraph, Section, Sheet, Text
from solver.sheets.sentences import sentence
from solver.sheets.titles import title_of, title_of_all
from solver.sheets.voice import Voice
from solver.topics.exercises import Exercise, Question

_WORDS = {
    "correct": "Correct",
    "rounding": "Right, with rounding",
    "carried": "Right method",
    "wrong": "Not right",
    "too_coarse": "Too few digits",
    "unreadable": "Cannot be read",
}


def report_sheet(
    exercise: Exercise, marking: Marking, student: str = "", details: Sequence[str] = ()
) -> Sheet:
    results = sorted(
        marking.results.values(), key=lambda r: (r.question.problem.number, r.question.part.letter)
    )
    faults = [result for result in results if not result.earns_marks]
    counts = Counter("right" if result.is_right else result.verdict for result in results)
    overall = {
        "total": len(results),
        "right": counts["right"],
        "carried": counts["carried"],
        "first": faults and (*name_of(faults[0].question), f" (answer {results.index(faults[0]) + 1})"),
        "faults": len(faults),
        "slip": faults and faults[0].data_slip,
    }
    blocks: list[Block | Section] = [Paragraph(sentence("report", "overall", "text", overall), "reading")]
    for problem in exercise.problems:
        items = tuple(
            _item(number, r) for number, r in enumerate(results, 1) if r.question.problem is problem
        )
        title = title_of(problem) if problem.number else "Your answers"
        blocks += [Section(f"Problem {problem.number}" * bool(problem.number), (title,), items)] * bool(items)
    if results:
        first = faults[0] if faults else None
        is_followed = first and any(first.question in result.follows for result in results)
        facts = {"result": first, "name": first and name_of(first.question), "is_followed": is_followed}
        advice = sentence("report", "next", "text", {**overall, **facts})
        blocks.append(Section("", ("What to do next",), (Paragraph(advice),)))
    return Sheet(
        title_of_all(exercise), "Marked work", tuple(blocks), tuple(filter(None, (student, *details)))
    )


def name_of(question: Question) -> Text:
    letter = f"{question.problem.number or ''}({question.part.letter}) " * bool(question.part.letter)
    return (
        letter,
        *Voice(question.regression).name(question.id),
        f", row {question.row}" * bool(question.row),
    )


def _item(number: int, result: Result) -> Item:
    verdict: Literal["right", "carried", "wrong"] = (
        "right" if result.is_right else "carried" if result.earns_marks else "wrong"
    )
    given = result.given if len(result.given) <= 60 else f"{result.given[:57]}…"
    words = Paragraph(
        (
            f"You wrote {given.rstrip('.')}. ",
            Emphasis(f"{_WORDS[result.verdict]}.", strong=True),
            " ",
            *explanation(result),
        )
    )
    return Item(number, name_of(result.question), (words, *side_by_side(result)), verdict)
