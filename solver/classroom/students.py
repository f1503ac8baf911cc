"""Students' IDs: read from a roster, made into file names, and recognised when they come back."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from solver import limits
from solver.classroom.spreadsheets import as_text_cell
from solver.errors import InputError
from solver.problem.roles import folded
from solver.reading import read_file, read_grid
from solver.reading.headings import tidy
from solver.wording import listed, quoted

Roster = str | os.PathLike[str] | Iterable[object]

_ID_HEADINGS = (  # the likeliest to be unique come first
    *("student", "student id", "id", "id number", "student number", "username", "email", "email address"),
    *("name", "student name", "full name", "students", "names", "ids"),
    *("pupil", "pupils", "learner", "learners", "candidate", "candidates"),
)
_LONGEST_ID = 200
_LONGEST_FILE_NAME = 48
_UNSAFE_IN_A_FILE_NAME = re.compile(r"[^\w .,'’@-]|^[ .@-]+|[ .]+$")
_WINDOWS_DEVICE = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\w|lpt\w) *(\.|$))")


def enrolled(roster: Roster | None, count: int | None) -> list[str]:
    if (roster is None) == (count is None):
        raise InputError("Give either --roster FILE or --count N, to say who is in the class.", "roster")
    if roster is None:
        _check_size(count or 0, "count")
        return [f"{number:03}" for number in range(1, (count or 0) + 1)]
    if isinstance(roster, str | os.PathLike):
        roster = roster_in(read_file(Path(roster)), Path(roster).name)
    students = [tidy(str(student)) for student in roster]
    _check_size(len(students), "roster")
    for number, student in enumerate(students, 1):
        if not 0 < len(student) <= _LONGEST_ID:
            raise InputError(f"Student {number} needs an ID of 1 to {_LONGEST_ID} characters.", "roster")
    if twice := [student for student, times in Counter(students).items() if times > 1]:
        raise InputError(
            f"{quoted(twice[0])} is on the roster twice. Give each student their own ID.", "roster"
        )
    return students


def _check_size(size: int, option: str) -> None:
    if size < 1:
        raise InputError("A class needs at least one student.", option)
    if size > limits.VARIANTS:
        raise InputError(f"{size:,} students are past the limit of {limits.VARIANTS:,} variants.", option)


def roster_in(data: bytes | str, name: str) -> list[str]:
    """One ID to a line, or the column of a table that is headed student, ID, name or the like."""
    rows = read_grid(data, name)
    place = id_column(rows[0]) if rows else None
    if place is None:
        if any(any(row[1:]) for row in rows):
            found = listed(map(quoted, rows[0][:6]))
            raise InputError(
                f"{name} has several columns, or names with commas: it starts {found}. "
                "Head the column of IDs with “student”.",
                "roster",
            )
        return [row[0] for row in rows]
    if len(rows[0]) == 1:  # so a comma can only be part of a name
        return [", ".join(filter(None, row)) for row in rows[1:]]
    return [row[place] if place < len(row) else "" for row in rows[1:]]


def id_column(headings: Sequence[str]) -> int | None:
    known = [folded(heading) for heading in headings]
    return next((known.index(heading) for heading in _ID_HEADINGS if heading in known), None)


def file_names(students: Sequence[str]) -> dict[str, str]:
    """The ID itself where every file system allows it. Otherwise what is safe of it, and a fingerprint."""
    times = Counter(map(folded, students))
    names = {}
    for student in students:
        safe = _UNSAFE_IN_A_FILE_NAME.sub("_", _WINDOWS_DEVICE.sub("_", student)[:_LONGEST_FILE_NAME])
        is_usable = safe == student and times[folded(student)] == 1
        # No usable ID has a + in it, so these names cannot meet one.
        names[student] = student if is_usable else f"{safe}+{sha256(student.encode()).hexdigest()[:8]}"
    return names


def recogniser(students: Sequence[str]) -> Callable[[str], str | None]:
    """Finds who is meant, though a spreadsheet has made 001 into 1 or somebody has typed JOSE for José."""

    def loosely(text: str) -> str:
        letters = unicodedata.normalize("NFD", folded(text).replace("’", "'"))
        return (
            "".join(letter for letter in letters if not unicodedata.combining(letter)).lstrip("'").lstrip("0")
        )

    exact = {as_text_cell(student): student for student in students} | dict(
        zip(students, students, strict=True)
    )
    times = Counter(map(loosely, students))
    loose = {loosely(student): student for student in students if times[loosely(student)] == 1}
    return lambda typed: exact.get(tidy(typed)) or (loose.get(loosely(tidy(typed))) if typed else None)
