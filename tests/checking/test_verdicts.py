"""The books' own figures, and answers as people type them."""

import pytest

import solver
from solver.problem.examples import examples


def marked(source, answers, **options):
    pairs = dict(answer.split("=", 1) for answer in answers.split())
    return solver.check(source, pairs, **options).as_dict()["results"]


def verdicts(source, answers, **options):
    return " ".join(result["verdict"] for result in marked(source, answers, **options).values())


@pytest.mark.parametrize(
    ("source", "answer", "reason"),
    [
        (
            "airline",
            "sse=.31434",
            "You rounded the residuals to 3 places; that gives 0.31434. Unrounded it is 0.31406.",
        ),
        ("airline", "se=.1773", "the residuals to 3 places"),
        ("airline", "t=9.43", "the residuals to 3 places"),
        ("airline", "F=88.92", "t to 9.43"),
        ("airline", "sum_residual=-.001", "the residuals to 3 places"),
        ("huntsville", "b0=−5,355.26", "b₁ to 2.6687"),
        ("huntsville", "y_hat=40.85", "b₀ to −5,355.26"),
        ("jenny-wilson-dummies", "b2=-3,962", "cut the later digits off"),
        ("jenny-wilson-dummies", "b3=33,162", "cut the later digits off"),
    ],
)
def test_a_books_rounded_figure_alone_gets_its_true_reason(source, answer, reason):
    (result,) = marked(source, answer).values()
    assert result["verdict"] == "rounding"
    assert reason in result["explanation"]


@pytest.mark.parametrize(
    ("source", "answers"),
    [
        ("airline", "b1=.0407 b0=1.57 SSxy=68.745 Sxx=1,689 ss_yy=3.11209 r^2=.899 t_crit=2.228 f_crit=4.96"),
        ("economics", "Σx=92.93 Σy=2,725 sum_x2=720.220 Σxy=21,115.07 r=.815 p_r=.001"),
        ("huntsville", "slope=2.6687 r²=.963"),
        ("triple-a", "b0=2 y_hat=9.5 SST=22.5 r2=.6944 r=.8333 MSE=1.7188 s=1.31 F=9.09 p_f=.0394"),
        ("jenny-wilson", "b0=146,630.89 b1=43.82 b2=−2,898.69 r2=.6719 p_f=.002 p_b1=.0013 p_b2=.0039"),
        ("anova-with-holes", "sse=160 ssr=340 f=11.33 adj_r2=.62"),
    ],
)
def test_the_books_other_figures_are_correct(source, answers):
    assert set(verdicts(source, answers).split()) == {"correct"}


@pytest.mark.parametrize("rounding", [{}, {"rounding": "hand"}, {"rounding": "hand", "places": 1}])
@pytest.mark.parametrize("example", examples())
def test_whatever_the_key_prints_is_right(example, rounding):
    solution = solver.solve(example, **rounding)
    key = {question.name: solution[question.name].shown for question in solution.exercise.questions}
    results = solver.check(example, key, **rounding).results
    assert [name for name, result in results.items() if not result.is_right] == []


@pytest.mark.parametrize(
    ("name", "typed", "verdict"),
    [
        ("b1", "4583/112600", "correct"),
        ("b1", "4.07e-2", "correct"),
        ("b1", "$40.70", "correct"),
        ("b1", "$40.70 per passenger", "correct"),
        ("b1", "0,0407", "correct"),
        ("b1", ".04", "too_coarse"),
        ("b1", ".0409", "wrong"),
        ("b0", "$1,570", "correct"),
        ("r2", "89.9%", "correct"),
        ("ss_xx", "1700", "correct"),
        ("ss_xx", "2000", "wrong"),
        ("decision", "accept H1", "correct"),
        ("p", "0.000", "correct"),
        ("p", "<.001", "correct"),
        ("p", "> .05", "wrong"),
        ("t_crit", "±2.228", "correct"),
        ("residual[3]", ".123", "correct"),
        ("decision", "Reject H0", "correct"),
        ("decision", "fail to reject", "wrong"),
        ("decision", "don't reject the null hypothesis", "wrong"),
        ("decision", "maybe", "unreadable"),
        ("b1", "__import__('os')", "unreadable"),
        ("b1", "1/0", "unreadable"),
        ("b1", "1e999999", "unreadable"),
    ],
)
def test_answers_as_people_type_them(name, typed, verdict):
    (result,) = solver.check("airline", {name: typed}).results.values()
    assert result.verdict == verdict


