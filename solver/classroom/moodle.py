"""A Moodle question bank: a category for each problem, and in it a cloze question for each variant."""

import shutil
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from itertools import groupby
from math import lcm
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from markupsafe import Markup

from solver.checking.foreseen import Foreseen
from solver.classroom.cloze import gap
from solver.classroom.moodle_html import as_html, inline, words
from solver.classroom.variants import Variants
from solver.engine.rounding import Printed
from solver.sheets.compose import compose
from solver.sheets.draft import Draft
from solver.sheets.model import Emphasis, Text, plain
from solver.sheets.opening import opening
from solver.sheets.titles import title_of, title_of_all
from solver.sheets.voice import Voice
from solver.sheets.working import Working
from solver.templating import environment, for_xml
from solver.topics.exercises import Exercise, Question, SolvedPart, SolvedProblem

_WITH_A_LEVEL = ("t_test", "intervals")


class _Line(NamedTuple):
    label: Text
    gap: Markup
    unit: str


def questions(exercise: Exercise, student: str) -> tuple[str, ...]:
    """The XML for each of one student's problems."""
    return tuple(
        _question(problem, [q for q in exercise.questions if q.problem is problem], student)
        for problem in exercise.problems
    )


def write_bank(path: Path, variants: Variants, students: Iterable[Sequence[str]]) -> None:
    """Questions come by student and go by problem, so each problem's wait in a file of their own."""
    original = variants.original
    with ExitStack() as stack:
        spools = [stack.enter_context(TemporaryFile(dir=path.parent)) for _ in original.problems]
        for own in students:
            for problem, spool, question in zip(original.problems, spools, own, strict=True):
                if variants.varies(problem) or not spool.tell():
                    spool.write(question.encode())
        bank = stack.enter_context(path.open("wb"))
        bank.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
        for problem, spool in zip(original.problems, spools, strict=True):
            names = [title_of_all(original)] * bool(problem.number) + [_name(problem)]
            bank.write(_xml("category.xml", names=names).encode())
            spool.seek(0)
            shutil.copyfileobj(spool, bank)
        bank.write(b"</quiz>\n")


def _xml(template: str, **values: Any) -> str:
    return for_xml(environment("moodle").get_template(template).render(**values)) + "\n"


def _name(problem: SolvedProblem) -> str:
    return f"{problem.number}. " * bool(problem.number) + " ".join(title_of(problem).split())


def _question(problem: SolvedProblem, asked: Sequence[Question], student: str) -> str:
    stated = opening(Working(problem.regression, Draft("questions")), problem.problem.story, with_plot=False)
    # A gap's weight is a whole number, so thirds of a mark make every weight three times its marks.
    scale = lcm(*(question.marks.denominator for question in asked))
    is_unmarked = not any(question.marks for question in asked)
    ids = {question.id for question in asked if question.row is None}
    voices = {part: Voice(part.regression) for part in problem.parts}
    foreseen = {part: Foreseen(part.regression, ids) for part in problem.parts}
    lines = {
        q: _line(q, gap(q, 1 if is_unmarked else int(q.marks * scale), foreseen[q.part]), voices[q.part])
        for q in asked
    }
    solution = as_html(compose(Exercise(problem.problem, (problem,))).sheet.blocks)
    return _xml(
        "question.xml",
        name=f"{_name(problem)}: {student}",
        opening=as_html(stated).text,
        parts=[(part, _groups(part, lines, voices[part])) for part in problem.parts],
        has_gaps=bool(asked),
        credit=problem.problem.credit,
        solution=solution.text,
        pictures={name: b64encode(picture).decode() for name, picture in solution.pictures.items()},
        inline=inline,
        words=words,
    )


def _groups(part: SolvedPart, lines: dict[Question, _Line], voice: Voice) -> list[tuple[Text, list[_Line]]]:
    """A part's gaps. Where the teacher has not put the question, they go by topic."""
    own = [question for question in lines if question.part is part]
    if part.text:
        return [((), [lines[question] for question in own])] if own else []
    return [
        (_lead(voice, topic), [lines[question] for question in group])
        for topic, group in groupby(own, lambda question: part.regression.defined[question.id].topic)
    ]


def _lead(voice: Voice, topic: str) -> Text:
    """The topic's title, and its level where it has one. Its usual question also asks for words."""
    title = Emphasis(plain(voice.say(topic, "section", "title")), strong=True)
    if topic == "f_test":
        return (title, f", at α = {Printed.in_full(voice.regression.settings.alpha)}")
    return (title, ". ", *voice.say(topic, "section", "question")) if topic in _WITH_A_LEVEL else (title,)


def _line(question: Question, own_gap: str, voice: Voice) -> _Line:
    label = (*voice.name_and_symbol(question.id), f", in row {question.row}" * bool(question.row))
    return _Line(label, Markup(own_gap), question.regression.unit(question.id))
