"""Each job's time as a ratio to the baseline's, and its peak memory: python -m benchmarks.speed [WORD…]

With words, only the jobs whose names hold one of them are run.
"""

import compileall
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import solver
from benchmarks import inputs, web

ROUNDS = 3
COMMAND = Path(sys.executable).with_name("solver")
BASELINE = [sys.executable, Path(__file__).with_name("baseline.py"), "."]
# A child's peak memory starts at its parent's, so each job is started from a small process.
TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, status)
"""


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
        "Assign 15 worksheets and keys, PDF",
        4.5,
        lambda: ["assign", "airline", "--count", "15", "-o", "class"],
    )
    short = ["--ask", "line", "--count", "15", "-o", "class"]
    yield "Assign 15, the line alone, PDF", None, lambda: ["assign", "airline", *short]
    yield "Mark 100 students", 3, marking


def run(command, folder):
    shutil.rmtree(folder / "class", ignore_errors=True)
    timer = [sys.executable, "-S", "-c", TIMER, *command]
    seconds, peak, status = subprocess.run(timer, cwd=folder, capture_output=True, check=True).stdout.split()
    if int(status) > 1 and "--rouding" not in command:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def against_baseline(command, folder, baselines):
    """The two take turns, so that a busy moment slows both."""
    slow = run(command, folder)[0] > 3 * median(baselines)
    ratios, peaks = [], []
    for _ in range(2 if slow else ROUNDS):
        baselines.append(run(BASELINE, folder)[0])
        seconds, peak = run(command, folder)
        ratios.append(seconds / baselines[-1])
        peaks.append(peak)
    return median(ratios), max(peaks)


def pdf_limit(path):
    from pypdf import PdfReader

    return round(0.65 + 0.07 * max(0, len(PdfReader(path).pages) - 5), 2)


def from_python():
    small, large = (list(inputs.rows(count)) for count in (15, 100_000))
    wrong = inputs.sheet_of_answers(solver.solve(small), Random(2), 0.2)
    jobs = {
        "Python: a slope from 15 rows": lambda: solver.solve(small)["b1"],
        "Python: 15 rows, HTML": lambda: solver.solve(small).render("html"),
        "Python: check a sheet": lambda: solver.check(small, wrong).as_dict(),
        "Python: a slope from 100,000 rows": lambda: solver.solve(large)["b1"],
    }
    for name, job in jobs.items():
        times = []
        for _ in range(ROUNDS):
            start = perf_counter()
            job()
            times.append(perf_counter() - start)
        yield name, median(times)


def main(words):
    def is_wanted(name):
        return not words or any(word.lower() in name.lower() for word in words)

    compileall.compile_dir(Path(solver.__file__).parent, quiet=1)  # as installing does
    print("| Job | Time ÷ baseline | Limit | Peak MB |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        baselines = [run(BASELINE, folder)[0] for _ in range(2)][1:]
        for job, limit, arguments in commands(folder):
            if is_wanted(job):
                command = [COMMAND, *arguments()]
                ratio, peak = against_baseline(command, folder, baselines)
                limit = pdf_limit(folder / "out.pdf") if "out.pdf" in command else limit
                print(f"| {job} | {ratio:.2f} | {limit or ''} | {peak:.0f} |", flush=True)
    limits = dict(zip(("verdict", "page", "PDF"), (0.03, 0.05, 0.35), strict=True))
    warm = [*from_python()] if is_wanted("Python") else []
    warm += [(f"Web: {job}", seconds) for job, seconds in web.measure().items()] if is_wanted("Web") else []
    for job, seconds in warm:
        limit = next((limit for word, limit in limits.items() if word in job and job.startswith("Web")), "")
        print(f"| {job} | {seconds / median(baselines):.3f} | {limit} | |")
    print(f"\nThe baseline took {median(baselines):.2f} s.")


if __name__ == "__main__":
    main(sys.argv[1:])
