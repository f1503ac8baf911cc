"""A class folder as a zip file, going out and coming back. These jobs run in a worker."""

import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import solver
from solver import limits
from solver.classroom.folder import RECORD, ClassFolder
from solver.classroom.grading import Marks
from solver.classroom.scripts import as_marks
from solver.errors import InputError
from solver.sheets.model import Section, Sheet
from solver.sheets.tables import from_rows
from solver.web.statement import Statement

FOR_MARKING = "for-marking.zip"  # the whole set soon outgrows an upload, and marking needs little of it
_NEEDED = re.compile(rf"(?:[^/]+/)?({re.escape(RECORD)}|problems/[^/\\:\x00-\x1f]+\.toml)")
_NOT_A_CLASS = f"This is not a class set, or it is damaged. Choose {FOR_MARKING}, from the class set."


def class_set(statement: Statement, choices: Mapping[str, Any]) -> bytes:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "class")
        made = solver.assign(statement.stated(), folder, workers=1, **choices)
        files = _files_in(folder)
    files[FOR_MARKING] = _zipped({name: data for name, data in files.items() if _NEEDED.fullmatch(name)})
    return _zipped(files | ({"notes.txt": "\n".join(made.notes).encode()} if made.notes else {}))


def marks_to_download(upload: bytes, answers: bytes) -> bytes:
    with _marked(upload, answers) as marks, TemporaryDirectory() as folder:
        marks.save(Path(folder, "marks.csv"))
        return _zipped(_files_in(Path(folder)))


def marks_to_view(upload: bytes, answers: bytes) -> Sheet:
    with _marked(upload, answers) as marks:
        summary = marks.summary.sheet
    rows = [[(s.student,), (as_marks(s.score),), (as_marks(s.out_of),)] for s in marks.scripts]
    scores = Section("", ("Marks",), (from_rows((), ("Student", "Score", "Out of"), rows),))
    return Sheet(summary.title, summary.kind, (*summary.blocks, scores))


@contextmanager
def _marked(upload: bytes, answers: bytes) -> Iterator[Marks]:
    with TemporaryDirectory() as folder:
        _unpack(upload, Path(folder))
        yield solver.grade(folder, answers, workers=1)


def _unpack(upload: bytes, folder: Path) -> None:
    """Only the record and the problems are taken, and nothing in the zip can say where they go."""
    (folder / "problems").mkdir()
    try:
        with ZipFile(BytesIO(upload)) as archive:
            members = {
                found[1]: member
                for member in archive.infolist()
                # Other methods of compression cannot be stopped part of the way.
                if (found := _NEEDED.fullmatch(member.filename))
                and member.compress_type in (ZIP_STORED, ZIP_DEFLATED)
            }
            _check_limits(len(members) - 1, sum(member.file_size for member in members.values()))
            for name, member in members.items():
                with archive.open(member) as stream:
                    (folder / name).write_bytes(stream.read(member.file_size))
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise InputError(_NOT_A_CLASS, "class") from None
    _check_whole(folder)


def _check_limits(problems: int, size: int) -> None:
    if problems > limits.VARIANTS:
        raise InputError(f"The class is past the limit of {limits.VARIANTS:,} variants.", "class")
    if size > limits.FILE_BYTES:
        raise InputError(
            f"Unpacked, the class is past the limit of {limits.FILE_BYTES // 10**6} MB.", "class"
        )


def _check_whole(folder: Path) -> None:
    try:
        made = ClassFolder.at(folder)
    except InputError:  # its words would name a folder on the server
        raise InputError(_NOT_A_CLASS, "class") from None
    _check_limits(len(made.students), 0)
    if not {made.problem_of(student) for student in made.students} <= {*(folder / "problems").iterdir()}:
        raise InputError(_NOT_A_CLASS, "class")


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
