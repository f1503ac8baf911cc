"""The four trials: honest work, guesses, slips of method and miscopied data."""

from fractions import Fraction
from random import Random

from .digits import places_for_figures, write
from .habits import AMOUNTS
from .marking import TOLERANCES, Marked, mark, tolerances_accept
from .miscopies import Miscopy, draw_miscopy
from .problems import draw_problem
from .slips import SLIPS
from .student import Paper, Student, draw_student
from .tally import Tally
from .working import P_VALUES

NEAREST, FURTHEST = 0.005, 0.2
SPREADS = {
    "uniform": lambda random: random.uniform(NEAREST, FURTHEST),
    "log-uniform": lambda random: NEAREST * (FURTHEST / NEAREST) ** random.random(),
}
SEVERAL = 3


def try_honest_work(random: Random, tally: Tally, amount: str) -> None:
    student = draw_student(random, draw_problem(random), amount)
    paper = student.work()
    if not paper.answers:
        return
    marked = mark(student, paper.answers)
    tolerated = {
        question: tolerances_accept(typed, paper.exact[question])
        for question, typed in paper.answers.items()
        if question not in paper.set_apart
    }
    for question in paper.answers:
        tally.count("honest answers set apart as ruined or too coarse", question in paper.set_apart)
    for question, tolerances in tolerated.items():
        tally.count_with_part("honest answers accepted", amount, marked.accepts(question), tolerances)
    refused = [question for question in tolerated if not marked.accepts(question)]
    if amount == "whole sheet" and not paper.set_apart:
        in_full = {name: all(each[name] for each in tolerated.values()) for name in TOLERANCES}
        tally.count("honest sheets accepted in full", not refused, in_full)
    if refused:
        tally.fail("honest answer refused", f"{amount}: {', '.join(refused)}", marked)
    tally.count("data slips reported on honest work", marked.data_slip is not None)
    if marked.data_slip:
        tally.fail("data slip on honest work", str(marked.data_slip), marked)


def try_guess(random: Random, tally: Tally, spread: str) -> None:
    student, paper = _draw_unruined_sheet(random)
    question = random.choice([name for name in paper.answers if _can_be_guessed(name, paper.exact[name])])
    exact = paper.exact[question]
    guess = _draw_guess(random, exact, spread)
    earlier = {name: paper.answers[name] for name in student.handed_in[: student.handed_in.index(question)]}
    for setting, answers in (("alone", {}), ("after right answers", earlier)):
        marked = mark(student, answers | {question: guess})
        accepted = marked.accepts(question)
        tolerances = tolerances_accept(guess, exact)
        tally.count_with_part("guesses accepted", f"{spread}, {setting}", accepted, tolerances)
        result = marked.results[question]
        tally.count("guesses carried", result["verdict"] == "carried")
        tally.count("guesses put down to a named mistake", result["mistake"] is not None)
        if accepted:
            detail = f"{setting}: {question} is {float(Fraction(guess) / exact - 1):+.2%} off"
            tally.fail("guess accepted", detail, marked)


def try_slip(random: Random, tally: Tally, name: str) -> None:
    amount = random.choice(AMOUNTS)
    while True:
        student = draw_student(random, draw_problem(random), amount)
        slips = [slip for slip in SLIPS if slip.name == name and slip.can_befall(student)]
        if slips and (paper := _spoiled(student, random.choice(slips).replace(student.formulas), 1)):
            break
    marked = mark(student, paper.answers)
    charged = [result for result in marked.results.values() if result["verdict"] == "wrong"]
    named = len(charged) == 1 and name in (charged[0]["mistake"], *charged[0]["also"])
    tally.count_with_part("slips named and charged once", amount, named)
    tally.count("slips named first and charged once", named and charged[0]["mistake"] == name)
    if not named:
        tally.fail(f"slip {name}", f"{amount}: charged {len(charged)} times", marked)


def try_miscopy(random: Random, tally: Tally, kind: str) -> None:
    while True:
        student = draw_student(random, draw_problem(random), "whole sheet")
        miscopy = draw_miscopy(random, student, kind)
        if not miscopy.renumbers_an_answer(student) and (
            paper := _spoiled(student, miscopy.replace(student), SEVERAL)
        ):
            break
    marked = mark(student, paper.answers)
    found = _finds(marked, miscopy)
    tally.count_with_part("miscopied cells found", kind, found)
    tally.count("miscopies blamed on another cell", marked.data_slip is not None and not found)
    if not found:
        tally.fail(f"miscopy, {kind}", f"{miscopy}; reported {marked.data_slip}", marked)


def _draw_unruined_sheet(random: Random) -> tuple[Student, Paper]:
    while True:
        student = draw_student(random, draw_problem(random), "whole sheet")
        paper = student.work()
        if not paper.set_apart and list(paper.answers) == student.handed_in:
            return student, paper


def _can_be_guessed(question: str, exact: Fraction) -> bool:
    return exact >= Fraction(1, 1000) if question in P_VALUES else exact != 0


def _draw_guess(random: Random, exact: Fraction, spread: str) -> str:
    while True:
        value = exact * Fraction(1 + random.choice([-1, 1]) * SPREADS[spread](random))
        guess = write(value, places_for_figures(value, 4))
        if NEAREST <= abs(Fraction(guess) / exact - 1) <= FURTHEST:
            return guess


def _spoiled(student: Student, replaced: dict, least_changed: int) -> Paper | None:
    """The paper with one error in it. None if too little changes, or if ruinous rounding adds a second."""
    honest, spoiled = student.work(), student.work(replaced)
    if honest.set_apart or spoiled.set_apart:
        return None
    changed = sum(typed != honest.answers.get(name) for name, typed in spoiled.answers.items())
    return spoiled if changed >= least_changed else None


def _finds(marked: Marked, miscopy: Miscopy) -> bool:
    found = marked.data_slip
    if found is None or found["row"] != miscopy.row:
        return False
    if miscopy.used is None or found["used"] is None:
        return miscopy.used == found["used"]
    # A heading may be reported with or without its unit.
    same_column = found["column"].split()[0] == miscopy.column.split()[0]
    return same_column and Fraction(found["used"]) == Fraction(miscopy.used)
