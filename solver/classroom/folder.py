"""A class folder: the record of who and what is in it, and making one whole or not at all."""

from __future__ import annotations

import os
import shutil
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path

import tomli_w

from solver.errors import InputError
from solver.reading import read_file
from solver.wording import quoted, reason_for

RECORD = "class.toml"
ANSWERS = "answers.csv"
_LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")
_ELSEWHERE = "Choose another folder with -o."


def problem_file(name: str) -> str:
    return f"problems/{name}.toml"


@dataclass(frozen=True)
class ClassFolder:
    path: Path
    students: Mapping[str, str]  # each ID, with the name of that student's files
    digests: Mapping[str, str]  # of each file as it was made, to tell whether anyone has worked on it
    notes: tuple[str, ...] = ()

    @classmethod
    def at(cls, path: str | os.PathLike[str]) -> ClassFolder:
        record = Path(path, RECORD)
        if not record.is_file():
            raise InputError(f"{quoted(path)} is not a folder that solver assign made: it has no {RECORD}.")
        try:
            keys = tomllib.loads(read_file(record).decode("utf-8-sig"))
            students, digests = dict(keys["students"]), dict(keys["files"])
            is_sound = bool(students) and all(Path(name).name == name for name in students.values())
        except (ValueError, KeyError, TypeError):
            is_sound = False
        if not is_sound:
            raise InputError(f"{quoted(record)} is damaged. Make the class again with the same seed.")
        return cls(Path(path), students, digests)

    def problem_of(self, student: str) -> Path:
        return self.path / problem_file(self.students[student])


def write_record(folder: Path, students: Mapping[str, str], seed: str) -> None:
    keys = {"version": 1, "seed": seed, "students": students, "files": _digests(folder)}
    heading = "# solver grade reads this file, and solver assign checks it before replacing anything.\n"
    (folder / RECORD).write_bytes((heading + tomli_w.dumps(keys)).encode())


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if (
            (path.is_symlink() or not path.is_dir())
            and name != RECORD
            and path.name not in _LEFT_BY_FILE_MANAGERS
        ):
            yield name, path


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()[:16]


def _digests(folder: Path) -> dict[str, str]:
    return {name: _digest(path) for name, path in _files(folder)}


def untouched_class(folder: Path) -> ClassFolder | None:
    """The class that is there, just as it was made; or None if nothing is. Anything else is refused."""
    if not folder.exists():
        return None
    if not folder.is_dir():
        raise InputError(f"{quoted(folder)} is a file, and a class needs a folder. {_ELSEWHERE}", "output")
    if all(path.name in _LEFT_BY_FILE_MANAGERS for path in folder.iterdir()):
        return None
    if not (folder / RECORD).is_file():
        raise InputError(f"{quoted(folder)} holds other work. {_ELSEWHERE}", "output")
    found = ClassFolder.at(folder)
    for name, path in _files(folder):
        if name not in found.digests or not path.is_file() or _digest(path) != found.digests[name]:
            work = "entered answers" if name == ANSWERS else "other work"
            raise InputError(f"{quoted(folder)} holds {work}, in {quoted(name)}. {_ELSEWHERE}", "output")
    return found


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A hidden folder to fill, which takes the place of `folder` only if all goes well."""
    target = Path(os.path.realpath(folder))
    if Path.cwd().is_relative_to(target):
        raise InputError(f"A class needs a folder of its own, not the one you are in. {_ELSEWHERE}", "output")
    workshop = target.with_name(f".solver-{os.urandom(6).hex()}.partial")
    new, old = workshop / "new", workshop / "old"
    try:
        new.mkdir(parents=True)
        yield new
        untouched_class(folder)  # somebody may have typed answers meanwhile
        if target.exists():
            target.rename(old)
        new.rename(target)
    except OSError as fault:
        raise InputError(f"Cannot write {quoted(folder)}: {reason_for(fault)}.", "output") from None
    finally:
        if os.path.exists(old) and not os.path.exists(target):
            old.rename(target)
        shutil.rmtree(workshop, ignore_errors=True)
