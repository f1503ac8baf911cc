"""A whole sheet: the solution of an exercise, or its worksheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count

from solver.choices import Help
from solver.engine.rounding import Printed
from solver.problem.problem import Assignment
from solver.sheets import blanks, sections
from solver.sheets.draft import Draft
from solver.sheets.equations import restated, worked_line
from solver.sheets.lines import paragraph
from solver.sheets.model import Block, Section, Sheet
from solver.sheets.opening import opening
from solver.sheets.summary import summary
from solver.sheets.titles import title_of, title_of_all
from solver.sheets.voice import Voice
from solver.sheets.working import Working
from solver.topics.exercises import Exercise, SolvedPart, SolvedProblem
from solver.wording import counted

Blocks = list[Block | Section]


@dataclass(frozen=True)
class Composed:
    sheet: Sheet
    draft: Draft  # what was worked, in order


def compose(exercise: Exercise, help: Help | None = None, student: str = "") -> Composed:
    """The solution or, given how much help to print, the worksheet."""
    draft, stated = Draft(help), exercise.stated
    parts = [part for problem in exercise.problems for part in problem.parts]
    if isinstance(stated, Assignment):
        blocks: Blocks = [
            Section(
                f"Problem {problem.number}",
                (title_of(problem),),
                tuple(_problem(problem, draft, parts)),
                _marks(problem.parts, parts),
            )
            for problem in exercise.problems
        ]
        details = [f"Due {stated.due}"] * bool(stated.due)
    else:
        blocks = _problem(problem := exercise.problems[0], draft, parts)
        rounding = "Rounded as it goes" if problem.regression.solution.by_hand else "Exact arithmetic"
        details = [problem.regression.book.title, *[rounding] * (help is None)]
    details += filter(
        None,
        [_marks(parts, parts), student * (help is None)],
    )
    if help:
        blocks[:0] = paragraph(Voice(exercise.problems[0].regression).say("sheet", "accuracy"), "small")
    credits = dict.fromkeys(problem.problem.credit for problem in exercise.problems)
    sheet = Sheet(
        title_of_all(exercise),
        "Worksheet" if help else "Worked solution",
        tuple(blocks),
        tuple(details),
        (("Name", student), ("Date", "")) if help else (),
        " ".join(filter(None, credits)),
    )
    return Composed(sheet, draft)


def _marks(parts: Sequence[SolvedPart], among: Sequence[SolvedPart]) -> str:
    """Marks are printed for all of a sheet's parts, or for none."""
    total = sum((part.worth for part in parts), Decimal(0))
    is_marked = total and any(part.marks is not None for part in among)
    return counted(f"{total.normalize():f}", "mark") if is_marked else ""


def _problem(problem: SolvedProblem, draft: Draft, all_parts: Sequence[SolvedPart]) -> Blocks:
    workings = [Working(part.regression, draft, is_set_question=bool(part.text)) for part in problem.parts]
    topics = {topic for part in problem.parts for topic in part.regression.topics}
    asks_for_line = any("b1" in part.regression.asked for part in problem.parts)
    with_plot = bool(topics & {"line", "correlation"}) or (bool(problem.problem.parts) and asks_for_line)
    blocks: Blocks = [*opening(workings[0], problem.problem.story, with_plot)]
    numbers = count(1)
    for part, working in zip(problem.parts, workings, strict=True):
        blocks += (
            [_part(part, working, _marks([part], all_parts))] if part.letter else _topics(working, numbers)
        )
    if not draft.is_worksheet:
        blocks += summary(
            {part.letter: working for part, working in zip(problem.parts, workings, strict=True)}
        )
    return blocks


def _topics(working: Working, numbers: Iterator[int]) -> Blocks:
    found: Blocks = []
    for topic in working.regression.book.topics:
        sections.write(working, topic)
        _cells(working, topic)
        blocks = working.take()
        if working.draft.is_worksheet:
            asked = [id for id in working.regression.asked if working.quantities[id].topic == topic]
            question = (
                working.voice.say(topic, "section", "question") if topic in working.regression.topics else ()
            )
            blocks = blanks.with_less_help(working, blocks, asked, question, topic)
        if blanks.holds_work(blocks):
            found.append(
                Section(str(next(numbers)), working.voice.say(topic, "section", "title"), tuple(blocks))
            )
    return found


def _part(part: SolvedPart, working: Working, marks: str) -> Section:
    regression = working.regression
    earlier = [id for id in regression.asked if working.step_of(id) and not working.quantities[id].is_column]
    for id in earlier:
        working.add(*_from_earlier(working, id))
    for topic in working.regression.book.topics:
        sections.write(working, topic)
        _cells(working, topic)
    blocks = working.take()
    if working.draft.is_worksheet:
        blocks = blanks.with_less_help(working, blocks, regression.asked, ())
        blocks = blocks or blanks.room_for_words(part.marks)
    else:
        blocks += paragraph((part.answer,) * bool(part.answer), "reading")
        blocks = blocks or paragraph(working.voice.say("sheet", "in_words"), "small")
    question = (
        (part.text,)
        if part.text
        else working.voice.say("sheet", "find", names=[working.voice.name(id) for id in regression.asked])
    )
    return Section(f"({part.letter})", question, tuple(blocks), marks, is_question=True)


def _from_earlier(working: Working, id: str) -> list[Block]:
    """An answer that an earlier part has already worked."""
    if working.draft.is_worksheet:
        return blanks.answer_line(working, id)
    shown = working.solution.shown(id)
    lead = paragraph(working.voice.say("sheet", "earlier", step=working.step_of(id)))
    if isinstance(shown, Printed):
        return [*lead, restated(working.regression, id, shown, boxed=True)]
    return [*lead, *working.lines(id)]


def _cells(working: Working, topic: str) -> None:
    """Single cells that were asked for."""
    regression = working.regression
    if working.draft.is_worksheet:
        working.add(*blanks.cell_lines(working, topic))
        return
    for id, row in regression.cells:
        if regression.defined[id].topic == topic:
            step = working.solution.step(id, regression.model.rows.index(row))
            working.add(*paragraph((f"In row {row}:",)), worked_line(regression, step, boxed=True))
