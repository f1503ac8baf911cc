"""How far a student has come. It is plain data, so that it can travel with them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from solver.tutoring.tasks import Task


@dataclass(frozen=True)
class Progress:
    answers: Mapping[str, str] = field(default_factory=dict)  # those accepted or shown, as typed
    hints: Mapping[str, int] = field(default_factory=dict)  # how many each task has had
    slips: Mapping[str, str] = field(default_factory=dict)  # a task's first named mistake, or ""
    shown: Mapping[str, int] = field(default_factory=dict)  # how many answers the tutor gave for a task
    only: Sequence[str] = ()  # the tasks to practise, or none for the whole lesson

    def unanswered(self, task: Task) -> list[str]:
        return [name for name in task.names if name not in self.answers]

    def with_answers(self, answers: Mapping[str, str]) -> Progress:
        return replace(self, answers={**self.answers, **answers})

    def with_hint(self, task: Task) -> Progress:
        return replace(self, hints={**self.hints, task.name: self.hints.get(task.name, 0) + 1})

    def with_slip(self, task: Task, mistake: str) -> Progress:
        return replace(self, slips={**self.slips, task.name: self.slips.get(task.name) or mistake})

    def with_shown(self, task: Task, answers: Mapping[str, str]) -> Progress:
        shown = {**self.shown, task.name: self.shown.get(task.name, 0) + len(answers)}
        return replace(self.with_answers(answers), shown=shown)
