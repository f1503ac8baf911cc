"""A run's table and failures, as Markdown."""

from .marking import TOLERANCES
from .tally import CHECKER, Failure, Tally

TOPICS = ("honest", "guesses", "slips", "miscopie", "data")


def table(tally: Tally) -> str:
    headings = ["Simulated students", "Cases", "Checker", *(f"{name} tolerance" for name in TOLERANCES)]
    rows = [headings, ["---", *["---:"] * (len(headings) - 1)]]
    for measure in sorted(tally.outcomes, key=_by_topic):
        markers = tally.outcomes[measure]
        shares = [
            f"{tally.share(measure, marker):.1%}" if marker in markers else ""
            for marker in (CHECKER, *TOLERANCES)
        ]
        rows.append([measure.capitalize(), f"{len(markers[CHECKER]):,}", *shares])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def describe(failure: Failure) -> str:
    marked = failure.marked
    verdicts = [
        f"- {question} = {result['given']}: {result['verdict']}, {result['mistake']}; key {result['key']}"
        for question, result in marked.results.items()
        if not marked.accepts(question)
    ]
    heading = f"### {failure.kind} ({failure.detail})"
    return "\n".join([heading, f"Student: {marked.student}", *verdicts, "", f"    {marked.call()}"])


def _by_topic(measure: str) -> tuple[int, str]:
    return [measure.startswith(topic) for topic in TOPICS].index(True), measure
