"""Each job's time as a ratio to the baseline's, and its peak memory: python -m benchmarks.speed [WORD…]

With words, only the jobs whose names hold one of them are run.
"""

import compileall
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import solver
from benchmarks import floors, inputs, web
from benchmarks.calls import CALLS
from benchmarks.timing import Clock, run

COMMAND = Path(sys.executable).with_name("solver")
WEB_LIMITS = {"verdict": 0.03, "solution page": 0.05, "PDF": 0.35}


def commands(folder):
    """Each job's name, its limit, and a function that prepares it and gives its arguments."""

    def data(count, predictors=1, write=inputs.as_csv, kind="csv"):
        return write(folder / f"{count}-{predictors}.{kind}", inputs.rows(count, predictors))

    def answers(source, share_wrong):
        sheet = inputs.sheet_of_answers(solver.solve(source), Random(1), share_wrong)
        return [source, *(f"{name}={value}" for name, value in sheet.items())]

    def marking():
        solver.assign("airline", folder / "marked", count=100, seed=1, format="moodle")
        return ["grade", "marked", inputs.class_answers(folder / "marked"), "-o", "marks.csv"]

    many = [word for number in range(1, 31) for word in ("--x", f"x{number}")]
    yield "`--help`", 0.06, lambda: ["--help"]
    yield "A mistyped option", 0.06, lambda: ["solve", "airline", "--rouding", "hand"]
    yield "Airline, HTML", 0.25, lambda: ["solve", "airline", "-o", "out.html"]
    yield "Airline, PDF", None, lambda: ["solve", "airline", "-o", "out.pdf"]
    yield "Jenny Wilson with dummies, HTML", 0.25, lambda: ["solve", "jenny-wilson-dummies", "-o", "out.html"]
    yield "Jenny Wilson with dummies, PDF", None, lambda: ["solve", "jenny-wilson-dummies", "-o", "out.pdf"]
    yield "Summary figures, HTML", 0.25, lambda: ["solve", "anova-with-holes", "-o", "out.html"]
    yield "Airline, worksheet, HTML", None, lambda: ["worksheet", "airline", "-o", "out.html"]
    yield "Airline, LaTeX", None, lambda: ["solve", "airline", "-o", "out.tex"]
    yield "Airline, Word", None, lambda: ["solve", "airline", "-o", "out.docx"]
    yield "45 rows, PDF", None, lambda: ["solve", data(45), "-o", "out.pdf"]
    yield "20,000 rows, HTML", None, lambda: ["solve", data(20_000), "-o", "out.html"]
    yield "100,000 rows, HTML", 1, lambda: ["solve", data(100_000), "-o", "out.html"]
    yield "200,000 rows, HTML", None, lambda: ["solve", data(200_000), "-o", "out.html"]
    yield "100,000 rows, JSON", None, lambda: ["solve", data(100_000), "-o", "out.json"]
    for count in (20_000, 200_000):
        book = {"write": inputs.as_workbook, "kind": "xlsx"}
        yield (
            f"{count:,} rows of a workbook, HTML",
            None,
            lambda c=count, b=book: ["solve", data(c, **b), "-o", "out.html"],
        )
    yield "30 terms on 10,000 rows, HTML", 2, lambda: ["solve", data(10_000, 30), *many, "-o", "out.html"]
    yield "Check a whole sheet, right", 0.3, lambda: ["check", *answers("airline", 0)]
    yield "Check a whole sheet, every number wrong", 0.3, lambda: ["check", *answers("airline", 1)]
    yield "Check 1,000 rows, every number wrong", 1, lambda: ["check", *answers(data(1000), 1)]
    yield (
        "Assign 100 Moodle variants",
        2,
        lambda: ["assign", "airline", "--count", "100", "--format", "moodle", "-o", "class"],
    )
    yield (
        "Assign 15 whole airline worksheets and keys, PDF",
        4.5,
        lambda: ["assign", "airline", "--count", "15", "-o", "class"],
    )
    fifteen = ["--count", "15", "-o", "class"]
    yield "Assign 15 of a three-part question, PDF", 4.5, lambda: ["assign", "homework-test", *fifteen]
    yield "Assign 15, the line alone, PDF", 4.5, lambda: ["assign", "airline", "--ask", "line", *fifteen]
    yield "Mark 100 students", 3, marking


def pdf_limit(path):
    from pypdf import PdfReader

    return round(0.65 + 0.07 * max(0, len(PdfReader(path).pages) - 5), 2)


def command_jobs(folder):
    for name, limit, arguments in commands(folder):
        worst = 2 if "mistyped" in name else 1
        yield name, limit, lambda a=arguments, w=worst: partial(run, [COMMAND, *a()], folder, w)


def python_jobs():
    def call(name):
        done = run([sys.executable, "-m", "benchmarks.calls", name], Path(__file__).parents[1])
        return done._replace(seconds=float(done.output))

    for name in CALLS:
        yield f"Python: {name}", None, lambda name=name: partial(call, name)


def floor_jobs(folder):
    def python(*arguments):
        return partial(run, [sys.executable, *arguments], folder)

    for name, modules in {
        "SymPy, pint and Jinja2": "sympy, pint, jinja2",
        "WeasyPrint": "weasyprint",
    }.items():
        yield f"Floor: loading {name}", None, partial(python, "-c", floors.IMPORTS.format(modules))
    name = "Floor: WeasyPrint alone on the 30 airline PDFs"
    yield name, None, lambda: python(floors.__file__, floors.prepare_pages(folder / "pages", 15))


def main(words):
    compileall.compile_dir(Path(solver.__file__).parent, quiet=1)  # as installing does
    print("| Job | Time ÷ baseline | Limit | Peak MB |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as temporary, web.serving() as server:
        folder = Path(temporary)
        clock = Clock(folder)
        web_jobs = [(f"Web: {name}", WEB_LIMITS.get(name), job) for name, job in web.jobs(server).items()]
        for name, limit, prepare in (*command_jobs(folder), *python_jobs(), *web_jobs, *floor_jobs(folder)):
            if not words or any(word.lower() in name.lower() for word in words):
                ratio, peak = clock.ratio_and_peak(prepare())
                if (folder / "out.pdf").exists():
                    limit = pdf_limit(folder / "out.pdf")
                    (folder / "out.pdf").unlink()
                print(f"| {name} | {ratio:.{2 + (ratio < 0.1)}f} | {limit or ''} | {peak:.0f} |", flush=True)
    print(f"\nThe baseline took {median(clock.baselines):.2f} s.")


if __name__ == "__main__":
    main(sys.argv[1:])
