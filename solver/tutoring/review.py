"""The end of a lesson: what went well, and what to practise."""

from typing import NamedTuple

from solver.checking.mistakes import advice_for
from solver.sheets.model import Text
from solver.sheets.voice import Voice
from solver.tutoring import choices
from solver.tutoring.paper import Paper
from solver.tutoring.tasks import Choice, Task


class Weakness(NamedTuple):
    task: Task
    advice: Text


def to_practise(paper: Paper) -> list[Weakness]:
    """Each task that took a slip, a hint or the answer itself: slips first."""
    progress = paper.progress
    troubled = {*progress.slips, *progress.hints, *progress.shown}
    tasks = [task for task in paper.lesson.tasks if task.name in troubled]
    tasks.sort(key=lambda task: task.name not in progress.slips)
    return [Weakness(task, _advice(paper, task)) for task in tasks]


def _advice(paper: Paper, task: Task) -> Text:
    progress = paper.progress
    if mistake := progress.slips.get(task.name):
        return (
            choices.say(task, paper.own(task), mistake)
            if isinstance(task, Choice)
            else (advice_for(mistake),)
        )
    key = "shown" if task.name in progress.shown else "slipped" if task.name in progress.slips else "hinted"
    return Voice(task.regression).say("tutor", "review", key)
