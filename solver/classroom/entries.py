"""A class's answers as they were typed: whose each row is, and which question each column answers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.classroom.students import id_column, recogniser
from solver.errors import InputError
from solver.reading import read_grid
from solver.reading.headings import tidy
from solver.topics.exercises import Exercise
from solver.wording import listed, quoted

MISSING = "not in the answers file"
UNKNOWN = "not in this class"
REPEATED = "in the answers file more than once"
SPILLED = "has more cells than there are headings"


class Entry(NamedTuple):
    student: str
    answers: Mapping[str, str] | None  # None where there is nothing that can be marked
    faults: tuple[str, ...] = ()


def read_entries(
    data: bytes | str, name: str, students: Sequence[str], exercise: Exercise
) -> tuple[list[Entry], list[str]]:
    """An entry for each student in the class's order, then the unknown rows; and notes on the columns."""
    headings, *rows = read_grid(data, name) or [[]]
    place = id_column(headings)
    if place is None:
        raise InputError(f"{name} needs a column headed “student”, as answers.csv has.", "answers")
    columns, notes = _columns(
        {at: text for at, text in enumerate(headings) if at != place and text}, exercise, name
    )
    whose, unknown = recogniser(students), []
    found: defaultdict[str, list[Entry]] = defaultdict(list)
    for number, row in enumerate(rows, 1):
        cells = dict(enumerate(row))
        if not (student := whose(cells.get(place, ""))):
            unknown.append(Entry(tidy(cells.get(place, "")) or f"(row {number}, no ID)", None, (UNKNOWN,)))
        elif any(row[len(headings) :]):  # a comma in a number has moved its answers along
            found[student].append(Entry(student, None, (SPILLED,)))
        else:
            found[student].append(
                Entry(student, {id: cells[at] for id, at in columns.items() if cells.get(at)})
            )
    return [entry for student in students for entry in _settled(student, found[student])] + unknown, notes


def _settled(student: str, entries: list[Entry]) -> list[Entry]:
    """Of a student's rows that differ, each is marked, and the teacher chooses."""
    if len(entries) <= 1:
        return entries or [Entry(student, None, (MISSING,))]
    distinct = [entry for at, entry in enumerate(entries) if entry not in entries[:at]]
    return [entry._replace(faults=(*entry.faults, REPEATED)) for entry in distinct]


def _columns(headings: Mapping[int, str], exercise: Exercise, name: str) -> tuple[dict[str, int], list[str]]:
    columns: dict[str, int] = {}
    others = []
    for place, heading in headings.items():
        try:
            question = exercise.question(heading).name
        except InputError:
            others.append(quoted(heading))
            continue
        if columns.setdefault(question, place) != place:
            raise InputError(f"{name} has two columns for {question}. Delete one.", "answers")
    asked = [question.name for question in exercise.questions]
    absent = [question for question in asked if question not in columns]
    if asked and absent == asked:
        raise InputError(
            f"No column of {name} is a question of this class. Head them as in answers.csv: "
            f"{', '.join(asked[:4])} and so on.",
            "answers",
        )
    unasked = [question for question in columns if question not in asked]
    remarks = {
        "These columns name no question, and are not marked": others,
        "These columns were not asked for, so they count as working and earn no marks": unasked,
        "These questions have no column, and count as blank": absent,
    }
    return columns, [f"{remark}: {listed(names)}." for remark, names in remarks.items() if names]
