"""What a student can do at a task: answer it, ask for a hint, or have it filled in."""

from collections.abc import Mapping
from typing import NamedTuple

from solver.checking.results import Result
from solver.checking.verdicts import Judge, as_typed
from solver.engine.rounding import Printed
from solver.sheets.explanations import explanation
from solver.sheets.model import Text
from solver.sheets.voice import Voice
from solver.topics.exercises import Question
from solver.tutoring import choices
from solver.tutoring.hints import hints
from solver.tutoring.paper import Paper
from solver.tutoring.progress import Progress
from solver.tutoring.tasks import Calculation, Choice, Task

_ENOUGH_CELLS = 3  # so many right, and the rest of a column is only toil
_CHOSEN = "chosen"


class Reply(NamedTuple):
    is_right: bool
    reason: Text


class Fault(NamedTuple):
    names: list[str]
    rows: list[int]
    reason: Text


class Outcome(NamedTuple):
    progress: Progress
    replies: Mapping[str, Reply] = {}  # by the answer's name


def answer(paper: Paper, task: Task, typed: Mapping[str, str]) -> Outcome:
    """Judges whatever was typed for the task. A choice's answer is its option's place, from 0."""
    given = {name: text for name in paper.progress.unanswered(task) if (text := typed.get(name, "").strip())}
    if isinstance(task, Calculation):
        return _judge(paper, task, given)
    assert isinstance(task, Choice)
    return _choose(paper, task, given.get(task.name, ""))


def hint(paper: Paper, task: Task) -> Outcome:
    """The next hint or, when there are no more, the next answer."""
    progress = paper.progress
    if progress.hints.get(task.name, 0) < len(hints(paper, task)):
        return Outcome(progress.with_hint(task))
    first, value = next(iter(_answers(paper, task).items()))
    return Outcome(progress.with_shown(task, {first: value}))


def fill_in(paper: Paper, task: Task) -> Outcome:
    answers, progress = _answers(paper, task), paper.progress
    return Outcome(
        progress.with_answers(answers) if has_the_knack(paper, task) else progress.with_shown(task, answers)
    )


def at_next_question(paper: Paper) -> Paper:
    """With the tasks filled in that come before the next one to practise."""
    while (task := paper.task) and not paper.asks(task):
        paper = Paper(paper.lesson, paper.progress.with_answers(_answers(paper, task)))
    return paper


def has_the_knack(paper: Paper, task: Task) -> bool:
    progress = paper.progress
    done = len(task.names) - len(progress.unanswered(task))
    return done - progress.shown.get(task.name, 0) >= _ENOUGH_CELLS


def faults(task: Task, replies: Mapping[str, Reply]) -> list[Fault]:
    """The task's wrong answers, gathered where one reason does for several cells."""
    rows = {blank.name: blank.row for blank in task.blanks} if isinstance(task, Calculation) else {}
    gathered: dict[Text, list[str]] = {}
    for name, reply in replies.items():
        if not reply.is_right:
            gathered.setdefault(reply.reason, []).append(name)
    return [
        Fault(names, [row for name in names if (row := rows.get(name))], reason)
        for reason, names in gathered.items()
    ]


def _judge(paper: Paper, task: Calculation, given: Mapping[str, str]) -> Outcome:
    progress, replies, judge = paper.progress, {}, Judge()
    earlier = list(paper.accepted.values())
    for blank in task.blanks:
        if blank.name not in given:
            continue
        result = judge.verdict(as_typed(blank, given[blank.name]), earlier)
        replies[blank.name] = reply = _reply(paper, task, result)
        if reply.is_right:
            progress = progress.with_answers({blank.name: result.given})
        elif result.verdict != "unreadable":
            progress = progress.with_slip(task, result.mistake or "")
    return Outcome(progress, replies)


def _reply(paper: Paper, task: Calculation, result: Result) -> Reply:
    if not result.is_right:
        # The tutor must accept what its own hints lead to, such as a residual that rounding has made 0.
        hinted = paper.basis(task, result.question).shown(task.id, result.question.place)
        if isinstance(hinted, Printed) and hinted.value == result.value:
            return Reply(True, Voice(task.regression).say("tutor", "replies", "follows"))
    return Reply(result.is_right, explanation(result, reveal=result.is_right))


def _choose(paper: Paper, task: Choice, place: str) -> Outcome:
    own = paper.own(task)
    option = {str(at): option for at, option in enumerate(choices.options(task, own))}.get(place)
    if option is None:
        return Outcome(paper.progress)
    if not option.misreading:
        return Outcome(paper.progress.with_answers({task.name: _CHOSEN}), {task.name: Reply(True, ())})
    reply = Reply(False, choices.say(task, own, option.misreading))
    return Outcome(paper.progress.with_slip(task, option.misreading), {task.name: reply})


def _answers(paper: Paper, task: Task) -> dict[str, str]:
    if not isinstance(task, Calculation):
        return {task.name: _CHOSEN}
    return {blank.name: _number(paper, task, blank) for blank in paper.open_blanks(task)}


def _number(paper: Paper, task: Calculation, blank: Question) -> str:
    shown = paper.basis(task, blank).shown(task.id, blank.place)
    return f"{shown.decimal:f}" if isinstance(shown, Printed) else "undefined"