def test_the_shortcut_counts_only_on_coefficients_that_were_given():
    assert verdicts("airline", "sse=.30945") == "wrong"
    assert verdicts("airline", "b1=.0407 b0=1.57 sse=.30945") == "correct correct rounding"


def test_rounding_that_ruins_a_value_is_charged():
    # 270.9251 − 1.570(56.69) − 0.041(4462.22) = −1.029
    assert marked("airline", "b1=.041 b0=1.570 sse=-1.029")["sse"]["mistake"] == "rounded_too_early"


def test_one_slip_is_charged_once_and_a_second_again():
    # b0 = 4.724167 − 0.0512(77.5), and the prediction is b0 + 0.0512(73).
    assert verdicts("airline", "b1=.0512 b0=.7562 y_hat=4.494") == "wrong carried carried"
    assert verdicts("airline", "b1=.0512 b0=.7562 y_hat=4.944") == "wrong carried wrong"


def test_a_decision_can_be_carried():
    assert verdicts("airline", "t=1.943 decision=accept") == "wrong carried"


def test_a_quantity_with_no_value():
    perfect = {"x": [1, 2, 3], "y": [2, 4, 6]}
    assert (verdicts(perfect, "t=undefined"), verdicts(perfect, "t=0")) == ("correct", "wrong")


@pytest.mark.parametrize(
    "earlier", ["", "b1=.0407", "b0=7.878 t=9.44 t_crit=2.228", "t_crit=1.812", "b0=7.878 se=.169 t=9.9"]
)
def test_no_slip_or_rounding_excuses_a_decision_against_the_values_written(earlier):
    result = marked("airline", f"{earlier} decision=accept")["decision_t"]
    assert (result["verdict"], result["mistake"]) == ("wrong", None)


def test_a_decision_can_follow_a_wrong_p_value():
    assert verdicts("airline", "p=.27 decision=accept") == "wrong carried"


@pytest.mark.parametrize(
    ("source", "name", "typed", "count"),
    [
        ("airline", "y", "1.57 + .0407x", 2),
        ("airline", "ŷ", "0.0407*x+1.570", 2),
        ("huntsville", "line", "y = 2.6687x − 5,355.19", 2),
        ("jenny-wilson", "Y", "146,631 + 43.82X1 + (-2,899)X2", 3),
        ("airline", "b1", "68.745/1689 = .0407", 1),
        ("airline", "y_hat", "$4,540", 1),
        ("triple-a", "r2", "0,694", 1),
        ("triple-a", "sse", "6,875", 1),
        ("jenny-wilson", "p2", ".0039", 1),
    ],
)
def test_equations_working_and_other_habits_of_writing(source, name, typed, count):
    results = solver.check(source, {name: typed}).results.values()
    assert [result.verdict for result in results] == ["correct"] * count


FALLING = {"x": [1, 2, 3, 4], "y": [9, 7, 6, 2]}  # b1 = −2.2, r = −11/√130, sb = √0.18


def test_a_lost_sign_is_charged_once():
    assert verdicts(FALLING, "r=.9648 b1=2.2") == "wrong carried"
    results = marked(FALLING, "t=5.185 t_crit=2.920", tail="left")
    assert [result["mistake"] for result in results.values()] == ["t_without_sign", None]
    assert marked(FALLING, "t_crit=2.920", tail="left")["t_crit"]["mistake"] == "critical_sign"


def test_a_wrong_slope_over_the_right_standard_error_is_carried():
    assert verdicts(FALLING, "b1=-2.61 t=-6.152") == "wrong carried"
