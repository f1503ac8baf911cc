"""What a problem or an assignment is called."""

from solver.problem.problem import Assignment
from solver.sheets.model import plain
from solver.sheets.voice import Voice
from solver.topics.exercises import Exercise, SolvedProblem


def title_of(problem: SolvedProblem) -> str:
    return problem.problem.title or plain(Voice(problem.regression).say("sheet", "title"))


def title_of_all(exercise: Exercise) -> str:
    if isinstance(exercise.stated, Assignment):
        return exercise.stated.title or "Assignment"
    return title_of(exercise.problems[0])
