"""A lesson's tasks, its hints, and how it goes on from a student's own values."""

from dataclasses import replace

import pytest

import solver
from solver.render.text import text
from solver.sheets.model import Sheet, plain
from solver.topics import catalogue
from solver.topics.definitions import ANSWER, formula
from solver.tutoring import choices, moves, record, review
from solver.tutoring.hints import hints
from solver.tutoring.lesson import lesson_for
from solver.tutoring.paper import Paper
from solver.tutoring.progress import Progress
from solver.tutoring.tasks import Choice


def begin(source, **options):
    return Paper(lesson_for(solver.solve(source, **options).exercise), Progress())


def after(paper, outcome):
    return Paper(paper.lesson, outcome.progress)


def skipped_to(paper, name):
    while paper.task and paper.task.name != name:
        paper = after(paper, moves.fill_in(paper, paper.task))
    return paper


def typing(paper, typed):
    outcome = moves.answer(paper, paper.task, {paper.task.name: typed})
    return after(paper, outcome), outcome.replies[paper.task.name]


def words(blocks):
    return " ".join(text(Sheet("", "", tuple(blocks))).split())


def names(paper):
    return [task.name for task in paper.lesson.tasks]


def test_tasks_follow_the_book():
    assert names(begin("triple-a", ask="line")) == [
        *("sum_x", "mean_x", "sum_y", "mean_y", "dx2", "dxdy", "sum_dx2", "sum_dxdy"),
        *("b1", "b1 meaning", "b0", "y_hat"),
    ]


def test_hypotheses_come_before_a_tests_numbers():
    order = names(begin("airline", ask="tests"))
    start = order.index("decision_t hypotheses")
    assert order[start + 1 : start + 6] == ["t_crit", "t_b1", "p_b1", "decision_t", "decision_t meaning"]


@pytest.mark.parametrize(
    ("source", "options"),
    [
        ("airline-by-hand", {}),
        ("anova-with-holes", {}),
        ("homework", {}),
        ("jenny-wilson-dummies", {}),
        ("huntsville", {"code_time": True, "ask": "line,diagnostics"}),
        ("airline", {"no_intercept": True, "tail": "left", "null_slope": 1, "book": "a-level"}),
        ({"x": range(70), "y": [x * x % 17 for x in range(70)]}, {}),
    ],
)
def test_whatever_the_hints_lead_to_is_accepted(source, options):
    paper = begin(source, **options)
    while task := paper.task:
        assert all(words(hint.blocks) for hint in hints(paper, task))
        typed = moves.fill_in(paper, task).progress.answers
        if isinstance(task, Choice):
            offered = choices.options(task, paper.own(task))
            assert len({plain(option.text) for option in offered}) == len(offered) > 1
            typed = {task.name: str([option.misreading for option in offered].index(""))}
        paper = after(paper, moves.answer(paper, task, typed))
        assert paper.task is not task, task.name
        assert words(record.working(paper, task))
    assert review.to_practise(paper) == []


def test_hints_come_in_order_and_only_the_last_gives_the_answer():
    paper = skipped_to(begin("triple-a"), "b1")
    idea, formula, numbers = (words(hint.blocks) for hint in hints(paper, paper.task))
    assert "vary together" in idea
    assert "b₁ = Σ" in formula
    assert numbers.endswith("12.5/10")
    for _ in range(3):
        paper = after(paper, moves.hint(paper, paper.task))
    assert "b1" not in paper.progress.answers
    assert moves.hint(paper, paper.task).progress.answers["b1"] == "1.25"


def test_a_slip_is_named_without_the_answer_and_comes_back_at_the_end():
    paper, reply = typing(skipped_to(begin("triple-a", ask="b1"), "b1"), "0.8")
    assert not reply.is_right
    assert "upside down" in plain(reply.reason)
    assert "1.25" not in plain(reply.reason)
    first = review.to_practise(skipped_to(paper, None))[0]
    assert first.task.name == "b1"
    assert "upside down" in plain(first.advice)


def test_later_steps_use_the_students_rounded_value():
    paper, _ = typing(skipped_to(begin("airline", ask="line"), "b1"), ".041")
    paper = skipped_to(paper, "b0")
    assert "0.041 · 930/12" in words(hints(paper, paper.task)[-1].blocks)
    task = paper.task
    paper, reply = typing(paper, "1.547")
    assert reply.is_right
    assert "0.041 · 930/12 ≈ 1.547" in words(record.working(paper, task))


def test_values_too_rough_for_a_step_get_more_digits():
    paper, _ = typing(skipped_to(begin("airline", ask="sse", route="sse=shortcut"), "b1"), ".0407")
    paper, _ = typing(skipped_to(paper, "b0"), "1.6")
    paper = skipped_to(paper, "sse")
    assert "too rough" in words(hints(paper, paper.task)[-1].blocks)
    assert moves.fill_in(paper, paper.task).progress.answers["sse"] == "0.3141"


def test_a_column_keeps_its_right_cells_and_three_earn_the_rest():
    paper = skipped_to(begin("triple-a"), "dx2")
    task, typed = paper.task, {"dx2[1]": "1", "dx2[2]": "0", "dx2[3]": "5", "dx2[4]": "0"}
    paper = after(paper, moves.answer(paper, task, typed))
    assert paper.progress.unanswered(task) == ["dx2[3]", "dx2[5]", "dx2[6]"]
    assert "dx2" not in moves.fill_in(paper, task).progress.shown


def test_each_misreading_has_its_own_reply():
    paper = skipped_to(begin("triple-a"), "r2 meaning")
    replies = [typing(paper, str(place))[1] for place in range(4)]
    assert sum(reply.is_right for reply in replies) == 1
    assert len({plain(reply.reason) for reply in replies}) == 4


def test_what_has_no_value_is_explained_and_not_asked():
    paper = begin({"x": [1, 2, 3], "y": [2, 4, 6]})
    assert "t_b1" not in names(paper)
    assert any("perfect" in plain(note) for note in paper.lesson.left_out)


def test_a_new_formula_becomes_a_task(monkeypatch):
    from solver.topics import solving

    def with_one_more(context):
        added = replace(formula("cv", "V", "se/mean_y", ANSWER), topic="fit")
        return {**catalogue.catalogue(context), "cv": added}

    monkeypatch.setattr(solving, "catalogue", with_one_more)
    paper = skipped_to(begin("triple-a"), "cv")
    assert "1.311/7" in words(hints(paper, paper.task)[-1].blocks)
    assert typing(paper, "0.187")[1].is_right
