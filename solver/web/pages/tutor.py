"""The tutor's page. Its address holds the progress and the last move, so it is the same on every visit."""

from collections.abc import Mapping

from flask import Blueprint, g, render_template, request

from solver.sheets.model import Item, Math
from solver.tutoring import choices, moves, record, review
from solver.tutoring.hints import hints
from solver.tutoring.moves import Outcome
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Calculation, Choice, Task
from solver.web import memory, preview
from solver.web.fields import typed_answers
from solver.web.opened import opened
from solver.web.packing import pack_progress, unpack_progress

pages = Blueprint("tutor", __name__)


@pages.get("/tutor")
@memory.turn()
def show(token: str) -> str:
    problem = opened(token)
    progress = unpack_progress(request.args.get("progress", ""))
    before = moves.at_next_question(Paper(problem.lesson, progress))
    typed = typed_answers(request.args)
    move = request.args.get("move", "")
    outcome = _outcome(before, move, typed)
    paper = moves.at_next_question(Paper(before.lesson, outcome.progress))
    g.progress = pack_progress(paper.progress)
    finished = before.task if before.task is not paper.task else None
    page = {
        "opened": problem,
        "paper": paper,
        "move": move,
        "typed": typed,
        "replies": outcome.replies,
        "finished": finished,
        "newly_answered": paper.progress.answers.keys() - before.progress.answers.keys(),
        "working": record.working(paper, finished) if finished else [],
    }
    if paper.task is None:
        return render_template("review.html", **page, **_review(paper))
    faults = moves.faults(paper.task, outcome.replies)
    return render_template("tutor.html", **page, **_task(paper, paper.task), faults=faults)


def _outcome(paper: Paper, move: str, typed: Mapping[str, str]) -> Outcome:
    if task := paper.task:
        match move:
            case "check":
                return moves.answer(paper, task, typed)
            case "hint":
                return moves.hint(paper, task)
            case "fill":
                return moves.fill_in(paper, task)
    return Outcome(paper.progress)


def _task(paper: Paper, task: Task) -> dict[str, object]:
    every_hint, taken = hints(paper, task), max(paper.progress.hints.get(task.name, 0), 0)
    problem = task.about.problem.problem
    page: dict[str, object] = {
        "task": task,
        "number": paper.asked.index(task) + 1,
        "hints": every_hint[:taken],
        "next_hint": every_hint[taken].name if every_hint[taken:] else "",
        "entries": record.entries(paper, task),
        "line": record.line_so_far(paper, task),
        "legend": record.legend(task.regression),
        "stated": record.stated(task.regression),
        "data": preview.table_as_read(problem.table)[:1] if problem.table else [],
        "options": None,
    }
    if isinstance(task, Choice):
        own = paper.own(task)
        return page | {"question": choices.say(task, own, "question"), "options": choices.options(task, own)}
    assert isinstance(task, Calculation)
    return page | {
        "operands": record.operands(paper, task),
        "written": {b.name: (Math(paper.written(b)),) for b in task.blanks if b.name in paper.accepted},
        "has_the_knack": moves.has_the_knack(paper, task),
    }


def _review(paper: Paper) -> dict[str, object]:
    weaknesses, exercise = review.to_practise(paper), paper.lesson.exercise
    steps = [
        Item(number, task.title, tuple(record.working(paper, task)))
        for number, task in enumerate(paper.asked, 1)
    ]
    return {
        "weaknesses": weaknesses,
        "unaided": len(paper.asked) - len(weaknesses),
        "to_practise": [weakness.task.name for weakness in weaknesses],
        "can_vary": any(solved.problem.table and solved.problem.vary for solved in exercise.problems),
        "steps": steps,
    }
