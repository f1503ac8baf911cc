"""A lesson's tasks, its hints, and how it goes on from a student's own values."""

import re
from itertools import groupby

import pytest

import solver
from solver.render.text import text
from solver.sheets.model import Section, Sheet, plain
from solver.topics import catalogue
from solver.topics.definitions import ANSWER, formula
from solver.tutoring import choices, moves, record, review
from solver.tutoring.hints import hints
from solver.tutoring.lesson import lesson_for
from solver.tutoring.paper import Paper
from solver.tutoring.progress import Progress
from solver.tutoring.tasks import Choice

ADS = {"Ads ($100)": [2, 3, 5, 7, 8, 10, 12], "Sales ($1000)": [14, 19, 22, 31, 30, 41, 43]}


def begin(source, **options):
    return Paper(lesson_for(solver.solve(source, **options).exercise), Progress())


def ads():
    return begin(ADS, y="Sales", at=9, ask="line,tests")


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


def line_after(paper, name, typed):
    task = (paper := skipped_to(paper, name)).task
    paper, reply = typing(paper, typed)
    assert reply.is_right
    return paper, words(record.working(paper, task)[:1])


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("8.697", r"200/7 − 2\.96 · 47/7 ≈ 8\.697"),
        ("8.694", r"200/7 − 2\.9604\d* · 47/7 ≈ 8\.694"),
        ("8.6942446", r"200/7 − 2\.9604316\d* · 47/7 ≈ 8\.6942446"),
        ("8.71", r"/n ≈ 8\.71"),  # from rounded means, which are not in this formula
    ],
)
def test_a_line_has_only_numbers_that_give_the_students_answer(typed, ending):
    paper, _ = line_after(ads(), "b1", "2.96")
    assert re.search(ending, line_after(paper, "b0", typed)[1])


def test_a_total_is_not_set_beside_cells_that_add_up_to_another():
    paper = skipped_to(ads(), "residual_sq")
    rough = {blank.name: f"{float(blank.exact):.2g}" for blank in paper.task.blanks}
    paper = Paper(paper.lesson, paper.progress.with_answers(rough))
    line = line_after(paper, "sse", f"{float(paper.task.about.exact):.4f}")[1]
    assert " + ".join(rough.values()) not in line


@pytest.mark.parametrize(("typed", "ending"), [("<0.05", "< 0.05"), ("p > .00001", "> 0.00001")])
def test_a_bound_takes_the_place_of_the_equals_sign(typed, ending):
    paper, line = line_after(ads(), "p_b1", typed)
    assert line.endswith(ending)
    assert not re.search("[=≈] [<>]", line)
    assert plain(record.entries(paper, paper.task)[-1].line) == f"p {ending}"


def test_nothing_is_asked_only_to_fill_the_anova_table():
    assert names(ads())[-1] == "decision_f meaning"
    assert not {"msr", "mse", "df_total", "ssr"} & {*names(ads())}
    assert "msr" in names(begin("triple-a"))  # this book's F needs it


@pytest.mark.parametrize("source", ["airline", "triple-a", "jenny-wilson-dummies", "huntsville"])
def test_sections_are_the_sheets_and_never_come_back(source):
    sections = [plain(title) for title, _ in groupby(task.section for task in begin(source).lesson.tasks)]
    blocks = solver.solve(source).sheet.blocks
    headings = [plain(block.title) for block in blocks if isinstance(block, Section)]
    assert sections == [heading for heading in headings if heading in sections]


def test_practice_asks_for_just_its_steps_and_gives_what_they_need():
    paper = moves.at_next_question(Paper(ads().lesson, Progress(only=["b0", "f"])))
    assert paper.task.name == "b0"
    assert "b₁ = 2.9604" in [plain(entry.line) for entry in record.entries(paper, paper.task)]
    paper = moves.at_next_question(typing(paper, "8.694")[0])
    assert paper.task.name == "f"
    paper = moves.at_next_question(after(paper, moves.fill_in(paper, paper.task)))
    assert paper.task is None
    assert [weakness.task.name for weakness in review.to_practise(paper)] == ["f"]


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
        added = formula("cv", "V", "se/mean_y", ANSWER)._replace(topic="fit")
        return {**catalogue.catalogue(context), "cv": added}

    monkeypatch.setattr(solving, "catalogue", with_one_more)
    paper = skipped_to(begin("triple-a"), "cv")
    assert "1.311/7" in words(hints(paper, paper.task)[-1].blocks)
    assert typing(paper, "0.187")[1].is_right
