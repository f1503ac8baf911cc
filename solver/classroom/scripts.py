"""One student's script, marked against the problem file that was stored for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

from solver.checking.marking import mark
from solver.classroom.entries import Entry
from solver.engine.rounding import rounded
from solver.problem.sources import from_contents
from solver.reading import read_file
from solver.sheets.model import Paragraph, Sheet, plain
from solver.sheets.report import name_of, report_sheet
from solver.topics.exercises import Exercise, solve_exercise
from solver.wording import counted

BLANK = "blank"
NO_ANSWERS = "gave no answers"
UNREADABLE = "gave an answer that cannot be read"


@dataclass(frozen=True)
class Script:
    student: str
    score: Fraction | None = None  # None where nothing could be marked, which is not the same as 0
    out_of: Fraction | None = None
    verdicts: Mapping[str, str] = field(default_factory=dict)  # by question
    mistakes: Mapping[str, str] = field(default_factory=dict)  # those that have a name, by question
    faults: tuple[str, ...] = ()  # in how the answers were handed in
    feedback: Sheet | None = field(default=None, repr=False)


def stored_exercise(path: Path) -> Exercise:
    return solve_exercise(from_contents(read_file(path), path.name, {}))


def as_marks(marks: Fraction | None) -> str:
    return "" if marks is None else f"{rounded(marks, 2).normalize():f}"


def in_words(exercise: Exercise) -> list[str]:
    """The parts that have no number to check, each with its marks."""
    checked = {question.part for question in exercise.questions}
    return [
        f"{problem.number or ''}({part.letter})"
        + (f" for {counted(as_marks(Fraction(part.marks)), 'mark')}" if part.marks else "")
        for problem in exercise.problems
        for part in problem.parts
        if part.letter and part not in checked
    ]


def marked(task: tuple[Entry, Path | None]) -> Script:
    entry, problem = task
    if problem is None:
        return Script(entry.student, faults=entry.faults)
    exercise = stored_exercise(problem)
    out_of = sum((question.marks for question in exercise.questions), Fraction(0))
    if entry.answers is None:
        return Script(entry.student, out_of=out_of, faults=entry.faults)
    marking = mark(exercise, entry.answers)
    results = marking.results
    earned = [q.marks for q in exercise.questions if q.name in results and results[q.name].earns_marks]
    score = sum(earned, Fraction(0))
    verdicts = {q.name: results[q.name].verdict if q.name in results else BLANK for q in exercise.questions}
    mistakes = {name: r.mistake for name, r in results.items() if r.mistake and r.verdict == "wrong"}

    sheet = report_sheet(exercise, marking, entry.student, [f"{as_marks(score)} out of {as_marks(out_of)}"])
    remarks = {
        "Left blank": [plain(name_of(q)) for q in exercise.questions if verdicts[q.name] == BLANK],
        "Marked by your teacher, and not counted here": in_words(exercise),
    }
    notes = [
        Paragraph((f"{remark}: {'; '.join(names)}.",), "note") for remark, names in remarks.items() if names
    ]
    overall, *details = sheet.blocks
    sheet = replace(sheet, blocks=(*[overall] * bool(results), *notes, *details))
    faults = (
        entry.faults + (NO_ANSWERS,) * (not results) + (UNREADABLE,) * ("unreadable" in verdicts.values())
    )
    return Script(entry.student, score, out_of, verdicts, mistakes, faults, sheet)
